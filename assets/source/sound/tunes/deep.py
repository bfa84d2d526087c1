"""Over a bass that sinks by steps, the theme hangs upside down in G minor, as it would in a pool. The tide comes in,
and then the theme stands upright over its reflection. The lost bell is near."""
from ..instruments import bell, choir, clarinet, glass, harp, horn, pizzicato, round_bass, strings
from ..score import Section, Tune, backing, bass, line, melody, pad

SINKING_CHORDS = "Gm | Gm/F | Ebmaj7 | D"
UPSIDE_DOWN = """g5:2 d5:3 c5 bb4:2 | g4:4 a4:2 bb4:2 | eb5:2 bb4:3 a4 g4:2 | f#4:6 -:2 |
                 g5:2 d5:3 c5 bb4:2 | d5:3 f5 d5:2 bb4:2 | c5:2 eb5:2 ab5:3 g5 | f#5:6 -:2"""
ECHO = "-:8 | -:8 | -:8 | -:3 d6 a5 f#5 d5:2 | -:8 | -:8 | -:8 | -:3 d6 c6 a5 f#5:2"
TIDE = """g4:3 bb4 eb5:4 | d5:3 f5 bb4:4 | eb5:3 g5 c6:2 bb5:2 | g5:4 d5:4 |
          c5:2 eb5:2 ab5:3 bb5 | bb5:3 g5 eb5:4 | c6:3 a5 eb5:2 c5:2 | d5:6 -:2"""
TIDE_CHORDS = "Eb | Bb/D | Cm | Gm/Bb | Ab | Eb/G | Adim | Dsus D"
UPRIGHT = """d4:2 g4:3 a4 bb4:2 | d5:3 bb4 a4:2 g4:2 | eb4:2 g4:3 a4 c5:2 | bb4:3 a4 a4:4 |
             d4:2 g4:3 a4 bb4:2 | eb5:3 d5 bb4:2 g4:2 | c5:2 bb4 g4 a4:3 f#4 | g4:6 -:2"""
REFLECTION = """g5:2 d5:3 c5 bb4:2 | g5:4 f5:2 d5:2 | g5:2 eb5:3 f5 g5:2 | g5:4 f#5:4 |
                g5:2 d5:3 c5 d5:2 | g5:4 bb5:4 | g5:4 f#5:2 a5:2 | g5:6 -:2"""
UPRIGHT_CHORDS = "Gm | Gm/F | Cm/Eb | Dsus D | Gm | Ebmaj7 | Cm D7 | Gm"

CREEP = backing(pizzicato, "1 - 5 8 - 5 10 8", "d3", -5)
FLOOD = backing(harp, "1:.5 5:.5 8:.5 10:.5 12:.5 10:.5 8:.5 5:.5 " * 2, "c3", -5)
GROUND = bass(round_bass, "b:8")
HEART = {"bodhran": "X..x............"}

TUNE = Tune(tempo=72, bar=8, room=3.0, drum_level=-3, sections=[
    Section(SINKING_CHORDS, [line(bell, "d4:8 | -:8 | d4:8 | -:8", level=-1), CREEP, GROUND, pad(choir, "x:8")], HEART,
            level=2),
    Section(f"{SINKING_CHORDS} | Gm | Bb/F | Ab/Eb | D7",
            [melody(clarinet, UPSIDE_DOWN, -12), line(glass, ECHO), CREEP, GROUND], HEART, level=-0.5),
    Section(TIDE_CHORDS, [melody(choir, TIDE, -12), line(glass, TIDE, level=-5), FLOOD, GROUND],
            {"shaker": "x..x..x.x..x..x."}, {"tom": "........x.x.x.xx"}),
    Section(UPRIGHT_CHORDS, [melody(horn, UPRIGHT), line(glass, REFLECTION, level=-5), CREEP, pad(strings, "x:4 x:4"),
                             bass(round_bass, "b:3 b b:4")],
            {"bodhran": "X..x....X..x....", "tom": "..............x."}, level=0.5),
])
