"""Captain Scupper, as a puppet and its poses, with his tub and his ducks."""
import math
from dataclasses import dataclass, replace

import numpy as np

from cast.aseprite import Clip, Sheet
from cast.dens import burst
from cast.drawing import strip
from cast.tween import tweened
from cast.warp import bent, turned
from pixels import (Pixels, Point, coords, grid, mirror, new, outline, oval, paint, paste, repeat, rounded, shift,
                    stroke)

#: Round his body in each frame, for a flying hat and a tipping tub.
ROOM = 16
SIZE = 40
HAT = outline(mirror(grid("""
    .........2222 .......222111 y.....2211WWW xy...22111WKW .xy.221111WWW .2xy2111W11W5 .12xxy1111W11 ..111xxxyyyyy
    ....111111111""")), "K")
PLUME = outline(grid("....wvv ..wvvuu .wvvu.. wvuu... vu....."), "K")
FACE = mirror(grid("""
    f....fzzzzz zf..fzKKzzz .zAzzzzKKzz ..eAzzWyKzf ...ezzWyKff ...xezzzzfz ...wvwwwzee ...vwxwwwww ...vwwWmWmm
    ....vwwmmuv ....uvwwwww .....uvwvww .......uvuv"""))
PATCH = grid("K.......... .KK........ ...KK...... .....KKKKK. .....K11K.K ......KK...")
FIST = outline(grid(".fz. fzze zzed .ed."), "K")
HOOK = outline(grid(".W5. 5..4 ...4 .43. yxxw"), "K")
DUCK = outline(grid("..yy... wyKy... .yyy..y .yyyyyx ..xxxx."), "K")
TAP = outline(grid(".yxy.. ..x... yyxxw. x...w. ....w. ....w."), "K")
PAIL = outline(grid("5kllk4 544433 544433 .4433."), "K")
SWEAT = grid(".l. lkk .k.")
CANNON = outline(grid(".3432. 354321 343221 yxxxww 43KK21 3KKKK1 .2KK1."), "K")
BALL = outline(grid("..3332.. .354322. 35W43221 34432221 33322211 22222111 .211111. ..1111.."), "K")
LETTER = outline(grid("WWWWW W5v5W WWWWW"), "2")
MATCH = strip("""
    ..y.. .w... ...x.
    .yWx. .xyw. .xWy.
    ..wn. .yWn. ..yn.
    ...n. ...n. ...n.
    ...n. ...n. ...n.
    ....n ....n ....n
    ....n ....n ....n
    """)
EYES = {"open": ".", "shut": "zzz zzz KKK", "squint": "zzz KKK zyK", "cross": "KzK zKz KzK", "wide": "WWW WKW WWW",
        "wet": "zzz KKK k.l l.k k..", "wetter": "zzz KKK l.k k.l ..k"}
MOUTHS = {"shut": ".", "ajar": "WmWmmWmW .mmuvmm.", "shout": "WmWmmWmW mmmmmmmm .mmuvmm. ..mvvm.."}


@dataclass(frozen=True)
class Pose:
    #: Where his fist and his hook are.
    left: tuple[int, int] = (7, 31)
    right: tuple[int, int] = (33, 31)
    #: How far his head sinks and leans, and his left boot lifts; or his right, if that is negative.
    sink: int = 0
    lean: int = 0
    step: int = 0
    mouth: str = "shut"
    eye: str = "open"
    #: How far his hat is off his head, and all of him off the ground.
    hat: int = 0
    jump: int = 0
    tall: float = 1.
    #: "match", "ball", "pail", "fling", "duck" or "letter".
    holds: str = ""
    #: The age of the gun's smoke, and of the drops that fly off him, from 1.
    smoke: int = 0
    drops: int = 0


def smoke(age: int) -> Pixels:
    art = new(16, 16)
    for left, top in ((5, 9), (9, 6), (4, 5))[:4 - max(age, 1)]:
        rounded(art, oval(art, left, top, 4 - age / 2, 4 - age / 2), "wxyWW" if age == 0 else "345WW", 1, "3")
    return art


def _held(art: Pixels, pose: Pose) -> None:
    x, y = pose.left[0] + ROOM, pose.left[1] + ROOM
    things = {"match": MATCH[(x + y) % 3], "ball": BALL, "pail": PAIL, "fling": np.rot90(PAIL), "duck": DUCK,
              "letter": LETTER}
    if pose.holds:
        paste(art, things[pose.holds], x - 4, y - len(things[pose.holds]))
    for index in range(4) if pose.holds == "fling" else ():
        paste(art, SWEAT, x - 9 - 3 * index + y % 3, y - 12 - index * (4 - index) * 2 + y % 4)


