"""The cliffs' own tiles: sun-dried heath and heather on columns of rock, which go down into haze and surf."""
from dataclasses import replace
from itertools import product
from random import Random

from palette import SHADOW
from pixels import Pixels, grid, grow, new, paint, paste, recolor, shift
from scenery.tiles import cliffs, ground, holes
from scenery.tiles.columns import TONES, columns, outline_of
from scenery.tiles.corners import EDGES, FULL, PAD, X, Y, Corners, Field, canvas, crop, toothed
from scenery.tileset import SIZE, Group, Tile

#: The keys of grass, and those of heath.
GREEN, HEATH = "bcdezf", "+=XYZr"
CLUMP = grid("..323.. .32221. 3221210 .10100. ..+=+..")
#: Where clumps of heather stand in each tile. The first two lie across its borders.
CLUMPS = ((0, 0), (8, 1), (4, 4), (13, 5), (0, 9), (8, 8), (4, 13), (12, 12))


def _dyed(groups: list[Group], old: str = GREEN, new: str = HEATH) -> list[Group]:
    def dye(tile: Tile) -> Tile:
        return replace(tile, frames=[recolor(frame, old, new) for frame in tile.frames])

    return [replace(group, tiles=[dye(tile) for tile in group.tiles]) for group in groups]


def _heather(value: Field, seed: int) -> Pixels:
    art, random = canvas(), Random(seed)
    paint(art, toothed(value) > .42, "X")
    places = [(y + dy, x + dx) for x, y in CLUMPS for dx in (0, SIZE) for dy in (0, SIZE) if max(x + dx, y + dy) < 20]
    for y, x in sorted(places):
        inner = 3 < x < 13 and 2 < y < 14
        keys = random.choice(("=I3F", "=IFG", "==XY", "==XY", "")) if inner else "==XY" if x % 8 else "=I3F"
        if keys and value[PAD + y, PAD + x] > .55:
            paste(art, recolor(CLUMP, "0123", keys), PAD + x - 3, PAD + y - 2)
    return crop(art)


def _heath() -> list[Group]:
    return [*_dyed(ground.groups(), GREEN + "pqr", HEATH + "Jqr"), ground.patches("Heather", _heather)]


def _crags() -> list[Group]:
    *others, cliff = cliffs.groups(columns)
    faces = [cliffs.cliff_tile((cliffs.FACE,) * 4, variant, columns) for variant in range(4, 12)]
    return _dyed([*others, replace(cliff, tiles=[*cliff.tiles, *faces])])


def _abyss(wall: Pixels, depth: Field) -> None:
    """The columns fade through blue haze, down to the sea."""
    for level, keys in ((.16, "K12HHHH2"), (.42, "11222221"), (.64, "gg11122g")):
        wall[depth > level] = recolor(wall, "KmHIJqpo", keys)[depth > level]
    paint(wall, (depth > .42) & (wall > ord("Z")) & (wall != ord("g")), "1")
    paint(wall, depth > .82, "g")


def _far_swell(phase: int) -> Pixels:
    """Waves so far below that each is a dash."""
    art = new(SIZE, SIZE, "g")
    for index, (x, y) in enumerate(((1, 2), (9, 7), (3, 12))):
        age = (phase + index) % 4
        paste(art, grid((".", ".hh", "hhih", "..hhh")[age]), x, y)
    return art


def _gorge() -> list[Group]:
    def bare(rock: Corners, variant: int) -> Pixels:
        return recolor(columns(rock, variant), "cdezf", "HIJJq")

    chasm = holes.hole_group("Chasm", TONES, "fzc", _abyss, bare)
    swell = [_far_swell(phase) for phase in range(4)]
    tiles = [replace(tile, frames=swell, frame_ms=420) if min(tile.terrain) == holes.DEPTH else tile
             for tile in chasm.tiles]
    return _dyed([replace(chasm, tiles=tiles)])


def _tier(rock: Corners, variant: int, keys: str, surf: bool) -> Tile:
    face = recolor(columns(rock, variant), TONES + "cdezf" + SHADOW, keys + keys[1:4] + keys[3:] + ".")
    if not surf or rock == FULL:
        return Tile([crop(face)], terrain=rock)
    mask, frames = outline_of(rock), []
    for reach in (1, 2, 3, 2):
        art = canvas()
        ripple = grow(mask, reach + 2) & ~grow(mask, reach + 1) & ((X + Y // 2 + 2 * reach) % 8 < 5)
        paint(art, ripple | grow(mask, 2), "k")
        paint(art, grow(mask, 2) & ((X + 3 * reach) % 8 < 6), "l")
        paste(art, face)
        spray = (X * 3 + reach) % 4 < 2
        paint(art, grow(mask) & (~shift(mask, 0, -1) | spray & ~shift(mask, 0, -reach)) & (Y < SIZE + 4), "W")
        frames.append(crop(art))
    return Tile(frames, terrain=rock, frame_ms=300)


def _sea_wall() -> list[Group]:
    """Two more tiers under a face. They have no shapes, as nobody gets there."""
    cases = [*((FULL, variant) for variant in range(6)), *product(EDGES, range(2))]
    return [Group(name, [_tier(rock, variant, keys, surf) for rock, variant in cases], (name,))
            for name, keys, surf in (("Lower face", "12HIJ", False), ("Sea foot", "g1223", True))]


SHEETS = {"heath": _heath, "crags": _crags, "gorge": _gorge, "sea_wall": _sea_wall}
