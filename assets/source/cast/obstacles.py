"""What bars the way until it is opened or broken. Doors and gates fill a doorway two tiles wide."""
from random import Random

from cast.aseprite import Clip, Sheet, still
from cast.drawing import shattered
from cast.effects import dust
from pixels import (Pixels, coords, darken, flip, grid, new, outline, oval, paint, paste, polygon, recolor, rect,
                    repeat, rounded, shift, stroke)
from scenery.props.camp import SKULL
from scenery.props.carpentry import THATCH
from scenery.props.cavern import TO_SLATE
from scenery.props.fire import FRAMES, flame, smoke
from scenery.tiles.cliffs import CORNER_BOULDER, MIDDLE_BOULDERS, RIM_BOULDERS

PILLAR = outline(grid("5554 5443 3332 " + "4432 4332 4332 2221 " * 5 + "4432 3321"), "K")
CAPSTONE = outline(grid("555554 544443 544443 333332 443322 433322 322221"), "K")
PADLOCK = outline(grid("..5554.. .5....3. .4....3. yWyxxxxw yyxKKxww yxxKKxwv yxxxKxwv xwwwwwvv"), "K")
TUSK = outline(grid("...Ws ..Ws. .Wsr. .Wsq. Wsrq. Wsrq. ssrq. ssrq. .srqp .rqqp"), "m")
DOOR_WIDTH, DOOR_HEIGHT = 40, 32


def _framed(art: Pixels) -> Pixels:
    for x in (0, DOOR_WIDTH - 6):
        paste(art, PILLAR, x, DOOR_HEIGHT - len(PILLAR))
    return art


def _gate(height: int) -> Pixels:
    """Bars that stand `height` pixels out of a slot in the floor, which closes over them."""
    art, bars = new(DOOR_WIDTH, DOOR_HEIGHT), new(DOOR_WIDTH, 24)
    if height:
        paste(art, repeat(grid("3333 2KK2 1111"), 30, 3), 5, 29)
    for y in (8, 17):
        paste(bars, repeat(grid("p n"), 30, 2), 5, y)
    for x in range(7, 33, 6):
        paste(bars, grid("W. 54 " + "53 " * 5 + "x3 " + "43 " * 8 + "w2 " + "42 " * 6), x, 1)
    return _framed(paste(art, outline(bars, "K", pad=False)[:height], 0, 31 - height))


def _side_gate(height: int) -> Pixels:
    art = new(16, 56)
    paste(art, CAPSTONE, 4, 16)
    if height:
        paste(art, repeat(grid("3KK1 3221 3221"), 4, 26), 6, 25)
        rise = height * 5 // 6
        paste(art, outline(repeat(grid("54m43m 43m32m 43m32m ppooon"), 6, rise), "K"), 4, 47 - rise)
        paste(art, outline(repeat(grid("qpWpon qW54on q543nn qp32on qppoon"), 6, 25), "K"), 4, 23 - rise)
    return paste(art, CAPSTONE, 4, 47)


def gate_sheet(frames: list[Pixels]) -> Sheet:
    return Sheet({"closed": still(frames[0]), "opening": Clip(frames[1:], 80, once=True), "open": still(frames[-1]),
                  "closing": Clip(frames[-2::-1], 50, once=True)})


def _door(width: int, lock_drop: int | None = None) -> Pixels:
    """Each leaf shows `width` columns."""
    art, leaf = new(DOOR_WIDTH, DOOR_HEIGHT), repeat(grid("poon poon ppon poon poon"), 14, 24).copy()
    for y in (4, 18):
        paste(leaf, repeat(grid("4544 2222"), 14, 2), 0, y)
    rect(leaf, 0, 0, 14, 1, "q")
    leaf = outline(leaf[:, :width], "K")
    paste(paste(art, leaf, 4, 6), flip(leaf), 34 - width, 6)
    if lock_drop is not None:
        paste(art, PADLOCK if lock_drop == 0 else PADLOCK[3:], 15, 13 + lock_drop)
    return _framed(art)


