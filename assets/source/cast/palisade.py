"""The goblins' gates: sharpened logs that sink into the ground, between posts."""
from cast.aseprite import Sheet
from cast.obstacles import DOOR_HEIGHT, DOOR_WIDTH, gate_sheet
from pixels import Pixels, grid, new, outline, paste
from scenery.props.camp import SKULL, STAKE

POST = outline(grid(".rq. qppo " + "ppon " * 5 + "rqqp " + "ppon pnon " * 5 + "rqqp " + "ppon " * 3 + "oonm"), "K")
LOG = outline(grid(".r.. .rq. rqqp qppo " + "ppon " * 4 + "vvuu " + "ppon " * 6 + "rqqp " + "ppon " * 3 + "oonm"), "K")
HOLE = grid(".nn. nmmn .pp.")
#: How much of the logs shows in each frame of the opening.
SHARES = (1, .9, .65, .4, .15, 0)


def _log(art: Pixels, log: Pixels, x: int, foot: int, share: float) -> None:
    height = round(len(log) * share)
    paste(paste(art, HOLE, x + 1, foot - 3), log[:height], x, foot - height)


def _gate(share: float) -> Pixels:
    art = new(DOOR_WIDTH, DOOR_HEIGHT)
    for index, x in enumerate(range(5, DOOR_WIDTH - 9, 5)):
        _log(art, LOG[:len(LOG) - index % 2 * 2], x - 1, DOOR_HEIGHT - 1, share)
    for x in (0, DOOR_WIDTH - 6):
        paste(art, POST, x, DOOR_HEIGHT - len(POST))
    return paste(paste(art, SKULL, 0, 1), SKULL, DOOR_WIDTH - SKULL.shape[1], 1)


def _side_gate(share: float) -> Pixels:
    art = paste(paste(new(16, 56), POST[:18], 5, 4), SKULL, 3, 0)
    for index, foot in enumerate(range(26, 56, 5)):
        _log(art, STAKE, 3 + index % 2 * 4, foot, share)
    return paste(art, POST[:8], 5, 48)


def palisade_sheets() -> dict[str, Sheet]:
    return {"log_gate": gate_sheet([_gate(share) for share in SHARES]),
            "log_gate_side": gate_sheet([_side_gate(share) for share in SHARES])}
