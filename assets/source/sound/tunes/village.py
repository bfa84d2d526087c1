"""A jig in G, with the theme for its slow middle strain."""
from ..instruments import accordion, fiddle, harp, lute, music_box, round_bass, square, strings, whistle
from ..score import Section, Tune, backing, bass, line, melody, pad, second

JIG = """d5:2 g5 g5 a5 b5 | d6:2 b5 a5:2 g5 | e5:2 g5 g5 f#5 e5 | d5:2 b4 a4:3 |
         d5:2 g5 g5 a5 b5 | e6:2 d6 b5:2 g5 | c6 b5 g5 a5:2 f#5 | g5:4 -:2"""
JIG_CHORDS = "G | G/B | C | G D | G | Em | C D | G"
TURN = """b4 e5 f#5 g5:2 e5 | f#5:2 d5 b4:3 | c5 e5 g5 c6:2 a5 | b5:2 g5 d5:3 |
          e5 a5 b5 c6 b5 a5 | b5 g5 d5 e5:2 g5 | a5:2 e5 g5:2 e5 | f#5:3 d5:2 -"""
TURN_CHORDS = "Em | Bm | C | G | Am | G Em | A7 | D"
AIR = """d5:2 g5:3 a5 | b5:3 d6:3 | e5:2 g5:3 a5 | b5:2 a5:4 |
         d5:2 g5:3 a5 | b5:3 e6:2 d6 | c6:2 b5 a5:2 g5 | a5:5 -"""
AIR_CHORDS = "G | Bm7 | C | D | G/B | Em | Am7 | Dsus D"

STRUM = backing(lute, "x:2 x x:2 x", "g3")
STEP = bass(round_bass, "b:2 - 1:2 5")
LIGHT = {"bodhran": "X.....x...x.", "shaker": "X.x.x.X.x.x."}
FULL = {"bodhran": "X...x.X...x.", "shaker": "X.x.x.X.x.x.", "jingle": "......X....."}
ROLL = {"bodhran": "X.x.x.X.xxX."}

TUNE = Tune(tempo=138, bar=6, room=1.3, drum_level=-3, sections=[
    Section(JIG_CHORDS, [melody(whistle, JIG), STRUM, STEP], LIGHT),
    Section(JIG_CHORDS, [melody(accordion, JIG, -12), line(music_box, JIG, level=-6), STRUM, STEP], FULL, ROLL),
    Section(TURN_CHORDS, [melody(fiddle, TURN), second(square, TURN), STRUM, STEP], FULL, ROLL),
    Section(AIR_CHORDS, [melody(square, AIR, -12), backing(harp, "1 5 8 10 8 5", "g3"),
                         pad(strings, "x:3 x:3"), bass(round_bass, "b:6")],
            {"block": "......x.....", "shaker": "x...x.x...x."}, ROLL, level=-1),
    Section(JIG_CHORDS, [melody(whistle, JIG), second(fiddle, JIG), STRUM, pad(accordion, "x:3 x:3"), STEP], FULL),
])
