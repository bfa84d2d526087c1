"""The limpet: a ribbed cone on a pink foot, with a post's gold ring grown into its tip."""
from cast.aseprite import Clip, Sheet
from cast.drawing import inked, shattered, spinning, standing, strip
from pixels import Pixels, grid, new, paste, recolor

SIZE = 24
SHELL = grid("""
    .......yyyx....... ......yW..xw...... ......y....w...... ......yx..xw...... .......xxww....... .......lkji.......
    ......llkjih...... .....lklkjiih..... ....lkjlkijhih.... ...lkjlkjijihih... ..lkjkljkijiihhg.. .lkjkkljkijhiihhg.
    lkjjkljjkiijhihhgg kj.jkj.jji.iih.hgg""")
EYES, GLARING, DIZZY = strip("""
    .WW....WW. .K......K. .WK....KW.
    .WK....KW. .yK....Ky. .KW....WK.
    """)
FOOT = strip("""
    .GGGFFFFFFFFFE. ..GGGFFFFFFFE..
    GGFFFFFFFFFFEEE .GGFFFFFFFFEEE.
    """)


def _limpet(rise: int, eyes: Pixels, tick: int = 0, lean: int = 0) -> Pixels:
    """The shell stands `rise` pixels above the ground, on as much body."""
    art = new(SIZE, SIZE)
    paste(art, standing(grid("GGFFFFFFFFEE " * (rise + 2)), SIZE, SIZE))
    paste(art, standing(FOOT[tick % 2], SIZE, SIZE))
    paste(art, standing(SHELL, SIZE, SIZE, rise), lean)
    if rise > 2:
        paste(art, standing(eyes, SIZE, SIZE, rise - 2), lean)
    if rise > 5:
        paste(art, standing(grid("WmWmW .mum."), SIZE, SIZE, 1))
    return inked(art)


def _upturned(tick: int) -> Pixels:
    art = standing(SHELL[:4:-1], SIZE, SIZE)
    paste(art, standing(grid("..GGGGFFFFFF.. GGGFFFFFFFFFEE GGFFFFFFFFFEEE"), SIZE, SIZE, 8), tick)
    return inked(paste(art, standing(DIZZY, SIZE, SIZE, 10 + tick), tick))


def limpet_sheet() -> Sheet:
    clamped = _limpet(0, EYES)
    return Sheet({
        "idle": Clip([_limpet(3, EYES), _limpet(4, EYES, 1), _limpet(3, EYES), _limpet(1, EYES)], [600, 400, 300, 300]),
        "walk": Clip([_limpet(3, EYES), _limpet(4, EYES, 1, 1), _limpet(3, EYES), _limpet(4, EYES, 1, -1)], 170),
        "wind_up": Clip([_limpet(7, GLARING, tick, tick) for tick in (0, 1, 0, -1)], 70),
        "attack": Clip([recolor(clamped, "lk", "Wl"), clamped], [90, 260], once=True),
        "hurt": Clip([_limpet(5, DIZZY, 0, 1), clamped], [120, 140], once=True),
        "dazed": Clip([_limpet(4, DIZZY, tick, lean) for tick, lean in enumerate((-2, -1, 2, 1))], 160),
        "flipped": Clip([_upturned(tick) for tick in (0, 1, 0, -1)], 110),
        "held": Clip([_limpet(8 - tick % 2, DIZZY, tick, lean) for tick, lean in enumerate((-2, 0, 2, 0))], 80),
        "flying": Clip(spinning(_limpet(3, DIZZY)), 55),
        "death": Clip([shattered(_upturned(0), progress) for progress in (.1, .3, .55, .8)], 90, once=True),
    })
