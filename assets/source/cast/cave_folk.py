"""The friendly goblins of the sea cave: Silt the angler, the cook and her pot, the plumbers and the night watch.

The faces of the named goblins of other places are here too, since they are made in the same way.
"""
from dataclasses import replace

from cast import goblin_grids as parts
from cast.aseprite import Clip, Sheet
from cast.drawing import strip
from cast.figure import ROWS, View, facing
from cast.goblin_antics import Player
from cast.goblins import SIZE, Gear, Goblin
from cast.moods import moods
from cast.motion import staged_sheet
from cast.portraits import portraits
from pixels import Pixels, flip, grid, mirror, new, outline, oval, paint, paste, recolor, rounded, shift
from scenery.props.fire import FRAMES, flame, smoke

SOU_WESTER = strip("""
    ......yyxw...... ......yyxw...... ......yyxw......
    .....yyxxxw..... .....yyxxxw..... .....yyxxxw.....
    ....yyxxxxww.... ....yyxxxxww.... ....yyxxxxww....
    ..yyyxxxxxxwww.. .yyyxxxxxxwww... ...yyxxxxxxww...
    ................ ..........wwww.. ..yyxxxxxxxwww..
    """)
CAP = strip("""
    ................ ................ ................
    .....kkjjji..... ......kkjjji.... .....kkjjji.....
    ....kkjyxjii.... .....kkjjjii.... ....kkjjjjii....
    ....iiihhhhh.... ..iiihhhhhhh.... ....jjjjiiih....
    """)
KERCHIEF = strip("""
    ................ ................ ................
    ......vvWv...... ......vvWvv..... ......vWvv......
    .....vWvvvu.v... .....vWvvvvu.v.. .....vvvWvu.....
    ....vvvvWvuuu... ....vvvvWvuuu... ....vvuvvuuu....
    """)
NIGHTCAP = strip("""
    .......WWvvu.... ........WWvvu... ....uvvWW.......
    ......vvuu..W5.. .......vvuu..W5. ..5W..vvuu......
    .....WWW555.5... ......WWW555.5.. ...5.WWW555.....
    ....vvvvvuuu.... .....vvvvuuu.... ....vvvvvuuu....
    """)
TOQUE = strip("""
    ....WWWWWWW5.... .....WWWWWWW5... ....WWWWWWW5....
    ....WW5WW555.... .....WW5WW555... ....WW5WW555....
    .....WWWW55..... ......WWWW55.... .....WWWW55.....
    .....555544..... ......555544.... .....555544.....
    """)
LADLE = outline(grid(".54. 5443 .33. .4.. .4.. .4.. .3.. .3.."), "K")
ROD = outline(grid("...q ..q. ..p. .p.. .p.. .p.. vW.. .o.. .o.. .o.. .n.."), "K")
SPANNER = outline(grid("5..4 5..4 5543 .43. .43. .43. .32."), "K")
MOODS = ("_happy", "_sad", "_shocked", "_angry")
BUBBLES = (".", ".x.", ".yx x.w", "y..y .xx.")
#: The left halves of the hats on their portraits, and the ground behind each.
PORTRAIT_HATS = {
    "silt": ("hi", """
        ............yyyy ..........yyyyyx .........yyWyxxx .........yyyxxxx ........yyyxxxxx
        ........wwwwwwww ...yyyyyyyyxxxxx .yyyxxxxxxxxxxxx .wwwwwww........"""),
    "ladle": ("tu", """
        ........WWW..WWW ......WWWWWWWWWW ......WWWW5WWWWW .......5WW5WWW5W ........55555555 ........WWWWWWWW
        ........WWWWWWWW ........55555555"""),
    "plumber": ("no", """
        ................ ..........kkkkkk ........kkljjjjj .......kkjjjjjyy .......kjjjjjjyx
        .......jjjjjjjjw ......iiiiiiiiii .....hhhhhhhhhhh"""),
    "watchman": ("gh", """
        ............WWWW ..........vvvvvv .........wvvvvvv ........WWWWWWWW ........5WWWWWWW
        .......wvvvvvvvv ......WWWWWWWWWW ......5W5W5W5W5W"""),
    "nib": ("bc", """
        ..............de ..............dd ...........GGGGG .........GGWGGGG ........GGWGGFGG .......GGGGGFGGG
        ......GGGFGGFGGF ......FF.FFE.FFE"""),
    "wick": ("1D", """
        ..............yx ............kkjj ..........kkjjjj .........kjjjjjj ........kjjjjjji .......WWWWWWWWW
        ......WW5W5W5W5W"""),
    "stamp": ("jk", """
        ................ .......iiiiiiiii ......iihhhhhhhh ......ihhhhhhhyy .......hhhhhhhyx .......vvvvvvvvv
        ......1111111111 .....11222222222"""),
    "cook": ("op", """
        ................ ...........vvvvv .........vvWvvvv ........vvvvvvWv ....vv.vvWvvvvvv ...vvuvvvvvvWvvv
        ....uu.uuuuuuuuu"""),
}


