"""Each effect's recipe. Those that are tunes are in D, like the theme, whose opening the fanfares quote."""
import numpy as np

from .coast import COAST_LEVELS, coast
from .foley import bubbles, chain, clang, crunch, cry, echoing, flutter, phrase, rubble, scrape, slide, whoosh
from .instruments import bell, burst, harp, horn, knock, marimba, music_box, pulse, round_bass, square, thump, whistle
from .signals import PULSE, SAW, SINE, SQUARE, TRIANGLE, Signal, decibels, edged, frames, layer, limited
from .village import households
from .waterworks import waterworks
from .woodland import woodland

LOUDNESS = -16  # RMS decibels below full scale, of an effect's loudest twentieth of a second.
# Decibels beside the rest: what is heard all the time stays back, and what must not be missed comes forward.
LEVELS = {"pound": 2, "pound_leap": -4, "puffer_tick": -7, "urchin_bristle": -4, "den_scurry": -6,
          "whirl": -6, "charged": -3, "dazed": -9, "teeter": -5, "dodge": -3,
          "text": -9, "menu_move": -7, "menu_back": -4, "menu_select": -4, "menu_refuse": -4, "dash": -5, "coin": -3,
          "slime_hop": -5, "crate_push": -4, "anchor_return": -6, "anchor_throw": -3, "anchor_catch": -3, "gull": -3,
          "anchor_pull": -3, "stone_bounce": -4, "sling": -4, "crab_snap": -3, "hurt": 1, "boss_roar": 2, "bell": 2,
          "swing": -3, "hop": -5} | COAST_LEVELS


def anchor() -> dict[str, Signal]:
    return {
        "anchor_throw": layer(whoosh(0.26, 500, 1500, 2400), 0.5 * chain(0.24, 8)),
        "anchor_grab": layer(clang(620, 0.04), 0.7 * thump(0.12, 260, 130), (0.05, 0.5 * slide(0.08, PULSE, 440, 880))),
        "anchor_strike": layer(clang(440, 0.08), thump(0.16, 240, 80), 0.7 * burst(0.06, 900, 5000)),
        "anchor_pull": layer(chain(0.36, 14), 0.3 * slide(0.38, TRIANGLE, 180, 280, 560), 0.5 * whoosh(0.4, 400, 1600)),
        "anchor_return": layer(chain(0.22, 9), 0.4 * whoosh(0.24, 2000, 1100, 600)),
        "anchor_catch": layer(thump(0.09, 300, 150), 0.6 * clang(930, 0.025), (0.03, 0.4 * chain(0.07, 3))),
        "hurl": layer(1.6 * whoosh(0.34, 300, 1300, 900, 400), 0.3 * slide(0.2, TRIANGLE, 200, 520, 380)),
    }


def fighting() -> dict[str, Signal]:
    return {
        "whirl": layer(whoosh(0.16, 500, 900, 600), 0.25 * slide(0.14, TRIANGLE, 294, 330)),
        "charged": layer(clang(1175, 0.05), 0.5 * phrase(pulse, "a5 d6:2", 0.04)),
        "parry": layer(clang(1560, 0.045), (0.03, 0.7 * clang(2090, 0.04)), 0.5 * whoosh(0.16, 5000, 2500)),
        "bonk": layer(knock(260), 0.5 * slide(0.1, SINE, 330, 200)),
        "dazed": layer(*[(0.08 * turn, slide(0.07, SINE, 1500, 2100, 1700)) for turn in range(3)]),
        "wriggle": layer(flutter(slide(0.18, TRIANGLE, 300, 420, 900), 28), (0.1, 0.6 * chain(0.1, 4))),
        "dodge": layer(whoosh(0.18, 1500, 4000), 0.5 * slide(0.18, SINE, 880, 1760)),
        "teeter": layer(rubble(0.16, 4, 500, 900), 0.4 * flutter(slide(0.2, TRIANGLE, 520, 660, 560), 16)),
        "hit": layer(thump(0.13, 380, 110), 1.3 * crunch(0.1), 0.4 * slide(0.06, SQUARE, 700, 250)),
        "hurt": layer(flutter(slide(0.26, PULSE, 740, 420, 330, 190), 32, 0.3), crunch(0.1), thump(0.14, 200, 80)),
        "defeat": echoing(layer(phrase(square, "a5 f5 e5 d5:2 c#5:2 d5:5", 0.13),
                                phrase(round_bass, "d3:3 bb2:2 a2:2 d2:5", 0.13))),
        "enemy_down": layer(1.4 * crunch(0.26), thump(0.15, 300, 90),
                            (0.03, 0.5 * phrase(pulse, "a5 e5 a4 d6:2", 0.045))),
        "block": layer(clang(1180, 0.06), 0.6 * knock(520), 0.4 * burst(0.03, 2000, 7000)),
        "splash": layer(0.6 * thump(0.14, 130, 260), edged(burst(0.55, 600, 4500), 0.015, 0.1),
                        (0.1, 0.25 * bubbles(0.4, 7))),
        "fall": slide(0.65, TRIANGLE, 1250, 1050, 700, 420, 230),
        "ledge_drop": layer(0.6 * slide(0.17, TRIANGLE, 330, 620, 420), (0.2, thump(0.12, 190, 90)),
                            (0.2, 0.5 * burst(0.09, 400, 2000))),
        "dash": layer(whoosh(0.18, 900, 2800, 1600), 0.3 * burst(0.04, 300, 1200)),
    }