def _cracked_wall() -> Sheet:
    art = new(40, 36)
    paint(art, oval(art, 20, 26, 17, 22), "m")
    stones = [CORNER_BOULDER, *MIDDLE_BOULDERS[:2]]
    places = ((8, 2), (19, 1), (2, 11), (25, 10), (13, 10), (0, 21), (27, 22), (9, 22), (18, 21))
    for index, (x, y) in enumerate(places):
        paste(art, stones[index % 3], x, y)
    art = recolor(art, "mHIJq", "K2345")
    for points in ([(20, 4), (17, 11), (22, 16), (18, 23), (21, 29), (19, 35)], [(22, 16), (29, 19), (31, 25)],
                   [(18, 22), (11, 19), (7, 23)]):
        crack = stroke(art, points, 2) & (art > 0)
        paint(art, shift(crack, 1, 0) & (art > 0), "5")
        paint(art, crack, "K")
    rubble = new(40, 36)
    for x, y in ((0, 24), (3, 27), (31, 24), (29, 27)):
        paste(rubble, recolor(RIM_BOULDERS[y % 3], *TO_SLATE), x, y)
    falling = [paste(rubble.copy(), shattered(art, progress, 8)) for progress in (.1, .3, .55, .8)]
    for index, frame in enumerate(falling):
        for x in (1, 12, 23):
            paste(frame, dust(2 + index, 4 - index * .7), x, 19)
    return Sheet({"whole": still(art), "crumbling": Clip([*falling, rubble], 90, once=True), "open": still(rubble)})


def hut(damage: int, frame: int) -> Pixels:
    art = new(56, 56)
    x, y = coords(art)
    for tip_x, tip_y in ((9, 17), (47, 17), (36, 9), (19, 9), (2, 31), (54, 31))[damage * 2:]:
        rounded(art, polygon(art, [(tip_x, tip_y), (22, 40), (34, 40), (28, 34)]), "pqrsW", 1, "m")
    dome = oval(art, 28, 46, 22, 27 - damage) & (y < 52 + x % 3 // 2) & oval(art, 28, 36, 27, 18)
    rounded(art, dome, "nopqr", 4, "m")
    darken(art, dome & (repeat(THATCH, 56, 56) < ord("2")))
    paint(art, dome & (abs(y - 34 + (x - 28) ** 2 / 60 - abs(x % 6 - 3) * .7) < 1.3), "u")
    paint(art, oval(art, 28, 52, 9, 16) & (y < 54), "m")
    paint(art, oval(art, 28, 52, 8, 15) & (y < 54), "K")
    if frame < 3:
        paste(art, grid("y....y yx..xy"), 24 + frame, 45)
    paste(art, TUSK, 15, 43)
    for left, top in ((36, 28), (12, 36), (20, 22))[:(0, 1, 3)[damage]]:
        hole = polygon(art, [(left + dx, top + dy) for dx, dy in ((0, 2), (4, 0), (5, 3), (9, 4), (6, 9), (1, 7))])
        paint(art, shift(hole, 0, 1), "r")
        paint(art, hole, "K")
        paint(art, stroke(art, [(left, top + 6), (left + 8, top + 2)]), "o")
    if damage < 2:
        paste(paste(art, flip(TUSK), 34, 43), outline(grid("W...........s Ws.........sr .Wsr.....rsr."), "m"), 20, 24)
    paste(art, SKULL, *((23, 26), (23, 27), (38, 47))[damage])
    if damage:
        paste(art, smoke(14, 28, frame, "345"), 33, 2)
    if damage > 1:
        paste(paste(art, flame(9, 14, frame), 20, 15), flame(7, 10, (frame + 2) % FRAMES), 13, 33)
    return art


def ruin(frame: int) -> Pixels:
    art, random = new(56, 56), Random(3)
    rounded(art, oval(art, 28, 49, 22, 6), "KmHHI", edge="m")
    for index in range(9):
        x = 10 + index * 4
        pole = stroke(art, [(x, 51 - index % 3), (x + random.randint(-9, 9), random.randint(40, 47))], 2)
        rounded(art, pole, "nopqr" if index % 2 else "mnopq", 1, "m")
    paste(paste(art, SKULL, 38, 47), grid(("w...v .x...", "v...x .w...")[frame % 2]), 23, 49)
    return paste(art, smoke(16, 32, frame), 18, 12)


def obstacle_sheets() -> dict[str, Sheet]:
    frames, heights = range(FRAMES), (24, 23, 17, 11, 5, 0)
    collapse = [paste(ruin(index), shattered(hut(2, 0), progress, 8))
                for index, progress in enumerate((.12, .35, .6, .85))]
    opening = [_door(14, 4), _door(14, 10), _door(10), _door(6), _door(2)]
    return {
        "den": Sheet({"whole": Clip([hut(0, frame) for frame in frames], [500, 400, 500, 160]),
                      "damaged": Clip([hut(1, frame) for frame in frames], 160),
                      "burning": Clip([hut(2, frame) for frame in frames], 120),
                      "collapsing": Clip(collapse, 90, once=True),
                      "destroyed": Clip([ruin(frame) for frame in frames], 200)}),
        "gate": gate_sheet([_gate(height) for height in heights]),
        "gate_side": gate_sheet([_side_gate(height) for height in heights]),
        "locked_door": Sheet({"closed": still(_door(14, 0)), "opening": Clip(opening, 100, once=True),
                              "open": still(opening[-1])}),
        "cracked_wall": _cracked_wall(),
    }
