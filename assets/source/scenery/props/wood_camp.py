"""What the goblins have built, hoarded and hung up in their wood."""
from random import Random

from pixels import (Pixels, coords, darken, flip, grid, new, outline, oval, paint, paste, polygon, recolor, rounded,
                    shift, stroke)
from scenery.props.camp import DRUM, FLAG, SKULL, TOADSTOOL
from scenery.props.fire import FRAMES, smoke
from scenery.props.forest import BARK, BRACKET, MOSS, grain
from scenery.props.prop import round_prop, square_prop
from scenery.tileset import Tile

PARCEL = outline(grid("rrrvrrrq rrrvrrrq qqqvqqqp vvvuvvvu qqqvqqqp pppupppo"), "m")
JAR = outline(grid(".qpo. .lkk. lkkkj lkkkj kkkjj .jjj."), "1")
DRUMMER = outline(grid("""
    f....fzze....e fzf.fzzzze.zze .zAzzzzzzzzAe. ..zzyKzzyKze.. ...zzzzzzee... ...zWmmmmWe... ....zevuee....
    ....poooon.... ...zpoooone... ....oonnnn.... ....oonnnn...."""), "K")
FLAMES = [grid(text) for text in (".y. yW. .x.", "..y .Wy .x.", ".y. .W. .x.", "y.. yW. .x.")]


