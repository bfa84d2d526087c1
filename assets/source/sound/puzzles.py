"""What the puzzles are made of: blowholes, clams, cannons, turnips, toads, and the wiring of gates."""
from .foley import bubbles, clang, crunch, cry, flutter, phrase, rubble, scrape, slide, whoosh
from .instruments import burst, knock, marimba, thump
from .signals import SINE, TRIANGLE, Signal, layer

#: Decibels beside the other effects.
PUZZLE_LEVELS = {"vent": -8.5, "blowhole": -6, "clam_open": -8, "clam_shut": -4, "clam_strain": -5, "clam_gag": -2,
                 "cannon_roll": -6, "vault": -5, "turnip_sprout": -6, "turnip_roll": -6, "turnip_bump": -4,
                 "turnip_mash": -3, "toad_leap": -6, "toad_land": -4, "drumcap_quiver": -6, "catapult": -2,
                 "skittles": -2, "fuse": -8, "spark": -8, "lamp": -6}


def puzzles() -> dict[str, Signal]:
    return {
        "vent": layer(whoosh(0.8, 3000, 4200, 3400), (0.1, 0.1 * bubbles(0.6, 6))),
        "blowhole": layer(0.6 * thump(0.2, 80, 160), 1.4 * whoosh(0.8, 400, 2200, 3400, 1800),
                          (0.45, 0.15 * bubbles(0.35, 7))),
        "blowhole_throw": layer(thump(0.2, 200, 60), 0.6 * flutter(slide(0.45, TRIANGLE, 180, 620, 980), 26, 0.3)),
        "clam_open": layer(slide(0.05, SINE, 300, 700), (0.04, 0.5 * scrape(0.2, 500, 1500, 30)),
                           (0.1, 0.4 * bubbles(0.2, 3))),
        "clam_shut": layer(0.4 * whoosh(0.1, 1500, 700), (0.09, knock(560)), (0.11, knock(410))),
        "clam_strain": layer(knock(470), (0.04, 0.8 * cry(0.36, 1100, 19, 130, 150, 140))),
        "clam_gag": layer(knock(380), (0.05, slide(0.12, SINE, 420, 150)), (0.2, cry(0.16, 600, 34, 150, 230))),
        "cannon_roll": layer(scrape(0.3, 90, 500, 15), 0.6 * rubble(0.26, 4, 170, 260),
                             (0.1, 0.08 * slide(0.1, TRIANGLE, 1250, 1500))),
        "cannon_stop": layer(thump(0.24, 160, 55), clang(185, 0.08), 0.7 * knock(260)),
        "vault": layer(0.5 * knock(520), whoosh(0.24, 800, 2200), 0.5 * cry(0.12, 1100, 8, 470, 640)),
        "turnip_sprout": layer(0.5 * scrape(0.14, 400, 1600, 40), (0.1, slide(0.09, SINE, 330, 990))),
        "turnip_roll": layer(thump(0.08, 260, 150), (0.08, 0.7 * thump(0.08, 300, 170)),
                             0.3 * scrape(0.18, 500, 1800, 26)),
        "turnip_bump": layer(knock(310), 0.6 * flutter(slide(0.2, SINE, 260, 220), 19)),
        "turnip_mash": layer(0.7 * crunch(0.1), thump(0.1, 260, 100), (0.04, 0.6 * scrape(0.2, 700, 2400, 55))),
        "stewpot": layer(slide(0.1, SINE, 420, 140), 0.5 * clang(220, 0.05), (0.1, 0.6 * bubbles(0.5, 9)),
                         (0.25, 0.5 * phrase(marimba, "a4 d5", 0.09))),
        "toad_leap": flutter(slide(0.22, TRIANGLE, 140, 260, 560), 38, 0.3),
        "toad_land": layer(thump(0.1, 280, 120), 0.7 * burst(0.12, 900, 3600), (0.08, 0.3 * bubbles(0.14, 2))),
        "drumcap_quiver": flutter(slide(0.26, SINE, 330, 294, 294), 23),
        "catapult": layer(knock(210), 0.7 * flutter(slide(0.3, TRIANGLE, 150, 110), 36), whoosh(0.3, 600, 2000)),
        "skittles": layer(1.2 * knock(520), (0.04, 1.5 * rubble(0.5, 11, 560, 1150))),
        "fuse": layer(scrape(0.6, 3000, 7000, 37), 0.3 * rubble(0.5, 9, 2400, 3800)),
        "firecracker": layer(thump(0.2, 260, 60), 1.3 * burst(0.16, 400, 6000),
                             *[(0.14 + 0.07 * at, (0.8 - at / 8) * burst(0.04, 1200, 6000, at)) for at in range(5)]),
        "spark": layer(flutter(slide(0.26, TRIANGLE, 700, 1100, 1900), 52), 0.4 * whoosh(0.26, 3000, 5200)),
        "lamp": layer(0.4 * knock(1200), slide(0.07, SINE, 1175, 1175), (0.06, slide(0.2, SINE, 1760, 1760))),
    }
