"""Big Gurt, who wears the camp's cauldron, and the three dens that he is so proud of."""
import numpy as np

from cast.aseprite import Clip, Sheet
from cast.drawing import shattered, strip
from cast.obstacles import hut, ruin
from pixels import (Pixels, coords, flip, grid, new, outline, oval, paint, paste, polygon, rect, rounded, shift,
                    stroke)
from scenery.props.camp import SKULL
from scenery.props.fire import FRAMES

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


def _gurt_sheet() -> Sheet:
    stand = _gurt(SMUG)
    return Sheet({
        "idle": Clip([stand, _gurt(SMUG, nod=1, hands=(37, 37))], 420),
        "walk": Clip([_gurt(SMUG, (3, 0), (37, 34), lean=-1, lift=1), stand,
                      _gurt(SMUG, (0, 3), (34, 37), lean=1, lift=1), stand], 150),
        "wind_up": Clip([_gurt(ROARING, (3, 0), (22, 22), lid=3), _gurt(ROARING, (0, 0), (24, 20), 1, lid=1)], 90),
        "charge": Clip([_gurt(ROARING, (4, 0), (30, 38), 3, lift=1), _gurt(ROARING, (0, 4), (38, 30), 3, lift=1)], 70),
        "leap": Clip([_gurt(ROARING, (2, 2), (21, 19), lid=5, lift=1),
                      _gurt(ROARING, (4, 3), (24, 23), 1, lid=3, lift=1)], 120),
        "jeer": Clip([_gurt(ROARING, hands=(22, 36), lean=-1), _gurt(SMUG, hands=(34, 20), lean=1, lid=1)], 220),
        "teeter": Clip([_gurt(DIZZY, (4, 0), (24, 38), 1, 3), _gurt(DIZZY, (0, 4), (38, 22), 1, -3)], 200),
        "upended": Clip([_upended(0), _upended(1)], 130),
        "reel": Clip([_gurt(DIZZY, (2, 2), (22, 22), -1, lid=5, lift=1), _gurt(DIZZY, nod=2)], [200, 140]),
        "spin": Clip([_shut_in(turn, False) for turn in (1, 2, 3)], 50),
        "sulk": Clip([_shut_in(0, True), _shut_in(1, True)], 500),
        "beaten": Clip([_gurt(SORRY, hands=(42, 42), nod=nod, lift=-2) for nod in (2, 3)], 700),
    })


def _padded(art: Pixels, damage: int) -> Pixels:
    """Striped mattresses, roped on."""
    x, _ = coords(art)
    for corners in ([(4, 36), (16, 32), (18, 52), (5, 52)], [(39, 32), (52, 36), (51, 52), (38, 52)],
                    [(15, 21), (41, 21), (43, 33), (13, 33)])[:3 - damage]:
        pad = polygon(art, corners)
        rounded(art, pad, "45WWW", 2, "1")
        paint(art, pad & shift(pad, 0, -2) & (x % 4 == 0), "j")
        top, bottom = corners[0], corners[2]
        paint(art, pad & stroke(art, [(top[0], (top[1] + bottom[1]) / 2), (bottom[0], (top[1] + bottom[1]) / 2)]), "o")
    return art


def _plated(art: Pixels, damage: int) -> Pixels:
    """Riveted iron, which comes off a sheet at a time."""
    x, y = coords(art)
    dome = oval(art, 28, 46, 23, 27) & (y < 53) & ~oval(art, 28, 52, 9, 16)
    for part in (dome & (x < 23) & (y > 33), dome & (x > 33) & (y > 33), dome & (y <= 33))[:3 - damage]:
        rounded(art, part, "12345", 3)
        paint(art, part & shift(part, 2, 2) & shift(part, -2, -2) & (x % 5 == 0) & (y % 7 == 1), "x")
    return paste(art, SKULL, 23, 24) if damage == 0 else art


def _armored_den(huts: list[list[Pixels]]) -> Sheet:
    collapse = [paste(ruin(index), shattered(huts[2][0], progress, 8))
                for index, progress in enumerate((.12, .35, .6, .85))]
    return Sheet({"whole": Clip(huts[0], [500, 400, 500, 160]), "damaged": Clip(huts[1][::2], 240),
                  "burning": Clip(huts[2][::2], 160), "collapsing": Clip(collapse, 90, once=True),
                  "destroyed": Clip([ruin(frame) for frame in range(FRAMES)], 200)})


def _on_legs(damage: int, tick: int | None) -> Pixels:
    art = new(56, 64)
    for index, x in enumerate((13, 20, 27, 34, 41)):
        swing = 0 if tick is None else (-3, 3)[(index + tick) % 2]
        ankle = 60 - (swing > 0)
        leg = stroke(art, [(x, 52), (x + swing, ankle)], 2) | oval(art, x + swing + 1, ankle + 1, 3, 1.4)
        rounded(art, leg, SKIN, 1)
    return paste(art, hut(damage, 0), 0, 1 - (tick or 0))


def _runaway_den() -> Sheet:
    clips = {"idle": Clip([np.pad(hut(0, frame), ((8, 0), (0, 0))) for frame in (0, 2)], 500)}
    for damage in range(3):
        clips[f"run_{damage}"] = Clip([_on_legs(damage, tick) for tick in range(2)], 80)
    clips["upended"] = Clip([shift(_on_legs(1, tick)[::-1], 0, 16) for tick in range(2)], 120)
    clips["ruin"] = Clip([np.pad(ruin(frame), ((8, 0), (0, 0))) for frame in range(FRAMES)], 200)
    return Sheet(clips)


def gurt_sheets() -> dict[str, Sheet]:
    dens = {name: _armored_den([[armor(hut(damage, frame), damage) for frame in range(FRAMES)] for damage in range(3)])
            for name, armor in (("den_padded", _padded), ("den_iron", _plated))}
    return dens | {"gurt": _gurt_sheet(), "den_runaway": _runaway_den(), "turnip": Sheet({"idle": Clip([TURNIP])})}
