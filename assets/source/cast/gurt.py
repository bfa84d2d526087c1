"""Big Gurt, who wears the camp's cauldron."""
import numpy as np

from cast.aseprite import Clip, Sheet
from cast.drawing import strip
from cast.warp import bent, turned
from pixels import Pixels, coords, flip, grid, new, outline, oval, paint, paste, rect, rounded, shift, stroke
from scenery.props.camp import SKULL

SIZE = 52
SKIN, IRON = "cdezf", "11234"
SMUG, ROARING, DIZZY, SORRY = strip("""
    .KKK......KKK. KKK........KKK .K.K......K.K. ...KK....KK...
    ..yKK....KKy.. .vKKK....KKKv. ..K........K.. .KK........KK.
    ..yKy.ff.yKy.. .vyKy.ff.yKyv. .K.K..ff..K.K. ..WK..ff..KW..
    .....fzze..... .....fzze..... .....fzze..... ..WK.fzze.KW..
    .W....dd....W. .W.mmmmmmmm.W. .W....dd....W. ..k...dd......
    .Ws........sW. .WsmWmWWmWmsW. .Ws..mmmm..sW. .Wl.........W.
    .WsmmmmmmmmsW. .WsmtuuuutmsW. .WsmmmvumsssW. .Ws.mmmmmm.sW.
    ..dddddddddd.. ..mmuvvvvumm.. ......vu...... ..mm......mm..
    """)
EAR = outline(grid("ff...... fzff.... .zAAzzf. ..zAAzzz ...eezzz ......ee"), "K")
STAR = outline(grid("..y.. .yWy. yWWWy .yWy. ..y.."), "w")
TURNIP = outline(grid(".f..e.. ..ed... .GFFE.. GGFFFE. WGGFFE. WWWG55. .WW55.. ..W5... ...5..."), "K")
BLOOMERS = grid("..WWWWWWWWWWWW55.. .WWvvWWWWvvWWW555. WWWvvWWWWvvWW5uu55 WWWWWWvvWWWWW5uu54 .WWWWWvvWWWW55554.")


def _pot(art: Pixels, lift: int, turn: int = 0) -> None:
    """`turn` slides its dents round."""
    x, y = coords(art)
    belly = oval(art, 26, 36 - lift, 16, 12) & (y > 26 - lift)
    rounded(art, belly, IRON, 4)
    paint(art, belly & (abs(y - 35 + lift + (x - 26) ** 2 / 70) < .9), "w")
    paint(art, belly & (abs(y - 35 + lift + (x - 26) ** 2 / 70) < .9) & ((x + turn * 2) % 6 == 0), "y")
    if turn == 0:
        paste(art, SKULL, 22, 37 - lift)
    rounded(art, oval(art, 26, 26.5 - lift, 15, 3.6), "12345", 1)
    paint(art, oval(art, 26, 26 - lift, 12, 2), "K")


def _lid(art: Pixels, cx: float, cy: float) -> None:
    _, y = coords(art)
    rounded(art, oval(art, cx, cy - 6, 2, 2), "vwxyy", 1)
    rounded(art, oval(art, cx, cy, 9, 5) & (y < cy + 1) | oval(art, cx, cy + .5, 12, 1.8), "12345", 2)


def _arm(art: Pixels, shoulder: tuple[int, int], hand: tuple[int, int]) -> None:
    rounded(art, stroke(art, [shoulder, hand], 4) | oval(art, *hand, 3.4, 3.2), SKIN, 1)


def _gurt(face: Pixels, feet: tuple[int, int] = (0, 0), hands: tuple[int, int] = (36, 36), nod: int = 0,
          lean: int = 0, lid: int = 0, lift: int = 0) -> Pixels:
    """`feet` are lifted by so much, `hands` are rows, and `lid` jumps off his head."""
    art = new(SIZE, SIZE)
    for x, raised in zip((19, 33), feet):
        rounded(art, oval(art, x, 48.5 - raised, 5, 2.6), SKIN, 1)
    rounded(art, stroke(art, [(5, hands[0] + 5), (5, hands[0] - 13)], 2) | oval(art, 6, hands[0] - 15, 4, 3.4),
            "nopqr", 1)
    _arm(art, (13, 30 - lift), (6, hands[0]))
    _arm(art, (39, 30 - lift), (46, hands[1]))
    _pot(art, lift)
    cx, cy = 26 + lean, 20 + nod - lift
    paste(paste(art, EAR, cx - 18, cy - 7), flip(EAR), cx + 8, cy - 7)
    rounded(art, oval(art, cx, cy, 10.5, 8), SKIN, 2)
    paste(art, face, cx - 7, cy - 2)
    _lid(art, cx, cy - 6 - lid)
    return art


