"""Captain Scupper, his tub and his crew's skiff, with what they throw and what they stole."""
from dataclasses import replace
from random import Random

import numpy as np

from cast import goblin_grids as parts
from cast.aseprite import Clip, Sheet, still
from cast.drawing import centered, shattered, standing, strip
from cast.figure import ROWS, View, facing
from cast.goblins import Goblin
from pixels import (Pixels, coords, flip, grid, mirror, new, outline, oval, paint, paste, polygon, recolor,
                    repeat, rounded, shift, stroke)

SIZE = 40
HAT = outline(mirror(grid("""
    .........2222 .......222111 y.....2211WWW xy...22111WKW .xy.221111WWW .2xy2111W11W5 .12xxy1111W11 ..111xxxyyyyy
    ....111111111""")), "K")
PLUME = outline(grid("....wvv ..wvvuu .wvvu.. wvuu... vu....."), "K")
FACE = mirror(grid("""
    f....fzzzzz zf..fzKKzzz .zAzzzzKKzz ..eAzzWyKzf ...ezzWyKff ...xezzzzfz ...wvwwwzee ...vwxwwwww ...vwwWmWmm
    ....vwwmmuv ....uvwwwww .....uvwvww .......uvuv"""))
PATCH = grid("K.......... .KK........ ...KK...... .....KKKKK. .....K11K.K ......KK...")
CROSS_EYE = grid("KzK zKz KzK")
FIST = outline(grid(".fz. fzze zzed .ed."), "K")
HOOK = outline(grid(".W5. 5..4 ...4 .43. yxxw"), "K")
BALL = outline(grid("..3332.. .354322. 35W43221 34432221 33322211 22222111 .211111. ..1111.."), "K")
MAILBAG = outline(grid("""
    ..W.WW.... ..sWsrq... ...vuu.... ..srrqq... .srrrrqq.. srWWWWqqp. srWv5Wqqp. rrWWWWqpp. .qqqqppp.."""), "m")
LETTER = outline(grid("WWWWW W5v5W WWWWW"), "2")
POST_CAP = strip("""
    ....jjjiiiih.... .....jjjiiih.... ....jjjiiiih....
    ....iiiyxihh.... .....yiiiihh.... ....iiiiiihh....
    .....vvvvuu..... ......vvvuu..... .....vvvvuu.....
    ....g222211g.... ...2221g........ ................
    """)
GOGGLES = strip("""
    ......W.5....... ........W.5..... ......W.5.......
    ....xlkxxlkw.... ....xlkw5W...... .....W5W55......
    ...nxkjwwkjwn... ....wkjwnnnn.... ....nnnxxnnm....
    """)
DUCK = outline(grid("..yy... wyKy... .yyy..y .yyyyyx ..xxxx."), "K")
TAP = outline(grid(".yxy.. ..x... yyxxw. x...w. ....w. ....w."), "K")
MATCH = strip("""
    ..y.. .w... ...x.
    .yWx. .xyw. .xWy.
    ..wn. .yWn. ..yn.
    ...n. ...n. ...n.
    ...n. ...n. ...n.
    ....n ....n ....n
    ....n ....n ....n
    """)
PAIL = outline(grid("5kllk4 544433 544433 .4433."), "K")
SWEAT = grid(".l. lkk .k.")
CANNON = outline(grid(".3432. 354321 343221 yxxxww 43KK21 3KKKK1 .2KK1."), "K")


