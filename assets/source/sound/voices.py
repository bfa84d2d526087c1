"""The syllable that each speaker's lines are typed with."""
from typing import NamedTuple

import numpy as np

from .foley import finished, flutter
from .notation import hertz, key_of
from .signals import SAW, Signal, curve, edged, oscillate

VOICE_LEVEL = -7  # Decibels beside the other effects.
SECONDS = 0.065  # The dialogue box starts one every 0.083.
OO, OH, AH, EH, EE = 380, 560, 850, 1500, 2300  # The pitch at which the mouth rings.


class Voice(NamedTuple):
    note: str
    vowel: float
    lilt: float = -1  # Semitones that it rises by.
    rasp: float = 0


#: By the speaker's name in the dialogue, in lower case.
VOICES = {
    "child": Voice("a5", EE, 2), "goblin": Voice("f5", EH, 3, 0.3), "shopkeeper": Voice("e5", EE, 1),
    "mina": Voice("d5", AH, 0.5), "deckhand": Voice("c#5", EH, -2, 0.3), "pitman": Voice("c5", EH, 2),
    "granny": Voice("b4", EH, -2, 0.15), "painter": Voice("bb4", OO, 1), "mum": Voice("a4", AH),
    "landlady": Voice("g4", OH, 1.5), "pedlar": Voice("f#4", EE, 2.5), "scholar": Voice("e4", EE, -0.5),
    "chief": Voice("d4", EH, -2, 0.4), "fisher": Voice("b3", OH), "ratchet": Voice("bb3", EE, -1, 0.45),
    "farmer": Voice("a3", AH, 1.5), "keeper": Voice("g3", OH, -1.5, 0.15), "sailor": Voice("f3", AH, -1, 0.3),
    "captain": Voice("e3", AH, 3, 0.45), "smith": Voice("d3", OH, -0.5), "gurt": Voice("b2", OO, -2, 0.35),
    "silt": Voice("c5", OH, -2, 0.3), "plumber": Voice("g5", EH, 2, 0.3), "watchman": Voice("eb5", OO, 3, 0.3),
    "nib": Voice("b5", EE, 3, 0.3), "wick": Voice("f#5", OO, -1, 0.3), "stamp": Voice("c#5", AH, 3, 0.35),
    "cook": Voice("g4", EH, -1, 0.35), "foreman": Voice("f4", AH, -3, 0.45),
    "ladle": Voice("ab4", AH, 2, 0.35), "bellback": Voice("g2", OH, -3, 0.5),
}


def syllable(voice: Voice) -> Signal:
    pitch = hertz(key_of(voice.note))
    heard = np.arange(1, len(SAW) + 1) * pitch
    mouth = (0.4 + 3 * np.exp(-((heard - voice.vowel) / (0.35 * voice.vowel)) ** 2)) * SAW
    tone = oscillate(curve(SECONDS, pitch, pitch * 2 ** (voice.lilt / 12)), list(mouth), 2200)
    return edged(flutter(tone, 70, voice.rasp), 0.006, 0.03)


def voices() -> dict[str, Signal]:
    return {name: finished(syllable(voice), VOICE_LEVEL) for name, voice in VOICES.items()}
