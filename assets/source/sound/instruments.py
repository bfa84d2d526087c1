"""The band. An instrument makes one note of a pitch and a length, and may ring on past that length."""
from collections.abc import Callable
from functools import cache

import numpy as np

from .signals import PULSE, SAW, SQUARE, TRIANGLE, Signal, curve, decay, edged, layer, noise, oscillate, ring, times

Instrument = Callable[[float, float], Signal]


def sung(pitch: float, seconds: float, vibrato: float, scoop: float = 0) -> Signal:
    """A pitch that slides up into the note, and starts to waver once it is held."""
    time = times(seconds)
    waver = vibrato * np.clip((time - 0.16) / 0.3, 0, 1) * np.sin(2 * np.pi * 5.4 * time)
    return np.asarray(pitch * (1 + waver - scoop * decay(seconds, 0.025)))


def whistle(pitch: float, seconds: float) -> Signal:
    seconds += 0.04
    tone = oscillate(sung(pitch, seconds, 0.007, 0.02), (1, 0.28, 0.16, 0.05, 0.02))
    breath = noise(seconds, pitch * 1.5, pitch * 4) * (0.025 + 0.16 * decay(seconds, 0.03))
    return edged((tone + breath) * curve(seconds, 0.9, 1, 0.9, 0.72), 0.02, 0.07)


def pulse(pitch: float, seconds: float) -> Signal:
    tone = oscillate(sung(pitch, seconds, 0.006), PULSE, 4000)
    return edged(tone * (0.6 + 0.4 * decay(seconds, 0.1)), 0.004, 0.04)


def square(pitch: float, seconds: float) -> Signal:
    tone = oscillate(sung(pitch, seconds, 0.005, 0.01), SQUARE, 2400)
    return edged(tone * (0.55 + 0.45 * decay(seconds, 0.14)), 0.008, 0.05)


def fiddle(pitch: float, seconds: float) -> Signal:
    seconds += 0.04
    body = [strength * (1 + 0.9 * np.exp(-((k * pitch - 2400) / 700) ** 2)) for k, strength in enumerate(SAW, 1)]
    bowed = sung(pitch, seconds, 0.008, 0.012)
    tone = oscillate(bowed, body, 2600) + 0.3 * oscillate(bowed * 1.003, SAW, 1800)
    return edged(tone * curve(seconds, 0.85, 1, 0.75), 0.035, 0.07)


def accordion(pitch: float, seconds: float) -> Signal:
    reed = (1, 0.55, 0.6, 0.25, 0.3, 0.12, 0.14, 0.06, 0.06)
    steady = curve(seconds, pitch, pitch)
    return edged(oscillate(steady * 0.9985, reed, 3000) + 0.5 * oscillate(steady * 1.003, reed, 3000), 0.018, 0.05)


def clarinet(pitch: float, seconds: float) -> Signal:
    seconds += 0.05
    tone = oscillate(sung(pitch, seconds, 0.003, 0.006), (1, 0.06, 0.55, 0.08, 0.3, 0.05, 0.14, 0.02, 0.05), 2200)
    return edged(tone * curve(seconds, 0.8, 1, 0.9, 0.65), 0.035, 0.09)


def choir(pitch: float, seconds: float) -> Signal:
    """Three voices on "oh", a little apart."""
    seconds += 0.35
    mouth = [strength * (0.25 + 2 * np.exp(-((k * pitch - 480) / 220) ** 2) + np.exp(-((k * pitch - 900) / 200) ** 2))
             for k, strength in enumerate(SAW[:12], 1)]
    voices = [share * oscillate(sung(pitch * tuning, seconds, waver), mouth, 1500)
              for tuning, waver, share in ((0.996, 0.003, 0.4), (1, 0.006, 1), (1.005, -0.004, 0.4))]
    return edged(layer(*voices), 0.18, 0.4)


def horn(pitch: float, seconds: float) -> Signal:
    seconds += 0.05
    blown = sung(pitch, seconds, 0.003, 0.025)
    muffled = decay(seconds, 0.07)
    return edged(layer(oscillate(blown, SAW, 500) * muffled, oscillate(blown, SAW, 1300) * (1.0 - muffled)), 0.03, 0.1)


def strings(pitch: float, seconds: float) -> Signal:
    seconds += 0.3
    steady = curve(seconds, pitch, pitch)
    players = [share * oscillate(steady * tuning, SAW, 1200) for tuning, share in ((0.996, .5), (1, 1), (1.0045, .5))]
    return edged(layer(*players), 0.25, 0.4)


def lute(pitch: float, seconds: float) -> Signal:
    partials = [(k, float(np.sin(k * 0.55)) / k ** 1.15, 0.55 / k ** 0.65) for k in range(1, 15)]
    return edged(ring(seconds + 0.12, pitch, partials), 0.002, 0.1)


def harp(pitch: float, seconds: float) -> Signal:
    return edged(ring(seconds + 0.8, pitch, [(k, 1 / k ** 1.7, 0.6 / k ** 0.8) for k in range(1, 9)]), 0.003, 0.4)


def pizzicato(pitch: float, seconds: float) -> Signal:
    partials = [(k, 1 / k ** 1.2, 0.2 / k ** 0.9) for k in range(1, 9)]
    return edged(ring(min(seconds, 0.4) + 0.25, pitch, partials), 0.004, 0.12)


