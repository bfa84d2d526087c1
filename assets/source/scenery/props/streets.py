"""What moves in the village's streets, what its people talk about, and what is put up for the night of the feast."""
import math

import numpy as np

from cast.drawing import strip
from pixels import (Pixels, coords, darken, grid, grow, new, outline, oval, paint, paste, recolor, rect, repeat,
                    rounded, shift, stroke, where)
from scenery.props import houses, landmarks
from scenery.props.furnishings import block
from scenery.props.prop import gateway, in_breeze, round_prop, square_prop
from scenery.tileset import Tile

GOAT_HOLE = grid("""
    .........KK.K.. ..........KKK.. K.........KKKK. KK.......KKKKKK .KKKKKKKKKKK.K. .KKKKKKKKKKK... .KKKKKKKKKK....
    .KKKKKKKKKK.... .KK.....KK..... .KK.....KK..... KK.......KK.... KK.......KK....""")
MARGARET = outline(grid("""
    ..vv.vv.... ..vwxwv.... .zfvuvffe.. zffezzefed. efzffffzed. ezefzzfeedc .dezeeezdc. ..cddddcc.."""), "b")
CROW = strip("""
    .22..... ........ .22.....
    x2W1.... ........ .W21x...
    .2221..1 .22221.1 .2221..1
    .122211. 2W222111 .122211.
    ..111... x.111... ..111...
    """)
BUTTERFLY = strip("""
    77.77 ..... .....
    78m87 .7m7. ..7..
    .8.8. .8.8. ..8..
    """)
ROPE_LADDER = outline(grid("q...q rrrrq q...q q...q rrrrq q...q q...q rrrrq q...q p...p"), "m")
SANDWICH = outline(grid("...ss.. .sssrr. ezvezve .qqqpp."), "m")
LANTERN = grid("..m.. .888. 89W97 89997 .877. ..x..")
PIE = outline(grid("..qrrqq.. .qrpqrpp. qrqrpqqpo pqpqpopoo .5555443."), "m")
TUREEN = outline(grid(".5kkllk4. 45kjkkj43 .4444333. ..43322.."), "1")
FISH = outline(grid("..wxw..v .wKxxwvv WwwwwvWv .555544."), "m")
MUG = outline(grid("WW. xwq xwq"), "m")
BLOOMS = [grid(text) for text in (".7. 7x7 .8. .d. ed.", "7.7 787 .8. .de .d.", ".7. 878 .d. dd.")]


def _lit_windows(house: Pixels) -> Pixels:
    """Only the panes, alight. A pane is glass-colored, and too small to hold a square of five pixels."""
    glass = where(house, "ghijkl")
    wall = grow(~grow(~glass, 2), 6)
    panes = glass & ~wall & grow(where(house, "n1"), 2) & (coords(house)[1] > house.shape[0] - 46)
    lit: Pixels = recolor(house, "ghijkl", "wxxyyW") * panes
    return lit


def _flagpole(frame: int) -> Pixels:
    art, cloth = new(38, 52), new(17, 11, "h")
    rect(cloth, 0, 0, 17, 1, "i")
    paste(cloth, grid("...x... ..x.x.. .xxxxx. ...x... x..x..x .xxxxx. ...x..."), 5, 2)
    for x in range(17):
        wave = math.sin(x * .5 - frame * math.tau / 6)
        column = cloth[:, x:x + 1].copy()
        darken(column, (column > 0) & (wave > .45))
        paste(art, column, 20 + x, 5 + round(wave * min(x / 6, 1.4)))
    paste(art, repeat(grid("W4"), 2, 45), 18, 3)
    paste(paste(art, grid("yx xw"), 18, 1), grid(".5544. 554433 443322"), 16, 48)
    return outline(art, "1", pad=False)


def _lanterns(frame: int, width: int) -> Pixels:
    art = new(width, 38)
    sag = [(x, 3 + 7 * math.sin(math.pi * x / (width - 1))) for x in range(1, width - 1)]
    for x in (1, width - 3):
        paste(art, repeat(grid("po"), 2, 36), x, 1)
    art = outline(art, "m", pad=False)
    paint(art, stroke(art, sag), "m")
    for index, (x, y) in enumerate(sag[7:-4:10]):
        lantern = recolor(LANTERN, "789", ("uvx", "wxy", "cef", "FGs", "ikl")[index % 5])
        paste(art, outline(lantern, "m"), x - 3 + (0, 1, 0, -1)[(frame + index) % 4], int(y))
    return art


