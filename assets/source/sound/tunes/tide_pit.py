"""A reel in A minor that keeps adding players, as the pit adds enemies."""
from ..instruments import accordion, fiddle, growl_bass, lute, marimba, pulse, square, strings, whistle
from ..score import Section, Tune, backing, bass, line, melody, pad, second

REEL = """e5 a5:2 b5 c6 b5 a5 e5 | g5 a5 e5 d5 c5 d5 e5:2 | d5 g5:2 a5 b5 a5 g5 d5 | b4 d5 g5 d5 b4 a4 g4:2 |
          e5 a5:2 b5 c6 b5 a5 c6 | d6 c6 a5 f5 a5 c6 a5 f5 | g5 b5 d6 b5 g#5 e5 g#5 b5 | a5:2 e5 c5 a4:2 -:2"""
REEL_CHORDS = "Am | Am | G | G | Am | F | G E | Am"
SURGE = """g4:2 c5:3 d5 e5:2 | g5:3 e5 d5:2 b4:2 | a4:2 c5:3 d5 f5:2 | e5:3 d5 d5:4 |
           g4:2 c5:3 d5 e5:2 | a5:3 g5 f5:2 c5:2 | d5:2 f5 a5 d6:2 c6:2 | b5:4 g#5:3 -"""
SURGE_CHORDS = "C | Em7 | F | G | C | F | Dm | E"
EDDY = """a4 - c5 a4 - d5 c5 - | a4 - c5 a4 - f5 e5 - | d5 - f5 d5 - a5 f5 - | e5 - g#5 e5 - b5 g#5 e5"""

PUMP = bass(growl_bass, "1 8 1 8 1 8 5 8")
CHOP = backing(lute, "- x - x - x x:.5 x:.5 x", "a3")
SPRAY = backing(square, "1:.5 5:.5 8:.5 10:.5 " * 4, "f3", -10)
FLOOR = {"kick": "X...X...X...X...", "shaker": "x.X.x.X.x.X.x.Xx"}
DANCE = FLOOR | {"snare": "....X.......X...", "jingle": "..X...X...X...X.", "cymbal": "X" + "." * 127}
ROLL = {"snare": "....X...x.xxXxXX"}

TUNE = Tune(tempo=168, bar=8, room=1.2, sections=[
    Section(REEL_CHORDS, [melody(fiddle, REEL), CHOP, PUMP], FLOOR, ROLL),
    Section(REEL_CHORDS, [melody(pulse, REEL), line(accordion, REEL, -12, -5), CHOP, PUMP], DANCE),
    Section(SURGE_CHORDS, [melody(pulse, SURGE), second(fiddle, SURGE), SPRAY, pad(strings, "x:8"), PUMP], DANCE, ROLL),
    Section("Am | F | Dm | E", [melody(marimba, EDDY), pad(strings, "x:8"), bass(growl_bass, "1:3 1:3 1:2")],
            {"bodhran": "X.....X.....X...", "block": "..x.x...x.x...x."}, ROLL),
    Section(REEL_CHORDS, [melody(whistle, REEL), line(fiddle, REEL, -12, -4), SPRAY, CHOP, PUMP], DANCE, ROLL),
])
