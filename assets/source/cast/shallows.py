"""What the sea brings into the cave: blowholes and their spouts, giant clams, and the drips from its roof."""
import math
from random import Random

import numpy as np

from cast.aseprite import Clip, Sheet, still
from palette import SHADOW
from pixels import Pixels, coords, grid, grow, new, outline, oval, paint, paste, pick, polygon, rounded, shift

DROP = grid("Wl lk")
STAR = grid("..W.. ..W.. WWsWW ..W.. ..W..")


def _hole(radius: float, stones: int, keys: str, width: int, height: int) -> Pixels:
    """A ring of worn stones round a shaft."""
    art, middle = new(width, height), (width / 2, height - 6.5)
    paint(art, oval(art, *middle, radius + 3, radius * .6 + 2), SHADOW)
    paint(art, oval(art, *middle, radius, radius * .6), "K")
    paint(art, oval(art, middle[0], middle[1] + 1, radius * .6, radius * .25), "g")
    for angle in sorted((math.tau * index / stones for index in range(stones)), key=math.sin):
        x, y = middle[0] + radius * math.cos(angle), middle[1] + radius * .52 * math.sin(angle)
        rounded(art, oval(art, x, y - .5, 2.6, 1.8), keys, 1)
    return art


def _blowhole() -> Sheet:
    hole = _hole(10, 11, "ghijk", 30, 16)
    landing = new(30, 16)
    x, y = coords(landing)
    ring = oval(landing, 15, 8, 13, 7)
    paint(landing, ring, SHADOW)
    paint(landing, ring & grow(~ring) & (np.arctan2((y - 7.5) * 2, x - 14.5) * 12 / math.pi % 3 < 2), "k")

    def crack(keys: str) -> Pixels:
        return paste(new(30, 16), outline(grid(keys), "1"), 12, 6)

    wet = [crack(keys) for keys in ("lWl. .WWl", "klk. .llk", "jkj. .kkj", "iji. .jji", "iji. .jji")]
    return Sheet({"up": still(hole), "down": still(hole), "landing": still(landing),
                  "crack": still(crack("KKg. .ggK")), "crack_wet": Clip(wet)})


def _column(art: Pixels, height: float, half: float, phase: float, foot: float = 0) -> None:
    """Water that rises from `foot` to `height` pixels above the hole, under a head of foam."""
    x, y = coords(art)
    up, middle = len(art) - 7 - y, art.shape[1] / 2
    width = half * (.75 + .35 * up / max(height, 1)) + .8 * np.sin(up * .7 - phase)
    across = (x + .5 - middle) / np.maximum(width, .1)
    body = (abs(across) < 1) & (up >= foot) & (up < height)
    art[body] = pick("klkji", np.digitize(across, [-.7, -.1, .35, .75]))[body]
    paint(art, body & (np.sin(up * .55 - phase + x * 2.1) > .8), "W")
    for index in (-2, 2, -1, 1, 0):
        size = half * .62 + .9 * math.sin(phase + index * 2.2) + .8
        puff = oval(art, middle + index * half * .62, len(art) - 7 - height + index * index * half * .16, size, size)
        paint(art, puff, "k")
        paint(art, puff & shift(puff, -1, -1), "l")
        paint(art, puff & shift(puff, -1, -3), "W")


def _fallout(art: Pixels, height: float, reach: float, time: float, count: int) -> None:
    """Drops on their way from the top of a spout to the ground. `time` loops from 0 to 1."""
    random = Random(count)
    for index in range(count):
        age, side = (time + index / count) % 1, random.uniform(.45, 1) * (-1) ** index
        up = height * (1 + .9 * age - 1.9 * age * age) + 12 * age * (1 - age)
        paste(art, DROP, round(art.shape[1] / 2 - 1 + side * reach * age), round(len(art) - 8 - up))


def _froth(art: Pixels, radius: float, phase: float) -> None:
    for index in range(10):
        angle, size = math.tau * index / 10, 1.7 + .9 * math.sin(phase + index * 2.5)
        puff = oval(art, art.shape[1] / 2 + radius * math.cos(angle), len(art) - 7 + radius * .42 * math.sin(angle),
                    size + .6, size)
        paint(art, shift(puff, 0, 1) & (art == 0), "j")
        paint(art, puff, "W" if index % 3 else "l")


