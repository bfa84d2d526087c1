"""The moves that only one creature has. One that is named after a pose is played by the creature's `Voice`."""
from .foley import bubbles, chain, clang, crunch, cry, flutter, rubble, scrape, slide, whoosh
from .instruments import burst, knock, thump
from .signals import SAW, SINE, TRIANGLE, Signal, layer

#: A sound, and its decibels beside the other effects.
Move = tuple[Signal, float]


def beats(sound: Signal, *starts: float) -> Signal:
    return layer(*[(start, sound) for start in starts])


def _small_fry() -> dict[str, Move]:
    return {
        # The boot lands after the pose's back swing.
        "goblin_kick": (layer(0.5 * cry(0.3, 1250, 58, 260, 300, 420), (0.3, 0.5 * whoosh(0.1, 800, 2400)),
                              (0.38, 1.3 * thump(0.12, 340, 120)), (0.38, knock(620))), -4),
        "goblin_hop": (layer(cry(0.1, 1500, 58, 480, 760), 0.5 * slide(0.2, TRIANGLE, 280, 900, 520)), -6),
        "goblin_tug": (layer(cry(0.24, 900, 31, 290, 340, 380), (0.08, 0.4 * chain(0.16, 4))), -7),
        "goblin_cower": (flutter(cry(0.4, 1700, 58, 620, 660, 520), 14), -14),
        "goblin_smash": (layer(thump(0.16, 240, 70), 0.9 * knock(280), 0.5 * crunch(0.1)), -3),
        "goblin_bash": (layer(cry(0.24, 800, 44, 240, 300, 190), 0.5 * clang(415, 0.04), whoosh(0.3, 400, 1100)), -3),
        "goblin_loose": (layer(burst(0.03, 1800, 6000), 0.6 * slide(0.14, TRIANGLE, 1500, 620)), -6),
        "limpet_tongue": (layer(flutter(slide(0.2, TRIANGLE, 220, 900, 300), 48), (0.1, 0.5 * knock(900))), -4),
        "urchin_righting": (layer(rubble(0.2, 6, 1700, 2500), (0.18, 0.6 * thump(0.08, 320, 170))), -9),
        "puffer_kicked": (layer(thump(0.12, 380, 150), 0.6 * flutter(slide(0.2, SINE, 480, 980), 30)), -4),
        "burrower_wind_up": (layer(flutter(slide(0.7, TRIANGLE, 70, 95, 190), 17), scrape(0.7, 120, 600, 17),
                                   (0.3, 0.8 * rubble(0.4, 9, 250, 700))), -4),
        "burrower_attack": (layer(thump(0.2, 110, 220), crunch(0.18), rubble(0.35, 9, 300, 1000),
                                  (0.04, 0.8 * cry(0.26, 1900, 90, 300, 520, 340))), -2),
        "burrower_dive": (layer(scrape(0.3, 200, 1300, 28), 0.6 * slide(0.28, TRIANGLE, 420, 110)), -8),
    }


