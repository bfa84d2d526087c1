"""Old Bellback, a hermit crab in the harbour's bell. Each limb is shaded and outlined alone."""
import math
from dataclasses import dataclass, replace

import numpy as np

from cast.aseprite import Clip, Sheet, still
from cast.drawing import inked, shattered
from cast.effects import dust
from pixels import (Pixels, coords, darken, flip, grid, new, outline, oval, paint, paste, pick, polygon, recolor,
                    rounded, shift, stroke)

WIDTH, HEIGHT, MIDDLE = 96, 76, 48
SHELL, HOT_SHELL = "tuvwx", "uvwxy"
EYES = {name: outline(grid(text), "K") for name, text in {
    "glare": "xw...... uvwx.... KKuvwx.. yyKKuvwv yWyyKKuu yyyKKyx. xyyKKxw. .wxxww..",
    "rage": "xw...... uvwx.... KKuvwx.. WWKKuvwv WWWWKKuu WWWWvWy. yWWWvyx. .xyyxx..",
    "shut": "........ xw...... uvwx.... vvuvwx.. wvvvuvwv KvvvvvuK uKKKKKK. .uuuuu..",
    "dizzy": "........ .WWWWW.. WKKKKKW. WKWWWKW. WKWKWKW. WKWKKK5. 5KWWW55. .55555..",
    "worried": "......xw ...xwwvu .wwvuKK. wuKKWWW. KWWWKKW. WWWWKKW. 5WWWWW5. .5lk55.."}.items()}
MOUTHS = {name: grid(text) for name, text in {
    "snarl": "..KKKKKKKKKK.. .KWWKWKKWKWWK. KKW5KKKKKK5WKK KK5KKttttKK5KK .KKKWtuutWKKK. ..wKKKKKKKKv..",
    "roar": """..tttttttttt.. .tWWKWKKWKWWt. tKW5KKKKKK5WKt tK5KKKttKKK5Kt tKKKKtuutKKKKt .tKWKuvvuKWKt.
               .wtW5uvvu5Wtv. ..wttttttttv..""",
    "slack": ".............. ...tt....tt... ..tKKttttKKt.. .tKWKKKKKGFKt. ..ttttttGGFt.. ........GF...."}.items()}
BARNACLE = grid(".4H.. 5443. 54432 .322.")
WEED = outline(grid(".ded. edcdc cd.cb .c.bc .d..b .c..."))
STAR = outline(grid("..y.. .yWy. yWWWx .yWx. ..x.."), "K")
#: Each leg's hip, knee and foot, as distances from the middle and rows.
LEGS = (((14, 56), (31, 55), (38, 68)), ((13, 60), (25, 61), (29, 73)), ((9, 63), (16, 66), (17, 74)))


def bell() -> Pixels:
    art = new(46, 40)
    x, y = coords(art)
    down = y - 7
    across = (x + .5 - 23) / np.interp(down, [0, 1, 3, 7, 17, 23, 26, 29], [5, 8, 11, 13, 15, 18, 21, 21.5])
    bulge = np.sqrt((1 - across ** 2).clip(0))
    course = (down - bulge * 3 * (down / 12).clip(0, 1)).astype(int)
    body = (abs(across) <= 1) & (down >= 0) & (course < 28)
    tone = np.digitize(across, [-.84, -.6, -.4, -.1, .35, .72])
    for keys, band in (("oqsqpon", body), ("pssrqpo", np.isin(course, (4, 17))), ("noppnnm", np.isin(course, (5, 18))),
                       ("nnnnnmm", course == 23), ("xyWyxwo", course > 23), ("owxwwon", course > 26)):
        art[body & band] = pick(keys, tone)[body & band]
    darken(art, body & (course == 8) & (x % 3 == 0))
    drip = np.array([0, 2, 2, 1, 0, 4, 4, 1, 0, 1, 3])[x % 11]
    patina = body & ((course < drip + across * 4) | (course > 18) & (course < 19 + drip) & (across > .3))
    art[patina] = recolor(art, "mnopqrs", "abbcdee")[patina]
    paint(art, stroke(art, [(25, 18), (23, 22), (26, 25), (24, 29), (25, 32)]), "m")
    crown = new(46, 40)
    rounded(crown, oval(crown, 23, 5.5, 5, 4.5) & ~oval(crown, 23, 5.5, 2.5, 2.4), "nopqr", 1)
    art = paste(crown, outline(art, "K", pad=False))
    for left, top in ((6, 27), (9, 25), (30, 13), (32, 16)):
        paste(art, BARNACLE, left, top)
    return paste(art, WEED, 34, 30)


