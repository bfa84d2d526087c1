"""What the water covers and bares."""
from pixels import Pixels, grid, grow, new, oval, paint, shift
from scenery.tiles.corners import Field, X, Y, canvas, crop, scatter
from scenery.tiles.ground import patches
from scenery.tileset import SIZE, Group, Tile

WRACK = [grid(text) for text in (
    "c..d. .cd.c ..cb.", "II.. ..II", ".III. I...I", "G.G .F. G.G", "mm... ..mmm", ".5. 5W4", "dc. .cb", "III",
    ".mmmmm. miijjim .jkkjj.", ".mmmm. mjjjim .kjj..", ".mmm. mjkjm .jj..")]


def _flats(value: Field, seed: int) -> Pixels:
    """Mud inside a line of weed. It is a little smaller than the pool that covers it."""
    art, mud = canvas(), value > .56
    paint(art, mud, "H")
    paint(art, mud & ~shift(mud, 0, 4), "m")
    paint(art, mud & grow(~mud, 3) & ((X * 3 + Y * 5) % 7 < 4), "b")
    paint(art, mud & grow(~mud, 2), "c")
    paint(art, mud & grow(~mud) & ((X + Y) % 4 < 2), "d")
    return scatter(crop(art), "H", WRACK, .5, seed)


def _fords() -> list[Tile]:
    """Both cancel the walls below them, for a thing that then bars the way itself: stepping stones, a pontoon."""
    stone = new(SIZE, SIZE)
    paint(stone, oval(stone, 8, 9, 6.5, 4), "_")
    paint(stone, oval(stone, 7.5, 8, 4.5, 2.5), "T")
    return [Tile([stone], properties={"floor": True}, name="sunken_stone"),
            Tile([new(SIZE, SIZE)], properties={"floor": True}, name="berth")]


def groups() -> list[Group]:
    return [Group("Fords", _fords()), patches("Flats", _flats)]
