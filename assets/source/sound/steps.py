"""Footsteps on each surface that maps and tilesets name."""
from .foley import bubbles, finished, rubble, slide
from .instruments import burst, knock, thump
from .signals import SINE, Signal, edged, layer, noise

STEP_LEVEL = -6.5  # Decibels beside the other effects.


def steps(take: int) -> dict[str, Signal]:
    """A heel, and then a toe."""
    tone, toe = (1, 1.12, 0.9)[take], (0.035, 0.045, 0.03)[take]
    return {
        "grass": layer(0.25 * thump(0.06, 140 * tone, 80), edged(burst(0.1, 1500 * tone, 5500, take), 0.008, 0.03),
                       (toe, 0.6 * edged(burst(0.09, 2200, 7000, take + 3), 0.01, 0.03))),
        "sand": layer(0.3 * thump(0.07, 120 * tone, 70), edged(burst(0.15, 450 * tone, 1900, take), 0.018, 0.05),
                      (toe, 0.3 * edged(noise(0.08, 1800, 4200, take + 3), 0.02, 0.05))),
        "stone": layer(0.5 * thump(0.04, 260 * tone, 150), burst(0.025, 1400 * tone, 6000, take),
                       0.2 * knock(1350 * tone), (toe, 0.45 * burst(0.03, 2000, 6500, take + 3))),
        "wood": layer(knock(190 * tone), 0.6 * thump(0.1, 150 * tone, 95), 0.3 * burst(0.02, 700, 2500, take),
                      (toe, 0.4 * rubble(0.02, 1, 300 * tone, 320 * tone))),
        "dirt": layer(0.6 * thump(0.07, 170 * tone, 85), edged(burst(0.07, 300 * tone, 1500, take), 0.003, 0.02),
                      (toe, 0.25 * rubble(0.05, 4, 1400, 2800, take))),
        "leaves": layer(0.2 * thump(0.06, 130 * tone, 80), edged(burst(0.16, 2200 * tone, 7500, take), 0.012, 0.05),
                        (toe / 3, 0.7 * rubble(0.11, 9, 1900, 3600, take))),
        "wet": layer(0.35 * thump(0.05, 220 * tone, 130), edged(burst(0.11, 900 * tone, 5000, take), 0.004, 0.04),
                     (toe, 0.3 * slide(0.04, SINE, 500 * tone, 1100)), (2 * toe, 0.1 * bubbles(0.05, 2, take))),
        "rug": layer(0.7 * thump(0.08, 150 * tone, 90), edged(burst(0.09, 200 * tone, 800, take), 0.008, 0.03),
                     (toe, 0.15 * edged(burst(0.06, 900, 2600, take + 3), 0.01, 0.02))),
    }


def footsteps() -> dict[str, Signal]:
    """By their paths under sounds/steps/."""
    return {f"{surface}/{take + 1}": finished(signal, STEP_LEVEL - 2 * (surface == "rug"))
            for take in range(3) for surface, signal in steps(take).items()}