def _claw(size: float, gape: int, keys: str) -> Pixels:
    """A pincer that points up, with its thumb on the right."""
    def shape(cx: float, cy: float, rx: float, ry: float) -> Pixels:
        return oval(art, cx * size, cy * size, rx * size, ry * size).astype(np.uint8)

    art = new(28, 32)
    x, _ = coords(art)
    rounded(art, shape(15 + gape, 13, 6.5, 9.5) > shape(11 + gape, 9, 6, 8.5), keys)
    finger = (shape(11, 14, 9, 13) > shape(16, 9, 7.5 + gape / 2, 8)) & (x < 15 * size)
    rounded(art, finger | (shape(12, 21, 9.5, 8) > 0), keys, 3)
    for left, top, mark in ((8.5 - gape / 2, 6, "sWs Kq."), (8.5 - gape / 2, 10, "sWs Kq."), (8, 21, "xw .u"),
                            (14, 19, "xw .u"), (12, 24, "w. .t")):
        paste(art, grid(mark), round(left * size), round(top * size))
    return art


@dataclass(frozen=True)
class Pose:
    eyes: str = "glare"
    mouth: str = "snarl"
    #: How far the body sinks, the claws rise and the bell tips, in pixels.
    sink: int = 0
    left: int = 0
    right: int = 0
    tip: int = 0
    gape: int = 0
    #: The place in the walk cycle and in the stars' orbit, each from 0 to 1.
    stride: float | None = None
    stars: float | None = None
    thrust: bool = False
    #: The claws are held in front of the face.
    guard: bool = False
    keys: str = SHELL


def _legs(art: Pixels, pose: Pose) -> None:
    for index, ((hip, hip_y), (knee, knee_y), (foot, foot_y)) in enumerate(LEGS):
        for side in (-1, 1):
            phase = math.tau * ((pose.stride or 0) + index / 2 + side / 4)
            lift = 0 if pose.stride is None else round(max(math.sin(phase), -.1) * 3.4)
            sway = 0 if pose.stride is None else round(math.cos(phase) * 1.5)
            top, middle = knee_y + pose.sink // 2 - lift, MIDDLE - .5
            thigh = [(middle + side * hip, hip_y + pose.sink), (middle + side * knee, top)]
            rounded(art, stroke(art, thigh, 4), "ttuvw", 1)
            shin = [(knee - 2, top - 2), (knee + 2, top - 2), (knee + 5, top + 2),
                    (foot + sway + max(pose.sink, 0), foot_y - lift), (knee - 1, top + 4)]
            rounded(art, polygon(art, [(middle + side * x, y) for x, y in shin]), pose.keys)


def _soft_back(art: Pixels, top: int) -> None:
    """The coiled, tender tail that the bell hides."""
    rounded(art, oval(art, MIDDLE, top + 28, 15, 12), "tABCs", 3)
    coil = [(MIDDLE + 2 + turn * 1.05 * math.cos(turn), top + 24 + turn * .7 * math.sin(turn))
            for turn in np.arange(1, 10.5, .3)]
    paint(art, shift(stroke(art, coil), 0, 1), "C")
    paint(art, stroke(art, coil), "A")


