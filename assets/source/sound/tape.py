"""A loop of tape on which an ambient bed is recorded. What passes its end goes on at its start."""
from collections.abc import Iterator

import numpy as np

from .mixdown import SPARE, Loop
from .signals import RATE, Signal, decibels, frames, limited, reverberation, rms, times


class Tape:
    def __init__(self, seconds: int) -> None:
        self.seconds = seconds
        self.ears = np.zeros((2, frames(seconds)))
        self.chance = np.random.RandomState(seconds)

    def hiss(self, low: float, high: float) -> Signal:
        """Endless noise between two pitches, with an RMS of 1, and different in each ear."""
        pitch = np.fft.rfftfreq(frames(self.seconds), 1 / RATE) + 1e-3
        spectrum = np.fft.rfft(self.chance.standard_normal(self.ears.shape))
        band = np.fft.irfft(spectrum / np.sqrt((1 + (low / pitch) ** 4) * (1 + (pitch / high) ** 4)))
        return np.asarray(band / rms(band))

    def drift(self, seconds: float) -> Signal:
        """An endless curve that wanders from 0 to 1, and turns about once in `seconds`."""
        turns = np.arange(1, round(self.seconds / seconds) + 1)
        spectrum = np.zeros(frames(self.seconds) // 2 + 1, dtype=np.complex128)
        spectrum[turns] = np.exp(2j * np.pi * self.chance.uniform(size=len(turns)))
        wander = np.fft.irfft(spectrum)
        return np.asarray((wander - wander.min()) / np.ptp(wander))

    def swell(self, start: float, peak: float) -> Signal:
        """Rises from `start`, is 1 after `peak` seconds, and dies away."""
        age = (times(self.seconds) - start) % self.seconds / peak
        return np.asarray((age * np.exp(1 - age)) ** 3)

    def moments(self, count: int) -> Iterator[float]:
        """Times that are spread over the tape, with no beat."""
        for index in range(count):
            yield (index + self.chance.uniform(0, 0.85)) * self.seconds / count

    def put(self, at: float, signal: Signal, pan: float | None = None) -> None:
        """Adds a sound, at `pan` or else anywhere from left to right."""
        angle = ((self.chance.uniform(-0.8, 0.8) if pan is None else pan) + 1) * np.pi / 4
        places = (frames(at) + np.arange(len(signal))) % self.ears.shape[1]
        self.ears[:, places] += np.outer((np.cos(angle), np.sin(angle)), signal)

    def echo(self, seconds: float, share: float) -> None:
        """Puts all that is recorded so far in a room."""
        middle = self.ears.mean(axis=0)
        for side, ear in enumerate(self.ears):
            room = share * reverberation(middle, seconds, side)
            ear += room[:len(ear)]
            ear[:len(room) - len(ear)] += room[len(ear):]

    def loop(self, loudness: float) -> Loop:
        """`loudness` is RMS decibels below full scale."""
        ears = limited(self.ears * (decibels(loudness) / rms(self.ears)))
        lead = frames(0.1)  # The encoder's first samples are its worst.
        return Loop(np.concatenate((ears, ears[:, :lead + frames(SPARE)]), axis=1), lead, ears.shape[1])
