"""The inside of the wreck: a ribbed hull, and holes in the boards where the bilge shows."""
from pixels import grid, paint, shift
from scenery.shapes import Box
from scenery.tiles.corners import EDGES, FULL, X, Y, Corners, canvas, crop, two_level_cases
from scenery.tiles.interior import HALF, quarters, wall_tile
from scenery.tileset import Group, Tile

HULL = grid("""
    qpnmoooooooooooo pponmnnnnnnnnnnn pponmnnnnonnnnnn p4onmmmmmmmmmmmm pponmoooonoooooo pponmnnnnnnnnnnn
    pponmnnnnnnnbcnn pponmmmmmmmmmmmm""")


def _bilge(corners: Corners) -> Tile:
    hole, frames = quarters(corners), []
    for phase in range(2):
        art = canvas()
        paint(art, hole, "h")
        paint(art, hole & (Y % 8 == 5) & ((X + Y // 8 * 7 + 2 * phase) % 16 < 5), "i")
        paint(art, hole & ~shift(hole, 2, 7), "g")
        paint(art, hole & ~shift(hole, 0, 4), "n")
        paint(art, hole & ~shift(hole, 0, 5) & shift(hole, 0, 4) & ((X + 2 * phase) % 8 < 6), "j")
        paint(art, hole & ~(shift(hole, 1, 1) & shift(hole, -1, -1)), "m")
        paint(art, hole & ~shift(hole, 3, 0) & (Y % 8 < 3), "o")
        paint(art, hole & ~shift(hole, -2, 0) & ((Y + 4) % 8 < 3), "p")
        frames.append(crop(art))
    boxes = [Box(index % 2 * HALF, index // 2 * HALF, HALF, HALF) for index in range(4) if corners[index]]
    return Tile(frames, boxes, {"tags": "water"}, terrain=corners, frame_ms=600)


def groups() -> list[Group]:
    return [Group("Bilge", [_bilge(corners) for corners in (FULL, *EDGES)], ("Bilge",)),
            Group("Hull", [wall_tile(terrain, HULL, "Kmno") for terrain in two_level_cases()], ("Face", "Top"))]
