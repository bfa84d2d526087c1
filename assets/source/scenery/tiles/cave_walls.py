"""The walls of the sea cave's three parts: basalt columns at its mouth, the goblins' brickwork, and crystal rock."""
from collections.abc import Callable
from random import Random

import numpy as np

from palette import SHADOW
from pixels import Pixels, darken, grid, grow, outline, paint, paste, pick, recolor, repeat, shift
from scenery.tiles.cliffs import FACE, FOOT_REACH, TOP
from scenery.tiles.contours import band
from scenery.tiles.corners import EMPTY, PAD, X, Y, Field, at_least, canvas, crop, scatter, straight, two_level_cases
from scenery.tiles.ground import patches
from scenery.tileset import SIZE, Group, Tile

#: Draws a wall's face, given how far inside the rock each pixel is, and a variant.
Face = Callable[[Pixels, Field, int], None]

#: A top is made of stones in the tones 1 to 3. Their centres lie on a tile's borders, or well inside it.
STONE_PLACES = [(x, y) for y, row in ((0, (0, 8, 16)), (8, (4, 12)), (16, (0, 8, 16))) for x in row]
HEXAGON = grid("..3333.. .332222. 33222221 32222221 32222221 22222211 .221111. ..1111..")
BLOCK = grid(".33333.. 3322221. 3222221. 3222221. 2222211. 2222111. .11111..")
FACET = grid("...32... ..3322.. .333221. 33322211 32222111 22221111 .222111. ..2111..")
BROKEN_COLUMN = grid("11111111 11111111 11333311 13333331 13333321 21332211 23111211 23322211 23222211 23222211")
FAR_STONES = [grid(text) for text in (".111. 11... 1....", ".11 1..", "11")]
BARNACLES = grid(".43.. 412.3 .2.32")
WEED = grid("cbcb. baba. .a.b. .b.a. ...a.")
SHARDS = outline(grid("..W... .WGF.. .GGF.W .GFEGF GGFEFE"), "D")
FACET_SEEDS = [(x + dx, y + dy) for x, y in ((0, 1), (9, -1), (-1, 10)) for dx in (-16, 0, 16) for dy in (-16, 0, 16)]


