"""Goblin Wood's landmarks, and its light."""
import numpy as np

from palette import LIGHT
from pixels import (Mask, Pixels, coords, darken, flip, grid, new, outline, oval, paint, paste, pick, polygon, rect,
                    rounded, stroke)
from scenery.props.camp import FERN, SKULL, TOADSTOOL
from scenery.props.prop import round_prop, square_prop
from scenery.props.trees import BLOSSOM, BROAD, crown
from scenery.tileset import Tile

BARK = "mnopq"
#: A pile-driver's iron head.
WEIGHT = outline(grid("""
    ....5W54.... ...54..43... ...43..32... ..5W554433.. .5W54444332. .5544444332. .yyyxxxxwwv. .5444433322.
    554443333221 433333222211"""), "K")
REEDS = outline(grid("""
    ..o...... ..n...o.. ..n...n.. ..e.o.n.. f.e.n.e.. e.d.n.e.f .ed.e.d.e .dd.d.de. ..dcdcd.. ..cbcbc.."""), "a")
MOSS = grid("..eze... .edddze. dcd.cddc .c...c..")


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


def _grain(art: Pixels, mask: Mask, upright: bool) -> None:
    x, y = coords(art)
    across, along = (x, y) if upright else (y, x)
    darken(art, mask & ((across + (along // 7) % 2) % 5 == 0) & ((along + across * 3) % 13 < 9))


def _old_tree() -> Pixels:
    art = new(112, 104)
    trunk = polygon(art, [(42, 50), (70, 50), (69, 80), (75, 92), (88, 100), (72, 99), (66, 96), (62, 102), (52, 102),
                          (47, 96), (38, 100), (24, 100), (37, 91), (43, 79)])
    rounded(art, trunk, BARK, 5, "m")
    _grain(art, trunk, True)
    paint(art, oval(art, 56, 90, 7, 11) & (coords(art)[1] < 97), "m")
    paint(art, oval(art, 56, 91, 5.5, 10) & (coords(art)[1] < 97), "K")
    paste(paste(art, grid(".y. yWy .x. .s. .r. .r."), 55, 90), MOSS, 33, 92)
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
    _grain(art, log, False)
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


def _sunbeam() -> Pixels:
    """It slants from the upper left, and fades toward both ends."""
    art = new(72, 104)
    x, y = coords(art)
    across = x - y * .42
    strength = sum((across >= left) & (across < left + width) for left, width in ((2, 13), (19, 4), (26, 2)))
    lit = (strength > 0) & (np.minimum(y / 30, (103 - y) / 16) > np.array([[.1, .6], [.85, .35]])[y % 2, x % 2])
    art[lit] = pick(LIGHT, ((across > 5) & (across < 11) & (y > 34) & (y < 84)).astype(int))[lit]
    return art


def props() -> list[Tile]:
    old_tree = round_prop("old_tree", [_old_tree()], 15, 42)
    old_tree.properties["fades"] = True
    return [old_tree, square_prop("pile_driver", [_pile_driver()], 9, 3), round_prop("pile_weight", [WEIGHT], 6),
            square_prop("fallen_giant", [_fallen_giant()], 16, 2), round_prop("standing_stone", [_standing_stone()], 7),
            Tile([REEDS], name="reeds"), Tile([_sunbeam()], name="sunbeam")]
