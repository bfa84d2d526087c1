"""The pins of the Skittle Alley, which a rock bowls over."""
import math

import numpy as np

from cast.aseprite import Clip, Sheet, still
from pixels import Pixels, coords, new, outline, paste, pick

WIDTH, HEIGHT = 56, 44
#: For each pin, from the back: where it stands, how far it is thrown aside and how high, and its quarter turns.
PINS = (((28, 31), 4, 22, 5), ((22, 35), -12, 13, -3), ((34, 35), 13, 16, 5))


def _pin(x: float, y: float, turns: float) -> Pixels:
    """Its middle is at (x, y)."""
    art = new(WIDTH, HEIGHT)
    columns, rows = coords(art)
    sine, cosine = math.sin(turns * math.pi / 2), math.cos(turns * math.pi / 2)
    across = (columns + .5 - x) * cosine + (rows + .5 - y) * sine
    down = (rows + .5 - y) * cosine - (columns + .5 - x) * sine
    share = across / np.interp(down, [-8, -6, -3, 2, 5, 8], [1, 2.2, 1.3, 3.2, 3.2, 2])
    body, tone = (abs(share) <= 1) & (abs(down) <= 8), np.digitize(share, [-.3, .45])
    art[body] = np.where((down > -4) & (down < -1), pick("vvu", tone), pick("Wsq", tone))[body]
    return outline(art, "m", pad=False)


def _pins(time: float, wobble: float = 0) -> Pixels:
    """`time` runs from 0, standing, to 1, lying down."""
    art = new(WIDTH, HEIGHT)
    for (x, y), aside, height, turns in PINS:
        paste(art, _pin(x + aside * time, y + 4 * time - 4 * height * time * (1 - time), turns * time + wobble))
    return art


def skittles_sheet() -> Sheet:
    return Sheet({"up": still(_pins(0)), "down": still(_pins(1)),
                  "falling": Clip([*(_pins(step / 8) for step in range(1, 9)), _pins(.96)], 55, once=True),
                  "rising": Clip([_pins(.75), _pins(.5), _pins(.25), _pins(0, .15), _pins(0, -.1)], 70, once=True)})
