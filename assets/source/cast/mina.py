"""All that Mina does, as poses of her puppet."""
import math
from dataclasses import replace

import numpy as np

from cast.aseprite import Clip, Sheet, still
from cast.figure import ROWS, View, facing
from cast.motion import ANGER, STAGE, layered, leaning, put, rays, smear
from cast.objects import ANCHOR
from cast.puppet import GROUND, MIDDLE, Pose, Spot, draw, tumbling
from pixels import Pixels, Point, flip, grid, new, outline, paste, recolor

#: Old and new keys: a teal hat, a violet jersey and a yellow scarf.
SECOND_PLAYER = ("yxwjihguv", "lkjGFEDwy")
#: The poses that the arena shows.
IN_THE_ARENA = ("idle", "walk", "attack", "hurt", "death")

BALL = grid("""
    ...yyyxx...
    ..yWyxxxw..
    .yxxxxxxww.
    yyywwwwwwxw
    .nKKCCBnnv.
    .CCCCBuvvu.
    .oCBjjiiihh
    onCBjiiiihh
    onoghiiihhg
    .nn.hhhhhg.
    ....gggg...
    """)

#: Poses, each with its milliseconds.
Moves = list[tuple[Pose, int]]
Pair = tuple[Spot, Spot]


def both(side: float, forward: float, up: float) -> Pair:
    return (side, forward, up), (-side, forward, up)


def stance(reach: float, side: float = 3) -> Pair:
    return (side, -reach, 0), (-side, reach, 0)


def stride(turn: float, reach: float, lift: float, back: float = 0) -> Pair:
    """Her feet, `turn` of the way through two steps."""
    def foot(side: float, angle: float) -> Spot:
        return side, reach * math.cos(angle) - back, lift * max(0, -math.sin(angle + .5))
    return foot(2, math.tau * turn), foot(-2, math.tau * turn + math.pi)


STAND = Pose()
SQUAT = Pose(body=(0, 0, -1), head=(0, 1, 0), hands=both(6, -1, 3), feet=both(4, 0, 0), face="blink")
BRACED = Pose(body=(0, -1, 0), hands=both(1, 7, 3), feet=stance(4, 4.5), face="grit", lean=-10)


def _idle() -> Moves:
    """She breathes, and the breeze stirs her scarf."""
    breath = [Pose(body=(0, 0, -sink / 2), hat=(0, 0, lag), hands=both(5.2 + 1.5 * sink, 0, 2 + sink), wind=2.9,
                   feet=((2.5, -1.5, 0), (-2.5, 1.5, 0)), wave=beat / 3)
              for beat, (sink, lag) in enumerate(((0, 0), (0, 0), (1, 1), (1, 0), (1, 0), (0, -1)))]
    return [(pose, 140) for pose in (*breath, breath[0], replace(breath[1], face="blink"), *breath[2:])]


def _walk(turn: float) -> Pose:
    """Each step has four beats: the heel lands, she sinks, pushes off, and floats."""
    beat, swing = round(turn * 8) % 4, 6 * math.cos(math.tau * turn)
    sway = round(math.sin(math.tau * turn))
    return Pose(body=(0, 0, (0, -.5, 1, 2)[beat]), head=(sway, 1, 0), hat=(0, 0, (1, 0, 0, 0)[beat]),
                tilt=(0, -1, 0, 1)[beat], feet=stride(turn, 5, 3.4), wind=2.9, wave=turn * 2,
                hands=((6, -swing, 3 + max(0, -swing) / 2), (-6, swing, 3 + max(0, swing) / 2)))


def _run(turn: float) -> Pose:
    """One hand keeps her hat on."""
    beat, swing = round(turn * 8) % 4, 7 * math.cos(math.tau * turn)
    lift = (1, 0, 0, 2)[beat]
    first, second = (_raised(foot, lift) for foot in stride(turn, 6.5, 4, 1))
    return Pose(body=(0, 1, (1, -.5, 1, 3)[beat]), head=(0, 1, 0), hat=(0, -1, (2, 1, 0, 0)[beat]), tilt=1.4,
                hands=((6, -swing, 3 + abs(swing) / 4), (-7, 1, 9)), feet=(first, second), wind=7,
                wave=turn * 2, face="grit", lean=12)


def _raised(spot: Spot, lift: float) -> Spot:
    return spot[0], spot[1], spot[2] + lift