def steel_pan(pitch: float, seconds: float) -> Signal:
    """The octave blooms just after the stroke."""
    seconds = min(seconds, 0.8) + 0.35
    stroke = ring(seconds, pitch, ((1, 1, 0.3), (3.01, 0.25, 0.13), (4.02, 0.12, 0.07), (5.3, 0.08, 0.02)))
    bloom = ring(seconds, pitch, ((2, 0.6, 0.24), (2.012, 0.25, 0.24))) * (1 - decay(seconds, 0.025))
    return edged(stroke + bloom, 0.003, 0.2)


def glass(pitch: float, seconds: float) -> Signal:
    """A wine glass, touched softly."""
    partials = ((1, 1, 0.9), (1.003, 0.3, 0.9), (2, 0.12, 0.5), (3, 0.1, 0.25))
    return edged(ring(min(seconds, 1.4) + 0.5, pitch, partials), 0.02, 0.5)


def marimba(pitch: float, seconds: float) -> Signal:
    return edged(ring(seconds + 0.3, pitch, ((1, 1, 0.17), (4, 0.35, 0.04), (9.2, 0.1, 0.012))), 0.002, 0.1)


def music_box(pitch: float, seconds: float) -> Signal:
    partials = ((1, 1, 0.55), (2, 0.2, 0.3), (4, 0.14, 0.12), (6.27, 0.05, 0.05))
    return edged(ring(min(seconds, 1) + 0.7, pitch, partials), 0.002, 0.4)


def bell(pitch: float, seconds: float) -> Signal:
    """The harbor bell: hum, prime, minor third, fifth and octave, two of them doubled so that it throbs."""
    partials = ((0.5, 0.5, 1.3), (1, 1, 0.9), (1.004, 0.4, 0.9), (1.19, 0.4, 0.5), (1.5, 0.25, 0.45), (2, 0.8, 0.6),
                (2.007, 0.3, 0.6), (3, 0.35, 0.3), (4.07, 0.25, 0.16), (5.4, 0.15, 0.08), (8.2, 0.12, 0.03))
    return edged(ring(min(seconds, 1.5) + 1, pitch, partials), 0.002, 0.8)


def round_bass(pitch: float, seconds: float) -> Signal:
    """A console's triangle, with a plucked edge so that small speakers carry it."""
    steady = curve(seconds, pitch, pitch)
    tone = oscillate(steady, TRIANGLE) + oscillate(steady, (0, 0.45, 0.3, 0.16, 0.08)) * decay(seconds, 0.3)
    return edged(tone * (0.5 + 0.5 * decay(seconds, 0.3)), 0.005, 0.04)


def growl_bass(pitch: float, seconds: float) -> Signal:
    steady = curve(seconds, pitch, pitch)
    return edged(oscillate(steady, SAW, 350) + 0.7 * oscillate(steady, SAW, 1500) * decay(seconds, 0.07), 0.004, 0.03)


def thump(seconds: float, high: float, low: float) -> Signal:
    """A skin whose pitch drops as it dies."""
    pitch = low + (high - low) * decay(seconds, seconds / 9)
    return edged(oscillate(pitch, (1, 0.2, 0.06)) * decay(seconds, seconds / 4), 0.001, seconds / 4)


def burst(seconds: float, low: float, high: float, seed: int = 0) -> Signal:
    """Noise that dies away."""
    return edged(noise(seconds, low, high, seed) * decay(seconds, seconds / 4), 0.001, seconds / 4)


def knock(pitch: float) -> Signal:
    """Wood on wood."""
    return edged(ring(0.12, pitch, ((1, 1, 0.022), (1.6, 0.5, 0.014), (2.7, 0.3, 0.008))), 0.0005, 0.03)


@cache
def drum(name: str) -> tuple[Signal, float]:
    """A drum's stroke, at its level in the kit, and its pan."""
    kit: dict[str, Callable[[], tuple[Signal, float]]] = {
        "kick": lambda: (2.6 * layer(thump(0.24, 150, 52), 0.2 * burst(0.02, 800, 3000)), 0),
        "bodhran": lambda: (2.1 * layer(thump(0.3, 135, 74), 0.35 * burst(0.06, 250, 1400)), -0.1),
        "tom": lambda: (1.7 * layer(thump(0.24, 220, 125), 0.3 * burst(0.05, 400, 2000)), 0.25),
        "snare": lambda: (1.2 * layer(thump(0.12, 260, 185), 1.7 * burst(0.19, 1000, 6500)), 0.05),
        "brush": lambda: (1.2 * burst(0.17, 1200, 6000), 0.1),
        "shaker": lambda: (edged(burst(0.08, 5000, 9500), 0.008, 0.02), 0.45),
        "jingle": lambda: (0.8 * layer(burst(0.18, 6000, 10000), 0.2 * edged(
            ring(0.2, 5300, ((1, 1, 0.05), (1.31, 1, 0.05), (1.62, 0.8, 0.04))), 0.001, 0.05)), -0.4),
        "block": lambda: (0.9 * knock(880), -0.35),
        "drip": lambda: (0.6 * edged(oscillate(curve(0.1, 900, 1500, 1900), (1,)) * decay(0.1, 0.025), .002, .02), 0.5),
        "cymbal": lambda: (0.8 * burst(1.5, 3500, 9500), -0.25),
    }
    return kit[name]()
