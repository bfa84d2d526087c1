"""Flames and smoke, for props and sprites alike."""
import math

import numpy as np

from pixels import Pixels, coords, new, oval, paint, shift

FRAMES = 4


def flame(width: int, height: int, frame: int) -> Pixels:
    """A teardrop whose tip sways, in four heats, with a spark above it."""
    art, phase = new(width, height), frame * math.tau / FRAMES
    x, y = coords(art)
    for key, size in (("v", 1), ("w", .85), ("x", .66), ("y", .48), ("W", .27)):
        tall = (height - 2) * size * (1 + .1 * math.sin(phase * 2 + 1))
        for row in range(height):
            up = (height - row - .5 - (size < 1)) / tall
            if 0 < up < 1:
                half = width / 2 * size * math.sin(math.pi * (.14 + .86 * up) ** .75)
                sway = up * size * width * .2 * math.sin(up * 5 - phase)
                paint(art, (y == row) & (abs(x + .5 - width / 2 - sway) < half + .1), key)
    paint(art, (y == 2 - frame) & (x == width // 2 + (2, 1, 2, 0)[frame]), "x")
    return art


def smoke(width: int, height: int, frame: int, keys: str = "45W") -> Pixels:
    """Three puffs that swell as they rise, then thin out."""
    art = new(width, height)
    for index in (2, 1, 0):
        age = (index + frame / FRAMES) / 3
        radius = 1 + (width / 2 - 3) * math.sin(math.pi * age)
        x, y = width / 2 + 1.5 * math.sin(age * 7), height - 2 - age * (height - 3)
        puff = np.any([oval(art, x + dx * radius, y + dy * radius, radius * .65, radius * .6)
                       for dx, dy in ((-.5, .1), (0, -.4), (.5, 0), (.1, .45))], axis=0)
        puff &= (sum(coords(art)) % 2 == 0) | (age < .7)
        paint(art, puff, keys[0])
        paint(art, puff & shift(puff, -1, -1), keys[1])
        paint(art, puff & shift(puff, -2, -3), keys[2])
    return art
