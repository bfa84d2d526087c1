"""A cheeky hornpipe in F, with a gull's squawk at the end of its second strain's phrases."""
from ..instruments import accordion, lute, marimba, pulse, round_bass, whistle
from ..score import Section, Tune, backing, bass, line, melody, second

PIPE = """c5:2 f5 - f5 g5 a5:2 | c6 a5 f5 a5 g5 f5 d5:2 | bb4 d5 g5 - g5 a5 bb5 g5 | e5:2 c5 - c5 - -:2 |
          c5:2 f5 - f5 g5 a5:2 | d6 c6 a5 f5 bb5 a5 g5 f5 | d5 g5 bb5 g5 e5 c5 d5 e5 | f5 - a5 - f5 - -:2"""
PIPE_CHORDS = "F | F Dm | Gm | C7 | F | F7 Bb | Gm C7 | F"
TEASE = """d5 c#5 d5 f5 bb5:2 f5:2 | a5 g#5 a5 f5 c5:2 -:2 | g5 f#5 g5 a5 bb5 g5 e5 c5 | f5 g5 a5:2 -:4 |
           e5 d#5 e5 g5 a5:2 c#5:2 | d5 e5 f5 a5 d6:2 a5:2 | b5 a5 g5 f5 d5 b4 d5 f5 | e5 g5 c5:2 -:4"""
TEASE_CHORDS = "Bb | F | C7 | F | A7 | Dm | G7 | C7"
SQUAWK = "-:8 | -:6 d6 c6 | -:8 | -:4 d6 c6 d6 c6 | -:8 | -:8 | -:8 | -:4 c6 bb5 g5 e5"

OOM = bass(round_bass, "1 - 5 - 1 - 5 - | 1 - 5 - 1 - 3 5")
PAH = backing(lute, "- x - x - x - x", "a3")
SQUEEZE = backing(accordion, "-:2 x - -:2 x -", "a3", -8)
CLOGS = {"kick": "X.......X.......", "block": "....X.....x.X...", "shaker": "X.x.X.x.X.x.X.x."}
BAND = {"kick": "X.......X.....x.", "brush": "....X.......X...", "jingle": "x...X.x.x...X.x."}
TAPS = {"block": "X...X...X.x.X.x."}

TUNE = Tune(tempo=144, bar=8, swing=0.28, room=1.1, drum_level=-2, sections=[
    Section(PIPE_CHORDS, [melody(accordion, PIPE), PAH, OOM], CLOGS, TAPS),
    Section(TEASE_CHORDS, [melody(pulse, TEASE), line(whistle, SQUAWK, level=-3), SQUEEZE, OOM], BAND),
    Section(PIPE_CHORDS, [melody(marimba, PIPE), SQUEEZE, bass(round_bass, "1:2 3:2 1:2 5:2")], CLOGS, TAPS),
    Section(PIPE_CHORDS, [melody(whistle, PIPE), second(accordion, PIPE), PAH, OOM], BAND, TAPS),
])
