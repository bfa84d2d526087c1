"""The sea's three depths, the surf and the sand: one terrain set that runs from deep water to the beach."""
from random import Random

import numpy as np

from pixels import Pixels, grid, new, paint, paste, recolor
from scenery.shapes import Box
from scenery.tiles.contours import band
from scenery.tiles.corners import FULL, X, Y, Corners, canvas, crop, dashed, disturb, edge_variants, natural, scatter
from scenery.tileset import SIZE, Group, Tile

DEEP, SEA, SHALLOWS, SAND = 1, 2, 3, 4
#: For each depth: the water, a wave, and its crest.
WATER = {DEEP: "hij", SEA: "ijk", SHALLOWS: "jkl"}
#: How far up the beach the surf is in each frame.
SWELL = (0, .3, .75, 1, .8, .35)
FRAME_MS = 240

WAVE = [grid(text) for text in (
    "....... ..11...", "..11... .1..11.", "..221.. 11..111", "...221. 111..11", "....11. .11...1", "....... ...1...")]
GLINT = [grid(text) for text in (".", ".", "..... ..... ..1..", "..... ..2.. .2W2. ..2..", "..... ..... .121.", ".")]
GRAINS = [grid(text) for text in ("qq", ".qq.. q..qq", "ss. .qq", "q.. ..q", "sss", ".sss. s...q")]


def _water_tile(frames: list[Pixels], terrain: tuple[int, ...]) -> Tile:
    return Tile(frames, [Box(0, 0, SIZE, SIZE)], {"tags": "water"}, terrain=terrain, frame_ms=FRAME_MS)


def _open_water(depth: int, variant: int) -> Tile:
    water, wave_and_crest = WATER[depth][0], WATER[depth][1:]
    random = Random(depth * 100 + variant)
    frames = [new(SIZE, SIZE, water) for _ in SWELL]
    for row in random.sample((0, 8), (0, 1, 1, 1, 1, 2, 2, 1)[variant]):
        x, y, start = random.randint(0, 9), row + random.randint(0, 4), random.randrange(len(SWELL))
        for index, frame in enumerate(frames):
            stamp = (GLINT if variant == 7 else WAVE)[(start + index) % len(SWELL)]
            paste(frame, recolor(stamp, "12", wave_and_crest), x, y)
    return _water_tile(frames if variant else frames[:1], (depth,) * 4)


def _slope(depth: int, corners: Corners, variant: int) -> Tile:
    frames = []
    for index in range(len(SWELL)):
        art = canvas(WATER[depth][0])
        paint(art, dashed(natural(corners, variant), 2 * np.pi * index / len(SWELL)) > .5, WATER[depth + 1][0])
        frames.append(crop(art))
    return _water_tile(frames, tuple(depth + corner for corner in corners))


def _shore(corners: Corners, variant: int) -> Tile:
    land = natural(corners, variant, .7)
    lapped = disturb(land, (np.sin(np.pi * X / 4) + np.sin(np.pi * Y / 4)) * .03)
    frames = []
    for index, swell in enumerate(SWELL):
        art = canvas("j")
        ripple = .06 + .1 * (1 - abs(index - 2) / 3)
        paint(art, land > ripple, "k")
        paint(art, (land > ripple) & (land < ripple + .06) & ((X + Y + 2 * index) % SIZE > 4), "l")
        paint(art, lapped > .24 + .17 * swell, "l")
        paint(art, lapped > .3 + .18 * swell, "W")
        paint(art, lapped > .44 + .17 * swell, "q")
        if index > 3:
            paint(art, (abs(lapped - .62) < .03) & ((X - Y) % 8 < 9 - index), "s")
        paint(art, 2 * land - lapped > .78, "r")
        frames.append(crop(art))
    return Tile(frames, band(FULL, SIZE, corners, SIZE // 2), {"tags": "water"}, frame_ms=FRAME_MS,
                terrain=tuple(SHALLOWS + corner for corner in corners))


def groups() -> list[Group]:
    tiles = [_open_water(depth, variant) for depth in WATER for variant in range(8)]
    tiles += [Tile([scatter(new(SIZE, SIZE, "r"), "r", GRAINS, .4, seed)], terrain=(SAND,) * 4) for seed in range(8)]
    tiles += [_slope(depth, *case) for depth in (DEEP, SEA) for case in edge_variants()]
    tiles += [_shore(*case) for case in edge_variants()]
    return [Group("Coast", tiles, ("Deep", "Sea", "Shallows", "Sand"))]
