"""The palette: hue-shifted ramps, dark to light. Each colour has a one-character key."""
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

RAMPS = {
    "ink": "K 1b1528",
    "slate": "1 2e2a4a 2 474468 3 6a6a8c 4 9597ae 5 c9cad6 W fdfaf0",
    "leaf": "a 173a41 b 1f5c4f c 2f7f50 d 4d9b4c e 70b44e z 86c354 f bfe072",
    "sea": "g 1f2f63 h 24569a i 2b78b8 j 38a2cc k 6fd2d6 l c4f3e8",
    "earth": "m 3f2535 n 653b3b o 905a40 p bb8450 q dbb273 r efd698 s fbeec8",
    "fire": "t 6b2040 u a53043 v d8503f w f0843f x f9b93f y ffe878",
    "skin": "A bb6a5c B eba07a C fdd3a8",
    "violet": "D 45285e E 74418c F b263ad G f4a0bc",
    "rock": "H 5a4655 I 836a68 J ad9480",
    "heath": "+ 414a3c = 69743f X 8c9348 Y aaab56 Z c3bd68",
}

#: A translucent key, for shadows that must lie on any ground.
SHADOW = "_"
#: Translucent keys, thin to thick, for light and for mist.
LIGHT, MIST = "LMNOPQRS", "TUV"

Table = NDArray[np.uint8]


def _colors() -> Table:
    table = np.zeros((128, 4), np.uint8)
    for text in RAMPS.values():
        for key, code in zip(text.split()[::2], text.split()[1::2]):
            table[ord(key)] = (*bytes.fromhex(code), 255)
    table[ord(SHADOW)] = (23, 40, 72, 72)
    for step, key in enumerate(LIGHT):
        table[ord(key)] = (255, 200 + 7 * step, 90 + 18 * step, 31 + 32 * step)
    for step, key in enumerate(MIST):
        table[ord(key)] = (196, 228, 243, 26 + 28 * step)
    return table


def _steps() -> tuple[Table, Table]:
    darker = np.arange(128, dtype=np.uint8)
    darkest = np.full(128, ord("K"), np.uint8)
    for text in RAMPS.values():
        keys = text.split()[::2]
        for below, key in zip(keys, keys[1:]):
            darker[ord(key)], darkest[ord(key)] = ord(below), ord(keys[0])
        darker[ord(keys[0])] = ord("K")
    for key, below in zip("zAHts", "dommq"):
        darker[ord(key)] = ord(below)
    for key in "ABCIJtuvwxy":
        darkest[ord(key)] = ord("m")
    return darker, darkest


#: Key code to red, green, blue and alpha. Code 0 is transparent.
RGBA = _colors()
#: Key code to the code one step down its ramp, and to the code of its outline.
DARKER, DARKEST = _steps()


def write_gpl(path: Path) -> None:
    """Writes the palette in the format that GIMP and Aseprite read."""
    lines = ["GIMP Palette", "Name: Anchor Isle", "Columns: 8", "#"]
    for ramp, text in RAMPS.items():
        for step, key in enumerate(text.split()[::2]):
            red, green, blue, _ = RGBA[ord(key)]
            lines.append(f"{red:3d} {green:3d} {blue:3d}\t{ramp}-{step} ({key})")
    path.write_text("\n".join(lines) + "\n")
