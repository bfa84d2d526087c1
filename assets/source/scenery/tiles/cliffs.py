"""Cliffs of whole boulders, with stairs and a low ledge. The top is see-through, so grass and paths show on it."""
from collections.abc import Callable
from itertools import product
from random import Random

from palette import SHADOW
from pixels import Pixels, darken, flip, grid, grow, new, outline, paint, paste, recolor, rect, repeat, shift
from scenery.shapes import Box
from scenery.tiles.contours import band
from scenery.tiles.corners import PAD, Corners, at_least, canvas, crop, straight, toothed, two_level_cases
from scenery.tileset import SIZE, Group, Tile

FACE, TOP = 1, 2
#: Draws the rock of a tile, given its corners and a variant.
Rock = Callable[[Corners, int], Pixels]
#: How far the walkable top and the foot of the rock reach from their corners, in pixels.
TOP_REACH, FOOT_REACH = 6, 11

CORNER_BOULDER = outline(grid("""
    ...qqqJ.... .qqJJJJJI.. qJJJJJJIIH. JJJJJIIIIHH JJIIIIIIIHH JIIIIIHIIHH JIIIIIHIHHH JIIIIHIIHHH
    IIIIIIIIHHH IIIIIIIHHHH IIHIIIIHHHH .IHIIIHHHH. .HHHHHHHH.. ...HHHH...."""), "m")
MIDDLE_BOULDERS = [outline(grid(text), "m") for text in (
    """..qqJJ... .qJJJJJI. qJJJJIIIH JJJIIIIHH JIIIIIIHH JIIIIIIHH JIIHIIHHH IIIHIIHHH IIIIIIHHH IIIIIHHHH
       .IIHHHHH. ..HHHHH..""",
    """.qqJJ...... qJJJJI..... JJIIIHH.... JIIIIHH.... IIIIHHm.... .IHHmqqJJI. ..HmqJJJIIH ...mJJIIIHH
       ...mJIIIIHH ....IIIIHHH ....IIIHHHH .....HHHHH.""",
    """....fze..... ..qfzeedd... .qJeddcdcI.. qJJdJcIcIIH. JJJJIIIIIHHH JJIIIIIIIHHH JIIIIHHIIHHH JIIIIIIHHHHH
       IIIIIIIIHHHH .IIIIIIHHHH. ..HHHHHHHH..""",
    """..qJ... .qJJJI. qJJJIIH JJJIIHH JJIIIHH JIIIIHH JIIIIHH JIIIHHH JIHIHHH IIHIHHH IIIIHHH IIIHHHH .IHHHH.
       ..HHH..""")]
RIM_BOULDERS = [outline(grid(text), "m") for text in (
    "..qJJ.. .qJJJI. qJJIIIH JIIIIHH JIIIIHH IIIIHHH .HHHHH.",
    ".qqJJJ.. qJJJJIIH JJIIIIHH JIIHIHHH IIIIHHHH .HHHHHH.",
    "..qJ.... .qJJJI.. qJJIIIH. JJIIIIHH JIIIIHHH JIIIIHHH IIIIHHH. .HHHHH..")]
BANK = grid("""
    nnnnnnnnnnnnnnnn onnooonnnoonnoon pooppoonopooopoo ppoppqpoopppoppo opooppooooppoooo oonoooonooooonoo
    nnnnnnnnnnnnnnnn _.___dd____.d___""")
STEP = grid("5555555455555555 4444444344444444 4434444344444344 2222222222222222")
RAIL = grid("m54m m54m m43m m32m")