def _dens() -> dict[str, Move]:
    return {
        "den_door": (layer(knock(380), (0.03, 0.4 * cry(0.14, 900, 40, 190, 260)), (0.17, knock(290))), -9),
        "den_lob": (layer(knock(170), 0.7 * flutter(slide(0.22, TRIANGLE, 110, 250), 32)), -6),
        "den_boing": (flutter(slide(0.4, TRIANGLE, 130, 330, 210, 270, 230), 21), -5),
        "den_hit": (layer(crunch(0.2), rubble(0.3, 7, 220, 620), (0.08, 0.6 * cry(0.2, 1250, 58, 560, 380))), -3),
        "den_rear": (layer(cry(0.48, 700, 22, 85, 110, 170), 0.5 * whoosh(0.48, 300, 800)), -5),
        "den_pop": (layer(slide(0.07, SINE, 240, 820), (0.05, clang(466, 0.06)),
                          (0.08, 0.6 * whoosh(0.4, 4200, 3000))), -3),
        "den_shut": (layer(clang(196, 0.08), thump(0.14, 200, 80), (0.14, 0.5 * clang(208, 0.05))), -3),
        "den_paw": (beats(layer(scrape(0.18, 300, 1600, 40), knock(240)), 0, 0.26, 0.48, 0.66), -5),
        "den_charge": (layer(rubble(0.5, 16, 200, 420), 0.5 * cry(0.45, 1250, 58, 400, 520, 480)), -3),
        "den_pant": (beats(layer(whoosh(0.16, 1500, 900), 0.4 * cry(0.14, 1000, 58, 280, 220)), 0, 0.24, 0.5), -10),
        "den_upend": (layer(0.7 * cry(0.36, 1250, 58, 420, 760, 500), (0.36, thump(0.2, 170, 60)),
                            (0.36, rubble(0.2, 5, 220, 520))), -3),
        "den_crash": (layer(1.3 * thump(0.5, 120, 40), crunch(0.3), (0.06, rubble(0.6, 12, 160, 520)),
                            (0.45, 0.3 * clang(523, 0.06))), -1),
        "foreman_pop": (layer(slide(0.07, SINE, 300, 900), (0.06, cry(0.16, 1400, 48, 380, 560))), -7),
        "foreman_laugh": (layer(*[(0.12 * at, cry(0.09, 1400, 48, 560 - 40 * at, 400)) for at in range(4)]), -9),
        "foreman_throw": (cry(0.14, 1100, 48, 340, 500, 380), -10),
        "foreman_panic": (flutter(cry(0.6, 1600, 48, 520, 700, 560, 760), 11), -6),
        "foreman_surrender": (layer(thump(0.1, 260, 120), (0.2, 0.7 * cry(0.36, 1000, 20, 440, 400, 290))), -6),
        "lob": (slide(0.45, SINE, 620, 1150, 1250, 1000), -12),
        "lob_pillow": (layer(thump(0.12, 170, 90), whoosh(0.3, 900, 2600)), -6),
        "lob_mattress": (layer(1.4 * thump(0.3, 130, 50), burst(0.2, 200, 1200),
                               (0.08, 0.3 * flutter(slide(0.3, TRIANGLE, 300, 240), 24))), -2),
        "lob_coal": (layer(knock(340), 0.6 * whoosh(0.35, 5000, 3400), 0.5 * rubble(0.3, 8, 1800, 3400)), -5),
    }


def _gurt() -> dict[str, Move]:
    step = layer(thump(0.1, 180, 80), 0.3 * clang(311, 0.025))
    return {
        "gurt_run_up": (layer(beats(step, 0, 0.16, 0.3, 0.43), 0.4 * cry(0.5, 560, 9, 120, 135, 150)), -8),
        "gurt_wind_up": (layer(beats(scrape(0.2, 200, 1100, 34), 0, 0.28, 0.52), cry(0.7, 480, 26, 85, 95, 135)), -4),
        "gurt_skid": (layer(scrape(0.34, 400, 2200, 46), (0.26, 0.6 * step)), -7),
        "gurt_jeer": (layer(*[(0.16 * at, cry(0.12, 700, 26, 200 - 14 * at, 170 - 14 * at)) for at in range(3)]), -9),
        "gurt_throw": (layer(0.4 * clang(262, 0.04), (0.2, cry(0.18, 620, 26, 150, 210, 130))), -6),
        "gurt_whistle": (layer(slide(0.1, SINE, 1500, 2300), (0.13, slide(0.24, SINE, 1500, 2400, 1900))), -9),
        "gurt_jump": (layer(step, cry(0.22, 560, 26, 120, 220), 0.6 * whoosh(0.4, 300, 1100)), -4),
        "gurt_plummet": (slide(0.42, TRIANGLE, 820, 640, 260), -10),
        "gurt_flop": (layer(1.6 * thump(0.36, 140, 42), 0.7 * crunch(0.2), 0.7 * clang(131, 0.1)), -1),
        "gurt_tumble": (layer(0.7 * cry(0.36, 700, 26, 170, 280, 190), (0.38, clang(165, 0.09)),
                              (0.52, 0.5 * clang(175, 0.06))), -2),
        "gurt_get_up": (layer(cry(0.4, 480, 26, 90, 110, 150), (0.36, 0.6 * step)), -8),
        "gurt_rattle": (beats(clang(349, 0.025), 0, 0.13, 0.25, 0.35, 0.44, 0.52, 0.59, 0.65), -7),
        "gurt_spin": (flutter(layer(scrape(0.4, 500, 2400, 60), 0.5 * slide(0.4, SAW, 147, 156)), 15), -8),
        "gurt_sulk": (flutter(cry(0.6, 330, 26, 115, 100, 110, 80), 7, 0.3), -10),
        "gurt_blush": (cry(0.3, 420, 9, 150, 240, 220), -10),
        "gurt_shut_lid": (layer(scrape(0.2, 500, 1800, 40), (0.2, clang(156, 0.09)), (0.2, thump(0.14, 190, 80))), -3),
        "gurt_kick": (layer(cry(0.14, 620, 26, 210, 140), 0.6 * clang(233, 0.04)), -6),
    }


