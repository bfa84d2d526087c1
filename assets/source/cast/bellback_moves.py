"""Old Bellback's animations, as poses of the puppet in `bellback.py`."""
import math
from dataclasses import replace

from cast.aseprite import Clip, Sheet
from cast.bellback import HOT_SHELL, SHELL, VIEWS, Pose, clamped, draw

#: Poses, and the milliseconds of each or of all.
Move = tuple[list[Pose], int | list[int]]

RAGE = Pose("rage", "roar", -2, 14, 15, gape=3)
LIMP = Pose("dizzy", "slack", 4, -15, -15, lean=-22)
BEATEN = Pose("worried", "slack", 4, 0, 0, pitch=-1)
IMPACT = Pose("shut", "roar", 5, -2, -4, gape=0, pitch=-1, lift=3, dust=1)
SWIPE = Pose("rage", "roar", 0, 6, 6, gape=2, pitch=-.7, lift=2, smear=True)
SHAKING = [replace(RAGE, left=14 + tick, right=15 - tick, tip=2 * tick - 1, keys=(SHELL, HOT_SHELL)[tick])
           for tick in (0, 1)]
ONCE = ("wind_up", "hurt", "defeat")


def _cycle(count: int) -> list[tuple[int, float, float]]:
    """Each frame's number, and the sine and cosine of its place in the loop."""
    return [(step, math.sin(math.tau * step / count), math.cos(math.tau * step / count)) for step in range(count)]


def _facing_her() -> dict[str, Move]:
    """What he does from every side."""
    return {
        "idle": ([Pose(), Pose(sink=1, right=1, gape=2, lean=5), Pose(sink=2, left=-2, gape=3, lean=9),
                  Pose(sink=1, left=1, right=-2, lean=4)], 200),
        "walk": ([Pose(sink=step % 3, left=round(3 * sine), right=round(-3 * sine), tip=round(-3 * cosine),
                       stride=step / 6, gape=(0, 2, 3)[step % 3], lean=6 + 8 * cosine)
                  for step, sine, cosine in _cycle(6)], 90),
        "wind_up": ([Pose("shut", sink=4, left=-6, right=-6, lean=24), replace(RAGE, left=7, right=8, lift=2, lean=10),
                     *SHAKING * 3], 100),
        "charge": ([Pose("rage", "roar", 1 + step % 2, 2 + round(4 * sine), 2 - round(4 * sine), round(3 * sine),
                         step % 2 * 3, step / 4, pitch=-.85, dust=1 + step % 3) for step, sine, _ in _cycle(4)], 60),
        "slam": ([SWIPE, IMPACT, replace(IMPACT, sink=3, lift=5, dust=2), replace(IMPACT, sink=4, lift=0, dust=3)],
                 [50, 90, 100, 200]),
        "pound": ([IMPACT, replace(IMPACT, sink=3, lift=5, dust=2), Pose("rage", "roar", 1, 2, 2, pitch=.7, dust=3),
                   RAGE, SWIPE], [80, 60, 80, 130, 50]),
    }


