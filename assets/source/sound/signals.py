"""Oscillators, envelopes and filters. Times are seconds, pitches are hertz, and noise is seeded."""
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Signal = NDArray[np.float64]
RATE = 44100
TABLE = 4096
CEILING = 0.55  # A tune and an effect can peak together and not pass full scale.

SINE = (1.0,)
TRIANGLE = tuple((-1.0) ** (k // 2) / k ** 2 if k % 2 else 0.0 for k in range(1, 16))
SQUARE = tuple(1 / k if k % 2 else 0.0 for k in range(1, 20))
PULSE = tuple(float(np.sin(k * np.pi / 4)) / k for k in range(1, 24))
SAW = tuple(1 / k for k in range(1, 32))


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def times(seconds: float) -> Signal:
    return np.arange(frames(seconds), dtype=np.float64) / RATE


def decibels(level: float) -> float:
    """The amplitude that `level` decibels stands for."""
    return float(10 ** (level / 20))


def rms(signal: Signal) -> float:
    return float(np.sqrt(np.mean(signal ** 2)))


def limited(signal: Signal) -> Signal:
    """Peaks rounded off under the ceiling. What is below half of it is all but untouched."""
    return np.asarray(signal / np.sqrt(np.sqrt(1 + np.square(np.square(signal / CEILING)))))


def curve(seconds: float, *points: float) -> Signal:
    """A line through `points`, which are evenly spaced in time."""
    return np.interp(times(seconds), np.linspace(0, seconds, len(points)), points)


def decay(seconds: float, life: float) -> Signal:
    """Falls to a third in each `life` seconds."""
    return np.asarray(np.exp(-times(seconds) / life))


def edged(signal: Signal, attack: float, release: float) -> Signal:
    """Starts and ends at zero, so that it cannot click."""
    index = np.arange(len(signal))
    return np.asarray(signal * np.minimum(index / frames(attack), 1) * np.minimum(index[::-1] / frames(release), 1))


def oscillate(pitch: Signal, harmonics: Sequence[float], warmth: float = 4500) -> Signal:
    """A wave that follows `pitch`. Harmonics above `warmth` fall away, which also keeps it from aliasing."""
    heard = np.arange(1, len(harmonics) + 1) * float(pitch.max())
    spectrum = np.zeros(TABLE // 2 + 1, dtype=np.complex128)
    spectrum[1:len(harmonics) + 1] = -0.5j * TABLE * np.array(harmonics) * (heard < 10000) / (1 + (heard / warmth) ** 2)
    phase = (np.cumsum(pitch) * (TABLE / RATE)).astype(np.int64) % TABLE
    return np.asarray(np.fft.irfft(spectrum)[phase])


def ring(seconds: float, pitch: float, partials: Sequence[tuple[float, float, float]]) -> Signal:
    """A struck thing. Each partial is its ratio to `pitch`, its strength and its life."""
    time = times(seconds).astype(np.float32)
    total = np.zeros(len(time))
    for ratio, strength, life in partials:
        if ratio * pitch < 10000:
            heard = time[:frames(8 * life)]
            total[:len(heard)] += strength * np.sin(2 * np.pi * ratio * pitch * heard) * np.exp(-heard / life)
    return total


def noise(seconds: float, low: float, high: float, seed: int = 0) -> Signal:
    """Noise between two pitches, about as loud as a sine of height 1/2."""
    count = frames(seconds)
    size = 1 << count.bit_length()
    pitch = np.fft.rfftfreq(size, 1 / RATE) + 1e-3
    spectrum = np.fft.rfft(np.random.RandomState(seed).standard_normal(size))
    band = np.fft.irfft(spectrum / np.sqrt((1 + (low / pitch) ** 4) * (1 + (pitch / high) ** 6)))[:count]
    return np.asarray(band * 0.35 / rms(band))


def layer(*parts: Signal | tuple[float, Signal]) -> Signal:
    """The sum of signals, each from the start or from the time paired with it."""
    placed = [(frames(part[0]), part[1]) if isinstance(part, tuple) else (0, part) for part in parts]
    total = np.zeros(max(start + len(signal) for start, signal in placed))
    for start, signal in placed:
        total[start:start + len(signal)] += signal
    return total


def reverberation(signal: Signal, seconds: float, seed: int = 0) -> Signal:
    """The echo alone of a room that is quiet after `seconds`; its highs die first."""
    room = (noise(seconds, 250, 1800, seed) * decay(seconds, seconds / 6)
            + noise(seconds, 1800, 5000, seed + 100) * decay(seconds, seconds / 11) * 0.7)
    room = layer((0.018, edged(room, 0.02, seconds / 4)))
    room *= 0.35 / np.sqrt(np.sum(room ** 2))
    size = 2 << len(room).bit_length()
    block = size - len(room)
    response = np.fft.rfft(room, size)
    total = np.zeros(len(signal) + size)
    for start in range(0, len(signal), block):
        total[start:start + size] += np.fft.irfft(np.fft.rfft(signal[start:start + block], size) * response)
    return total[:len(signal) + len(room)]
