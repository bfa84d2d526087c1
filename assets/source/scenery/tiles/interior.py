"""Rooms: floors, rugs and walls. All are square: each corner's terrain fills its quarter of the tile."""
from random import Random

import numpy as np

from palette import SHADOW
from pixels import Mask, Pixels, darken, grid, paint, recolor, rect, repeat, shift
from scenery.props.carpentry import PLASTER
from scenery.shapes import Box
from scenery.tiles.cliffs import FACE, TOP
from scenery.tiles.corners import EDGES, FULL, PAD, X, Y, Corners, at_least, canvas, crop, two_level_cases
from scenery.tileset import SIZE, Group, Tile

HALF = SIZE // 2
ASHLAR = grid("""
    5554444355544443 4444444344444443 4444443344444333 3333333333333333 4443555444435544 4443444444434444
    4433444443334444 3333333333333333""")
WEAVE = grid("11112111 11121211 11211121 12113112 11211121 11121211 11112111 11111111")


def quarters(corners: Corners) -> Mask:
    mask: Mask = np.array(corners, np.bool_)[(Y >= HALF) * 2 + (X >= HALF)]
    return mask


def _shrunk(mask: Mask, steps: int) -> Mask:
    for _ in range(steps):
        mask = mask & shift(mask, 1, 0) & shift(mask, -1, 0)
        mask = mask & shift(mask, 0, 1) & shift(mask, 0, -1)
    return mask


def boards(seed: int) -> Pixels:
    art, random = canvas("p"), Random(seed)
    paint(art, Y % 4 == 3, "o")
    for y in range(PAD, PAD + SIZE, 4):
        x, chance = PAD + random.randint(1, 10), random.random()
        if chance < .33:
            rect(art, x, y, 1, 3, "o")
            rect(art, x + 1, y, 4, 1, "q")
        elif chance < .5:
            rect(art, x, y + 1, 4, 1, "q")
    return art


def _stone_floor(seed: int) -> Pixels:
    art, random = canvas("I"), Random(seed)
    for x, y in ((0, 0), (8, 0), (-4, 8), (4, 8), (12, 8)):
        rect(art, PAD + x, PAD + y, 7, 7, "J")
        if 0 <= x <= 8 and random.random() < .4:
            rect(art, PAD + x + 1, PAD + y + random.choice((0, 0, 4)), 3, 1, random.choice("qqI"))
    return art


def floor_group(name: str, patterns: list[Pixels]) -> Group:
    cases = [(FULL, art) for art in patterns] + [(corners, patterns[0]) for corners in EDGES]
    return Group(name, [Tile([crop(art * quarters(corners))], terrain=corners) for corners, art in cases], (name,))


def rug_group(name: str, keys: str) -> Group:
    tiles = []
    for corners in (FULL, *EDGES):
        art, rug = canvas(), quarters(corners)
        paint(art, rug & ((X + Y) % 2 == 0), "s")
        for steps, key in enumerate("0131", 1):
            paint(art, _shrunk(rug, steps), key)
        art[_shrunk(rug, 5)] = repeat(WEAVE, *art.shape)[_shrunk(rug, 5)]
        tiles.append(Tile([crop(recolor(art, "0123", keys))], terrain=corners))
    return Group(name, tiles, (name,))


def wall_tile(terrain: tuple[int, ...], pattern: Pixels, trim: str) -> Tile:
    solid, top = quarters(at_least(terrain, FACE)), quarters(at_least(terrain, TOP))
    art, face = canvas(), solid & ~top
    paint(art, shift(solid, 2, 0) | shift(solid, 0, 3), SHADOW)
    art[face] = repeat(pattern, *art.shape)[face]
    darken(art, face & shift(top, 0, 3))
    for rise, tone in ((8, 3), (7, 0), (6, 2), (5, 1), (1, 0)):
        paint(art, face & ~shift(solid, 0, -rise), trim[tone])
    darken(art, face & ~shift(solid, 0, -6) & (X % 4 == 0))
    paint(art, face & ~(shift(solid, 1, 0) & shift(solid, -1, 0)), trim[0])
    for steps, key in ((0, trim[0]), (1, trim[3]), (2, trim[2]), (4, trim[0]), (5, "K")):
        paint(art, _shrunk(top, steps), key)
    boxes = []
    for row in (0, 1):
        left, right = at_least(terrain, FACE)[2 * row:2 * row + 2]
        if left or right:
            boxes.append(Box(0 if left else HALF, row * HALF, (left + right) * HALF, HALF))
    return Tile([crop(art)], boxes if not min(terrain) else [Box(0, 0, SIZE, SIZE)], terrain=terrain)


def groups() -> list[Group]:
    walls = [Group(name, [wall_tile(terrain, pattern, trim) for terrain in two_level_cases()], ("Face", "Top"))
             for name, pattern, trim in (("Plaster wall", repeat(PLASTER, SIZE, 8), "mnop"),
                                         ("Stone wall", ASHLAR, "1234"))]
    return [floor_group("Boards", [boards(seed) for seed in range(8)]),
            floor_group("Stone floor", [_stone_floor(seed) for seed in range(8)]),
            rug_group("Red rug", "tuvx"), rug_group("Blue rug", "ghir"), *walls]
