"""What is laid in a floor or has fallen on one."""
from random import Random

import numpy as np

from palette import LIGHT
from pixels import Pixels, coords, darken, grid, grow, new, outline, oval, paint, paste, pick, shift, stroke, where
from scenery.tileset import Tile

COINS = [grid(text) for text in ("yx ww", ".yx. yxxw .ww.", "Wy xw", "yxw")]
PETALS = [grid(text) for text in ("GG .F", "GF", "G", "WG")]
WEEDS = [grid(text) for text in ("e.z dcd", ".z. ede", "dd", ".W. WxW .d.", "z..e .dc.")]
KELP = outline(grid("""
    ....dc.......... ...dcc...ddc.... .ddcb..ddccbc... dccbddccb...cb.. .b..cbbdcc...... ...dcb..bccdc...
    ..cb......bb...."""), "a")
STARFISH = outline(grid("...G... ...G... GGGWGFF .GGGFF. ..GFF.. .GF.FF. .F...E."), "D")
WRECKAGE = outline(grid("""
    .............qqp...... .........qqqppo....... .....qqqpp2poo........ .qqqppppooo........... qp2pooo...............
    .oo.....qqqqqqqqq.qq.. ........pp2pppppppp2po .........ooooo.oooooo."""), "m")


def _strewn(width: int, height: int, stamps: list[Pixels], count: int) -> Pixels:
    """Thickest in the middle."""
    art, random = new(width, height), Random(count)
    for _ in range(count):
        paste(art, random.choice(stamps), int(random.triangular(0, width - 3)), int(random.triangular(0, height - 2)))
    return art


def _arena() -> Pixels:
    """Great worn slabs around a ring of blue stones, with a bell inlaid at the middle."""
    art, random = new(272, 192), Random(3)
    x, y = coords(art)
    centers = [(column * 17 + row % 2 * 8 + random.randint(-5, 5), row * 13 + random.randint(-3, 3))
               for row in range(16) for column in range(17)]
    owner = np.argmin([(x - cx) ** 2 + 1.6 * (y - cy) ** 2 for cx, cy in centers], axis=0)
    for index, (cx, cy) in enumerate(centers):
        reach, cell = (abs(cx - 136) / 124) ** 2.4 + (abs(cy - 96) / 84) ** 2.4, owner == index
        if reach < 1:
            edge, face, light = list(random.choice(("HIJ", "HIJ", "IJq", "nop") if reach < .7 else ("HIJ",)))
            stone = grow(~grow(~cell, 2)) | cell & shift(cell, 2, 2) & shift(cell, -1, -1) & ~grow(~cell)
            paint(art, cell, "H" if reach > .7 else "n")
            paint(art, stone, face)
            paint(art, stone & ~shift(stone, 0, 1) & (x < cx + 3), light)
            if random.random() < .3:
                paint(art, stone & stroke(art, [(cx - 4, cy - 5), (cx - 1, cy), (cx - 2, cy + 2), (cx + 2, cy + 5)]),
                      edge)
    radius, angle = np.hypot(x - 135.5, (y - 95.5) * 1.35), np.arctan2((y - 95.5) * 1.35, x - 135.5) / np.pi
    paint(art, radius < 47, "1")
    ring = (radius > 38) & (radius < 45.5) & (angle * 12 % 1 > .1)
    paint(art, ring, "3")
    paint(art, ring & ~shift(ring, 0, 1), "4")
    paint(art, radius < 37, "2")
    paint(art, (radius < 35) & (radius > 33.5), "J")
    paint(art, (radius < 31) & (angle * 8 % 1 < .5) & (radius > 24), "3")
    bell = (oval(art, 136, 94, 10, 11) & (y < 95) | (y >= 95) & (y < 105) & (abs(x - 135.5) < 10 + (y - 95) ** 2 / 20)
            | oval(art, 136, 82, 3, 2) | oval(art, 136, 106, 3, 3))
    paint(art, bell, "I")
    paint(art, bell & (~shift(bell, 1, 1) | (y == 101)), "q")
    return art


def _compass() -> Pixels:
    """A mosaic compass rose, to go under a fountain."""
    art = new(108, 80)
    x, y = coords(art)
    radius, angle = np.hypot(x - 53.5, (y - 39.5) * 1.35), np.arctan2((y - 39.5) * 1.35, x - 53.5) / np.pi
    paint(art, radius < 53, "J")
    bricks = (radius < 52) & (radius > 45) & (angle * 20 % 1 > .16)
    art[bricks] = pick("CBB", angle * 20 % 3)[bricks]
    paint(art, radius < 44, "q")
    paint(art, radius < 42.5, "s")
    paint(art, (radius < 42.5) & ((radius % 6 < 1) | ((angle * 16 + radius // 6 / 2) % 1 < .14)), "r")
    for turn, reach, keys in ((.25, 39, "CB"), (0, 46, "kj")):
        off = (angle - turn + .25) % .5 - .25
        point = radius * (np.cos(off * np.pi) + 2.6 * abs(np.sin(off * np.pi))) < reach
        paint(art, grow(point), "q")
        art[point] = pick(keys, off > 0)[point]
    return art


def _rag_rug(stripes: str) -> Pixels:
    """Woven in `stripes`, with a fringe at each end."""
    art = new(34, 20)
    x, y = coords(art)
    art[:] = pick(stripes, (abs(x - 16.5) + y % 2 * .6) % len(stripes))
    darken(art, (y == 0) | (y == 19))
    ends = abs(x - 16.5) > 15
    art[ends] = pick("s.", y % 2)[ends]
    return art


def _sunlight() -> Pixels:
    """What a window of four panes throws on the floor."""
    art = new(28, 20)
    x, y = coords(art)
    across = x - y // 2
    paint(art, (across >= 0) & (across < 17) & (across != 8) & (y != 9), LIGHT[2])
    paint(art, where(art, LIGHT[2]) & (y > 9), LIGHT[1])
    return art


def props() -> list[Tile]:
    arena = Tile([_arena()], name="arena")
    flat = {"kelp": KELP, "starfish": STARFISH, "wreckage": WRECKAGE, "spilled_gold": _strewn(36, 16, COINS, 22),
            "compass": _compass(), "petals": _strewn(44, 26, PETALS, 20), "weeds": _strewn(30, 18, WEEDS, 7),
            "rug_green": _rag_rug("cccbrbcccddd"), "rug_red": _rag_rug("uuutqtuuuAAA"),
            "sunlight": _sunlight()}
    return [arena, *(Tile([art], name=name) for name, art in flat.items())]
