"""What says whose room it is: Mina's bed, the shop's stock, the mill's works, the inn's socks, the boat being built."""
import math
from random import Random

import numpy as np

from palette import LIGHT
from pixels import (Pixels, coords, darken, flip, grid, new, outline, oval, paint, paste, pick, polygon, recolor, rect,
                    repeat, rounded, shift, stroke)
from scenery.props.furnishings import WARES, bed, block, window
from scenery.props.furniture import BARREL, CRATE
from scenery.props.harbor import HANGING_FISH
from scenery.props.prop import round_prop, square_prop
from scenery.tileset import Tile

SLEEPER = outline(grid("..noonon.. .nooonnnn. nonCoCCnon nCCCCCCCCn nKKCCCCKKn .GCCAACCG."), "K")
MUMS_PICTURE = outline(grid("""
    yxxxxxxxxw xkkkwvkkkw xkkwvvukkw xkwvvvvukw xkoKCCKnkw xkoCuuCnkw xjjyWWxjjw xwwwwwwwww"""), "m")
NOTE = outline(grid("WWWWWs W444Ws WWWWWs W44Wvs WWWWss"), "I")
COATS = outline(grid("""
    qppppppppppppppppo ..n......n.....n.. .yxw....vvu...yxw. yyxxw..vWWuu.yyxxw yxxww..vvvuu...... yxnww...W5u.......
    yxxww...vvu....... yxnww...W5........ xxwwv...vu........"""), "m")
TOY_SHIP = outline(grid("....n..... ...WnW.... ..WWnWW... .WWWnWW5.. ....n..... uvvvvvvvuu .uuuuuttt. qppppppppo"), "m")
BEETLES = outline(grid(".qppo. .l..k. lkFEkj lkEDdj ldckcj .kjjj."), "1")
TURNIP = outline(grid(".e.z. ..d.. .FFE. GFFFE WsssE .ss5. ..5.."), "D")
APPLE, LEMON, KELP = (outline(grid(text)) for text in ("wv. vvu .u.", "yyx xxw", "ze. edc .dc"))
SOCK = grid("W5. 87. 87. W5. 887 .87")
HAM = outline(grid("..r.. ..s.. .BAo. BCAAo BAAAo BAAon .Aon."), "m")
PANS = outline(grid("""
    qppppppppppppppppppo ..2.....2......2.... ..w.....3......w.... ..w.....3.....xww... .xww...433...xyxwv..
    xyxwv.43332..xxwwv.. xxwwv.43322...wvv... .wvv...322.........."""), "m")
COBWEB = grid("4444444444 44..4...4. 4.4.4..4.. 4..4..4... 4444.4.... 4...4..... 4..4.4.... 4.4....... 44........")
MOUSE = grid(".G4...... 4K444.... G44443.G. .4.43.G.G")
BRACKET = grid("..3.. .432. 43322 .yWx. .yWx. .xyw. .322. ..2..")
SHAVINGS = grid("..rq......... .r..q...sr... ..qq...s..... .......rq..rq sr.......... r.q...rq....")


def _bed_with_mina(breath: int) -> Pixels:
    art = paste(bed("uv"), SLEEPER, 3, 5)
    return paste(art, repeat(grid("W 5"), 16, 2), 1, 13 - breath)


def _night_window() -> Pixels:
    return paste(recolor(window(), "lkji", "ggg1"), grid(".s..... ss...5. ss..... .ss...."), 8, 3)


def _bin(good: Pixels) -> Pixels:
    art = new(20, 19)
    paste(art, block(18, 8, 7), 0, 2)
    rect(art, 2, 4, 16, 6, "m")
    for x, y in ((2, 1), (7, 0), (12, 1), (4, 3), (10, 3), (1, 5), (7, 5), (13, 5)):
        paste(art, good, x, y)
    return paste(art, outline(grid("WWWs W44s"), "n"), 7, 13)


def _display() -> Pixels:
    """A table with a cloth, and bottles in tiers."""
    art = paste(new(36, 27), block(34, 11, 7, legs=True), 0, 7)
    paste(art, repeat(grid("i " * 11 + "x h"), 26, 13), 5, 8)
    for row, (left, top) in enumerate(((8, 2), (5, 9))):
        for index in range(3 + row):
            paste(art, outline(WARES[(index + 3 * row) % 4], "m"), left + 7 * index, top)
    return art


def _fish_line() -> Pixels:
    art = new(34, 11)
    rect(art, 0, 0, 34, 1, "n")
    for index in range(4):
        paste(art, outline(recolor(HANGING_FISH, "lkji", "yxwv") if index % 2 else HANGING_FISH, "1"), 3 + 8 * index, 0)
    return art


