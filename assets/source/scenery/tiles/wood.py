"""Goblin Wood and Firefly Hollow: moss, trodden earth, still water and a thicket that nothing gets through."""
from collections.abc import Callable
from dataclasses import replace
from itertools import product
from random import Random

import numpy as np

from palette import SHADOW
from pixels import Pixels, grid, grow, paint, paste, recolor, repeat, shift
from scenery.props.trees import CLUMP
from scenery.tiles.coast import GLINT, WAVE
from scenery.tiles.contours import band
from scenery.tiles.corners import (EMPTY, FULL, PAD, X, Y, Corners, Field, at_least, canvas, crop, dashed, disturb,
                                   edge_variants, natural, scatter, straight, toothed, two_level_cases)
from scenery.tiles.ground import TUFTS, grass, patches
from scenery.tileset import SIZE, Group, Tile

LEAVES = [grid(text) for text in (".xw wv.", "w. vo", "qp. .on", "..x. w... ..wo", "ww.. .v.p ...o")]
STONES = [grid(text) for text in ("qq oo", ".qq. oqqo .oo.", "oo", "ooo", "o.. ..o", "oo.. ..oo", ".oo. o..o")]
SPRIGS = [grid(text) for text in ("1.1 .1.", ".2.2 1.1.", "2... 1.2. ..1.", ".11. 1221 .00.", "2. 11", "0.0 .0.")]
SUN_SPOTS = [grid(text) for text in (".KK. KKKK .KK.", ".KKK. KKKKK KKKKK .KKK.", "KK. KKK", "KK... KK... ...KK")]
BANK = grid("nonnmnoonnmnonnm nnnmmnnnnmmnnnmm mnmmmmnmmmmmnmmm mmmmmmmmmmmmmmmm")
#: A clump's four keys, from the back of the thicket to its edge.
UNDERGROWTH = ("Kaab", "aabc", "abcd")


def _earth(value: Field, seed: int) -> Pixels:
    art = canvas()
    paint(art, dashed(value) > .45, "p")
    return scatter(crop(art), "p", STONES, .4, seed)


def _patch(key: str, sprigs: str, chance: float = .55) -> Callable[[Field, int], Pixels]:
    """A patch of one tone, with sprigs in three others."""
    def draw(value: Field, seed: int) -> Pixels:
        art = canvas()
        paint(art, toothed(value) > .58, key)
        return scatter(crop(art), key, [recolor(sprig, "012", sprigs) for sprig in SPRIGS], chance, seed)
    return draw


def _moss(value: Field, seed: int) -> Pixels:
    return scatter(recolor(grass(value, seed), "cdezf", "abcdd"), "c", [recolor(it, "dfz", "bdd") for it in TUFTS],
                   .2, seed + 99)


def _ruts(value: Field, seed: int) -> Pixels:
    art = canvas()
    paint(art, dashed(value) > .26, "o")
    return scatter(crop(art), "o", [recolor(stone, "oq", "np") for stone in STONES], .4, seed)


def _leaf_shadow(value: Field, seed: int) -> Pixels:
    """Scalloped at its edge, and with holes where the sun gets through."""
    art = canvas()
    scallops = abs(np.sin(np.pi * X / 8)) + abs(np.sin(np.pi * Y / 8)) - 1.27
    paint(art, disturb(value, scallops * .2) > .5, SHADOW)
    return recolor(scatter(crop(art), SHADOW, SUN_SPOTS, .3, seed), "K", ".")


def _litter(value: Field, seed: int) -> Pixels:
    art = canvas()
    paint(art, value > .3, "K")
    return recolor(scatter(crop(art), "K", LEAVES, .7, seed), "K", ".")


def _thicket(corners: Corners, variant: int) -> Tile:
    """Shrubs along its edge, and the dark under the trees within."""
    art, value, random = canvas(), straight(corners), Random(variant)
    paint(art, value > .14, SHADOW)
    paint(art, value > .45, "a")
    for y, x in product((0, 8, 16), repeat=2):
        depth, inner = value[PAD + y, PAD + x], x == y == 8
        if depth > .4 and (depth <= .9 or inner):
            tones = UNDERGROWTH[0 if depth > .9 else random.choice((1, 2)) if inner else 1 + (x == 8)]
            paste(art, recolor(CLUMP, "0123", tones), PAD + x - 6 + inner * random.randint(-1, 1),
                  PAD + y - 5 + (1 if x == 8 else -1))
    return Tile([crop(art)], band(corners, 10, EMPTY, 0), terrain=corners)


def _water(terrain: tuple[int, ...], variant: int) -> Tile:
    """The far bank shows its earth, and shades the water below it."""
    corners, random = at_least(terrain, 1), Random(variant)
    bed = toothed(natural(corners, variant % 3, .8)) > .42
    smooth = natural(corners, variant % 3, .8) > .42
    water, frames = bed & shift(smooth, 0, 4), []
    x, y = PAD + random.randint(0, 9), PAD + random.randint(0, 12)
    for index in range(len(WAVE)):
        art = canvas()
        paint(art, grow(bed, 2), "d")
        art[bed] = repeat(BANK, *art.shape)[bed]
        paint(art, water, "j")
        paint(art, water & (dashed(natural(at_least(terrain, 2), variant % 3), index * 1.05) > .5), "i")
        paint(art, water & ~shift(water, 0, 3), "h")
        paint(art, water & grow(~water, 1 + (index % 6 in (2, 3))), "k")
        paint(art, grow(bed) & ~bed, "b")
        if min(terrain) and variant % 3 != 1:
            stamp = (GLINT if variant == 5 else WAVE)[(index + variant) % len(WAVE)]
            paste(art, recolor(stamp, "12", "jk" if min(terrain) == 2 else "kl"), x, y)
        frames.append(crop(art))
    return Tile(frames[::2], band(corners, SIZE // 2, EMPTY, 0), {"tags": "water"}, terrain=terrain, frame_ms=420)


def water_group() -> Group:
    cases = [(terrain, variant) for terrain in two_level_cases() if max(terrain) - min(terrain) < 2
             for variant in range(8 if len(set(terrain)) == 1 else 3)]
    return Group("Water", [_water(*case) for case in cases], ("Shallow", "Deep"))


def tinted(group: Group, old_keys: str, new_keys: str) -> Group:
    tiles = [replace(tile, frames=[recolor(art, old_keys, new_keys) for art in tile.frames]) for tile in group.tiles]
    return replace(group, tiles=tiles)


def groups() -> list[Group]:
    thicket = [_thicket(*case) for case in [*product([FULL], range(8)), *edge_variants()]]
    return [patches("Earth", _earth), patches("Moss", _moss), patches("Gloom", _patch("b", "acc")),
            patches("Litter", _litter), Group("Thicket", thicket, ("Thicket",))]


def glade_groups() -> list[Group]:
    return [patches("Glade", _patch("d", "cez")), patches("Sunlight", _patch("z", "eef", .4)), patches("Ruts", _ruts),
            patches("Leaf shadow", _leaf_shadow), water_group()]


def hollow_groups() -> list[Group]:
    """The wood's terrains, in the colors of an evening that never ends."""
    keys = {"Earth": ("opq", "234"), "Moss": ("abcd", "gabc"), "Gloom": ("abc", "gab"), "Thicket": ("abcd", "1gab"),
            "Litter": ("xwvqpon", "GFEGFED"), "Glade": ("cdez", "bcjk"), "Ruts": ("nop", "123"),
            "Water": ("mnobdhijkl", "K12acKghjk")}
    return [tinted(group, *keys[group.name]) for group in groups() + glade_groups() if group.name in keys]
