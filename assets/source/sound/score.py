"""What a tune is made of. Levels are decibels beside the melody, and pans run from -1, left, to 1."""
from dataclasses import dataclass, field
from typing import Literal

from .instruments import Instrument


@dataclass(frozen=True)
class Part:
    kind: Literal["notes", "second", "figure"]
    instrument: Instrument
    text: str
    level: float
    pan: float
    room: float  # How much of it reaches the reverberation.
    shift: int = 0  # Semitones.
    lowest: str = "c4"  # Where a figure's octave starts.


@dataclass(frozen=True)
class Section:
    chords: str
    parts: list[Part]
    drums: dict[str, str] = field(default_factory=dict)
    fill: dict[str, str] = field(default_factory=dict)  # Played in the last bar instead of those drums' patterns.
    level: float = 0


@dataclass(frozen=True)
class Tune:
    tempo: float  # Quarter notes a minute.
    bar: int  # Eighths.
    sections: list[Section]
    swing: float = 0  # How late every second eighth comes, in eighths.
    room: float = 1.6  # Seconds of reverberation.
    drum_level: float = 0


def melody(instrument: Instrument, notes: str, shift: int = 0) -> Part:
    return Part("notes", instrument, notes, 0, 0, 1, shift)


def line(instrument: Instrument, notes: str, shift: int = 0, level: float = -7) -> Part:
    """A countermelody, or the melody doubled."""
    return Part("notes", instrument, notes, level, 0.4, 1, shift)


def second(instrument: Instrument, notes: str, shift: int = 0) -> Part:
    """A voice in thirds and sixths under `notes`."""
    return Part("second", instrument, notes, -8, 0.45, 1, shift)


def backing(instrument: Instrument, figure: str, lowest: str = "f3", level: float = -6, pan: float = -0.4) -> Part:
    return Part("figure", instrument, figure, level, pan, 0.8, lowest=lowest)


def pad(instrument: Instrument, figure: str) -> Part:
    return Part("figure", instrument, figure, -11, 0.3, 1.4, lowest="g3")


def bass(instrument: Instrument, figure: str) -> Part:
    return Part("figure", instrument, figure, -2, 0, 0.1, lowest="c2")
