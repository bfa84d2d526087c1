"""Mina as a puppet. A pose places her hands, feet, head and hat in space, and is drawn from the front, side or back."""
import math
from dataclasses import dataclass, replace

import numpy as np

from cast.drawing import inked, strip
from cast.figure import View
from cast.motion import STAGE, bent, leaning, smear
from pixels import Mask, Pixels, coords, flip, grid, grow, new, oval, paint, paste, recolor, shift, stroke, where

#: Much more than her own size, so that she can lean, reach and lose her hat. She stands in the middle.
SIZE = 48
MIDDLE, GROUND = 24, 30
#: How high her legs hold her body.
HIPS = 3
#: Toward her weapon hand, forward and up, in pixels from the ground between her feet.
Spot = tuple[float, float, float]

HATS = strip("""
    ......yyxx...... .......yyxx..... ......yyxx......
    .....yWxxxw..... ......yWxxxw.... .....yWxxxw.....
    ....ywwwwwww.... ...yyywwwwww.... ....ywwwwwww....
    ..yyxxxxxxxxww.. .....xxxxxxxxw.. ..yyxxxxxxxxww..
    ................ ...........wxww. .....wxxxww.....
    """)
HEADS = strip("""
    ....ooppooon.... .....oppooon.... ....ooppooon....
    ...onpponoonn... ....oopnooonn... ...nonnnnnnmm...
    ...nnBnoBBnBn... ....BBnBnoonnn.. ...nnonnnonnm...
    ...nCCCCCCCCn... ....CCCCnBonnn.. ...CnonmnonmB...
    ...BCCCCCCCCB... ...CCCCCCBnn.... ...CnnmnnmnmB...
    ....BCCCCCCB.... ....BCCCBBn..... ....mnBCCBmm....
    """)
#: Her eyes and mouth, from the front and the side.
FACES = {name: strip(text) for name, text in {
    "calm": ".K....K. .K.. \n .K....K. .K.. \n ........ ....",
    "blink": "........ .... \n KK....KK KK.. \n ........ ....",
    "grit": ".K....K. .K.. \n .K....K. .K.. \n ...AA... A...",
    "frown": "KK....KK .KK. \n .KK..KK. KK.. \n ...tt... t...",
    "shout": ".K....K. .K.. \n .K.tt.K. .K.. \n ...uu... tu..",
    "strain": "........ .... \n KKK..KKK KKK. \n ..AWWA.. WA..",
    "shock": "WK....KW KW.. \n WK.tt.KW KW.. \n ...tt... tt..",
    "wince": "KK....KK KKK. \n ...tt... .... \n ...uu... tu..",
    "glad": ".K....K. .K.. \n G.tttt.G ..G. \n ...uu... tu..",
}.items()}
TORSOS = strip("""
    ....uvvvvvuu.... .....vvvvuu..... ....uvvvvvuu....
    .....kjvuji..... .....kjjjii..... .....kjjjji.....
    .....WWWu55..... .....WWWW55..... .....WWWW55.....
    .....jjjjii..... .....jjjiih..... .....jjjjii.....
    .....hhhhgg..... ......hhhgg..... .....hhhhgg.....
    """)
DROP = grid(".l lW kl")


@dataclass(frozen=True)
class Pose:
    """`head` and `hands` go with the body, and `hat` with the head. The weapon hand and its foot come first."""

    body: Spot = (0, 0, 0)
    head: Spot = (0, 0, 0)
    hat: Spot = (0, 0, 0)
    #: How far the hat's brim tips up in front, in pixels at its ends.
    tilt: float = 0
    hands: tuple[Spot, Spot] = ((5.2, 0, 2), (-5.2, 0, 2))
    feet: tuple[Spot, Spot] = ((2, 0, 0), (-2, 0, 0))
    face: str = "calm"
    #: How far her scarf streams behind her, and where its wave is, in turns.
    wind: float = 0
    wave: float = 0
    #: How thick the crescent is that her arm has just swept.
    smear: float = 0
    #: How far drops of sweat have flown.
    sweat: int = 0
    #: -1 or 1 turns her head to the left or right of the picture.
    glance: int = 0
    #: Degrees by which all of her tips forward. That shows from the side; from the front or back it is a twist.
    lean: float = 0
    stretch: float = 1


def _sum(*spots: Spot) -> Spot:
    side, forward, up = (sum(parts) for parts in zip(*spots))
    return side, forward, up


def _offset(view: View, spot: Spot) -> tuple[float, float]:
    side, forward, up = spot
    if view is View.LEFT:
        return -forward, -up
    return (-side, forward / 2 - up) if view is View.DOWN else (side, -forward / 2 - up)


