"""The burrower: a spotted orange eel with an underbite, and the heap of rubble that it travels under."""
from math import cos, pi, sin

from cast.aseprite import Clip, Sheet
from cast.drawing import inked, shattered, spinning, standing, strip
from pixels import Pixels, grid, new, oval, paint, paste, recolor, rounded

SIZE = 28
SHUT, AGAPE, DIZZY = strip("""
    ....GFGF.... ....GFGF.... ....GFGF....
    ..xxxxxwww.. ..xKxxxwKw.. ..xxxxxwww..
    .xWWxxwwWWv. .xWWKxwKWWv. .xKWxxwwWKv.
    xxWKxwwwKWvv xxWKxwwwKWvv xxWKxwwwKWvv
    xxxxwwwwwwvv xxWtWttWtWvv xxxxwwwwwwvv
    xwWwwwwwwWvv xwttttttttvv xwwwttttwwvv
    wtWttttttWtv wwtttuutttvv wwwwtGGtwwvv
    .ssrrrrrrqq. .wWtWuuWtWv. .ssrrGGrrqq.
    ..srrrrrqq.. ..srrrrrqq.. ..srrFFrqq..
    """)
FIN = grid("...G. ..GF. .GFF. GFFE.")
EYES = grid("yW...Wy yK...Ky")


def rubble(height: float, tick: int) -> Pixels:
    art = new(SIZE, SIZE)
    for stone, (x, lift) in enumerate(((14, 1.), (9, .55), (19, .6), (5, 0), (23, 0), (11, 0), (17, 0))):
        jolt = (stone + tick) % 3 == 0
        rounded(art, oval(art, x, 24.5 - lift * height - jolt, 3 + 2 * lift, 2.2 + lift * height / 2), "HIJq", 1, "m")
    return art


def _mound(tick: int, rumbling: bool = False) -> Pixels:
    art = paste(new(SIZE, SIZE), FIN, 11 + tick % 2, 11 if rumbling else 14)
    paste(art, rubble(4.5 if rumbling else 3, tick))
    if rumbling:
        paste(art, standing(EYES, SIZE, SIZE, 5), tick % 2)
        for pebble, x in enumerate((4, 22, 8, 19)):
            paint(art, oval(art, x, 17 - (tick + pebble) % 4 * 2, 1, 1), "J")
    return inked(art)


def eel(length: int, head: Pixels, phase: float, sway: float = 2, rooted: bool = True) -> Pixels:
    """It stands `length` pixels out of its hole. One that is not `rooted` ends in a tail."""
    art = new(SIZE, SIZE)
    x = 14.
    for row in range(length):
        x = 14 + sway * sin(phase + row / 2.6) * (row / length if rooted else 1)
        half = 3.6 if rooted else min(3.6, 1 + row / 2)
        for left, right, key in ((-half, half, "w"), (-half, 1 - half, "x"), (half - 1.2, half, "v"), (-1, 1, "s")):
            art[25 - row, round(x + left):round(x + right)] = ord("q" if key == "s" and row % 3 == 0 else key)
    paste(art, head, round(x) - 6, 25 - length - 7)
    return inked(paste(art, rubble(0, 0)) if rooted else art)


def burrower_sheet() -> Sheet:
    turns = [step * pi / 3 for step in range(6)]
    lunge = [eel(length, AGAPE, 0, 0) for length in (6, 17, 15)]
    return Sheet({
        "idle": Clip([eel(11, SHUT, turn) for turn in turns], 110),
        "buried": Clip([_mound(tick) for tick in range(6)], 80),
        "wind_up": Clip([_mound(tick, True) for tick in range(4)], 50),
        "attack": Clip([*lunge, eel(13, SHUT, 1), eel(12, SHUT, 2)], [40, 90, 120, 120, 120], once=True),
        "hurt": Clip([recolor(lunge[1], "xwv", "Wyx"), eel(14, DIZZY, 1, 4)], [70, 140], once=True),
        "dazed": Clip([eel(10 + round(cos(turn)), DIZZY, turn, 5) for turn in turns], 120),
        "held": Clip([eel(16, AGAPE, turn, 3, False) for turn in turns], 50),
        "flying": Clip(spinning(eel(14, DIZZY, 0, 3, False)), 55),
        "death": Clip([eel(16, DIZZY, 0, 3, False),
                       *(shattered(eel(12, DIZZY, 2, 4, False), progress) for progress in (.1, .3, .55, .8))],
                      90, once=True),
    })
