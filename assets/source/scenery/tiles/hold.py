"""The inside of the wreck: a ribbed hull, and holes in the boards where the bilge shows."""
import numpy as np

from pixels import Mask, grid, grow, paint, shift
from scenery.shapes import Box
from scenery.tiles.corners import EDGES, FULL, X, Y, Corners, canvas, crop, two_level_cases
from scenery.tiles.interior import HALF, quarters, wall_tile
from scenery.tileset import SIZE, Group, Tile

HULL = grid("""
    qpnmoooooooooooo pponmnnnnnnnnnnn pponmnnnnonnnnnn p4onmmmmmmmmmmmm pponmoooonoooooo pponmnnnnnnnnnnn
    pponmnnnnnnnbcnn pponmmmmmmmmmmmm""")
#: How far each row of a board sticks out over a hole, from the west and from the east.
WEST_ENDS = np.array([3, 5, 4, 0, 0, 1, 0, 0, 2, 4, 2, 0, 1, 0, 2, 0])
EAST_ENDS = np.array([0, 1, 0, 0, 4, 2, 3, 0, 1, 0, 0, 0, 2, 5, 3, 0])
#: How far each column of the last board has rotted back.
ROT = np.array([0, 0, 1, 2, 2, 2, 1, 0, 0, 0, 0, 1, 1, 3, 1, 0])


def _broken_boards(gap: Mask) -> Mask:
    """What is left of the boards within the square `gap`."""
    left = np.zeros_like(gap)
    for reach in range(1, 6):
        left |= ~shift(gap, reach, 0) & (WEST_ENDS[Y % SIZE] >= reach)
        left |= ~shift(gap, -reach, 0) & (EAST_ENDS[Y % SIZE] >= reach)
        left |= ~shift(gap, 0, reach) & (ROT[X % SIZE] >= reach)
        left |= ~shift(gap, 0, -reach) & (ROT[(X + 6) % SIZE] >= reach)
    return gap & left


def _bilge(corners: Corners) -> Tile:
    gap, frames = quarters(corners), []
    boards = _broken_boards(gap)
    hole = gap & ~boards
    for phase in range(4):
        art = canvas()
        paint(art, hole, "h")
        swell = np.sin((X + Y // 4 * 5) * np.pi / 8 + phase * np.pi / 2 * (1 - Y // 4 % 2 * 2))
        paint(art, hole & (Y % 4 == 2) & (swell < -.3), "g")
        paint(art, hole & (Y % 4 == 1) & (swell > .55), "i")
        paint(art, hole & (Y % 16 == 5) & (swell > .9), "k")
        deep = shift(gap, 7, 0) & shift(gap, -5, 0) & shift(gap, 0, 8)
        paint(art, hole & ~deep & ((Y % 2 == 0) | ~(shift(hole, 3, 0) & shift(hole, -2, 0))), "g")
        paint(art, hole & ~shift(hole, 0, 3), "K")
        beam = hole & ~shift(gap, 0, 7)
        paint(art, beam, "K")
        paint(art, beam & (X % 8 < 3), "m")
        paint(art, beam & (X % 8 == 0) & shift(gap, 0, 4), "b")
        paint(art, hole & shift(beam, 0, 1) & ~beam & ((X + 2 * phase) % 8 < 5), "j")
        paint(art, hole & ~shift(hole, 0, 2), "n")
        paint(art, hole & ~(shift(hole, 1, 0) & shift(hole, -1, 0) & shift(hole, 0, -1)), "m")
        paint(art, boards, "p")
        paint(art, boards & (Y % 4 == 3), "o")
        paint(art, grow(gap, 2) & ~gap & (Y % 4 < 3) & ((X + Y) % 2 == 0), "o")
        paint(art, boards & (shift(hole, 1, 0) | shift(hole, -1, 0) | shift(hole, 0, 1)), "r")
        frames.append(crop(art))
    boxes = [Box(index % 2 * HALF, index // 2 * HALF, HALF, HALF) for index in range(4) if corners[index]]
    return Tile(frames, boxes, {"tags": "water"}, terrain=corners, frame_ms=260)


def groups() -> list[Group]:
    return [Group("Bilge", [_bilge(corners) for corners in (FULL, *EDGES)], ("Bilge",)),
            Group("Hull", [wall_tile(terrain, HULL, "Kmno") for terrain in two_level_cases()], ("Face", "Top"))]