def _boulders(rock: Corners, variant: int) -> list[tuple[int, int, Pixels]]:
    """Centres and pictures. A boulder on a border depends only on that border, so both tiles draw the same one."""
    found = [(i % 2 * SIZE, i // 2 * SIZE, CORNER_BOULDER) for i in range(4) if rock[i]]
    crossings = []
    for first, second, x, y in ((0, 1, 8, 0), (2, 3, 8, 16), (0, 2, 0, 8), (1, 3, 16, 8)):
        if rock[first] != rock[second]:
            crossings.append((x, y))
            found.append((x, y, RIM_BOULDERS[0 if x == 8 else 1]))
        elif rock[first]:
            found.append((x, y, recolor(RIM_BOULDERS[2], "qJI", "JIH")))
    if sum(rock) > 2:
        found.append((8, 8, MIDDLE_BOULDERS[variant]))
    if len(crossings) == 2:
        x, y = (min(max((a + b) // 2, 5), 11) for a, b in zip(*crossings))
        found.append((x, y + (variant % 3 - 1) * (y == 8), RIM_BOULDERS[(variant + 2) % 3]))
    return sorted(found, key=lambda boulder: (boulder[2].size > 110, boulder[1], boulder[0]))


def rock_face(rock: Corners, variant: int) -> Pixels:
    """Boulders and their shadow, not yet cropped."""
    art, value = canvas(), straight(rock)
    paint(art, value > .14, SHADOW)
    paint(art, value > .42, "m")
    for x, y, boulder in _boulders(rock, variant):
        paste(art, boulder, PAD + x - boulder.shape[1] // 2, PAD + y - boulder.shape[0] // 2)
    return art


def _overhang(art: Pixels, top: Corners) -> None:
    """Clears the top and draws the fringe of turf around it."""
    value = toothed(straight(top))
    turf = value > 1 - (TOP_REACH + .5) / SIZE
    darken(art, shift(turf, 0, 4) & (art != ord("m")))
    paint(art, shift(turf, 0, 3), "m")
    paint(art, grow(turf) | shift(turf, 0, 2), "b")
    paint(art, shift(turf, 0, 1), "c")
    paint(art, turf, "z")
    paint(art, turf & ~(shift(turf, 0, -1) & shift(turf, 1, 0) & shift(turf, -1, 0)), "f")
    paint(art, value > .8, ".")


def cliff_tile(terrain: tuple[int, ...], variant: int, face: Rock = rock_face) -> Tile:
    rock, top = at_least(terrain, FACE), at_least(terrain, TOP)
    art = face(rock, variant)
    _overhang(art, top)
    return Tile([crop(art)], band(rock, FOOT_REACH, top, TOP_REACH), terrain=terrain)


def _stairs() -> list[Tile]:
    """Rows top, middle and bottom; columns left, centre and right."""
    tiles = []
    for (row, start, end), column in product((("top", 4, 16), ("middle", 0, 16), ("bottom", 0, 12)),
                                             ("left", "center", "right")):
        art = paste(new(SIZE, SIZE), repeat(STEP, SIZE, end - start), 0, start)
        rect(art, 0, end, SIZE, 2, SHADOW)
        rails = []
        if column != "center":
            x = 0 if column == "left" else SIZE - 4
            if column == "left":
                darken(art, paste(new(SIZE, SIZE), new(2, end - start, "K"), 4, start) > 0)
            paste(art, repeat(RAIL, 4, end - start), x, start)
            if row != "middle":
                paste(art, grid(".mm. mW5m m54m m43m m32m .mm."), x, 1 if row == "top" else 8)
            low, high = TOP_REACH if row == "top" else 0, FOOT_REACH if row == "bottom" else SIZE
            rails = [Box(x, low, 4, high - low)]
        tiles.append(Tile([art], rails, {"floor": True, "footsteps": "stone"}, f"stairs_{row}_{column}"))
    return tiles


def _ledge(variant: int) -> Tile:
    """Takes the place of a cliff tile whose upper corners are Top and whose lower corners are empty."""
    art = canvas()
    paste(art, repeat(flip(BANK) if variant % 2 else BANK, art.shape[1], BANK.shape[0]), 0, PAD + 8)
    paste(art, grid(("Jq IJ", "ze dc c.", "qJJ IIH")[variant]), PAD + Random(variant).randint(2, 11), PAD + 11)
    turf = toothed(straight((1, 1, 0, 0))) > 1 - (TOP_REACH + .5) / SIZE
    for drop, key in ((3, "n"), (2, "c"), (1, "d"), (0, "f"), (-1, "z"), (-3, ".")):
        paint(art, shift(turf, 0, drop), key)
    return Tile([crop(art)], name=f"ledge_{variant}")


def groups(face: Rock = rock_face) -> list[Group]:
    cases = two_level_cases()
    cliffs = [cliff_tile(terrain, variant, face) for terrain in cases
              for variant in range(1 if min(terrain) == TOP else 4)]
    return [Group("Stairs", _stairs()), Group("Ledge", [_ledge(variant) for variant in range(3)]),
            Group("Cliff", cliffs, ("Face", "Top"))]
