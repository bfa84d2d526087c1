"""The goblins' pipes, which hang on the sea cave's walls."""
from pixels import Pixels, grid, new, outline, paste, repeat
from scenery.tileset import Tile

ACROSS = grid("B C w A o n")
DOWN = grid("BCwAon")
COLLAR = grid("55 W5 54 44 43 33 32 22")
DIAL = outline(grid("..xxw.. .xWWWw. xWWWvWw xWWKWWw wW555Wv .w555v. ..wvv.."), "m")
PATCH = grid("sW.. rsWs .rsr .qrs ..qr sr.q")


def _main(width: int) -> Pixels:
    art = paste(new(width, 12), repeat(ACROSS, width, 6), 0, 3)
    for x in (0, width // 2 - 1, width - 2):
        paste(art, COLLAR, x, 2)
    return art


def _outfall(frame: int) -> Pixels:
    art = paste(new(10, 32), repeat(DOWN, 6, 20), 2, 0)
    for y in (0, 9, 19):
        paste(art, COLLAR.T, 1, y)
    return paste(outline(art, "m"), grid("l k"), 5, 23 + 3 * frame)


def props() -> list[Tile]:
    return [Tile([outline(_main(48), "m")], name="pipe"),
            Tile([paste(outline(_main(32), "m"), DIAL, 12, 2)], name="pipe_dial"),
            Tile([paste(outline(_main(32), "m"), PATCH, 7, 4)], name="pipe_patched"),
            Tile([_outfall(frame) for frame in range(3)], name="outfall", frame_ms=180)]