def _columns(art: Pixels, rock: Field, variant: int) -> None:
    """Two to a tile. Each ends at its own height, in the weed that the tide leaves."""
    random = Random(variant)
    height = rock[:, PAD + (X[0] // 8 * 8 + 4).clip(4, 12)] - np.array([3, 1, 0, 0, 0, 1, 2, 3])[X % 8] / 24
    stone = pick("12345", np.array([1, 2, 2, 1, 1, 1, 1, 0, 1, 2, 1, 1, 1, 1, 0, 0])[X % 16])
    for left in (0, 8):
        if random.random() < .3:
            paste(stone, grid("1......1 21...111 .211111. ..332..."), PAD + left, PAD + random.randint(0, 11))
        elif variant == 3 and rock[PAD:-PAD, PAD + left + 4].min() > .2:
            paste(stone, BROKEN_COLUMN, PAD + left, PAD + random.randint(0, 3))
        paste(stone, grid(random.choice(("2 2", "1 1 1", "3"))), PAD + left + random.randint(1, 4),
              PAD + random.randint(0, 12))
    wet = height + np.array([0, 2, 1, 3, 0, 1, 3, 1])[(X + X // 8 * 3) % 8] / 24 < .72
    stone[wet] = recolor(stone, "1234", "aabc")[wet]
    if variant % 3 and rock[PAD + 4:PAD + 12, PAD + 4:PAD + 12].min() > .3:
        paste(stone, (BARNACLES, WEED)[variant % 3 - 1], PAD + 2 + variant, PAD + 3)
    paint(art, grow(height > .34), "K")
    art[height > .34] = stone[height > .34]


def _bricks(art: Pixels, rock: Field, variant: int) -> None:
    """No two courses match, on a footing of stone."""
    random = Random(variant)
    wall = repeat(grid("onnnnnnm nnnnnnnm nnnnnnnm mmmmmmmm nnnmonnn nnnmnnnn nnnmnnnn mmmmmmmm"), *art.shape).copy()
    for x, y in ((0, 0), (8, 0), (4, 4), (0, 8), (8, 8), (4, 12)):
        brick = wall[PAD + y:PAD + y + 3, PAD + x:PAD + x + 7]
        brick[:] = recolor(brick, "on", random.choice(("on", "on", "nn", "nn", "on", "IH")))
    footing = repeat(grid("3332222133222221 2222222122222221 2222221122222211 1111111111111111"), *art.shape)
    paint(art, grow(rock > .36), "K")
    art[rock > .36] = np.where(rock > .62, wall, np.roll(footing, 2, 0))[rock > .36]


def _crystal_rock(art: Pixels, rock: Field, variant: int) -> None:
    """Tall facets, each with a lit side and a dark one."""
    random = Random(variant)
    seeds = [(8 + random.randint(-1, 1), 8 + random.randint(-1, 1)), *FACET_SEEDS]
    owner = np.argmin([abs(X - x) * 1.5 + abs(Y - y) * .8 for x, y in seeds], axis=0)
    stone = canvas("1")
    for index, (x, y) in enumerate(seeds):
        cell = owner == index
        inner = cell & shift(cell, -1, 0) & shift(cell, 0, -1)
        lit = inner & (X - x < (Y - y) / 4)
        dark, light, edge = list("1DE" if index == 0 else "1DD")
        paint(stone, inner, dark)
        paint(stone, inner & (X - x < 2) if dark == "1" else lit, light)
        paint(stone, lit & ~shift(inner, 1, 1) & (Y < y + 2), edge)
    solid = rock - abs(X % 8 - 4) / 22 * (rock < .7) > .26
    paint(art, grow(solid), "K")
    art[solid] = stone[solid]
    if variant == 4 and rock[PAD + 4:PAD + 12, PAD + 4:PAD + 12].min() > .25:
        paste(art, recolor(SHARDS, "GFE", "lkj"), PAD + 4, PAD + 4)


def _wall(terrain: tuple[int, ...], variant: int, face: Face, stone: Pixels, tones: tuple[str, str]) -> Tile:
    corners = at_least(terrain, FACE)
    art, rock, top = canvas(), straight(corners), straight(at_least(terrain, TOP))
    paint(art, rock > .08, SHADOW)
    face(art, rock, variant)
    darken(art, (top > .12) & (art != ord(SHADOW)) & (art > 0))
    paint(art, top > .4, "K")
    for x, y in STONE_PLACES:
        inside = top[PAD + y - (y == SIZE), PAD + x - (x == SIZE)]
        if inside < .3:
            continue
        keys = tones[int(inside > .9)]
        if y == 8 and Random(variant * 16 + x).random() < .3:
            keys = keys[:2] + keys[1]
        paste(art, outline(recolor(stone, "123", keys), "1" if inside <= .9 else "K"), PAD + x - 5, PAD + y - 5)
    return Tile([crop(art)], band(corners, FOOT_REACH, EMPTY, 0), terrain=terrain)


def _group(name: str, face: Face, stone: Pixels, tones: tuple[str, str]) -> Group:
    """`tones` are those of the top's stones at the rim, and behind it. Each is three keys, dark to light."""
    tiles = [_wall(terrain, variant, face, stone, tones) for terrain in two_level_cases()
             for variant in range(5 if terrain[0] == terrain[1] and terrain[2] == terrain[3] else 2)]
    return Group(name, tiles, ("Face", "Top"))


def _gloom(value: Field, seed: int) -> Pixels:
    """Lies over a wall's top, which fades into it."""
    art = canvas()
    paint(art, value > np.array([[.2, .62], [.48, .34]])[Y % 2, X % 2], "K")
    return scatter(crop(art), "K", FAR_STONES, .2, seed)


def groups() -> list[Group]:
    return [patches("Gloom", _gloom), _group("Sea wall", _columns, HEXAGON, ("223", "K11")),
            _group("Brick wall", _bricks, BLOCK, ("mHI", "K11")),
            _group("Crystal wall", _crystal_rock, FACET, ("12E", "K11"))]
