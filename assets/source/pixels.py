"""Drawing on arrays of palette keys, indexed [y, x]. Code 0 is transparent."""
from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from palette import DARKER, DARKEST, RGBA, SHADOW

Pixels = NDArray[np.uint8]
Mask = NDArray[np.bool_]
Point = tuple[float, float]
Cell = TypeVar("Cell", bound=np.generic)

#: Screen pixels per drawn pixel.
SCALE = 2


def _codes(keys: str) -> list[int]:
    return [0 if key == "." else ord(key) for key in keys]


def new(width: int, height: int, key: str = ".") -> Pixels:
    return np.full((height, width), _codes(key)[0], np.uint8)


def grid(text: str) -> Pixels:
    """Parses rows separated by white space. '.' is transparent, and short rows are padded."""
    rows = text.split()
    art = new(max(map(len, rows)), len(rows))
    for y, row in enumerate(rows):
        art[y, :len(row)] = _codes(row)
    return art


def flip(art: Pixels) -> Pixels:
    """Swaps left and right."""
    return art[:, ::-1].copy()


def mirror(left_half: Pixels) -> Pixels:
    return np.hstack([left_half, flip(left_half)])


def recolor(art: Pixels, old_keys: str, new_keys: str) -> Pixels:
    table = np.arange(128, dtype=np.uint8)
    table[_codes(old_keys)] = _codes(new_keys)
    return table[art]


def pick(keys: str, index: NDArray[Any]) -> Pixels:
    """Turns an array of tones into keys. Tones past either end take the end's key."""
    result: Pixels = np.array(_codes(keys), np.uint8)[np.clip(index, 0, len(keys) - 1).astype(int)]
    return result


def coords(like: NDArray[Any]) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """The x and the y of every pixel."""
    y, x = np.indices(like.shape[:2], np.int64)
    return x, y


def shift(art: NDArray[Cell], dx: int, dy: int) -> NDArray[Cell]:
    """Moves the picture within its frame, leaving zeros behind."""
    pad = max(abs(dx), abs(dy))
    return np.pad(art, pad)[pad - dy:pad - dy + art.shape[0], pad - dx:pad - dx + art.shape[1]]


def grow(mask: Mask, steps: int = 1) -> Mask:
    for _ in range(steps):
        mask = mask | shift(mask, 1, 0) | shift(mask, -1, 0) | shift(mask, 0, 1) | shift(mask, 0, -1)
    return mask


def where(art: Pixels, keys: str) -> Mask:
    """The pixels that hold any of `keys`."""
    return np.isin(art, _codes(keys))


def paint(art: Pixels, mask: Mask, key: str) -> None:
    art[mask] = _codes(key)[0]


def darken(art: Pixels, mask: Mask) -> None:
    art[mask] = DARKER[art[mask]]


def rect(art: Pixels, x: int, y: int, width: int, height: int, key: str) -> None:
    art[max(y, 0):max(y + height, 0), max(x, 0):max(x + width, 0)] = _codes(key)[0]


def paste(target: Pixels, source: Pixels, x: int = 0, y: int = 0) -> Pixels:
    """Draws the opaque part of `source` on `target`, clipped, and returns `target`."""
    left, top = max(x, 0), max(y, 0)
    right, bottom = min(x + source.shape[1], target.shape[1]), min(y + source.shape[0], target.shape[0])
    if right > left and bottom > top:
        part = source[top - y:bottom - y, left - x:right - x]
        np.copyto(target[top:bottom, left:right], part, where=part > 0)
    return target


def repeat(pattern: NDArray[Cell], width: int, height: int) -> NDArray[Cell]:
    """Fills an area with copies of `pattern`."""
    return np.tile(pattern, (height // pattern.shape[0] + 1, width // pattern.shape[1] + 1))[:height, :width]


def outline(art: Pixels, key: str | None = None, pad: bool = True) -> Pixels:
    """Adds a four-neighbour outline in `key`, or else in the darkest colour of the ramp it touches.

    With `pad`, the picture grows by a pixel on each side to make room.
    """
    art = np.pad(art, 1) if pad else art
    result = art.copy()
    for dx, dy in ((0, 1), (1, 0), (-1, 0), (0, -1)):
        near = shift(art, dx, dy)
        edge = (result == 0) & (near > 0) & (near != ord(SHADOW))
        result[edge] = ord(key) if key else DARKEST[near[edge]]
    return result


def oval(like: NDArray[Any], cx: float, cy: float, rx: float, ry: float) -> Mask:
    x, y = coords(like)
    return ((x + .5 - cx) / rx) ** 2 + ((y + .5 - cy) / ry) ** 2 <= 1


def polygon(like: NDArray[Any], points: Sequence[Point]) -> Mask:
    canvas = Image.new("L", (like.shape[1], like.shape[0]))
    ImageDraw.Draw(canvas).polygon(list(points), fill=1)
    return np.array(canvas, np.bool_)


def stroke(like: NDArray[Any], points: Sequence[Point], width: int = 1) -> Mask:
    canvas = Image.new("L", (like.shape[1], like.shape[0]))
    ImageDraw.Draw(canvas).line(list(points), fill=1, width=width, joint="curve")
    return np.array(canvas, np.bool_)


def sheet(frames: Sequence[Pixels], columns: int) -> Pixels:
    """Lays out frames of one size in rows."""
    height, width = frames[0].shape
    art = new(width * columns, height * -(-len(frames) // columns))
    for index, frame in enumerate(frames):
        paste(art, frame, index % columns * width, index // columns * height)
    return art


def save(art: Pixels, path: Path, scale: int = SCALE) -> None:
    """Writes an indexed PNG, enlarged by nearest neighbour, making its folder if need be."""
    path.parent.mkdir(parents=True, exist_ok=True)
    art = art.repeat(scale, 0).repeat(scale, 1)
    codes, indices = np.unique(art, return_inverse=True)
    image = Image.fromarray(indices.reshape(art.shape).astype(np.uint8))
    image.putpalette(RGBA[codes].tobytes(), "RGBA")
    image.save(path, optimize=True)


def rounded(art: Pixels, mask: Mask, keys: str, depth: int = 2, edge: str = "K") -> None:
    """Draws `mask` as an outlined solid that shades what lies below it. `keys` are five tones, dark to light."""
    part = np.zeros_like(art)
    paint(part, mask, keys[2])
    paint(part, mask & shift(mask, 1, 1) & ~shift(mask, depth, depth + 1), keys[3])
    if depth > 2:
        roomy = shift(mask, -depth, 0) & shift(mask, 0, -2 * depth)
        paint(part, mask & shift(mask, 1, 2) & ~shift(mask, 2, 3) & roomy, keys[4])
    paint(part, mask & ~shift(mask, 1 - depth, -depth), keys[1])
    if depth > 1:
        paint(part, mask & ~shift(mask, 0, -1), keys[0])
    darken(art, shift(mask, 1, 2) & (art > 0) & (art != ord(SHADOW)))
    paste(art, outline(part, edge, pad=False))
