"""What is seen of a fight: the stars of a daze, a parry, the trail of a hurl, a hard hit and a heavy landing."""
import numpy as np

from cast.aseprite import Clip, Sheet
from cast.drawing import centered, inked, strip
from pixels import Pixels, coords, grid, mirror, new, outline, oval, paint, recolor, shift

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


#: Says why a hook has bounced.
GUARD = grid("""
    WWWWW5554 Wlllkkkj3 WlllWWkj3 WllWWWWj3 5kkkWWjj3 5kkkjjji3 .5kkjji3. ..5kji3.. ...433...""")
#: Says that a goblin can be hooked.
OPENING = grid("...y... ..yyx.. ...y... y..y..x yy.y.xx .yyxxx.")


def _snap(gap: float) -> Pixels:
    """Two jaws of light, which close."""
    frame = new(20, 20)
    jaw = oval(frame, 10, 10 - gap, 8, 6) & ~oval(frame, 10, 12 - gap, 8, 6)
    paint(frame, jaw | jaw[::-1], "W")
    return outline(frame, "x", pad=False)


def _streak(radius: float, key: str) -> Pixels:
    frame = new(12, 12)
    paint(frame, oval(frame, 6, 6, radius, radius), key)
    paint(frame, oval(frame, 6, 6, radius / 2, radius / 2), "W")
    return frame


def _wallop(radius: float, hollow: float, keys: str) -> Pixels:
    """A star of uneven points, which is eaten away from its middle."""
    frame = new(44, 44)
    x, y = coords(frame)
    turn, far = np.arctan2(y - 21.5, x - 21.5), np.hypot(x - 21.5, y - 21.5)
    point = 1 - np.abs(turn * 4.5 / np.pi % 1 * 2 - 1)
    edge = radius * (.45 + point ** 2 * (.47 + .08 * np.sin(turn * 4)))
    for key, inset in zip(keys, (0, 1.5, 3.5)):
        paint(frame, (far < edge - inset) & (far >= hollow), key)
    return frame


def _thud(spread: float, radius: float) -> Pixels:
    """A ring of dust that rolls out along the ground."""
    frame = new(32, 20)
    for angle in np.linspace(-np.pi, np.pi, 9)[:-1] + .4:
        puff = oval(frame, 16 + spread * np.cos(angle), 11 + spread * (np.sin(angle) / 2 - .1), radius, radius * .85)
        paint(frame, puff, "q")
        paint(frame, puff & shift(puff, 0, -1), "s")
    return frame


def combat_sheets() -> dict[str, Sheet]:
    clashes = [centered(mirror(np.vstack([quarter, quarter[::-1]])), 18, 18) for quarter in CLASH]
    shield = inked(centered(GUARD, 11, 15))
    streaks = [_streak(radius, key) for radius, key in ((5, "l"), (4, "k"), (3, "k"), (1.6, "j"))]
    return {
        "star": Sheet({"idle": Clip([inked(centered(star, 7, 7)) for star in STARS])}),
        "parry": Sheet({"play": Clip([outline(art, "h", pad=False) for art in clashes], 55, once=True)}),
        "wallop": Sheet({"play": Clip([_wallop(*star) for star in (
            (17, 8, "wyW"), (20, 11, "wxy"), (22, 15, "vwx"))], 40, once=True)}),
        "thud": Sheet({"play": Clip([_thud(*ring) for ring in ((5, 2), (8.5, 2.6), (11, 2.2), (12.5, 1.6), (13.5, 1))],
                                    55, once=True)}),
        "guard": Sheet({"play": Clip([shift(recolor(shield, "lkji", "WWWW"), 0, 2), shift(shield, 0, -1), shield],
                                     [50, 70, 420], once=True)}),
        "opening": Sheet({"idle": Clip([inked(centered(art, 9, 8))
                                        for art in (OPENING, recolor(OPENING, "yx", "Wy"))])}),
        "snap": Sheet({"play": Clip([_snap(gap) for gap in (3, 0, -3)], [40, 40, 70], once=True)}),
        "streak": Sheet({"play": Clip(streaks, 45, once=True)}),
    }
