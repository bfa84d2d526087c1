"""The effects that are heard again and again. Each has three takes, with other noise, pitches and timing."""
from .foley import bubbles, chain, clang, crunch, cry, flutter, phrase, rubble, scrape, slide, whoosh
from .instruments import burst, knock, pulse, square, thump
from .signals import PULSE, SINE, SQUARE, TRIANGLE, Signal, edged, layer

TONES = (1, 1.13, 0.89)  # Of each take.
DELAYS = (1, 0.8, 1.2)


def anchor(take: int) -> dict[str, Signal]:
    tone, late = TONES[take], DELAYS[take]
    return {
        "anchor_throw": layer(whoosh(0.26, 500 * tone, 1500 * tone, 2400, take=take), 0.5 * chain(0.24, 8, take)),
        "anchor_grab": layer(clang(620 * tone, 0.04), 0.7 * thump(0.12, 260, 130),
                             (0.05 * late, 0.5 * slide(0.08, PULSE, 440, 880))),
        "anchor_strike": layer(clang(440 * tone, 0.08 / late), thump(0.16, 240, 80),
                               0.7 * burst(0.06, 900, 5000, take)),
        "anchor_pull": layer(chain(0.36, 14, take), 0.3 * slide(0.38, TRIANGLE, 180 * tone, 280 * tone, 560 * tone),
                             0.5 * whoosh(0.4, 400, 1600, take=take)),
        "anchor_return": layer(chain(0.22, 9, take), 0.4 * whoosh(0.24, 2000 * tone, 1100 * tone, 600, take=take)),
        "anchor_catch": layer(thump(0.09, 300, 150), 0.6 * clang(930 * tone, 0.025),
                              (0.03 * late, 0.4 * chain(0.07, 3, take))),
        "hurl": layer(1.6 * whoosh(0.34, 300, 1300 * tone, 900 * tone, 400, take=take),
                      0.3 * slide(0.2 * late, TRIANGLE, 200, 520, 380)),
        "winch_ratchet": layer(knock(1350 * tone), 0.5 * clang(2100, 0.01), (0.035 * late, 0.7 * knock(900 / tone))),
        "whirl": layer(whoosh(0.16, 500, 900, 600, take=take), 0.25 * slide(0.14, TRIANGLE, 294, 330)),
        "pound_leap": layer(whoosh(0.22, 400, 1200 * tone, 2200, take=take), 0.5 * chain(0.16, 5, take),
                            0.3 * slide(0.2, TRIANGLE, 220, 520 * tone)),
        "pound": layer(1.8 * thump(0.42, 170 * tone, 42), 0.7 * clang(196 / tone, 0.07), crunch(0.14, take),
                       (0.08 * late, 0.5 * rubble(0.3, 7, 180, 520, take))),
    }


def blows(take: int) -> dict[str, Signal]:
    tone, late = TONES[take], DELAYS[take]
    return {
        "hit": layer(thump(0.13, 380 * tone, 110), 1.3 * crunch(0.1, take), 0.4 * slide(0.06, SQUARE, 700 * tone, 250)),
        "hurt": layer(flutter(slide(0.26, PULSE, 740 * tone, 420 * tone, 330, 190), 32 * late, 0.3), crunch(0.1, take),
                      thump(0.14, 200, 80)),
        "enemy_down": layer(1.4 * crunch(0.26, take), thump(0.15, 300 * tone, 90), (0.03, 0.5 * phrase(
            pulse, ("a5 e5 a4 d6:2", "b5 f#5 b4 e6:2", "g5 d5 g4 a5:2")[take], 0.045))),
        "block": layer(clang(1180 * tone, 0.06), 0.6 * knock(520 / tone), 0.4 * burst(0.03, 2000, 7000, take)),
        "bonk": layer(knock(260 * tone), 0.5 * slide(0.1 * late, SINE, 330 * tone, 200)),
        "dash": layer(whoosh(0.18, 900, 2800 * tone, 1600 * tone, take=take), 0.3 * burst(0.04, 300, 1200, take)),
    }


def things(take: int) -> dict[str, Signal]:
    tone, late = TONES[take], DELAYS[take]
    return {
        "coin": layer(0.5 * phrase(square, ("a5 d6 a6:3", "d6 f#6 a6:3", "f#5 a5 d6:3")[take], 0.04),
                      (0.08, 0.5 * clang((1760, 1760, 2349)[take], 0.06))),
        "crate_push": layer(scrape(0.3, 130 * tone, 900 * tone, 34 * late), 0.4 * rubble(0.25, 6, 170, 260, take)),
        "block_grind": layer(scrape(0.5, 50, 420 * tone, 21 * late), 0.35 * rubble(0.42, 7, 110, 200, take)),
        "pot_break": layer(burst(0.13, 1200, 6000, take), 0.6 * thump(0.08, 420 * tone, 240),
                           rubble(0.32 * late, 10, 1300, 3200, take)),
        "stone_bounce": layer(knock(1050 * tone), 0.5 * thump(0.06, 420 / tone, 260),
                              0.4 * burst(0.025, 1500, 5000, take)),
        "splash": layer(0.6 * thump(0.14, 130 * tone, 260 * tone), edged(burst(0.55, 600, 4500, take), 0.015, 0.1),
                        (0.1 * late, 0.25 * bubbles(0.4, 7, take))),
    }


def creatures(take: int) -> dict[str, Signal]:
    tone, late = TONES[take], DELAYS[take]
    snap = layer(knock(1700 * tone), 0.7 * burst(0.03, 2000, 7000, take))
    wail = ((520, 640, 480, 340), (700, 560, 600, 380), (430, 500, 620, 300))[take]
    return {
        "crab_snap": layer(0.7 * snap, (0.08 * late, snap), (0.08 * late, 0.5 * knock(700))),
        "slime_hop": layer(flutter(slide(0.17, SINE, 170 * tone, 240 * tone, 560 * tone), 40 * late, 0.3),
                           (0.04, 0.25 * bubbles(0.1, 2, take))),
        "goblin_cry": layer(cry(0.1, 1300, 60, 400 * tone, 520 * tone), (0.12 * late, cry(0.26, 1500, 55, *wail))),
        "goblin_lunge": layer(cry(0.2, 950 * late, 70, 210 * tone, 340 * tone, 290),
                              (0.04, 0.9 * whoosh(0.2, 700, 2000, take=take))),
        "sling": layer(0.6 * whoosh(0.13, 500, 900, take=take), (0.13, 0.8 * whoosh(0.11, 700, 1200 * tone, take=take)),
                       (0.24, whoosh(0.15, 1200, 2600 * tone, take=take)),
                       (0.25, 0.3 * slide(0.07, TRIANGLE, 500 * tone, 1100 * tone))),
        "gull": layer(cry(0.26 * late, 2300, 75, 900, 1400 * tone, 1250 * tone, 1050, 800),
                      (0.3 * late, 0.7 * cry(0.16, 2200, 75, 950, 1250 * tone, 820))),
    }


def frequent(take: int) -> dict[str, Signal]:
    return anchor(take) | blows(take) | things(take) | creatures(take)
