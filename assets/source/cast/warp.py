"""Whole-picture squashes, leans and turns, for things too big to type every frame of."""
import math

import numpy as np
from numpy.typing import NDArray

from pixels import Pixels, coords


def _sampled(art: Pixels, x: NDArray[np.float64], y: NDArray[np.float64]) -> Pixels:
    columns, rows = np.floor(x).astype(int), np.floor(y).astype(int)
    inside = (columns >= 0) & (columns < art.shape[1]) & (rows >= 0) & (rows < art.shape[0])
    result = np.zeros_like(art)
    result[inside] = art[rows[inside], columns[inside]]
    return result


def bent(art: Pixels, tall: float = 1, lean: float = 0) -> Pixels:
    """Keeps its feet in place. It gets wider as it gets lower, and its top row moves `lean` pixels to the right."""
    height, width = art.shape
    x, y = coords(art)
    up = (height - y - .5) / tall
    return _sampled(art, width / 2 + (x + .5 - width / 2 - lean * up / height) * tall ** .6, height - up)


def turned(art: Pixels, degrees: float, pivot: tuple[float, float]) -> Pixels:
    """Clockwise."""
    x, y = coords(art)
    dx, dy = x + .5 - pivot[0], y + .5 - pivot[1]
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return _sampled(art, pivot[0] + dx * cos + dy * sin, pivot[1] - dx * sin + dy * cos)