def _pixel(view: View, spot: Spot) -> tuple[int, int]:
    """The top left of two by two pixels round it."""
    x, y = _offset(view, spot)
    return MIDDLE - 1 + int(math.copysign(math.floor(abs(x) + .4), x)), GROUND + math.floor(y + .5)


def _in_front(view: View, spot: Spot) -> bool:
    side, forward, up = spot
    # From the side, a raised arm would hide her face.
    return (forward > -1.5 and up < 7, side > 0 and up < 6.5, forward < 1)[view]


def _limb(view: View, start: Spot, end: Spot) -> tuple[Mask, Mask]:
    """Its lit side and its shaded side, each a pixel wide."""
    (x, y), (end_x, end_y) = _pixel(view, start), _pixel(view, end)
    line = stroke(new(SIZE, SIZE), [(x, y), (end_x, end_y)])
    return (line, shift(line, 1, 0)) if abs(end_x - x) <= abs(end_y - y) else (shift(line, 0, -1), line)


def _arm(frame: Pixels, view: View, pose: Pose, index: int) -> None:
    side = 1 - 2 * index
    _, forward, up = pose.hands[index]
    shoulder, hand = _sum(pose.body, (3.5 * side, 0, 3.6)), _sum(pose.body, pose.hands[index], (0, 0, up > 6))
    x, y = _pixel(view, hand)
    lit = side > 0 if view is View.LEFT else x < MIDDLE
    arm = new(SIZE, SIZE)
    for part, key in zip(_limb(view, shoulder, hand), "ji" if lit else "ih"):
        paint(arm, part, key)
    fist = grid("CC CB" if lit else "CB BB")
    paste(arm, fist, x, y - 1)
    paint(frame, (shift(arm > 0, 0, 1) | grow(where(arm, "CB"))) & where(frame, "kjih5"), "g")
    paste(frame, arm)


def _leg(frame: Pixels, view: View, pose: Pose, index: int) -> None:
    """A bare knee, which bends as the foot comes up, and a red boot."""
    side, forward, up = pose.feet[index]
    foot = (side, forward * (.9 if view is View.LEFT else .6), up * 1.2)
    hip, ankle = _sum(pose.body, (2 - 4 * index, 0, 0)), _sum(foot, (0, 0, 1))
    bend = max(0, HIPS - 1 - math.dist(hip, ankle) * .6)
    knee = ((hip[0] + ankle[0]) / 2, (hip[1] + ankle[1]) / 2 + bend * (view is View.LEFT), (hip[2] + ankle[2]) / 2)
    leg = new(SIZE, SIZE)
    for ends in ((hip, knee), (knee, ankle)):
        for part, key in zip(_limb(view, *ends), "CB"):
            paint(leg, part, key)
    x, y = _pixel(view, foot)
    if view is not View.LEFT:
        shows_sole = up > 1 and (forward > 1.5 if view is View.DOWN else forward < -1.5)
        paste(leg, grid("vu mm mm" if shows_sole else "wv vu"), x, y - 1)
    elif forward < -2 and up > 0:
        paste(leg, grid("wvu .vu .v."), x, y - 1)
    else:
        paste(leg, grid("w.. vwv .uu" if forward > 3 else ".wv wvu"), x - 1, y - 1 - (forward > 3))
    paste(frame, recolor(leg, "CBwvu", "BAvut") if view is View.LEFT and index == 1 else leg)


def _scarf(frame: Pixels, view: View, pose: Pose) -> None:
    knot = _sum(pose.body, (0, -2.5, 5))
    length = 2 + pose.wind
    points = []
    for part in range(5):
        share = part / 4
        wave = math.sin(math.tau * (pose.wave - share * .7)) * share * min(pose.wind, 3) * .6
        droop = max(0, 2 - pose.wind) * share
        # From the front it blows out beside her, or it would not be seen.
        aside = share * length * (0, 0, .35)[view] + (view is View.DOWN) * -share * pose.wind * 1.5
        points.append(_pixel(view, _sum(knot, (aside, -length * share, wave - droop - (view is View.DOWN)))))
    tail = stroke(frame, points)
    if pose.wind > 0:
        paint(frame, shift(tail, 0, 1), "u")
    if pose.wind > 0 or view is View.LEFT:
        paint(frame, tail, "v")


def _sheared(art: Pixels, tilt: float) -> Pixels:
    tall = np.pad(art, ((4, 4), (0, 0)))
    return np.array([np.roll(column, round(tilt * (x - 7.5) / 7)) for x, column in enumerate(tall.T)]).T


