"""Old Bellback, a hermit crab in the harbour's bell. Each limb is shaded and outlined alone."""
import math
from dataclasses import dataclass

import numpy as np

from cast.aseprite import Clip, Sheet, still
from cast.drawing import inked, shattered
from cast.effects import dust
from pixels import (Mask, Pixels, coords, darken, flip, grid, new, outline, oval, paint, paste, pick, polygon, recolor,
                    rounded, shift, stroke)

WIDTH, HEIGHT, MIDDLE = 96, 76, 48
CLAW_ROOM = 32
SHELL, HOT_SHELL = "tuvwx", "uvwxy"
EYES = {name: outline(grid(text), "K") for name, text in {
    "glare": "xw...... uvwx.... KKuvwx.. yyKKuvwv yWyyKKuu yyyKKyx. xyyKKxw. .wxxww..",
    "rage": "xw...... uvwx.... KKuvwx.. WWKKuvwv WWWWKKuu WWWWvWy. yWWWvyx. .xyyxx..",
    "shut": "........ xw...... uvwx.... vvuvwx.. wvvvuvwv KvvvvvuK uKKKKKK. .uuuuu..",
    "asleep": "........ ..xwww.. .xwwvvv. wwvvvvvu KvvvvvvK uKvvvvKu .uKKKKu. ..uuuu..",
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


def bell(turned: int = 0) -> Pixels:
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
    crack = [(left + 4 * turned, top) for left, top in ((25, 18), (23, 22), (26, 25), (24, 29), (25, 32))]
    paint(art, stroke(art, crack) & body, "m")
    crown = new(46, 40)
    rounded(crown, oval(crown, 23, 5.5, 5, 4.5) & ~oval(crown, 23, 5.5, 2.5, 2.4), "nopqr", 1)
    art = paste(crown, outline(art, "K", pad=False))
    for left, top in ((6, 27), (9, 25), (30, 13), (32, 16)):
        if top > 20 or turned == 0:
            paste(art, BARNACLE, left + 6 * turned, top)
    return paste(art, WEED, (34, 37, 2, 5, 10)[turned], 30)


def _claw(size: float, gape: int, keys: str, lean: float, pitch: float, mirrored: bool) -> Pixels:
    """A pincer whose wrist is the picture's middle. It leans toward its thumb by `lean` degrees, and `pitch` turns it
    from pointing up (1) over to pointing down (-1)."""
    art = new(2 * CLAW_ROOM, 2 * CLAW_ROOM)
    x, y = (axis + .5 - CLAW_ROOM for axis in coords(art))
    x = -x if mirrored else x
    sine, cosine = math.sin(math.radians(lean)), math.cos(math.radians(lean))
    across, along = 12 + (x * cosine + y * sine) / size, 27 + (y * cosine - x * sine) / size / pitch

    def shape(cx: float, cy: float, rx: float, ry: float) -> Mask:
        inside: Mask = ((across - cx) / rx) ** 2 + ((along - cy) / ry) ** 2 <= 1
        return inside

    rounded(art, shape(15 + gape, 13, 6.5, 9.5) & ~shape(11 + gape, 9, 6, 8.5), keys)
    finger = shape(11, 14, 9, 13) & ~shape(16, 9, 7.5 + gape / 2, 8) & (across < 15)
    rounded(art, finger | shape(12, 21, 9.5, 8), keys, 3)
    for left, top, mark in ((9.5 - gape / 2, 7, "sWs Kq."), (9.5 - gape / 2, 11, "sWs Kq."), (9, 22, "xw .u"),
                            (15, 20, "xw .u"), (13, 25, "w. .t")):
        row, column = divmod(int(np.argmin((across - left) ** 2 + (along - top) ** 2)), len(art))
        paste(art, grid(mark), column - 1, row - 1)
    return art


@dataclass(frozen=True)
class View:
    """How he is put together when he has turned to his left, in pixels from his middle."""

    #: None from behind.
    face: int | None
    shell: tuple[int, int]
    #: For the large claw and the small: the wrist's place, the degrees that it leans to the right, and whether it is
    #: behind him.
    claws: tuple[tuple[int, int, int, bool], ...]
    #: The share of their width that the legs keep.
    legs: float = 1


VIEWS = (View(0, (0, 0), ((-33, 0, 0, False), (33, 0, 0, False))),
         View(5, (-2, 0), ((-29, 5, 6, False), (31, -3, 6, True)), .92),
         View(10, (-7, 0), ((16, 19, 66, False), (25, -4, 22, True)), .78),
         View(None, (-4, 4), ((28, 2, 14, False), (-17, -6, 4, True)), .9),
         View(None, (0, 6), ((32, -2, 0, True), (-32, -2, 0, True))))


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
    #: The claws are held in front of the face.
    guard: bool = False
    keys: str = SHELL
    #: Of the claws, as for `_claw`.
    lean: float = 0
    pitch: float = 1
    #: How far the bell jumps off his head.
    lift: int = 0
    #: The age of the dust at his feet, from 1 to 3.
    dust: int = 0
    #: Streaks trail his claws.
    smear: bool = False
    #: The side, -1 or 1, on which the bell's sound shows.
    peal: int = 0
    #: One of `VIEWS`.
    view: int = 0


def _legs(art: Pixels, pose: Pose) -> None:
    view = VIEWS[pose.view]
    middle = MIDDLE - .5 + view.shell[0]
    for index, ((hip, hip_y), (knee, knee_y), (foot, foot_y)) in enumerate(LEGS):
        for side in (-1, 1):
            phase = math.tau * ((pose.stride or 0) + index / 2 + side / 4)
            lift = 0 if pose.stride is None else round(max(math.sin(phase), -.1) * 5)
            sway = 0 if pose.stride is None else round(math.cos(phase) * 2.5)
            top, out = knee_y + pose.sink // 2 - lift, round(knee * view.legs)
            thigh = [(middle + side * hip, hip_y + pose.sink), (middle + side * out, top)]
            rounded(art, stroke(art, thigh, 4), "ttuvw", 1)
            shin = [(out - 2, top - 2), (out + 2, top - 2), (out + 5, top + 2),
                    (round(foot * view.legs) + sway + max(pose.sink, 0), foot_y - lift), (out - 1, top + 4)]
            rounded(art, polygon(art, [(middle + side * x, y) for x, y in shin]), pose.keys)


def _soft_back(art: Pixels, middle: int, top: int) -> None:
    """The coiled, tender tail that the bell hides."""
    rounded(art, oval(art, middle, top + 28, 15, 12), "tABCs", 3)
    coil = [(middle + 2 + turn * 1.05 * math.cos(turn), top + 24 + turn * .7 * math.sin(turn))
            for turn in np.arange(1, 10.5, .3)]
    paint(art, shift(stroke(art, coil), 0, 1), "C")
    paint(art, stroke(art, coil), "A")


def _limbs(pose: Pose) -> tuple[Pixels, Pixels]:
    """His arms and claws: what is behind his body, and what is in front."""
    behind, before = new(WIDTH, HEIGHT), new(WIDTH, HEIGHT)
    for (x, drop, slant, far), rise, size in zip(VIEWS[pose.view].claws, (pose.left, pose.right), (1.05, .85)):
        mirrored = x > 0 and pose.view != 2
        inward = -1 if mirrored else 1
        wrist_x, wrist_y, lean = MIDDLE + x, 48 + drop - rise, pose.lean + inward * slant
        if pose.guard:
            wrist_x, wrist_y = MIDDLE - inward * 19, 70 - rise
        elif pose.pitch < 0 and pose.view == 2:
            wrist_x, wrist_y, lean = wrist_x + 3, (44 if far else 58) - rise // 2, 90 - pose.pitch * 25
        elif pose.pitch < 0:
            wrist_x, wrist_y = MIDDLE + round(x * .8), 47 + min(drop, 0) - rise
        elif pose.view == 2 and not far:
            wrist_y, lean = 48 + drop - max(rise, 0) // 2, slant - rise
        if not pose.guard:
            arm = [(MIDDLE + x * .42, 56 + pose.sink), (MIDDLE + x * .76, 52 + pose.sink), (wrist_x, wrist_y - 2)]
            rounded(behind, stroke(behind, arm, 6), pose.keys)
        layer = behind if far else before
        for streak in (-7, -2, 4, 8) if pose.smear else ():
            line = [(wrist_x + streak, wrist_y - 26 + abs(streak)), (wrist_x + streak, wrist_y)]
            paint(layer, stroke(layer, line, 2 if abs(streak) < 5 else 1), "s" if streak % 4 else "x")
        pitch = 1 if pose.view == 2 else pose.pitch
        claw = _claw(size, pose.gape, pose.keys, lean, pitch, mirrored)
        paste(layer, claw, wrist_x - CLAW_ROOM, wrist_y - CLAW_ROOM)
    return behind, before


def _shell(art: Pixels, pose: Pose, wearing_bell: bool) -> None:
    aside, down = VIEWS[pose.view].shell
    row = 56 + pose.sink + down
    if not wearing_bell:
        _soft_back(art, MIDDLE + aside + pose.tip // 2, row - 40 + down - pose.lift // 3)
        return
    darken(art, oval(art, MIDDLE + aside, row - 8, 20, 5))
    # Its crack, its barnacles and its weed go round as he turns.
    paste(art, _tipped(bell(pose.view), pose.tip), MIDDLE - 23 + aside, row - 44 - pose.lift)


def _dust(art: Pixels, age: int, apart: int) -> Pixels:
    for side in (-1, 1) if age else ():
        paste(art, dust(1 + 1.4 * age, 4.4 - age * .9), MIDDLE - 8 + side * (apart + 2 * age), HEIGHT - 16 - age)
    return art


def draw(pose: Pose, wearing_bell: bool) -> Pixels:
    art, row, view = new(WIDTH, HEIGHT), 56 + pose.sink, VIEWS[pose.view]
    behind, before = _limbs(pose)
    if view.face is None:
        paste(art, behind)
    _legs(art, pose)
    if view.face is not None:
        paste(art, behind)
    if wearing_bell and pose.lift > 1:
        rounded(art, oval(art, MIDDLE + view.shell[0], row - 9, 12, 9), "tABCs", 3)
    if not wearing_bell and view.face is not None:
        _shell(art, pose, False)
    face = MIDDLE + (view.face or 0)
    rounded(art, oval(art, (MIDDLE + face) / 2, row + 8, 12, 6), "opqrs")
    body = oval(art, MIDDLE, row - 1, 19, 8) | oval(art, (MIDDLE + face) / 2, row + 3, 14, 8)
    rounded(art, body | oval(art, face, row + 1, 11, 9), pose.keys, 3)
    if wearing_bell or view.face is None:
        _shell(art, pose, wearing_bell)
    if view.face is not None:
        eye, mouth = EYES[pose.eyes], MOUTHS[pose.mouth]
        paste(art, flip(eye), face + 2 - pose.view, row - 8 - pose.view // 2)
        paste(art, eye, face - 12 + pose.view, row - 8)
        paste(art, mouth, face - 7, row + 3)
    paste(art, before)
    for radius in (26, 30) if pose.peal and wearing_bell else ():
        _, y = coords(art)
        ring = oval(art, MIDDLE, 26, radius, radius)
        paint(art, ring & ~shift(ring, -pose.peal, 0) & (y < 20) & (y > 5), "y")
    if pose.stars is not None:
        for angle in (math.tau * (pose.stars + index) / 3 for index in range(3)):
            paste(art, STAR, round(MIDDLE - 3 + 19 * math.cos(angle)),
                  round((13 if wearing_bell else 24) + 5 * math.sin(angle)))
    return _dust(art, pose.dust, 32)


def clamped(peep: int, glance: int = 0, dust_age: int = 0, tip: int = 0) -> Pixels:
    """All of him is under the bell, which he lifts by `peep` pixels to glare out."""
    art = new(WIDTH, HEIGHT)
    if peep:
        paint(art, oval(art, MIDDLE, HEIGHT - 5, 20, 4), "K")
        for left in (MIDDLE - 9, MIDDLE + 5):
            paste(art, grid("yWWy xyyx"), left + glance, HEIGHT - 5)
    for side in (-1, 1) if tip else ():
        claw = _claw(.6, 3 if tip * side > 0 else 0, HOT_SHELL, -85, 1, side > 0)
        paste(art, claw, MIDDLE + side * 16 - CLAW_ROOM, HEIGHT - 8 - CLAW_ROOM)
    return _dust(paste(art, _tipped(bell(), tip), MIDDLE - 23, HEIGHT - 40 - peep), dust_age, 22)


def _tipped(art: Pixels, tip: int) -> Pixels:
    """Leans the top sideways by `tip` pixels."""
    return np.array([np.roll(line, round(tip * (1 - y / len(art)))) for y, line in enumerate(art)])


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
    return paste(backdrop, draw(pose, wearing_bell)[36:68, MIDDLE - 16:MIDDLE + 16])


def bellback_sheets() -> dict[str, Sheet]:
    alone = np.pad(bell(), ((0, 0), (1, 1)))
    swings = [_tipped(alone, tip) for tip in (-4, 0, 4, 0)]
    for frame, side in ((swings[0], 1), (swings[2], -1)):
        ring = oval(frame, 24, 20, 22, 20)
        paint(frame[:22], (ring & ~shift(ring, -side, 0) & (frame == 0))[:22], "y")
    return {"stalactite": _stalactite(),
            "bell": Sheet({"idle": still(alone), "ring": Clip(swings, 110)}, slices={"ring": (21, 2, 6, 6)})}
