"""What the sea cave's props are built from."""
from collections.abc import Callable
from random import Random

import numpy as np

from pixels import Mask, Pixels, Point, coords, grow, new, oval, paint, paste, pick, rounded, shift, stroke, where
from scenery.tileset import Tile

FRAMES = 4


def moving(name: str, draw: Callable[[int], Pixels], frame_ms: int = 260, glow: str = "") -> Tile:
    """A prop with no shape: it lies flat, or stands on a wall or in water."""
    return Tile([draw(frame) for frame in range(FRAMES)], properties={"glow": glow} if glow else {}, name=name,
                frame_ms=frame_ms)


def still(name: str, art: Pixels, glow: str = "") -> Tile:
    return Tile([art], properties={"glow": glow} if glow else {}, name=name)


def curve(start: Point, pull: Point, end: Point, count: int = 16) -> list[Point]:
    """Points from `start` to `end`, bent toward `pull`."""
    shares = [index / (count - 1) for index in range(count)]
    return [((1 - t) ** 2 * start[0] + 2 * t * (1 - t) * pull[0] + t * t * end[0],
             (1 - t) ** 2 * start[1] + 2 * t * (1 - t) * pull[1] + t * t * end[1]) for t in shares]


def box(like: Pixels, x: int, y: int, width: int, height: int) -> Mask:
    across, down = coords(like)
    return (across >= x) & (across < x + width) & (down >= y) & (down < y + height)


def barrel_shaded(art: Pixels, mask: Mask, keys: str) -> None:
    """Shades `mask` as an upright cylinder. `keys` are five tones, dark to light."""
    x, y = coords(art)
    across = (x - x[mask].min() + .5 * (y % 2)) / (np.ptp(x[mask]) + 1)
    art[mask] = pick(keys,
                     np.array([2, 3, 4, 3, 3, 2, 2, 2, 2, 1, 1, 1, 0, 0])[(across * 14).clip(0, 13).astype(int)])[mask]


def rope(art: Pixels, points: list[Point], keys: str = "nq") -> None:
    line = stroke(art, points)
    paint(art, shift(line, 0, 1), keys[0])
    paint(art, line, keys[1])


def foam(art: Pixels, x: float, y: float, reach: float, frame: int) -> None:
    """Rings what is drawn within `reach` of (x, y), where it meets the water."""
    across, down = coords(art)
    near = oval(art, x, y, reach + 3, reach / 5 + 4) & (down > y - 3) & (art == 0)
    solid = (art > 0) & ~where(art, "jkl")
    spread = 2 + frame // 2
    paint(art, near & grow(solid, spread + 1) & ~grow(solid, spread) & ((across + 2 * frame) % 8 < 5), "j")
    paint(art, near & grow(solid), "l")


def billows(width: int, height: int, count: int, keys: str, seed: int = 0) -> Pixels:
    """A heap of round things, highest in the middle: suds, steam or stuffing."""
    art, random = new(width, height), Random(seed)
    balls = []
    for _ in range(count):
        radius, x = random.uniform(2.5, 5.5), random.uniform(7, width - 7)
        rise = (1 - abs(2 * x / width - 1)) * (height - 13) * random.random()
        balls.append((height - 6.5 - rise, x, radius))
    for y, x, radius in sorted(balls):
        ball = new(width, height)
        rounded(ball, oval(ball, x, y, radius, radius * .9), keys, 2, keys[0])
        paste(art, ball)
    return art
