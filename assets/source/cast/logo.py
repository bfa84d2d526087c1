"""The title and the window icon."""
import numpy as np

from cast.drawing import inked
from pixels import (Mask, Pixels, Point, coords, grid, grow, new, outline, oval, paint, paste, pick, polygon, shift,
                    stroke)

WIDTH, HEIGHT = 180, 60

#: Each letter's advance, and the middle lines of its strokes measured up from the baseline.
LETTERS: dict[str, tuple[int, list[list[Point]]]] = {
    "A": (27, [[(2, 1), (10, 25), (12, 25), (20, 1)], [(5, 8), (17, 8)], [(0, 1), (5, 1)], [(17, 1), (22, 1)]]),
    "n": (18, [[(0, 15), (2, 15), (2, 1)], [(2, 11), (7, 15), (10, 15), (12, 13), (12, 1), (13, 1)]]),
    "c": (16, [[(11, 13), (9, 15), (5, 15), (1, 11), (1, 5), (5, 1), (9, 1), (11, 3)]]),
    "h": (18, [[(0, 24), (2, 24), (2, 1)], [(2, 11), (7, 15), (10, 15), (12, 13), (12, 1), (13, 1)]]),
    "o": (20, []),
    "r": (22, [[(0, 15), (2, 15), (2, 1)], [(2, 10), (7, 15), (10, 15), (11, 14)]]),
    "I": (14, [[(4, 25), (4, 1)], [(0, 25), (8, 25)], [(0, 1), (8, 1)]]),
    "s": (15, [[(10, 14), (8, 15), (3, 15), (1, 13), (1, 10), (10, 6), (10, 3), (8, 1), (2, 1), (1, 2)]]),
    "l": (9, [[(0, 24), (2, 24), (2, 3), (4, 1)]]),
    "e": (14, [[(1, 8), (12, 8), (12, 11), (8, 15), (5, 15), (1, 11), (1, 5), (5, 1), (9, 1), (11, 2)]]),
}
NIB = grid(".WW. WWWW WWWW .WW.")
GULL = grid("WWW.....WWW ..5WW.WW5.. ....5W5....")
STAR = grid("..W.. ..W.. WWWWW ..W.. ..W..")


def _pen(like: Pixels, strokes: list[list[Point]], left: int, baseline: int) -> Mask:
    line = np.zeros(like.shape, np.bool_)
    for points in strokes:
        line |= stroke(like, [(left + x, baseline - y) for x, y in points])
    thick: Mask = np.any([shift(line, int(x) - 1, int(y) - 2) for y, x in np.argwhere(NIB)], axis=0)
    return thick


def _bevel(art: Pixels, shape: Mask, light: str, dark: str) -> None:
    paint(art, shape & ~shift(shape, -1, -1), dark)
    paint(art, shape & ~shift(shape, 0, 1), light)


def _lifebuoy(art: Pixels, cx: int, cy: int) -> None:
    x, y = coords(art)
    ring = oval(art, cx, cy, 9, 9) & ~oval(art, cx, cy, 3.7, 3.7)
    red = (x >= cx) == (y >= cy)
    for part, body, shade in ((~red, "W", "4"), (red, "v", "u")):
        paint(art, ring & part, body)
        paint(art, ring & part & ~shift(ring, -1, -1), shade)
    paint(art, ring & red & ~shift(ring, 1, 1), "w")


def _lettering() -> Pixels:
    art = new(WIDTH, HEIGHT)
    _, y = coords(art)
    left, baseline = 5, 35
    for letter in "AnchorIsle":
        advance, strokes = LETTERS[letter]
        if letter == "o":
            _lifebuoy(art, left + 8, baseline - 8)
        shape = _pen(art, strokes, left, baseline)
        art[shape] = pick("syyxxw", (y - baseline + 24) // 5 + 1)[shape]
        _bevel(art, shape, "W", "w")
        left += advance - (letter in "Ar")
    face = art > 0
    depth = shift(face, 0, 1) | shift(face, 0, 2)
    paint(art, depth & ~face, "t")
    return outline(outline(art, "K", pad=False), "g", pad=False)


def _anchor(art: Pixels, cx: int, top: int) -> None:
    """An upright anchor, 24 wide and 28 tall."""
    x, y = coords(art)
    across = abs(x + .5 - cx)
    ring = oval(art, cx, top + 4, 4, 4) & ~oval(art, cx, top + 4, 1.8, 1.8)
    shank = (across < 2) & (y >= top + 7) & (y < top + 26)
    arms = oval(art, cx, top + 16, 12, 10.5) & ~oval(art, cx, top + 14.5, 9.5, 8.5) & (y > top + 16)
    fluke = polygon(art, [(cx - 12, top + 14), (cx - 8, top + 18), (cx - 12, top + 19)])
    flukes = fluke | shift(fluke[:, ::-1], 2 * cx - art.shape[1], 0)
    iron = ring | shank | arms | flukes | ((y >= top + 24) & (across + y < top + 28))
    stock = (across < 8) & (y >= top + 9) & (y < top + 12)
    paint(art, grow(iron | stock), "K")
    paint(art, iron, "5")
    _bevel(art, iron, "W", "3")
    paint(art, grow(stock), "K")
    paint(art, stock, "x")
    _bevel(art, stock, "y", "w")


def _chain(art: Pixels, start: int, end: int, row: int) -> None:
    """Links that sag between two columns."""
    def height(x: int) -> int:
        along = (x - start) / (end - start)
        return row + round(20 * along * (1 - along))

    for x in range(start, end, 8):
        paste(art, outline(grid(".WWW5. W5..54 .4443."), "K"), x, height(x + 3))
    for x in range(start, end - 8, 8):
        paste(art, grid(".KKKK. KWW54K .KKKK."), x + 5, height(x + 7) + 1)


def logo() -> Pixels:
    art = new(WIDTH, HEIGHT)
    _chain(art, 3, 83, 36)
    _chain(art, 97, 177, 36)
    _anchor(art, 90, 31)
    paste(art, _lettering(), 0, -5)
    paste(art, outline(GULL, "g"), 82, 1)
    paste(art, outline(GULL, "g"), 100, 4)
    return paste(art, STAR, 11, 3)


def icon() -> Pixels:
    art = new(32, 32)
    x, y = coords(art)
    disc = oval(art, 16, 16, 15, 15)
    sea = pick("jihg", (y + (x // 4) % 2 - 6) // 7)
    paint(art, disc, "x")
    _bevel(art, disc, "y", "w")
    inside = oval(art, 16, 16, 13.4, 13.4)
    art[inside] = sea[inside]
    _anchor(art, 16, 2)
    return inked(art)
