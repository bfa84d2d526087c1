"""What shows at the bottom of a chasm. It is small and blue, so that it looks far away."""
import math
from random import Random

from palette import MIST
from pixels import Pixels, coords, grid, grow, new, oval, paint, paste, recolor
from scenery.tiles.coast import WAVE
from scenery.tileset import Tile

REEF = grid("....32...... ...3321..... ...3221..32. .3.2211.3211 32122111.211 .11.111.....")


def _swell(seed: int, frame: int) -> Pixels:
    art, random = new(22, 16), Random(seed)
    for y in (0, 6, 12):
        wave = WAVE[(frame + random.randrange(len(WAVE))) % len(WAVE)]
        paste(art, recolor(wave, "12", "ik"), random.randint(0, 15), y)
    return art


def _reef(frame: int) -> Pixels:
    rock = paste(new(20, 13), REEF, 4, 2)
    art = new(20, 13)
    x, y = coords(art)
    foot = (rock > 0) & (y > 5)
    paint(art, grow(foot, 2 + frame // 2) & ~grow(foot, 1 + frame // 2) & ((x + 2 * frame) % 6 < 4), "i")
    paint(art, grow(foot) & ((x + frame) % 4 < 3), "k")
    return paste(art, rock)


def _mist(frame: int) -> Pixels:
    """Three sheets that slide against each other."""
    art = new(48, 14)
    for layer, key in enumerate(MIST):
        x = 24 + round(2 * math.sin(math.pi * frame / 4 + layer))
        paint(art, oval(art, x, 9, 22 - 6 * layer, 4 - layer) | oval(art, x - 5, 5 + layer, 12 - 3 * layer, 4 - layer),
              key)
    return art


def props() -> list[Tile]:
    swells = [Tile([_swell(seed, frame) for frame in range(len(WAVE))], name=f"swell_{seed}", frame_ms=240 + 30 * seed)
              for seed in (1, 2)]
    return [*swells, Tile([_reef(frame) for frame in range(4)], name="reef", frame_ms=380),
            Tile([_mist(frame) for frame in range(8)], name="mist", frame_ms=520)]
