"""The ambient beds of animals, which lie over those of beds.py."""
import numpy as np

from .foley import cry, flutter, slide
from .instruments import knock
from .mixdown import Loop
from .signals import SINE, Signal, curve, edged, layer, oscillate
from .tape import Tape


def chirp(seconds: float, *pitches: float) -> Signal:
    return edged(oscillate(curve(seconds, *pitches), (1, 0.08)), seconds / 4, seconds / 2)


def warble(chance: np.random.RandomState) -> Signal:
    """A blackbird, which never sings a phrase twice."""
    notes, at = [], 0.0
    for _ in range(chance.randint(4, 8)):
        seconds = chance.uniform(0.07, 0.22)
        notes.append((at, chance.uniform(0.5, 1) * chirp(seconds, *chance.uniform(1700, 3100, 3))))
        at += seconds + chance.uniform(0.01, 0.07)
    return layer(*notes, (at, 0.4 * flutter(chirp(0.2, 4200, 5200, 3800), 45)))


def birds() -> Loop:
    """A blackbird, a tit, a finch, and far off a dove and a woodpecker."""
    tape = Tape(37)
    for at in tape.moments(7):
        tape.put(at, warble(tape.chance), -0.5)
    tit = layer(chirp(0.09, 4900, 4700), (0.13, chirp(0.12, 3500, 3400)))
    for at in tape.moments(4):
        tape.put(at, 0.4 * layer(*[(0.33 * call, tit) for call in range(tape.chance.randint(3, 6))]), 0.7)
    finch = layer(*[(0.075 * note, (0.4 + note / 20) * chirp(0.05, 5200 - 150 * note, 3700 - 110 * note))
                    for note in range(12)], (0.95, chirp(0.18, 2800, 4600, 2500)))
    dove = layer(chirp(0.25, 480, 520), (0.35, chirp(0.55, 520, 560, 490)), (1.05, 0.7 * chirp(0.22, 490, 460)))
    woodpecker = layer(*[(0.055 * tap, (1 - tap / 16) * knock(820)) for tap in range(14)])
    for call, count in ((0.45 * finch, 4), (0.3 * dove, 3), (0.4 * woodpecker, 2)):
        for at in tape.moments(count):
            tape.put(at, call)
    tape.echo(1.4, 1.5)
    tape.ears += 0.008 * tape.hiss(200, 1200)
    return tape.loop(-37)


def gulls() -> Loop:
    """Gulls near and far: a long call, and the laugh that follows it."""
    tape = Tape(34)
    for at in tape.moments(10):
        tone = tape.chance.uniform(0.8, 1.1)
        call = cry(0.5, 2100, 75, *(tone * np.array((850, 1400, 1300, 1150, 800))))
        laugh = cry(0.16, 2000, 75, 900 * tone, 1200 * tone, 780 * tone)
        laughs = [(0.6 + 0.24 * turn, 0.7 * 0.85 ** turn * laugh) for turn in range(tape.chance.randint(0, 6))]
        tape.put(at, tape.chance.uniform(0.3, 1) * layer(call, *laughs))
    tape.echo(1.6, 2)
    tape.ears += 0.012 * tape.hiss(200, 1000)
    return tape.loop(-39)


def add_crickets(tape: Tape, strength: float) -> None:
    for count, pitch, pan, share in ((2.3, 4300, -0.7, 1), (1.7, 3850, 0.6, 0.7), (3.1, 4750, 0.1, 0.35)):
        call = layer(*[(0.03 * scrape, chirp(0.022, pitch, pitch * 0.98)) for scrape in range(4)])
        calls = round(count * tape.seconds)
        keenness = tape.drift(5)
        for index in range(calls):
            at = (index + tape.chance.uniform(0, 0.12)) * tape.seconds / calls
            tape.put(at, strength * share * keenness[index * len(keenness) // calls] * call, pan)


def night() -> Loop:
    """Crickets and an owl."""
    tape = Tape(28)
    add_crickets(tape, 0.35)
    owl = layer(chirp(0.5, 400, 440, 390), (1.2, 0.6 * chirp(0.12, 400, 420)),
                (1.5, flutter(chirp(0.9, 420, 440, 410, 370), 13, 0.25)))
    tape.put(5, 0.5 * owl, -0.5)
    tape.put(20, 0.25 * owl, 0.6)
    tape.echo(1.5, 1.2)
    tape.ears += 0.012 * tape.hiss(120, 600)
    return tape.loop(-39)


def frogs() -> Loop:
    """A pond: frogs that answer each other, crickets, and something that jumps in."""
    tape = Tape(24)
    add_crickets(tape, 0.2)
    for count, pitch, vowel, pan in ((9, 150, 1100, -0.6), (6, 95, 600, 0.5), (12, 260, 1700, 0.1)):
        croak = flutter(layer(cry(0.13, vowel, 48, pitch, pitch * 1.1),
                              (0.17, cry(0.2, vowel * 1.2, 48, pitch * 1.1, pitch * 1.35))), 48, 0.4)
        for at in tape.moments(count):
            tape.put(at, tape.chance.uniform(0.4, 1) * croak, pan)
    for at in tape.moments(3):
        tape.put(at, 0.3 * slide(0.07, SINE, 350, 900))
    tape.echo(1.3, 1.4)
    tape.ears += 0.012 * tape.hiss(120, 600)
    return tape.loop(-37)


WILDLIFE = {bed.__name__: bed for bed in (birds, gulls, night, frogs)}
