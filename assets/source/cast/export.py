"""Writes assets/sprites/, assets/portraits/ and assets/ui/."""
from pathlib import Path

from cast import bellback, hero, interface, logo
from cast.aseprite import Sheet, write_sheet
from cast.crab import crab_sheet
from cast.effects import effect_sheets
from cast.figure import walk_sheet
from cast.fixtures import fixture_sheets
from cast.goblins import goblin_sheets
from cast.gull import gull_sheet
from cast.items import items_sheet
from cast.objects import object_sheets
from cast.obstacles import obstacle_sheets
from cast.pier import pier_sheets
from cast.portraits import portraits
from cast.slime import slime_sheets
from cast.villagers import VILLAGERS
from pixels import save


def _sprites() -> dict[str, Sheet]:
    sprites = {"hero": hero.hero_sheet(), "hero2": hero.second_player_sheet()}
    for index, (name, figure) in enumerate(VILLAGERS.items()):
        # Each breathes at their own pace, so that a crowd does not bob in step.
        sprites[name] = walk_sheet(figure, breath_milliseconds=430 + 30 * index)
    sprites |= slime_sheets() | goblin_sheets() | bellback.bellback_sheets()
    sprites |= fixture_sheets() | obstacle_sheets() | pier_sheets()
    return sprites | {"crab": crab_sheet(), "gull": gull_sheet()} | object_sheets() | effect_sheets()


def export(assets: Path) -> None:
    for name, sheet in _sprites().items():
        write_sheet(sheet, assets / "sprites" / f"{name}.png")
    crab = {"bellback": bellback.portrait(True), "bellback_bare": bellback.portrait(False)}
    for name, art in (portraits() | crab).items():
        save(art, assets / "portraits" / f"{name}.png")

    ui_sheets = {
        "hud": interface.hud_sheet(), "items": items_sheet(),
        "touch": interface.touch_sheet(), "prompt": interface.prompt_sheet(),
    }
    for name, sheet in ui_sheets.items():
        write_sheet(sheet, assets / "ui" / f"{name}.png")
    ui_pictures = {
        "panel": interface.panel(), "name_plate": interface.name_plate(), "cursor": interface.cursor(),
        "logo": logo.logo(), "icon": logo.icon(),
    }
    for name, art in ui_pictures.items():
        save(art, assets / "ui" / f"{name}.png")
