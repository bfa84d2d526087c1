"""The urchin and the puffer, whom the goblins keep as pets."""
import math

import numpy as np

from cast.aseprite import Clip, Sheet, still
from cast.drawing import spinning, standing, strip
from cast.effects import dust
from pixels import Pixels, coords, flip, grid, new, outline, oval, paint, paste, recolor, rounded, shift, stroke

SIZE = 24
CALM, SHUT, CROSS = strip("""
    WW..WW ...... K....K
    WK..KW KK..KK yK..Ky
    WK..KW ...... yK..Ky
    """)
BELLIES = strip("""
    ..CCCCCB.. ..CCCCCB..
    .CKCCCCKB. .CCCCCCCB.
    CCCKCCKCBB CKKCCCCKKB
    CCKCttCKBA CCCCttCCBA
    .BBBuuBBA. .BBBttBBA.
    ..ABBBAA.. ..ABBBAA..
    """)
FEET = strip("""
    y..y....y..y .y..y..y..y.
    .x.x....x.x. .x.x....x.x.
    """)
TUB = grid("""
    ....qrrrrrrrrqqp....
    ..qrronnnnnnnnoqpp..
    .qrnnhiiiiiiiihnnpo.
    .rqnijjkljjjjjjinpo.
    .rqojjjjjjjkljjjopo.
    .qrqqjkjjjjjjjjppoo.
    .pqqrrrqqqqqqpppoon.
    .5ppoqqqppppppoonn2.
    .p554opoopooonn332n.
    .qpo444444333322nnm.
    .qpopponpoononnnmnm.
    .54opponpoononnnm21.
    ..4444onpoonon3221..
    ....333333322222....
    """)


def _spines(art: Pixels, cy: float, reach: float, turn: float, count: int, keys: str, squash: float = 1) -> None:
    for index in range(count):
        angle = (index + turn) * 2 * math.pi / count
        far = reach - index % 2 * 1.5
        tip = (11.5 + far * math.cos(angle), cy - .5 + far * squash * math.sin(angle))
        spine = stroke(art, [(11.5, cy - .5), tip])
        paint(art, spine, keys[0])
        paint(art, spine & ~oval(art, 12, cy, far - 1.6, (far - 1.6) * squash), keys[1])


def _urchin(eyes: Pixels | None, reach: float = 9.5, turn: float = 0, lift: int = 0, tips: str = "FG") -> Pixels:
    art, cy = new(SIZE, SIZE), 15 - lift
    _spines(art, cy, reach, turn, 16, tips)
    art[SIZE - 1:] = 0
    art = outline(art, "K", pad=False)
    rounded(art, oval(art, 12, cy, 6, 5.6), "1DEFG", 2, "D")
    return art if eyes is None else paste(art, eyes, 9, cy - 1)