def _hair(frame: Pixels, view: View, pose: Pose, x: float, y: float) -> None:
    """The wind lifts it out from under her hat."""
    for side in ((1,) if view is View.LEFT else (-1, 1)) if pose.wind >= 3 else ():
        flick = math.sin(math.tau * (pose.wave + side * .2)) * 1.6
        reach = 5 + pose.wind * (.8 if view is View.LEFT else .45)
        lock = stroke(frame, [(x + 3 * side, y), (x + (reach - 2) * side, y + 1 - flick / 2),
                              (x + reach * side, y + flick)])
        paint(frame, shift(lock, 0, 1), "n")
        paint(frame, lock, "p")


def _head(frame: Pixels, view: View, pose: Pose) -> None:
    # Leaning away does not lift her head off her neck.
    side, forward, up = _sum(pose.body, pose.head)
    dx, dy = _offset(view, (side, forward if view is View.LEFT else pose.body[1], up))
    x, y = MIDDLE - 8 + round(dx), GROUND - 11 + math.floor(dy + .5)
    seen = View.LEFT if pose.glance else view
    head = HEADS[seen].copy()
    if seen is not View.UP:
        paste(head, FACES[pose.face][seen], 4, 3)
    hat = _sheared(HATS[seen], pose.tilt if seen is View.LEFT or pose.hat[2] > 1 else 0)
    if pose.glance > 0:
        head, hat = flip(head), flip(hat)
    hat_x, hat_y = _offset(view, (pose.hat[0], pose.hat[1] if view is View.LEFT else 0, pose.hat[2]))
    _hair(frame, seen, pose, x + 7.5, y + 3)
    paste(frame, head, x, y)
    paste(frame, hat, x + round(hat_x), y - 7 + round(hat_y))


def _effects(frame: Pixels, view: View, pose: Pose) -> Pixels:
    behind = new(SIZE, SIZE)
    if pose.smear:
        start, end = ((280, 80), (350, 160), (70, -120))[view]
        crescent = smear((STAGE / 2, STAGE / 2 - 2), (17, 17), start, end, pose.smear, "kW")
        paste(behind, crescent, *[(SIZE - STAGE) // 2] * 2)
    for side in (-1, 1) if pose.sweat else ():
        paste(behind, DROP, MIDDLE - 1 + side * (8 + pose.sweat), GROUND - 16 + (pose.sweat - 2) ** 2)
    return paste(behind, frame)


def draw(pose: Pose, view: View) -> Pixels:
    # A crouch folds her legs, so it takes her twice as far as a hop.
    pose = replace(pose, body=_sum(pose.body, (0, 0, HIPS + min(pose.body[2], 0))))
    frame = new(SIZE, SIZE)
    ahead = [_in_front(view, hand) for hand in pose.hands]
    for index in (1, 0):
        if not ahead[index]:
            _arm(frame, view, pose, index)
    if view is not View.UP:
        _scarf(frame, view, pose)
    for index in (1, 0):
        _leg(frame, view, pose, index)
    dx, dy = _offset(view, pose.body)
    paste(frame, TORSOS[view], MIDDLE - 8 + round(dx), GROUND - 5 + math.floor(dy + .5))
    _head(frame, view, pose)
    if view is View.UP:
        _scarf(frame, view, pose)
    for index in (1, 0):
        if ahead[index]:
            _arm(frame, view, pose, index)
    turn = pose.lean * (.4, -1, -.4)[view] * (view is View.LEFT or abs(pose.lean) > 14)
    neck = GROUND - 6 + math.floor(dy + .5)
    tipped = leaning(inked(frame), GROUND, neck, turn)
    return _effects(bent(tipped, (MIDDLE, GROUND - 2), 0, pose.stretch), view, pose)


def tumbling(ball: Pixels, turn: int, lift: int) -> Pixels:
    """Curled up, inside the streak of her spin."""
    frame = inked(paste(new(SIZE, SIZE), np.rot90(ball, turn), MIDDLE - 5, GROUND - 10 - lift))
    x, y = coords(frame)
    middle = GROUND - 4.5 - lift
    along = (np.arctan2(middle - y - .5, x - MIDDLE) - turn * math.pi / 2) % math.tau
    ring = oval(frame, MIDDLE + .5, middle, 8.6, 8.6) & ~oval(frame, MIDDLE + .5, middle, 7.5, 7.5)
    paint(frame, ring & (along % math.pi < 1.3) & (frame == 0) & (y <= GROUND), "W")
    return frame
