"""The sea cave: its floor, slabs, wet patches, pools, pits and walls. Drawn bright, for lighting to darken."""
from random import Random

import numpy as np

from pixels import Pixels, grid, grow, outline, paint, paste, recolor, repeat, shift
from scenery.tiles.cliffs import FACE, FOOT_REACH, TOP, rock_face
from scenery.tiles.coast import FRAME_MS, WAVE
from scenery.tiles.contours import band
from scenery.tiles.corners import (EMPTY, FULL, PAD, X, Y, Field, at_least, canvas, crop, dashed, edge_variants,
                                   natural, scatter, straight, two_level_cases)
from scenery.tiles.ground import patches
from scenery.tiles.holes import hole_group
from scenery.tileset import SIZE, Group, Tile

GRIT = [grid(text) for text in (".JJ. JIIH .HH.", "JJ HH", "HH.. ..HH", "HH", ".H... H.HH. ....H", "JJJ")]
SHEEN = [grid(text) for text in ("..l .k. k..", ".l.k k.k.", "444", "44.. ..44", "kl")]
RIM_STONES = [outline(grid(text), "K") for text in (
    "..3322.. .332222. 32222221 22222211 .221111. ..111...", ".332.. 322221 222211 222111 .1111.",
    "..332.. .32222. 3222221 2222111 .11111.")]
BANK = grid("HIIHmHIIIHmHIHHm HIHHmHIIHHmHIHHm HHHmmHHHHmmHHHmm HHHmHHHHHmHHHHmH")
FALL = grid("""
    ijkjijlkjijkjjij jjkjijkkjjjljjij jiljjjkjjijkjkij iikjkjjjiijkjkji ijkjkijjkijjjlji ijjjlijjkjjjikjj
    jijjkijklkjjijij jijjjijjkjijjjij""")
#: The centres of the slabs that cross a tile's borders.
SLAB_CENTERS = [(x + dx, y + dy) for x, y in ((0, 0), (9, 1), (-1, 8)) for dx in (-16, 0, 16) for dy in (-16, 0, 16)]
DEEP = 2


def _floor(value: Field, seed: int) -> Pixels:
    art = canvas()
    paint(art, dashed(value) > .45, "I")
    return scatter(crop(art), "I", GRIT, .3, seed)


def slabs(value: Field, seed: int) -> Pixels:
    """Worn stones, each whole or absent. The middle one runs into a neighbour or two, which hides the repeat."""
    random, art = Random(seed), canvas()
    centers = [(8 + random.randint(-1, 1), 8 + random.randint(0, 1)), *SLAB_CENTERS]
    owner = np.argmin([(X - x) ** 2 + 1.2 * (Y - y) ** 2 for x, y in centers], axis=0)
    laid = [index for index, (x, y) in enumerate(centers)
            if -2 < x < 18 and -2 < y < 18 and value[PAD + y, PAD + x] > .5]
    if 0 in laid:
        for joined in random.sample(laid, min(len(laid), 3)):
            owner[owner == joined] = 0
    paint(art, np.isin(owner, laid), "I")
    for index in laid:
        cell = owner == index
        stone = grow(cell & shift(cell, 1, 0) & shift(cell, -2, 0) & shift(cell, 0, 1) & shift(cell, 0, -2)) & cell
        paint(art, shift(stone, 0, 1) & ~stone & cell, "H")
        paint(art, stone, "J")
    return crop(art)


def _wet(value: Field, seed: int) -> Pixels:
    art, wet = canvas(), dashed(value) > .5
    paint(art, grow(value > .42), "H")
    paint(art, wet, "3")
    paint(art, wet & ~shift(wet, 0, 1), "2")
    return scatter(crop(art), "3", SHEEN, .55, seed)


def slippery(group: Group) -> Group:
    """Marks the tiles that are at least half covered."""
    for tile in group.tiles:
        if sum(tile.terrain) > 1:
            tile.properties["slippery"] = True
    return group


