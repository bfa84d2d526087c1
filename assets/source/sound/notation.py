"""Reads music written as text. Lengths are in eighth notes, and `|` ends a bar, whose length is checked.

Notes    `a4:2 d5:3 e5 -:2`   A name, an octave and a length, which is 1 if left out. `-` is a rest.
Chords   `D | Bm7 | G A/C#`   The chords of a bar share it evenly. A note after `/` is the bass.
Figures  `1:2 5 8 x:4`        Steps of the chord of the moment, repeated to fill a section. `x` is the whole chord,
                              `b` its bass, and `<` the fifth below the root.
Drums    `X..x..X.`           One sign a sixteenth, repeated to fill a section: loud, soft or nothing.
"""
import re
from collections.abc import Iterator
from dataclasses import dataclass

LETTERS = {"c": 0, "d": 2, "e": 4, "f": 5, "g": 7, "a": 9, "b": 11}
QUALITIES = {"": (0, 4, 7), "m": (0, 3, 7), "7": (0, 4, 7, 10), "m7": (0, 3, 7, 10), "maj7": (0, 4, 7, 11),
             "m6": (0, 3, 7, 9), "sus": (0, 5, 7), "dim": (0, 3, 6)}


@dataclass(frozen=True)
class Note:
    start: float
    length: float
    key: int  # As in MIDI: 60 is middle C.


@dataclass(frozen=True)
class Chord:
    start: float
    root: int
    intervals: tuple[int, ...]
    bass: int

    def holds(self, key: int) -> bool:
        return (key - self.root) % 12 in self.intervals


def hertz(key: int) -> float:
    return float(440 * 2 ** ((key - 69) / 12))


def pitch_class(name: str) -> int:
    return LETTERS[name[0].lower()] + {"": 0, "#": 1, "b": -1}[name[1:]]


def key_of(name: str) -> int:
    return pitch_class(name[:-1]) + 12 * (int(name[-1]) + 1)


def timed_words(text: str, bar: float | None) -> Iterator[tuple[float, float, str]]:
    """The start, length and name of all but the rests."""
    start = 0.0
    for number, measure in enumerate(text.split("|"), 1):
        for word in measure.split():
            name, _, written = word.partition(":")
            length = float(written or 1)
            if name != "-":
                yield start, length, name
            start += length
        if bar is not None and start != number * bar:
            raise ValueError(f"bar {number} is not {bar} eighths long: {measure.strip()}")


def read_notes(text: str, bar: float | None = None) -> list[Note]:
    return [Note(start, length, key_of(name)) for start, length, name in timed_words(text, bar)]


def read_chords(text: str, bar: int) -> list[Chord]:
    chords = []
    for number, measure in enumerate(text.split("|")):
        words = measure.split()
        for place, word in enumerate(words):
            match = re.fullmatch(r"([A-G][#b]?)(\w*)(?:/([A-G][#b]?))?", word)
            if not match or match[2] not in QUALITIES:
                raise ValueError(f"bar {number + 1} has an unknown chord: {word}")
            start = (number + place / len(words)) * bar
            chords.append(Chord(start, pitch_class(match[1]), QUALITIES[match[2]], pitch_class(match[3] or match[1])))
    return chords


def chord_at(chords: list[Chord], time: float) -> Chord:
    return [chord for chord in chords if chord.start <= time][-1]


def step_keys(step: str, chord: Chord, lowest: int) -> list[int]:
    """Roots and whole chords lie in the octave from `lowest`, so that one chord leads smoothly to the next."""
    def placed(pitch: int) -> int:
        return lowest + (pitch - lowest) % 12

    if step == "x":
        return sorted(placed(chord.root + interval) for interval in chord.intervals)
    if step == "b":
        return [placed(chord.bass)]
    third, fifth = chord.intervals[1:3]
    steps = {"<": fifth - 12, "1": 0, "3": third, "5": fifth, "8": 12, "10": third + 12, "12": fifth + 12}
    return [placed(chord.root) + steps[step]]


def read_figure(text: str, chords: list[Chord], bar: int, bars: int, lowest: int) -> list[Note]:
    notes = []
    for first in range(0, bars * bar, (text.count("|") + 1) * bar):
        for start, length, step in timed_words(text, bar):
            if first + start < bars * bar:
                keys = step_keys(step, chord_at(chords, first + start), lowest)
                notes += [Note(first + start, length, key) for key in keys]
    return notes


def second_voice(melody: list[Note], chords: list[Chord]) -> list[Note]:
    """A line a third to a sixth under the melody, on chord notes. It holds its note while the melody passes."""
    voice: list[Note] = []
    for note in melody:
        chord = chord_at(chords, note.start)
        last = voice[-1] if voice else None
        if last and last.start + last.length == note.start and chord.holds(last.key) and not chord.holds(note.key):
            voice[-1] = Note(last.start, last.length + note.length, last.key)
        else:
            key = next(note.key - gap for gap in (3, 4, 8, 9, 5, 7, 12, 6) if chord.holds(note.key - gap))
            voice.append(Note(note.start, note.length, key))
    return voice