def _brace(turn: float) -> Pose:
    """The load drags her forward, and she heaves it back."""
    beat = round(turn * 8)
    heave = (-1, -.4, .6, 1, .8, 1, .4, -.4)[beat]
    return replace(BRACED, body=(beat % 2 * (heave > .5), -heave, -.5 * (heave > 0)), lean=-4 - 20 * heave,
                   hat=(0, 0, 2 * (beat == 3)), tilt=heave, hands=both(1, 7, 3 + 1.5 * heave),
                   feet=((4.5, -4, 2 * (heave < -.5)), (-4.5, 4, 2 * (beat == 3))),
                   face="strain" if heave > 0 else "grit", sweat=beat - 2 if 2 < beat < 7 else 0)


def _carry(turn: float) -> Pose:
    beat = round(turn * 8) % 4
    sway = round(1.4 * math.sin(math.tau * turn))
    return replace(BRACED, body=(sway, -1, (0, -.5, 0, 1)[beat]), hands=both(1, 7, (4, 3, 3, 4)[beat]),
                   hat=(0, 0, beat == 0), feet=stride(turn, 4, 3, -1), lean=(-8, -4, -12, -14)[beat],
                   face="strain" if beat < 2 else "grit", sweat=beat + 1 if turn < .5 else 0)


def _push(turn: float) -> Pose:
    beat = round(turn * 4) % 2
    return Pose(body=(0, 1, 1), head=(0, 1, -beat), hands=both(5, 9, 4), feet=stride(turn, 2, 1.6, 4),
                face="strain", sweat=round(turn * 4))


def _winch(turn: float) -> Pose:
    ahead, up = math.cos(math.tau * turn), math.sin(math.tau * turn)
    return Pose(body=(round(up), -1 + ahead, -(ahead > .3)), lean=-8 + 16 * ahead, tilt=-ahead, face="strain",
                hands=((5 + 3 * ahead, 5 + 3 * ahead, 4 + 3.5 * up), (-1, 5, 3)), feet=stance(4, 4),
                sweat=round(turn * 6) if turn < .6 else 0)


def _teeter(turn: float) -> Pose:
    ahead, up = math.cos(math.tau * turn), math.sin(math.tau * turn)
    return Pose(body=(0, 1, 1), head=(round(ahead), 2 + up, 0), hat=(0, 1, up > 0), tilt=-1 - up, face="shock",
                hands=((8 + abs(ahead), 6 * ahead - 2, 5 + 4 * up), (-8 - abs(ahead), -6 * ahead - 2, 5 - 4 * up)),
                feet=((4, -4, 3 + up), (-1, 1, 0)), sweat=1 + round(turn * 4) % 4, wind=2, wave=turn)


def _fly(turn: float) -> Pose:
    flap = math.sin(math.tau * turn)
    return Pose(body=(0, -2, 2), head=(0, 3, 0), hat=(0, -1, flap > .5), tilt=1.4, face="glad", wind=7, wave=turn,
                hands=((2, 12, 3), (-7, 0, 9)), feet=((3, -9, 4 + flap), (-3, -8, 3 - flap)))


def _throw() -> Moves:
    reach = Pose((0, 3, 2), (0, 1, 0), (0, -2, 2), 1, ((3, 11, 4), (-7, -5, 6)), stance(-5), "shout", 6, 0, 6, lean=12)
    return [
        (Pose((0, -2, 0), (1, -1, -1), hands=((9, -7, 10), (-5, 5, 5)), feet=stance(4, 4), face="grit",
              lean=-18), 45),
        (reach, 65),
        (Pose((0, 3, 1), (-1, 1, -1), (0, 1, 1), 0, ((1, 10, 3), (-8, -6, 7)), ((3, 3, 0), (-4, -6, 4)),
              "shout", 5, .4, 2, lean=18), 90),
        (Pose((0, 1, 0), (0, 1, -1), hands=((2, 7, 3), (-7, -2, 4)), feet=stance(-4, 4), face="grit", wind=3), 90)]


