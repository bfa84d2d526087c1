"""Goblins who only walk about: the three who take the oil, and the one who reads to a cabbage."""
from dataclasses import replace

from cast import goblin_grids as parts
from cast.aseprite import Sheet
from cast.figure import ROWS, View, facing
from cast.goblins import Gear, Goblin
from pixels import Pixels, grid, new, outline, paste

LOOT = {"goblin_guest": new(1, 1),
        "thief_oil": outline(grid(".q4qqqq4p. qp4pyxp3po qp3pxwp3on po3oooo2nn .o2nnnn2n."), "K"),
        "thief_sandwich": outline(grid(".ssssssr. qrrrrrrqp ezvezvezd .qqqqqpp."), "K"),
        "goblin_reader": outline(grid("WWWs5WWWs W44s5W44s WWWs5WWWs uuuuuuuuu"), "K")}
#: Their skin, which is light enough to show on grass at night.
MOONLIT = "sfzed"
#: The cloth of each, and what he carries.
THIEVES = dict(zip(LOOT, zip(("ghi", "DEF", "tuv", "wxy"), LOOT.values())))


def _carried(thing: Pixels, top: int) -> Gear:
    def gear(frame: Pixels, _view: View, _act: str, tick: int) -> Pixels:
        return paste(frame, thing, (frame.shape[1] - thing.shape[1]) // 2, top + tick % 2)
    return gear


def thief_sheets() -> dict[str, Sheet]:
    sheets = {}
    for (name, (cloth, thing)), top in zip(THIEVES.items(), (0, 2, 3, 17)):
        goblin = Goblin(parts.HOOD, cloth, _carried(thing, top), MOONLIT)
        sheets[name] = Sheet({f"{tag}_{direction}": replace(clip, frames=facing(direction, list(clip.frames)))
                              for direction, view in ROWS.items() for tag, clip in goblin.strolling(view).items()})
    return sheets
