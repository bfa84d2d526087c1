"""A calypso in C, boarded by a shanty in A minor. Then a castaway looks out to sea, and whistles the theme."""
from ..instruments import accordion, fiddle, harp, horn, lute, marimba, round_bass, steel_pan, strings, whistle
from ..score import Section, Tune, backing, bass, line, melody, pad, second

SUN = "g4 c5:2 e5:2 g5:2 e5 | f5:2 a5 f5:3 -:2 | g4 b4:2 d5:2 f5:2 d5 | e5:2 g5 e5:3 -:2"
ASKING = f"{SUN} | e5 g5:2 bb5:2 g5:2 e5 | a5:3 f5:3 d5:2 | e5:3 c5:3 e5:2 | d5:5 -:3"
ASKING_CHORDS = "C | F | G7 | C | C7 | F | C/G Am | D7 G7"
TELLING = f"{SUN} | e5 g5:2 bb5:2 c6:2 bb5 | a5:3 f5 ab5:3 f5 | g5 e5:2 c5 d5 b4:2 d5 | c5:3 c5 - c5 -:2"
TELLING_CHORDS = "C | F | G7 | C | C7 | F Fm | C/G G7 | C"
PARROT = "-:8 | -:5 c6 a5 f5 | -:8 | -:5 c6 g5 e5 | -:8 | -:8 | -:8 | -:6 g5 c6"
VERSE = """a4:3 b4 c5:2 a4:2 | e5:2 e5 d5 e5:2 -:2 | f5:3 e5 d5:2 f5:2 | e5 d5 c5 d5 b4:2 -:2 |
           a4:3 b4 c5:2 e5:2 | a5:2 a5 g5 a5:2 f5:2 | e5:2 c5 a4 b4:2 g#4:2 | a4:4 -:4"""
VERSE_CHORDS = "Am | Am | Dm | Am E | Am | F | Am/E E7 | Am"
HEAVE_HO = "-:8 | -:6 e4 a3 | -:8 | -:6 e4 b3 | -:8 | -:8 | -:8 | -:4 e4 e4 a3:2"
CHORUS = """c5:2 f5:2 a5:3 g5 | g5:2 e5:2 c5:2 -:2 | d5:2 f5:2 a5:3 f5 | e5:2 c5:2 a4:2 -:2 |
            c5:2 f5:2 a5:2 c6:2 | g5:3 a5 g5:2 e5:2 | f#5:2 d#5:2 b4:2 a5:2 | g#5:6 -:2"""
CHORUS_CHORDS = "F | C | Dm | Am | F | C | B7 | E"
HORIZON = """e5:2 a5:3 b5 c#6:2 | e6:3 c#6 b5:2 a5:2 | f#5:2 a5:3 b5 d6:2 | c#6:3 b5 b5:4 |
             g5:2 c6:3 d6 e6:2 | c6:3 b5 a5:2 e5:2 | f5:2 e5 c5 d5:3 f5 | g5:6 -:2"""
HORIZON_CHORDS = "A | F#m7 | D | E | C | Am | F Dm | G7"

SKANK = backing(lute, "- x - x:.5 x:.5 - x - x", "g3")
SWAY = bass(round_bass, "b:3 3:3 5:2")
HAUL = [backing(lute, "-:2 x:2 -:2 x x", "e3"), bass(round_bass, "b:2 -:2 5:2 -:2")]
BEACH = {"bodhran": "X.....x.....X...", "block": "x.....x.....x... ....x...x.......", "shaker": "X.xxX.xxX.xxX.xx"}
CARNIVAL = BEACH | {"tom": "......x.......xx", "jingle": "....x.......x..."}
BOOTS = {"kick": "X.......X.......", "brush": "....X.......X..."}
ROLL = {"tom": "........X..x..X."}

TUNE = Tune(tempo=128, bar=8, room=1.3, drum_level=-3, sections=[
    Section("C | F G7", [SKANK, SWAY, backing(marimba, "8 5:2 10:2 8:2 5", "c4", -4, 0.4)], BEACH, ROLL),
    Section(ASKING_CHORDS, [melody(steel_pan, ASKING), SKANK, SWAY], BEACH),
    Section(TELLING_CHORDS, [melody(steel_pan, TELLING), second(marimba, TELLING), line(whistle, PARROT), SKANK, SWAY],
            CARNIVAL, ROLL),
    Section(VERSE_CHORDS, [melody(accordion, VERSE), line(horn, HEAVE_HO, level=-1), *HAUL], BOOTS, ROLL),
    Section(CHORUS_CHORDS, [melody(fiddle, CHORUS), line(horn, CHORUS, -12, -4), second(accordion, CHORUS), *HAUL],
            BOOTS | {"jingle": "....X.......X.x."}, level=0.5),
    Section(HORIZON_CHORDS, [melody(whistle, HORIZON), backing(harp, "1 5 8 10 12 10 8 5", "c3"),
                             pad(strings, "x:4 x:4"), bass(round_bass, "b:8")],
            {"shaker": "x.....x.....x..."}, ROLL, level=-2),
    Section(TELLING_CHORDS, [melody(steel_pan, TELLING), second(accordion, TELLING), line(whistle, PARROT), SKANK,
                             SWAY], CARNIVAL, level=0.5),
])