def _upturned(tick: int, lift: int = 0) -> Pixels:
    art = new(SIZE, SIZE)
    _spines(art, 17, 9, .5, 16, "EF", .7)
    art[:16] = art[SIZE - 1:] = 0
    rounded(art, oval(art, 12, 16.5, 7, 4.6), "1DEFG", 2, "D")
    paste(paste(art, FEET[tick % 2], 6, 10), BELLIES[tick // 2 % 2], 7, 11)
    return shift(outline(art, "K", pad=False), (0, 1, 0, -1)[tick % 4], -lift)


def _puffs() -> list[Pixels]:
    return [standing(dust(*size), SIZE, SIZE) for size in ((3, 4), (5, 2.8), (6.2, 1.4))]


def _urchin_sheet() -> Sheet:
    rest = _urchin(CALM)
    bristling = [_urchin(CROSS, reach, turn, tips="vy") for reach, turn in ((8, 0), (11, 0), (11.4, .25))]
    return Sheet({
        "idle": Clip([rest, _urchin(CALM, 10.2), rest, _urchin(SHUT)], [400, 400, 400, 120]),
        "walk": Clip([_urchin(CALM, turn=turn / 2, lift=turn % 2) for turn in range(4)], 130),
        "wind_up": Clip([bristling[0], *bristling[1:] * 3], 85, once=True),
        "roll": Clip([_urchin(None, 10.5, turn * 2 / 3, 1, "vy") for turn in range(3)], 45),
        "hurt": Clip([_urchin(SHUT, 8, lift=2), _urchin(SHUT, 8)], 120, once=True),
        "flipped": Clip([_upturned(tick) for tick in range(4)], 130),
        "righting": Clip([_upturned(1), _upturned(3, 1)], 50),
        "held": Clip([_upturned(tick, 2) for tick in range(4)], 70),
        "dazed": Clip([shift(_urchin(SHUT, 8.5, tick / 2), (-1, 0, 1, 0)[tick], 0) for tick in range(4)], 160),
        "flying": Clip(spinning(_urchin(SHUT, 11, lift=3)), 45),
        "death": Clip([_upturned(0, 4), _upturned(2), *_puffs()], [100, 220, 70, 70, 70], once=True),
    })


def _puffer(radius: float, tick: int = 0, keys: str = "vwxys", cross: bool = False, lift: int = 0) -> Pixels:
    art, cy = new(SIZE, SIZE), SIZE - 3 - radius - lift
    if radius > 6:
        _spines(art, cy, radius + 2.6, .5, 14, "sW")
    for side in (-1, 1):
        paint(art, oval(art, 12 + side * (radius + 1), cy + 1 - tick % 2 * 2, 2.2, 1.6), "j")
    paint(art, oval(art, 12, cy - radius + .5, 1.4, 2.2), "j")
    art[0] = art[SIZE - 1] = art[:, 0] = art[:, SIZE - 1] = 0
    art = outline(art, "K", pad=False)
    body = oval(art, 12, cy, radius + .5, radius)
    rounded(art, body, keys, 2)
    belly = body & oval(art, 12, cy + radius * .85, radius * .9, radius * .6)
    paint(art, belly, "r")
    paint(art, belly & shift(body, -1, -1), "s")
    x, y = coords(art)
    paint(art, body & (y < cy - 3) & (x % 4 == y % 2 * 2) & (y % 3 == 0), keys[0])
    eye, apart, top = grid("KK. WKK WWW" if cross else "WW. WKW WKW"), round(radius * .45), round(cy) - 3
    paste(paste(art, eye, 10 - apart, top), flip(eye), 11 + apart, top)
    return paste(art, grid(".vv. vttu .uu." if radius > 6 else ".vv. .uu."), 10, round(cy))


def _puffer_sheet() -> Sheet:
    hot = "tuvwy"
    return Sheet({
        "idle": Clip([_puffer(5, tick, lift=lift) for tick, lift in enumerate((1, 2, 2, 1))], 180),
        "walk": Clip([_puffer(5, tick, lift=lift) for tick, lift in enumerate((0, 3, 4, 2))], 100),
        "wind_up": Clip([_puffer(radius, tick, cross=True) for tick, radius in enumerate((4, 5, 6, 5.5, 7, 6.5, 7.5))],
                        95, once=True),
        "attack": Clip([_puffer(8.5, cross=True), _puffer(7, 1), _puffer(4)], [200, 90, 160], once=True),
        "hurt": Clip([_puffer(4, lift=3), _puffer(4.5, 1)], 120, once=True),
        "held": Clip([_puffer(6.5, tick) for tick in range(2)], 140),
        "dazed": Clip([shift(_puffer(4.5, tick)[::-1], sway, 10) for tick, sway in enumerate((-1, 0, 1, 0))], 170),
        "flying": Clip(spinning(_puffer(6.5)), 55),
        "swollen": Clip([_puffer(7.5, 0, cross=True), _puffer(7.5, 1, "uvwxy", True)], 110),
        "bursting": Clip([_puffer(8.5, 0, hot, True), _puffer(8, 1, "wxyWW", True)], 55),
        "death": Clip([_puffer(4), *_puffs()], 80, once=True),
    })


def _tub_sheet() -> Sheet:
    empty = standing(outline(TUB, "m"), SIZE, SIZE)

    def full(tick: int, sunk: int) -> Pixels:
        return paste(empty.copy(), shift(_puffer(5, tick), 0, sunk - 7)[:13])

    return Sheet({"full": Clip([full(0, 0), full(1, 1)], 380), "empty": still(empty),
                  "filling": Clip([full(0, 7), full(1, 4), full(0, -1)], 80, once=True)})


def _blast_sheet() -> Sheet:
    """Sea water and spines, out to 36 pixels."""
    frames = []
    for radius, width in ((14, 14), (25, 25), (31, 13), (34, 7), (35, 3.5), (36, 1.5)):
        art = new(80, 80)
        x, y = coords(art)
        turn = np.arctan2(y - 39.5, x - 39.5)
        depth = radius + 2.5 * np.abs(np.sin(turn * 5.5)) - np.hypot(x - 39.5, y - 39.5)
        band = (depth >= 0) & (depth < width + 3 * (width == radius)) & (np.cos(turn * 11) < width / 4 - .5)
        for key, share in (("j", 0), ("k", .12), ("l", .3), ("W", .5)):
            paint(art, band & (depth >= width * share), key)
        frames.append(art if radius > 20 else recolor(art, "jkl", "wxy"))
    return Sheet({"play": Clip(frames, 55, once=True)})


def prickle_sheets() -> dict[str, Sheet]:
    return {"urchin": _urchin_sheet(), "puffer": _puffer_sheet(), "puffer_tub": _tub_sheet(),
            "puffer_blast": _blast_sheet()}