def _draw(pose: Pose, wearing_bell: bool) -> Pixels:
    art, row = new(WIDTH, HEIGHT), 56 + pose.sink
    _legs(art, pose)
    for side, rise in ((-1, pose.left), (1, pose.right)):
        arm = [(MIDDLE + side * 14, row), (MIDDLE + side * 25, row - 4), (MIDDLE + side * 31, 46 - rise)]
        if not pose.thrust and not pose.guard:
            rounded(art, stroke(art, arm, 6), pose.keys)
    if not wearing_bell:
        _soft_back(art, row - 40)
    rounded(art, oval(art, MIDDLE, row + 8, 12, 6), "opqrs")
    rounded(art, oval(art, MIDDLE, row - 1, 19, 8) | oval(art, MIDDLE, row + 3, 14, 8), pose.keys, 3)
    if wearing_bell:
        darken(art, oval(art, MIDDLE, row - 8, 20, 5))
        paste(art, _tipped(bell(), pose.tip), MIDDLE - 23, row - 44)
    eye = EYES[pose.eyes]
    paste(paste(art, eye, MIDDLE - 12, row - 8), flip(eye), MIDDLE + 2, row - 8)
    paste(art, MOUTHS[pose.mouth], MIDDLE - 7, row + 3)
    large, small = _claw(1.05, pose.gape, pose.keys), flip(_claw(.85, pose.gape, pose.keys))
    if pose.thrust:
        paste(paste(art, large[::-1], 9, 43 - pose.left), small[::-1], 57, 40 - pose.right)
    elif pose.guard:
        paste(paste(art, small, 48, 46 - pose.right), large, 19, 42 - pose.left)
    else:
        paste(paste(art, large, 2, 20 - pose.left), small, 63, 25 - pose.right)
    if pose.stars is not None:
        for angle in (math.tau * (pose.stars + index) / 3 for index in range(3)):
            paste(art, STAR, round(MIDDLE - 3 + 19 * math.cos(angle)),
                  round((13 if wearing_bell else 24) + 5 * math.sin(angle)))
    return art


def _clamped(peep: int) -> Pixels:
    """All of him is under the bell, which he lifts by `peep` pixels to glare out."""
    art = new(WIDTH, HEIGHT)
    if peep:
        paint(art, oval(art, MIDDLE, HEIGHT - 5, 20, 4), "K")
        for left in (MIDDLE - 9, MIDDLE + 5):
            paste(art, grid("yWWy xyyx"), left, HEIGHT - 5)
    return paste(art, bell(), MIDDLE - 23, HEIGHT - 40 - peep)


def _tipped(art: Pixels, tip: int) -> Pixels:
    """Leans the top sideways by `tip` pixels."""
    return np.array([np.roll(line, round(tip * (1 - y / len(art)))) for y, line in enumerate(art)])


