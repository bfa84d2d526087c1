"""Ripples, and what comes up from them."""
import numpy as np

from cast.aseprite import Clip, Sheet, still
from cast.drawing import inked, standing
from cast.objects import STARS
from pixels import Pixels, coords, grid, new, outline, oval, paint, paste, shift

BOOT = grid("""
    .pooooon..... .nmmmmmn..... .poodoon..... .poocdon..... .pooocon..... .ooooqon..... .ooooonqpp...
    .oooonooooon. .onnooooonnG. .nnnnnnnnmmm. .3322.33222..""")
STONE = grid("""
    ...55555444... .555W55444443. 55555544444433 55544444434433 44444443444333 34444444433332 23333333333222
    .2d22c2222c21. ..1cb11111b1..""")
FRAMES = 6


def _ripple(frame: int, star: int | None = None) -> Pixels:
    """Two rings that spread and break up, over a dark shape."""
    art = new(28, 20)
    x, y = coords(art)
    paint(art, oval(art, 14, 10.5, 5, 3), "g")
    for ring in (0, 1):
        share = (frame / FRAMES + ring) / 2
        wide, high = 4 + 9.5 * share, 2.4 + 5.6 * share
        rim = oval(art, 14, 10, wide, high) & ~oval(art, 14, 10, wide - 1.5, high - 1)
        if share > .7:
            rim &= (x + 2 * y) % 6 < (4 if share < .85 else 2)
        paint(art, rim, "W" if share < .3 else "l" if share < .7 else "k")
    paste(art, grid(".l. lWl .l." if frame % 3 == 1 else "... .l. ..."), 11 + frame // 3 * 3, 9 - frame % 3)
    return art if star is None else paste(art, outline(STARS[star], "x"), 11, 6)


def _spout(height: int, width: float, spread: float) -> Pixels:
    """A column of water in a crown of foam, and the drops that it throws."""
    art = new(28, 32)
    x, y = coords(art)
    crown = oval(art, 14, 26, 5 + spread * 7, 2.5 + spread * 2.5) & ~oval(art, 14, 26, 2 + spread * 8, 1 + spread * 3)
    paint(art, crown, "W" if spread < .7 else "l")
    if height:
        flare = width + 2.5 * np.exp(-(27 - y) / 3) + .7 * np.sin(y * .9)
        column = (abs(x - 13.5) < flare) & (y < 28) & (y > 27 - height) | oval(art, 14, 28 - height, width + 2, 3)
        paint(art, column, "k")
        paint(art, column & shift(column, -2, 0), "l")
        paint(art, column & ~shift(column, 2, 3), "W")
    for index, side in enumerate((-1, .9, -.55, .5, -.2)):
        rise = (26 - 5 * (index % 3)) * 4 * spread * (1 - spread * .85) * .75
        if spread > .2:
            paste(art, grid("Wl lk" if spread < .8 else "l"), round(13 + side * 12 * spread), round(24 - rise))
    return art


def _stone(rows: int) -> Pixels:
    """It stands `rows` out of the water, in a ring of foam."""
    art = new(20, 16)
    x, y = coords(art)
    paint(art, oval(art, 10, 10.5, 10, 4.5) & ((x + y) % 7 < 5), "k")
    paint(art, oval(art, 10, 10.5, 8.5, 3.5), "l")
    return paste(art, outline(STONE[:rows], "1"), 2, 11 - rows)


def dredging_sheets() -> dict[str, Sheet]:
    rings = [_ripple(frame) for frame in range(FRAMES)]
    glints = [_ripple(frame, star) for frame, star in enumerate((0, 1, 0, None, None, None))]
    spouts = ((8, 3, .1), (18, 3, .3), (23, 2.2, .5), (14, 1.2, .7), (0, 0, .85), (0, 0, 1))
    return {
        "ripple": Sheet({"idle": Clip(rings, 130), "glint": Clip(rings + glints, 130)}),
        "spout": Sheet({"play": Clip([_spout(*shape) for shape in spouts], 70, once=True)}),
        "boot": Sheet({"idle": still(inked(standing(BOOT)))}),
        "stepping_stone": Sheet({"rising": Clip([_stone(rows) for rows in (2, 5, 7, 9)], 70, once=True)}),
    }
