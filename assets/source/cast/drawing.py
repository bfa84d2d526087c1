"""Helpers for typing animation frames."""
from itertools import product
from random import Random

import numpy as np

from pixels import Pixels, coords, darken, grid, new, outline, oval, paint, paste, recolor, shift


def strip(text: str) -> list[Pixels]:
    """Parses grids typed side by side, with spaces between them."""
    rows = [line.split() for line in text.strip().splitlines()]
    return [grid(" ".join(column)) for column in zip(*rows, strict=True)]


def inked(art: Pixels) -> Pixels:
    """Outlines in ink without growing: the picture must leave a free pixel at each edge."""
    return outline(art, "K", pad=False)


def centered(art: Pixels, width: int, height: int) -> Pixels:
    return paste(new(width, height), art, (width - art.shape[1]) // 2, (height - art.shape[0]) // 2)


def standing(art: Pixels, width: int = 16, height: int = 16, lift: int = 0) -> Pixels:
    """Stands a fill at the bottom center of a frame, leaving the last row for its outline."""
    return paste(new(width, height), art, (width - art.shape[1]) // 2, height - 1 - lift - art.shape[0])


def spinning(art: Pixels) -> list[Pixels]:
    """Four quarter turns of a square picture about its own middle, each with the streaks of its spin."""
    rows, columns = np.nonzero(art)
    size = len(art)
    body = centered(art[rows.min():rows.max() + 1, columns.min():columns.max() + 1], size, size)
    x, y = coords(body)
    half = size / 2
    ring = oval(body, half, half, half, half) & ~oval(body, half, half, half - 1, half - 1)
    paint(body, ring & (np.arctan2(y + .5 - half, x + .5 - half) % np.pi < 1) & (body == 0), "W")
    return [np.rot90(body, -turn) for turn in range(4)]


def shattered(art: Pixels, progress: float, piece: int = 5) -> Pixels:
    """Breaks a picture into pieces that fly apart, fall and shrink as `progress` goes from 0 to 1."""
    result, random = np.zeros_like(art), Random(piece)
    height, width = art.shape
    for top, left in product(range(0, height, piece), range(0, width, piece)):
        part, pace = art[top:top + piece, left:left + piece], random.uniform(.6, 1.4)
        radius = piece * .62 * (1 - progress * pace * .75)
        if np.count_nonzero(part) > part.size // 2 and radius > .9:
            x = left + (left + piece / 2 - width / 2) * progress * pace * .8
            y = top - 14 * progress * (1 - progress) * pace + (height - piece - top) * progress ** 2
            shard = recolor(part * oval(part, piece / 2, piece / 2, radius, radius * .85), "K", ".")
            darken(shard, ~shift(shard > 0, -1, -1))
            paste(result, outline(shard) if piece > 5 else shard, min(max(round(x), 0), width - piece - 1), round(y))
    return result
