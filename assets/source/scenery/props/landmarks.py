"""What players find their way by: the lighthouse, the windmill, the fountain, the bell frame and the wood's gate."""
import math

import numpy as np

from pixels import (Mask, Pixels, coords, darken, grid, new, outline, oval, paint, paste, pick, polygon, recolor, rect,
                    repeat, shift, stroke)
from scenery.props.carpentry import DOOR, IVY, WINDOW, cover, hip_roof
from scenery.props.prop import gateway, round_prop, square_prop
from scenery.tileset import Tile

LANTERN_ROOM = grid("""
    ..........yx.......... ..........xw.......... ........vwvvuu........ ......vwxwvvvuut...... ....vwwxwvvvvvuutt....
    ..vwwxwwvvvvvvvuuutt.. .vwwwwwvvvvvvvvuuuutt. tuuvvvvvvvvuuuuuuutttt ..tttttttttttttttttt..
    ..177178888888817761.. ..178188999988818761.. ..188189900998818861.. ..189189000099818861..
    ..189189000099818761.. ..188188900988818761.. ..178188344388817761.. ..177173443327716661..
    ..211111111111111111.. ..455555444444333322.. ...4444443333333222...""")
STATUE = outline(grid("""
    .....yxw..... ....y...w.... ....x...w.... .....xww..... ..yyyyxxxww.. ..xwwyxwwwv.. .....yxw..... .....yxw.....
    .y...yxw...w. yyx..yxw..xww yx...yxw...wv .yx..yxw..wv. ..yxxxxxwwv.. ...wxxwwvv... .....wwv....."""), "m")
BELL = outline(grid("...xw... ..yxxw.. .yyxxww. .yxxxwv. .yxxxwv. .yxxwwv. yyxxxwwv xwwwwvvv ...nm..."), "m")


