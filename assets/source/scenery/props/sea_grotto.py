"""The sea cave's first part: what the tide has brought in, and what grows where it reaches."""
import math
from random import Random

import numpy as np

from palette import LIGHT, MIST, SHADOW
from pixels import (Pixels, coords, darken, flip, grid, grow, new, outline, oval, paint, paste, pick, polygon, recolor,
                    rect,
                    repeat, rounded, shift, stroke)
from scenery.props.cave_parts import box, curve, foam, moving, rope, still
from scenery.props.prop import square_prop
from scenery.tileset import Tile

BONE = "IJrsW"
BOOT = outline(grid("qppo... .pon... .pon... .ponpo. .poooon .mmm.mm"), "m")
JAR = outline(grid(".qpo. .l54. l9987 lW987 99887 98877 .877."), "m")
CHEESE = outline(grid("....yyy.. .yyyyyyyx yyyyxxxxw xxwxxxwxw xxxxwxxww"), "m")
FISH = outline(grid("j.j .j. lkj lkj lkj lKj .k."), "g")
ONIONS = outline(grid(".p.. srq. rqp. .srq .rqp srq. rqp."), "m")
SCALLOP = outline(grid(".sWGs. sGsGsF GsGsFF .GsFF. ..FF.."), "D")
CONCH = outline(grid("...sr.... .sWsrqq.. sWrGGqpqp .rGFGp... ..qpp...."), "m")
TEDDY = outline(grid("qp...po .qpppo. .pKpKo. .prKro. qpvvvoo p.prp.o .qpppo. qp...oo"), "m")
HANKY = outline(grid("WWWWW5 WGWWG5 WWWW55 WWGW5. WW55.. W5...."), "3")
JELLY = ("..lll.. .lWkkj. lkkGkjj kjjjjji .k.k.j. .j.G.i. ..j.i.. ..i....",
         "....... .lllkk. lWkGkjj kjjjjji k..k..j .j.G.i. .i.j.i. .......")


def _weed(length: int, phase: float) -> Pixels:
    art = new(6, length)
    x, y = coords(art)
    middle = 2.5 + 1.2 * np.sin(y * .6 + phase) * np.minimum(y / 6, 1)
    paint(art, abs(x - middle) < 1.5 - (y > length - 4) * .7, "c")
    paint(art, (abs(x - middle + .8) < .6) & (y < length - 3), "e")
    return outline(art, "a")


