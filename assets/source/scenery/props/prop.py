"""Turns a drawing into a prop: a shadow or foam under it, and a collision shape at its footprint."""
from collections.abc import Sequence

import numpy as np

from palette import SHADOW
from pixels import Pixels, coords, grow, new, oval, paint, paste, polygon, shift
from scenery.shapes import Box, Circle
from scenery.tileset import Tile

#: Room for the shadow on both sides of a prop and below it, in drawn pixels.
SIDE, BELOW = 5, 3


def _blank(art: Pixels) -> Pixels:
    return new(art.shape[1] + 2 * SIDE, art.shape[0] + BELOW)


def in_breeze(art: Pixels, rooted: int) -> list[Pixels]:
    """Frames in which all but the lowest `rooted` rows lean, and come back."""
    x, y = coords(art)
    free = len(art) - rooted
    frames = [np.where(y < free * share + np.sin(x / 4) * 3, shift(art, 1, 0), art) for share in (.4, .85)]
    for frame in frames:
        frame[:, -1] = np.where(frame[:, -1] > 0, art[art > 0][0], 0)  # The outline, where that has left the picture.
    return [art, *frames, frames[0]]


def round_prop(name: str, frames: Sequence[Pixels], radius: float, shadow: float = 0, frame_ms: int = 200) -> Tile:
    """A prop that stands on a circle at the middle of its lower edge. `shadow` is the shadow's half width."""
    ground, bottom = _blank(frames[0]), frames[0].shape[0]
    middle, reach = ground.shape[1] / 2, shadow or radius + 1.5
    depth = max(reach * .38, 2)
    paint(ground, oval(ground, middle + 1.5, bottom + min(2.5, depth / 2 + .5) - depth, reach, depth), SHADOW)
    return Tile([paste(ground.copy(), art, SIDE) for art in frames], [Circle(middle, bottom - radius, radius)],
                name=name, frame_ms=frame_ms)


def square_prop(name: str, frames: Sequence[Pixels], depth: int, inset: int = 0, frame_ms: int = 200) -> Tile:
    """A prop that stands on its lowest `depth` rows, less `inset` columns on each side."""
    ground, bottom = _blank(frames[0]), frames[0].shape[0]
    left, right, cast = SIDE + inset, ground.shape[1] - SIDE - inset, min(depth // 3, SIDE + inset - 1)
    corners = [(left + 1, bottom - depth // 2), (right + cast, bottom - depth), (right + cast, bottom - 2),
               (right - 1, bottom + (depth > 9)), (left + 2, bottom + (depth > 9))]
    paint(ground, polygon(ground, corners), SHADOW)
    return Tile([paste(ground.copy(), art, SIDE) for art in frames], [Box(left, bottom - depth, right - left, depth)],
                name=name, frame_ms=frame_ms)


def gateway(name: str, frames: Sequence[Pixels], leg: int, frame_ms: int = 200) -> Tile:
    """A prop that stands on a leg at each end, `leg` pixels wide, and can be walked under."""
    ground, (bottom, width) = _blank(frames[0]), frames[0].shape
    legs = [Box(x, bottom - 4, leg, 4) for x in (SIDE, SIDE + width - leg)]
    for box in legs:
        paint(ground, oval(ground, box.x + leg / 2 + 1, bottom - .5, leg / 2 + 2, 2), SHADOW)
    return Tile([paste(ground.copy(), art, SIDE) for art in frames], legs, name=name, frame_ms=frame_ms)


def afloat(name: str, art: Pixels, bob: int = 1) -> Tile:
    """A prop in a broken ring of foam. It needs no shape, since the water around it has one."""
    frames = []
    for phase, sink in enumerate((0, 0, bob, bob)):
        water = np.pad(_blank(art), ((0, 1), (0, 0)))
        x, y = coords(water)
        hull = (paste(water.copy(), art, SIDE, 1) > 0) & (y > art.shape[0] - 7)
        low = y > art.shape[0] - 5
        spread = 2 + (phase > 1)
        paint(water, grow(hull, spread) & ~grow(hull, spread - 1) & low & ((x + 2 * phase) % 8 < 5), "k")
        paint(water, grow(hull) & low, "l")
        frames.append(paste(water, art, SIDE, sink))
    return Tile(frames, name=name, frame_ms=400)
