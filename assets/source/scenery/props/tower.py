"""Inside the lighthouse, and on top of it."""
import math

import numpy as np

from pixels import Pixels, coords, darken, grid, new, outline, oval, paint, paste, pick, rect, repeat, shift, stroke
from scenery.props.prop import square_prop
from scenery.shapes import Box
from scenery.tileset import Tile

HANDPRINT = grid("m.m.m m.m.m .mmm. .mm..")
MIRROR = outline(grid("""
    ...yxx... .yxkkkxw. .xkWkkjw. xkWkkkjjw xWkkkljjw xkkkljjjw xkkljjjiw .xkjjjiw. .xwjjiwv. ...wwv..."""), "m")
CASK = outline(grid(".qppo. 444332 qpyxon qpxwon 444332 .poon."), "m")
LOGBOOK = outline(grid("WWWWs5WWWs..W W44Ws5W44s.W5 WWWWs5WWWs.5. W444s5WWWs12. uuuuuuuuuu11."), "m")
#: The half width and half depth of the gallery's floor.
RX, RY = 104, 36


def _spiral_stairs() -> Pixels:
    """Treads that wind once round an iron newel, from the front up and away."""
    art = new(52, 62)
    for step in range(13):
        if step == 8:
            paste(art, outline(repeat(grid("4321"), 4, 42), "K"), 23, 0)
        turn, height = math.pi * (.5 + step * .145), 50 - step * 3.7
        tread = new(52, 62)
        rim = [(26 + 23 * math.cos(turn + side), height + 9 * math.sin(turn + side))
               for side in np.arange(-.3, .31, .04)]
        for point in rim:
            paint(tread, stroke(tread, [(26, height), point], 2), "q")
        top = tread > 0
        for drop, key in ((1, "o"), (2, "n")):
            paint(tread, shift(top, 0, drop) & (tread == 0), key)
        paint(tread, top & ~shift(top, 0, 1), "r")
        x, y = rim[len(rim) // 2]
        paste(tread, grid("x 2 2 2 2 2 2"), int(x), int(y) - 6)
        paste(art, outline(tread, "m", pad=False))
        if step == 1:
            paste(art, outline(repeat(grid("4321"), 4, 50), "K"), 23, 0)
    return art


def _oil_rack(casks: int) -> Pixels:
    art = new(30, 24)
    rect(art, 1, 0, 28, 22, "m")
    for y in (0, 10, 20):
        paste(art, repeat(grid("q o"), 30, 2), 0, y)
    for x in (0, 28):
        paste(art, repeat(grid("pn"), 2, 24), x, 0)
    for index in range(6):
        x, y = 3 + index % 3 * 8, 2 + index // 3 * 10
        paste(art, *((CASK, x, y) if index < casks else (grid(".DEED. D....D"), x + 1, y + 7)))
    return outline(art, "m")


def _railing(front: bool) -> Pixels:
    art = new(2 * RX + 4, RY + 16)
    turns = np.linspace(0, math.pi, 27) * (1 if front else -1)
    level = 13 if front else RY + 13

    def along(turn: float, height: int) -> tuple[float, float]:
        return RX + 1 + (RX - 1) * math.cos(turn), level + (RY - 1) * math.sin(turn) - height
    for turn in turns:
        paint(art, stroke(art, [along(turn, 0), along(turn, 10)]), "2")
    paint(art, stroke(art, [along(turn, 5) for turn in turns]), "2")
    rail = np.zeros_like(art)
    paint(rail, stroke(rail, [along(turn, 10) for turn in np.linspace(0, turns[-1], 90)], 2), "v")
    paint(rail, (rail > 0) & ~shift(rail > 0, 0, 1) & (coords(rail)[0] < 1.3 * RX), "w")
    return paste(art, outline(rail, "t", pad=False))


def _gallery() -> Pixels:
    """The round floor, with the tower going down below it and the far half of the railing."""
    art = new(2 * RX + 4, 2 * RY + 50)
    x, y = coords(art)
    cx, cy = RX + 2, RY + 13
    u = (x + .5 - cx) / (RX - 22)
    course = y - cy - np.sqrt((1 - u * u).clip(0)) * (RY - 6)
    shaft = (abs(u) < 1) & (y > cy)
    light = np.digitize(u, [-.8, -.3, .35, .72])
    art[shaft] = np.where(course > 27, pick("vwvut", light), pick("5WW54", light))[shaft]
    darken(art, shaft & (course < 19))
    for drop, key in ((7, "1"), (6, "2"), (4, "3")):
        for each in range(drop + 1):
            paint(art, oval(art, cx, cy + each, RX + 1, RY + 1), key)
    floor = oval(art, cx, cy, RX + 1, RY + 1)
    radius, angle = np.hypot(x - cx, (y - cy) * RX / RY), np.arctan2((y - cy) * RX / RY, x - cx) / np.pi
    ring = (radius // 21).astype(int)
    slab = (angle * (3 + 3 * ring) + ring / 2)
    paint(art, floor, "4")
    paint(art, floor & ((slab // 1 * 7 + ring * 3) % 5 == 0), "5")
    joints = (ring != shift(ring, 0, 1)) | (ring != shift(ring, 1, 0)) | (slab // 1 != shift(slab // 1, 1, 0))
    paint(art, floor & (joints | (slab // 1 != shift(slab // 1, 0, 1))), "3")
    paint(art, floor & ~oval(art, cx, cy, RX - 3, RY - 1.5), "5")
    paint(art, (radius < 41) & (radius > 35), "x")
    paint(art, (radius < 41) & (radius > 38) & (y > cy), "w")
    return paste(outline(art, "K", pad=False), _railing(front=False))


def _lamp_house() -> Pixels:
    """A red roof on iron posts, open to the front, for the great lamp to stand under."""
    art = new(84, 92)
    x, y = coords(art)
    for left, foot in ((22, 80), (60, 80), (7, 90), (75, 90)):
        paste(art, repeat(grid("32" if foot < 90 else "43"), 2, foot - 24), left, 24)
        paste(art, grid("4432 3221"), left - 1, foot - 1)
    out = abs(x + .5 - 42)
    eave = 22 + np.sqrt((1 - (out / 41) ** 2).clip(0)) * 5
    roof = (out < 41) & (y < eave) & (y > 7 + (out / 41) ** 1.7 * 14)
    u = (x + .5 - 42) / (8 + (y - 6).clip(0) * 2.1)
    art[roof] = pick("vwvvut", np.digitize(u, [-.85, -.35, 0, .3, .7]))[roof]
    darken(art, roof & (abs(u * 4 % 1) < .12))
    paint(art, roof & (y > eave - 2.5), "x")
    paint(art, roof & (y > eave - 1.5), "w")
    paste(art, grid("..y..... .yxxxxxw ..x..w.. ..x..... .yxw.... .xww.... ..w....."), 40, 1)
    return outline(art, "K", pad=False)


def _hatch() -> Pixels:
    art = new(24, 20)
    paste(art, repeat(grid("qpppon"), 22, 8), 1, 0)
    paste(art, repeat(grid("3 2"), 22, 1), 1, 3)
    rect(art, 0, 8, 24, 12, "o")
    paste(art, repeat(grid("K K K m K K n m K o"), 20, 10), 2, 9)
    return outline(art, "m")


def _telescope() -> Pixels:
    art = new(20, 22)
    for foot in (4, 10, 15):
        paint(art, stroke(art, [(10, 9), (foot, 21)]), "o")
    tube = stroke(art, [(3, 2), (16, 9)], 3)
    paint(art, tube, "x")
    paint(art, tube & ~shift(tube, 0, 1), "y")
    return outline(paste(art, grid(".lk lkj .j."), 1, 0), "m")


def props() -> list[Tile]:
    return [Tile([_spiral_stairs()], [Box(2, 30, 48, 18)], name="spiral_stairs"),
            square_prop("oil_rack", [_oil_rack(0)], 8), square_prop("oil_rack_full", [_oil_rack(6)], 8),
            square_prop("telescope", [_telescope()], 5, 5),
            Tile([paste(new(7, 7), grid(text), 1, 1) for text in ("..x.. .xyx. xyWyx .xyx. ..x..", ". ..x .xyx ..x")],
                 name="far_lamp", frame_ms=350),
            *(Tile([art], name=name) for name, art in (
                ("gallery", _gallery()), ("railing", _railing(front=True)), ("lamp_house", _lamp_house()),
                ("hatch", _hatch()), ("handprint", HANDPRINT), ("logbook", LOGBOOK), ("mirror", MIRROR)))]
