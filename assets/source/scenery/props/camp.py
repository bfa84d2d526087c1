"""What goblins leave about, in the wood and in the cave."""
from pixels import Pixels, coords, darken, grid, new, outline, paint, paste, pick, polygon, recolor, rect, stroke
from scenery.props.fire import FRAMES, flame
from scenery.props.prop import round_prop, square_prop
from scenery.tileset import Tile

SKULL = outline(grid(".WWWs5. WWWWss5 WKKsKK5 sKvsvK4 .ssK54. .s.5.4."), "m")
BONES = grid("Ws.....Ws.... .sWWWWs5..... s5_____54..W. .........Ws5. ......Wss5_.. .......5_....")
FISH_BONES = grid(".Ws..W.W.W..W WKsWWsWsWsWs. .s5..5.5.5..5")
FLAG = grid("""
    vvuuuuuut vuussssut vusssssst vusKssKst vuusssstt vuususuut vuuuuuuut vuu.uuu.t vu..uu... u....t...""")
HEARTH = outline(grid("""
    ..43.......43.. 43.mmnmmmnmm.32 32mpoommmoonm21 .43mmpovwnmm32. .32.443.432.21. ....321.321...."""), "K")
CAULDRON = outline(grid("""
    ..44443333.. .4zefzeedd2. .43edeedd22. ..33322221.. .3433222211. 343322222111 333222221111 .2222211111.
    ..21111111.."""), "K")
BEDROLL = outline(grid("""
    .rsrrqqqqqqqqqp.. rssrqpoopoooppon. rsrrqoppovuooonnq qrrqqoooouutoonn. .qqqpnonnonnnnn.q"""), "m")
DRUM = outline(grid("..sssrr.. .sssrrrq. qsrrrrqqp vqqqqpppt vsvusuuqt vvsuusust vsvusuuqt .qqpppoo."), "m")
LOOT = outline(grid("""
    .......yx....... .....yWxxw.54... ...lkyxwyxw43... ..ykjxxyWxwwx... .yWxwyxxwvuxww.. yxxwyWxwxutwwxw.
    .wwv.xwv.wwv.wvy"""), "m")
STAKE = outline(grid("..r. .rq. .rqp rqpo" + " ppon" * 6 + " rqqp qppo" + " ppon pnon ppon oonm"), "m")
FERN = outline(grid("""
    ......e...... .e...ded...e. ..de.cdc.ed.. e.cdd.c.ddc.e .edccdcdccde. ..cddcbcddc.. ...bccbccb..."""), "a")
TOADSTOOL = outline(grid("""
    ...wvvvu... .wWWvvvWuu. wvWvvvvvuut vvvvWWvuuWt .uuuuutttt. ...qrqp.... ...ssrq.... ...ssrq.... ..ssrrqp..."""),
                    "m")


def tent(width: int, height: int, keys: str) -> Pixels:
    """Stitched hides on crossed poles. `keys` are four tones, dark to light."""
    art, middle = new(width, height), width // 2
    x, y = coords(art)
    for side in (-1, 1):
        paint(art, stroke(art, [(middle + side * 4, 1), (middle - side * 3, 11)], 2), "p" if side < 0 else "o")
    across = (x + .5 - middle) / (2 + (middle - 3) * ((y - 6).clip(0) / (height - 9)) ** .85)
    hide = (abs(across) <= 1) & (y > 6) & (y < height - 1 - 4 * across ** 2)
    art[hide] = pick(keys, 2.9 - across * 1.9)[hide]
    darken(art, hide & (abs(abs(across) - .5) < .05) & (y % 3 > 0))
    zigzag = hide & (abs(y - height * .45 - abs(x % 6 - 3) + 3 * across ** 2) < 1.1)
    art[zigzag] = pick("vvut", (across + 1) * 2)[zigzag]
    door = polygon(art, [(middle - .5, height * .55), (middle + 6, height - 2), (middle - 7, height - 2)])
    paint(art, polygon(art, [(middle - 1, height * .53), (middle - 1, height - 2), (middle - 10, height - 3)]), keys[3])
    paint(art, door, "K")
    return outline(art, "m", pad=False)


