"""Flagstones, and the quay: flagstones that end in a sea wall."""
from random import Random

import numpy as np

from pixels import Pixels, grow, new, paint, paste, pick, rect, shift
from scenery.tiles.corners import EDGES, FULL, PAD, X, Y, Corners, Field, canvas, crop, edge_variants, natural, straight
from scenery.tileset import SIZE, Group, Tile

#: Top, height and the choices of joints for each course. The middle course's end stones cross into the next tile.
COURSES = ((0, 5, ((0, 8, 16), (0, 6, 16), (0, 10, 16), (0, 5, 11, 16))),
           (5, 6, ((-4, 4, 12, 20),)),
           (11, 5, ((0, 7, 16), (0, 9, 16), (0, 6, 11, 16))))
#: Highlight, face and lower edge.
STONES = ("srr", "rrr", "rrr", "rrr", "rrr", "rrr", "srr", "rrq")
#: Joints are faint, so that people stand out on the square. Only its rim is dark.
JOINT, RIM = "q", "J"


def _stone(width: int, height: int, keys: str) -> Pixels:
    art = new(width - 1, height - 1, keys[1])
    rect(art, 1, 0, width // 2, 1, keys[0])
    rect(art, 1, height - 2, width, 1, keys[2])
    art[[0, 0, -1, -1], [0, -1, 0, -1]] = 0
    return art


def _flagstones(value: Field, seed: int) -> Pixels:
    """Lays each stone whole, or not at all."""
    art, random = canvas(), Random(seed)
    for top, height, choices in COURSES:
        joints = random.choice(choices)
        for left, right in zip(joints, joints[1:]):
            shared = left < 0 or right > SIZE
            level = .5 if shared else random.uniform(.3, .7)
            if value[PAD + top + height // 2, PAD + (left + right) // 2 - (left < 0)] > level:
                keys = STONES[1] if shared else random.choice(STONES)
                paste(art, _stone(right - left, height, keys), PAD + left, PAD + top)
    laid = art > 0
    paint(art, (grow(laid) | shift(laid, 1, 1) | (value > .8)) & ~laid, JOINT)
    paint(art, (art > 0) & ~laid & (value < .5), RIM)
    return art


def _quay(corners: Corners, phase: int) -> Pixels:
    value = straight(corners)
    art = canvas()
    swell = (0, .03, .06, .03)[phase]
    paint(art, (value > .02) & ((X + Y + phase * 4) % SIZE > 4), "k")
    paint(art, value + np.sin(np.pi * (X - Y * 2 + phase * 2) / 4) * .03 > .1 - swell / 2, "W")
    course = ((value - .15) * SIZE).astype(int)
    along = Y if corners in ((1, 0, 1, 0), (0, 1, 0, 1)) else X
    wall = value > .15
    art[wall] = pick("ab323312", course)[wall]
    paint(art, wall & (course > 0) & ((along + 4 * (course > 3)) % 8 == 0), "1")
    top = value > .58
    art[top] = _flagstones(straight(FULL), sum(corners))[top]
    coping = top & (value < .83)
    art[coping] = pick("4W55", ((value - .58) * SIZE).astype(int))[coping]
    paint(art, coping & (along % 8 == 3), "4")
    paint(art, (value >= .83) & (value < .89), "3")
    return crop(art)


def groups() -> list[Group]:
    cases = [(FULL, 0)] * 12 + list(edge_variants())
    stones = [Tile([crop(_flagstones(natural(corners, variant), seed))], terrain=corners)
              for seed, (corners, variant) in enumerate(cases)]
    quay = [Tile([crop(_flagstones(straight(FULL), seed))], terrain=FULL) for seed in range(12)]
    quay += [Tile([_quay(corners, phase) for phase in range(4)], terrain=corners, frame_ms=360) for corners in EDGES]
    return [Group("Flagstones", stones, ("Flagstones",)), Group("Quay", quay, ("Quay",))]