def _captain(left: tuple[int, int], right: tuple[int, int], sink: int = 0, lean: int = 0, step: int = 0,
             face: Pixels = FACE) -> Pixels:
    """`left` and `right` are where his hands are. `sink` and `lean` move his head."""
    art = new(SIZE, SIZE)
    x, y = coords(art)
    for boot, lift in ((15, max(step, 0)), (25, max(-step, 0))):
        rounded(art, oval(art, boot, 36.5 - lift, 3.5, 2.5), "K1223", 1)
    for shoulder, (hand_x, hand_y) in ((13, left), (27, right)):
        rounded(art, stroke(art, [(shoulder, 25 + sink), (hand_x, hand_y)], 4), "tuvvw", 1)
    belly = oval(art, 20, 29 + sink / 2, 11, 7.5 - sink / 2)
    rounded(art, belly, "tuvwx", 2)
    paint(art, belly & (abs(x - 19.5) < 3), "W")
    paint(art, belly & (abs(x - 19.5) < 3) & (y % 2 == 0), "i")
    paint(art, belly & (abs(abs(x - 19.5) - 3.5) < .6), "x")
    paint(art, belly & (y > 31) & (y < 34), "m")
    paste(art, grid("yxxw xmmw xwww"), 18, 31)
    paste(art, outline(paste(face.copy(), PATCH, 7, 0), "K"), 8 + lean, 13 + sink)
    paste(art, PLUME, 24 + lean, 1 + sink)
    paste(art, HAT, 6 + lean, 5 + sink)
    paste(art, FIST, left[0] - 3, left[1] - 3)
    return paste(art, HOOK, right[0] - 3, right[1] - 5)


def _smoke(age: int) -> Pixels:
    art = new(16, 16)
    for left, top in ((5, 9), (9, 6), (4, 5))[:4 - max(age, 1)]:
        rounded(art, oval(art, left, top, 4 - age / 2, 4 - age / 2), "wxyWW" if age == 0 else "345WW", 1, "3")
    return art


def _bailing(tick: int, face: Pixels) -> Pixels:
    """He scoops, lifts and flings."""
    hand, sink, lean = (((15, 35), 5, 1), ((9, 27), 2, 0), ((6, 18), 0, -2), ((7, 22), 1, -1))[tick]
    art = _captain(hand, (32, 30 - tick), sink, lean, 0, face if tick == 2 else FACE)
    paste(art, np.rot90(PAIL) if tick > 1 else PAIL, hand[0] - 5, hand[1] - 7)
    for left, top in ((), (), ((0, 8), (2, 4), (5, 6)), ((0, 2), (0, 12), (3, 0)))[tick]:
        paste(art, SWEAT, left, top)
    return art


