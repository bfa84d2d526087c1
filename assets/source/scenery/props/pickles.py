"""The cellar under the wood, where the goblins pickle things."""
from random import Random

from pixels import Pixels, coords, darken, grid, new, outline, oval, paint, paste, polygon, recolor, rect, rounded
from scenery.props.forest import BARK
from scenery.props.prop import round_prop, square_prop
from scenery.tileset import Tile

JAR = outline(grid(".vWv. .555. l1122 l2112 l1221 .211."), "m")
FILLINGS = ("ec", "zd", "xw", "vt", "FE", "ec")
GHERKIN = outline(grid("..ezed. .edcdcb edcbb.."), "a")
ONION = outline(grid(".q. sxw xwv"), "m")


def _shelves(seed: int) -> Pixels:
    art, random = new(44, 36, "m"), Random(seed)
    rect(art, 1, 1, 42, 34, "n")
    for top in (2, 13, 24):
        rect(art, 3, top, 38, 9, "m")
        paste(art, grid("q" * 42 + " " + "o" * 42), 1, top + 9)
        for left in range(4, 36, 7):
            if random.random() < .9:
                paste(art, recolor(JAR, "12", random.choice(FILLINGS)), left, top + 1)
    return art


def _cask() -> Pixels:
    """On its side, with a tap."""
    art = new(38, 40)
    rounded(art, polygon(art, [(4, 38), (7, 28), (30, 28), (33, 38)]), "Kmnno", 1, "K")
    rounded(art, oval(art, 19, 17, 17, 15.5), BARK, 2, "m")
    rounded(art, oval(art, 19, 20, 15.5, 14.5), "12345", 1, "m")
    head = oval(art, 19, 20, 13, 12)
    rounded(art, head, "nopqr", 2, "m")
    darken(art, head & (coords(art)[0] % 5 == 1))
    return paste(paste(art, GHERKIN, 14, 13), outline(grid("yxw .x. yxw .w."), "m"), 17, 24)


def _vat(frame: int) -> Pixels:
    art = new(34, 30)
    x, y = coords(art)
    staves = (oval(art, 17, 22, 14, 6.5) | (abs(x + .5 - 17) < 14.5) & (y > 8) & (y < 22))
    rounded(art, staves, BARK, 3, "m")
    darken(art, staves & (x % 4 == 0))
    paint(art, staves & oval(art, 17, 18, 15.5, 6.5) & ~oval(art, 17, 16, 15.5, 6.5), "3")
    rounded(art, oval(art, 17, 9, 15, 6.5), "opqqr", 1, "m")
    paint(art, oval(art, 17, 9, 12.5, 4.6), "c")
    paint(art, oval(art, 17, 10, 11.5, 3.6), "e")
    return paste(paste(art, GHERKIN, 7, 6 + frame), GHERKIN[:, ::-1], 17, 7 - frame)


def _onions() -> Pixels:
    art = new(10, 24)
    rect(art, 4, 0, 1, 20, "q")
    for index in range(5):
        paste(art, ONION, index % 2 * 4 + 1, 3 + index * 4)
    return art


def _jars() -> Pixels:
    art = new(20, 14)
    for x, y, filling in ((6, 0, "zd"), (0, 5, "ec"), (12, 6, "xw")):
        paste(art, recolor(JAR, "12", filling), x, y)
    return art


def props() -> list[Tile]:
    bobbing = []
    for sink in (0, 1):
        art = new(13, 8)
        paint(art, oval(art, 6.5, 5, 5.5 + sink, 2.5), "f")
        bobbing.append(paste(art, GHERKIN, 2, sink))
    return [Tile([_shelves(1)], name="shelves_1"), Tile([_shelves(2)], name="shelves_2"),
            square_prop("cask", [_cask()], 14, 3), round_prop("vat", [_vat(0), _vat(1)], 12, 15, 600),
            Tile([_onions()], name="onions"), square_prop("jars", [_jars()], 6),
            Tile(bobbing, name="gherkin", frame_ms=640)]
