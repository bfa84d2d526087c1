"""Ranks, the forge, and what its works, the charms and the provisions do."""
from .foley import chain, clang, crunch, echoing, flutter, phrase, rubble, slide, whoosh
from .instruments import burst, harp, horn, knock, music_box, round_bass, thump
from .signals import SINE, TRIANGLE, Signal, layer

#: Decibels beside the other effects.
GROWTH_LEVELS = {"salt": -8.5, "forge_hammer": -2, "fender_grow": -7, "fender_pop": -2, "overswing": -3, "toll": -3,
                 "blast": -1, "ginger_snap": -3, "hardtack": -3, "ember_light": -6, "ember_catch": -6,
                 "powder": -2}


def growth() -> dict[str, Signal]:
    return {
        "salt": layer(*[(0.05 * at, slide(0.05, SINE, pitch, pitch)) for at, pitch in enumerate((1760, 2349, 2960))]),
        "rank_up": echoing(layer(phrase(horn, "d4 f#4 a4 d5:2 a4 d5 f#5:5", 0.085),
                                 0.5 * phrase(harp, "-:7 d5 f#5 a5 d6", 0.085),
                                 0.6 * phrase(round_bass, "d3:3 a2:4 d3:5", 0.085))),
        "forge_hammer": layer(clang(880, 0.08), 0.7 * thump(0.08, 280, 130), 0.4 * burst(0.1, 3000, 7000)),
        "forge_done": layer(clang(1175, 0.1), (0.08, 0.7 * whoosh(0.6, 5600, 4200, 3000)),
                            (0.2, 0.5 * phrase(music_box, "a5 d6", 0.08))),
        "knack": echoing(layer(phrase(harp, "d5 e5 a5 d6:3", 0.07), 0.5 * phrase(horn, "-:2 f#4 a4:3", 0.07))),
        "powder": layer(0.5 * whoosh(0.08, 4000, 6000), (0.06, thump(0.2, 240, 60)), (0.06, burst(0.22, 300, 4000))),
        "fender_grow": flutter(slide(0.2, SINE, 260, 390, 590), 24, 0.25),
        "fender_pop": layer(thump(0.1, 420, 160), burst(0.05, 900, 4500), 0.5 * slide(0.22, TRIANGLE, 700, 240)),
        "overswing": layer(clang(1760, 0.06), 0.5 * flutter(slide(0.26, TRIANGLE, 880, 1760), 30)),
        "blast": layer(1.3 * thump(0.28, 190, 48), crunch(0.22), 0.5 * clang(262, 0.05)),
        "toll": layer(clang(587, 0.16), 0.5 * flutter(slide(0.7, SINE, 294, 294), 6, 0.3)),
        "ginger_snap": layer(knock(1500), 0.6 * crunch(0.06), (0.1, 0.5 * slide(0.22, TRIANGLE, 440, 660, 1320))),
        "hardtack": layer(knock(620), (0.16, knock(560)), (0.32, crunch(0.12)), (0.36, 0.5 * rubble(0.1, 3, 600, 900))),
        "ember_light": layer(whoosh(0.3, 300, 1300, 900), 0.3 * chain(0.12, 3)),
        "ember_catch": layer(0.7 * whoosh(0.22, 900, 500), rubble(0.32, 9, 1600, 3200)),
    }
