"""The Winch, what it drags, and the creatures of the coast."""
from .foley import bubbles, chain, clang, crunch, cry, flutter, slide, whoosh
from .instruments import burst, knock, thump
from .signals import SAW, SINE, TRIANGLE, Signal, layer

#: Decibels beside the other effects.
COAST_LEVELS = {"winch_ratchet": -6, "block_grind": -4, "raft_wash": -6, "raft_bump": -3, "winch_strain": -3,
                "gust": -6}


def coast() -> dict[str, Signal]:
    return {
        "winch_strain": layer(cry(0.5, 800, 24, 70, 95, 140, 190), 0.25 * chain(0.45, 5)),
        "winch_slip": layer(clang(840, 0.04), 0.7 * flutter(slide(0.26, TRIANGLE, 620, 300, 150), 30),
                            0.5 * chain(0.2, 7)),
        "bridge_fall": layer(thump(0.36, 130, 45), knock(190), 0.8 * crunch(0.18), (0.12, 0.5 * knock(240)),
                             (0.05, 0.3 * chain(0.26, 6))),
        "raft_wash": layer(whoosh(0.4, 300, 900, 600), (0.08, 0.2 * bubbles(0.25, 4))),
        "raft_bump": layer(knock(210), thump(0.14, 150, 80), (0.07, 0.5 * knock(260))),
        "limpet_rear": layer(flutter(slide(0.3, SINE, 120, 210, 520), 26, 0.4), 0.3 * bubbles(0.22, 3)),
        "limpet_slam": layer(thump(0.2, 190, 60), 0.8 * knock(430), 0.5 * burst(0.09, 300, 1800)),
        "snatch": layer(whoosh(0.12, 2400, 1200), (0.05, knock(1500)), (0.08, 0.5 * cry(0.16, 2300, 75, 1300, 900))),
        "captain_roar": layer(cry(0.42, 750, 38, 120, 210, 190, 100), 0.5 * thump(0.12, 200, 90)),
        "gust": layer(whoosh(0.6, 500, 1500, 700), 0.4 * whoosh(0.5, 1800, 2600, 1500)),
        "cannon": layer(thump(0.4, 120, 38), 1.2 * crunch(0.34), 0.3 * slide(0.12, SAW, 180, 60)),
    }