def _sheet(wearing_bell: bool) -> Sheet:
    def clip(poses: list[Pose], milliseconds: int, once: bool = False) -> Clip:
        return Clip([_draw(pose, wearing_bell) for pose in poses], milliseconds, once)

    rest, rage = Pose(), Pose("rage", "roar", -2, 14, 15, gape=3)
    limp = Pose("dizzy", "slack", 4, -13, -13)
    beaten = Pose("worried", "slack", 4, 0, 0, thrust=True)
    shaking = [replace(rage, left=14 + tick, right=15 - tick, tip=2 * tick - 1, keys=(SHELL, HOT_SHELL)[tick])
               for tick in (0, 1)]
    dizzy = [replace(limp, tip=tip, stars=index / 4) for index, tip in enumerate((-3, 0, 3, 0))]
    swaying = [replace(limp, sink=sink, left=-3 * sink, tip=tip) for sink, tip in enumerate((-6, 6, -4, 2), 1)]
    charge = clip([Pose("rage", "roar", 1 + step % 2, step % 2 * 2, 2 - step % 2 * 2, (-2, 0, 2, 0)[step],
                        step % 2 * 3, step / 4, thrust=True) for step in range(4)], 60)
    for step, frame in enumerate(charge.frames):
        for x in (0, WIDTH - 16):
            paste(frame, dust(2 + step, 3.4 - step * .6), x, HEIGHT - 17)
    slam = Pose("shut", "roar", 4, -1, -3, gape=1, thrust=True)
    return Sheet({
        "idle": clip([rest, Pose(sink=1, right=1, gape=1), Pose(sink=1, left=-1, gape=2), Pose(left=1, right=-1)], 240),
        "walk": clip([Pose(sink=step % 3 // 2, left=swing, right=-swing, tip=swing // 2, stride=step / 6, gape=1)
                      for step, swing in enumerate((0, 2, 2, 0, -2, -2))], 100),
        "wind_up": clip([Pose("shut", sink=3, left=-3, right=-3), replace(rage, left=7, right=8), *shaking * 3], 100,
                        True),
        "charge": charge,
        "slam": clip([slam], 100),
        "pound": clip([slam, slam, replace(rage, left=7, right=8), rage], 100),
        "swing_bell": clip([Pose("shut", sink=1, left=tip, right=-tip, tip=tip) for tip in (-7, 0, 7, 0)], 90),
        "guard": clip([Pose(sink=2, guard=True), Pose(sink=3, left=-1, right=-1, guard=True)], 300),
        "clamp": Clip([_clamped(peep) for peep in (0, 0, 4, 4)], 260),
        "stunned": clip(dizzy, 130),
        "hurt": clip([Pose("shut", "roar", -2, 8, 5, 4, 3, keys=HOT_SHELL), Pose("shut", "roar", 3, -4, -6, -3)], 140,
                     True),
        "defeat": clip([replace(pose, eyes="dizzy") for pose in shaking * 2] + swaying
                       + [replace(beaten, eyes="shut"), beaten], 160, True),
        "defeated": clip([beaten, replace(beaten, sink=5)], 600),
    })


def _stalactite() -> Sheet:
    art = new(24, 32)
    x, y = coords(art)
    across = (x + .5 - 12) / np.interp(y, [3, 5, 11, 12, 20, 21, 30], [4, 6.5, 5.5, 4.5, 3.5, 2.6, .6])
    spike = (abs(across) <= 1) & (y >= 3) & (y <= 30)
    art[spike] = pick("45432", np.digitize(across, [-.7, -.25, .15, .6]))[spike]
    darken(art, spike & (np.isin(y, (12, 21)) | (y < 5)))
    art = inked(art)
    return Sheet({"idle": still(art), "breaking": Clip([shattered(art, step / 6) for step in range(1, 6)], 60, True)})


def portrait(wearing_bell: bool, pose: Pose | None = None) -> Pixels:
    backdrop = new(32, 32, "g")
    paint(backdrop, oval(backdrop, 16, 16, 16, 15), "h")
    pose = pose or (Pose() if wearing_bell else Pose("worried", "slack"))
    return paste(backdrop, _draw(pose, wearing_bell)[36:68, MIDDLE - 16:MIDDLE + 16])


def bellback_sheets() -> dict[str, Sheet]:
    alone = np.pad(bell(), ((0, 0), (1, 1)))
    swings = [_tipped(alone, tip) for tip in (-4, 0, 4, 0)]
    for frame, side in ((swings[0], 1), (swings[2], -1)):
        ring = oval(frame, 24, 20, 22, 20)
        paint(frame[:22], (ring & ~shift(ring, -side, 0) & (frame == 0))[:22], "y")
    return {"bellback": _sheet(True), "bellback_bare": _sheet(False),
            "stalactite": _stalactite(),
            "bell": Sheet({"idle": still(alone), "ring": Clip(swings, 110)}, slices={"ring": (21, 2, 6, 6)})}