def _banner(frame: int) -> Pixels:
    art = new(14, 28)
    rect(art, 6, 0, 1, 28, "p")
    rect(art, 7, 0, 1, 28, "n")
    paste(art, grid("qppppoooooon"), 1, 3)
    return outline(paste(paste(art, FLAG[:7], 3, 4), FLAG[7:], 3 + frame, 11), "m")


def _totem() -> Pixels:
    art = paste(new(15, 30), outline(grid(" ".join(
        ["qppoonn"] * 3 + ["KKpoKKn", "yKpoKyn", "qppqonn", "WmWmWmn", "qppoonn", "vvvuutt"] * 2 + ["qppoonm"])), "m"),
        3, 6)
    return paste(paste(art, outline(grid("s...........r sr.........rq .sr.......rq. ..rq.....qp.."), "m")), SKULL, 3, 1)


def _stakes(places: list[tuple[int, int]]) -> Pixels:
    art = new(max(x for x, _ in places) + 6, max(y for _, y in places) + len(STAKE))
    for x, y in places:
        paste(art, STAKE, x, y)
    return art


def _dead_tree() -> Pixels:
    art = new(34, 40)
    for width, points in ((6, [(17, 38), (16, 28), (18, 19)]), (3, [(18, 20), (24, 13), (25, 4)]),
                          (3, [(16, 24), (9, 17), (8, 9)]), (2, [(18, 19), (15, 10), (17, 2)]),
                          (2, [(24, 14), (31, 11)]), (2, [(9, 17), (2, 15)]), (3, [(11, 38), (16, 34), (23, 38)])):
        paint(art, stroke(art, points, width), "J")
    for dx, key in ((1, "I"), (3, "H")):
        paint(art[:, dx:], (art[:, dx:] > 0) & (art[:, :-dx] > 0), key)
    return paste(outline(art, "m", pad=False), grid(".m. mKm mKm .J."), 15, 26)


def props() -> list[Tile]:
    fires = [paste(paste(new(17, 20), HEARTH, 0, 12), flame(9, 15, frame), 4, 2) for frame in range(FRAMES)]
    stews = [paste(paste(paste(new(17, 20), HEARTH, 0, 12), flame(13, 9, frame), 2, 9),
                   recolor(CAULDRON, "fz", ("fz", "zf")[frame % 2]), 1, 4) for frame in range(FRAMES)]
    burning = [round_prop("campfire", fires, 6, 8, 120), round_prop("cauldron", stews, 7, 9, 140)]
    for tile in burning:
        tile.properties["glow"] = "#f9b93f"
    flat = {"bones": BONES, "fish_bones": FISH_BONES, "skull": SKULL, "bedroll": BEDROLL, "fern": FERN,
            "wall_banner": outline(paste(paste(new(11, 11), grid("qppppooooon")), FLAG, 1, 1), "K")}
    return [*burning, round_prop("tent", [tent(36, 34, "opqr")], 13, 18),
            round_prop("tent_dark", [tent(30, 30, "mHIJ")], 11, 15),
            round_prop("banner", [_banner(frame) for frame in (0, 1)], 3, 5, 420), round_prop("totem", [_totem()], 5),
            square_prop("palisade", [_stakes([(5 * index, index % 2 * 2) for index in range(6)])], 6),
            square_prop("palisade_side", [_stakes([(index % 2 * 3, 5 * index) for index in range(7)])], 34),
            round_prop("drum", [DRUM], 5), square_prop("loot", [LOOT], 5), round_prop("toadstool", [TOADSTOOL], 4, 6),
            round_prop("dead_tree", [_dead_tree()], 5, 9), *(Tile([art], name=name) for name, art in flat.items())]