def _facing_front() -> dict[str, Move]:
    dizzy = replace(RAGE, eyes="dizzy")
    return {
        "pant": ([replace(BEATEN, eyes="glare", sink=sink, gape=sink - 2) for sink in (4, 3, 2, 3)], 100),
        "swing_bell": ([Pose("shut", "roar", 1, round(4 * sine) + 4, 4 - round(4 * sine), round(9 * sine), lean=20,
                             lift=1 + round(2 * abs(sine)), peal=round(sine * 1.1)) for _, sine, _ in _cycle(6)], 60),
        "call": ([replace(RAGE, sink=round(cosine) - 1, left=9 + round(6 * sine), right=9 - round(6 * sine),
                          gape=step % 2 * 3, stride=step / 3, lean=14 + 12 * cosine, tip=round(3 * sine))
                  for step, sine, cosine in _cycle(6)], 70),
        "guard": ([Pose(eyes, sink=sink, left=-peep, right=peep - sink, guard=True, lean=18 - 6 * peep)
                   for eyes, sink, peep in (("glare", 2, 0), ("shut", 3, 0), ("glare", 3, 2), ("glare", 2, 3))], 190),
        "jolt": ([Pose("rage", "roar", -2, 12, 12, tip, 3, stride, lift=lift, dust=dust)
                  for tip, stride, lift, dust in ((3, .25, 6, 1), (-4, .75, 9, 2), (2, .25, 4, 3))], 85),
        "stunned": ([replace(LIMP, tip=round(4 * sine), sink=4 + round(cosine), left=round(2 * sine) - 15,
                             right=-15 - round(2 * sine), stars=step / 6) for step, sine, cosine in _cycle(6)], 100),
        "hauled": ([Pose("worried", "roar", 2 + step % 2, 9 + step % 2, 10 - step % 2, round(3 * sine), 0, step / 4,
                         lean=42, lift=6 + step % 2 * 2, dust=1 + step % 3) for step, sine, _ in _cycle(4)], 60),
        "hurt": ([Pose("shut", "roar", 5, -8, -8, 0, 3, keys=HOT_SHELL, lean=-20),
                  Pose("rage", "roar", -2, 13, 9, 6, 3, .25, keys=HOT_SHELL, lift=7, peal=1),
                  Pose("shut", "roar", -1, 6, 12, -6, 2, .75, lift=4, peal=-1),
                  Pose("shut", "roar", 4, -6, -8, 3, dust=1), Pose("shut", "snarl", 2, -3, -3, -1, lean=22, dust=2)],
                 [60, 90, 90, 90, 80]),
        "defeat": ([replace(pose, eyes="dizzy") for pose in SHAKING * 2]
                   + [replace(LIMP, sink=sink, left=left, right=-left - 6, tip=tip, stride=sink / 4, stars=sink / 4)
                      for sink, left, tip in ((0, 8, -6), (1, -12, 6), (2, 4, -5), (3, -14, 4))]
                   + [replace(dizzy, mouth="slack", gape=0, stars=0), replace(SWIPE, eyes="dizzy", mouth="slack"),
                      replace(IMPACT, mouth="slack", sink=7), replace(BEATEN, eyes="shut", sink=3, dust=2),
                      replace(BEATEN, eyes="shut", sink=6, dust=3), BEATEN],
                   [70] * 4 + [150] * 4 + [300, 60, 110, 90, 200, 160]),
        "defeated": ([BEATEN, replace(BEATEN, sink=5), replace(BEATEN, eyes="shut", sink=6, gape=1),
                      replace(BEATEN, sink=5)], [700, 250, 500, 250]),
    }


def _sheet(wearing_bell: bool) -> Sheet:
    def clip(name: str, move: Move, view: int) -> Clip:
        return Clip([draw(replace(pose, view=view), wearing_bell) for pose in move[0]], move[1], name in ONCE)

    clips = {name: clip(name, move, 0) for name, move in (_facing_her() | _facing_front()).items()}
    for view in range(1, len(VIEWS)):
        turned = _facing_her() | {"spin": ([Pose("shut", "roar", 1, 4, 4, gape=2, stride=view / 4, dust=1)], 100)}
        clips |= {f"{name}_{view}": clip(name, move, view) for name, move in turned.items()}
    if wearing_bell:
        ducking = [Pose("shut", "snarl", -2, 4, 4, lift=4), Pose("shut", "snarl", 6, 1, 1, guard=True)]
        tall, low = (draw(pose, True) for pose in ducking)
        clips |= {"duck": Clip([tall, low, clamped(0, 0, 1), clamped(0, 0, 2)], 65),
                  "rise": Clip([clamped(4), low, tall], 90),
                  "clamp": Clip([clamped(peep, glance) for peep, glance in ((0, 0), (2, 0), (4, -3), (4, 3), (2, 0))],
                                [400, 70, 260, 260, 70]),
                  "rattle": Clip([clamped(peep, 0, dust, tip) for peep, dust, tip in ((4, 1, 4), (6, 2, -4))], 60)}
    return Sheet(clips, scale=1)


def body_sheets() -> dict[str, Sheet]:
    return {"bellback": _sheet(True), "bellback_bare": _sheet(False)}
