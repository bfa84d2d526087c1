"""Writes assets/sprites/, assets/portraits/ and assets/ui/, the pictures of engine/kit/, and the farm's crop."""
from pathlib import Path

from cast import bellback, hero, interface, logo
from cast.adventurer import VILLAGER, adventurer_sheet
from cast.antics import antic_sheets
from cast.aseprite import Sheet, write_sheet
from cast.bellback_moves import body_sheets
from cast.combat import combat_sheets
from cast.cave_folk import cave_folk_portraits, cave_folk_sheets
from cast.crab import crab_sheet
from cast.crop import crop_sheet
from cast.cuttings import cutting_sheets
from cast.dens import den_sheets
from cast.dredging import dredging_sheets
from cast.drumcaps import drumcap_sheets
from cast.effects import effect_sheets, slash_sheet
from cast.figure import villager_sheet, walk_sheet
from cast.fixtures import fixture_sheets
from cast.foremen import foreman_portraits, foreman_sheets
from cast.forge import export_forge
from cast.flourishes import flourish_sheets
from cast.gale import gale_sheets
from cast.goblins import goblin_sheets
from cast.guests import guest_portraits, guest_sheets
from cast.gull import gull_sheet
from cast.gurt import gurt_portrait, gurt_sheets
from cast.household import household_sheets
from cast.items import items_sheet
from cast.mina import mina_sheets
from cast.moods import moods
from cast.objects import object_sheets
from cast.obstacles import obstacle_sheets
from cast.palisade import palisade_sheets
from cast.people import people_sheets
from cast.pier import pier_sheets
from cast.pirates import pirate_sheets, ratchet_portrait
from cast.portraits import portraits
from cast.pounding import pounding_sheets
from cast.prickles import prickle_sheets
from cast.rewards import isle_items_sheet
from cast.signs import emotes_sheet, sign_sheet
from cast.shallows import shallows_sheets
from cast.skittles import skittles_sheet
from cast.slime import slime_sheets
from cast.talking import talking_sheets
from cast.turnips import turnip_sheets
from cast.villagers import VILLAGERS
from cast.waterworks import waterworks_sheets
from cast.winch import winch_sheets
from pixels import save

#: The sprites that Anchor Isle takes from the kit.
IN_KIT = ("chest", "gate", "gate_side", "locked_door", "plate", "crate", "save_point", "coin", "heart", "dust_puff",
          "sparkle", "hit_spark", "splash", "slime", "crab", "goblin", "granny", "farmer", "shopkeeper", "child",
          "smith")


def _sprites() -> dict[str, Sheet]:
    sprites = {"hero": hero.hero_sheet()}
    for index, (name, figure) in enumerate(VILLAGERS.items()):
        # Each breathes at their own pace, so that a crowd does not bob in step.
        sprites[name] = villager_sheet(figure, breath_milliseconds=430 + 30 * index)
    sprites |= dredging_sheets()
    sprites |= palisade_sheets()
    sprites |= den_sheets() | foreman_sheets() | turnip_sheets()
    sprites |= gale_sheets()
    sprites |= pounding_sheets() | prickle_sheets()
    sprites |= winch_sheets() | pirate_sheets()
    sprites |= pounding_sheets() | prickle_sheets() | gurt_sheets() | drumcap_sheets() | cutting_sheets()
    sprites |= combat_sheets() | slime_sheets() | goblin_sheets() | bellback.bellback_sheets()
    sprites |= dredging_sheets() | waterworks_sheets() | shallows_sheets()
    sprites |= body_sheets() | {"skittles": skittles_sheet()}
    sprites |= fixture_sheets() | obstacle_sheets() | pier_sheets()
    return sprites | {"crab": crab_sheet(), "gull": gull_sheet()} | object_sheets() | effect_sheets()


def _export_kit(kit: Path, shared: dict[str, Sheet]) -> None:
    sprites = shared | {
        "hero": adventurer_sheet(), "villager": walk_sheet(VILLAGER), "slash": slash_sheet(),
        "sign": sign_sheet(), "emotes": emotes_sheet(),
    }
    ui_sheets = {
        "hud": interface.hud_sheet(), "items": items_sheet(),
        "touch": interface.touch_sheet(), "prompt": interface.prompt_sheet(),
    }
    for folder, sheets in (("sprites", sprites), ("ui", ui_sheets)):
        for name, sheet in sheets.items():
            write_sheet(sheet, kit / folder / f"{name}.png")
    ui_pictures = {"panel": interface.panel(), "name_plate": interface.name_plate(), "cursor": interface.cursor()}
    for name, art in ui_pictures.items():
        save(art, kit / "ui" / f"{name}.png")


def export_portraits(folder: Path) -> None:
    faces = guest_portraits() | cave_folk_portraits() | portraits() | moods() | {
        "bellback": bellback.portrait(True), "bellback_bare": bellback.portrait(False), "gurt": gurt_portrait(),
        "ratchet": ratchet_portrait()}
    for name, art in faces.items():
        save(art, folder / f"{name}.png")
    for name, sheet in talking_sheets(faces).items():
        write_sheet(sheet, folder / "talking" / f"{name}.png")


def export(assets: Path) -> None:
    engine = assets.parent / "engine"
    sprites = _sprites()
    _export_kit(engine / "kit", {name: sprites.pop(name) for name in IN_KIT})
    sprites |= antic_sheets() | people_sheets() | flourish_sheets()
    write_sheet(crop_sheet(), engine / "examples" / "farm" / "assets" / "sprites" / "crop.png")
    for name, sheet in sprites.items():
        write_sheet(sheet, assets / "sprites" / f"{name}.png")
    for name, sheet in (household_sheets() | guest_sheets()).items():
        write_sheet(sheet, assets / "sprites" / f"{name}.png")
    for name, art in foreman_portraits().items():
        save(art, assets / "portraits" / f"{name}.png")
    for name, sheet in cave_folk_sheets().items():
        write_sheet(sheet, assets / "sprites" / f"{name}.png")
    for name, sheet in mina_sheets().items():
        write_sheet(sheet, assets / "sprites" / f"{name}.png")
    export_portraits(assets / "portraits")
    export_forge(assets)
    write_sheet(isle_items_sheet(), assets / "ui" / "items.png")
    save(logo.logo(), assets / "ui" / "logo.png")
    save(logo.icon(), assets / "ui" / "icon.png")