def _stump_house(frame: int) -> Pixels:
    art = new(60, 66)
    x, y = coords(art)
    wood = polygon(art, [(15, 30), (45, 30), (46, 52), (50, 59), (58, 63), (44, 63), (40, 64), (19, 64), (14, 62),
                         (2, 63), (10, 57), (14, 50)])
    rounded(art, wood, BARK, 4, "m")
    grain(art, wood, True)
    rounded(art, stroke(art, [(43, 24), (45, 18), (45, 14)], 4), "12345", 1)
    paste(art, smoke(12, 14, frame), 40, 0)
    thatch = polygon(art, [(28, 11), (31, 11), (40, 25), (53, 36), (42, 39), (30, 40), (17, 39), (6, 36), (19, 25)])
    rounded(art, thatch, "opqrs", 4, "m")
    darken(art, thatch & ((y + abs(x - 30) // 6) % 7 == 0) & (x % 3 > 0))
    darken(art, wood & ~thatch & shift(thatch, 0, 4))
    door = oval(art, 27, 58, 6.5, 12) & (y < 64)
    rounded(art, door, "tuvvw", 1, "m")
    darken(art, door & (x % 4 == 0))
    rounded(art, oval(art, 40, 49, 3.4, 3.4), "wxyyW", 1, "m")
    paint(art, oval(art, 40, 49, 3.4, 3.4) & ((x == 40) | (y == 49)), "n")
    for stamp, left, top in ((SKULL, 25, 26), (BRACKET, 9, 46), (MOSS, 44, 58), (TOADSTOOL, 1, 54),
                             (grid("y"), 30, 57)):
        paste(art, stamp, left, top)
    return art


def _throne() -> Pixels:
    """Bones, pot lids and a ladle that is far too big."""
    art = new(58, 54)
    for side in (-1, 1):
        tusk = [(29 + side * across, down) for across, down in ((13, 44), (22, 32), (25, 20), (21, 8))]
        rounded(art, stroke(art, tusk[:3], 5) | stroke(art, tusk[2:], 3), "JqrsW", 2, "m")
    back = polygon(art, [(17, 44), (16, 12), (21, 16), (23, 6), (27, 11), (29, 2), (32, 11), (36, 6), (37, 16),
                         (42, 12), (41, 44)])
    rounded(art, back, BARK, 2, "m")
    rounded(art, oval(art, 29.5, 30, 9, 13), "tuvwx", 2, "m")
    rounded(art, polygon(art, [(11, 42), (47, 42), (49, 52), (9, 52)]), BARK, 2, "m")
    rounded(art, oval(art, 29.5, 41, 14, 4), "tuvwx", 2, "m")
    for x in (14, 45):
        rounded(art, oval(art, x, 46, 4.5, 4.5), "12345", 2)
        paste(art, grid("yx xw"), x - 1, 45)
    return paste(art, SKULL, 25, 14)


def _lookout(frame: int) -> Pixels:
    art = new(38, 66)
    for pole, width in (([(8, 34), (29, 56)], 2), ([(29, 34), (8, 56)], 2), ([(6, 64), (9, 16)], 3),
                        ([(31, 64), (28, 16)], 3)):
        rounded(art, stroke(art, pole, width), BARK, 1, "m")
    eyes = ".zyKzyKz." if frame else ".zKyzKyz."
    paste(art, outline(grid(f"z.......z zzezzzezz {eyes} ..ezzze.."), "K"), 13, 21)
    for x in range(4, 32, 5):
        paste(art, outline(grid(".q.. qqpo " + "ppon " * 8), "m"), x, 25 + x % 2)
    roof = polygon(art, [(18, 2), (20, 2), (36, 17), (1, 17)])
    rounded(art, roof, "bcdez", 3, "a")
    darken(art, roof & (coords(art)[1] % 4 == 0) & (coords(art)[0] % 4 < 3))
    return paste(art, outline(FLAG, "m"), 13, 30)


def _mattresses() -> Pixels:
    art = new(38, 26)
    for left, top, stripe in ((2, 17, "j"), (5, 11, "G"), (1, 5, "x")):
        pad = polygon(art, [(left + 2, top - 2), (left + 28, top - 2), (left + 31, top + 6), (left, top + 6)])
        rounded(art, pad, "45WWW", 2, "1")
        paint(art, pad & shift(pad, 0, -2) & (coords(art)[0] % 4 == 0), stripe)
    return paste(art, grid(".44 4.. .44 4.. .4."), 22, 0)


def _scrap_heap() -> Pixels:
    art, random = new(44, 30), Random(3)
    for x, y in ((22, 10), (14, 16), (29, 16), (8, 23), (35, 23), (21, 22)):
        keys = random.choice(("12345", "12345", "mnopw"))
        corners = [(x - 6, y - 3), (x + 4, y - 6), (x + 6, y + 4), (x - 4, y + 5)]
        plate = oval(art, x, y, 6, 5.5) if x % 2 else polygon(art, corners)
        rounded(art, plate, keys, 2)
        paste(art, grid("KK KK" if x % 2 else "x...x ..... x...x"), x - 2 + x % 2, y - 1)
    return art


def _parcels() -> Pixels:
    art = new(22, 16)
    for x, y, string in ((0, 7, "vu"), (11, 8, "ih"), (5, 1, "dc")):
        paste(art, recolor(PARCEL, "vu", string), x, y)
    return art


def candles(frame: int, places: tuple[tuple[int, int, int], ...]) -> Pixels:
    """Each place is a left edge, a foot and a height."""
    art = new(max(x for x, _, _ in places) + 5, max(y for _, y, _ in places) + 2)
    for index, (x, y, height) in enumerate(places):
        paste(art, outline(grid("Wsr " + "srq " * height), "n"), x, y - height - 1)
        paste(art, FLAMES[(frame + index) % FRAMES], x + 1, y - height - 3)
    return art


def jar(frame: int) -> Pixels:
    """With fireflies in it."""
    return paste(paste(JAR.copy(), grid("y"), 2 + frame % 3, 3 + frame % 2), grid("W"), 4 - frame % 3, 5 - frame // 2)


def _jars(frame: int) -> Pixels:
    art = new(26, 16)
    for index, (x, y) in enumerate(((6, 0), (14, 1), (0, 6), (9, 8), (19, 7))):
        paste(art, jar((frame + index) % FRAMES), x, y)
    return art


def _rope(drop: int, reach: int) -> Pixels:
    """It runs taut from the gate, and has a rag tied on."""
    art = new(reach, drop + 10)
    line = stroke(art, [(0, drop + 1), (reach, 1)], 2)
    paint(art, line, "r")
    paint(art, line & (coords(art)[0] % 4 < 2), "p")
    return outline(paste(art, grid("vvu vuu vu. u.."), reach // 3, drop * 2 // 3 + 2), "m", pad=False)


def _drummer(frame: int) -> Pixels:
    art = paste(new(22, 24), DRUMMER, 3, 2 + frame % 2)
    paste(art, DRUM, 5, 14)
    for side, x in enumerate((2, 15)):
        stick = outline(grid("W.. .q. .zz" if frame // 2 == side else "zz. .q. ..W"), "K")
        paste(art, flip(stick) if side else stick, x, 7 if frame // 2 == side else 12)
    return art


def props() -> list[Tile]:
    stubs = ((8, 7, 3), (15, 6, 2), (22, 8, 4), (1, 11, 2), (12, 13, 4), (27, 13, 2), (5, 16, 3), (19, 16, 2))
    frames = range(FRAMES)
    return [square_prop("stump_house", [_stump_house(frame) for frame in frames], 18, 10, 240),
            square_prop("throne", [_throne()], 10, 9), square_prop("lookout", [_lookout(0), _lookout(1)], 6, 4, 1300),
            square_prop("mattresses", [_mattresses()], 12), square_prop("scrap_heap", [_scrap_heap()], 12, 2),
            square_prop("parcels", [_parcels()], 8),
            Tile([candles(frame, stubs) for frame in frames], name="candle_stubs", frame_ms=150),
            Tile([_jars(frame) for frame in frames], name="firefly_jars", frame_ms=260),
            Tile([_rope(30, 70)], name="rope_steep"), Tile([_rope(8, 70)], name="rope_low"),
            round_prop("drummer", [_drummer(frame) for frame in frames], 6, 8, 130)]
