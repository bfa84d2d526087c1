"""Old Bellback: a lopsided scuttle of three, three and two in D minor, until the theme fights back."""
from ..instruments import bell, fiddle, growl_bass, horn, lute, pulse, square, strings
from ..score import Section, Tune, backing, bass, line, melody, pad, second

CLAWS = """d5 - d5 f5 - d5 a5:2 | g#5 a5 f5 d5:3 -:2 | eb5 - eb5 g5 - eb5 bb5:2 | a5 bb5 g5 eb5:3 -:2 |
           d5 - d5 f5 - a5 d6:2 | c6 bb5 a5 bb5:3 f5:2 | g5 a5 bb5 d6:3 bb5:2 | a5 g5 e5 c#5:3 a4:2"""
CLAWS_CHORDS = "Dm | Dm | Eb | Eb | Dm | Bb | Gm | A7"
TOLL = "d4:8 | -:8 | eb4:8 | -:8 | d4:8 | -:8 | g4:8 | -:8"
DEFIANCE = """a4:2 d5:3 e5 f5:2 | a5:3 f5 e5:2 d5:2 | bb4:2 d5:3 e5 g5:2 | f5:3 e5 e5:4 |
              c5:2 f5:3 g5 a5:2 | d6:3 c6 bb5:2 f5:2 | g5:2 a5 bb5 d6:2 bb5:2 | a5:4 c#6:3 -"""
DEFIANCE_CHORDS = "Dm | Bbmaj7 | Gm | Csus C | F | Bb | Gm | A"
LURCH = "d4:3 f4:3 d4:2 | eb4:3 g4:3 eb4:2 | e4:3 g4:3 bb4:2 | a4:3 c#5:3 e5:2"

SCUTTLE = bass(growl_bass, "1 1 8 1 1 8 1 5")
STABS = backing(horn, "x:2 - x:2 - x -", "f3", -7)
SPARKS = backing(square, "1:.5 5:.5 8:.5 5:.5 " * 4, "g3", -10)
STOMP = {"kick": "X.....X.....X...", "snare": "....x.....x...X.", "shaker": "X.x.x.X.x.x.X.x."}
DRIVE = {"kick": "X.....x.X.x.....", "snare": "....X.......X...", "jingle": "X.x.X.x.X.x.X.x.",
         "cymbal": "X" + "." * 63}
ROLL = {"snare": "....X...xxxxXXXX"}

TUNE = Tune(tempo=164, bar=8, room=1.3, drum_level=1, sections=[
    Section("Dm | Eb | Edim | A", [melody(horn, LURCH), line(bell, "d4:8 | -:8 | e4:8 | -:8", level=-3), SCUTTLE],
            {"bodhran": "X.....X.....X...", "tom": "..x.x...x.x...xx"}, ROLL),
    Section(CLAWS_CHORDS, [melody(pulse, CLAWS), line(bell, TOLL), STABS, SCUTTLE], STOMP, ROLL),
    Section(CLAWS_CHORDS, [melody(fiddle, CLAWS), line(pulse, CLAWS, -12, -5), SPARKS, SCUTTLE],
            STOMP | {"tom": "..x.....x......x"}, ROLL),
    Section(DEFIANCE_CHORDS, [melody(horn, DEFIANCE), line(pulse, DEFIANCE, -12), SPARKS, pad(strings, "x:8"),
                              bass(growl_bass, "1 1 1 1 1 1 5 8")], DRIVE),
    Section(DEFIANCE_CHORDS, [melody(pulse, DEFIANCE), second(fiddle, DEFIANCE), backing(lute, "x:2 x x:2 x x x"),
                              pad(strings, "x:8"), bass(growl_bass, "1 8 1 8 1 8 5 8")], DRIVE, ROLL, level=0.5),
])
