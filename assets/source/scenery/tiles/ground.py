"""Dirt, grass and the lighter and darker patches in grass. Each is see-through outside its own corners."""
from collections.abc import Callable

from palette import SHADOW
from pixels import Pixels, grid, paint, recolor, shift
from scenery.tiles.corners import FULL, Field, canvas, crop, dashed, edge_variants, natural, scatter, toothed
from scenery.tileset import Group, Tile

TUFTS = [grid(text) for text in (
    "d...d .d.d.", "..f.. d.d.d .ddd.", "f.f d.d", ".z... .d..z .d.d.", "d. .d", "d.d .d.", "z.z .z.")]
PEBBLES = [grid(text) for text in ("rr pp", ".rr. prrp .pp.", "pp", "rrr", "p.. ..p", "rr.. ..rr")]


def dirt(value: Field, seed: int) -> Pixels:
    art = canvas()
    paint(art, dashed(value) > .45, "q")
    return scatter(crop(art), "q", PEBBLES, .45, seed)


def grass(value: Field, seed: int) -> Pixels:
    art, turf = canvas(), toothed(value) > .5
    paint(art, shift(turf, 0, 1) | shift(turf, 1, 1), SHADOW)
    paint(art, turf, "e")
    paint(art, turf & ~shift(turf, 0, 2), "z")
    paint(art, turf & ~(shift(turf, 1, 0) & shift(turf, -1, 0) & shift(turf, 0, -2) & shift(turf, 0, 1)), "d")
    paint(art, turf & ~shift(turf, 0, -1), "c")
    return scatter(crop(art), "e", TUFTS, .42, seed)


def _meadow(value: Field, seed: int) -> Pixels:
    art = canvas()
    paint(art, toothed(value) > .62, "z")
    return scatter(crop(art), "z", [recolor(tuft, "dz", "ef") for tuft in TUFTS], .5, seed)


def _shade(value: Field, seed: int) -> Pixels:
    art = canvas()
    paint(art, toothed(value) > .62, "d")
    return scatter(crop(art), "d", [recolor(tuft, "dfz", "cee") for tuft in TUFTS], .6, seed)


def patches(name: str, draw: Callable[[Field, int], Pixels]) -> Group:
    cases = [(FULL, 0)] * 14 + list(edge_variants())
    tiles = [Tile([draw(natural(corners, variant), seed)], terrain=corners)
             for seed, (corners, variant) in enumerate(cases)]
    return Group(name, tiles, (name,))


def groups() -> list[Group]:
    return [patches("Dirt", dirt), patches("Grass", grass), patches("Meadow", _meadow), patches("Shade", _shade)]
