"""A prowl in E Dorian. The theme creeps in the minor, and the sun breaks through for eight bars."""
from ..instruments import fiddle, harp, lute, marimba, round_bass, square, strings, whistle
from ..score import Section, Tune, backing, bass, line, melody, pad, second

PROWL = """b4:2 e5:2 - f#5 g5:2 | b5:2 a5 g5 a5 e5 c#5:2 | b4:2 e5:2 - f#5 g5 e5 | f#5:2 d5 a4 b4:3 - |
           b4:2 e5:2 - f#5 g5:2 | c#6:2 b5 a5 e5:2 a5:2 | g5 e5 c5 e5 f#5 d5 a4 d5 | e5:5 -:3"""
PROWL_CHORDS = "Em | A | Em | D Bm | Em | A | C D | Em"
RUSTLE = "-:8 | -:8 | -:8 | -:5 b5 d6 b5 | -:8 | -:8 | -:8 | -:3 e6 b5 bb5 a5 g5"
GLADE = """e5:3 g5 b5:4 | a5 b5 a5 f#5 d5:4 | d5:3 g5 b5:2 d6:2 | c#6:3 b5 a5:4 |
           c6:3 b5 g5:2 e5:2 | a5:3 g5 e5:2 c5:2 | b4:2 e5:2 f#5:2 e5:2 | d#5:4 f#5:2 -:2"""
GLADE_CHORDS = "Cmaj7 | D | G | A | C | Am | Bsus | B7"

TIPTOE = backing(marimba, "1 5 8 1 5 8 5 8", "e3", -5)
CREEP = bass(round_bass, "1:2 - 1 1 - 5 -")
HANDS = {"bodhran": "X.....x.X.......", "block": "....x..x....X...", "shaker": "x.X.x.X.x.X.x.Xx"}
HUNT = HANDS | {"tom": "..........x...x. ...x..x...X.x.x."}
ROLL = {"tom": "........X.xxX.x."}

TUNE = Tune(tempo=116, bar=8, room=1.7, drum_level=-1, sections=[
    Section("Em | Em", [TIPTOE, CREEP, pad(strings, "x:8")], HANDS, ROLL, level=1),
    Section(PROWL_CHORDS, [melody(square, PROWL, -12), line(harp, RUSTLE, level=-5), TIPTOE, CREEP], HANDS),
    Section(GLADE_CHORDS, [melody(whistle, GLADE), backing(harp, "1 5 8 10 12 10 8 5", "c3"), pad(strings, "x:8"),
                           bass(round_bass, "1:6 5:2")],
            {"bodhran": "X...........x...", "shaker": "x.x.X.x.x.x.X.x."}, ROLL),
    Section(PROWL_CHORDS, [melody(fiddle, PROWL), second(square, PROWL), line(marimba, RUSTLE),
                           backing(lute, "x:2 - x x:2 x x", "g3"), CREEP], HUNT),
])
