"""Writes assets/backdrops/ and the chart and the menus' pictures in assets/ui/."""
from pathlib import Path

from backdrops import lookout, scenes
from backdrops.chart import chart
from backdrops.menus import menu_backdrops
from cast.aseprite import write_sheet
from cast.menu_parts import marks_sheet, menu_parts
from pixels import save


def export_menus(assets: Path) -> None:
    for name, art in (menu_backdrops() | menu_parts()).items():
        save(art, assets / "ui" / f"{name}.png")
    write_sheet(marks_sheet(), assets / "ui" / "marks.png")


def export(assets: Path) -> None:
    for scene, layers in (("title", scenes.title()), ("pier", scenes.pier()), ("cliffs", scenes.cliffs())):
        for name, art in layers.items():
            save(art, assets / "backdrops" / f"{scene}_{name}.png")
    for scene, layers in (("lookout", lookout.by_day()), ("dusk", lookout.at_dusk()), ("night", lookout.by_night())):
        for name, art in layers.items():
            save(art, assets / "backdrops" / f"{scene}_{name}.png")
    write_sheet(chart(), assets / "ui" / "map.png")
    export_menus(assets)