def _hurl() -> Moves:
    return [
        (Pose((0, -2, 0), (1, -1, -1), hands=((9, -6, 10), (-7, -5, 11)), feet=stance(5, 5), face="strain",
              lean=-20), 50),
        (Pose((0, 1, 4), (0, 1, 0), (0, -2, 1), 1, both(4, 11, 6), ((4, 1, 4), (-4, -4, 6)), "shout", 7, 0, 9, lean=10),
         75),
        (Pose((0, 2, 2), (0, 0, 0), (0, -3, 3), 1, both(3, 9, 3), ((3, 2, 1), (-4, -6, 6)), "shout", 6, .4, 3,
              lean=20), 85),
        (Pose((0, 2, -1), (0, 1, -1), (0, 1, 3), 1, both(7, 5, 2), stance(-4, 5), "blink", 3, .7), 80),
        (Pose((0, 1, 0), hat=(0, 0, -1), hands=((8, 3, 9), (-6, 0, 2)), feet=stance(-2), tilt=1, face="glad"), 90)]


def _dredge() -> Moves:
    return [
        (Pose((0, 2, 0), (0, 1, -1), hands=both(1, 8, 3), feet=stance(4, 4), face="grit"), 80),
        (Pose((0, -1, 0), (1, -2, 0), tilt=1, hands=both(1, 6, 4), feet=both(4, 3, 0), face="strain", sweat=1), 90),
        (Pose((0, -3, 1), (0, -2, 0), (0, -2, 3), 2, both(8, -1, 11), ((3, 3, 3), (-3, -1, 0)), "shock", sweat=3), 130),
        (Pose((0, -2, 0), (0, -1, 0), (0, -1, 2), 1, both(8, 1, 9), stance(2), "glad"), 110),
        (Pose(hat=(0, 0, -1), hands=both(6, 2, 4), face="glad"), 110)]


def _hurt() -> Moves:
    return [
        (Pose((0, -2, 2), (0, -2, 0), (0, -1, 3), 2, both(8, 4, 7), ((4, 3, 3), (-4, 2, 2)), "wince"), 90),
        (Pose((0, -2, 1), (0, -1, 0), (0, -2, 5), -2, both(8, 2, 5), ((4, 2, 2), (-3, -2, 0)), "wince"), 80),
        (replace(SQUAT, hat=(0, 0, 2), face="wince"), 70), (Pose(hat=(0, 0, -1), head=(0, 0, -1), face="blink"), 60)]


def _conversing() -> dict[str, Moves]:
    """How she says a line, and how she takes one."""
    akimbo = Pose(hands=both(6, 0, 3), feet=both(3, 0, 0))
    offer = Pose((0, 1, 0), hands=((7, 5, 4), (-5.2, 0, 2)), feet=stance(-2), face="shout", lean=5)
    point = Pose((0, 2, 0), hands=((7, 7, 5), (-6, -3, 3)), feet=stance(-4, 3), face="shout", lean=15, wind=3)
    shrug = Pose(head=(1, 0, -1), hands=((8, 5, 5), (-8, -4, 5)), feet=both(3, 0, 0), face="shout")
    start = Pose((0, -2, 3), (0, -1, 0), (0, -1, 4), 2, ((8, 4, 7), (-8, -4, 7)), ((4, 4, 4), (-4, 0, 2)), "shock")
    cringe = Pose(hands=both(7, 5, 6), feet=stance(3, 4), face="wince", lean=-18)
    guard = Pose((0, 1, -.5), hat=(0, 1, 0), tilt=-1, hands=((4, 6, 4), (-5, 3, 3)), feet=stance(4, 4), face="frown",
                 wind=3, lean=8)
    chuckle = Pose(hands=both(3, 3, 3), face="glad", lean=-6)
    return {
        "talk": [(offer, 190), (replace(offer, face="calm"), 130),
                 (replace(offer, head=(0, 0, -1), hands=((6, 4, 2), (-5.2, 0, 2))), 170), (akimbo, 260),
                 (replace(akimbo, hands=((2, 3, 4), (-6, 0, 3)), face="shout", lean=-5), 220), (akimbo, 520)],
        "ask": [(replace(SQUAT, hands=both(3, 3, 3)), 110), (shrug, 520),
                *[(Pose(hat=(0, 0, up), tilt=1, hands=((7, -4, 6 + up), (-5, 0, 2)), lean=-6), 190)
                  for up in (0, 1, 0, 1)]],
        "exclaim": [(replace(akimbo, body=(0, -1, -.5), hands=((5, -3, 6), (-6, 0, 3)), lean=-10), 110), (point, 190),
                    (replace(point, face="grit", hands=((6, 6, 3), (-6, -2, 3)), lean=8), 110), (point, 260),
                    (replace(akimbo, face="shout"), 130), (akimbo, 520)],
        "smile": [*[(chuckle, 120), (replace(chuckle, body=(0, 0, -.5), hat=(0, 0, 1)), 120)] * 3, (akimbo, 900)],
        "glare": [(replace(guard, body=(0, 1, -.5 * (beat > 2)), wave=beat / 3), 150) for beat in range(6)],
        "nod": [(akimbo, 420), *[(replace(akimbo, body=(0, 1, -.5), head=(0, 1, -1), face="blink", lean=12), 140),
                                 (replace(akimbo, hat=(0, 0, 1)), 140)] * 2, (akimbo, 500)],
        "recoil": [(replace(start, lean=-16), 170), (replace(SQUAT, hat=(0, 0, 4)), 80),
                   *[(replace(cringe, head=(beat % 2, 0, 0), sweat=1 + beat % 4), 110) for beat in range(8)]]}


