"""Anchor Isle's own sparks, dust and splashes, which are larger than the kit's, and the small life of its air."""
import math

from cast.aseprite import Clip, Sheet
from cast.drawing import centered, strip
from cast.effects import LEAVES
from cast.motion import MIDDLE, STAGE, cloud, layered, put, rays
from pixels import Pixels, grid, new, outline, oval, paint, polygon, recolor, shift, stroke

CENTER = (MIDDLE, MIDDLE)
BUTTERFLY = strip("""
    yy...yy ....... ..y.y.. .......
    yWx.xWy .yy.yy. ..y.y.. .......
    .yxKxy. .yxKxy. ..xKx.. .xxKxx.
    .xx.xx. ..x.x.. ...x... xy...yx
    """)
BAT = strip("""
    D.......D ......... .........
    ED.D.D.DE ...D.D... ...D.D...
    .EDyEyDE. EEDyEyDEE ..DyEyD..
    ...DDD... D..DDD..D .EDDDDDE.
    ......... ......... .D.....D.
    """)


def _ring(center: tuple[float, float], radius: float, width: float, key: str, flat: float = 1) -> Pixels:
    frame = new(STAGE, STAGE)
    inner = radius - width
    paint(frame, oval(frame, *center, radius, radius * flat) & ~oval(frame, *center, inner, inner * flat - .3), key)
    return frame


def _spikes(near: float, far: float, width: float, key: str) -> Pixels:
    frame = new(STAGE, STAGE)
    for index, degrees in enumerate((-70, -15, 35, 110, 165, 215)):
        x, y, tip = math.cos(math.radians(degrees)), math.sin(math.radians(degrees)), far - index % 2 * 4
        waist = near + (tip - near) * .3
        corners = ((near, 0), (waist, width), (tip, 0), (waist, -width))
        paint(frame, polygon(frame, [(MIDDLE + x * out - y * by, MIDDLE + y * out + x * by) for out, by in corners]),
              key)
    return frame


def _hit() -> list[Pixels]:
    """Hollow from the start, so that whoever is hit shows through it."""
    return [outline(_spikes(5, 13, .6, "W"), "x", pad=False), outline(_spikes(9, 16, .5, "y"), "w", pad=False),
            _spikes(12, 18, .4, "x")]


def _splash(age: int) -> Pixels:
    surface = (MIDDLE, MIDDLE + 4)
    frame = layered(_ring(surface, 6 + 1.8 * age, 2 - age / 8, "Wlk"[age // 3], .5),
                    _ring(surface, 3 + 2 * abs(age - 4), 1, "l", .5) * (age > 4))
    for side, height in ((-1, .5), (1, .6), (-.5, .8), (.5, .85), (0, 1.2)):
        x, rise = MIDDLE + side * (5 + 1.5 * age), height * 17 * math.sin(math.pi * (age + 1) / 8)
        if age < 4:
            jet = stroke(frame, [(MIDDLE + side * 4, surface[1]), (x, surface[1] - rise * (1, 1, .8, .4)[age])], 3)
            paint(frame, jet, "k")
            paint(frame, jet & shift(jet, -1, -1), "W")
        if 0 < age < 7:
            frame = put(frame, grid(".W. WWl .lk" if age < 5 else "Wl"), (x, surface[1] - rise - 2))
    return frame


def _breeze(age: int) -> Pixels:
    """A streak of wind that runs through one curl."""
    frame = new(STAGE, STAGE)
    shares = [share / 60 for share in range(max(0, age * 7 - 21), min(61, age * 7 + 5))]
    curls = [math.tau * min(1, max(0, (share - .35) / .4)) for share in shares]
    points = [(2 + 52 * share - 2.2 * curl + 14 * share + 5 * math.sin(curl), MIDDLE - 4 + 4 * math.cos(curl))
              for share, curl in zip(shares, curls)]
    paint(frame, stroke(frame, points), "W")
    return frame


def _drip() -> list[Pixels]:
    falling = [put(new(STAGE, STAGE), grid("k l l W"), (MIDDLE, y)) for y in (3, 9, 17, 25)]
    return falling + [layered(_ring(CENTER, 3 + 2 * age, 1, "lkj"[age], .5),
                              rays(CENTER, 3 + 2 * age, 4 + 2 * age, (235, 305), "l")) for age in range(3)]


def flourish_sheets() -> dict[str, Sheet]:
    def once(frames: list[Pixels], milliseconds: int) -> Sheet:
        return Sheet({"play": Clip(frames, milliseconds, once=True)}, packed=True)

    wings = [centered(outline(art, "m"), STAGE, STAGE) for art in BUTTERFLY]
    air = {"butterfly": Clip(wings), "blue_butterfly": Clip([recolor(art, "yxm", "lkg") for art in wings]),
           "leaf": Clip([centered(outline(recolor(art, "fzedc", "yxxwv"), "n"), STAGE, STAGE) for art in LEAVES]),
           "bat": Clip([centered(outline(BAT[beat], "K"), STAGE, STAGE) for beat in (0, 1, 2, 1)]),
           "firefly": Clip([centered(grid(rows), STAGE, STAGE) for rows in (
               "f", ".M. MyM .M.", ".LML. LOyOL MyWyM LOyOL .LML.", ".M. MyM .M.")]),
           "breeze": Clip([_breeze(age) for age in range(12)]), "drip": Clip(_drip())}
    return {
        "hit_spark": once(_hit(), 40), "splash": once([_splash(age) for age in range(9)], 60),
        "dust_puff": once([cloud((MIDDLE, MIDDLE + 3 - age * .7), spread, radius, 5) for age, (spread, radius) in
                           enumerate(((2, 2.4), (4, 3.4), (6, 3.2), (7.4, 2.5), (8.4, 1.8), (9, 1.1)))], 55),
        "step_dust": once([cloud((MIDDLE, MIDDLE - age), 1 + age * .8, radius, 3, "qsW")
                           for age, radius in enumerate((1.6, 2.4, 2.2, 1.7, 1.1))], 60),
        "air": Sheet(air, packed=True)}
