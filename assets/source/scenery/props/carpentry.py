"""The parts that buildings are put together from: walls, roofs, doors, windows and chimneys."""
from random import Random

import numpy as np

from pixels import (Mask, Pixels, coords, darken, grid, grow, new, outline, oval, paint, paste, pick, polygon, recolor,
                    rect, repeat, shift, stroke)

SHINGLE = grid("23322212 22222212 22222112 11111011 22122332 22122222 21122222 10111111")
THATCH = grid("""
    2322232223322322 2322232222322322 2222222222222222 2212222122221222 1212122121221212 1101110111011101
    2232233222322232 2232223222322232 2222222222222222 2222122212222122 2121121212121121 0111011101110111""")
MASONRY = grid("54444354444443 44443244443332 22222222222222 44354444354444 33244433244433 22222222222222")
BOARDS = grid("qqqqqqqqqpqqqqqq pppppppppopppppp pppopppppopppppp oooooooooooooooo")
PLASTER = grid("""
    ssssssssssssssss ssssssssssssssss ssssssssssrrssss ssssssssssssssss ssssssssssssssss ssrrrsssssssssss
    ssssssssssssssss""")
DOOR = grid("""
    ....444544.... ..445nmmn544.. .45nopopopn53. .4nopopopopn3. 5mppo1kj1popm4 4mppo1ji1popm3 3mppopopopopm3
    5m222opopopom4 4mpopopopopom3 4mpopopopoyxm3 3mpopopopopnm2 5m222opopopom4 4mpopopopopom3 4monononononm3
    4mnnnnnnnnnnm3 55555555555554 33333333333332""")
SHUTTERED = grid("""
    ..nnnnnnnn.. 77nggnggnn77 98nlknkjnn98 88nkjnjinn88 98nnnnnnnn98 88njinihnn88 77sssssssr77 .cGdWcvdGcd.
    .pGcdGdcWdo. ..oooooonn..""")
WINDOW = grid("nnnnnnnn nggnnggn nlknnkjn nkjnnjin nnnnnnnn njinnihn nihnnhhn sssssssr")[:, [0, 1, 2, 3, 5, 6, 7]]
PORTHOLE = grid("..nnn.. .nlkjn. nlkjjin nkjjiin njjiihn .niihn. ..sss..")
CHIMNEY = outline(grid("5555554 5111124 5555544 3333332 .54343. .43432. .44343. .34432. .44332."), "1")
IVY = grid("..de... .edcd.. dcdbe.. .bedcd. edcbdb. cbdeb.. .dcbde. edbccdb cbcbbcb")
#: Rows kept free above a roof for its smoke.
SKY = 16


def shuttered(keys: str) -> Pixels:
    return recolor(SHUTTERED, "789", keys)


def wall(art: Pixels, left: int, top: int, width: int, pattern: Pixels, posts: tuple[int, ...] = ()) -> None:
    """Fills from `top` down to the last row of the picture, on a stone footing, with timber posts at `posts`."""
    bottom = art.shape[0] - 1
    paste(art, repeat(pattern, width, bottom - top), left, top)
    for x in posts:
        paste(art, repeat(grid("on"), 2, bottom - top), x, top)
    rect(art, left, bottom - 6, width, 1, "n" if posts else "2")
    paste(art, repeat(MASONRY, width, 5), left, bottom - 5)


