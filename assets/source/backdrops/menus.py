"""What lies behind each menu. game/interface/trimmings.cpp draws into the places that they leave free."""
import math
from random import Random

import numpy as np

from backdrops.elements import HEIGHT, WIDTH, blank
from cast.drawing import inked
from cast.items import ICONS
from pixels import (Mask, Pixels, coords, darken, grid, new, outline, oval, paint, paste, pick, polygon, rect, rounded,
                    shift, stroke)

COIN = grid(".wwww. wyyxxw wyWxxv wxxxwv .vvvv.")
GEM = grid(".KKKK. KlWkjK KkkjiK .KjiK. ..KK..")
JAR = outline(grid(".qppo. ..lk.. .lWkj. l8998j l9887j l8877j .kjji."), "K")
CANDLE = outline(grid("""
    ....y.... ...yWx... ...yWx... ....w.... ...WWs... ..sWsr... ...Wsr... ...Wsr... ...srq... .yyxxxww. yxxwwwwvv
    .wwvvvvv."""), "m")


def _planks(keys: str, height: int, seed: int) -> Pixels:
    """`keys` are the seams, the grain, the wood and its lit edge."""
    art, random = new(WIDTH, HEIGHT, keys[2]), Random(seed)
    for top in range(0, HEIGHT, height):
        for _ in range(22):
            rect(art, random.randrange(-8, WIDTH), top + random.randrange(3, height - 1), random.randrange(5, 26), 1,
                 keys[1])
        rect(art, 0, top, WIDTH, 1, keys[0])
        rect(art, 0, top + 1, WIDTH, 1, keys[3])
        for joint in range(random.randrange(10, 120), WIDTH, 130):
            rect(art, joint, top, 1, height, keys[0])
            for x, y in ((-3, 4), (3, 4), (-3, height - 4), (3, height - 4)):
                rect(art, joint + x, top + y, 1, 1, keys[0])
    return art


def _vignetted(art: Pixels) -> Pixels:
    x, y = coords(art)
    darken(art, ~oval(art, 160, 88, 205, 122) | ~oval(art, 160, 88, 198, 117) & ((x + y) % 2 == 0))
    return art


def _lay(art: Pixels, thing: Pixels, x: int, y: int) -> None:
    """Puts a thing down, with its shadow."""
    darken(art, paste(blank(), thing, x + 1, y + 2) > 0)
    paste(art, thing, x, y)


def _rope(art: Pixels, line: Mask) -> None:
    x, y = coords(art)
    _lay(art, outline(pick("rqqo", (x + y) % 4) * line, "m", pad=False), 0, 0)


def _ring(art: Pixels, cx: int, cy: int, outer: float, inner: float) -> Mask:
    return oval(art, cx, cy, outer, outer) & ~oval(art, cx, cy, inner, inner)


def _spokes(cx: int, cy: int, radius: float, count: int) -> list[tuple[float, float]]:
    turns = [math.tau * (index + .5) / count for index in range(count)]
    return [(cx + radius * math.cos(turn), cy + radius * math.sin(turn)) for turn in turns]


