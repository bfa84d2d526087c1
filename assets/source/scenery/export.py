"""Writes every tileset. Maps refer to tiles by number, so new tiles and props go at the end of their tileset."""
from collections.abc import Callable
from pathlib import Path

from scenery import starter
from scenery.props import (camp, cavern, depths, floors, furnishings, furniture, harbor, houses, keepsakes, landmarks,
                           trees, village)
from scenery.props import allotment, forest, hollow, pickles, trails, wood_camp, woodland
from scenery.props import clifftop, coastal, shipboard, strand, wildlife
from scenery.props import streets, tide_pit, tower, trades
from scenery.tiles import rooms
from scenery.tiles import cave, cliffs, coast, details, ground, interior, paving, tidal, tide, timber, wood
from scenery.props import crystal_deep, goblin_works, sea_grotto
from scenery.tiles import cave_floors, cave_walls
from scenery.tiles import cellar, grass
from scenery.tiles import highland, hold
from scenery.tileset import Group, write_collection, write_sheet

SHEETS: dict[str, Callable[[], list[Group]]] = {
    "grass": grass.groups,
    "coast": coast.groups, "ground": ground.groups, "paving": paving.groups, "cliffs": cliffs.groups,
    "timber": timber.groups, "details": details.groups, "cave": cave.groups,
    "wood": wood.groups, "tide": tide.groups, "interior": interior.groups, "tidal": tidal.groups}
PROPS = (houses.props, landmarks.props, trees.props, harbor.props, furniture.props)
DECALS = (depths.props, floors.props, keepsakes.props)
COLLECTIONS = {"cave_props": cavern.props, "camp_props": camp.props, "furnishings": furnishings.props}
CAVE_PARTS = {"sea_grotto": sea_grotto.props, "goblin_works": goblin_works.props, "crystal_deep": crystal_deep.props}


def export_the_wood(folder: Path) -> None:
    for name, groups in (("glades", wood.glade_groups), ("hollow", wood.hollow_groups), ("cellar", cellar.groups)):
        write_sheet(folder / f"{name}.tsx", groups())
    for name, module in (("wood_props", woodland), ("forest", forest), ("trails", trails),
                         ("wood_camp", wood_camp), ("hollow_props", hollow), ("pickles", pickles),
                         ("allotment", allotment)):
        write_collection(folder / f"{name}.tsx", module.props())


def export(assets: Path) -> None:
    folder = assets / "tilesets"
    for name, groups in SHEETS.items():
        write_sheet(folder / f"{name}.tsx", groups())
    write_sheet(folder / "cave_depths.tsx", cave_floors.groups() + cave_walls.groups())
    for name, props in CAVE_PARTS.items():
        write_collection(folder / f"{name}.tsx", props())
    for name, parts in (("props", PROPS), ("decals", DECALS)):
        write_collection(folder / f"{name}.tsx", [prop for props in parts for prop in props()])
    for name, props in COLLECTIONS.items():
        write_collection(folder / f"{name}.tsx", props())
    write_collection(folder / "village_props.tsx", village.props())
    for name, groups in (highland.SHEETS | {"hold": hold.groups}).items():
        write_sheet(folder / f"{name}.tsx", groups())
    write_collection(folder / "coast_props.tsx", coastal.props() + clifftop.props() + shipboard.props())
    write_collection(folder / "strand.tsx", strand.props())
    write_collection(folder / "wildlife.tsx", wildlife.props())
    write_sheet(folder / "rooms.tsx", rooms.groups())
    write_sheet(folder / "pit_sand.tsx", tide_pit.groups())
    write_collection(folder / "pit_props.tsx", tide_pit.props())
    write_collection(folder / "street_props.tsx", streets.props())
    write_collection(folder / "room_props.tsx", [*trades.props(), *tower.props()])
    export_the_wood(folder)
    starter.export(assets.parent / "engine" / "starter" / "assets" / "tilesets")
