"""Goblin Wood's landmarks, and what grows between them."""
import math

from pixels import (Pixels, coords, darken, flip, grid, new, outline, oval, paint, paste, pick, polygon, rect, rounded,
                    stroke)
from scenery.props.camp import FERN, SKULL, TOADSTOOL
from scenery.props.forest import BARK, IVY, MOSS, grain
from scenery.props.prop import in_breeze, round_prop, square_prop
from scenery.props.trees import BLOSSOM, BROAD, crown
from scenery.tileset import Tile

#: A pile-driver's iron head.
WEIGHT = outline(grid("""
    ....5W54.... ...54..43... ...43..32... ..5W554433.. .5W54444332. .5544444332. .yyyxxxxwwv. .5444433322.
    554443333221 433333222211"""), "K")
REEDS = outline(grid("""
    ..o...... ..n...o.. ..n...n.. ..e.o.n.. f.e.n.e.. e.d.n.e.f .ed.e.d.e .dd.d.de. ..dcdcd.. ..cbcbc.."""), "a")
FOXGLOVE = outline(grid("..G.. .GF.. .FGF. GF.E. .FGF. GFcFE .Ec.. e.c.e .dcd. ..c.."), "a")
BLUEBELLS = grid(".kj....... kjji..kj.. .ic..kjji. ..c...ic.. .dc.kj.c.. ..ckjjicd. ....ic.... .....cd...")
BUTTERFLY = [grid(text) for text in ("yy.yy yxKxy .x.x.", "..y.. .yKy. .....")]


def _pile_driver() -> Pixels:
    art = new(44, 56)
    for pole in ([(22, 6), (25, 46)], [(5, 54), (24, 2)], [(38, 54), (19, 2)], [(9, 38), (34, 38)],
                 [(14, 24), (29, 24)]):
        rounded(art, stroke(art, pole, 3), BARK, 1, "m")
    rounded(art, oval(art, 22, 11, 4.5, 4.5), "12345", 2)
    paint(art, stroke(art, [(26, 11), (28, 26), (33, 33), (41, 45), (42, 53)]), "r")
    paint(art, stroke(art, [(18, 12), (18, 30), (20, 33)]), "r")
    for x, y in ((7, 36), (31, 36), (12, 22), (27, 22), (19, 4)):
        paste(art, grid("srsr rqrq"), x, y)
    return paste(art, SKULL, 17, 34)


def _old_tree() -> Pixels:
    art = new(112, 104)
    trunk = polygon(art, [(42, 50), (70, 50), (69, 80), (75, 92), (88, 100), (72, 99), (66, 96), (62, 102), (52, 102),
                          (47, 96), (38, 100), (24, 100), (37, 91), (43, 79)])
    rounded(art, trunk, BARK, 5, "m")
    grain(art, trunk, True)
    paint(art, oval(art, 56, 90, 7, 11) & (coords(art)[1] < 97), "m")
    paint(art, oval(art, 56, 91, 5.5, 10) & (coords(art)[1] < 97), "K")
    paste(paste(art, grid("..y. .yy. .yW. .xx. .... ssr. srq. srq."), 54, 88), MOSS, 33, 92)
    darken(art, trunk & (coords(art)[1] < 72))
    for seed, (x, y) in enumerate(((28, 26), (2, 24), (54, 23), (10, 6), (46, 5), (28, 0))):
        paste(art, outline(crown(BROAD, BLOSSOM, seed)), x, y)
    for x, drop in ((20, 9), (33, 6), (80, 8), (93, 5)):
        rect(art, x + 2, 63, 1, drop + 3, "m")
        paste(art, outline(grid("qpo lyk yWy kyk"), "m"), x, 65 + drop)
    return art


def _fallen_giant() -> Pixels:
    art = new(84, 30)
    log = polygon(art, [(8, 8), (74, 6), (81, 9), (77, 13), (82, 18), (76, 22), (79, 27), (8, 28)])
    rounded(art, log | stroke(art, [(48, 9), (54, 1)], 4), BARK, 4, "m")
    grain(art, log, False)
    rounded(art, oval(art, 9, 18, 7.5, 10.5), "opqrr", 1, "m")
    paint(art, oval(art, 9, 18.5, 4.6, 7.4), "m")
    paint(art, oval(art, 9.6, 19.5, 3.4, 6), "K")
    for x in (20, 26, 40, 60, 65):
        paste(art, MOSS if x % 4 else flip(MOSS), x, 6 + x % 3)
    return paste(paste(art, TOADSTOOL, 30, 0), FERN, 56, 21)


