"""What the sea has left on the floor of the Tide Pit. All of it is flat and quiet, so that a crowd stands out on it."""
import math
from random import Random

import numpy as np

from pixels import Pixels, coords, darken, grid, new, outline, oval, paint, paste, pick, shift, stroke
from scenery.tiles.corners import Field, canvas, crop, dashed, scatter
from scenery.tiles.ground import patches
from scenery.tileset import Group, Tile

WRACK = [grid(text) for text in (".cd.. c..cc", "dc.c .cb.", "on.. .ono", "Ws s.", "cc", ".G GF", "o.o .o.")]
DRY_RIPPLES = [grid(text) for text in (".sss.. s...ss", "qq.. ..qq", "sss", ".q. q.q")]
DAMP_RIPPLES = [grid(text) for text in (".qqq.. q...qq", "oo.. ..oo", "kl", "qqq")]


def _ammonite() -> Pixels:
    """A fossil as wide as a house, for the middle of the ring."""
    art = new(116, 84)
    x, y = coords(art)
    radius, turn = np.hypot(x - 57.5, (y - 41.5) * 1.36), np.arctan2((y - 41.5) * 1.36, x - 57.5) / math.tau % 1
    whorl = np.log(radius + 5) / math.log(1.75) - turn
    shell = (whorl < 6.3) & (radius < 57)
    across = (whorl - .3) % 1
    art[shell] = pick("HJqrrqJ", across * 6.6 + .3)[shell]
    along = (np.floor(whorl - .3) + turn + across * .02) * 26
    darken(art, shell & (along % 1 < .24) & (radius > 9))
    return outline(art, "H", pad=False)


def _whale() -> Pixels:
    art = new(96, 40)
    spine = [(x, 20 + 4 * math.sin(x / 17)) for x in range(22, 88)]
    for x, y in spine[3:42:6]:
        reach = 16 - abs(x - 38) * .3
        for side in (-1, 1):
            paint(art, stroke(art, [(x, y), (x + 2, y + side * reach * .7), (x + 7, y + side * reach)], 2), "s")
    for x, y in spine[::4]:
        paint(art, oval(art, x, y, 2, 3 - x / 70), "W")
    paint(art, stroke(art, [(93, 9), (86, 16), (93, 24)], 3), "s")
    paint(art, oval(art, 14, 22, 12, 8), "s")
    paint(art, oval(art, 12, 20, 8, 4), "W")
    paint(art, oval(art, 18, 21, 2, 2) | stroke(art, [(3, 24), (16, 26)]), "p")
    darken(art, (art > 0) & ~shift(art > 0, 0, -1))
    return outline(art, "o")


def _buried_hull() -> Pixels:
    art = new(84, 36)
    x, y = coords(art)
    hull = abs(y - 17.5) < 16 * (1 - (abs(x - 34) / 49).clip(0, 1) ** 2.6)
    rim = ~(shift(hull, 0, 2) & shift(hull, 0, -2) & shift(hull, 2, 0))
    timbers = hull & (rim | (x % 9 < 2) | (abs(y - 17.5) < 1.5))
    timbers |= hull & (y > 22) & (y % 4 > 0) & (abs(x - 30) < 6 + y % 7 * 3)
    paint(art, timbers & ~oval(art, 56, 2, 20, 11) & ~oval(art, 0, 30, 12, 9), "o")
    paint(art, (art > 0) & ~shift(art > 0, 1, 1), "p")
    return outline(paste(art, grid(".dc..d dccdcc .c..c."), 24, 14), "n")


def _wrack_line() -> Pixels:
    art, random = new(96, 22), Random(6)
    for x in range(0, 90, 3):
        paste(art, random.choice(WRACK), x, round(16 - 13 * math.sin(math.pi * x / 90)) + random.randint(-1, 2))
    return art


def _sand(key: str, ripples: list[Pixels], value: Field, seed: int) -> Pixels:
    art = canvas()
    paint(art, dashed(value) > .45, key)
    return scatter(crop(art), key, ripples, .4, seed)


def groups() -> list[Group]:
    return [patches("Sandbar", lambda value, seed: _sand("r", DRY_RIPPLES, value, seed)),
            patches("Runnel", lambda value, seed: _sand("p", DAMP_RIPPLES, value, seed))]


def props() -> list[Tile]:
    flat = {"ammonite": _ammonite(), "whale": _whale(), "buried_hull": _buried_hull(), "wrack_line": _wrack_line()}
    return [Tile([art], name=name) for name, art in flat.items()]