def _captain(pose: Pose) -> Pixels:
    art, sink, lean = new(SIZE + 2 * ROOM, SIZE + ROOM), pose.sink + ROOM, pose.lean + ROOM
    x, y = (axis - ROOM for axis in coords(art))
    for boot, lift in ((15, max(pose.step, 0)), (25, max(-pose.step, 0))):
        rounded(art, oval(art, ROOM + boot, ROOM + 36.5 - lift, 3.5, 2.5), "K1223", 1)
    for shoulder, (hand_x, hand_y) in ((13, pose.left), (27, pose.right)):
        rounded(art, stroke(art, [(ROOM + shoulder, 25 + sink), (ROOM + hand_x, ROOM + hand_y)], 4), "tuvvw", 1)
    belly = oval(art, ROOM + 20, ROOM + 29 + pose.sink / 2, 11, 7.5 - pose.sink / 2)
    rounded(art, belly, "tuvwx", 2)
    paint(art, belly & (abs(x - 19.5) < 3), "W")
    paint(art, belly & (abs(x - 19.5) < 3) & (y % 2 == 0), "i")
    paint(art, belly & (abs(abs(x - 19.5) - 3.5) < .6), "x")
    paint(art, belly & (y > 31) & (y < 34), "m")
    paste(art, grid("yxxw xmmw xwww"), ROOM + 18, ROOM + 31)
    face = paste(paste(FACE.copy(), grid(EYES[pose.eye]), 6, 2), grid(MOUTHS[pose.mouth]), 7, 8)
    rounded(art, oval(art, 20 + lean, 15 + sink, 6, 4), "dezff", 1)
    paste(art, outline(paste(face, PATCH, 7, 0), "K"), 8 + lean, 13 + sink)
    paste(art, PLUME, 24 + lean - pose.lean // 2, 1 + sink - pose.hat + (pose.sink < 1))
    paste(art, HAT, 6 + lean, 5 + sink - pose.hat)
    _held(art, pose)
    paste(art, FIST, ROOM + pose.left[0] - 3, ROOM + pose.left[1] - 3)
    paste(art, HOOK, ROOM + pose.right[0] - 3, ROOM + pose.right[1] - 5)
    art = shift(np.pad(bent(art, pose.tall, pose.lean * 1.5), ((0, ROOM), (0, 0))), 0, -pose.jump)
    if pose.smoke:
        paste(art, smoke(pose.smoke - 1), ROOM - 2 * pose.smoke, ROOM + 26 - 4 * pose.smoke)
    for side in (-1, 1) if pose.drops else ():
        for row in (12, 24):
            paste(art, SWEAT, ROOM + 19 + side * (12 + 4 * pose.drops), ROOM + row + (pose.drops - 2) ** 2 * 2)
    return art


def _clip(poses: list[Pose], milliseconds: int | list[int], once: bool = False) -> Clip:
    frames, times = tweened(poses, milliseconds, once, held=("smoke", "drops"))
    return Clip([_captain(pose) for pose in frames], times, once)


SHOUT = Pose(mouth="shout")
DAZED = Pose((4, 35), (36, 35), 4, 0, 1, "ajar", "cross")


def _in_scenes() -> dict[str, Clip]:
    breath = Pose((7, 32), (33, 32), 1, tall=.97)
    return {
        "idle": _clip([Pose(tall=1.02), breath, Pose(tall=1.02), replace(breath, eye="shut"),
                       Pose(right=(29, 24), lean=1), Pose(right=(29, 21), lean=1, eye="squint"), breath],
                      [420, 380, 420, 140, 200, 260, 300]),
        "talk": _clip([Pose((4, 25), mouth="ajar", lean=-1), Pose((3, 28), sink=1),
                       replace(SHOUT, right=(37, 23), lean=1),
                       Pose(right=(36, 27), sink=1)], 170),
        "rant": _clip([replace(SHOUT, left=(3, 14), right=(35, 25), step=4, lean=2, hat=3, tall=1.08),
                       Pose((6, 30), (36, 20), 3, mouth="ajar", eye="squint", tall=.92),
                       replace(SHOUT, left=(5, 25), right=(37, 13), step=-4, lean=-2, hat=3, tall=1.08),
                       Pose((4, 20), (34, 30), 3, mouth="ajar", eye="squint", tall=.92)], 130),
        "gloat": _clip([Pose((10, 30), (37, 14), -1, 1, 0, "shout", "shut", 2, tall=1.06),
                        Pose((10, 31), (35, 20), 2, 0, 0, "ajar", "shut", tall=.95)], 150),
        "weep": _clip([Pose((10, 27), (33, 33), 4, eye="wet", holds="letter", drops=1, tall=.96),
                       Pose((10, 25), (30, 25), 2, 0, 0, "shout", "wetter", 1, holds="letter", drops=2),
                       Pose((10, 26), (29, 23), 3, 0, 0, "ajar", "wet", holds="letter", drops=3)], 180),
    }


def _afloat() -> dict[str, Clip]:
    aim = Pose((6, 27), (34, 22), 2, -2, eye="squint", holds="match", tall=.96)
    return {
        "aim": _clip([aim, replace(aim, left=(5, 29), sink=3, lean=-3, tall=.92), replace(aim, left=(6, 28))], 100),
        "fire": _clip([Pose((7, 17), (35, 16), sink, lean, 0, "shout", "shut", hat, tall=tall, smoke=age + 1)
                       for age, (sink, lean, hat, tall) in enumerate(((-1, 4, 4, 1.1), (0, 3, 7, 1.04), (2, 1, 3, .93),
                                                                      (1, -1, 0, 1.)))], 65, True),
        "reload": _clip([Pose(hand, (33, 31), sink, lean, holds="ball", tall=tall) for hand, sink, lean, tall in (
            ((15, 36), 4, 0, .92), ((8, 27), 1, -1, 1.), ((5, 15), 0, 1, 1.07), ((5, 21), 0, -2, 1.),
            ((6, 33), 3, -3, .92))], [240, 120, 260, 90, 240]),
        "wind_duck": _clip([Pose((9, 24), hook, sink, -1, 0, "ajar", "squint", holds="duck")
                            for hook, sink in (((20, 24), 0), ((25, 29), 1), ((19, 33), 2), ((15, 28), 1))], 70),
        "bail": _clip([Pose((15, 35), (32, 30), 5, 2, eye="wide", holds="pail", tall=.9),
                       Pose((9, 27), (33, 28), 2, eye="wide", holds="pail"),
                       Pose((5, 16), (35, 24), 0, -3, 0, "shout", "shut", 2, holds="fling", tall=1.08),
                       Pose((7, 22), (33, 27), 1, -1, holds="fling")], [150, 90, 110, 130]),
        "paddle": _clip([Pose((3, 27 + dip), (36, 27 - dip), 2, dip // 3, drops=1 + abs(dip) // 3)
                         for dip in (6, 0, -6, 0)], 90),
        "hauled": _clip([Pose((4, 20 + flap), (36, 20 - flap), 1, flap // 2, 0, "shout", "wide", 2 + abs(flap) // 2,
                              drops=2 + flap // 5) for flap in (-5, 0, 5, 0)], 80),
    }


def _afoot() -> dict[str, Clip]:
    spin = [replace(DAZED, left=(2, 22 + 2 * lean), right=(38, 22 - 2 * lean), sink=0, lean=lean, step=lean, hat=hat)
            for lean, hat in ((-4, 14), (4, 15), (-3, 15), (3, 14))]
    return {
        "walk": _clip([Pose((7, 27), (33, 33), 0, -2, 3, tall=1.04), Pose(sink=2, tall=.94),
                       Pose((7, 33), (33, 27), 0, 2, -3, tall=1.04), Pose(sink=2, tall=.94)], 150),
        "shake_dry": _clip([Pose((3, 27), (37, 27), 1, lean, 0, "ajar", "shut", 2, drops=drops)
                            for lean, drops in ((-4, 1), (0, 2), (4, 3), (0, 2))], 50),
        "wind_up": _clip([Pose((5 + sway, 15 - rise), (35 + sway, 15 + rise), sink, sway, sway, "shout", "squint",
                               tall=1 - sink / 20) for sway, rise,
                          sink in ((-3, 3, 1), (0, 0, -1), (3, -3, 1), (0, 0, 2))], 80),
        "swing": _clip([Pose(left, right, 2, lean, lean, "shout", hat=3) for left, right, lean in (
            ((1, 22), (20, 31), -4), ((12, 33), (28, 33), 0), ((20, 31), (38, 22), 4), ((10, 19), (31, 19), 0))], 60),
        "cast": _clip([Pose((4, 12), (34, 27), -1, -4, -3, "shout", tall=1.1),
                       Pose((15, 35), (36, 20), 5, 3, 2, "shout", hat=4, tall=.88),
                       Pose((18, 35), (35, 26), 4, 1, 1)], [50, 80, 100], True),
        "tug": _clip([Pose((13 + lean, 31 - pull), (26 + lean, 32 - pull), 3 - pull, lean, lean, "shout", "shut",
                           tall=.93 + pull / 25, drops=pull // 2) for lean, pull in ((0, 0), (-2, 2), (-4, 4), (1, 3))],
                     [180, 70, 200, 70]),
        "dazed": _clip([replace(DAZED, lean=lean, sink=sink) for lean, sink in ((-3, 4), (0, 5), (3, 4), (0, 3))], 180),
        "hurt": _clip([replace(DAZED, tall=.8, eye="shut"),
                       Pose((2, 15), (38, 15), -1, 3, 3, "shout", "wide", 8, 3, 1.12),
                       replace(DAZED, lean=-2, hat=3, tall=.93)], [60, 130, 120], True),
        "defeat": _clip([replace(DAZED, tall=.78), Pose((2, 13), (38, 13), -1, 0, 3, "shout", "wide", 6, 6, 1.08),
                         *spin,
                         replace(DAZED, sink=6, hat=15, tall=.8), replace(DAZED, hat=13),
                         replace(DAZED, sink=7, eye="shut", tall=.8), replace(DAZED, sink=4, hat=2)],
                        [80, 180, 140, 140, 160, 180, 140, 200, 120, 160], True),
        "beaten": _clip([replace(DAZED, left=(9, 37), right=(31, 37), sink=sink, lean=lean)
                         for sink, lean in ((5, -1), (6, 1))], 600),
    }


def _tub(tick: int, swamped: bool) -> tuple[Pixels, Pixels]:
    """The far rim goes behind him, and the staves in front."""
    back, front = new(44, 30), new(44, 30)
    x, y = coords(back)
    rim = oval(back, 22, 9, 18, 6)
    paint(back, rim, "q")
    paint(back, oval(back, 22, 9.5, 16, 4.5), "m")
    side = (oval(back, 22, 19, 17, 6) | ((abs(x - 21.5) < 18 - (y - 9) / 8) & (y > 8) & (y < 20))) & ~rim
    front[side] = repeat(grid("ppoon"), 44, 30)[side]
    paint(front, side & (x > 33), "n")
    for drop in (3, 9):
        paint(front, side & shift(rim, 0, drop) & ~shift(rim, 0, drop - 1), "4")
    paint(front, rim & ~shift(rim, 0, -2) & (y > 8), "q")
    front = paste(outline(front, "K", pad=False) * ((y > 8) & ~oval(back, 22, 9, 16, 4)), CANNON, 5, 10)
    paste(paste(front, DUCK, 33, 7 - (0, 1, 1, 0)[tick] * (1 + swamped)), TAP, 0, 2)
    for index, (left, top) in enumerate(((14, 13), (19, 14), (25, 13), (30, 12), (27, 16))):
        rounded(front, oval(front, left, top, 2.6, 2 + (index + tick) % 4 / 5), "kllWW", 1, "k")
    for left in (16, 23, 31) if swamped else ():
        paint(front, (abs(x - left) < 1.5) & (y > 14) & (y < 26), "k")
        paint(front, (abs(x - left) < 1.5) & (y > 14) & (y < 26) & ((y - tick + left) % 4 == 0), "W")
    return outline(back, "K", pad=False), front


def _foam(like: Pixels, middle: Point, radius: float, tick: int) -> Pixels:
    """The near half of a broken ring on the water."""
    art = np.zeros_like(like)
    x, y = coords(art)
    ring = oval(art, *middle, radius, radius / 3) & ~oval(art, middle[0], middle[1] - 1, radius - 2, radius / 3 - 1)
    paint(art, ring & ((x + 2 * tick) % 8 < 6) & (y > middle[1] - 3), "l")
    return art


def _tub_sheet() -> Sheet:
    fronts = [paste(_foam(new(44, 30), (22, 21), 21 + tick % 2, tick), _tub(tick, swamped)[1])
              for swamped in (False, True) for tick in range(4)]
    return Sheet({"parts": Clip([_tub(0, False)[0], *fronts])})


def _in_water(art: Pixels, depth: int, radius: float, tick: int) -> Pixels:
    """Lowers a picture by `depth` into water that is level with his boots."""
    level = ROOM + SIZE - 4
    art = shift(art, 0, depth)
    x, y = coords(art)
    art[(y > level) & ~oval(art, ROOM + 20, level, radius, radius / 3)] = 0
    return paste(art, _foam(art, (ROOM + 20, level), radius + 1 + tick % 2, tick))


def _wading(tick: int) -> Pixels:
    sway = round(3 * math.sin(tick * math.tau / 6))
    pose = Pose((4, 19 + sway), (36, 19 - sway), tick % 3 // 2, sway // 2, eye="squint", drops=1 + tick % 3)
    return _in_water(paste(_captain(pose), DUCK, ROOM + 16 + sway, ROOM + tick % 3 // 2), 8, 13, tick)


def _sinking() -> Clip:
    """It lasts as `CaptainTuning::sink_steps` says."""
    fright, salute = Pose((3, 17), (37, 17), 0, 0, 0, "shout", "wide", 4), Pose((11, 16), (33, 33), -1, eye="shut")
    bailing = [Pose((12, 33), sink=4, eye="wide", holds="pail"), replace(fright, holds="fling")]
    story = [(fright, -6, 0), (fright, 6, 0), *((bailing[tick % 2], 4 - tick % 2 * 8, tick // 2) for tick in range(6)),
             (Pose(eye="wide"), 0, 3), (Pose((6, 22), eye="squint"), 4, 3),
             *((salute, tip, depth) for tip, depth in ((9, 4), (16, 5), (24, 6), (31, 8), (36, 11), (38, 16), (36, 22),
                                                       (30, 29), (20, 37)))]
    frames = []
    for tick, (pose, tip, depth) in enumerate(story):
        back, front = _tub(tick % 4, True)
        art = paste(paste(new(SIZE + 2 * ROOM, SIZE + 2 * ROOM), back, ROOM - 2, ROOM + 17),
                    shift(_captain(pose), 0, -3))
        paste(art, front, ROOM - 2, ROOM + 17)
        frames.append(_in_water(turned(art, tip, (ROOM + 20, ROOM + 36)), depth, 22, tick))
    for tick in range(4):
        art = _in_water(paste(np.zeros_like(frames[0]), HAT, ROOM + 6, ROOM + 28 + tick % 2), 0, 13 + 3 * tick, tick)
        for left, rise in ((2, 0), (34, 2), (27, 1)):
            rounded(art, oval(art, ROOM + left, ROOM + 34 - (tick + rise) % 4 * 4, 2, 2), "kllWW", 1, "j")
        frames.append(paste(art, DUCK, ROOM + 16, ROOM + 23 + tick % 2))
    frames += [_in_water(paste(_captain(fright), DUCK, ROOM + 16, ROOM - 6), depth, 14, depth) for depth in (16, 5)]
    return Clip(frames, [100] * 8 + [220, 120] + [110] * 9 + [130] * 4 + [80, 250], once=True)


def _duck(tick: int, running: bool) -> Pixels:
    art = paste(new(24, 20), grid(("xyx .x. .w.", ".y. .x. .w.")[tick % 2]), 13, 6)
    for foot in (9, 14):
        paste(art, grid("vww"), foot - 1, 18 - (running and (tick + foot) % 2))
    rounded(art, oval(art, 12, 13.5, 7, 4.5) | oval(art, 19, 10.5, 2, 2.5), "wxyyW", 2)
    rounded(art, oval(art, 8, 7, 4, 4), "wxyyW", 1)
    paste(art, grid("....KK. .....WK Kvww... .Kvv..."), 1, 5)
    return bent(art, (1.08, 1, .88, 1)[tick], (-2, 0, 2, 0)[tick] - 3 * running)


def captain_sheets() -> dict[str, Sheet]:
    body = Clip([np.pad(new(SIZE, SIZE, "K"), ROOM)])
    wet = {"sink": _sinking(), "wade": Clip([_wading(tick) for tick in range(6)], 110), "body": body}
    return {"captain": Sheet(_in_scenes() | _afloat() | _afoot() | wet, packed=True, packed_width=600),
            "tub": _tub_sheet(),
            "duck": Sheet({name: Clip([_duck(tick, name == "run") for tick in range(4)], 60)
                           for name in ("wind_up", "run")}),
            "suds": burst([outline(grid(text), "k") for text in (".Wl. WWll Wlll .ll.", "Wl ll", "W")], -3)}
