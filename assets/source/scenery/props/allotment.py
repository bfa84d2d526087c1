"""The goblins' vegetable patch: its plots, its scarecrow and its sunflowers."""
from pixels import Pixels, coords, grid, new, outline, oval, paint, paste, polygon, rounded, stroke
from scenery.props.prop import round_prop
from scenery.tileset import Tile

SEEDLING = grid("e.z .d.")
CROW = [outline(grid(text), "K") for text in ("..22. .21Wx 2211. .11..", "..... 222.. .121W .11.x")]


def _plot(keys: str) -> Pixels:
    """One square of a turnip's bed. `keys` are its edge, its soil and its furrows."""
    art = new(24, 24, keys[1])
    x, y = coords(art)
    paint(art, (y % 6 == 3) & ((x + y * 2) % 11 < 7) & (x > 1) & (x < 22), keys[2])
    paint(art, (x == 23) | (y == 23), keys[0])
    return art


def _scarecrow(frame: int) -> Pixels:
    art, flap = new(32, 38), frame % 2
    rounded(art, stroke(art, [(16, 36), (16, 12)], 2) | stroke(art, [(3, 18), (28, 17)], 2), "mnopq", 1, "m")
    rounded(art, polygon(art, [(8, 16), (24, 16), (23 + flap, 29), (19, 26), (16 + flap, 30), (13, 26), (9 + flap, 29)]),
            "ghijk", 2)
    rounded(art, oval(art, 16, 11, 5.5, 5), "45sWW", 2)
    paste(art, grid("K...K ..... .KKK."), 14, 10)
    rounded(art, oval(art, 16, 7, 9, 1.6) | oval(art, 16, 5, 4, 3), "vwxyy", 1)
    return paste(art, CROW[frame == 3], 1, 12)


def _sunflower(nod: int) -> Pixels:
    art = new(18, 30)
    x, y = coords(art)
    rounded(art, stroke(art, [(8, 28), (8, 16), (8 + nod, 9)]) | oval(art, 5, 20, 3, 1.4) | oval(art, 12, 17, 3, 1.4),
            "bcdez", 1, "a")
    rounded(art, oval(art, 8.5 + nod, 7.5, 6, 6) & (oval(art, 8.5 + nod, 7.5, 5, 5) | ((x + y) % 3 > 0)), "xxyyy", 2, "o")
    rounded(art, oval(art, 8.5 + nod, 7.5, 2.4, 2.4), "mmnno", 1, "w")
    return art


def props() -> list[Tile]:
    return [Tile([_plot("non")], name="plot"), Tile([paste(_plot("nop"), SEEDLING, 5, 16)], name="plot_sown"),
            round_prop("scarecrow", [_scarecrow(frame) for frame in range(4)], 3, 8, 320),
            Tile([_sunflower(nod) for nod in (0, 1, 1, 0, -1)], name="sunflower", frame_ms=340)]