def _feast() -> Pixels:
    art = paste(new(54, 23), block(52, 12, 7, legs=True), 0, 2)
    paste(art, repeat(grid("WWGG WWGG GGvv GGvv"), 52, 13), 1, 3)
    paste(art, repeat(grid("55uu .5.u"), 52, 2), 1, 16)
    for dish, x, y in ((PIE, 3, 3), (MUG, 15, 8), (TUREEN, 21, 1), (MUG, 33, 2), (FISH, 40, 6), (MUG, 31, 9)):
        paste(art, dish, x, y)
    return art


def _firework(frame: int, keys: str) -> Pixels:
    """A spark climbs for three frames, and opens for six. `keys` go from bright to dull."""
    art = new(52, 64)
    if frame < 3:
        return paste(art, grid("W y x . w"), 26, 56 - 14 * frame)
    age = frame - 3
    for ray in range(16 * (age < 6)):
        angle = ray * math.tau / 16
        reach = (8, 15, 20, 22, 23, 24)[age] * (1 if ray % 2 else .66)
        for lag in range((6, 7, 5, 3, 2, 1)[age]):
            x, y = (reach - lag) * math.cos(angle), (reach - lag) * math.sin(angle) + age * age * .16
            rect(art, round(26 + x), round(25 + y), 1 + (lag == 0 and age < 4), 1 + (lag == 0 and age < 4),
                 keys[min(3, (lag + age) // 3)])
    return art


def _butterfly(frame: int, keys: str) -> Pixels:
    turn = frame * math.tau / 18
    return paste(new(30, 18), recolor(BUTTERFLY[frame % 3], "78", keys), round(12 + 12 * math.sin(turn)),
                 round(7 + 5 * math.sin(2 * turn) + frame % 2))


def _rod(frame: int) -> Pixels:
    """Leans out from the pier's edge, at its upper left. The float is tugged now and then."""
    art, dip = new(24, 36), (0, 0, 1, 0, 2, 0)[frame]
    paint(art, stroke(art, [(19, 2 + dip), (18, 28)]), "5")
    paint(art, oval(art, 18.5, 31, 4 + dip, 2 + dip / 2) & ~oval(art, 18.5, 31, 3 + dip, 1 + dip / 2), "l")
    paste(art, grid(".W. vvu .u.")[:3 - dip], 17, 28 + dip)
    rod = new(24, 36)
    paint(rod, stroke(rod, [(1, 13), (10, 5), (19, 2 + dip)]), "q")
    return paste(art, outline(rod, "m", pad=False))


def _chute() -> Pixels:
    """The foot of the slide from the lair: a hole in the cliff, and a tongue of polished stone."""
    art = new(26, 34)
    x, y = coords(art)
    rounded(art, oval(art, 13, 11, 12, 10), "mHIJJ", edge="m")
    paint(art, oval(art, 13, 12, 8, 7), "K")
    tongue = (abs(x - 12.5) < 5 + (y - 12) / 7) & (y > 12) & (y < 33)
    paint(art, grow(tongue) & (y > 17), "1")
    for key, top in (("1", 13), ("2", 15), ("3", 18), ("4", 22)):
        paint(art, tongue & (y >= top), key)
    paint(art, tongue & (y > 20) & ((x == 10) | (x == 14) & (y > 25)), "5")
    darken(art, tongue & ~(shift(tongue, 1, 0) & shift(tongue, -2, -1)))
    return art


def _swinging_bell(lean: int) -> Pixels:
    bell = np.pad(landmarks.BELL, ((0, 0), (4, 4)))
    for row in range(len(bell)):
        bell[row] = np.roll(bell[row], round(lean * row / 6))
    art = landmarks.bell_frame(bell)
    if abs(lean) == 2:
        paste(art, grid("..W W.W .W. ... WWW")[:, ::lean // 2], 15 + 5 * lean - (lean < 0), 23)
    return art


def _flower_bed(keys: str) -> Pixels:
    art = new(30, 14)
    for index, (x, y) in enumerate(((4, 0), (11, 1), (17, 0), (23, 2), (0, 5), (7, 5), (13, 7), (20, 6), (26, 7),
                                    (3, 9), (17, 9))):
        paste(art, recolor(BLOOMS[index % 3], "78", keys), x, y)
    return outline(art, "c")


def _barn() -> Pixels:
    """Red boards under a shingle roof, with a hole in the shape of the goat that left by it."""
    art = new(42, 42)
    x, y = coords(art)
    wall = (x >= 2) & (x < 40) & (y >= 18)
    paint(art, wall, "v")
    paint(art, wall & ((x % 4 == 1) | (y < 22)), "u")
    paint(art, wall & ((x < 4) | (x >= 38)), "5")
    paint(art, wall & (y >= 40), "3")
    roof = (y < 19) & (x >= 5 - y // 3) & (x < 37 + y // 3)
    paint(art, roof, "o")
    paint(art, roof & (y % 4 == 0), "p")
    paint(art, roof & ((y % 4 == 3) | ((x + y // 4 * 3) % 6 == 0) | (y == 18)), "n")
    door = (x >= 5) & (x < 18) & (y >= 25)
    paint(art, door, "u")
    paint(art, door & ((x == 5) | (x == 17) | (y == 25) | (abs(x - 11) == abs(y - 33))), "W")
    return outline(paste(art, outline(GOAT_HOLE, "q"), 20, 26), "K")


def _broom_cupboard() -> Pixels:
    """Ajar, with a broom inside and a pair of dancing shoes."""
    art = new(20, 32)
    x, y = coords(art)
    paint(art, y >= 0, "o")
    paint(art, (y < 3) | (x == 0), "p")
    paint(art, (y == 3) | (y == 31) | (x == 19), "n")
    paint(art, (x >= 2) & (x < 12) & (y >= 5) & (y < 30), "m")
    paint(art, (x >= 12) & (x < 18) & (y >= 5), "p")
    paint(art, (x >= 14) & (x < 17) & (y >= 7) & (y < 29) & (y // 3 != 5), "o")
    paint(art, (x == 5) & (y >= 7) & (y < 23), "q")
    paste(art, grid(".vvv. .yxx. yxyxw yxyxw yxyxw x.x.w"), 3, 22)
    paste(art, grid("G.G F.F FGF"), 9, 27)
    return outline(paste(art, grid("y x"), 13, 16), "K")


def props() -> list[Tile]:
    windows = [Tile([_lit_windows(house.frames[0])], name=f"{house.name}_windows") for house in houses.props()
               if house.name not in ("boathouse", "smithy", "shop")]
    sparks = {"gold": "Wyxw", "pink": "WGFE", "blue": "Wlkj"}
    return [round_prop("flagpole", [_flagpole(frame) for frame in range(6)], 3, frame_ms=130),
            gateway("lanterns", [_lanterns(frame, 76) for frame in range(4)], 4, 300),
            square_prop("feast", [_feast()], 14),
            gateway("bell_swinging", [_swinging_bell(lean) for lean in (0, 2, 1, -1, -2)], 9, 130),
            Tile([_rod(frame) for frame in range(6)], name="rod", frame_ms=420),
            Tile([outline(CROW[frame], "K") for frame in (0, 0, 1, 0, 2)], name="crow", frame_ms=500),
            Tile([MARGARET], name="margaret"), Tile([ROPE_LADDER], name="rope_ladder"),
            Tile([SANDWICH], name="sandwich"), Tile([_chute()], name="chute"), *windows,
            *(Tile(in_breeze(_flower_bed(keys), 0), name=f"flowers_{name}", frame_ms=310)
              for name, keys in (("pink", "GF"), ("white", "W5"), ("red", "vu"))),
            *(Tile([_firework(frame, keys) for frame in range(10)], name=f"firework_{name}", frame_ms=110 + 17 * index)
              for index, (name, keys) in enumerate(sparks.items())),
            Tile([_butterfly(frame, "yx") for frame in range(18)], name="butterfly", frame_ms=130),
            square_prop("barn", [_barn()], 20), square_prop("broom_cupboard", [_broom_cupboard()], 8)]
