"""Small life that goes round and round: in the sea, far down in a gorge, and under a cave's roof."""
import math

from pixels import Pixels, coords, flip, grid, new, oval, paint, paste
from scenery.tileset import Tile

RISING, LEVEL, DIVING = (grid(text) for text in (
    "...5W ..5W4 .554. 44... .4...", "4.55W. .455W4 4..44.", ".4... 44... .455. ..45W ...45"))


def _ring(art: Pixels, x: float, y: float, age: int, keys: str = "Wlk") -> None:
    """A ring on the water, which widens and breaks up. It shows for as many frames as there are `keys`."""
    if 0 <= age < len(keys):
        across, down = coords(art)
        ring = oval(art, x, y, 3 + 2 * age, 1.6 + age) & ~oval(art, x, y, 2 + 2 * age, .6 + age)
        paint(art, ring & ((across + down) % 4 > age - 1.5), keys[age])


def _leaping_fish(frame: int) -> Pixels:
    art = new(38, 20)
    _ring(art, 9, 15, frame)
    _ring(art, 28, 15, frame - 5)
    if frame < 5:
        paste(art, (RISING, RISING, LEVEL, DIVING, DIVING)[frame], 7 + round(4.5 * frame), (10, 4, 2, 4, 10)[frame])
    return art


def _shoal(frame: int) -> Pixels:
    """Four shadows in a ring. Each swims to the next one's place, so that a few frames make a loop."""
    art = new(40, 24)
    for fish in range(4):
        angle = (fish + frame / 8) * math.tau / 4
        shadow = grid(("_.___. .______ _.___.", "..___. _______ ..___.")[frame % 2])
        paste(art, flip(shadow) if math.sin(angle) > 0 else shadow, round(16 + 15 * math.cos(angle)),
              round(10 + 9 * math.sin(angle)))
    return art


def _far_gulls(frame: int) -> Pixels:
    """Three gulls that wheel so far below that they are specks."""
    art = new(44, 28)
    for gull in range(3):
        angle = (gull + frame / 10) * math.tau / 3
        wings = grid(("5...5 .5W5.", ". 45W54", ". .5W5. 4...4", ". 45W54", ". 45W54")[frame % 5])
        paste(art, wings, round(19 + 18 * math.cos(angle)), round(12 + 11 * math.sin(angle)))
    return art


def _drip(frame: int) -> Pixels:
    art = new(20, 44)
    paint(art, oval(art, 10, 38, 9, 4.5), "3")
    paint(art, oval(art, 10, 38.5, 8, 3.5), "i")
    _ring(art, 10, 38.5, frame - 4, "lkj")
    return paste(art, grid("k l W"), 10, (0, 6, 16, 30)[frame]) if frame < 4 else art


def props() -> list[Tile]:
    return [Tile([draw(frame) for frame in range(frames)], name=name, frame_ms=pace) for name, draw, frames, pace in (
        ("leaping_fish", _leaping_fish, 20, 130), ("shoal", _shoal, 8, 190), ("far_gulls", _far_gulls, 10, 170),
        ("drip", _drip, 12, 110))]
