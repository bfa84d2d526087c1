"""What is left inside the wreck."""
import math
from random import Random

import numpy as np

from palette import SHADOW
from pixels import (Pixels, coords, darken, grid, new, outline, oval, paint, paste, polygon, recolor, rect, repeat,
                    rounded, shift, stroke)
from scenery.props.prop import afloat, in_breeze, round_prop, square_prop
from scenery.tileset import Tile

SHOT = outline(grid(".332. 35321 33221 .211."), "K")
NUT = outline(grid(".qp. qpoo .on."), "m")
LANTERN = outline(grid("..3.. .3.3. .222. 23332 2yWy2 2xyx2 2wxw2 22221"), "K")


def _cannon() -> Pixels:
    """It points at the far wall."""
    art = new(22, 30)
    for left in (3, 19):
        rounded(art, oval(art, left, 21, 2, 6), "mnoop", 1, "m")
    rounded(art, polygon(art, [(5, 13), (16, 13), (17, 28), (4, 28)]), "tuvvw", 2, "m")
    barrel = polygon(art, [(8, 2), (13, 2), (15, 20), (6, 20)]) | oval(art, 11, 20, 5, 5)
    rounded(art, barrel, "K1234", 3)
    for row in (4, 12, 18):
        paint(art, barrel & (coords(art)[1] == row), "x")
    return paste(art, outline(grid("43 21"), "K"), 9, 24)


def _shot_pile() -> Pixels:
    art = new(18, 15)
    for left, top in ((5, 0), (3, 4), (8, 4), (0, 8), (5, 9), (10, 8)):
        paste(art, SHOT, left, top)
    return art


def _wheel() -> Pixels:
    art = new(28, 28)
    spokes = [(math.cos(turn * math.pi / 4 + .2) * 12, math.sin(turn * math.pi / 4 + .2) * 12) for turn in range(7)]
    for dx, dy in spokes:
        paint(art, stroke(art, [(13.5, 13.5), (13.5 + dx, 13.5 + dy)], 2), "p")
    rim = oval(art, 14, 14, 9.5, 9.5) & ~oval(art, 14, 14, 7, 7)
    paint(art, rim, "q")
    darken(art, rim & ~shift(rim, -1, -1))
    return outline(paste(art, grid(".yx. yxxw xxww .ww."), 12, 12), "m", pad=False)


