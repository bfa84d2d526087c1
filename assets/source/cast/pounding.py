"""The Drop, and what it works on: stakes and cracked floors."""
import numpy as np

from cast.aseprite import Clip, Sheet, still
from cast.drawing import shattered
from cast.effects import dust
from pixels import (Pixels, coords, grid, new, outline, oval, paint, paste, polygon, recolor, repeat, rounded, shift,
                    stroke)

#: The old and the new keys of a stake's paint: bare, red and blue.
PAINTS = {"stake": "qpo", "stake_red": "wvu", "stake_blue": "kji"}
STAKE_HEAD = grid("""
    ....rssrrq....
    ..rsrqqqqrqp..
    .rsrq7777qrqp.
    .srq78rr89qqp.
    .rrq78rq89qqo.
    .qrrq8999qqpo.
    .5qqrrqqqqpo2.
    .54pqqqppoo32.
    .755444433329.
    """)
STAKE_SHAFT = grid("""
    .777888888899.
    .777888888899.
    .p7788888899n.
    .qpop888on9nm.
    .qpopooponnnm.
    .qpopoooonmnm.
    .qpppoopnnmnm.
    .ppopoopnnnnm.
    ..popooonnnm..
    ....oonnnm....
    """)


def _shock_ring() -> Sheet:
    """Its last frame is 32 pixels in radius. It thins out as it spreads."""
    frames = []
    for radius, width, gaps in ((12, 6, 9), (20, 5, 9), (26, 4, .8), (30, 3, .3), (32, 2, -.2), (32, 1, -.6)):
        art = new(68, 68)
        x, y = coords(art)
        turn = np.arctan2(y - 33.5, x - 33.5)
        depth = radius - np.hypot(x - 33.5, y - 33.5)
        band = (depth >= 0) & (depth < width + np.sin(turn * 14) * width / 3) & (np.sin(turn * 14 + 3) < gaps)
        paint(art, band, "r")
        paint(art, band & (depth < width * .6), "W")
        paint(art, shift(band, 0, 1) & ~band, "_")
        frames.append(art)
    return Sheet({"play": Clip(frames, 50, once=True)})


def _crater() -> Sheet:
    art = new(24, 16)
    paint(art, oval(art, 12, 8, 6, 3.5), "_")
    for tip in ([(8, 7), (5, 4), (2, 5)], [(16, 7), (19, 5), (22, 6)], [(9, 10), (6, 13)],
                [(15, 10), (17, 13), (20, 13)], [(12, 5), (13, 2)]):
        paint(art, stroke(art, [(12, 8), *tip]), "m")
    return Sheet({"idle": still(art)})


def _stake(height: int, keys: str) -> Pixels:
    art = new(18, 26)
    paint(art, oval(art, 9, 21.5, 9, 4.5), "_")
    shaft = STAKE_SHAFT[max(len(STAKE_SHAFT) - height, 0):] if height else STAKE_SHAFT[:0]
    log = np.vstack([STAKE_HEAD, STAKE_SHAFT[:1].repeat(max(height - len(STAKE_SHAFT), 0), 0), shaft])
    if height == 0:
        log = log[:-1]
    log = outline(recolor(log, "789", keys), "K" if height else "m")
    return paste(art, log, 1, 26 - len(log))


def _stake_sheet(keys: str) -> Sheet:
    up, down = _stake(10, keys), _stake(0, keys)
    return Sheet({"up": still(up), "down": still(down),
                  "in_reach": Clip([recolor(_stake(height, keys), "K", "y") for height in (10, 11)], 130),
                  "sinking": Clip([_stake(5, keys), _stake(2, keys), down], 40, once=True),
                  "rising": Clip([_stake(5, keys), _stake(14, keys), _stake(12, keys), up], 45, once=True)})


def _cracked_floor() -> Sheet:
    whole = new(28, 22)
    edge = polygon(whole, [(4, 2), (22, 2), (26, 6), (26, 16), (22, 20), (5, 20), (1, 16), (1, 6)])
    rounded(whole, edge, "2345W", 2, "1")
    for points in ([(13, 11), (10, 7), (11, 3)], [(13, 11), (19, 8), (24, 9)], [(13, 11), (16, 15), (15, 19)],
                   [(13, 11), (7, 13), (2, 11)], [(19, 8), (19, 4)], [(7, 13), (6, 17)], [(16, 15), (22, 16)]):
        crack = stroke(whole, points) & edge
        paint(whole, shift(crack, 0, 1) & edge & (whole != ord("K")), "5")
        paint(whole, crack, "K")
    paste(whole, grid(".KK. KKKK .KK."), 11, 10)
    paste(paste(whole, grid("ed. dcd"), 2, 15), grid(".ze edc"), 21, 3)

    hole = new(28, 22)
    rounded(hole, edge, "2345W", 2, "1")
    mouth = polygon(hole, [(6, 5), (12, 4), (20, 5), (23, 8), (22, 15), (17, 17), (8, 17), (4, 14), (4, 8)])
    paint(hole, mouth, "m")
    paint(hole, mouth & shift(mouth, 0, 3), "K")
    paste(hole, repeat(grid("q....p qqpppp o....n"), 6, 9), 11, 3)
    paste(hole, grid("n....m nnnmmm m....m"), 11, 12)
    caving = [paste(paste(hole.copy(), shattered(whole, progress, 6)), dust(2 + 5 * progress, 4 - 3 * progress), 6, 0)
              for progress in (.15, .45, .8)]
    return Sheet({"whole": still(whole), "caving": Clip(caving, 80, once=True), "open": still(hole)})


def pounding_sheets() -> dict[str, Sheet]:
    return {"shock_ring": _shock_ring(), "crater": _crater(),
            "cracked_floor": _cracked_floor()} | {name: _stake_sheet(keys) for name, keys in PAINTS.items()}
