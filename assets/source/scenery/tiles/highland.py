"""The cliffs' own colors: sun-dried heath on pale rock. Their tiles are numbered as those that they are dyed from."""
from collections.abc import Callable
from dataclasses import replace

from pixels import recolor
from scenery.tiles import cliffs, ground, holes
from scenery.tileset import Group

HEATH = ("bcdezf", "+=XYZr")
PALE_ROCK = ("mHIJq", "HIJqs")


def _dyed(groups: Callable[[], list[Group]], old: str, new: str) -> Callable[[], list[Group]]:
    def dye(group: Group) -> Group:
        return replace(group, tiles=[replace(tile, frames=[recolor(frame, old, new) for frame in tile.frames])
                                     for tile in group.tiles])

    return lambda: [dye(group) for group in groups()]


SHEETS = {"heath": _dyed(ground.groups, HEATH[0] + "pqr", HEATH[1] + "qrs"),
          "crags": _dyed(cliffs.groups, HEATH[0] + PALE_ROCK[0], HEATH[1] + PALE_ROCK[1]),
          "gorge": _dyed(holes.groups, HEATH[0] + PALE_ROCK[0], HEATH[1] + PALE_ROCK[1])}
