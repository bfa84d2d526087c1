"""The sounds of the village's houses."""
from .foley import clang, cry, rubble
from .instruments import bell, knock, thump
from .signals import Signal, edged, frames, layer


def households() -> dict[str, Signal]:
    return {
        "cluck": layer(cry(0.06, 1100, 60, 420, 520), (0.09, cry(0.06, 1100, 60, 440, 540)),
                       (0.19, cry(0.2, 1400, 50, 520, 860, 700))),
        "china": layer(clang(2350, 0.03), (0.03, clang(3100, 0.025)), (0.02, 0.7 * rubble(0.3, 9, 1800, 3600))),
        "chime": edged(bell(587.3, 0.5)[:frames(0.6)], 0.001, 0.3),
        "cog": layer(thump(0.1, 220, 110), knock(330), (0.07, 0.7 * knock(440)), (0.13, 0.5 * knock(590))),
    }
