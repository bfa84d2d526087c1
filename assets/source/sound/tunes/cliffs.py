"""A gallop in A Mixolydian: wide leaps and long notes, for the wind and the view."""
from ..instruments import fiddle, harp, horn, lute, pulse, round_bass, strings, whistle
from ..score import Section, Tune, backing, bass, line, melody, pad, second

CLIMB = """e4:2 a4:3 b4 c#5:2 | e5:6 d5 c#5 | d5:3 b4 g4:2 b4:2 | a4:6 -:2 |
           e4:2 a4:3 b4 c#5:2 | g5:4 f#5:2 e5:2 | f#5:3 d5 b4:2 d5:2 | e5:6 -:2"""
CLIMB_CHORDS = "A | A | G | D | A | Em7 | D G | A"
WIND = """-:8 | -:2 a5 b5 c#6:2 a5:2 | b5:8 | -:2 f#5 g5 a5:2 f#5:2 |
          e5:8 | b5:8 | a5:4 g5:4 | a5:2 c#6 b5 a5:2 e5:2"""
VIEW = """f#5:3 a5 c#6:4 | d6:2 c#6 b5 a5:4 | e5:3 a5 c#6:2 a5:2 | b5:6 -:2 |
          c6:3 a5 f5:2 a5:2 | d6:3 b5 g5:2 b5:2 | a5:4 b5:2 a5:2 | g#5:6 -:2"""
VIEW_CHORDS = "F#m | D | A/C# | E | F | G | Esus | E"

GALLOP = backing(lute, "x x:.5 x:.5 x x:.5 x:.5 x x:.5 x:.5 x x", "e3")
STRIDE = bass(round_bass, "1:3 1 1:2 5 8")
RIDE = {"bodhran": "X.xxX...X.xxX...", "brush": "....X.......X...", "shaker": "X.x.X.x.X.x.X.x."}
CHARGE = {"kick": "X.....x.X.......", "snare": "....X.......X..x", "jingle": "x.x.X.x.x.x.X.x.",
          "cymbal": "X" + "." * 127}
ROLL = {"tom": "........X.xxX.XX"}

TUNE = Tune(tempo=124, bar=8, room=1.9, drum_level=-2, sections=[
    Section("A | G/A", [GALLOP, bass(round_bass, "b:3 b b:4"), pad(strings, "x:8")], RIDE, ROLL, level=1),
    Section(CLIMB_CHORDS, [melody(horn, CLIMB), GALLOP, STRIDE, pad(strings, "x:4 x:4")], RIDE),
    Section(VIEW_CHORDS, [melody(whistle, VIEW), second(fiddle, VIEW), backing(harp, "1 5 8 10 12 10 8 5", "d3"),
                          pad(strings, "x:8"), bass(round_bass, "b:6 b:2")],
            {"bodhran": "X.........x.x...", "shaker": "x.x.X.x.x.x.X.x."}, ROLL, level=-1),
    Section(CLIMB_CHORDS, [melody(pulse, CLIMB), line(whistle, WIND, level=-5), GALLOP, STRIDE], CHARGE, ROLL, level=1),
])
