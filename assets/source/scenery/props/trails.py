"""What lies flat in the wood: the thieves' trail, the marks of goblin life, and the light through the leaves."""
import math
from random import Random

import numpy as np

from pixels import Pixels, coords, flip, grid, grow, new, outline, oval, paint, paste, shift, stroke
from scenery.tileset import Tile

DRIPS = [grid(text) for text in (
    "..mmm..... .mKKKmm... mKxyKEKm.. mKKKKjKm.. .mmKKmm.mK ...mm...Km",
    "...mK.. ...Km.. ....... .mmKKm. mKyxKEm .mKKKm.", "mK.... Km.... ...... ..mKKm .mKxEm ..mmm.")]
FOOTPRINT = grid("n.n.n .nnn. .nnn. ..n..")
FEATHER = grid("...WW .WWW5 W55..")
FLAGSTONE = outline(grid(".55444. 5444443 4444433 .33333."), "b")
DUCKWEED = outline(grid(".zed. zed.. edddc .ccc."), "b")


def _footprints() -> Pixels:
    art = new(12, 28)
    for step in range(4):
        paste(art, FOOTPRINT, step % 2 * 6, step * 7)
    return art


def _strewn(stamps: list[Pixels], width: int, height: int, count: int, seed: int) -> Pixels:
    art, random = new(width, height), Random(seed)
    for _ in range(count * 6):
        stamp = random.choice(stamps)
        x, y = random.randint(0, width - stamp.shape[1]), random.randint(0, height - stamp.shape[0])
        if count and not art[max(y - 1, 0):y + stamp.shape[0] + 1, max(x - 1, 0):x + stamp.shape[1] + 1].any():
            paste(art, stamp, x, y)
            count -= 1
    return art


def _roots() -> Pixels:
    art = new(34, 18)
    for width, points in ((3, [(14, 0), (12, 5), (6, 8)]), (2, [(6, 8), (2, 13)]), (3, [(18, 0), (21, 6), (20, 10)]),
                          (2, [(20, 10), (23, 15)]), (2, [(21, 5), (28, 7), (31, 11)])):
        paint(art, stroke(art, points, width), "o")
    paint(art, (art > 0) & ~shift(art > 0, 0, -1), "n")
    return outline(art, "m", pad=False)


def _scorch() -> Pixels:
    art = new(36, 24)
    x, y = coords(art)
    rays = 1 + .3 * np.sin(np.arctan2(y - 12, (x - 18) / 1.5) * 9)
    reach = np.hypot((x - 18) / 1.5, y - 12) / rays
    paint(art, reach < 9, "_")
    paint(art, reach < 5.5, "n")
    paint(art, reach < 3, "m")
    return art


def _ring() -> Pixels:
    """Big Gurt's: a rope laid round his own sign, a pot."""
    art = new(196, 104)
    x, y = coords(art)
    rope = oval(art, 98, 51, 96, 50) & ~oval(art, 98, 51, 93, 47)
    paint(art, shift(rope, 0, 1), "n")
    paint(art, rope, "r")
    paint(art, rope & ((x + y) % 5 < 2), "q")
    paint(art, rope & ((x + y) % 40 < 4), "u")
    pot = oval(art, 98, 54, 24, 16) & (y > 45) | oval(art, 98, 43, 23, 2.5) | oval(art, 98, 37, 4, 3)
    teeth = (abs(x - 98) < 10) & (y // 3 == 21) & (x % 4 > 0)
    marks = pot & ~(oval(art, 90, 54, 4, 3) | oval(art, 106, 54, 4, 3) | teeth)
    marks |= oval(art, 98, 51, 46, 27) & ~oval(art, 98, 51, 44, 25) & ((x // 5 + y // 5) % 3 > 0)
    paint(art, marks & ((x * 3 + y * 7) % 23 > 0), "q")
    return art


def _finish_line() -> Pixels:
    art = new(8, 36)
    x, y = coords(art)
    paint(art, (x * 3 + y * 7) % 19 > 0, "r")
    paint(art, (x // 4 + y // 4) % 2 == 0, "n")
    return art


def _dapples(seed: int, frame: int) -> Pixels:
    art, random = new(56, 36), Random(seed)
    for index in range(11):
        size = random.uniform(1.5, 4.5) + .5 * math.sin(frame * math.tau / 4 + index)
        spot = oval(art, random.randint(8, 48) + (frame + index) % 4 // 2, random.randint(5, 31), size * 1.4, size * .8)
        paint(art, grow(spot) & (art == 0), "L")
        paint(art, spot, "M")
    return art


def _sunbeam(frame: int) -> Pixels:
    """It slants from the upper left, fades toward both ends, and has dust sinking through it."""
    art, random = new(84, 104), Random(1)
    x, y = coords(art)
    across = x - y * .45
    ends = np.minimum(y / 34, (103 - y - abs(across - 16) / 2) / 12) + np.array([[-.1, .1], [.1, -.1]])[y % 2, x % 2]
    for left, width, key, start in ((2, 17, "L", .15), (5, 11, "M", .5), (7 + frame // 2 % 2, 6, "N", .8),
                                    (23, 6, "L", .3), (24, 3, "M", .7), (33, 2, "M", .6)):
        paint(art, (across >= left) & (across < left + width) & (ends > start), key)
    for mote in range(9):
        down, life = random.randint(26, 84), (frame + mote * 2) % 6
        if life < 5:
            art[down + life, round(random.randint(2, 30) + down * .45) + life // 2] = ord("OQSQO"[life])
        else:
            random.randint(2, 30)
    return art


def props() -> list[Tile]:
    flat = {f"oil_drips_{index + 1}": art for index, art in enumerate(DRIPS)}
    flat |= {"footprints_north": _footprints(), "footprints_west": np.rot90(_footprints()).copy(), "roots": _roots(),
             "feathers": _strewn([FEATHER, flip(FEATHER)], 44, 26, 6, 1), "scorch": _scorch(), "ring": _ring(),
             "finish_line": _finish_line(), "old_paving": _strewn([FLAGSTONE, FLAGSTONE[:, 2:]], 44, 28, 9, 2),
             "duckweed": _strewn([DUCKWEED, grid("ze ed")], 26, 16, 5, 3)}
    return [*(Tile([art], name=name) for name, art in flat.items()),
            *(Tile([_dapples(seed, frame) for frame in range(4)], name=f"dapples_{seed}", frame_ms=420 + 60 * seed)
              for seed in (1, 2)),
            Tile([_sunbeam(frame) for frame in range(6)], name="sunbeam", frame_ms=260)]
