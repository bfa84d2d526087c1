"""Corner terrain: how far inside a material each pixel of a tile is, given the tile's four corners."""
from collections.abc import Iterator, Sequence
from itertools import product
from random import Random

import numpy as np
from numpy.typing import NDArray

from pixels import Pixels, new, paste, where
from scenery.tileset import SIZE

#: 1 where the material is, else 0, in the order NW, NE, SW, SE.
Corners = tuple[int, ...]
Field = NDArray[np.float64]

#: Tiles are drawn with a margin, so that outlines and shadows carry on across their borders.
PAD = 8
Y, X = np.mgrid[-PAD:SIZE + PAD, -PAD:SIZE + PAD]
FULL, EMPTY = (1, 1, 1, 1), (0, 0, 0, 0)
EDGES = [corners for corners in product((0, 1), repeat=4) if 0 < sum(corners) < 4]
TEETH = np.array([-1, 0, 1, 0, -1, -1, 0, 1, 1, -1, 0, 1, 0, -1, 0, 0])


def at_least(terrain: tuple[int, ...], level: int) -> Corners:
    return tuple(int(corner >= level) for corner in terrain)


def two_level_cases() -> list[tuple[int, ...]]:
    """Every tile of a set with two terrains, either of which may also meet nothing."""
    return [terrain for terrain in product(range(3), repeat=4) if any(terrain)]


def canvas(key: str = ".") -> Pixels:
    return new(SIZE + 2 * PAD, SIZE + 2 * PAD, key)


def crop(art: Pixels) -> Pixels:
    return art[PAD:-PAD, PAD:-PAD].copy()


def edge_variants() -> Iterator[tuple[Corners, int]]:
    return product(EDGES, range(3))


def straight(corners: Corners) -> Field:
    """A field from 0 to 1 whose contours run level, upright or at 45 degrees, like the collision shapes."""
    u, v = ((X + .5) / SIZE).clip(0, 1), ((Y + .5) / SIZE).clip(0, 1)
    nw, ne, sw, se = corners
    value: Field
    if sum(corners) in (1, 3):
        odd = corners.index(int(sum(corners) == 1))
        value = (1 - np.abs(u - odd % 2) - np.abs(v - odd // 2)).clip(0)
        return value if sum(corners) == 1 else 1 - value
    if nw == se != ne == sw:
        value = np.abs(1 - u - v) if nw else np.abs(u - v)
    else:
        value = nw + (ne - nw) * u + (sw - nw) * v
    return value


def natural(corners: Corners, variant: int, strength: float = 1) -> Field:
    """A field with wandering contours. Variants differ only mid-tile, so any two neighbours join."""
    u, v = (X + .5) / SIZE, (Y + .5) / SIZE
    value = straight(corners)
    bulge = {1: (.3, .14, .22), 3: (-.3, -.1, -.2)}.get(sum(corners), (-.17, .02, .18))[variant]
    middle = np.sin(np.pi * u.clip(0, 1)) * np.sin(np.pi * v.clip(0, 1))
    wobble = .03 * (np.sin(2 * np.pi * u + 1) + np.sin(2 * np.pi * v + 2)) + bulge * middle
    return disturb(value, wobble * strength)


def disturb(value: Field, amount: Field) -> Field:
    """Adds `amount` where the field is changing, and nothing where it is 0 or 1."""
    result: Field = value + amount * np.sqrt((4 * value * (1 - value)).clip(0))
    return result


def toothed(value: Field) -> Field:
    """Frays the contours into blades of grass."""
    return disturb(value, (TEETH[X % SIZE] * 1.15 + TEETH[(Y + 5) % SIZE] * .8) / SIZE)


def dashed(value: Field, phase: float = 0) -> Field:
    """Breaks the contours into horizontal dashes."""
    row_offset = np.array([0, 3, 1, 4.2])[Y % 4]
    return disturb(value, np.sin(np.pi * X / 4 + row_offset + phase) * .1 + (Y % 2 - .5) * .16)


def scatter(tile: Pixels, on: str, stamps: Sequence[Pixels], chance: float, seed: int) -> Pixels:
    """Puts at most one stamp in each quarter of a cropped tile, and only on the plain colours `on`."""
    random, plain, half = Random(seed), where(tile, on), SIZE // 2
    for top, left in product((0, half), repeat=2):
        stamp = random.choice(stamps)
        height, width = stamp.shape
        x, y = left + random.randint(0, half - width), top + random.randint(0, half - height)
        if random.random() < chance and plain[max(y - 1, 0):y + height + 1, max(x - 1, 0):x + width + 1].all():
            paste(tile, stamp, x, y)
    return tile