def _shut_in(turn: int, peeking: bool) -> Pixels:
    art = new(SIZE, SIZE)
    _pot(art, -3, turn)
    if peeking:
        rect(art, 15, 25, 22, 4, "K")
        paste(art, grid("yy......yy yx......xy"), 21 + turn % 2, 27)
    _lid(art, 26 + (0 if peeking else (-1, 1, 0)[turn % 3]), 24 if peeking else 27)
    if not peeking:
        streak = oval(art, 26, 38 + turn % 3 * 2, 23, 7) & ~oval(art, 26, 37 + turn % 3 * 2, 22, 7)
        paint(art, streak & ((coords(art)[0] + turn * 9) % 26 < 17), "W")
    return art


def _upended(kick: int) -> Pixels:
    art, pot = new(SIZE, SIZE), new(SIZE, SIZE)
    _pot(pot, 0, 1)
    for shoulder, hand in (((14, 46), (5, 47 - 3 * kick)), ((38, 46), (47, 44 + 3 * kick))):
        _arm(art, shoulder, hand)
    for hip, foot in (((22, 24), (17 - 2 * kick, 13 + 4 * kick)), ((30, 24), (37 - 2 * kick, 17 - 4 * kick))):
        rounded(art, stroke(art, [hip, foot], 4) | oval(art, *foot, 4.6, 2.6), SKIN, 1)
    paste(art, shift(pot[::-1], 0, 22))
    return paste(art, outline(BLOOMERS, "K"), 16, 22)


def gurt_portrait(face: Pixels = SMUG) -> Pixels:
    art = new(32, 32, "v")
    paint(art, oval(art, 16, 16, 15, 15), "w")
    return paste(art, _gurt(face)[4:36, 10:42])


def _posed(art: Pixels, tall: float = 1, lean: float = 0) -> Pixels:
    """Gives him room, and stretches or squashes him."""
    return bent(np.pad(art, ((12, 0), (8, 8))), tall, lean)


def _with(art: Pixels, thing: Pixels, *places: tuple[int, int]) -> Pixels:
    for x, y in places:
        paste(art, thing, x, y)
    return art


def _afoot() -> dict[str, Clip]:
    stand, skid = _posed(_gurt(SMUG)), _gurt(ROARING, (0, 3), (24, 24), lid=2)
    stride = [_posed(_gurt(SMUG, feet, hands, lean=side, lift=1), 1.03, 2 * side)
              for feet, hands, side in (((3, 0), (37, 32), -1), ((0, 3), (32, 37), 1))]
    stomp = _posed(_gurt(SMUG, nod=1), .94)
    return {
        "walk": Clip([stride[0], stand, stomp, stride[1], stand, stomp], [140, 60, 90] * 2),
        "wind_up": Clip([_posed(_gurt(ROARING, (5, 0), (21, 22), lid=5), 1.08, 3),
                         _posed(_gurt(ROARING, (0, 0), (26, 24), 2), .88),
                         _posed(_gurt(ROARING, (0, 5), (22, 20), lid=4), 1.08, -3),
                         _posed(_gurt(ROARING, (0, 0), (24, 26), 2), .88)], 100),
        "charge": Clip([_posed(_gurt(ROARING, feet, hands, 4, lift=lift), tall, lean)
                        for feet, hands, lift, tall, lean in (
                            ((5, 0), (28, 39), 2, .98, -3), ((1, 1), (34, 34), 0, .88, 0),
                            ((0, 5), (39, 28), 2, .98, 3), ((1, 1), (35, 33), 0, .9, 0))], 55),
        "skid": Clip([_posed(skid, .92, 8), _posed(skid, 1, -5), _posed(_gurt(SMUG, lid=1), 1, 2)], 115),
        "jeer": Clip([_posed(_gurt(ROARING, (3, 0), (22, 36), lean=-1), 1.04, -4), stomp,
                      _posed(_gurt(SMUG, (0, 3), (34, 20), lean=1, lid=2), 1.04, 4), stomp], [220, 70] * 2),
        "throw": Clip([_posed(_gurt(SMUG, hands=(36, 27), nod=2, lean=2), .94),
                       _with(_posed(_gurt(SMUG, (3, 0), (38, 14)), 1.06, 6), TURNIP, (53, 9)),
                       _posed(_gurt(ROARING, (0, 4), (26, 41), 3, -2, lid=4), .9, -7),
                       _posed(_gurt(ROARING, hands=(32, 40), lid=1), 1, -2)], [130, 170, 160, 200]),
        "whistle": Clip([_posed(_gurt(ROARING, hands=(38, 23), lid=lid), tall, -2)
                         for lid, tall in ((0, .95), (4, 1.1), (2, 1.05))], 110),
    }