def _standing_stone() -> Pixels:
    art = new(20, 32)
    rounded(art, polygon(art, [(6, 2), (12, 1), (16, 7), (18, 30), (2, 30), (3, 10)]), "12345", 3, "1")
    paste(art, grid(".kkkk. k....k k.kk.k k.k..k k..kk. .k...."), 7, 11)
    return paste(paste(art, MOSS, 1, 26), MOSS[:, :6], 6, 1)


def _stone_head() -> Pixels:
    """Somebody's ancestor, sunk to the chin."""
    art = new(52, 46)
    stone = "12345"
    for side in (-1, 1):
        ear = [(26 + side * across, down) for across, down in ((12, 18), (24, 11), (21, 23), (13, 30))]
        rounded(art, polygon(art, ear), stone, 2, "1")
    rounded(art, oval(art, 26, 28, 17, 25) & (coords(art)[1] < 44), stone, 5, "1")
    for x in (19, 33):
        paint(art, oval(art, x, 23, 4, 2.6), "1")
        paste(art, grid("kl jk"), x - 1, 22)
        rounded(art, oval(art, x, 19, 6, 1.8), stone, 1, "1")
    rounded(art, oval(art, 26, 28, 3.6, 4.6), stone, 2, "1")
    paint(art, stroke(art, [(17, 36), (22, 38), (30, 38), (35, 36)], 2), "1")
    paint(art, stroke(art, [(33, 6), (31, 11), (34, 15)]), "1")
    for x, y in ((14, 6), (19, 3), (25, 2), (11, 11), (5, 41), (12, 41), (34, 41)):
        paste(art, MOSS, x, y)
    return paste(paste(art, FERN, 36, 36), IVY, 38, 16)


def _spring(frame: int) -> Pixels:
    art = new(58, 44)
    x, y = coords(art)
    for cx, cy, rx, ry in ((20, 10, 10, 8), (38, 11, 11, 9), (11, 22, 9, 9), (47, 23, 9, 9), (29, 20, 12, 12),
                           (14, 33, 8, 7), (45, 34, 8, 6)):
        rounded(art, oval(art, cx, cy, rx, ry), "12345", 3, "1")
        paste(art, MOSS, cx - 6, cy - ry)
    fall = (abs(x - 29) < 4.5 + y / 12) & (y > 11) & (y < 40)
    art[fall] = pick("ijjkkl", (y - frame * 3 + x * x % 7 * 2) % 12 // 2)[fall]
    paint(art, oval(art, 29.5, 11, 6, 2), "K")
    for index, left in enumerate((20, 25, 30, 35, 39)):
        paint(art, oval(art, left, 40, 3.4, 2 + (index + frame) % 2 * 1.4), "lW"[index % 2])
    return art


def _mossy_rock() -> Pixels:
    art = new(22, 16)
    rounded(art, polygon(art, [(1, 13), (3, 5), (9, 2), (16, 3), (20, 9), (19, 14), (5, 14)]), "12345", 3, "1")
    return paste(paste(art, MOSS, 3, 1), flip(MOSS), 9, 2)


def _butterfly(frame: int) -> Pixels:
    turn = frame * math.tau / 12
    return paste(new(28, 18), BUTTERFLY[frame % 2], round(11 + 10 * math.sin(turn)),
                 round(7 + 5 * math.sin(2 * turn)))


def props() -> list[Tile]:
    old_tree = round_prop("old_tree", [_old_tree()], 15, 42)
    old_tree.properties["fades"] = True
    return [old_tree, square_prop("pile_driver", [_pile_driver()], 9, 3), round_prop("pile_weight", [WEIGHT], 6),
            square_prop("fallen_giant", [_fallen_giant()], 16, 2), round_prop("standing_stone", [_standing_stone()], 7),
            Tile(in_breeze(REEDS, 3), name="reeds", frame_ms=360),
            square_prop("stone_head", [_stone_head()], 14, 9),
            Tile([_spring(frame) for frame in range(4)], name="spring", frame_ms=110),
            round_prop("mossy_rock", [_mossy_rock()], 7, 10),
            Tile(in_breeze(FOXGLOVE, 4), name="foxglove", frame_ms=410),
            Tile(in_breeze(BLUEBELLS, 1), name="bluebells", frame_ms=330),
            Tile([_butterfly(frame) for frame in range(12)], name="butterfly", frame_ms=170)]