def _captain_sheet() -> Sheet:
    low, high = ((7, 31), (33, 31)), ((4, 17), (36, 17))
    groggy = paste(FACE.copy(), CROSS_EYE, 6, 2)
    shouting = paste(FACE.copy(), grid("WmWmmWmW mmmmmmmm .mmuvmm. ..mvvm.."), 7, 8)
    squinting = paste(FACE.copy(), grid("zzz KKK zyK"), 6, 2)
    tearful = [paste(paste(FACE.copy(), grid("zzz KKK zzz"), 6, 2), grid(tears), 5, 4)
               for tears in ("k.l l.k k.. l..", "l.k k.l ..k ..l")]
    return Sheet({
        "weep": Clip([paste(_captain((10, 27), (33, 33), 3 + sob, 0, 0, tearful[sob]), LETTER, 5, 21 + sob)
                      for sob in (0, 1)], 260),
        "idle": Clip([_captain(*low), _captain((7, 32), (33, 32), 1)], [500, 350]),
        "walk": Clip([_captain((7, 29), (33, 32), 1, -1, 2), _captain(*low), _captain((7, 32), (33, 29), 1, 1, -2),
                      _captain(*low)], 150),
        "gloat": Clip([_captain((8, 30), (36, 19), 0, 0, 0, shouting), _captain((8, 30), (35, 22), 1)], 220),
        "wind_up": Clip([_captain((5 + sway, 17 - rise), (35 + sway, 17 + rise), sink, sway, sway, shouting)
                         for sway, rise, sink in ((-1, 2, 0), (0, 0, -1), (1, -2, 0), (0, 0, 1))], 70),
        "swing": Clip([_captain(left, right, 2, lean, lean, shouting) for left, right, lean in (
            ((3, 22), (20, 31), -3), ((12, 33), (28, 33), 0), ((20, 31), (36, 22), 3), ((10, 19), (31, 19), 0))], 60),
        "cast": Clip([_captain((4, 14), (34, 27), -1, -2, -2, shouting),
                      _captain((15, 33), (36, 22), 5, 2, 2, shouting),
                      _captain((18, 35), (35, 26), 4, 1, 1)], [50, 70, 100], once=True),
        "aim": Clip([paste(_captain((6, 27 + tick % 2), (34, 22), 2 + tick % 2, -2, 0, squinting), MATCH[tick], 0, 17)
                     for tick in range(3)], 80),
        "fire": Clip([paste(_captain((7, 20), (33, 20), sink, lean, 0, shouting), _smoke(age), 0, 22 - 4 * age)
                      for age, (sink, lean) in enumerate(((-1, 3), (0, 2), (2, 1), (1, 0)))], 65, once=True),
        "reload": Clip([paste(_captain(hand, (33, 31), sink, lean), BALL, hand[0] - 4, hand[1] - 10)
                        for hand, sink, lean in (((15, 36), 4, 0), ((8, 27), 1, -1), ((5, 17), 0, -1),
                                                 ((5, 21), 0, -2), ((6, 33), 3, -2))], [240, 120, 260, 90, 240]),
        "bail": Clip([_bailing(tick, shouting) for tick in range(4)], [150, 90, 110, 130]),
        "paddle": Clip([_captain((3, 27 + dip), (36, 27 - dip), 2, dip // 3) for dip in (6, 0, -6, 0)], 70),
        "tug": Clip([_captain((13 + lean, 31 - pull), (26 + lean, 32 - pull), 3 - pull, lean, lean, shouting)
                     for lean, pull in ((0, 0), (-1, 2), (-2, 4), (1, 3))], [180, 70, 160, 70]),
        "hauled": Clip([paste(_captain((4, 20 + flap), (36, 20 - flap), 1, flap // 3, 0, shouting), SWEAT,
                              31 + flap // 3, 11 + abs(flap)) for flap in (-5, 0, 5, 0)], 70),
        "dazed": Clip([_captain((4, 35), (36, 35), 4, lean, 1, groggy) for lean in (-1, 0, 1, 0)], 180),
        "beaten": Clip([_captain((9, 37), (31, 37), sink, 0, 0, groggy) for sink in (5, 6)], 600),
        "hurt": Clip([_captain(*high, 0, 2, 2, groggy), _captain(*low, 3, -1, 0, groggy)], [140, 160], once=True),
    })


def ratchet_portrait() -> Pixels:
    """The chief's face, under goggles instead of a crown."""
    face = recolor(mirror(parts.CHIEF_FACE), "DEF", "nop")
    face[:9] = 0
    paste(face, mirror(grid("""
        ...........W..5. ..........W5W.W5 ........fffzW5Wz .......nnxxxxw.n ......fnxlWkkjwn .......nxkkjjiwm
        .........wwwwv..""")), 0, 4)
    art = new(32, 32, "n")
    paint(art, oval(art, 16, 16, 16, 15), "o")
    return paste(art, outline(face, "K", pad=False))


def _tub() -> Sheet:
    """The far rim goes behind him, and the staves in front: afloat, and then aground."""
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
    paste(paste(front, DUCK, 33, 7), TAP, 0, 2)
    for left, top in ((14, 13), (19, 14), (25, 13), (30, 12), (27, 16)):
        rounded(front, oval(front, left, top, 2.6, 2), "kllWW", 1, "k")
    foam = new(44, 30)
    paint(foam, oval(foam, 22, 21, 21, 7) & ~oval(foam, 22, 20, 19, 6) & (x % 7 < 6) & (y > 17), "l")
    return Sheet({"parts": Clip([outline(back, "K", pad=False), paste(foam, front), front])})


def _skiff(stroke_of_oar: int, head: Pixels, bob: int, jump: int = 0) -> Pixels:
    art = new(48, 40)
    x, y = coords(art)
    paint(art, oval(art, 23, 35, 23, 4) & ((x + 3 * stroke_of_oar) % 7 < 5), "l")
    rig = new(48, 40)
    sail = polygon(rig, [(27, 2), (41, 4), (43, 12), (40, 20), (27, 19), (29, 11)])
    paint(rig, sail, "1")
    paint(rig, sail & ~shift(sail, 2, 2), "2")
    paste(rig, grid(".WWW. WWWWW WKWKW .W5W. W.5.W"), 33, 8)
    paste(rig, repeat(grid("pn"), 2, 28), 27, 0)
    paste(art, outline(rig, "K", pad=False), 0, bob)
    deck = new(48, 40)
    rim = oval(deck, 23, 27, 21, 5) | polygon(deck, [(36, 23), (46, 24), (36, 31)])
    hull = new(48, 40)
    for drop, key in zip((6, 5, 4, 3, 2, 1), "mmnnvn"):
        paint(hull, shift(rim, 0, drop) & (x > drop // 2 + 1) & (x < 46 - drop), key)
    paint(deck, rim, "q")
    paint(deck, oval(deck, 23, 27, 19, 3.6), "n")
    paste(art, outline(paste(hull, deck), "K", pad=False), 0, bob)
    rower = paste(paste(new(16, 12), head, 0, 2), grid("....wvvWvu.... ...wvWvvvuu.uv ............u."), 1, 1)
    paste(art, outline(rower, "K"), 15, 17 + bob + stroke_of_oar - jump)
    oar = new(48, 40)
    paint(oar, stroke(oar, [(26, 29), (20 + 10 * stroke_of_oar, 37)], 2), "r")
    return paste(art, outline(oar, "m", pad=False), 0, bob)


def _skiff_sheet() -> Sheet:
    rowing = [_skiff(tick % 2, parts.HEADS[View.DOWN], tick // 2) for tick in range(4)]
    head = parts.HEADS[View.DOWN]
    reeling = [_skiff(0, parts.DAZED, bob, jump) for bob, jump in ((2, 3), (0, 7), (1, 4), (1, -1))]
    jeering = [paste(_skiff(0, head, 0, jump), grid("mvvm .vv. .uu."), 22, 26 - jump) for jump in (1, 5, 6, 2)]
    aiming = [paste(_skiff(0, head, 0, -2), match, 11, 18) for match in MATCH]
    firing = [paste(_skiff(1, head, 2 - age // 2, 3 - age), _smoke(age), 2, 15 - 3 * age) for age in range(4)]
    clips = {}
    for name, frames in (("idle", rowing[::2]), ("row", rowing), ("hurt", reeling), ("jeer", jeering),
                         ("aim", aiming), ("fire", firing)):
        for side in ("right", "down", "left", "up"):
            turned = [flip(frame) for frame in frames] if side in ("left", "up") else frames
            clips[f"{name}_{side}"] = Clip(turned, 240 if name in ("idle", "row") else 100)
    return Sheet(clips)


def _skiff_damage(stage: int, tick: int) -> Pixels:
    """It is drawn over the skiff: each stage adds tears in the sail, holes that spout, and at last fire."""
    art = new(48, 40)
    tear = grid("..5... .5lk5. 5lkkl5 .5kl5. ..55.5")
    hole = grid(".r..r.r. rqKKrKKr .KKKKKK. rKKjjKKr .r.ll.r.")
    paste(paste(art, tear, 36, 13), hole, 30, 30)
    for left in (8, 19)[:stage]:
        paste(paste(art, hole, left, 31), tear, 26 + left // 2, 22 - left)
        for drop in range(5):
            along = drop + tick / 3
            paste(art, grid(".W. WWl .lk"), round(left + 3 - along * 1.6), round(31 - 10 * along + 2 * along * along))
    flames = ("..w.... ..xw..w .wxxw.x wxyyxwx xyWWyxw xyWWWyx .xyyyx.",
              "....w.. w..wx.. x.wxxw. xwxyyxw wxyWWyx xyWWWyx .xyyyx.",
              "...w... ...xw.. .wwxx.w wxxyxwx xyyWyxw xyWWWyx .xyyyx.")
    for index, (left, top) in enumerate(((37, 1), (39, 19), (27, 0))[:max(0, 2 * stage - 3)]):
        paste(art, outline(grid(flames[(tick + index) % 3]), "u"), left, top)
    return art


def _splinters(age: int) -> Pixels:
    art, random = new(48, 36), Random(5)
    for index in range(7):
        pace, lift = (index - 3) * random.uniform(.9, 1.3), random.uniform(3, 7)
        chip = outline(grid(("qpo", "q.. .p. ..o", "q p o")[(index + age) % 3]), "m")
        paste(art, chip, round(22 + pace * age), round(18 - lift * age + 1.1 * age * age))
    return art


def _cracks(worse: bool, key: str) -> Pixels:
    """They are drawn over a ball that is about to crumble."""
    many = "...a.... .a.aa..a ..a..aa. aa.aa... ..a..aa. .a..a..a ....a..."
    lines = many if worse else "....a ...a. ...aa ..a.. .a..."
    return paste(new(16, 16), recolor(grid(lines), "a", key), 4, 7)


def _hatch() -> Pixels:
    art = repeat(grid("qppon"), 24, 18).copy()
    for y in (2, 14):
        paste(art, repeat(grid("5W544 33233"), 24, 2), 0, y)
    return outline(art, "K")


def _letters(age: int) -> Pixels:
    art, random = new(56, 48), Random(3)
    for index in range(8):
        pace, lift = (index - 3.5) * random.uniform(.7, 1.1), random.uniform(5, 9)
        letter = LETTER if (index + age) % 3 else LETTER.T
        paste(art, letter, round(24 + pace * age), round(26 - lift * age + .95 * age * age))
    return art


def _satchel(frame: Pixels, view: View, act: str, tick: int) -> Pixels:
    bag = outline(grid(".W.W. qWqWp ppxpo poooo"), "K")
    return paste(frame, bag, (15, 13, 3)[view], 16 - tick % 2)


def _spanner(frame: Pixels, view: View, act: str, tick: int) -> Pixels:
    tool = outline(grid("W..4 5..3 5443 .43. .43. .43. .vu. .vu."), "K")
    return paste(paste(new(24, 24), tool, (1, 1, 17)[view], 11 - tick % 2), frame)


def _townsman(goblin: Goblin) -> Sheet:
    """One who never fights."""
    return Sheet({f"{name}_{direction}": replace(clip, frames=facing(direction, list(clip.frames)))
                  for direction, view in ROWS.items() for name, clip in goblin.strolling(view).items()})


def pirate_sheets() -> dict[str, Sheet]:
    ball = standing(BALL, lift=-1)
    shards = [shattered(ball, progress) for progress in (.15, .4, .7)]
    return {
        "captain": _captain_sheet(), "tub": _tub(), "skiff": _skiff_sheet(), "hatch": Sheet({"idle": still(_hatch())}),
        "skiff_damage": Sheet({f"stage_{stage}": Clip([_skiff_damage(stage, tick) for tick in range(3)])
                               for stage in range(4)}),
        "splinters": Sheet({"play": Clip([_splinters(age) for age in range(1, 7)], 60, once=True)}),
        "shot_cracks": Sheet({"glow": Clip([_cracks(worse, key) for worse in (False, True) for key in "wy"])}),
        "mailbag": Sheet({"idle": still(centered(MAILBAG, 16, 16))}),
        "letters": Sheet({"play": Clip([_letters(age) for age in range(1, 8)], 90, once=True)}),
        "round_shot": Sheet({"idle": still(ball), "breaking": Clip(shards, 70, once=True)}),
        "postman": _townsman(Goblin(POST_CAP, "ghi", _satchel)),
        "ratchet": _townsman(Goblin(GOGGLES, "nop", _spanner, bearded=True)),
    }