def rewards() -> dict[str, Signal]:
    return {
        "coin": layer(0.5 * phrase(square, "a5 d6 a6:3", 0.04), (0.08, 0.5 * clang(1760, 0.06))),
        "heart": layer(phrase(marimba, "d5 f#5 a5 d6:2", 0.06), 0.3 * phrase(whistle, "-:2 a5 d6:3", 0.06)),
        "item": echoing(layer(phrase(pulse, "a4 d5 e5 f#5 a5:6", 0.095), 0.5 * phrase(horn, "f#4:2 g4:2 f#5:6", 0.095),
                              0.6 * phrase(round_bass, "a2:4 d3:6", 0.095))),
        "chest": layer(knock(300), (0.05, 0.35 * cry(0.28, 900, 38, 110, 150, 210)), (0.32, knock(220)),
                       (0.34, 0.3 * phrase(music_box, "d6 f#6 a6", 0.06))),
        "secret": echoing(phrase(music_box, "d5 a5 e6 bb5 f6 c6 g6 f#6:3", 0.085)),
        "quest": echoing(layer(phrase(horn, "a4:2 d5:3 e5 f#5:2 a5:7", 0.085),
                               0.6 * phrase(harp, "d4:2 f#4:4 g4:2 d4 a4 d5 f#5 a5 d6", 0.085))),
        "save": echoing(phrase(harp, "d4 a4 e5 f#5 a5 d6", 0.08)),
        "buy": layer(chain(0.12, 4), (0.1, 0.5 * phrase(music_box, "f#6 d6 a6", 0.05))),
    }


def things() -> dict[str, Signal]:
    return {
        "door": layer(0.7 * knock(620), (0.04, 0.3 * cry(0.24, 700, 30, 150, 190, 130)), (0.28, thump(0.18, 150, 80)),
                      (0.28, 0.7 * knock(240))),
        "unlock": layer(0.6 * chain(0.1, 3), (0.14, knock(760)), (0.22, clang(700, 0.05)),
                        (0.22, thump(0.1, 220, 130))),
        "gate": layer(scrape(0.6, 90, 700, 19), 0.4 * chain(0.55, 11), (0.55, thump(0.3, 140, 60)),
                      (0.55, 0.7 * clang(210, 0.07))),
        "plate": layer(0.7 * knock(480), (0.07, thump(0.14, 210, 105)), (0.07, 0.7 * knock(320))),
        "crate_push": layer(scrape(0.3, 130, 900, 34), 0.4 * rubble(0.25, 6, 170, 260)),
        "pot_break": layer(burst(0.13, 1200, 6000), 0.6 * thump(0.08, 420, 240), rubble(0.32, 10, 1300, 3200)),
        "torch": layer(1.5 * whoosh(0.5, 180, 800, 500, 300), (0.12, 0.25 * rubble(0.5, 8, 2000, 3600))),
        "stone_bounce": layer(knock(1050), 0.5 * thump(0.06, 420, 260), 0.4 * burst(0.025, 1500, 5000)),
        "den_break": layer(thump(0.6, 150, 48), 1.4 * crunch(0.6), (0.05, 1.2 * rubble(0.75, 16, 180, 800))),
        "bell": echoing(layer(bell(293.66, 1.5), burst(0.04, 800, 4000))),
        "wave": echoing(layer(1.6 * whoosh(1.5, 250, 900, 2200, 3000), 0.5 * phrase(horn, "a3:2 d4:5", 0.13))),
    }