def _hammock(swing: int) -> Pixels:
    art = new(44, 20)
    x, y = coords(art)
    sag = 13 + swing - (x - 21.5) ** 2 / 38
    cloth = (y < sag + 3) & (y > sag - 5 + abs(x - 21.5) / 3.2)
    paint(art, cloth, "s")
    paint(art, cloth & (x // 3 % 2 == 0), "i")
    darken(art, cloth & ~shift(cloth, 0, -2))
    return outline(art, "m", pad=False)


def _mast_foot() -> Pixels:
    art = repeat(grid("opqqppooonnm"), 12, 46).copy()
    for row in (8, 30):
        paste(art, grid("455443332221 233222111111"), 0, row)
    paste(art, repeat(grid("rsrsrqrqqpqp pqpqpopoonon"), 12, 6), 0, 18)
    paste(art, grid("mmmmmmmmmmmm mnnnnmmmmmmm nnoonnnnmmmm"), 0, 0)
    return outline(art, "m")


def _drift(seed: int) -> Tile:
    """Sand that has come in between the planks."""
    art = new(56, 24)
    x, y = coords(art)
    heap = oval(art, 26, 8, 24, 7) | oval(art, 14 + 20 * (seed % 2), 13, 13, 7)
    paint(art, (shift(heap, 2, 2) | shift(heap, -2, 2)) & ((x + y) % 2 == 0) | heap, "q")
    paint(art, heap & shift(heap, -1, -3), "r")
    for left, top in ((12, 5), (30, 8), (20, 11)):
        paste(art, grid(".qqq... q...qqq"), left, top)
    return Tile([paste(art, grid(".WG. WGWG .BB."), 38, 4)], name=f"drift_{seed}")


def _grating() -> Tile:
    return Tile([outline(outline(repeat(grid("qppp pKKK oKK1"), 29, 16), "q"), "m")], name="grating")


def _nut_bench() -> Pixels:
    art = new(30, 18)
    for left in (3, 23):
        paste(art, outline(repeat(grid("on"), 2, 7), "m"), left, 9)
    paste(art, outline(repeat(grid("rqqqqqq qqqqpqq qqqqqqq qpqqqqq qqqqqqq ooooooo"), 28, 6), "m"), 0, 5)
    for left, top in ((1, 3), (6, 5), (3, 0), (22, 4)):
        paste(art, NUT, left, top)
    return paste(art, grid("o..n. ..o.. n...o"), 17, 7)


def _nutcracker() -> Tile:
    """The Winch, with room below it for the bench."""
    drum = outline(grid("yx.....yx.. xwWp5pWxw.n xw4o4o4xw4n xw3n3n3xw.. wv.....wv.."), "K")
    return Tile([paste(new(14, 20), drum)], name="nutcracker")


def _lashed_crate() -> Pixels:
    """It fills as much floor as a great block does."""
    art = repeat(grid("qqqqpo"), 28, 38).copy()
    paste(art, repeat(grid("ooooon"), 28, 11), 0, 27)
    for top, keys in ((0, "rp"), (25, "rn"), (36, "nm")):
        rect(art, 0, top, 28, 1, keys[0])
        rect(art, 0, top + 1, 28, 1, keys[1])
    for line in ([(1, 2), (26, 24)], [(26, 2), (1, 24)]):
        darken(art, shift(stroke(art, line, 3), 0, 1))
        paint(art, stroke(art, line, 3), "p")
    for left in (0, 25):
        paste(art, repeat(grid("543 432 432 4W2"), 3, 38), left)
    return outline(art, "m")


def _flotsam() -> list[Tile]:
    plank = outline(grid("....qqrqqqqqqq.q qqqqppppopppppp. .ppppoooooonn..."), "m")
    keg = outline(grid("..qq4qqq4q.. .qrq5qqq5qp. qppp4ppp4ppo oooo3ooo3oon"), "m")
    return [afloat("floating_plank", plank), afloat("floating_keg", keg)]


def _kerb(width: int, height: int) -> Pixels:
    """A frame of pegged timber, which keeps a cannon or a stone in."""
    art = new(width, height)
    x, y = coords(art)
    inward = np.minimum(np.minimum(x, width - 1 - x), np.minimum(y, height - 1 - y))
    paint(art, (inward > 3) & shift(inward <= 3, 1, 2), SHADOW)
    for step, key in enumerate("mqpn"):
        paint(art, inward == step, key)
    paint(art, (inward == 1) & ((x + y) % 16 == 0), "3")
    return art


def _gun_yard() -> Tile:
    """Worn flagstones within a kerb, seven tiles square."""
    art, random = new(118, 118, "I"), Random(4)
    for top in range(3, 115, 8):
        for left in range(3 - top // 8 % 2 * 8, 115, 16):
            rect(art, left, top, 15, 7, "J")
            rect(art, left + random.randint(0, 6), top, random.randint(0, 7), 1, "q")
            if random.random() < .3:
                paste(art, grid(random.choice((".Y.Z Y=XY", "I.. .II ...I", "Z.. XY."))), left + 12, top + 5)
    kerb = _kerb(118, 118)
    darken(art, kerb == ord(SHADOW))
    return Tile([paste(art, recolor(kerb, SHADOW, "."))], name="gun_yard")


def _shoring() -> Pixels:
    """Ship's timbers that hold up the foot of a cliff."""
    art = repeat(grid("qqqqqqqqqqqqqqqp ppppoppppppppppo pppppppppooppppo nnnnnnnnnnnnnnnn"), 158, 20).copy()
    for left in range(1, 158, 25):
        paste(art, outline(repeat(grid("qpo qpo q4o qpo qpo qpo"), 3, 20), "m"), left, -1)
    return outline(art, "m")


def props() -> list[Tile]:
    return [square_prop("cannon", [_cannon()], 18, 1), round_prop("shot_pile", [_shot_pile()], 6),
            Tile([_wheel()], name="wheel"), Tile([_hammock(0), _hammock(1)], name="hammock", frame_ms=900),
            Tile([frame[::-1] for frame in in_breeze(LANTERN[::-1], 2)], name="ship_lantern", frame_ms=420),
            round_prop("mast_foot", [_mast_foot()], 6),
            _drift(1), _drift(2), _grating(), square_prop("nut_bench", [_nut_bench()], 9), _nutcracker(),
            square_prop("lashed_crate", [_lashed_crate()], 30), *_flotsam(), _gun_yard(),
            Tile([_kerb(86, 38)], name="slide_kerb"), square_prop("shoring", [_shoring()], 14)]
