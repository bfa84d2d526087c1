"""The ambient beds of water, air and rooms. Their lengths differ, so that two together do not seem to repeat."""
import numpy as np

from .foley import bubbles, cry, rubble, whoosh
from .instruments import burst, knock
from .mixdown import Loop
from .signals import SINE, Signal, decay, edged, layer, oscillate
from .tape import Tape


def surf() -> Loop:
    """A low roll, the crash, and the hiss of foam on sand. Each wave reaches the right ear a little later."""
    tape = Tape(26)
    breakers = ((0.3, 1.0), (5.6, 0.7), (10.1, 0.85), (16.2, 1.1), (21.4, 0.55))

    def swells(delay: float, peak: float) -> Signal:
        return np.array([sum(strength * tape.swell(start + delay + 0.15 * ear, peak) for start, strength in breakers)
                         for ear in range(2)])

    tape.ears += tape.hiss(60, 320) * (0.35 + 0.6 * swells(0, 1.3))
    tape.ears += tape.hiss(300, 1500) * (0.08 + swells(0.7, 0.9))
    tape.ears += tape.hiss(1500, 4200) * (0.02 + 0.3 * swells(1.1, 1.4))
    return tape.loop(-29)


def wind() -> Loop:
    """Gusts over a height. The harder one blows, the higher it howls."""
    tape = Tape(29)
    gusts = tape.drift(4)
    tape.ears += tape.hiss(70, 380) * (0.45 + 0.6 * gusts) + tape.hiss(500, 2200) * (0.04 + 0.45 * gusts ** 3)
    for step in range(9):
        pitch = 330 * 1.11 ** step
        howl = tape.hiss(1, 14) * oscillate(np.full(len(gusts), float(round(pitch))), SINE)
        tape.ears += howl * 1.3 * gusts * np.exp(-((gusts - 0.35 - 0.08 * step) / 0.07) ** 2)
    return tape.loop(-31)


def creak(seconds: float, pitch: float) -> Signal:
    return edged(cry(seconds, 620, 23, pitch, pitch * 1.5, pitch * 1.3, pitch * 1.9), seconds / 3, seconds / 3)


def leaves() -> Loop:
    """A breeze in the crowns, and a bough that leans on another."""
    tape = Tape(23)
    for at in tape.moments(2):
        tape.put(at, 1.3 * creak(1.1, tape.chance.uniform(60, 85)))
    tape.echo(1.2, 1)
    breeze = tape.drift(4)
    tape.ears += tape.hiss(120, 600) * (0.3 + 0.2 * breeze)
    tape.ears += tape.hiss(1400, 4800) * (0.05 + 0.3 * breeze ** 2) * (0.55 + 0.9 * tape.drift(0.07))
    return tape.loop(-36)


def drop(pitch: float) -> Signal:
    """A drop of water, which rings higher as its bubble rises."""
    return edged(oscillate(pitch * (1.7 - 0.7 * decay(0.13, 0.035)), SINE) * decay(0.13, 0.024), 0.001, 0.03)


def drips() -> Loop:
    """Three leaks that keep their own time, stray drops, and a cave's breath."""
    tape = Tape(27)
    for count, pitch, pan, strength in ((11, 880, -0.7, 1), (7, 1320, 0.6, 0.8), (17, 1750, 0.1, 0.3)):
        for index in range(count):
            at = (index + pan + 1 + tape.chance.uniform(0, 0.2)) * tape.seconds / count
            tape.put(at, strength * drop(pitch * tape.chance.uniform(0.95, 1.05)), pan)
    for at in tape.moments(9):
        tape.put(at, 0.5 * drop(tape.chance.uniform(550, 2200)))
    tape.echo(2.4, 2.6)
    tape.ears += tape.hiss(70, 300) * (0.035 + 0.03 * tape.drift(5)) + 0.004 * tape.hiss(900, 3000)
    return tape.loop(-34)


def depths() -> Loop:
    """The sea heaves behind the rock, gulps in a blowhole, and shifts a few stones."""
    tape = Tape(31)
    heaves = (1, 8.5, 17, 23.5)
    for at in heaves:
        tape.put(at + 2, 0.3 * layer(*[(0.14 * gulp, drop(tape.chance.uniform(170, 340))) for gulp in range(6)]))
    for at in tape.moments(10):
        tape.put(at, 0.5 * drop(tape.chance.uniform(450, 1300)))
    for at in tape.moments(2):
        tape.put(at, 0.25 * rubble(0.9, 8, 350, 1100, round(at)))
    tape.echo(3, 3)
    heave = sum(tape.swell(at, 1.8) for at in heaves)
    tape.ears += tape.hiss(45, 170) * (0.05 + 0.07 * heave) + tape.hiss(200, 650) * (0.012 + 0.035 * heave)
    return tape.loop(-32)


def room() -> Loop:
    """A clock, a board that settles, and the weather beyond the wall."""
    tape = Tape(22)
    for second in range(tape.seconds):
        pitch = (1250, 980)[second % 2]
        tape.put(second + 0.5, 0.45 * layer(knock(pitch), 0.5 * knock(pitch / 3), (0.03, 0.25 * knock(pitch * 2))), 0.4)
    tape.put(7.8, 0.12 * creak(0.5, 110), -0.6)
    tape.echo(0.5, 1)
    tape.ears += tape.hiss(70, 330) * (0.025 + 0.03 * tape.drift(4))
    return tape.loop(-38)


def hearth() -> Loop:
    """Flames flap, and logs crackle and now and then spit."""
    tape = Tape(19)
    for index, at in enumerate(tape.chance.uniform(0, tape.seconds, 260)):
        tape.put(at, tape.chance.uniform(0.2, 1) ** 3 * burst(0.012, tape.chance.uniform(900, 3000), 7000, index), -0.2)
    for at in tape.moments(8):
        tape.put(at, 0.5 * rubble(0.07, 3, 700, 2200, round(at)), -0.3)
    tape.echo(0.5, 0.8)
    tape.ears += tape.hiss(70, 380) * (0.015 + 0.05 * tape.drift(0.2)) + 0.003 * tape.hiss(2000, 6000)
    return tape.loop(-36)


def timbers() -> Loop:
    """Water laps at planks, and beams groan."""
    tape = Tape(25)
    for at in tape.moments(6):
        tape.put(at, 0.3 * creak(tape.chance.uniform(0.6, 1.4), tape.chance.uniform(45, 100)))
    for take, at in enumerate(tape.moments(15)):
        lap = layer(whoosh(0.9, 200, 700, 350, take=take), (0.3, 0.1 * bubbles(0.4, 3, take)))
        tape.put(at, tape.chance.uniform(0.3, 0.7) * lap)
    tape.echo(0.9, 1.2)
    tape.ears += tape.hiss(60, 260) * (0.025 + 0.025 * tape.drift(3))
    return tape.loop(-34)


BEDS = {bed.__name__: bed for bed in (surf, wind, leaves, drips, depths, room, hearth, timbers)}
