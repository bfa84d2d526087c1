"""Portraits in motion: they blink, open their mouths, and bob or shake with their mood."""
from dataclasses import dataclass

import numpy as np

from cast.aseprite import Clip, Sheet
from cast.portraits import SIZE
from pixels import Pixels, rect

MIDDLE = SIZE // 2


@dataclass(frozen=True)
class Features:
    #: The row at which the jaw drops, and half the mouth's width.
    mouth: tuple[int, int]
    #: The left eye's x, y, width and height. With None the face does not blink.
    eye: tuple[int, int, int, int] | None = None
    lid: str = "C"
    both_eyes: bool = True


#: By the speakers who share a face.
FEATURES = {name: features for names, features in {
    "hero mina": Features((24, 2), (9, 16, 4, 4)),
    "keeper": Features((23, 3), (9, 15, 4, 2)),
    "scholar": Features((23, 3)),
    "shopkeeper landlady": Features((22, 2), (9, 14, 5, 4), both_eyes=False),
    "painter": Features((22, 2), (9, 14, 5, 4), "q", both_eyes=False),
    "fisher": Features((24, 2), (9, 16, 4, 2)),
    "sailor": Features((23, 3), (9, 14, 4, 3), "p"),
    "deckhand": Features((23, 3), (9, 14, 4, 3)),
    "granny": Features((23, 2), (9, 15, 4, 3), "l"),
    "child": Features((23, 2), (8, 16, 5, 4)),
    "mum": Features((23, 2), (8, 16, 5, 4)),
    "smith": Features((21, 3), (9, 13, 4, 2)),
    "farmer pedlar": Features((22, 3)),
    "captain": Features((23, 4), (8, 14, 6, 4), "z", both_eyes=False),
    "goblin_chief chief ratchet": Features((23, 4), (9, 14, 4, 3), "z"),
    "goblin cook ladle nib plumber silt stamp watchman wick": Features((23, 4), (8, 14, 6, 4), "z"),
    "gurt": Features((21, 3)), "bellback": Features((25, 4)),
}.items() for name in names.split()}
#: Where the face is in each of four beats, to the right and down.
SWAYS = {"happy": ((0, -2), (0, -1), (0, 1), (0, 0)), "angry": ((-1, 1), (1, 0), (-1, 0), (1, 1)),
         "shocked": ((0, -2), (1, -1), (-1, -2), (0, -1)), "sad": ((0, 1), (0, 2), (0, 2), (0, 1)),
         "dizzy": ((-1, 0), (0, 1), (1, 0), (0, -1))}
NODDING = ((0, -1), (0, 0), (0, 0), (0, 0))


def _moved(face: Pixels, x: int, y: int) -> Pixels:
    return np.pad(face, 2, "edge")[2 - y:2 - y + SIZE, 2 - x:2 - x + SIZE]


def _opened(face: Pixels, features: Features, drop: int) -> Pixels:
    (row, half), art = features.mouth, face.copy()
    jaw = slice(MIDDLE - half - 2, MIDDLE + half + 2)
    art[row + drop:row + drop + 4, jaw] = face[row:row + 4, jaw]
    rect(art, MIDDLE - half, row, 2 * half, drop, "m")
    rect(art, MIDDLE - half + 1, row + 1, 2 * half - 2, drop - 1, "u")
    return art


def _blinking(face: Pixels, features: Features) -> Pixels:
    art = face.copy()
    if features.eye:
        x, y, width, height = features.eye
        for left in (x, SIZE - x - width)[:1 + features.both_eyes]:
            rect(art, left, y, width, height, features.lid)
            rect(art, left, y + height // 2, width, 1, "K")
    return art


def _sheet(face: Pixels, features: Features, mood: str) -> Sheet:
    sway = SWAYS.get(mood, NODDING)
    talk = [_moved(_opened(face, features, drop) if drop else face, *at) for drop, at in zip((2, 0, 1, 0), sway)]
    still, other = talk[3], talk[1]
    blink = still if mood in ("happy", "shocked") else _moved(_blinking(face, features), *sway[3])
    return Sheet({"talk": Clip(talk, 130 if mood == "sad" else 85),
                  "idle": Clip([still, other, still, other, blink, still], [260, 260, 260, 260, 140, 700])})


def talking_sheets(portraits: dict[str, Pixels]) -> dict[str, Sheet]:
    """A sheet for each portrait whose features are known."""
    sheets = {}
    for name, face in portraits.items():
        speaker, _, mood = (name, "", "") if name in FEATURES else name.partition("_")
        if speaker in FEATURES:
            sheets[name] = _sheet(face, FEATURES[speaker], mood)
    return sheets
