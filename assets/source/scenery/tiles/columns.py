"""The rock of the sea cliffs: upright columns, which run on from tile to tile."""
from random import Random

import numpy as np

from palette import SHADOW
from pixels import Mask, Pixels, darken, grid, grow, paint, paste, pick, rect, shift
from scenery.tiles.corners import PAD, X, Y, Corners, canvas, straight
from scenery.tileset import SIZE

#: Each tile has a wide column, and from here on a narrow one that lies further back.
JOINT = 10
TONES = "mHIJq"
TUFT = grid(".f.z.f zezdez .d.cd.")


def outline_of(rock: Corners) -> Mask:
    """Each column ends at a height of its own."""
    value, narrow = straight(rock), X % SIZE >= JOINT
    middle = X // SIZE * SIZE + np.where(narrow, (JOINT + SIZE) // 2, JOINT // 2) + PAD
    rounding = np.isin(X % SIZE, (0, JOINT - 1, JOINT, SIZE - 1)) * .07
    at_middle = np.take_along_axis(value, middle.clip(0, X.shape[1] - 1), 1)
    result: Mask = at_middle > np.where(narrow, .44, .24) + rounding
    return result | (value > .46)


def _texture(seed: int) -> Pixels:
    random = Random(seed)
    x, bulge = X % SIZE, np.sin(np.pi * (Y + .5) / SIZE).clip(0)
    joint = np.round(JOINT + random.choice((-5, -3, -1, 0, 2, 3)) * bulge)
    tone = np.select([x == 0, x == 1, x < joint - 2, x < joint, x == joint, x < SIZE - 2], [0, 4, 3, 2, 1, 2], 1)
    art = pick(TONES, tone)
    for column, cap in (((x > 0) & (x < joint), 4), (x > joint, 3)):
        if random.random() < .62:
            row = random.randint(4, 11) + np.round((x - 5) * random.uniform(-.25, .25))
            darken(art, column & (Y == row - 2) & (art != ord("m")))
            paint(art, column & (Y == row - 1), "H" if cap == 4 else "m")
            paint(art, column & (Y >= row) & (Y < row + 2), TONES[cap])
            if cap == 4 and random.random() < .3:
                paste(art, TUFT, PAD + 2, PAD + int(row[0, PAD + 5]) - 2)
        else:
            chip = canvas()
            rect(chip, PAD + (random.randint(3, 5) if cap == 4 else 12), PAD + random.randint(2, 8), 1, 5, "K")
            darken(art, (chip > 0) & column & (art != ord("m")))
    return art


def columns(rock: Corners, variant: int) -> Pixels:
    """A face and its shadow, not yet cropped."""
    art, mask = canvas(), outline_of(rock)
    texture = _texture(variant * 16 + sum(corner << index for index, corner in enumerate(rock)))
    paint(art, shift(mask, 1, 3) | (straight(rock) > .2), SHADOW)
    paint(art, grow(mask), "m")
    art[mask] = texture[mask]
    foot = mask & ~shift(mask, 0, -3) & (Y < SIZE + 4) & (art != ord("m"))
    art[foot] = pick("HI", art == ord("q"))[foot]
    paint(art, mask & ~shift(mask, 0, 2) & (Y > -4) & (art != ord("m")), "q")
    return art
