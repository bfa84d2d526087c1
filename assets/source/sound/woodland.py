"""The effects of the Drop, and of what lives in Goblin Wood."""
from .foley import bubbles, clang, crunch, cry, flutter, phrase, rubble, scrape, slide, whoosh
from .instruments import burst, knock, marimba, music_box, thump
from .signals import PULSE, SINE, TRIANGLE, Signal, edged, frames, layer


def woodland() -> dict[str, Signal]:
    return {
        "stake_sink": layer(1.4 * knock(190), thump(0.2, 210, 70), (0.02, 0.4 * scrape(0.14, 250, 900, 40))),
        "stake_rise": layer(0.7 * flutter(slide(0.24, TRIANGLE, 140, 420, 380), 26), (0.07, knock(420))),
        "floor_cave": layer(crunch(0.2), rubble(0.6, 14, 140, 600), (0.25, 0.8 * thump(0.3, 110, 45))),
        "urchin_bristle": layer(rubble(0.36, 16, 1500, 2600), 0.15 * slide(0.36, PULSE, 300, 620)),
        "urchin_flip": layer(slide(0.18, TRIANGLE, 300, 900, 700), (0.16, 0.8 * knock(700))),
        "puffer_swell": layer(flutter(slide(0.5, TRIANGLE, 200, 300, 620), 18, 0.25), 0.4 * whoosh(0.5, 700, 2400)),
        "puffer_tick": slide(0.06, SINE, 900, 1400),
        "puffer_burst": layer(1.6 * thump(0.3, 260, 50), 1.3 * burst(0.4, 500, 5000), (0.12, 0.4 * bubbles(0.4, 8))),
        "grass_cut": layer(burst(0.09, 2600, 7500), (0.03, 0.6 * whoosh(0.14, 5200, 2400))),
        "grass_rustle": 0.4 * layer(whoosh(0.1, 2800, 4200), (0.06, 0.7 * whoosh(0.1, 3800, 2600))),
        "drumcap": layer(thump(0.2, 200, 95), 0.7 * marimba(293.66, 0.3), 0.25 * whoosh(0.2, 1800, 900)),
        "moonlily": edged(phrase(music_box, "d5 f#5 a5 d6:2", 0.06)[:frames(0.8)], 0.001, 0.3),
        "croak": layer(*[(start, flutter(slide(0.13, PULSE, 110, 170, 120), 45)) for start in (0, 0.17)]),
        "den_scurry": layer(*[(index * 0.055, knock(260 + index % 3 * 50)) for index in range(8)]),
        "gurt_bellow": layer(cry(0.6, 520, 24, 120, 165, 150, 95), 0.3 * clang(147, 0.1)),
        "cauldron": layer(clang(147, 0.16), 0.6 * clang(311, 0.08), thump(0.2, 180, 70)),
    }
