"""The materials that effects are made of. Another `take` is the same sound with other noise."""
from collections.abc import Sequence

import numpy as np

from .instruments import Instrument, burst, knock
from .notation import hertz, read_notes
from .signals import (SAW, SINE, Signal, curve, decay, decibels, edged, frames, layer, limited, noise, oscillate,
                      reverberation, ring, times)

LOUDNESS = -16  # RMS decibels below full scale, of an effect's loudest twentieth of a second.
HEADROOM = 2.5  # Decibels taken off after the peaks are rounded, so that a fight's effects fit over a tune.


def phrase(instrument: Instrument, notes: str, eighth: float) -> Signal:
    return layer(*[(note.start * eighth, instrument(hertz(note.key), note.length * eighth))
                   for note in read_notes(notes)])


def slide(seconds: float, wave: Sequence[float], *pitches: float) -> Signal:
    """A console's chirp through `pitches`."""
    return edged(oscillate(curve(seconds, *pitches), wave) * curve(seconds, 1, 0.8, 0.3), 0.003, seconds / 4)


def whoosh(seconds: float, *pitches: float, take: int = 0) -> Signal:
    """Air whose color passes through `pitches`."""
    place = curve(seconds, 0, len(pitches) - 1)
    bands = [noise(seconds, pitch * 0.7, pitch * 1.4, index + 10 * take) * np.maximum(1 - np.abs(place - index), 0)
             for index, pitch in enumerate(pitches)]
    return edged(layer(*bands), seconds * 0.3, seconds * 0.6)


def clang(pitch: float, life: float) -> Signal:
    """Struck iron."""
    partials = ((1, 1, life), (1.47, 0.6, life * 0.8), (2.09, 0.5, life * 0.6), (2.76, 0.4, life * 0.5),
                (3.9, 0.25, life * 0.3))
    return 0.4 * edged(ring(life * 5, pitch, partials), 0.0005, life)


def scattered(seconds: float, count: int, low: float, high: float, take: int) -> list[tuple[float, float, float]]:
    """The times, pitches and dwindling strengths of many small things."""
    chance = np.random.RandomState(count + 100 * take)
    return [((index + chance.uniform(0, 0.7)) * seconds / count, chance.uniform(low, high), 1 - 0.75 * index / count)
            for index in range(count)]


def chain(seconds: float, links: int, take: int = 0) -> Signal:
    return layer(*[(at, share * clang(pitch, 0.014))
                   for at, pitch, share in scattered(seconds, links, 1500, 2500, take)])


def rubble(seconds: float, pieces: int, low: float, high: float, take: int = 0) -> Signal:
    return layer(*[(at, 0.5 * share * knock(pitch))
                   for at, pitch, share in scattered(seconds, pieces, low, high, take)])


def bubbles(seconds: float, count: int, take: int = 0) -> Signal:
    return layer(*[(at, share * slide(0.05, SINE, pitch, pitch * 1.8))
                   for at, pitch, share in scattered(seconds, count, 400, 1100, take)])


def flutter(signal: Signal, rate: float, depth: float = 0.5) -> Signal:
    return np.asarray(signal * (1 - depth + depth * oscillate(np.full(len(signal), rate, dtype=np.float64), SINE)))


def scrape(seconds: float, low: float, high: float, rate: float) -> Signal:
    return edged(flutter(noise(seconds, low, high), rate, 0.35), 0.03, seconds / 3)


def cry(seconds: float, vowel: float, rasp: float, *pitches: float) -> Signal:
    """A throat: `vowel` is the pitch at which its mouth rings, and `rasp` how fast it rattles."""
    heard = np.arange(1, len(SAW) + 1) * float(np.mean(pitches))
    mouth = 0.3 + 3 * np.exp(-((heard - vowel) / (0.3 * vowel)) ** 2) + 2 * np.exp(-((heard - 2.2 * vowel) / 500) ** 2)
    pitch = curve(seconds, *pitches) * (1 + 0.025 * np.sin(2 * np.pi * rasp * 0.37 * times(seconds)))
    voice = oscillate(pitch, list(mouth * SAW)) + 0.3 * noise(seconds, vowel * 0.7, vowel * 2)
    return 0.5 * edged(flutter(voice, rasp, 0.3), 0.012, seconds / 2)


def crunch(seconds: float, take: int = 0) -> Signal:
    """A console's noise channel: coarse, held samples."""
    held = np.repeat(burst(seconds, 200, 3000, take)[::9], 9)
    return np.asarray(held * decay(seconds + 0.01, seconds)[:len(held)])


def echoing(signal: Signal, seconds: float = 0.7) -> Signal:
    return layer(signal, 0.35 * reverberation(signal, seconds))


def finished(signal: Signal, level: float) -> Signal:
    """At `level` decibels beside the rest, with its peaks rounded off, and no silence left at its end."""
    window = frames(0.05)
    energy = np.cumsum(np.pad(signal, window) ** 2)
    loudest = np.sqrt(np.max(energy[window:] - energy[:-window]) / window)
    signal = limited(signal * (decibels(LOUDNESS + level) / loudest)) * decibels(-HEADROOM)
    return edged(signal[:np.flatnonzero(np.abs(signal) > 0.002)[-1]], 0.0005, 0.008)