def cover(art: Pixels, mask: Mask, keys: str, pattern: Pixels = SHINGLE) -> None:
    """Lays shingles or thatch in four tones. Two shingles in nine are a step lighter or darker."""
    x, y = coords(art)
    odd = np.array(Random(art.size).choices([0] * 7 + [1, -1], k=1024)).reshape(32, 32)
    tone = repeat(pattern, art.shape[1], art.shape[0]).astype(int) - ord("0")
    if pattern is SHINGLE:
        tone += odd[y // 4, (x + 1 + 4 * (y // 4 % 2)) // 8] * (tone == 2)
    art[mask] = pick(keys, tone)[mask]


def hip_roof(art: Pixels, left: int, right: int, top: int, eave: int, keys: str) -> None:
    """A roof with its ridge across the screen. `keys` are five tones, dark to light."""
    x, y = coords(art)
    roof = polygon(art, [(left + 8, top), (right - 8, top), (right, eave - 3), (right, eave), (left, eave),
                         (left, eave - 3)])
    darken(art, shift(roof, 0, 3) & (art > 0))
    cover(art, roof, keys[:4])
    darken(art, roof & (x > right - 14 + (y - top) * 11 / (eave - top - 2)))
    paint(art, stroke(art, [(left + 8, top), (left, eave - 3)], 2) & roof, keys[3])
    paint(art, stroke(art, [(right - 14, top), (right - 3, eave - 2)], 2) & roof, keys[2])
    ridge = recolor(grid("4443 3332 2221 0000"), "01234", keys)
    paste(art, repeat(ridge, right - left - 15, 4), left + 8, top - 1)
    rect(art, left, eave - 1, right - left + 1, 1, "o")
    rect(art, left, eave, right - left + 1, 1, "m")


def gable_roof(art: Pixels, left: int, right: int, top: int, length: int, keys: str) -> None:
    """A roof with its gable to the viewer and a ridge `length` rows long. `keys` are five tones, dark to light."""
    x, y = coords(art)
    middle = (left + right) / 2
    out = np.abs(x - middle).astype(int)
    drop = y - top - out // 2
    across = (x >= left) & (x <= right)
    roof = across & (drop >= 0) & (drop <= length)
    paint(art, across & (drop < 0) & (art > 0) & (y > top), ".")
    darken(art, shift(roof, 0, 3) & (art > 0))
    art[roof] = pick(keys, SHINGLE[out % 8, drop % 8].astype(int) - ord("0") + (x < middle))[roof]
    paint(art, roof & (out == 0), keys[3])
    paint(art, roof & ((out == 0) | (drop == 0)) & (x < middle), keys[4])
    for row, key in enumerate((keys[0], "W", "5", "m"), length - 3):
        paint(art, across & (drop == row), key)


def thatched_roof(art: Pixels, left: int, right: int, top: int, eave: int) -> None:
    x, y = coords(art)
    u, v = (x - (left + right) / 2) / ((right - left + 1) / 2), (eave - y) / (eave - top + .5)
    roof = (np.abs(u) ** 4 + np.abs(v) ** 2.6 * .9 <= 1) & (y >= top) & (y <= eave - (x % 5 == 0) - (np.abs(u) > .95))
    darken(art, shift(roof, 0, 3) & (art > 0))
    cover(art, roof, "opqr", THATCH)
    cover(art, roof & (u + v * -.5 < -.75), "pqrs", THATCH)
    darken(art, roof & ~shift(roof, -7, -1) & (u > 0))
    cap = roof & (y < top + 5 + np.abs(x % 6 - 3))
    paint(art, shift(cap, 0, 1) & roof, "n")
    paint(art, cap, "p")
    paint(art, cap & (((x + y) % 6 == 0) | ((x - y) % 6 == 0)), "r")
    paint(art, roof & ~shift(roof, 0, -1), "n")


def dormer(art: Pixels, middle: int, top: int, half: int, eave: int, keys: str) -> None:
    """A small plastered gable that stands out of a hip roof, with a round window."""
    x, y = coords(art)
    drop = y - top - np.abs(x + .5 - middle).astype(int)
    body = (np.abs(x + .5 - middle) < half) & (drop >= 0) & (y <= eave)
    darken(art, shift(body, 3, 0) & ~body & (y < eave - 3))
    paint(art, grow(body) & (y < eave - 3), keys[0])
    cover(art, body & (x < middle), keys[1:])
    cover(art, body & (x >= middle), keys[0] + keys[:3])
    for row, key in enumerate(keys[0] + "ponqqs", 7):
        paint(art, body & (drop >= row), key)
    paste(art, PORTHOLE, middle - 3, top + 16)


def smoking(art: Pixels, x: int, y: int) -> list[Pixels]:
    """Frames of a finished building with a chimney at (x, y) and puffs rising from it."""
    frames = []
    for frame in range(4):
        smoky = paste(np.pad(art, ((SKY, 0), (0, 0))), CHIMNEY, x, y + SKY)
        for age in (frame / 12 + puff / 3 for puff in range(3)):
            radius = 1.2 + 2.4 * np.sin(np.pi * age ** 1.4)
            puff = oval(smoky, x + 4.5 + 4 * age * age + np.sin(age * 7), y + SKY + 1 - 16 * age, radius + .4, radius)
            paint(smoky, puff, "5")
            paint(smoky, puff & shift(puff, -1, -1), "W")
        frames.append(smoky)
    return frames


def signboard(emblem: Pixels, ground: str) -> Pixels:
    return outline(outline(paste(new(emblem.shape[1] + 2, emblem.shape[0] + 2, ground), emblem, 1, 1), "s"), "n")


def awning(width: int, keys: str) -> Pixels:
    """Stripes of white and of the three tones in `keys`."""
    stripes = recolor(grid("777555 888WWW 888WWW 999WWW 999WWW 888555 .7..5."), "789", keys)
    return outline(repeat(stripes, width, 7), "m")
