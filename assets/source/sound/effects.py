"""Each effect's recipe. Those that are tunes are in D, like the theme, whose opening the fanfares quote."""
from .coast import COAST_LEVELS, coast
from .foley import chain, clang, crunch, cry, echoing, finished, flutter, phrase, rubble, scrape, slide, whoosh
from .frequent import frequent
from .growth import GROWTH_LEVELS, growth
from .instruments import bell, burst, harp, horn, knock, marimba, music_box, pulse, round_bass, square, thump, whistle
from .puzzles import PUZZLE_LEVELS, puzzles
from .signals import PULSE, SAW, SINE, TRIANGLE, Signal, layer
from .village import households
from .waterworks import waterworks
from .woodland import woodland

# Decibels beside the rest: what is heard all the time stays back, and what must not be missed comes forward.
LEVELS = {"grass_cut": -4, "grass_rustle": -8.5,
          "pound": 2, "pound_leap": -4, "puffer_tick": -7, "urchin_bristle": -4, "den_scurry": -6,
          "croak": -4,
          "whirl": -6, "charged": -3, "dazed": -9, "teeter": -5, "dodge": -3,
          "text": -7, "menu_move": -6, "menu_back": -4, "menu_select": -4, "menu_refuse": -4, "dash": -5, "coin": -3,
          "slime_hop": -5, "crate_push": -4, "anchor_return": -6, "anchor_throw": -3, "anchor_catch": -3, "gull": -3,
          "anchor_pull": -3, "stone_bounce": -6, "sling": -6, "crab_snap": -4, "hurt": 1, "boss_roar": 2, "bell": 2,
          "swing": -3, "hop": -5, "hurl": -3, "puffer_swell": -5, "goblin_cry": -3, "goblin_lunge": -3, "bonk": -3,
          "hit": -1, "enemy_down": -3, "puffer_burst": -1, "parry": -2, "anchor_grab": -1, "anchor_strike": -1,
          **COAST_LEVELS, **GROWTH_LEVELS, **PUZZLE_LEVELS}


def fighting() -> dict[str, Signal]:
    return {
        "charged": layer(clang(1175, 0.05), 0.5 * phrase(pulse, "a5 d6:2", 0.04)),
        "parry": layer(clang(1560, 0.045), (0.03, 0.7 * clang(2090, 0.04)), 0.5 * whoosh(0.16, 5000, 2500)),
        "dazed": layer(*[(0.08 * turn, slide(0.07, SINE, 1500, 2100, 1700)) for turn in range(3)]),
        "wriggle": layer(flutter(slide(0.18, TRIANGLE, 300, 420, 900), 28), (0.1, 0.6 * chain(0.1, 4))),
        "dodge": layer(whoosh(0.18, 1500, 4000), 0.5 * slide(0.18, SINE, 880, 1760)),
        "teeter": layer(rubble(0.16, 4, 500, 900), 0.4 * flutter(slide(0.2, TRIANGLE, 520, 660, 560), 16)),
        "defeat": echoing(layer(phrase(square, "a5 f5 e5 d5:2 c#5:2 d5:5", 0.13),
                                phrase(round_bass, "d3:3 bb2:2 a2:2 d2:5", 0.13))),
        "fall": slide(0.65, TRIANGLE, 1250, 1050, 700, 420, 230),
        "ledge_drop": layer(0.6 * slide(0.17, TRIANGLE, 330, 620, 420), (0.2, thump(0.12, 190, 90)),
                            (0.2, 0.5 * burst(0.09, 400, 2000))),
    }


def rewards() -> dict[str, Signal]:
    return {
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
        "torch": layer(1.5 * whoosh(0.5, 180, 800, 500, 300), (0.12, 0.25 * rubble(0.5, 8, 2000, 3600))),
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
    return {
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


def effects() -> dict[str, Signal]:
    recipes = frequent(0) | fighting() | rewards() | things() | menus() | creatures() | adventuring()
    recipes |= coast()
    recipes |= waterworks()
    recipes |= woodland()
    recipes |= households()
    recipes |= puzzles()
    recipes |= growth()
    return {name: finished(signal, LEVELS.get(name, 0)) for name, signal in recipes.items()}


def variants() -> dict[str, Signal]:
    """The second and third takes of the frequent effects, by the names that the kit's `play_sound` looks for."""
    return {f"{name}_{take + 1}": finished(signal, LEVELS.get(name, 0))
            for take in (1, 2) for name, signal in frequent(take).items()}