def menus() -> dict[str, Signal]:
    return {
        "menu_move": slide(0.05, TRIANGLE, 880, 880),
        "menu_select": phrase(square, "a5 d6:2", 0.055),
        "menu_back": phrase(square, "d5 a4:1.6", 0.055),
        "menu_refuse": layer(slide(0.08, PULSE, 185, 175), (0.1, slide(0.14, PULSE, 156, 147))),
        "text": slide(0.035, TRIANGLE, 587, 560),
    }


def creatures() -> dict[str, Signal]:
    snap = layer(knock(1700), 0.7 * burst(0.03, 2000, 7000))
    return {
        "crab_snap": layer(0.7 * snap, (0.08, snap), (0.08, 0.5 * knock(700))),
        "slime_hop": layer(flutter(slide(0.17, SINE, 170, 240, 560), 40, 0.3), (0.04, 0.25 * bubbles(0.1, 2))),
        "goblin_cry": layer(cry(0.1, 1300, 60, 400, 520), (0.12, cry(0.26, 1500, 55, 520, 640, 480, 340))),
        "goblin_lunge": layer(cry(0.2, 950, 70, 210, 340, 290), (0.04, 0.9 * whoosh(0.2, 700, 2000))),
        "sling": layer(0.6 * whoosh(0.13, 500, 900), (0.13, 0.8 * whoosh(0.11, 700, 1200)),
                       (0.24, whoosh(0.15, 1200, 2600)), (0.25, 0.3 * slide(0.07, TRIANGLE, 500, 1100))),
        "gull": layer(cry(0.26, 2300, 75, 900, 1400, 1250, 1050, 800),
                      (0.3, 0.7 * cry(0.16, 2200, 75, 950, 1250, 820))),
        "boss_roar": echoing(layer(cry(1.2, 520, 27, 62, 105, 112, 90, 52), 0.6 * cry(1.1, 850, 41, 95, 160, 150, 70),
                                   scrape(1.2, 150, 1100, 23), 0.1 * bell(293.66, 0.2))),
        "boss_charge": layer(0.5 * flutter(slide(0.8, SAW, 60, 85, 170), 16), whoosh(0.85, 200, 500, 1400),
                             1.3 * rubble(0.75, 13, 160, 380)),
    }


def adventuring() -> dict[str, Signal]:
    return {
        "swing": layer(whoosh(0.17, 700, 3200, 1300), (0.03, 0.12 * slide(0.1, TRIANGLE, 900, 420))),
        "hop": slide(0.13, TRIANGLE, 300, 460, 760),
    }


def finished(signal: Signal, level: float) -> Signal:
    """At `level` decibels beside the rest, with its peaks rounded off, and no silence left at its end."""
    window = frames(0.05)
    energy = np.cumsum(np.pad(signal, window) ** 2)
    loudest = np.sqrt(np.max(energy[window:] - energy[:-window]) / window)
    signal = limited(signal * (decibels(LOUDNESS + level) / loudest))
    return edged(signal[:np.flatnonzero(np.abs(signal) > 0.002)[-1]], 0.0005, 0.008)


def effects() -> dict[str, Signal]:
    recipes = anchor() | fighting() | rewards() | things() | menus() | creatures() | adventuring()
    recipes |= coast()
    recipes |= waterworks()
    recipes |= woodland()
    recipes |= households()
    return {name: finished(signal, LEVELS.get(name, 0)) for name, signal in recipes.items()}
