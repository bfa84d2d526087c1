"""Old Bellback's animations, as poses of the puppet in `bellback.py`."""
import math
from dataclasses import replace

from cast.aseprite import Clip, Sheet
from cast.bellback import HOT_SHELL, SHELL, VIEWS, Pose, clamped, draw
from cast.tween import tweened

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
#: These get in-between frames.
SMOOTH = ("hurt", "guard", "defeat", "defeated", "grope", "talk")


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
                   [70] * 4 + [170] * 4 + [280, 60, 200, 160, 300, 300]),
        "defeated": ([BEATEN, replace(BEATEN, sink=5), replace(BEATEN, eyes="shut", sink=6, gape=1),
                      replace(BEATEN, sink=5)], [700, 250, 500, 250]),
    }


def _acting(wearing_bell: bool) -> dict[str, Move]:
    """What he does in scenes, and in the tug at his bell."""
    asleep = replace(BEATEN, eyes="asleep", left=-13, right=-13, pitch=1, lean=50)
    both: dict[str, Move] = {
        "offer": ([replace(BEATEN, right=rise, pitch=1, left=-10, gape=2) for rise in (-8, 4, 12, 9)],
                  [90, 70, 140, 600]),
        "asleep": ([replace(asleep, sink=sink, gape=7 - sink) for sink in (7, 6, 5, 6)], [600, 200, 500, 200]),
        "talk": ([Pose("glare" if wearing_bell else "worried", mouth, sink, left, -2, gape=gape, lean=10)
                  for mouth, sink, left, gape in (("roar", 1, 6, 3), ("slack", 2, 3, 1), ("roar", 2, 0, 2),
                                                  ("slack", 3, 2, 0))],
                 150),
        "waking": ([Pose(eyes, "snarl", sink, rise, rise, tip, lean=tip * 2) for eyes, sink, rise, tip in (
            ("shut", 3, -9, -7), ("shut", 2, -6, 0), ("glare", 2, -4, 7), ("shut", 3, -7, 0))], 60),
        "rant": ([replace(RAGE, left=5 + round(9 * sine), right=5 - round(9 * sine), sink=step % 3 - 1, gape=step % 3,
                          mouth=("roar", "roar", "snarl")[step % 3], tip=round(5 * sine), lift=2 - step % 3)
                  for step, sine, _ in _cycle(6)], 85),
    }
    if wearing_bell:
        return both | {
            "roar": ([replace(pose, lift=lift, peal=pose.tip, dust=dust)
                      for pose, lift, dust in zip(SHAKING * 2, (5, 8, 7, 4), (1, 2, 3, 0))], 60),
            "resist": ([Pose("glare", "snarl", 4 + step % 2, 11, 11, round(3 * sine), 0, step / 4, lean=50,
                             dust=1 + step % 3)
                        for step, sine, _ in _cycle(4)], 80),
            "stretched": ([Pose("shut", "roar", step % 2, 15, 14, round(6 * sine), 3, step / 4, keys=HOT_SHELL, lean=30,
                                lift=11 + step % 2, dust=1 + step % 3) for step, sine, _ in _cycle(4)], 50),
        }
    return both | {
        "grope": ([Pose("glare", "slack", 2, left, right, gape=gape, lean=48)
                   for left, right, gape in ((15, 2, 3), (10, 5, 0), (2, 15, 3), (5, 10, 0))], 130),
        "shiver": ([Pose("worried", mouth, 4, -2, -2, tip, stride=stride, guard=True, keys=HOT_SHELL)
                    for mouth, tip, stride in (("roar", -4, 0), ("slack", 4, .1))], 70),
    }


def _sheet(wearing_bell: bool) -> Sheet:
    def clip(name: str, move: Move, view: int) -> Clip:
        smooth = name in SMOOTH and (name != "defeat" or not wearing_bell)
        poses, times = tweened(*move, name in ONCE, held=("stars", "stride", "pitch", "dust")) if smooth else move
        return Clip([draw(replace(pose, view=view), wearing_bell) for pose in poses], times, name in ONCE)

    moves = _facing_her() | _facing_front() | _acting(wearing_bell)
    clips = {name: clip(name, move, 0) for name, move in moves.items()}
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
