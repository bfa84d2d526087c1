"""Plays a score into a stereo loop."""
from dataclasses import dataclass
from functools import cache

import numpy as np

from . import notation
from .instruments import drum
from .score import Part, Section, Tune
from .signals import Signal, decibels, frames, limited, reverberation, rms

LOUDNESS = -21  # RMS decibels below full scale, which leaves room for the effects.
RING = 2.6  # No note outlasts its section by more seconds.
STRUM = 0.009  # Seconds between the notes of a chord.
SPARE = 0.2  # Seconds after the loop's end, as the encoder needs music on both sides of it.
WET = 0.42


@dataclass(frozen=True)
class Loop:
    samples: Signal  # Left and right rows.
    start: int
    length: int


class Desk:
    """Collects the sections of one tune, in order."""

    def __init__(self, tune: Tune) -> None:
        self.tune = tune
        self.eighth = 30 / tune.tempo
        # Even, as the file has half the rate.
        self.length = frames(sum(map(bars_of, tune.sections)) * tune.bar * self.eighth) // 2 * 2
        self.dry = np.zeros((2, self.length + frames(RING) + 2))
        self.send = np.zeros(self.dry.shape[1])
        self.touch = np.random.RandomState(1)
        self.now = 0.0

    def seconds(self, eighths: float) -> float:
        return (eighths + self.tune.swing * (1 - abs(eighths % 2 - 1))) * self.eighth

    def add(self, signal: Signal, at: float, pan: float, room: float) -> None:
        span = slice(frames(self.now + at), frames(self.now + at) + len(signal))
        angle = (pan + 1) * np.pi / 4
        self.dry[0, span] += signal * np.cos(angle)
        self.dry[1, span] += signal * np.sin(angle)
        self.send[span] += signal * room

    def notes_of(self, part: Part, section: Section) -> list[notation.Note]:
        chords = notation.read_chords(section.chords, self.tune.bar)
        if part.kind == "figure":
            lowest = notation.key_of(part.lowest)
            return notation.read_figure(part.text, chords, self.tune.bar, bars_of(section), lowest)
        if part.text.count("|") != section.chords.count("|"):
            raise ValueError(f"the notes and the chords differ in their number of bars: {part.text}")
        notes = notation.read_notes(part.text, self.tune.bar)
        return notation.second_voice(notes, chords) if part.kind == "second" else notes

    def play_part(self, part: Part, section: Section) -> None:
        """Sets the part's level by measuring it, so that any instrument can take any role."""
        length = bars_of(section) * self.tune.bar * self.eighth
        track = np.zeros(frames(length + RING))
        sound = cache(part.instrument)
        notes = self.notes_of(part, section)
        strummed = 0
        for index, note in enumerate(notes):
            strummed = strummed + 1 if index and notes[index - 1].start == note.start else 0
            held = round(self.seconds(note.start + note.length) - self.seconds(note.start), 3)
            signal = sound(notation.hertz(note.key + part.shift), held)
            accent = (1.12 if note.start % self.tune.bar == 0 else 1) * self.touch.uniform(0.9, 1)
            start = frames(self.seconds(note.start) + strummed * STRUM)
            track[start:start + len(signal)] += signal * accent
        # The louder moments set the level, or a part with many rests would come out too strong.
        window = frames(0.2)
        power = np.mean(track[:frames(length) // window * window].reshape(-1, window) ** 2, axis=1)
        loudness = np.sqrt(np.sum(power ** 2) / np.sum(power))
        self.add(track * (decibels(part.level + section.level) / loudness), 0, part.pan, part.room)

    def play_drums(self, section: Section) -> None:
        bar = 2 * self.tune.bar
        count = bars_of(section) * bar
        for name in section.drums | section.fill:
            pattern = section.drums.get(name, "." * bar).replace(" ", "")
            fill = section.fill.get(name, "")
            if len(pattern) % bar or len(fill) not in (0, bar):
                raise ValueError(f"the {name} pattern is not in whole bars of {bar} sixteenths")
            stroke, pan = drum(name)
            for place, sign in enumerate((pattern * count)[:count - len(fill)] + fill):
                if sign != ".":
                    strength = {"X": 1, "x": 0.5}[sign] * self.touch.uniform(0.85, 1)
                    gain = strength * decibels(self.tune.drum_level + section.level)
                    self.add(stroke * gain, self.seconds(place / 2), pan, 2 if name == "drip" else 0.35)

    def play(self, section: Section) -> None:
        for part in section.parts:
            self.play_part(part, section)
        self.play_drums(section)
        self.now += bars_of(section) * self.tune.bar * self.eighth


def bars_of(section: Section) -> int:
    return section.chords.count("|") + 1


def mix(tune: Tune) -> Loop:
    """The tune once, then its opening again under the last notes' ring. The loop starts where that ring has died."""
    desk = Desk(tune)
    for section in tune.sections:
        desk.play(section)
    once = np.stack([reverberation(desk.send, tune.room, side) for side in (0, 1)]) * (WET * tune.room / 1.6)
    once[:, :desk.dry.shape[1]] += desk.dry
    start = once.shape[1] - desk.length
    samples = np.pad(once, ((0, 0), (0, frames(SPARE))))
    samples[:, desk.length:] += once[:, :start + frames(SPARE)]
    for ear in samples:
        ear *= decibels(LOUDNESS) / rms(ear[start:start + desk.length])
    return Loop(limited(samples), start, desk.length)
