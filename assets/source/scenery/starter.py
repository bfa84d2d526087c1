"""The tilesets of the game that `butai new` writes: a choice of Anchor Isle's, with fewer variants."""
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from pixels import recolor
from scenery.props import cavern, furnishings, furniture, harbor, houses, landmarks, trees
from scenery.tiles import cave, details, ground, interior, timber, wood
from scenery.tiles.corners import EDGES, FULL
from scenery.tileset import Group, Tile, write_collection, write_sheet

PROPS = """home shop farmhouse cottage_violet windmill oak oak_broad blossom apple_tree pine bush bush_berries
    bush_roses stump log rock_small rock boulder barrel pot sack signpost lamp bench planter_pink well stall_fruit anvil
    woodpile haystack scarecrow sunflower cave_mouth cave_doorway crystal crystal_small_violet stalagmite stalagmites
    cave_rubble fireplace counter shelves bookshelves bed_red table chair dresser window door_mat stairs_up
    stairs_down""".split()
#: The props that keep their animation.
ANIMATED = ("crystal", "fireplace")


def _thinned(group: Group, plain: int, edges: int = 1) -> Group:
    """Keeps `plain` tiles of each kind that has one terrain all over, and `edges` of every other kind."""
    seen: Counter[tuple[int, ...]] = Counter()
    tiles = []
    for tile in group.tiles:
        seen[tile.terrain] += 1
        if seen[tile.terrain] <= (plain if len(set(tile.terrain)) == 1 else edges):
            # The starter has no sounds of steps.
            tiles.append(replace(tile, properties={k: v for k, v in tile.properties.items() if k != "footsteps"}))
    return replace(group, tiles=tiles)


def _water() -> Group:
    """The cave's pool in the colors of daylight, with a bank of earth."""
    cases = [(FULL, variant) for variant in range(4)] + [(corners, 0) for corners in EDGES]
    pools = [cave.pool_tile(*case) for case in cases]
    return Group("Water", [replace(tile, frames=[recolor(art, "hijkHIJ", "ijklnoc") for art in tile.frames])
                           for tile in pools], ("Water",))


def _by_name(*parts: Sequence[Group]) -> dict[str, Group]:
    return {group.name: group for groups in parts for group in groups}


def _outdoors() -> list[Group]:
    have = _by_name(ground.groups(), details.groups(), timber.groups(), wood.groups())
    return [*(_thinned(have[name], 8, 2) for name in ("Grass", "Meadow", "Dirt")), _water(), have["Soil"],
            _thinned(have["Thicket"], 4), have["Fence"], replace(_thinned(have["Pier"], 1), name="Bridge"),
            have["Details"]]


def _indoors() -> list[Group]:
    have = _by_name(interior.groups(), cave.groups())
    return [*(_thinned(have[name], 6) for name in ("Boards", "Stone floor", "Cave floor", "Slabs", "Red rug")),
            *(_thinned(have[name], 1) for name in ("Plaster wall", "Stone wall", "Cave wall"))]


def _props() -> list[Tile]:
    modules = (houses, landmarks, trees, harbor, furniture, cavern, furnishings)
    have: dict[str, Tile] = {prop.name: prop for module in modules for prop in module.props()}
    return [have[name] if name in ANIMATED else replace(have[name], frames=have[name].frames[:1]) for name in PROPS]


def export(folder: Path) -> None:
    write_sheet(folder / "outdoors.tsx", _outdoors(), footsteps=False)
    write_sheet(folder / "indoors.tsx", _indoors(), footsteps=False)
    write_collection(folder / "props.tsx", _props())
