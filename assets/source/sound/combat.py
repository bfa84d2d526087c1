"""The voices of those who fight, one sound for each action, and the small sounds of Mina and her anchor."""
from collections.abc import Callable

from .foley import bubbles, chain, clang, crunch, cry, finished, flutter, rubble, scrape, slide, whoosh
from .frequent import DELAYS, TONES
from .instruments import burst, knock, thump
from .moves import moves
from .signals import PULSE, SINE, TRIANGLE, Signal, layer

#: Makes a creature's noise, given its seconds and the pitches that it passes through, as shares of its own.
Throat = Callable[..., Signal]

#: What each action sounds like in any throat: when each syllable begins, how long it is, and its pitches.
UTTERANCES: dict[str, list[tuple[float, ...]]] = {
    "idle": [(0, .08, .85, .9), (.12, .11, .9, .75)],
    "alert": [(0, .14, .9, 1.2, 2)],
    "taunt": [(0, .09, 1.5, 1.4), (.12, .09, 1.25, 1.2), (.24, .09, 1.5, 1.4), (.36, .15, 1.25, 1.1)],
    "recover": [(0, .15, .8, .6), (.24, .17, .75, .55)],
    "wind_up": [(0, .34, .7, .8, 1, 1.3)],
    "attack": [(0, .2, 1.5, 1.3, .8)],
    "hurt": [(0, .13, 1.5, 1.9, 1.1)],
    "hurt_2": [(0, .05, 1.8, 2), (.06, .1, 1.7, 1.1)],
    "hurt_3": [(0, .17, 1.9, 1.4, 1.5, 1)],
    "dazed": [(0, .42, 1.1, .8, 1, .7, .85, .6)],
    "held": [(0, .07, 1.4, 1.7), (.09, .07, 1.5, 1.9), (.18, .1, 1.7, 1.3)],
    "flying": [(0, .4, 1.5, 2.2, 2.1, 1.7, 1.3)],
    "death": [(0, .09, 1.6, 1.8), (.11, .3, 1.4, 1, .45)],
}
#: Decibels beside the other effects.
LEVELS = {"mina_land": -7, "mina_skid": -12, "mina_turn": -18, "mina_yawn": -13, "mina_heave": -8, "anchor_drag": -17,
          "anchor_clank": -12, "wallop": -2}
ACTION_LEVELS = {"idle": -14, "walk": -17, "wind_up": -5, "attack": -4, "hurt": -4, "dazed": -9, "held": -7,
                 "alert": -8, "taunt": -10, "recover": -13, "flying": -6, "death": -5}
#: What a boss does not do.
COMMON = ("held", "flying", "alert", "taunt", "recover")


def _scaled(pitch: float, shares: tuple[float, ...]) -> list[float]:
    return [pitch * share for share in shares]


def _mouth(pitch: float, vowel: float, rasp: float) -> Throat:
    return lambda seconds, *shares: cry(seconds, vowel, rasp, *_scaled(pitch, shares))