def _aloft() -> dict[str, Clip]:
    return {
        "leap": Clip([_posed(_gurt(ROARING, (0, 0), (41, 41), lid=0), 1.2),
                      _posed(_gurt(ROARING, (2, 2), (28, 28), lid=2, lift=1), 1.12),
                      _posed(_gurt(ROARING, (4, 3), (21, 19), 1, lid=4, lift=1))], [120, 140, 500]),
        "plummet": Clip([_posed(_gurt(ROARING, (5, 5), hands, lid=6), 1.1, lean)
                         for hands, lean in (((19, 22), 1), ((22, 19), -1))], 70),
        "land": Clip([_posed(_gurt(ROARING, hands=(42, 42), nod=4, lid=8), .7),
                      _posed(_gurt(ROARING, hands=(30, 30), nod=2, lid=4), .85), _posed(_gurt(SMUG, lid=1), 1.06)],
                     [130, 90, 130]),
    }


def _in_trouble() -> dict[str, Clip]:
    dizzy = _gurt(DIZZY, (3, 3), (22, 22), lid=4)
    return {
        "crash": Clip([_with(_posed(_gurt(DIZZY, hands=(24, 24), nod=4, lid=9), .76), STAR, (4, 22), (56, 20)),
                       _with(_posed(dizzy, 1.14), STAR, (1, 12), (60, 9)), _posed(dizzy, .95, 4)], 105),
        "teeter": Clip([_posed(_gurt(DIZZY, feet, hands, 1, side), 1, 3 * side) for feet, hands, side in (
            ((5, 0), (22, 38), 3), ((2, 0), (28, 32), 1), ((0, 2), (32, 28), -1), ((0, 5), (38, 22), -3),
            ((0, 2), (32, 28), -1), ((2, 0), (28, 32), 1))], [190, 80, 80] * 2),
        "tumble": Clip([turned(_posed(dizzy), angle, (34, 38)) for angle in (45, 90, 135)] + [_posed(_upended(0), .8)],
                       105),
        "upended": Clip([_posed(_upended(kick), 1, lean) for kick, lean in ((0, -3), (1, -1), (0, 1), (1, 3), (0, 1),
                                                                            (1, -1))], 110),
        "get_up": Clip([_posed(_upended(0), .9, -8), _posed(_upended(1), 1.05, 8),
                        turned(_posed(dizzy), -90, (34, 38)), _posed(_gurt(ROARING, nod=3), .85)], [150, 130, 110,
                                                                                                    200]),
        "reel": Clip([_with(_posed(_gurt(DIZZY, (4, 4), (20, 20), -1, lid=7, lift=2), 1.14, -4), STAR, (52, 12)),
                      _posed(_gurt(DIZZY, (0, 3), (26, 24), lid=4), 1, 5), _posed(_gurt(DIZZY, nod=3), .86),
                      _posed(_gurt(ROARING, nod=1))], [170, 130, 150, 200]),
        "beaten": Clip([_posed(_gurt(SORRY, hands=(42, 42), nod=nod, lift=-2), tall)
                        for nod, tall in ((2, 1), (1, 1.04), (3, .96))], [700, 260, 800]),
    }


