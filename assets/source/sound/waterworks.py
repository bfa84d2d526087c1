"""Dredging, and the sea cave's tide."""
from .foley import bubbles, chain, clang, flutter, scrape, slide, whoosh
from .instruments import burst, knock, thump
from .signals import SINE, TRIANGLE, Signal, edged, layer


def waterworks() -> dict[str, Signal]:
    return {
        "plunk": layer(slide(0.09, SINE, 520, 210), (0.07, 0.7 * slide(0.08, SINE, 330, 760)),
                       (0.16, 0.2 * bubbles(0.15, 3))),
        "dredge": layer(thump(0.12, 120, 240), 0.5 * chain(0.16, 6), 0.5 * flutter(slide(0.2, TRIANGLE, 140, 420), 34),
                        (0.17, slide(0.05, SINE, 380, 1100)), (0.18, edged(burst(0.32, 700, 5000), 0.01, 0.1))),
        "squelch": layer(flutter(slide(0.16, TRIANGLE, 420, 170, 260), 45), 0.5 * scrape(0.14, 500, 1800, 40)),
        "stone_rise": layer(0.8 * knock(190), scrape(0.18, 120, 700, 30), (0.06, 0.3 * bubbles(0.12, 3))),
        "sluice": layer(clang(330, 0.07),
                        *[(0.05 + at / 14, (0.8 - at / 10) * knock(420 - 20 * at)) for at in range(6)]),
        "sluice_tick": layer(knock(760), 0.4 * slide(0.04, SINE, 900, 1500)),
        "tide_in": layer(1.6 * whoosh(0.95, 160, 380, 900, 2200), (0.2, 0.2 * bubbles(0.7, 10)),
                         0.25 * slide(0.9, SINE, 60, 80, 130)),
        "tide_out": layer(1.4 * whoosh(0.95, 2000, 900, 380, 160), 0.4 * flutter(slide(0.9, SINE, 420, 240, 110), 11)),
    }