def _clicking(pitch: float, apart: float) -> Throat:
    def throat(seconds: float, *shares: float) -> Signal:
        count = max(2, round(seconds / apart))
        return layer(*[(index * apart, knock(pitch * shares[index * len(shares) // count])) for index in range(count)],
                     0.12 * slide(seconds, TRIANGLE, *_scaled(pitch / 2, shares)))
    return throat


def _slime(seconds: float, *shares: float) -> Signal:
    return layer(flutter(slide(seconds, SINE, *_scaled(260, shares)), 34, 0.45), 0.25 * bubbles(seconds, 3))


def _puffer(seconds: float, *shares: float) -> Signal:
    return layer(0.5 * flutter(slide(seconds, PULSE, *_scaled(520, shares)), 55, 0.3),
                 whoosh(seconds, *_scaled(1800, shares)))


def _limpet(seconds: float, *shares: float) -> Signal:
    return layer(flutter(slide(seconds, TRIANGLE, *_scaled(170, shares)), 19, 0.4),
                 0.4 * scrape(seconds, 500, 1400, 19))


def _voices() -> dict[str, tuple[Throat, tuple[str, ...]]]:
    """Each creature's throat, and the actions that it lacks or has another sound for."""
    announced = ("wind_up", "attack")
    return {
        "crab": (_clicking(1300, .028), ("attack",)),
        "slime": (_slime, ("attack",)),
        "goblin": (_mouth(330, 1250, 58), ("attack",)),
        "urchin": (_clicking(2100, .017), ("wind_up",)),
        "puffer": (_puffer, ("wind_up",)),
        "limpet": (_limpet, announced),
        "burrower": (_mouth(240, 1900, 90), announced),
        "gull": (_mouth(760, 2200, 75), ("wind_up",)),
        "foreman": (_mouth(400, 1400, 48),
                    announced + ("idle", "dazed", "death", "held", "alert", "taunt", "recover")),
        "gurt": (_mouth(135, 560, 26), announced + COMMON),
        "captain": (_mouth(175, 800, 37), announced + COMMON),
        "bellback": (_mouth(88, 480, 21), ("attack",) + COMMON),
    }


def _footfalls(take: int) -> dict[str, Signal]:
    tone, late = TONES[take], DELAYS[take]
    return {
        "crab": rubble(0.14, 5, 1500, 2100, take),
        "slime": layer(slide(0.08 * late, SINE, 260 * tone, 150), 0.3 * bubbles(0.06, 1, take)),
        "goblin": layer(thump(0.05, 330 * tone, 190), (0.11 * late, thump(0.05, 290 / tone, 170))),
        "urchin": rubble(0.18, 9, 2200, 3200, take),
        "puffer": layer(slide(0.07, SINE, 380, 560 * tone), 0.3 * burst(0.04, 900, 2500, take)),
        "limpet": scrape(0.2 * late, 300, 1000 * tone, 11),
        "burrower": layer(scrape(0.26 * late, 120, 600 * tone, 19), 0.5 * rubble(0.2, 4, 250, 500, take)),
        "gull": whoosh(0.16, 500, 900 * tone, 400, take=take),
        "gurt": layer(thump(0.13, 170 * tone, 80), 0.25 * clang(311, 0.03 * late)),
        "captain": layer(knock(330 * tone), (0.14 * late, thump(0.08, 210, 110))),
        "bellback": layer(rubble(0.22, 5, 260, 420, take), 0.2 * clang(294, 0.04)),
    }


def _efforts(take: int) -> dict[str, Signal]:
    tone, late = TONES[take], DELAYS[take]
    return {
        "mina_skid": layer(scrape(0.16, 700 * tone, 3000, 60 * late), (0.12 * late, 0.5 * thump(0.06, 240, 140))),
        "mina_heave": cry(0.13 * late, 1100 / tone, 8, 430, 560 * tone, 500),
        "anchor_drag": layer(scrape(0.24, 250, 1500 * tone, 31 * late), 0.5 * chain(0.2, 4, take)),
        "anchor_clank": layer(thump(0.14, 190, 70), 0.6 * clang(330 * tone, 0.04),
                              (0.07 * late, 0.3 * chain(0.12, 4, take))),
        "wallop": layer(1.4 * thump(0.22, 220 * tone, 55), crunch(0.16, take), 0.4 * knock(400 / tone)),
    }


def _level(name: str) -> float:
    return LEVELS.get(name) or ACTION_LEVELS[name.split("_", 1)[1]]


def fights() -> dict[str, Signal]:
    sounds = {
        "mina_land": layer(thump(0.1, 210, 100), 0.5 * burst(0.07, 400, 2000), (0.03, 0.3 * chain(0.08, 3))),
        "mina_turn": scrape(0.08, 900, 3200, 70),
        "mina_yawn": cry(0.7, 950, 5, 400, 520, 540, 430, 310),
    }
    for creature, (throat, lacking) in _voices().items():
        for action, syllables in UTTERANCES.items():
            if action not in lacking:
                sounds[f"{creature}_{action}"] = layer(*[(start, throat(*rest)) for start, *rest in syllables])
    for take, ending in enumerate(("", "_2", "_3")):
        sounds |= {f"{creature}_walk{ending}": footfall for creature, footfall in _footfalls(take).items()}
        sounds |= {name + ending: effort for name, effort in _efforts(take).items()}
    levelled = {name: (signal, _level(name.rstrip("_23"))) for name, signal in sounds.items()} | moves()
    return {name: finished(signal, level) for name, (signal, level) in levelled.items()}