def _porthole(art: Pixels, cx: int, cy: int) -> None:
    x, y = coords(art)
    glass = oval(art, cx, cy, 23, 23)
    art[glass] = pick("lkji", (y - cy + 30 + np.array([0, 2, 0, -2])[y % 4]) // 15)[glass]
    paint(art, glass & (abs(x - cx + y - cy + 20) < 2), "W")
    rounded(art, _ring(art, cx, cy, 28, 22), "vwxyW", 2)
    for bolt_x, bolt_y in _spokes(cx, cy, 25, 8):
        paste(art, grid("Wv vu"), round(bolt_x) - 1, round(bolt_y) - 1)


def _sailcloth() -> Pixels:
    art = new(WIDTH, HEIGHT, "g")
    x, y = coords(art)
    seam = (x + y // 9) % 40
    paint(art, seam == 0, "K")
    paint(art, np.isin(seam, (1, 2, 3)), "h")
    paint(art, (seam == 2) & (y % 4 < 2), "i")
    for left, top, key in ((22, 126, "t"), (270, 22, "b")):
        rect(art, left, top, 24, 18, key)
        edge = (abs(x - left - 11.5) < 13) & (abs(y - top - 8.5) < 10)
        paint(art, edge & ((abs(x - left - 11.5) > 10) & (y % 4 == 0) | (abs(y - top - 8.5) > 7) & (x % 4 == 0)), "q")
    sag = 5 + 7 * np.sin(np.pi * (x % 160) / 160)
    for index, left in enumerate(range(8, WIDTH, 20)):
        top = int(sag[0, left + 5])
        flag = blank()
        paint(flag, polygon(flag, [(left, top), (left + 11, top), (left + 5, top + 12)]), "vWxe"[index % 4])
        darken(flag, x > left + 6)
        _lay(art, inked(flag), 0, 0)
    _rope(art, abs(y - sag) < 1.2)
    _rope(art, abs(y - 162 - 2 * np.sin(x / 30)) < 1.6)
    for cx in (38, 282):
        _porthole(art, cx, 78)
    return art


def _hoard() -> Pixels:
    art, random = new(WIDTH, HEIGHT, "m"), Random(3)
    x, y = coords(art)
    across, down = (x + y) % 24, (x - y) % 24
    paint(art, (across < 8) & (down > 3) & (down < 21) & (across > 2), "t")
    paint(art, (across == 0) | (down == 0), "K")
    paint(art, (abs((across + 12) % 24 - 12) < 2) & (abs((down + 12) % 24 - 12) < 2), "p")
    rounded(art, (x < 8) | (x > 311) | (y < 4), "mnopq", 2)
    for top in (20, 70, 120):
        for left in (0, 310):
            rounded(art, (abs(x - left - 4.5) < 5) & (abs(y - top) < 5), "vwxyW", 1)
    heap = 172 - 34 * (abs(np.arange(WIDTH) - 160) / 160) ** 3 - 2 * np.sin(np.arange(WIDTH) / 11)
    paint(art, y > heap + 3, "v")
    for depth in range(0, 46, 3):
        for left in range(-3 + depth % 2 * 3, WIDTH, 6):
            top = int(heap[max(left, 0)]) + depth + random.randrange(2)
            paste(art, GEM if random.random() < .05 else COIN, left + random.randrange(2), top)
    return art


def _table() -> Pixels:
    art = _vignetted(_planks("mnop", 20, 1))
    for radius in (7, 12, 17, 22):
        _rope(art, _ring(art, 4, 168, radius + 3, radius))
    _lay(art, CANDLE, 304, 6)
    for x, y in ((308, 140), (311, 148), (304, 166)):
        _lay(art, COIN, x, y)
    return art


def _logbook() -> Pixels:
    art = _table()
    x, y = coords(art)
    book = blank()
    rounded(book, (abs(x - 159.5) < 149) & (y > 10) & (y < 172), "Ktuuv", 2)
    from_spine = abs(x - 159.5)
    curl = np.rint(3 * np.exp(-from_spine / 9)).astype(int)
    for grown, key in ((4, "m"), (3, "q"), (2, "s"), (1, "q"), (0, "s")):
        paint(book, (from_spine < 141 + grown) & (y > 13 + curl) & (y < 163 + grown + curl), key)
    page = book == ord("s")
    paint(book, page & (x > 170) & (x < 294) & (y > 70) & (y < 158) & (y % 11 == 10), "r")
    paint(book, page & ((from_spine < 6) | (from_spine < 9) & ((x + y) % 2 == 0)), "r")
    paint(book, page & (from_spine < 3), "q")
    paint(book, page & (from_spine < 1), "o")
    _lay(art, book, 0, 0)
    ribbon = blank()
    paint(ribbon, polygon(ribbon, [(152, 160), (157, 160), (157, 178), (155, 175), (152, 178)]), "i")
    _lay(art, inked(ribbon), 0, 0)
    quill = blank()
    paint(quill, polygon(quill, [(296, 158), (300, 136), (310, 116), (317, 110), (316, 128), (307, 148)]), "W")
    paint(quill, (quill > 0) & (2.3 * (x - 296) + y - 158 > 0), "5")
    paint(quill, stroke(quill, [(291, 169), (315, 114)]), "4")
    _lay(art, outline(quill, "2", pad=False), 0, 0)
    return art


def _stall() -> Pixels:
    art, random = _vignetted(_planks("Kmno", 15, 2)), Random(5)
    x, y = coords(art)
    rounded(art, (abs(x - 31.5) < 19) & (abs(y - 63.5) < 19), "opqrs", 2)
    rect(art, 15, 47, 34, 34, "K")
    for left, top in ((0, 108), (258, 62), (258, 88)):
        for jar_x in range(left + 4, left + 56, 11):
            keys = random.choice(("uvw", "cde", "EFG", "wxy"))
            jar = JAR.copy()
            for old, key in zip("789", keys):
                jar[JAR == ord(old)] = ord(key)
            _lay(art, jar, jar_x, top - 9)
        rounded(art, (x >= left) & (x < left + 62) & (y >= top) & (y < top + 3), "nopqr", 1)
    counter = _planks("mopq", 12, 4)
    darken(counter, (y > 143) & (y < 148))
    art[y > 131] = counter[y > 131]
    rounded(art, (y > 130) & (y < 143), "npqrs", 2)
    rounded(art, oval(art, 288, 135, 20, 4), "tuvww", 1)
    for left, name in ((8, "grilled_fish"), (24, "kelp_tea"), (40, "tonic")):
        _lay(art, inked(paste(new(16, 16), ICONS[name], 1, 1)), left, 122)
    awning = blank()
    cloth = y < 14 + np.sqrt(np.clip(64 - (x % 16 - 7.5) ** 2, 0, None)) * .8
    awning[cloth] = pick("vW", x // 16 % 2)[cloth]
    darken(awning, cloth & ((y == 11) | ~shift(cloth, 0, -2)))
    darken(art, shift(cloth, 0, 5))
    return paste(art, inked(awning))


def _helm() -> Pixels:
    art = _vignetted(_planks("K123", 18, 6))
    wheel = blank()
    for (end_x, end_y), grip in zip(_spokes(26, 96, 66, 8), _spokes(26, 96, 56, 8)):
        rounded(wheel, stroke(wheel, [(26, 96), grip], 4) | stroke(wheel, [grip, (end_x, end_y)], 6)
                | oval(wheel, end_x, end_y, 4, 4), "nopqr", 1)
    rounded(wheel, _ring(wheel, 26, 96, 48, 38), "nopqr", 3)
    paint(wheel, _ring(wheel, 26, 96, 43.5, 42.5), "x")
    rounded(wheel, oval(wheel, 26, 96, 11, 11), "vwxyW", 3)
    _lay(art, wheel, 0, 0)
    for cy, radius in ((42, 22), (96, 16), (140, 13)):
        dial = blank()
        rounded(dial, oval(dial, 280, cy, radius, radius), "vwxyW", 2)
        paint(dial, oval(dial, 280, cy, radius - 3, radius - 3), "m")
        paint(dial, oval(dial, 280, cy, radius - 4, radius - 4), "s")
        for tick_x, tick_y in _spokes(280, cy, radius - 6.5, 12):
            rect(dial, int(tick_x), int(tick_y), 1, 1, "n")
        _lay(art, dial, 0, 0)
    return art


def _swell(keys: str, crests: int) -> Pixels:
    """Water that repeats from left to right. `keys` are the foam, the top, and the deep."""
    art = new(WIDTH, 90)
    x, y = coords(art)
    depth = y - 9 * abs(np.sin(np.pi * x * crests / WIDTH)) ** .8
    tone = np.digitize(depth + np.array([0, 2, 0, -2])[y % 4] * (depth > 6), [2, 12, 34])
    art[depth > 0] = pick(keys, tone)[depth > 0]
    random = Random(crests)
    for _ in range(18):
        bubble = grid(".k. k.j .j." if random.random() < .4 else "j")
        paste(art, bubble, random.randrange(316), random.randrange(22, 70))
    return art


def menu_backdrops() -> dict[str, Pixels]:
    return {"sailcloth": _sailcloth(), "hoard": _hoard(), "table": _table(), "logbook": _logbook(), "stall": _stall(),
            "helm": _helm(), "swell_far": _swell("jhgg", 8), "swell_near": _swell("lihg", 5)}