def _tower(art: Pixels, top: int, half_top: float, half_bottom: float, striped: bool) -> None:
    """A round tower shaded in five upright bands, whose courses sag towards the viewer."""
    x, y = coords(art)
    bottom = art.shape[0] - 6
    u = (x + .5 - art.shape[1] / 2) / (half_top + (half_bottom - half_top) * (y - top) / (bottom - top))
    course = (y - np.sqrt((1 - u * u).clip(0)) * 4.5).astype(int)
    tower: Mask = (np.abs(u) <= 1) & (y >= top) & (course < bottom)
    light = np.digitize(u, [-.8, -.3, .35, .72])
    base = course >= bottom - 12
    stripe = ((course - top) // 10 % 2 == 1) & striped
    for keys, part in (("5WW54" if striped else "rssrq", tower), ("vwvut", stripe), ("45432", base)):
        art[tower & part] = pick(keys, light)[tower & part]
    darken(art, tower & base & ((course % 3 == 0) | ((x + course // 3 * 3) % 6 == 0)))
    darken(art, tower & (course < top + 4))
    paste(art, DOOR, art.shape[1] // 2 - 7, art.shape[0] - 18)


def lighthouse(glass: str) -> Pixels:
    """`glass` gives the lamp room's five tones, dark to light."""
    art = new(42, 90)
    x, _ = coords(art)
    _tower(art, 26, 10.5, 17, striped=True)
    for y in (41, 56):
        paste(art, grid(".11. 1kj1 1ji1 1ih1 1111 5554"), 19, y)
    for key, cy, rx, ry in (("1", 25, 17, 5.5), ("4", 23.5, 17, 5), ("3", 23, 14, 3.5)):
        paint(art, oval(art, 21, cy, rx, ry), key)
    paste(art, recolor(LANTERN_ROOM, "67890", glass), 10, 3)
    ring = oval(art, 21, 20, 17, 5)
    rail = ring & ~shift(ring, 0, -1)
    for drop in (1, 2, 3):
        paint(art, shift(rail, 0, drop) & (x % 3 == 0), "1")
    paint(art, rail, "u")
    paint(art, rail & (x < 24), "v")
    paste(art, IVY, 5, 77)
    return outline(art, "K", pad=False)


def _windmill(turn: float) -> Pixels:
    art = new(72, 86)
    x, y = coords(art)
    _tower(art, 38, 12, 18, striped=False)
    paste(art, WINDOW, 33, 53)
    cap = oval(art, 36, 40, 15, 20) & (y < 39) | oval(art, 36, 39, 15, 3.5)
    cover(art, cap, "tuvw")
    darken(art, cap & ~shift(cap, -5, -1))
    art = outline(art, "m", pad=False)
    sails = new(72, 86)
    for quarter in range(4):
        cos, sin = math.cos(turn + quarter * math.pi / 2), math.sin(turn + quarter * math.pi / 2)
        along, across = (x - 35.5) * cos + (y - 35) * sin, (y - 35) * cos - (x - 35.5) * sin
        cloth = (along > 8) & (along < 32) & (across > 0) & (across < 8.5)
        paint(sails, cloth, "W")
        paint(sails, cloth & ((along % 6 < 1.2) | (across > 7.3)), "q")
        paint(sails, (along > 0) & (along < 33) & (np.abs(across) < 1.1), "o")
    darken(art, shift(sails > 0, 2, 3) & (art > 0))
    paste(art, outline(sails, "m", pad=False))
    return paste(art, outline(grid(".xw. yxwv xwwv .vv."), "m"), 33, 32)


def _fountain(frame: int) -> Pixels:
    art = new(42, 42)
    x, y = coords(art)
    side = oval(art, 21, 30, 19, 11) | oval(art, 21, 27, 19, 11)
    art[side] = pick("44332", x // 8)[side]
    darken(art, side & (x % 6 == 2))
    rim = oval(art, 21, 25, 19, 11)
    paint(art, rim, "5")
    paint(art, rim & ~shift(rim, 0, -1) & (x < 26), "W")
    pool = oval(art, 21, 25, 15.5, 8)
    paint(art, pool, "2")
    water = pool & shift(pool, 0, 2)
    paint(art, water, "j")
    paint(art, water & ~shift(water, 0, 2), "i")
    reach = np.hypot(x + .5 - 21, (y + .5 - 26) * 2)
    paint(art, water & ((reach - frame * 1.5) % 6 < 1.2) & ((x + y) % 7 > 1), "k")
    art = outline(art, "1", pad=False)
    paste(art, outline(grid("W5555544 54444433 .443332. .443322. .443322. .443322. 54443322"), "1"), 16, 19)
    paste(art, STATUE, 14, 4)
    for direction in (-1, 1):
        jet = [(20.5 + direction * (5 + step), 21 - 2.2 * step + .5 * step * step) for step in range(7)]
        paint(art, stroke(art, jet), "l")
        paint(art, stroke(art, jet) & ((direction * x - frame) % 4 == 0), "W")
        paste(art, grid(("W.W .l.", ".W. l.l")[frame % 2]), int(jet[-1][0]) - 1, 26)
    return art


def bell_frame(bell: Pixels) -> Pixels:
    art = new(34, 40)
    for x in (4, 26):
        paste(art, repeat(grid("ppon"), 4, 24), x, 11)
        paste(art, grid("555443 444332 443322 333222"), x - 1, 35)
    paste(art, repeat(grid("p o n"), 26, 3), 4, 17)
    hip_roof(art, 1, 32, 2, 14, "ghijk")
    return paste(outline(art, "m", pad=False), bell, 17 - bell.shape[1] // 2, 20)


def _gate() -> Pixels:
    art = new(52, 32)
    for x in range(6, 46, 4):
        paste(art, grid(".q.. qpo." + " qpon" * 17), x, 11 + (x // 4) % 2)
    for y in (17, 26):
        paste(art, repeat(grid("q o m"), 40, 3), 6, y)
    rect(art, 25, 12, 1, 19, "m")
    paste(art, outline(grid(".44. 4..3 yxxw xKww xwwv"), "m"), 23, 18)
    for x in (1, 45):
        paste(art, repeat(grid("ppoonn ppoonn poponn ppoonn opoonm"), 6, 28), x, 3)
        paste(art, grid(".rrqq. qrrqqp"), x, 1)
    beam = polygon(art, [(1, 5), (25, 3), (50, 5), (50, 8), (25, 6), (1, 8)])
    paint(art, beam, "o")
    paint(art, beam & ~shift(beam, 0, 1), "q")
    return paste(outline(art, "m", pad=False), IVY, 0, 22)


def props() -> list[Tile]:
    return [round_prop("lighthouse", [lighthouse("ghijk")], 17, 22),
            round_prop("lighthouse_lit", [lighthouse(glass) for glass in ("wxyWW", "wxyyW")], 17, 22, 300),
            round_prop("windmill", [_windmill(math.pi / 2 * (step + 2) / 8) for step in range(8)], 17, 22, 180),
            round_prop("fountain", [_fountain(frame) for frame in range(4)], 17, 21, 160),
            gateway("bell_frame_empty", [bell_frame(grid("32 43 .q .p q. p. q.p"))], 9),
            gateway("bell_frame", [bell_frame(BELL)], 9),
            square_prop("gate", [_gate()], 8)]
