"""Goblin Wood: dark moss, trodden earth, fallen leaves and a thicket that nothing gets through."""
from itertools import product
from random import Random

from palette import SHADOW
from pixels import Pixels, grid, paint, paste, recolor
from scenery.props.trees import CLUMP, DEEP
from scenery.tiles.contours import band
from scenery.tiles.corners import (EMPTY, FULL, PAD, Corners, Field, canvas, crop, edge_variants, scatter, straight,
                                   toothed)
from scenery.tiles.ground import TUFTS, dirt, grass, patches
from scenery.tileset import Group, Tile

LEAVES = [grid(text) for text in (".pp oo.", "w. vo", "qp. .on", "..p. o... ..wo", "pp.. .o.p ...o")]


def _gloom(value: Field, seed: int) -> Pixels:
    art = canvas()
    paint(art, toothed(value) > .6, "b")
    return scatter(crop(art), "b", [recolor(tuft, "dfz", "acc") for tuft in TUFTS], .55, seed)


def _litter(value: Field, seed: int) -> Pixels:
    art = canvas()
    paint(art, value > .3, "K")
    return recolor(scatter(crop(art), "K", LEAVES, .8, seed), "K", ".")


def _thicket(corners: Corners, variant: int) -> Tile:
    art, value, random = canvas(), straight(corners), Random(variant)
    paint(art, value > .14, SHADOW)
    paint(art, value > .45, "a")
    for y, x in product((16, 8, 0), (0, 8, 16)):
        if value[PAD + y, PAD + x] > .4:
            inner = x == y == 8
            tones = DEEP[random.choice((1, 3, 3, 4)) if inner else 1 if (x + y) % 16 else 3]
            paste(art, recolor(CLUMP, "0123", tones), PAD + x - 6 + inner * random.randint(-1, 1),
                  PAD + y - 5 + (2 if x == 8 else -1))
    return Tile([crop(art)], band(corners, 10, EMPTY, 0), terrain=corners)


def groups() -> list[Group]:
    thicket = [_thicket(*case) for case in [*product([FULL], range(8)), *edge_variants()]]
    return [patches("Earth", lambda value, seed: recolor(dirt(value, seed), "pqr", "nop")),
            patches("Moss", lambda value, seed: recolor(grass(value, seed), "cdezf", "abcdd")),
            patches("Gloom", _gloom), patches("Litter", _litter), Group("Thicket", thicket, ("Thicket",))]
