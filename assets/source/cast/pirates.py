"""The skiff of Captain Scupper's crew, with what they throw and what they stole."""
from dataclasses import replace
from random import Random

from cast import goblin_grids as parts
from cast.aseprite import Clip, Sheet, still
from cast.captain import BALL, LETTER, MATCH, captain_sheets, smoke
from cast.drawing import centered, shattered, standing, strip
from cast.figure import ROWS, View, facing
from cast.goblins import Goblin
from pixels import (Pixels, coords, flip, grid, mirror, new, outline, oval, paint, paste, polygon, recolor,
                    repeat, shift, stroke)

MAILBAG = outline(grid("""
    ..W.WW.... ..sWsrq... ...vuu.... ..srrqq... .srrrrqq.. srWWWWqqp. srWv5Wqqp. rrWWWWqpp. .qqqqppp.."""), "m")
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
    firing = [paste(_skiff(1, head, 2 - age // 2, 3 - age), smoke(age), 2, 15 - 3 * age) for age in range(4)]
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
    return captain_sheets() | {
        "skiff": _skiff_sheet(), "hatch": Sheet({"idle": still(_hatch())}),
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
