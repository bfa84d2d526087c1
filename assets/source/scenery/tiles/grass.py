"""Tall grass, which the anchor cuts. Each tile is followed by its stubble."""
import numpy as np

from pixels import Pixels, grid, new, paste, recolor, shift
from scenery.tileset import SIZE, Group, Tile

TUSSOCK = grid("""
    ....4.... .4..43..4 .43.33.43 433433431 332332321 232232221 122121210 .1101101. .__000__.""")
STUBBLE = grid("3.4.3 21212 .101.")
#: Five tones, dark to light, and the sheet of what flies up when it is cut.
KINDS = {"meadow": ("bcdzf", "cuttings"), "wood": ("abdez", "cuttings"), "hollow": ("agbjk", "cuttings"),
         "dry": ("nopqr", "cuttings_dry")}
PLACES = (((0, 0), (7, 1), (0, 6), (7, 7)), ((7, 0), (0, 1), (6, 6), (1, 7)))


def _tall(keys: str, places: tuple[tuple[int, int], ...], frame: int) -> Pixels:
    art = new(SIZE, SIZE)
    for index, (x, y) in enumerate(places):
        tussock = np.pad(recolor(TUSSOCK, "01234", keys), ((0, 0), (1, 0)))
        if (frame + index) % 4 > 1:
            tussock[:3] = shift(tussock[:3], -1, 0)
        paste(art, tussock, x - 1, y)
    return art


def groups() -> list[Group]:
    tiles = []
    for keys, cuttings in KINDS.values():
        for places in PLACES:
            stubble = new(SIZE, SIZE)
            for x, y in places:
                paste(stubble, recolor(STUBBLE, "01234", keys), x + 2, y + 5)
            tiles += [Tile([_tall(keys, places, frame) for frame in range(4)], frame_ms=340,
                           properties={"cuttable": True, "cuttings": f"sprites/{cuttings}.json"}), Tile([stubble])]
    return [Group("Tall grass", tiles)]
