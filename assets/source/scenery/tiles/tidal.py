"""What the water covers and bares."""
from pixels import new, oval, paint
from scenery.tileset import SIZE, Group, Tile


def _fords() -> list[Tile]:
    """Both cancel the walls below them, for a thing that then bars the way itself: stepping stones, a pontoon."""
    stone = new(SIZE, SIZE)
    paint(stone, oval(stone, 8, 9, 6.5, 4), "_")
    paint(stone, oval(stone, 7.5, 8, 4.5, 2.5), "T")
    return [Tile([stone], properties={"floor": True}, name="sunken_stone"),
            Tile([new(SIZE, SIZE)], properties={"floor": True}, name="berth")]


def groups() -> list[Group]:
    return [Group("Fords", _fords())]
