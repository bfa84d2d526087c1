"""The snatcher: a sooty gull with crimson wings and a pirate's scarf, half as big again as the pier's white one."""
import numpy as np

from cast.aseprite import Clip, Sheet
from cast.drawing import inked, shattered, spinning, standing, strip
from pixels import Pixels, flip, grid, new, paste, recolor

SIZE = 24
BODY = grid("""
    ....wvvu............ ...wvWvuuv.......... ...KKKK3.uv......... yyx3yK332........vv. xxv3333323333323vvut
    ...2333333333332211. ....222222222211.... .....111222111......""")
LEGS = grid("..x.w ..x.w .xx.w")
TALONS = grid("..x.w .x.w. xx.ww")
UP, LEVEL, DOWN = (recolor(wing, "321W", "wvuy") for wing in strip("""
    ........W1. ........... ...........
    ......2211. ........... ...........
    ....33221.. ........... ...........
    ...33221... ........... ...........
    ..33221W... ......22W1. ...........
    .33221W.... ..33322211. ...........
    .3222W..... 3332222WW.. ...........
    3322W...... 32221WW.... 33322W.....
    ........... ........... .33222W....
    ........... ........... ..33221W...
    ........... ........... ....3221W..
    ........... ........... ......211..
    ........... ........... ........W1.
    """))
FOLDED = grid("wwwvvv..... wvvvvvvuy.. .yvvvuuyvuu")
FEATHERS = grid("v......2.. .v......2. .......... ....vu.... 2.......v. .2.....v..")


def _flying(wing: Pixels, feet: Pixels | None = None, angry: bool = False) -> Pixels:
    art = paste(new(SIZE, SIZE), recolor(wing, "wvuy", "uutv"), 6, 6)
    if feet is not None:
        paste(art, feet, 8, 19)
    paste(art, recolor(BODY, "y", "v") if angry else BODY, 2, 11)
    return inked(paste(art, wing, 10, 8))


def _perched(body: Pixels, sink: int = 0) -> Pixels:
    art = paste(standing(LEGS, SIZE, SIZE), body, 2, 12 + sink)
    return inked(paste(art, FOLDED, 10, 15 + sink))


def _diving(tick: int) -> Pixels:
    """Beak down and wings swept back."""
    level = paste(paste(new(SIZE, SIZE), recolor(BODY, "y", "v"), 1, 12), FOLDED, 10, 12 + tick)
    return inked(np.array([np.roll(column, (10 - x) // 3) for x, column in enumerate(level.T)]).T)


def _grounded(wing: Pixels, sink: int) -> Pixels:
    """Flat on its breast, with its feet in the air."""
    art = paste(new(SIZE, SIZE), LEGS[::-1], 13 + sink, 13)
    paste(art, recolor(BODY, "y", "x")[:8 - sink], 2, 15 + sink)
    return inked(paste(art, wing[:11], 8, 12))


def snatcher_sheet() -> Sheet:
    dazed = recolor(BODY, "y", "x")
    clips = {
        "idle": Clip([_perched(BODY), _perched(BODY, 1)], [500, 300]),
        "fly": Clip([_flying(wing) for wing in (UP, LEVEL, DOWN, LEVEL)], [110, 70, 120, 80]),
        "wind_up": Clip([_flying(wing, TALONS, True) for wing in (UP, DOWN)], 60),
        "dive": Clip([_diving(tick) for tick in (0, 1)], 50),
        "hurt": Clip([_flying(DOWN, TALONS), _perched(dazed, 2)], [120, 140], once=True),
        "dazed": Clip([_grounded(wing, sink) for wing, sink in ((LEVEL, 0), (DOWN, 1), (LEVEL, 1), (DOWN, 0))], 170),
        "held": Clip([_flying(wing, LEGS) for wing in (UP, DOWN)], 60),
    }
    sides = {f"{name}_{side}": Clip([flip(frame) if side in ("right", "down") else frame for frame in clip.frames],
                                    clip.milliseconds, clip.once)
             for name, clip in clips.items() for side in ("left", "right", "up", "down")}
    feathers = [shattered(_flying(UP), progress) for progress in (.15, .4, .7)]
    return Sheet(sides | {"flying": Clip(spinning(_flying(DOWN, TALONS)), 55),
                          "death": Clip([*feathers, inked(standing(FEATHERS, SIZE, SIZE))], 90, once=True)})
