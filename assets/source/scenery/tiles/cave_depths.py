"""The sea cave's walls and floors in other colours: sand and green stone at its mouth, and violet in its depths."""
from dataclasses import replace

from pixels import recolor
from scenery.tiles import cave
from scenery.tileset import Group

#: For each of the cave's terrain sets: the new name, the old keys and the new keys.
THEMES = {
    "Cave wall": (("Sea wall", "1234", "agij"), ("Crystal wall", "1234", "mDEF")),
    "Cave floor": (("Sand floor", "HIJ", "pqr"), ("Slate floor", "HIJ", "234")),
    "Slabs": (("Sand slabs", "HIJ", "pqr"), ("Slate slabs", "HIJ", "234")),
}


def _recolored(group: Group, name: str, old: str, new: str) -> Group:
    tiles = [replace(tile, frames=[recolor(art, old, new) for art in tile.frames]) for tile in group.tiles]
    return replace(group, name=name, tiles=tiles)


def groups() -> list[Group]:
    return [_recolored(group, *theme) for group in cave.groups() for theme in THEMES.get(group.name, ())]