def _socks() -> Pixels:
    art, random = new(62, 16), Random(5)
    for y in (0, 8):
        paste(art, repeat(grid("x"), 62, 1), 0, y)
        for x in range(1 + y // 4, 58, 5):
            paste(art, recolor(SOCK, "78", random.choice(("uv", "hj", "ce", "wx", "EG"))), x, y + 1)
    return outline(art, "m")


def _easel() -> Pixels:
    art = new(16, 24)
    for foot in (1, 8, 14):
        paint(art, stroke(art, [(8, 0), (foot, 23)]), "p")
    paste(art, grid("WWWWWWWWWWW5 WkkkkkkkkkW5 WkkkJJIkkkW5 WkkJJIIHkkW5 WkJIIIIHHkW5 WeeIIHHHeeW5 WWWWWWWWWWW5"), 2, 5)
    return outline(paste(art, repeat(grid("q o"), 16, 2), 0, 12), "m")


def _hopper(frame: int) -> Pixels:
    """A bin of grain on legs, over a sack that it trickles into."""
    art = new(28, 40)
    x, y = coords(art)
    for left in (2, 24):
        paste(art, repeat(grid("on"), 2, 34), left, 6)
    funnel = polygon(art, [(0, 6), (27, 6), (17, 21), (10, 21)])
    art[funnel] = pick("qppo", x // 7)[funnel]
    darken(art, funnel & (y % 4 == 1))
    paint(art, oval(art, 14, 6, 12, 5) & (y < 6), "x")
    paint(art, oval(art, 12, 5, 8, 4) & (y < 6) & ((x + 2 * y) % 4 < 2), "y")
    rect(art, 0, 6, 28, 2, "r")
    art = outline(art, "m")
    rounded(art, oval(art, 15, 35, 7, 6), "pqrss", edge="n")
    paint(art, oval(art, 15, 31, 4.5, 2), "x")
    x, y = coords(art)
    paint(art, (abs(x - 14.5) < 1) & (y > 22) & (y < 31) & ((y + 2 * x - frame) % 3 > 0), "y")
    return art


def _wall_wheel(frame: int) -> Pixels:
    """The great wooden wheel that the sails turn."""
    art = new(40, 40)
    x, y = coords(art)
    radius, angle = np.hypot(x - 19.5, y - 19.5), np.arctan2(y - 19.5, x - 19.5) - frame * math.tau / 24
    wood = ((radius < 16) & (radius > 12) | (radius < 19) & (radius > 15) & (np.cos(angle * 12) > .1)
            | (radius < 13) & (abs(np.sin(angle * 3)) * radius < 4.5) | (radius < 4))
    paint(art, wood, "q")
    paint(art, wood & ~shift(wood, 1, 1), "r")
    paint(art, wood & ~shift(wood, -1, -1), "o")
    paint(art, radius < 2.5, "2")
    return outline(art, "m", pad=False)


def _bellows(frame: int) -> Pixels:
    art, lift = new(26, 18), (0, 2, 4, 2)[frame]
    x, y = coords(art)
    bag = polygon(art, [(20, 9), (4, 1 + lift), (3, 12), (20, 12)])
    art[bag] = pick("AonoA", (y - x // 5) % 3)[bag]
    paint(art, stroke(art, [(20, 8), (0, lift)], 2), "q")
    paste(art, repeat(grid("p o"), 21, 2), 0, 12)
    paste(paste(art, grid("44433 3322."), 21, 9), grid("on..........on " * 4), 3, 14)
    return outline(art, "m")


def _chains() -> Pixels:
    art = new(20, 20)
    for x, length in ((1, 15), (8, 19), (15, 11)):
        paste(art, repeat(grid(".4. 4.3 4.3 .3."), 3, length), x, 1)
    return outline(paste(art, repeat(grid("p"), 20, 1)), "K")


def _hull() -> Pixels:
    """A boat on the stocks: planked to half its height, and ribs above."""
    art = new(76, 32)
    x, y = coords(art)
    side = oval(art, 38, 4, 36, 22) & (y > 2 + 5 * np.sin(np.pi * x / 76))
    for left in (14, 56):
        paste(art, grid("..pooon.. " * 7 + "qpppppoon"), left, 24)
    ribs = side & (x % 7 < 2)
    paint(art, ribs | side & ~shift(side, 0, 2), "q")
    paint(art, ribs & (x % 7 == 1), "o")
    strake = (y - 5 * np.sin(np.pi * x / 76)).astype(int)
    planks = side & ((strake > 10) | (x < 30) & (strake > 6))
    art[planks] = pick("rqqo", (strake + 1) % 4)[planks]
    art[planks & (strake > 14)] = pick("vvut", (strake + 1) % 4)[planks & (strake > 14)]
    return outline(art, "m")


def _oars() -> Pixels:
    art = new(26, 16)
    paint(art, stroke(art, [(0, 1), (20, 12)]), "q")
    paint(art, stroke(art, [(18, 11), (24, 14)], 3), "v")
    return outline(paste(art, recolor(flip(art), "v", "j")), "m")


def _turnips(rows: int) -> Pixels:
    art = new(6 * rows + 3, 4 * rows + 6)
    for row in range(rows):
        for index in range(row + 1):
            paste(art, TURNIP, 3 * (rows - row - 1) + 6 * index + 1, 4 * row + index % 2)
    return art


def _vault_door() -> Pixels:
    art = new(34, 32)
    rounded(art, oval(art, 17, 16, 16, 15), "12345", 3)
    rounded(art, oval(art, 17, 16, 12, 11), "nopxy", 2)
    for turn in np.arange(0, math.tau, math.tau / 10):
        rect(art, round(16.5 + 14 * math.cos(turn)), round(15.5 + 13 * math.sin(turn)), 1, 1, "W")
    return paste(art, TURNIP.repeat(2, 0).repeat(2, 1), 10, 7)


def _wine_rack() -> Pixels:
    art, random = block(28, 2, 22), Random(1)
    for y in range(5, 22, 5):
        for x in range(3, 26, 5):
            rect(art, x, y, 4, 4, "K")
            if random.random() < .75:
                paste(art, recolor(grid(".87. 8q77 .77."), "78", random.choice(("bd", "tv", "DF"))), x, y + 1)
    return art


def _stack() -> Pixels:
    art = new(28, 23)
    for thing, x, y in ((CRATE, 1, 2), (CRATE, 0, 11), (BARREL, 16, 10), (WARES[2], 4, 0)):
        paste(art, thing, x, y)
    return art


def _wishes() -> Pixels:
    """Slips of paper pegged on a line."""
    art, random = new(56, 13), Random(2)
    line = [(x, 1 + 4 * math.sin(math.pi * x / 55)) for x in range(56)]
    paint(art, stroke(art, line), "q")
    for x, y in line[3:-4:7]:
        paste(art, outline(recolor(grid("777 744 777 747"), "7", random.choice("WsGl")), "1"), x, int(y))
    return art


def _shaft(width: int, height: int) -> Pixels:
    """Daylight that falls through a hole above."""
    art = new(width, height)
    x, y = coords(art)
    out = abs(x + .5 - width / 2) / (width / 2 * (.6 + .4 * y / height))
    paint(art, (out < 1) & (y < height - 8), LIGHT[0])
    paint(art, (out < .6) & (y < height - 8) & (x % 7 > 1) | oval(art, width / 2, height - 8, width / 2, 8), LIGHT[1])
    return art


def props() -> list[Tile]:
    sconce = Tile([outline(BRACKET, "K"), outline(recolor(BRACKET, "Wy", "yx"), "K")], properties={"glow": "#c89848"},
                  name="sconce", frame_ms=260)
    flat = {"night_window": _night_window(), "mums_picture": MUMS_PICTURE, "note": NOTE, "coats": COATS,
            "toy_ship": TOY_SHIP, "beetles": BEETLES, "fish_line": _fish_line(), "socks": _socks(), "ham": HAM,
            "pans": PANS, "cobweb": COBWEB, "chains": _chains(), "oars": _oars(), "shavings": SHAVINGS,
            "turnip": TURNIP, "vault_door": _vault_door(), "wishes": _wishes(), "shaft": _shaft(44, 110)}
    return [square_prop("bed_asleep", [_bed_with_mina(breath) for breath in (0, 1)], 24, frame_ms=900),
            *(square_prop(name, [_bin(good)], 10) for name, good in (("apples", APPLE), ("lemons", LEMON),
                                                                     ("kelp_bin", KELP))),
            square_prop("display", [_display()], 12), round_prop("easel", [_easel()], 5),
            square_prop("hopper", [_hopper(frame) for frame in range(3)], 8, frame_ms=110),
            square_prop("bellows", [_bellows(frame) for frame in range(4)], 7, frame_ms=260),
            square_prop("hull", [_hull()], 8, 8), round_prop("turnips", [_turnips(4)], 9, 13),
            round_prop("turnips_small", [_turnips(2)], 5), square_prop("wine_rack", [_wine_rack()], 7),
            square_prop("stack", [_stack()], 9), sconce,
            Tile([_wall_wheel(frame) for frame in range(4)], name="wall_wheel", frame_ms=160),
            Tile([outline(shift(np.pad(MOUSE, 1), 0, -hop), "1") for hop in (0, 0, 0, 1)], name="mouse"),
            *(Tile([art], name=name) for name, art in flat.items())]