def _under_the_lid() -> dict[str, Clip]:
    kicking = _shut_in(0, True)
    rounded(kicking, stroke(kicking, [(28, 44), (38, 47)], 4) | oval(kicking, 42, 45, 3.4, 5), SKIN, 1)
    return {
        "rattle": Clip([_posed(_shut_in(turn, True), tall, lean)
                        for turn, tall, lean in ((0, .88, -5), (1, 1.04, 0), (2, .88, 5), (1, 1.04, 0))], 60),
        "spin": Clip([_posed(_shut_in(turn, False)) for turn in (1, 2, 3)], 50),
        "sulk": Clip([_posed(_shut_in(turn, True), tall) for turn, tall in ((0, 1), (0, .95), (1, 1), (1, .95))], 280),
        "kick": Clip([_posed(kicking, 1.06, -7), _posed(kicking, 1, -3)], 160),
    }


def _acting() -> dict[str, Clip]:
    def beats(*poses: tuple[Pixels, tuple[int, int], int, float, int]) -> list[Pixels]:
        """Each is a face, the hands' rows, the lid's jump, his height and his lean."""
        return [_posed(_gurt(face, (max(lean - 2, 0), max(-lean - 2, 0)), hands, round((1 - tall) * 20), lean // 3,
                             lid),
                       tall, lean) for face, hands, lid, tall, lean in poses]

    blink = paste(SMUG.copy(), grid("..zzz....zzz.. ..KKK.ff.KKK.."), 0, 1)
    flushed = paste(SORRY.copy(), grid("GvG........GvG vGv........vGv"), 0, 3)
    steam = outline(grid(".WW. WWW5 .55."), "4")
    ranting = beats((ROARING, (19, 30), 7, 1.1, 5), (ROARING, (24, 27), 4, 1, 2), (SMUG, (32, 32), 0, .88, 0),
                    (ROARING, (27, 24), 3, 1, -2), (ROARING, (30, 19), 7, 1.1, -5), (SMUG, (32, 32), 0, .88, 0))
    return {
        "idle": Clip(beats((SMUG, (36, 36), 0, 1, 0), (SMUG, (37, 37), 0, .97, -1), (blink, (38, 38), 0, .95, 0),
                           (SMUG, (37, 37), 0, .98, 1), (SMUG, (35, 35), 1, 1.02, 1), (SMUG, (34, 34), 2, 1.04, 0)),
                     170),
        "talk": Clip(beats((ROARING, (36, 26), 2, 1.04, 2), (SMUG, (36, 29), 0, .98, 1), (ROARING, (33, 33), 1, 1, 0),
                           (SMUG, (28, 36), 0, .96, -2)), 150),
        "rant": Clip([_with(art, steam, (13 - 3 * (tick % 3), 22 - 5 * (tick % 3)),
                            (49 + 3 * (tick % 3), 22 - 5 * (tick % 3)))
                      for tick, art in enumerate(ranting)], 95),
        "blush": Clip(beats((flushed, (42, 42), 0, .94, -4), (flushed, (42, 42), 0, .9, 0),
                            (flushed, (42, 42), 0, .94, 4),
                            (flushed, (42, 42), 0, .9, 0)), [220, 70] * 2),
        "run_up": Clip(beats((ROARING, (22, 40), 5, 1.08, 6), (SMUG, (31, 31), 2, .9, 0),
                             (ROARING, (40, 22), 5, 1.08, -6), (SMUG, (31, 31), 2, .9, 0)), 75),
        "crouch": Clip(beats((SMUG, (30, 30), 1, .94, 0), (blink, (40, 40), 2, .82, 0), (blink, (43, 43), 0, .74, 0)),
                       [50, 60, 200]),
        "shut_lid": Clip(beats((SMUG, (26, 26), 2, .92, 0), (ROARING, (19, 19), 8, 1.14, 0), (blink, (22, 22), 8, 1, 0))
                         + [_posed(_shut_in(0, True), tall) for tall in (.72, 1.1, .95)],
                         [120, 280, 100, 110, 110, 600]),
    }


def gurt_sheets() -> dict[str, Sheet]:
    return {"gurt": Sheet(_afoot() | _aloft() | _in_trouble() | _under_the_lid() | _acting()),
            "turnip": Sheet({"idle": Clip([TURNIP])})}
