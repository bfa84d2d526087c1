"""Skies, clouds, seas and far land. All repeat from left to right."""
from collections.abc import Sequence
from random import Random

import numpy as np

from pixels import Mask, Pixels, coords, new, oval, paint, pick, rect, shift

WIDTH, HEIGHT = 320, 180


def blank() -> Pixels:
    return new(WIDTH, HEIGHT)


def bands(keys: str, rows: Sequence[int]) -> Pixels:
    """Each key starts at its row, after a few thin lines of itself. Above the first row there is nothing."""
    _, y = coords(blank())
    tone = np.digitize(y + np.array([0, 3, 0, -3])[y % 4], rows[1:])
    return pick(keys, tone) * (y >= rows[0])


def clouds(banks: Sequence[tuple[int, int, int]], keys: str) -> Pixels:
    """Each bank is its middle, its base and its half width. `keys` are the underside, the body and the top."""
    art = blank()
    _, y = coords(art)
    for middle, base, half in banks:
        bank, random = blank(), Random(middle)
        for offset in sorted(range(-half, half + 1, 7), key=abs):
            radius = 3 + (1 - abs(offset) / half) * half * random.uniform(.16, .3)
            puff = oval(bank, WIDTH / 2 + offset, base - radius * .55, radius * 1.45, radius) & (y < base)
            paint(bank, puff, keys[1])
            paint(bank, puff & ~shift(puff, 2, round(radius * .55)), keys[2])
        paint(bank, (bank > 0) & (y >= base - 2) | oval(bank, WIDTH / 2, base, half + 14, 1.2), keys[0])
        bank = np.roll(bank, middle - WIDTH // 2, 1)
        art[bank > 0] = bank[bank > 0]
    return art


def waves(top: int, keys: str, count: int, seed: int) -> Pixels:
    """Dashes that lengthen towards the viewer. `keys` run from far to near."""
    art, random = blank(), Random(seed)
    for _ in range(count):
        near = random.random() ** 1.5
        y, length = top + 2 + int(near * (HEIGHT - top)), int(2 + near * 9 + random.random() * 4)
        x, key = random.randrange(WIDTH - length - 3), keys[int(near * len(keys))]
        rect(art, x, y, length, 1, key)
        if near > .4:
            rect(art, x + length - 1, y + 1, 4, 1, key)
    return art


def ridge(like: Pixels, xs: Sequence[int], ys: Sequence[int]) -> Mask:
    """Everything below a slightly rough line through the points."""
    x, y = coords(like)
    return np.asarray(y > np.interp(x, xs, ys) + .7 * np.sin(x * .45) + .5 * np.sin(x * .19))


def islands(horizon: int, places: Sequence[tuple[int, int, int]], keys: str) -> Pixels:
    """Each place is a middle, a half width and a height. `keys` are the shade and the light."""
    art = blank()
    _, y = coords(art)
    for middle, half, height in places:
        land = ridge(art, [middle + int(half * part) for part in (-1, -.55, -.2, .15, .45, 1)],
                     [horizon + 2 - int(height * part) for part in (0, .6, 1, .7, .75, 0)]) & (y <= horizon)
        paint(art, land, keys[0])
        paint(art, land & ~shift(land, 6, 1) & (y < horizon), keys[1])
    return art