def pool_tile(terrain: tuple[int, ...], variant: int) -> Tile:
    corners, random = at_least(terrain, 1), Random(variant)
    pool = natural(corners, variant % 3, .8) > .45
    water, frames = pool & (shift(pool, 0, 5) | (Y < 5 - PAD)), []
    ripple_x, ripple_y = PAD + random.randint(0, 9), PAD + random.randint(0, 12)
    for index in range(3):
        art = canvas()
        paint(art, grow(pool, 2), "J")
        art[pool] = repeat(BANK, *art.shape)[pool]
        paint(art, water, "h")
        paint(art, water & (dashed(natural(at_least(terrain, DEEP), variant % 3), index * 2.1) > .55), "g")
        paint(art, water & grow(~water, 4), "i")
        paint(art, pool & grow(~pool), "m")
        # A wavelet comes in, and breaks on the bank.
        wavelet = water & grow(~water, 5 - 2 * index) & ~grow(~water, (4, 2, 0)[index])
        paint(art, wavelet & ((X + Y + 3 * index) % 8 < 5 + index), "jkl"[index])
        paint(art, water & grow(~water) & (index == 0) & ((X + 2 * Y) % 4 < 2), "k")
        if min(terrain) and variant not in (1, 4):
            paste(art, recolor(WAVE[(index + variant) % 3 + 1], "12", "jk"), ripple_x, ripple_y)
        frames.append(crop(art))
    return Tile(frames, band(corners, SIZE // 2, EMPTY, 0), {"tags": "water"}, terrain=terrain, frame_ms=FRAME_MS * 2)


def _wall(terrain: tuple[int, ...], variant: int) -> Tile:
    rock, top = at_least(terrain, FACE), straight(at_least(terrain, TOP))
    art = recolor(rock_face(rock, variant), "mHIJqfzedc", "K1234kjcba")
    paint(art, top > .42, "K")
    for low, high, keys in ((.7, .9, "K11"), (.3, .7, "123")):
        for y in (0, 4, 8, 12, 16):
            for x in range(y % 8, SIZE + 1, 8) if low > .5 else range(0, SIZE + 1, 8) if y % 8 == 0 else ():
                if low < top[PAD + y - (y == SIZE), PAD + x - (x == SIZE)] < high:
                    stone = RIM_STONES[(x % SIZE // 8 + y % SIZE // 4 + variant * (x == y == 8)) % 3]
                    paste(art, recolor(stone, "123", keys), PAD + x - stone.shape[1] // 2, PAD + y - 4)
        for x, y in ((4, 4), (12, 4), (4, 12), (12, 12)) if low < .5 else ():
            if .4 < top[PAD + y, PAD + x] < .6:
                paste(art, RIM_STONES[1], PAD + x - 4, PAD + y - 4)
    return Tile([crop(art)], band(rock, FOOT_REACH, EMPTY, 0), terrain=terrain)


def _waterfall() -> list[Tile]:
    sheets = [np.roll(repeat(FALL, SIZE, SIZE), 2 * step, 0) for step in range(4)]
    feet = [art.copy() for art in sheets]
    for step, art in enumerate(feet):
        spray = crop(Y.astype(np.uint8)) - 1.5 * np.sin(np.arange(SIZE) * np.pi / 4 + step * np.pi / 2)
        for row, key in ((6, "l"), (8, "W"), (12, "k"), (14, ".")):
            paint(art, spray > row, key)
    return [Tile(sheets, name="waterfall", frame_ms=90), Tile(feet, name="waterfall_foot", frame_ms=90)]


def slab_group(name: str, keys: str) -> Group:
    """`keys` are the shadow, the joint and the stone."""
    cases = [(FULL, 0)] * 14 + list(edge_variants())
    return Group(name, [Tile([recolor(slabs(straight(corners), seed), "HIJ", keys)], terrain=corners)
                        for seed, (corners, _) in enumerate(cases)], (name,))


def groups() -> list[Group]:
    pools = [pool_tile(terrain, variant) for terrain in two_level_cases()
             for variant in range(6 if len(set(terrain)) == 1 else 3 if max(terrain) == 1 else 1)]
    walls = [_wall(terrain, variant) for terrain in two_level_cases()
             for variant in range(1 if min(terrain) == TOP else 3)]
    return [patches("Cave floor", _floor), slab_group("Slabs", "HIJ"), slippery(patches("Wet floor", _wet)),
            Group("Pool", pools, ("Shallow", "Deep")), hole_group("Pit", "KmHII", "JIH"),
            Group("Cave wall", walls, ("Face", "Top")), Group("Waterfall", _waterfall())]