def _geyser() -> Sheet:
    spray, squirt, bubbles, burst = ([new(56, 72) for _ in range(count)] for count in (6, 6, 6, 8))
    for frame in range(6):
        phase = math.tau * frame / 6
        _column(spray[frame], 27 + 2 * math.sin(phase), 2.6, phase)
        _fallout(spray[frame], 27, 26, frame / 6, 18)
        _froth(squirt[frame], 8, phase)
        _fallout(squirt[frame], 2, 17, frame / 6, 6)
        for index, x in enumerate((23, 28, 32)):
            age = (frame + 2 * index) % 6
            bubble = ("k", "lk kj", ".l. l.k .k.", ".Wl. W..k l..k .kk.", "l...l ..... k...k", ".")[age]
            paste(bubbles[frame], grid(bubble), x - age // 2, 65 - age - index % 2)
    shapes = ((14, 7, 0), (40, 6, 0), (56, 6.5, 0), (60, 7, 0), (58, 6, 4), (50, 4.5, 18), (36, 3, 24), (0, 0, 0))
    for frame, (height, half, foot) in enumerate(shapes):
        _froth(burst[frame], 8 + frame * 1.5, frame)
        if height:
            _column(burst[frame], height, half, frame * 1.6, foot)
        _fallout(burst[frame], max(height, 14), 12 + 2 * frame, frame / 9, 14)
    return Sheet({"spray": Clip(spray), "squirt": Clip(squirt), "bubbles": Clip(bubbles), "burst": Clip(burst)})


def _clam(gape: int, shine: int | None = None, shiver: int = 0) -> Pixels:
    """Its lid stands `gape` pixels open. `shine` is the frame of its pearl's twinkle."""
    art = new(40, 38)
    x, y = coords(art)
    wave = 1.4 * np.cos((x - 19.5) * math.pi / 3)
    paint(art, oval(art, 21, 34, 17, 4), SHADOW)
    if gape:
        inside = polygon(art, [(6, 28), (7, 27 - gape), (32, 27 - gape), (33, 28)])
        inside |= oval(art, 20, 27 - gape / 2, 15, gape / 2 + 1)
        paint(art, grow(inside), "K")
        paint(art, inside, "D")
        paint(art, inside & oval(art, 20, 28, 12, gape * .85), "t")
        paint(art, inside & oval(art, 20, 29, 12, 5), "G")
    if gape > 5:
        rounded(art, oval(art, 17, 23, 4.6, 4.6), "4lWWW", 2, "D")
    bowl = oval(art, 20, 27, 16, 9.5) & (y > 28 + wave)
    lid = oval(art, 20 + shiver, 28 - gape, 16, 11 - gape * .22) & (y < 27.5 - gape + wave)
    for shell, hinge, side in ((bowl, 44, 1), (lid, 6 - gape, -1)):
        rounded(art, shell, "DEFGs", 3)
        ribs = np.arctan2(x - 19.5, abs(y - hinge)) * 7 % 1.6 < .34
        paint(art, shell & ribs, "E")
        paint(art, shell & ~shift(shell, 0, side), "s")
    if shine is not None:
        paste(art, (STAR, STAR[1:4, 1:4], grid("."), grid("."))[shine], 12 + shine, 17 + shine)
        paste(art, grid(".l. l.k .k."), 31, 14 - 4 * shine)
    return art


def _clam_sheet() -> Sheet:
    def clip(gapes: tuple[int, ...], milliseconds: int) -> Clip:
        return Clip([_clam(gape) for gape in gapes], milliseconds, once=True)

    return Sheet({
        "shut": Clip([_clam(0), _clam(2), _clam(3), _clam(2)], [1600, 120, 400, 90]),
        "open": Clip([_clam(gape, shine) for shine, gape in enumerate((14, 15, 15, 14))], 220),
        "straining": Clip([_clam(12, shine, shiver) for shine, shiver in enumerate((1, -1, 0, 0))], [70, 70, 70, 500]),
        "opening": clip((2, 3, 7, 12, 17), 70), "closing": clip((17, 12, 3, 0, 2), 60),
        "chewing": clip((7, 0, 3, 0, 3, 0, 7, 12), 90), "gagging": clip((7, 12, 7, 17), 80)})


def _cave_air() -> Sheet:
    def ring(art: Pixels, radius: float, key: str, ragged: bool) -> Pixels:
        x, _ = coords(art)
        disc = oval(art, 12, 6, radius, radius * .45)
        paint(art, disc & grow(~disc) & ((x % 4 > 0) | (not ragged)), key)
        return art

    rings = [ring(new(24, 12), 2.5 + 1.6 * age, "llkkji"[age], age > 2) for age in range(6)]
    for age in (3, 4, 5):
        ring(rings[age], 1.8 * age - 3, "k", False)
    glints = (". ....j", ". ...jkj", "....l ..kkWkk ....l", ". .jkklkkj", ". jj.jkj.jj", ". i...j...i")
    spatters = (". ...l ..lkl", ".l...l ...k ..k.k", ". k.....k ...j")
    return Sheet({"rings": Clip(rings),
                  "glint": Clip([paste(new(24, 12), grid(text), 8, 4) for text in glints]),
                  "spatter": Clip([paste(new(24, 12), grid(text), 9, 4) for text in spatters])})


def shallows_sheets() -> dict[str, Sheet]:
    vent = _hole(6.5, 8, "12345", 22, 14)
    return {"vent": Sheet({"up": still(vent), "down": still(vent)}), "blowhole": _blowhole(), "geyser": _geyser(),
            "clam": _clam_sheet(), "cave_air": _cave_air()}
