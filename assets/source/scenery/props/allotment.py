"""The goblins' vegetable patch: its plots, its scarecrow and its sunflowers."""
from random import Random

from pixels import Pixels, coords, grid, new, outline, oval, paint, paste, polygon, rounded, shift, stroke
from scenery.props.prop import round_prop
from scenery.tileset import Tile

CLODS = [grid(text) for text in ("oo mm", "o m", ".oo. m..m")]
SEEDLING = grid("e.z .d.")
CROW = [outline(grid(text), "K") for text in ("..22. .21Wx 2211. .11..", "..... 222.. .121W .11.x")]


def _plot(seed: int) -> Pixels:
    """One square of a turnip's bed: a low mound of dark earth, with a few clods."""
    art, random = new(24, 24, "m"), Random(seed)
    x, y = coords(art)
    mound = oval(art, 12, 12, 15, 15) & (x > (y % 7 == 3) - 1) & (x < 23) & (y < 23 - (x % 5 == seed))
    paint(art, mound, "n")
    paint(art, mound & ~shift(mound, 0, 1) & (x % 7 < 5), "o")
    for left, top in ((3, 4), (14, 7), (6, 13), (16, 17)):
        paste(art, random.choice(CLODS), left + random.randint(0, 3), top + random.randint(-1, 1))
    return art


def _scarecrow(frame: int) -> Pixels:
    art, flap = new(32, 38), frame % 2
    rounded(art, stroke(art, [(16, 36), (16, 12)], 2) | stroke(art, [(3, 18), (28, 17)], 2), "mnopq", 1, "m")
    rounded(art, polygon(art, [(8, 16), (24, 16), (23 + flap, 29), (19, 26), (16 + flap, 30), (13, 26),
                               (9 + flap, 29)]),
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
    rounded(art, oval(art, 8.5 + nod, 7.5, 6, 6) & (oval(art, 8.5 + nod, 7.5, 5, 5) | ((x + y) % 3 > 0)), "xxyyy", 2,
            "o")
    rounded(art, oval(art, 8.5 + nod, 7.5, 2.4, 2.4), "mmnno", 1, "w")
    return art


def props() -> list[Tile]:
    return [Tile([_plot(1)], name="plot"), Tile([paste(_plot(2), SEEDLING, 5, 16)], name="plot_sown"),
            round_prop("scarecrow", [_scarecrow(frame) for frame in range(4)], 3, 8, 320),
            Tile([_sunflower(nod) for nod in (0, 1, 1, 0, -1)], name="sunflower", frame_ms=340)]