def _carrying(tool: Pixels) -> Gear:
    def gear(frame: Pixels, view: View, _act: str, tick: int) -> Pixels:
        return paste(paste(new(SIZE, SIZE), flip(tool), (0, 1, 17)[view], 22 - len(tool) - tick % 2), frame)
    return gear


def _sheet(goblin: Goblin) -> Sheet:
    clips = {f"{name}_{direction}": replace(clip, frames=facing(direction, list(clip.frames)))
             for direction, view in ROWS.items() for name, clip in goblin.strolling(view).items()}
    laughing = recolor(parts.GLAD, "W", "e")
    jumps = [shift(goblin.figure(View.DOWN, body, laughing), 0, -lift) for body, lift in (
        (parts.FLAILING, 0), (parts.KICKING, 3), (flip(parts.FLAILING), 0), (flip(parts.KICKING), 3))]
    cower = goblin.helpless()["cower"]
    plain = Sheet(clips | {"cheer": Clip(jumps, 130), "cower": cower, "duck": cower})
    return staged_sheet(plain, Player(goblin).chatter())


def _stockpot(frame: int, squash: int = 0) -> Pixels:
    art = new(40, 48)
    for left in (3, 13, 23):
        paste(art, flame(14, 15, (frame + left) % FRAMES), left, 32)
    rounded(art, oval(art, 20, 31 + squash / 2, 16 + squash, 12 - squash / 2), "K1234", 4)
    rounded(art, oval(art, 20, 22 + squash, 16, 6), "12345", 1)
    paint(art, oval(art, 20, 22 + squash, 13, 4), "v")
    paint(art, oval(art, 20, 23 + squash, 12, 3), "w")
    for index, left in enumerate((11, 19, 25)):
        paste(art, grid(BUBBLES[(frame + index) % FRAMES]), left, 20 + squash + index % 2 * 2)
    paste(art, outline(grid("qppo.....oppo .nnooppponn.."), "m"), 12, 43)
    paste(art, flame(9, 9, frame), 15, 37)
    return paste(art, smoke(16, 20, frame), 12, 0)


def cave_folk_sheets() -> dict[str, Sheet]:
    return {"silt": _sheet(Goblin(SOU_WESTER, "vwx", _carrying(ROD))),
            "ladle": _sheet(Goblin(TOQUE, "45W", _carrying(LADLE))),
            "cook": _sheet(Goblin(KERCHIEF, "qrs", _carrying(LADLE))),
            "stockpot": Sheet({"simmering": Clip([_stockpot(frame) for frame in range(FRAMES)], 140),
                               "gulping": Clip([_stockpot(*pose) for pose in enumerate((3, 1, -2, 0))], 80,
                                               once=True)}),
            "plumber": _sheet(Goblin(CAP, "hij", _carrying(SPANNER))),
            "watchman": _sheet(Goblin(NIGHTCAP, "45W", _carrying(new(1, 1))))}


def cave_folk_portraits() -> dict[str, Pixels]:
    """The plain goblin's faces, each under a hat."""
    faces = moods()
    looks = {"": portraits()["goblin"]} | {mood: faces[f"goblin{mood}"] for mood in MOODS}
    return {name + mood: paste(recolor(face, "DE", ground), outline(mirror(grid(hat)), "K"), -1, 0)
            for name, (ground, hat) in PORTRAIT_HATS.items() for mood, face in looks.items()
            if mood != "_angry" or name in ("wick", "stamp")}