def _pirates() -> dict[str, Move]:
    return {
        "captain_aim": (layer(beats(knock(820), 0, 0.07, 0.14), (0.14, 0.4 * whoosh(0.25, 5200, 4200))), -11),
        "captain_reload": (layer(beats(scrape(0.16, 350, 1200, 50), 0, 0.22), (0.42, clang(247, 0.04))), -10),
        "captain_bail": (layer(0.6 * knock(360), (0.12, whoosh(0.26, 1100, 2600)), (0.26, 0.3 * bubbles(0.2, 4))), -9),
        "captain_paddle": (layer(whoosh(0.26, 420, 1100), (0.1, 0.25 * bubbles(0.16, 3, 1))), -11),
        "captain_tug": (layer(cry(0.3, 700, 37, 140, 165, 200), (0.14, 0.4 * chain(0.16, 5))), -8),
        "captain_hauled": (flutter(cry(0.36, 950, 37, 230, 290, 240), 11), -8),
        "captain_gloat": (layer(*[(0.15 * at, cry(0.12, 900, 37, 250 - 20 * at, 200)) for at in range(3)]), -9),
        "captain_weep": (beats(cry(0.24, 600, 12, 270, 300, 200), 0, 0.32), -11),
        "captain_whirl": (layer(beats(whoosh(0.22, 400, 1300, 500), 0, 0.25), 0.25 * chain(0.45, 9)), -3),
        "captain_cast": (layer(cry(0.14, 800, 37, 260, 170), whoosh(0.3, 500, 1500), 0.4 * chain(0.3, 8)), -3),
        "captain_anchor": (layer(thump(0.2, 180, 60), 0.8 * clang(220, 0.06), 0.5 * crunch(0.1)), -2),
        "captain_topple": (layer(thump(0.26, 160, 55), (0.12, knock(300)), (0.2, 0.4 * chain(0.2, 5))), -2),
        "captain_wreck": (layer(crunch(0.26), rubble(0.4, 9, 240, 700), (0.12, whoosh(0.5, 2400, 600))), -1),
        "captain_wind_duck": (beats(rubble(0.14, 5, 1500, 1700), 0, 0.24, 0.48), -7),
        "captain_sink": (layer(flutter(slide(0.9, SINE, 420, 260, 110), 9), 0.5 * bubbles(0.9, 14)), -5),
        "captain_wade": (layer(whoosh(0.24, 600, 1700, 900), 0.4 * thump(0.08, 200, 120)), -11),
        "captain_shake_dry": (flutter(layer(whoosh(0.5, 1600, 3200), 0.5 * cry(0.5, 600, 37, 170, 150)), 16), -8),
        "duck_wind_up": (beats(knock(1900), 0, 0.09, 0.18, 0.27), -12),
        "duck_run": (beats(cry(0.1, 2400, 12, 900, 1350, 1100), 0, 0.13), -6),
        "duck_burst": (layer(slide(0.05, SINE, 1400, 500), burst(0.08, 1500, 5000), 0.5 * bubbles(0.25, 6)), -6),
        "skiff_row": (layer(0.6 * knock(300), (0.05, whoosh(0.34, 350, 1000, 600))), -14),
        "skiff_jeer": (layer(*[(0.11 * at, cry(0.09, 1300, 58, 520 - 70 * (at % 2), 420)) for at in range(5)]), -7),
        "skiff_hurt": (layer(crunch(0.16), knock(200), (0.06, 0.7 * cry(0.26, 1300, 58, 520, 680, 380))), -2),
        "skiff_cover": (layer(scrape(0.14, 300, 1200, 36), (0.13, knock(230)), (0.2, 0.5 * knock(700))), -5),
        "skiff_uncover": (layer(cry(0.16, 900, 30, 130, 240), (0.14, crunch(0.14)),
                                (0.24, 0.7 * burst(0.3, 700, 4500))), -3),
    }


