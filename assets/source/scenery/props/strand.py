"""What lies and lives on open sand, and the marks of the bridge works. None of it is in anybody's way."""
from random import Random

import numpy as np

from pixels import Pixels, coords, flip, grid, new, outline, oval, paint, paste, rect, shift
from scenery.tileset import Tile

SHELLS = [grid(text) for text in (".WW. WGWG .pp.", "sW. Wss .pp", ".5. 543 .p.", "B.B .w. w.w", "WG pp")]
WEED = [grid(text) for text in ("=X..= .==+.", ".+=. =..+=", "n=.. .+==", "on.. ..nno")]
STONES = [grid(text) for text in (".55. 5443 .qq.", "JJ Iq", ".sJ. JJII .qq.", "54 qq", "J")]


def _ripples(seed: int) -> Pixels:
    """Ridges that the wind has combed."""
    art = new(56, 26)
    x, y = coords(art)
    ridge = (y + np.round(np.sin(x / 4.5 + y // 5 * 1.3 + seed) * 1.4)) % 5 == 0
    ridge &= oval(art, 28, 13, 27, 12) & ((x + y // 5 * (7 + seed)) % 23 > 3)
    paint(art, shift(ridge, 0, 1), "q")
    paint(art, ridge, "s")
    return art


def _wrack(seed: int) -> Pixels:
    """The line of weed and shells that the last tide left."""
    art, random = new(52, 12), Random(seed)
    for x in range(0, 47, 4):
        paste(art, random.choice(WEED * 3 + SHELLS), x, round(4 + 3 * np.sin(x / 9 + seed)) + random.randint(-1, 1))
    return art


def _shingle() -> Pixels:
    art, random = new(34, 18), Random(2)
    for _ in range(26):
        paste(art, random.choice(STONES * 2 + SHELLS[:2]), round(random.triangular(0, 30)),
              round(random.triangular(0, 15)))
    return art


def _winkle(frame: int) -> Pixels:
    """A shell that looks out, walks a little way, and walks back."""
    art, along = new(20, 9), (0, 0, 0, 2, 4, 6, 6, 6, 4, 2)[frame]
    body = outline(grid("..sW.. .sGsW. sGsGss .GsGG."), "I")
    if frame not in (0, 1, 6):
        paste(body, grid(("A.A.A.A", ".A.A.AA")[frame % 2]), 1, 5)
    return paste(art, flip(body) if frame > 6 else body, 2 + along, 2 - frame % 2 * (frame > 2))


def _breathing_hole(frame: int) -> Pixels:
    art = paste(new(9, 12), grid(".sss. sqpqs .qqq."), 2, 9)
    spurt = (".", ".", ".", ". . . . ..l ..k ..k", "..W .lWl ..l ..k ..k", ". l...l k...k")[frame]
    return paste(art, grid(spurt), 2, 3)


def _bridge_site(frame: int) -> Pixels:
    """A cord round four flagged pegs, the size of the stone that belongs there."""
    art = new(44, 44)
    x, y = coords(art)
    cord = (np.maximum(abs(x - 20), abs(y - 26)) == 15) & ((x + y + 2 * frame) % 6 < 4)
    paint(art, shift(cord, 0, 1), "n")
    paint(art, cord, "y")
    flag = grid(("vvw.. vvvvw uv...", "vvww. vvvv. uu...", "vw... vvvw. uvv.v")[frame])
    for left in (5, 35):
        for foot in (12, 42):
            rect(art, left, foot - 10, 1, 10, "o")
            rect(art, left + 1, foot - 10, 1, 10, "m")
            paste(art, flag, left + 2, foot - 10)
    return art


def props() -> list[Tile]:
    return [*(Tile([_ripples(seed)], name=f"ripples_{seed}") for seed in (1, 2)),
            *(Tile([_wrack(seed)], name=f"wrack_{seed}") for seed in (1, 2)), Tile([_shingle()], name="shingle"),
            Tile([_winkle(frame) for frame in range(10)], name="winkle", frame_ms=290),
            Tile([_breathing_hole(frame) for frame in range(6)], name="breathing_hole", frame_ms=230),
            Tile([_bridge_site(frame) for frame in range(3)], name="bridge_site", frame_ms=220)]