def _whale(frame: int) -> Pixels:
    """Her bones lie in the shallows, facing west."""
    art = new(150, 70)
    spine = curve((52, 24), (96, -8), (134, 40), 15)
    for index, (x, y) in enumerate(spine[2:11:2]):
        rounded(art, stroke(art, curve((x, y), (x + 13, y + 14), (x + 7, 54 - index // 2)), 2), "HHIJJ", 1, "m")
    for side in (-1, 1):
        rounded(art, polygon(art, [(135, 41), (140 + side * 2, 38 + side * 12), (148, 36 + side * 16), (143, 41)]),
                BONE, 2, "m")
    for index, (x, y) in reversed(list(enumerate(spine))):
        size = 4.2 - index * .13
        rounded(art, polygon(art, [(x - 1.5, y), (x + 1.5, y - size * 2.2), (x + 3, y - size * 2.2), (x + 2, y)]), BONE,
                1, "m")
        rounded(art, oval(art, x, y, size * .8, size), BONE, 2, "m")
    feet = []
    for index, (x, y) in reversed(list(enumerate(curve((60, 19), (90, 2), (118, 24), 7)))):
        feet.append((x + 2, 64 - max(index - 2, 0) ** 1.4))
        rounded(art, stroke(art, curve((x, y + 3), (x - 13, y + 24), feet[-1]), 4), BONE, 2, "m")
    rounded(art, stroke(art, curve((4, 57), (22, 68), (50, 52)), 5), BONE, 2, "m")
    for x in range(8, 40, 5):
        paste(art, outline(grid("W. Ws sr"), "m"), x, round(51 + 4 * math.sin((x - 4) / 14)))
    skull = oval(art, 40, 34, 17, 17) | polygon(art,
                                                [(2, 44), (6, 37), (20, 27), (36, 19), (40, 50), (20, 47), (4, 48)])
    for x in range(6, 34, 5):
        paste(art, outline(grid("Ws sr r."), "m"), x, 47)
    rounded(art, skull, BONE, 4, "m")
    paint(art, oval(art, 41, 36, 6.5, 6), "J")
    paint(art, oval(art, 41, 35, 5.5, 5), "K")
    paste(art, recolor(grid("k..k l..l"), "kl", "KK" if frame == 3 else "kl"), 39, 34)
    paint(art, oval(art, 15, 38, 3, 1.4), "H")
    paint(art, stroke(art, [(36, 20), (34, 24), (36, 26), (33, 29)]) | stroke(art, [(20, 42), (30, 43)]), "J")
    for x, y, length in ((46, 19, 13), (72, 12, 20), (90, 11, 14), (108, 17, 18), (24, 26, 9)):
        paste(art, _weed(length, frame * math.pi / 2 + x), x - 3, y)
    paste(art, outline(grid("..w.. wwxvv .wvv. .v.u."), "t"), 48, 41)
    for x, y in feet:
        foam(art, x + 1, y + 1, 3, frame)
    foam(art, 25, 63, 19, frame)
    return art


def _stores(art: Pixels, left: int, right: int, shelf: int, random: Random) -> None:
    while left < right - 8:
        thing = CHEESE if random.random() < .2 and left < right - 11 else recolor(
            JAR, "789", random.choice(("tuv", "vwx", "bce", "DEF", "hij", "wxy")))
        paste(art, thing, left, shelf - len(thing) + 1)
        left += thing.shape[1] - 1 + random.randint(0, 1)


def _garland(width: int, frame: int) -> Pixels:
    art = new(width, 20)
    line = curve((0, 1), (width / 2, 11), (width - 1, 1), width // 7 + 1)
    rope(art, line)
    for index, (x, y) in enumerate(line[1:-1]):
        paste(art, (FISH, ONIONS, recolor(FISH, "lkjg", "xwvt"))[index % 3], round(x) - 2 + ((frame + index) % 4 == 0),
              round(y) + 1)
    return art


def _stern(frame: int) -> Pixels:
    """The back of a wrecked ship, whose hold is the goblins' larder."""
    art, random = new(120, 86), Random(5)
    x, y = coords(art)
    arch = (x - 59.5) ** 2 / 420
    rounded(art, stroke(art, [(72, 22), (77, 1)], 4), "mnopq", 1, "m")
    rounded(art, polygon(art, [(79, 3), (100, 6 + frame % 2), (93, 9), (98, 13 - frame % 2), (78, 12)]), "ttuvw", 2,
            "m")
    hull = (y > 16 + arch) & (y < 81) & (abs(x - 59.5) < 46 + 9 * np.sin((y - 14) / 22))
    art[hull] = pick("ponn" "oonm", (y - arch) % 8)[hull]
    paint(art, hull & ((x + (y - arch) // 4 * 11) % 29 == 0), "m")
    darken(art, hull & ~shift(hull, -7, 0))
    for top, keys in ((17, "yxw"), (20, "hhhhhhhhhhhhhhhg"), (36, "yxwm")):
        stripe = hull & (y - arch >= top) & (y - arch < top + len(keys))
        art[stripe] = pick(keys, y - arch - top)[stripe]
    rail = (abs(x - 59.5) < 45) & (y > 9 + arch) & (y <= 16 + arch)
    paint(art, rail & (x % 5 < 2), "o")
    paint(art, rail & (y < 12 + arch), "p")
    pane = grid("..xxxx.. .xmmmmw. xmyymxmw xmyxmxmw xmmmmmmw xmyxmwmw xmxxmwmw xmxwmwmw xmmmmmmw wwwwwwww")
    for left in range(21, 95, 14):
        paste(art, recolor(pane, "y", "yW"[(frame + left) % 4 == 0]), left, round(23 + (left - 55.5) ** 2 / 420))
    hold = polygon(art, [(20, 76), (17, 58), (22, 50), (30, 47), (34, 44), (52, 45), (60, 43), (84, 44), (90, 48),
                         (99, 50), (103, 62), (99, 76)])
    paint(art, grow(hold), "q")
    paint(art, hold, "m")
    paint(art, hold & ~shift(hold, 1, 3), "K")
    for shelf in (59, 73):
        _stores(art, 23, 99, shelf, random)
        art[hold & box(art, 0, shelf, 120, 3)] = pick("qon", y - shelf)[hold & box(art, 0, shelf, 120, 3)]
    paint(art, hull & (y > 77 - x * 7 % 3), "b")
    paint(art, hull & (y == 78 - x * 7 % 3), "d")
    art = outline(art, "m", pad=False)
    for left in (8, 105):
        paste(art, outline(grid("..x.. .xxw. xyWxw xyyxw xyxxw .www. ..n.. ..n.."), "m"), left, 12)
        paste(art, _weed(15, frame * math.pi / 2 + left), left - 1, 50)
    paste(art, ONIONS, 14, 44)
    paste(art, FISH, 102, 44)
    foam(art, 60, 79, 56, frame)
    return art


def _larder() -> Pixels:
    art, random = new(36, 30), Random(2)
    rect(art, 0, 0, 36, 30, "m")
    for shelf in (12, 26):
        _stores(art, 2, 36, shelf, random)
    for top in (0, 12, 26):
        paste(art, repeat(grid("q o n"), 36, 3), 0, top)
    for left in (0, 34):
        paste(art, repeat(grid("pn"), 2, 30), left, 0)
    return outline(art, "m")


def _clam(frame: int) -> Pixels:
    """Its upper shell, open like a fan, for the chest to stand in front of."""
    art = new(84, 56)
    for rib in sorted(range(-5, 6), key=abs, reverse=True):
        way = np.array([math.sin(rib * .27), -math.cos(rib * .27)])
        tip, side = (42, 50) + way * (36, 42), way[::-1] * (-5, 5)
        fan = polygon(art, [(42, 53), *((x, y) for x, y in (tip + side, tip - side))])
        fan |= oval(art, tip[0], tip[1], 5.5, 5.5)
        rounded(art, fan, "EFGsW" if rib % 2 else "EFGGs", 3, "D")
    inside = oval(art, 42, 51, 29, 34) & (art > 0)
    art[inside] = recolor(art, "DEFGs", "45lWW")[inside]
    inside = oval(art, 42, 52, 19, 22) & (art > 0)
    art[inside] = recolor(art, "45lW", "jkkl")[inside]
    rounded(art, oval(art, 42, 51, 12, 4.5), "EFGsW", 2, "D")
    for index, (x, y) in enumerate(((20, 20), (60, 14), (42, 8), (70, 36))):
        paste(art, grid(("..W.. ..W.. WWWWW ..W.. ..W..", ". ..W .WWW ..W", ".", ".")[(frame + index) % 4]), x, y)
    return art


def _hankies(frame: int) -> Pixels:
    art = new(48, 22)
    line = curve((0, 1), (24, 9), (47, 1), 6)
    rope(art, line)
    for index, (x, y) in enumerate(line[1:-1]):
        paste(art, recolor(HANKY, "G", "GkxG"[index]), round(x) - 4, round(y))
        paste(art, grid("k"), round(x) - 3, round(y) + 9 + (frame + index) % 4 * 2)
    return art


def _coral(keys: str, seed: int, frame: int) -> Pixels:
    art, random = new(20, 20), Random(seed)
    branches = np.zeros(art.shape, bool)
    for lean in (-1, 0, 1):
        fork = (10 + lean * 4, 11 - random.randint(0, 2) + abs(lean) * 2)
        sway = (0, 1, 0, -1)[(frame + lean) % 4]
        branches |= stroke(art, [(10, 18), fork], 2)
        for twig in (-2, 2):
            branches |= stroke(art, [fork, (fork[0] + twig + lean, fork[1] - 3),
                                     (fork[0] + twig + lean + sway, fork[1] - random.randint(4, 7))], 2)
    paint(art, branches, keys[2])
    paint(art, branches & ~shift(branches, -1, 0), keys[1])
    paint(art, branches & ~shift(branches, 0, 2), keys[3])
    return outline(art, keys[0], pad=False)


def _anemones(frame: int) -> Pixels:
    art = new(22, 15)
    for x, y, size, keys in ((14, 9, 5, "EFGs"), (6, 12, 4, "uvwy")):
        arms = new(22, 15)
        for arm in range(-2, 3):
            tip = (x + arm * size * .5 + math.sin(frame * math.pi / 2 + arm), y - size - 2 + abs(arm))
            paint(arms, stroke(arms, [(x + arm * .6, y - 1), tip]), keys[2])
            paste(arms, grid(keys[3]), round(tip[0]), round(tip[1]))
        paint(arms, oval(arms, x + .5, y, size * .6, 2), keys[1])
        paste(art, outline(arms, keys[0], pad=False))
    return art


def _sponges(frame: int) -> Pixels:
    art = new(16, 16)
    for index, (x, rest) in enumerate(((5, 1), (1, 6), (9, 5))):
        top = rest + (frame == index)
        paste(art, outline(grid(" ".join([".rq.", "rmmq", "rqqp"] + ["qqpo"] * (11 - top))), "m"), x, top)
    return art


def _stack(heights: tuple[int, ...], frame: int) -> Pixels:
    """Broken columns that stand in the water."""
    art = new(6 * len(heights) + 14, max(heights) + 16)
    for index in sorted(range(len(heights)), key=lambda index: index % 2):
        rows = ["..555..", ".55444.", "5544443", ".44433.",
                "4333221"] + ["4433221"] * heights[index] + ["dccbbba", "ccbbbaa", ".cbbaa."]
        column = outline(grid(" ".join(rows)), "K")
        paste(art, column, 5 + 6 * index, len(art) - len(column) - 5 + index % 2 * 3)
    foam(art, art.shape[1] / 2, len(art) - 5, 3 * len(heights) + 1, frame)
    return art


def _daylight(frame: int) -> Pixels:
    """Falls through a hole in the roof."""
    art = new(56, 84)
    x, y = coords(art)
    across = x - y * .3
    beam = (across > 2) & (across < 26) & (y < 76) & ((y > 14) | ((x + y) % 2 == 0)) & (abs(across - 9) > 1)
    paint(art, beam, MIST[0])
    paint(art, beam & (abs(across - 16) < 4) & (y > 24), MIST[1])
    paint(art, oval(art, 37, 76, 15, 6), LIGHT[2])
    paint(art, oval(art, 37, 76, 10, 4), LIGHT[4])
    for mote in range(6):
        down = 14 + mote * 10 + frame
        paste(art, grid("W" if (mote + frame) % 4 else "."), round(5 + mote * 7 % 18 + down * .3), down)
    return art


def _shoal(frame: int) -> Pixels:
    art, fish = new(30, 22), grid("i.iii. .iiiij i.iii.")
    for index in range(3):
        turn = math.tau * (index + frame / 4) / 3
        paste(art, flip(fish) if math.sin(turn) > 0 else fish, round(12 + 11 * math.cos(turn)),
              round(9 + 7 * math.sin(turn)))
    return art


def _boots() -> Pixels:
    art = new(30, 22)
    paint(art, oval(art, 16, 18, 14, 4), SHADOW)
    for index, (x, y) in enumerate(((11, 0), (6, 5), (15, 5), (2, 11), (10, 10), (19, 11), (13, 14))):
        boot = recolor(BOOT, "qpon", ("qpon", "edcb", "yxwv", "4321", "wvut")[index % 5])
        paste(art, flip(boot) if index % 2 else boot, x, y)
    return art


def _kelp_curtain(frame: int) -> Pixels:
    art = new(20, 26)
    for x, length in ((0, 15), (11, 18), (5, 24)):
        paste(art, _weed(length, frame * math.pi / 2 + x), x)
    return art


def props() -> list[Tile]:
    shells = paste(paste(new(20, 12), SCALLOP), CONCH, 8, 4)
    return [moving("whale", _whale, 420, "#b88868"), moving("stern", _stern, 380, "#a88c58"),
            moving("clam", _clam, 300, "#a080a0"), square_prop("larder", [_larder()], 6),
            moving("garland", lambda frame: _garland(56, frame), 500), moving("hankies", _hankies, 220),
            still("teddy", TEDDY), still("boots", _boots()), still("shells", shells), moving("sponges", _sponges, 300),
            moving("coral_pink", lambda frame: _coral("DEFG", 1, frame), 340),
            moving("coral_red", lambda frame: _coral("tuvw", 4, frame), 400),
            moving("anemones", _anemones, 320), moving("kelp_curtain", _kelp_curtain, 450),
            moving("sea_stack", lambda frame: _stack((9, 3, 15, 6), frame), 400),
            moving("sea_stump", lambda frame: _stack((4, 1), frame), 400),
            moving("jellyfish", lambda frame: paste(new(7, 11), grid(JELLY[frame // 2]), 0, (2, 0, 1, 2)[frame]), 380,
                   "#3890a8"),
            moving("shoal", _shoal, 300), moving("daylight", _daylight, 300, "#a8b098")]