def _moves() -> dict[str, Moves]:
    cycles = {"walk": (_walk, 8, 65), "run": (_run, 8, 45), "carry": (_carry, 8, 80), "brace": (_brace, 8, 95),
              "push": (_push, 4, 150), "winch": (_winch, 6, 65), "teeter": (_teeter, 4, 75), "fly": (_fly, 3, 55)}
    skid = Pose((0, -1, 0), (0, -2, 0), (0, 2, 1), -1, both(7, -3, 6), ((4, 5, 0), (-4, 2, 0)), "grit", lean=-18)
    loops = {name: [(pose(index / count), time) for index in range(count)]
             for name, (pose, count, time) in cycles.items()}
    return loops | _conversing() | {
        "turn": [(Pose((0, -1, 0), (0, 1, -1), (0, -2, 1), 1, both(8, -3, 5), stance(4, 4), "blink", 4, lean=16), 60),
                 (Pose((0, 0, 1), (0, 1, 0), (0, -1, 0), 0, both(6, -1, 4), stance(-2), wind=3, wave=.5), 60)],
        "idle": _idle(), "attack": _throw(), "hurl": _hurl(), "dredge": _dredge(), "hurt": _hurt(),
        "catch": [(Pose((0, -1, 0), (0, -2, 0), (0, 1, 1), -1, ((3, 2, 4), (-6, 1, 5)), stance(3), "blink"), 70),
                  (Pose(head=(0, 0, -1), hands=((3, 3, 3), (-5, 0, 3)), feet=stance(2)), 100)],
        "skid": [(skid, 90), (replace(SQUAT, hat=(0, 1, -1), face="calm"), 120)],
        "leap": [(Pose((0, 0, 1), hat=(0, 0, lift), hands=both(8, 0, 7 + lift), feet=((3, 2, 2), (-3, -2, 1)), wind=2,
                       face="glad"), 140) for lift in (1, 3)],
        "land": [(replace(SQUAT, hat=(0, 0, 3)), 50), (replace(SQUAT, hat=(0, 1, -1)), 70), (Pose(hat=(0, 0, 1)), 80)]}


def _roll(view: View) -> Clip:
    dive = Pose((0, 1, 1), (0, 3, -2), tilt=-2, hands=both(4, 8, 1), feet=both(2, -5, 3), face="blink", wind=4)
    frames = [draw(dive, view), *(tumbling(BALL, turn, lift) for turn, lift in ((1, 2), (2, 1), (3, 0), (4, 0))),
              draw(replace(SQUAT, hat=(0, 1, 2)), view)]
    return Clip(frames, [45, 42, 42, 42, 42, 90])


