"""Writes assets/backdrops/ and the map in assets/ui/."""
from pathlib import Path

from backdrops import scenes
from backdrops.chart import chart
from cast.aseprite import write_sheet
from pixels import save


def export(assets: Path) -> None:
    for scene, layers in (("title", scenes.title()), ("pier", scenes.pier()), ("cliffs", scenes.cliffs())):
        for name, art in layers.items():
            save(art, assets / "backdrops" / f"{scene}_{name}.png")
    write_sheet(chart(), assets / "ui" / "map.png")
