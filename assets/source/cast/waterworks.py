"""The sea cave's tide: the wheel that turns it, what floats on it, and its gauge."""
import math
from random import Random

import numpy as np

from cast.aseprite import Clip, Sheet, still
from palette import SHADOW
from pixels import Mask, Pixels, coords, grid, new, outline, oval, paint, paste, rect, repeat, shift, stroke

PLINTH = grid("""
    .55555444444433. 5544444444443332 4333333333333221 43KKKKKKKKKKK221 43KKKKKKKKKKK221 43KKKKKKKKKKK221
    43KKKKKKKKKKK221 3222c22222cb2211""")
BARREL = grid(".poooooooooon. 4opppooooon3n2 3noooonnnnn2m1 .mnnnnmmmmmm..")
GAUGE_FRAMES = 10
SURGE_FRAMES = 6


def _sluice(turned: float, water: int) -> Pixels:
    """A ship's wheel on a plinth, whose window shows `water` rows of the tide."""
    art, wheel = new(26, 34), new(26, 34)
    paste(paste(art, repeat(grid("4332"), 4, 14), 11, 12), PLINTH, 5, 25)
    rect(art, 7, 31, 11, 1, "b")
    rect(art, 7, 32 - water, 11, water, "j")
    rect(art, 7, 32 - water, 11, min(water, 1), "l")
    for spoke in range(6):
        angle = math.pi * (spoke + turned) / 3
        tip = (12.5 + 11 * math.cos(angle), 12.5 + 11 * math.sin(angle))
        paint(wheel, stroke(wheel, [(12.5, 12.5), tip], 2), "x")
        paint(wheel, oval(wheel, tip[0] + .2, tip[1] + .2, 1.4, 1.4), "y")
    rim = oval(wheel, 13, 13, 8.6, 8.6) & ~oval(wheel, 13, 13, 5.8, 5.8)
    paint(wheel, rim, "v")
    paint(wheel, rim & ~shift(rim, 1, 1), "w")
    paint(wheel, rim & ~shift(rim, -1, -1), "u")
    paste(wheel, grid(".yx. yWxw xxwv .wv."), 11, 11)
    return paste(outline(art, "K", pad=False), outline(wheel, "K", pad=False))


def _pontoon(afloat: bool) -> Pixels:
    """One raft: planks that run north and south, on a barrel whose side shows."""
    art = new(16, 38)
    x, _ = coords(art)
    if afloat:
        rect(art, 0, 34, 16, 2, "l")
        rect(art, 0, 36, 16, 1, "k")
        art[36:, :][(x[36:] % 5 > 2)] = 0
    paste(art, BARREL, 1, 31)
    paste(art, repeat(grid("mrqqpnqppoprqqpm"), 16, 30), 0, 1)
    for y, keys in ((0, "m"), (1, "r"), (30, "n"), (31, "m")):
        rect(art, 1, y, 14, 1, keys)
    for y in (5, 25):
        paste(art, repeat(grid("ssr onn"), 14, 2), 1, y)
    for x0, y0 in ((3, 12), (8, 18), (12, 10)):
        paste(art, grid("o o"), x0, y0)
    return art


def _lace(art: Pixels, coarse: float) -> Mask:
    """The net between bubbles. The larger `coarse` is, the less is left of it."""
    x, y = coords(art)
    random = Random(4)
    bubbles = [(left + random.uniform(0, 4), top + random.uniform(0, 4))
               for left in range(-2, 28, 5) for top in range(-2, 28, 5)]
    nearest: Mask = np.min([np.hypot(x - left, y - top) for left, top in bubbles], axis=0) > coarse
    return nearest


def _surge(frame: int) -> Pixels:
    """A tongue of water with a frothing crest, which runs east over the tile in the middle of the picture."""
    art = new(28, 28)
    x, y = coords(art)
    front = 8 + 15 * frame / (SURGE_FRAMES - 1) - ((y - 13.5) / 11) ** 4 * 7 + np.sin(y * .9 + frame * 1.3) * .9
    behind = front - x
    tongue = (behind > 0) & (abs(y - 13.5) < 11) & (x > 2 + abs(y - 13.5) / 3)
    paint(art, shift(tongue, 1, 1) & (behind < 2), SHADOW)
    paint(art, tongue, "h")
    paint(art, tongue & (behind < 9), "i")
    paint(art, tongue & (behind < 5), "j")
    paint(art, tongue & (behind < 9) & _lace(art, 2.5), "k")
    paint(art, tongue & (behind < 4.5) & _lace(art, 1.6), "l")
    paint(art, tongue & (behind < 1.8), "W")
    return art


def _froth(frame: int) -> Pixels:
    """What the crest leaves behind it, as its bubbles burst."""
    art = new(28, 28)
    paint(art, oval(art, 14, 14, 11, 10) & _lace(art, 2.2 + .25 * frame), "lkkj"[frame])
    return art


def _wake(frame: int) -> Pixels:
    art = new(24, 10)
    x, y = coords(art)
    paint(art, oval(art, 12, 5, 11 + frame, 4.5) & ((x + y + 3 * frame) % 6 < 4), "k")
    paint(art, oval(art, 12, 5, 9.5, 3), "l")
    return art


def _gauge(frame: int) -> Pixels:
    """A glass in a brass frame, with a fish that is stranded at low water."""
    glass = new(8, 24, "1")
    x, y = coords(glass)
    surface = 22 - 19 * frame / (GAUGE_FRAMES - 1) + .8 * np.sin(x * 1.1 + frame)
    paint(glass, y > surface, "l")
    paint(glass, y > surface + 1, "j")
    paint(glass, y > surface + 7, "i")
    paste(glass, grid("cdbc.bdc bbbbbbbb"), 0, 22)
    paste(glass, grid("w.xxx. wxxxKx w.wwv."), 1, 19 - frame * 12 // (GAUGE_FRAMES - 1))
    paint(glass, (x == 7) & (y % 4 == 2), "5")
    cap = grid("yyxxxxxxww xwwwwwwwvv")
    return outline(paste(paste(paste(new(10, 28, "w"), glass, 1, 2), cap), cap, 0, 26), "K")


def waterworks_sheets() -> dict[str, Sheet]:
    turning = [_sluice(step / 3, 2) for step in (1, 2, 0)] * 3
    return {
        "sluice": Sheet({"out": still(_sluice(0, 0)), "in": still(_sluice(0, 4)),
                         "turning": Clip(turning, [50, 50, 60, 70, 80, 90, 110, 130, 160], once=True)}),
        "pontoon": Sheet({"aground": still(_pontoon(False)), "afloat": still(_pontoon(True))}),
        "foam": Sheet({"surge": Clip([_surge(frame) for frame in range(SURGE_FRAMES)]),
                       "froth": Clip([_froth(frame) for frame in range(4)])}),
        "wake": Sheet({"idle": Clip([_wake(frame) for frame in range(2)], 300)}),
        "tide_gauge": Sheet({"rising": Clip([_gauge(frame) for frame in range(GAUGE_FRAMES)])}),
    }