def _swing() -> Clip:
    """A frame for each twelfth of a turn, clockwise from the right. She leans back against the load."""
    frames = []
    for twelfth in range(12):
        direction, aside = ("right", "down", "left", "up")[(twelfth + 1) // 3 % 4], (twelfth + 1) % 3 - 1
        side = aside * (-1 if direction == "left" else 1)
        hands = ((1 + 6 * side, 8 - abs(side), 4 - (ROWS[direction] is View.LEFT) * 3 * side),
                 (-1 + 6 * side, 7 - abs(side), 4 - (ROWS[direction] is View.LEFT) * 3 * side))
        pose = Pose((-side, -1, 1), (0, -1, 0), (0, -1, 1), 0, hands,
                    ((4, 2, aside == 1), (-4, 3, aside == -1)), "shout" if aside == 0 else "grit", 7, twelfth / 3)
        upright = facing(direction, [draw(pose, ROWS[direction])])[0]
        frames.append(leaning(upright, GROUND, GROUND - 10, -20 * math.cos(twelfth * math.tau / 12)))
    return Clip(frames, 50)


def _toward_the_player(moves: Moves, once: bool = False) -> Clip:
    return Clip([draw(pose, View.DOWN) for pose, _ in moves], [time for _, time in moves], once)


def _fidget() -> Moves:
    """She looks about, yawns, and puts her hat straight."""
    stretch = Pose((0, 0, 1), hat=(0, 0, 1), hands=both(9, 0, 11), face="wince")
    slump = Pose(head=(0, 0, -1), hat=(0, 0, -2), hands=both(5, 0, 1), face="blink")
    return [(Pose(glance=-1), 550), (STAND, 120), (Pose(glance=1), 550), (STAND, 350), (SQUAT, 160),
            (Pose(hands=both(8, 0, 6), face="blink"), 110), (stretch, 320), (replace(stretch, head=(1, 0, 0)), 320),
            (Pose(hands=both(8, 0, 5), face="blink"), 110), (slump, 550),
            (replace(slump, hands=((7, 1, 6), (-5, 0, 1))), 160),
            (Pose(hat=(0, 0, 1), hands=((7, 1, 9), (-5, 0, 2))), 260), (STAND, 500)]


def _moods() -> dict[str, Clip]:
    """One for each mood of her portraits."""
    leap = Pose((0, 0, 6), hat=(0, 0, 2), hands=((8, 0, 8), (-6, 0, 2)), feet=both(5, 0, 6), face="glad", wind=4)
    start = [Pose((0, 0, 1), hat=(side, 0, 4), tilt=2 * side, hands=((9, 0, 8 + 2 * side), (-9, 0, 8 - 2 * side)),
                  feet=((4, 0, 3 * (side < 0)), (-4, 0, 3 * (side > 0))), face="shock",
                  sweat=2 + side) for side in (-1, 0, 1)]
    stamp = Pose((0, 0, 1), hat=(0, 0, 1), hands=both(8, 0, 8), feet=((4, 0, 3), (-3, 0, 0)), face="shout")
    cross = [draw(pose, View.DOWN) for pose in (stamp, replace(SQUAT, face="strain"))]
    return {
        "happy": _toward_the_player([(replace(SQUAT, face="glad"), 120), (leap, 200),
                                     (replace(SQUAT, face="glad", hat=(0, 0, 3)), 90),
                                     (Pose(hat=(0, 0, -1), hands=((7, 1, 7), (-6, 0, 3)), face="glad"), 260),
                                     *[(Pose(head=(side, 0, 0), hands=both(6, 0, 3), feet=both(3, 0, 0), face="glad",
                                             wind=3, wave=side / 3), 240) for side in (-1, 0, 1, 0)] * 3]),
        "shocked": _toward_the_player([(pose, 90) for pose in start]),
        "sad": _toward_the_player([(Pose(head=(side, 0, -1), hat=(0, 0, -1), hands=both(2, 2, 2), face="blink",
                                         feet=((2 + 2 * side, 0, side), (-2, 0, 0))), 450) for side in (0, 1)]),
        "angry": Clip([put(art, ANGER, (MIDDLE + 10, GROUND - 20 + 2 * beat)) for beat, art in enumerate(cross)], 150),
        "wry": _toward_the_player([(Pose(head=(1, 0, -1), hands=both(9, 0, 6), face="blink"), 500),
                                   (Pose(head=(1, 0, 0), hands=both(8, 0, 4)), 500)])}


def _hold_up() -> Moves:
    proud = Pose(hands=both(8, 0, 12), feet=both(3, 0, 0), face="glad", wind=3)
    return [(SQUAT, 90), (replace(proud, body=(0, 0, 3), hat=(0, 0, 1), feet=both(3, 0, 2)), 130),
            (replace(proud, head=(0, 0, -1), hat=(0, 0, 2), hands=both(8, 0, 10)), 80),
            *[(replace(proud, wave=beat / 3), 200) for beat in range(3)] * 5]


def _fall() -> Moves:
    """Her hat follows late."""
    return [(Pose((0, 0, -beat), hat=(0, 0, 1 + 2 * beat), tilt=(-2, 2)[beat % 2], face="shock",
                  hands=((9, 0, 9 - beat % 2 * 5), (-9, 0, 4 + beat % 2 * 5)),
                  feet=((4, 0, beat % 2 * 2 - beat), (-4, 0, 2 - beat % 2 * 2 - beat))), 105) for beat in range(6)]


def _death() -> Clip:
    reeling = Pose(hat=(0, 0, 6), tilt=2, hands=both(8, 0, 5), feet=((3, 0, 2), (-1, 0, 0)), face="wince", wind=3)
    spin = [draw(reeling, view) for view in (View.LEFT, View.UP)] + [flip(draw(reeling, View.LEFT))]
    sitting = Pose((0, 0, -2), (0, 0, -1), hands=both(7, 0, 1), feet=both(4, 3, 1), face="wince")
    drift = [replace(sitting, hat=(side, 0, up), tilt=side) for side, up in ((-2, 8), (2, 6), (-1, 3), (0, 0))]
    under = replace(sitting, head=(0, 0, -2), hat=(0, 0, -2), hands=both(8, 0, 1))
    frames = [draw(_hurt()[0][0], View.DOWN), *spin, *(draw(pose, View.DOWN) for pose in (reeling, *drift, under))]
    return Clip(frames, [200, 90, 90, 90, 120, 140, 140, 140, 100, 480], once=True)


def _drop() -> Sheet:
    """She heaves the anchor over her head, and rides it down."""
    floor = STAGE - 1

    def frame(pose: Pose, lift: int, turn: int, at: Point, behind: Pixels | None = None) -> Clip:
        her = paste(new(STAGE, STAGE), draw(pose, View.DOWN), STAGE // 2 - MIDDLE, floor - GROUND - 1 - lift)
        anchor = put(new(STAGE, STAGE), outline(np.rot90(ANCHOR, turn), "K"), (STAGE / 2 + at[0], floor - at[1]))
        return still(layered(*([] if behind is None else [behind]), anchor, her))

    heaving = Pose((0, 0, 1), hands=both(5, 0, 13), feet=both(2, 0, 0), face="strain", wind=4)
    riding = Pose(hat=(0, 0, 5), hands=both(9, 0, 11), feet=both(2, 0, 0), face="shout", wind=6)
    over = smear((STAGE / 2, floor - 17), (19, 18), 220, 410, 7, "kW")
    streaks = layered(*(rays((STAGE / 2 + x, floor - 14), abs(x), 30 - abs(x), [270]) for x in (-11, -6, 6, 11)))
    burst = rays((STAGE / 2, floor - 2), 13, 24, (190, 212, 235, 305, 328, 350), "y")
    return Sheet({
        "crouch": frame(replace(SQUAT, face="strain", stretch=.85), 0, -1, (11, 7)),
        "leap": frame(heaving, 0, 1, (0, 26)),
        "turn": frame(replace(heaving, hands=((-8, 0, 10), (-9, 0, 7)), feet=both(5, 0, 3), face="shout", lean=25), 3,
                      0,
                      (14, 13), over),
        "dive": frame(riding, 12, -1, (0, 7), streaks),
        "land": frame(replace(SQUAT, hat=(0, 0, 5), hands=both(9, 0, 5), face="strain"), 7, -1, (0, 3), burst),
        "rise": frame(Pose(hat=(0, 0, -1), hands=both(8, 0, 7), face="glad"), 9, -1, (0, 4))}, packed=True)


def mina_sheets() -> dict[str, Sheet]:
    clips = {}
    for direction, view in ROWS.items():
        for name, moves in _moves().items():
            frames = facing(direction, [draw(pose, view) for pose, _ in moves])
            clips[f"{name}_{direction}"] = Clip(frames, [time for _, time in moves], once=name in ("attack", "hurt"))
        roll = _roll(view)
        clips[f"roll_{direction}"] = replace(roll, frames=facing(direction, list(roll.frames)))
    clips |= {"swing": _swing(), "fidget": _toward_the_player(_fidget()), "hold_up": _toward_the_player(_hold_up()),
              "fall": _toward_the_player(_fall()), "death": _death()} | _moods()

    def dyed(frame: Pixels) -> Pixels:
        return recolor(frame, *SECOND_PLAYER)

    second = {name: replace(clip, frames=[dyed(frame) for frame in clip.frames])
              for name, clip in clips.items() if name.split("_")[0] in IN_THE_ARENA}
    return {"mina": Sheet(clips, packed=True), "second_player": Sheet(second, packed=True), "hero_pound": _drop()}
