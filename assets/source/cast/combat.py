"""What is seen of a fight: the stars of a daze, a parry, and the trail of a hurl at full charge."""
import numpy as np

from cast.aseprite import Clip, Sheet
from cast.drawing import centered, inked, strip
from pixels import Pixels, mirror, new, outline, oval, paint

STARS = strip("""
    ..y.. .....
    .yWy. ..x..
    yWWyx .xyx.
    .yyx. ..w..
    .x.x. .....
    """)
# Top left quarters.
CLASH = strip("""
    ........ l....... l....... k....... ........
    ........ .Wl..... .Wl..... .l...... .k......
    ........ .lWl.... .lWl...l ..k....k ........
    ...l.... ..lWl... ..lk.... ........ ........
    ....Wl.. ...lWWl. ........ ........ ........
    ....lWl. ....WWWl ........ ........ ........
    .....lWW ....lWWW .......l ........ ........
    ......WW .....lWW ..l...lW ..k..... ........
    """)


def _streak(radius: float, key: str) -> Pixels:
    frame = new(12, 12)
    paint(frame, oval(frame, 6, 6, radius, radius), key)
    paint(frame, oval(frame, 6, 6, radius / 2, radius / 2), "W")
    return frame


def combat_sheets() -> dict[str, Sheet]:
    clashes = [centered(mirror(np.vstack([quarter, quarter[::-1]])), 18, 18) for quarter in CLASH]
    streaks = [_streak(radius, key) for radius, key in ((5, "l"), (4, "k"), (3, "k"), (1.6, "j"))]
    return {
        "star": Sheet({"idle": Clip([inked(centered(star, 7, 7)) for star in STARS])}),
        "parry": Sheet({"play": Clip([outline(art, "h", pad=False) for art in clashes], 55, once=True)}),
        "streak": Sheet({"play": Clip(streaks, 45, once=True)}),
    }
