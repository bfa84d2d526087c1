"""The friendly goblins of the sea cave: Silt the angler, the plumbers and the night watch."""
from dataclasses import replace

from cast import goblin_grids as parts
from cast.aseprite import Clip, Sheet
from cast.drawing import strip
from cast.figure import ROWS, View, facing
from cast.goblins import SIZE, Gear, Goblin
from cast.moods import moods
from cast.portraits import portraits
from pixels import Pixels, flip, grid, mirror, new, outline, paste, recolor, shift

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
NIGHTCAP = strip("""
    .......WWvvu.... ........WWvvu... ....uvvWW.......
    ......vvuu..W5.. .......vvuu..W5. ..5W..vvuu......
    .....WWW555.5... ......WWW555.5.. ...5.WWW555.....
    ....vvvvvuuu.... .....vvvvuuu.... ....vvvvvuuu....
    """)
ROD = outline(grid("...q ..q. ..p. .p.. .p.. .p.. vW.. .o.. .o.. .o.. .n.."), "K")
SPANNER = outline(grid("5..4 5..4 5543 .43. .43. .43. .32."), "K")
#: The left halves of the hats on their portraits, and the ground behind each.
PORTRAIT_HATS = {
    "silt": ("hi", """
        ............yyyy ..........yyyyyx .........yyWyxxx .........yyyxxxx ........yyyxxxxx
        ........wwwwwwww ...yyyyyyyyxxxxx .yyyxxxxxxxxxxxx .wwwwwww........"""),
    "plumber": ("no", """
        ................ ..........kkkkkk ........kkljjjjj .......kkjjjjjyy .......kjjjjjjyx
        .......jjjjjjjjw ......iiiiiiiiii .....hhhhhhhhhhh"""),
    "watchman": ("gh", """
        ............WWWW ..........vvvvvv .........wvvvvvv ........WWWWWWWW ........5WWWWWWW
        .......wvvvvvvvv ......WWWWWWWWWW ......5W5W5W5W5W"""),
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
    return Sheet(clips | {"cheer": Clip(jumps, 130), "cower": cower, "duck": cower})


def cave_folk_sheets() -> dict[str, Sheet]:
    return {"silt": _sheet(Goblin(SOU_WESTER, "vwx", _carrying(ROD))),
            "plumber": _sheet(Goblin(CAP, "hij", _carrying(SPANNER))),
            "watchman": _sheet(Goblin(NIGHTCAP, "45W", _carrying(new(1, 1))))}


def cave_folk_portraits() -> dict[str, Pixels]:
    """The plain goblin's faces, each under a hat."""
    faces = moods()
    looks = {"": portraits()["goblin"]} | {mood: faces[f"goblin{mood}"] for mood in ("_happy", "_sad", "_shocked")}
    return {name + mood: paste(recolor(face, "DE", ground), outline(mirror(grid(hat)), "K"), -1, 0)
            for name, (ground, hat) in PORTRAIT_HATS.items() for mood, face in looks.items()}
