"""Pits and chasms: a far wall of boulders that fades into the dark."""
from collections.abc import Callable

from palette import DARKER
from pixels import Pixels, grow, paint, recolor, shift
from scenery.tiles.cliffs import Rock, rock_face
from scenery.tiles.contours import band
from scenery.tiles.corners import (EMPTY, FULL, Field, at_least, canvas, crop, dashed, natural, straight, toothed,
                                   two_level_cases)
from scenery.tileset import SIZE, Group, Tile

WALL, DEPTH = 1, 2

#: Paints the bottom of a hole over its wall, given how deep each pixel lies.
Bottom = Callable[[Pixels, Field], None]


def _dark(wall: Pixels, depth: Field) -> None:
    paint(wall, depth > .72, "K")


def _hole(terrain: tuple[int, ...], variant: int, rock: str, lip: str, bottom: Bottom, face: Rock) -> Tile:
    opening = at_least(terrain, WALL)
    value, depth = natural(opening, variant, .7), dashed(straight(at_least(terrain, DEPTH)))
    hole = (toothed(value) if lip[0] == "f" else value) > .5
    wall = recolor(face(FULL, variant), "mHIJq", rock)
    for level in (.15, .45):
        wall[depth > level] = DARKER[wall[depth > level]]
    bottom(wall, depth)
    art = canvas()
    art[hole] = wall[hole]
    paint(art, grow(hole, 2) & ~hole, lip[1])
    paint(art, grow(hole) & ~hole, lip[0])
    paint(art, hole & ~shift(hole, 0, 2), lip[2])
    paint(art, hole & grow(~hole) & shift(hole, 0, 1) | hole & shift(hole, 0, 2) & ~shift(hole, 0, 3), rock[0])
    return Tile([crop(art)], band(opening, SIZE // 2, EMPTY, 0), {"tags": "gap"}, terrain=terrain)


def hole_group(name: str, rock: str, lip: str, bottom: Bottom = _dark, face: Rock = rock_face) -> Group:
    """`rock` is five tones, dark to light. `lip` is the edge, the ground behind it and the overhang."""
    tiles = [_hole(terrain, variant, rock, lip, bottom, face) for terrain in two_level_cases()
             for variant in range(1 if min(terrain) == DEPTH else 2)]
    return Group(name, tiles, ("Wall", "Depth"))