def _bellback() -> dict[str, Move]:
    return {
        "bellback_thump": (layer(1.6 * thump(0.4, 115, 38), 0.7 * crunch(0.2), (0.1, 0.6 * rubble(0.4, 8, 200, 600))),
                           -1),
        "bellback_slam": (layer(knock(520), (0.03, knock(340)), 0.6 * clang(294, 0.07)), -4),
        "bellback_pant": (beats(layer(whoosh(0.28, 700, 350), 0.5 * cry(0.26, 420, 21, 80, 62)), 0, 0.38), -10),
        "bellback_swing_bell": (layer(beats(whoosh(0.34, 250, 800, 300), 0, 0.38),
                                      0.3 * flutter(slide(0.75, SINE, 280, 294), 6)), -5),
        "bellback_call": (layer(cry(0.7, 760, 21, 110, 200, 190, 230), (0.3, 0.5 * rubble(0.4, 10, 1300, 2100))), -2),
        "bellback_duck": (layer(0.6 * whoosh(0.14, 900, 300), (0.12, thump(0.22, 150, 55)),
                                (0.12, clang(147, 0.09))), -2),
        "bellback_rise": (layer(scrape(0.3, 200, 900, 26), 0.5 * cry(0.3, 480, 21, 66, 100)), -7),
        "bellback_rattle": (beats(clang(294, 0.03), 0, 0.11, 0.21, 0.3, 0.38, 0.45, 0.51), -5),
        "bellback_jolt": (layer(0.7 * clang(277, 0.06), cry(0.16, 620, 21, 110, 190)), -6),
        "bellback_hauled": (layer(scrape(0.4, 150, 800, 23), 0.6 * rubble(0.36, 7, 300, 560)), -8),
        "bellback_waking": (flutter(cry(0.5, 480, 21, 62, 75, 110), 8), -7),
        "bellback_resist": (layer(cry(0.34, 380, 21, 100, 78), 0.7 * scrape(0.3, 500, 1600, 44)), -7),
        "bellback_stretched": (layer(cry(0.5, 700, 21, 120, 170, 230), 0.3 * chain(0.45, 6)), -6),
        "bellback_grope": (layer(beats(knock(440), 0, 0.2), (0.36, cry(0.26, 520, 21, 90, 140))), -9),
        "bellback_shiver": (beats(knock(980), *[0.055 * at for at in range(9)]), -12),
        "bellback_offer": (layer(cry(0.36, 420, 12, 100, 120, 90), (0.2, 0.3 * clang(294, 0.09))), -10),
        "bellback_asleep": (layer(cry(0.5, 300, 17, 55, 64), (0.55, 0.5 * whoosh(0.4, 1400, 800))), -13),
        "stalactite": (layer(thump(0.1, 260, 110), rubble(0.26, 8, 700, 1900), 0.4 * clang(1320, 0.02)), -3),
    }


def moves() -> dict[str, Move]:
    return _small_fry() | _dens() | _gurt() | _pirates() | _bellback()
