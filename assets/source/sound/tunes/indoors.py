"""A kitchen waltz in F. The kettle gossips in D minor, and a music box on the shelf knows the theme."""
from ..instruments import accordion, clarinet, fiddle, harp, lute, music_box, pizzicato, round_bass, strings
from ..score import Section, Tune, backing, bass, line, melody, pad

WALTZ = """a4:3 bb4 c5:2 | e5:4 c5:2 | d5:3 e5 f5:2 | c5:4 a4:2 |
           bb4:2 d5:2 g5:2 | f5:3 c5 a4:2 | bb4:3 a4 g4 f4 | g4:4 -:2 |
           a4:3 bb4 c5:2 | e5:4 c#5:2 | d5:3 e5 f5:2 | a5:4 f5:2 |
           g5:3 f5 d5:2 | db5:3 f5 g5:2 | a5:2 c5:2 e5:2 | f5:4 -:2"""
WALTZ_CHORDS = "F | Am/E | Dm | F/C | Bb | F/A | Gm7 | C7 | F | A7/E | Dm | F7/C | Bb | Bbm6 | F/C F/C C7 | F"
PARTNER = """f4:6 | g4:2 a4:2 g4:2 | f4:4 d4:2 | a3:2 c4:2 f4:2 | d4:4 bb3:2 | c4:4 f4:2 | d4:6 | e4:2 d4 c4 bb3:2 |
             a3:2 c4:2 f4:2 | g4:2 a4:2 g4:2 | f4:4 a4:2 | c5:2 eb5:2 c5:2 | bb4:6 | f4:4 bb4:2 | a4:4 g4:2 |
             a4:2 f4:2 c4:2"""
GOSSIP = """a5 f5 d5 f5 a5:2 | bb5:3 a5 g5:2 | g5 e5 c5 e5 g5:2 | a5:3 g5 f5:2 |
            f5 d5 bb4 d5 f5:2 | g5:3 f5 e5 d5 | c#5:2 e5:2 g5:2 | a5:4 -:2"""
GOSSIP_CHORDS = "Dm | Gm | C7 | Fmaj7 | Bb | Edim | A7 | A7"
RETORT = """a5 f5 d5 f5 a5:2 | c6:3 bb5 a5:2 | bb5 g5 d5 g5 bb5:2 | bb5:3 g5 eb5:2 |
            a5:3 f5 c5:2 | d5:2 f5:2 g5:2 | g5:4 e5:2 | eb5:4 -:2"""
RETORT_CHORDS = "Dm | D7/F# | Gm | Eb | F/C | G7/B | C7 | F7"
KEEPSAKE = """f5:2 bb5:3 c6 | d6:2 f6:4 | g5:2 bb5:3 eb6 | d6:2 c6:4 |
              f5:2 bb5:3 c6 | d6:2 g6:3 f6 | e6:2 d6:2 bb5:2 | g5:4 -:2"""
KEEPSAKE_CHORDS = "Bb | Gm7 | Eb | F | Bb | Gm | Edim | C7"

OOM = bass(round_bass, "b:4 -:2")
PAH_PAH = backing(lute, "-:2 x:2 x:2", "f3", -7)
PLUCK = backing(pizzicato, "-:2 x:2 x:2", "g3")
CLOCK = {"block": "x...........", "brush": "....x...x..."}

TUNE = Tune(tempo=110, bar=6, room=1.0, drum_level=-7, sections=[
    Section("F | C7", [PAH_PAH, OOM, line(music_box, "c6:2 f6:3 g6 | e6:2 c6:2 bb5:2", level=-5)], CLOCK, level=1),
    Section(WALTZ_CHORDS, [melody(clarinet, WALTZ), PAH_PAH, OOM], CLOCK),
    Section(GOSSIP_CHORDS, [melody(accordion, GOSSIP, -12), PLUCK, bass(round_bass, "b:2 -:2 5:2")],
            {"shaker": "x...X.x.X..."}),
    Section(RETORT_CHORDS, [melody(fiddle, RETORT), line(accordion, RETORT, -12), PLUCK, OOM],
            {"shaker": "x...X.x.X...", "bodhran": "x..........."}),
    Section(KEEPSAKE_CHORDS, [melody(music_box, KEEPSAKE), backing(harp, "1 5 8 10 8 5", "eb3"), pad(strings, "x:6")],
            level=-1),
    Section(WALTZ_CHORDS, [melody(fiddle, WALTZ), line(clarinet, PARTNER, level=-4), PAH_PAH, OOM], CLOCK),
])
