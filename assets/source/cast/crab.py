"""The beach crab, posed from a shell, two claws and a set of legs."""
from cast.aseprite import Clip, Sheet
from cast.drawing import inked, spinning, standing, strip
from pixels import Pixels, flip, grid, new, outline, paste, recolor, rect

SHOULDER_ROW = 10

CALM, BLINKING, ANGRY, DAZED = strip("""
    ..xxxwww.. ..xxxwww.. ..KxxwwK.. ..xxxwww..
    .xWKwwKWv. .xwwwwwwv. .xyKwwKyv. .xKwwwwKv.
    wwWKwwKWvu wwKKwwKKvu wwyKwwKyvu wwwKwwKvvu
    vvvvvvvvuu vvvvvvvvuu vvvvttvvuu vvKvttvKuu
    .uusrrquu. .uusrrquu. .uuWttWuu. .uusttquu.
    """)
BELLY_UP = grid("""
    ...srrsrrqq...
    ..wqqqqqqppu..
    x.wwwwwwvvvu.w
    xvwKKwwvKKvuuv
    wv.wwwwvvvu.vu
    ....vvvvuu....
    """)
SHUT, OPEN, WIDE = strip("""
    .xw.. x..w. y...x
    xywv. xw.v. xx.xw
    xwuv. xwwv. wxxwv
    .vvu. .vvu. .wvv.
    ..u.. ..u.. ..u..
    """)
PLANTED, LEFT_UP, RIGHT_UP, SPLAYED = strip("""
    .vu........ut. vvu........ut. .vu........utt v............u
    v..v......u..t ..v.......u..t v..v.......u.. .vuv......uut.
    ..u........t.. ....u......t.. ..u......t.... .u..........t.
    """)
FLAILING = strip("""
    v............. .............. .............t ..............
    .vvu......uut. vvvu......uutt .vvu......uut. .vvu......uut.
    ..v.u....u.t.t ..v.u....u.t.. v.v.u....u.t.. v..vu....ut..t
    .v..u....u..t. vv..u.....u.tt .v..u....u..t. ..v.u....u.t..
    """)
KICKS = strip("""
    ..w..w....v... w...w....v...u ...w....v..v..
    w..v.v...u..u. .v..v....u..u. .w..v...u.u..u
    .vv.vv...uuu.. ..vv.v..u.uu.. ..vvv....uuuu.
    """)


def _pose(shell: Pixels, legs: Pixels, claw: Pixels, left: int, right: int, lift: int = 0, reach: int = 0) -> Pixels:
    """`left` and `right` are the claws' top rows, and `reach` brings them together."""
    frame = inked(paste(standing(legs, lift=max(lift + 2 - len(legs), 0)), standing(shell, lift=1 + lift)))
    paste(frame, outline(claw, "K"), reach, left - 1)
    paste(frame, outline(flip(recolor(claw, "yxw", "xwv")), "K"), 9 - reach, right - 1)
    if reach:
        return frame
    for x, top, key in ((3, left, "v"), (12, right, "u")):
        wrist = top + len(claw) - 1
        rect(frame, x - 1, wrist + 1, 3, SHOULDER_ROW - lift - wrist - 1, "K")
        rect(frame, x, wrist, 1, SHOULDER_ROW - lift - wrist + 1, key)
    return paste(frame, standing(shell[:4, 2:8], lift=2 + lift))


def _upturned(legs: Pixels, lift: int) -> Pixels:
    frame = paste(standing(legs, lift=5 + lift), standing(BELLY_UP, lift=lift))
    return inked(frame)


def crab_sheet() -> Sheet:
    rest = _pose(CALM, PLANTED, SHUT, 5, 5)
    flinch = _pose(DAZED, SPLAYED, WIDE, 3, 3, lift=1)
    tell = [_pose(ANGRY, PLANTED, WIDE, 1, 2, lift=2), _pose(ANGRY, PLANTED, WIDE, 2, 1, lift=2)]
    snap = _pose(ANGRY, SPLAYED, SHUT[::-1], 10, 10, lift=2, reach=2)
    still = inked(paste(standing(grid(".w.w..v.u. ..vv..uu.."), lift=5), standing(BELLY_UP)))
    bits = paste(new(16, 16), outline(grid("xw......wv .......... ....s..... .v......u. ....vu...."), "K"), 2, 8)
    return Sheet({
        "idle": Clip([rest, _pose(CALM, PLANTED, OPEN, 3, 4, lift=1), rest,
                      _pose(CALM, PLANTED, OPEN, 4, 3, lift=1),
                      _pose(BLINKING, PLANTED, SHUT, 5, 5)], [360, 280, 300, 280, 120]),
        "walk": Clip([_pose(CALM, LEFT_UP, OPEN, 4, 5, lift=1), rest,
                      _pose(CALM, RIGHT_UP, OPEN, 5, 4, lift=1), rest], 90),
        "wind_up": Clip([_pose(ANGRY, SPLAYED, OPEN, 4, 4), *tell, *tell], 100, once=True),
        "attack": Clip([_pose(ANGRY, SPLAYED, SHUT, 7, 1), tell[0], _pose(ANGRY, SPLAYED, SHUT, 1, 7), snap, rest],
                       [90, 50, 90, 120, 100], once=True),
        "hurt": Clip([flinch, _pose(DAZED, SPLAYED, SHUT, 6, 6)], [120, 140], once=True),
        "held": Clip([_pose(CALM, legs, claw, left, 4 - left, lift=3)
                      for legs, claw, left in zip(FLAILING, (WIDE, OPEN, WIDE, OPEN), (1, 2, 3, 2))], 70),
        "dazed": Clip([_pose(DAZED, legs, claw, left, 13 - left) for legs, claw, left in (
            (SPLAYED, OPEN, 5), (LEFT_UP, SHUT, 6), (SPLAYED, OPEN, 8), (RIGHT_UP, SHUT, 7))], 170),
        "flying": Clip(spinning(_upturned(KICKS[1], 2)), 55),
        "death": Clip([flinch, _upturned(KICKS[0], 4), _upturned(KICKS[1], 0), _upturned(KICKS[2], 0), still, bits],
                      [80, 100, 90, 90, 260, 100], once=True),
    })
