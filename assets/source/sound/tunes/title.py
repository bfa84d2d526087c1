"""The theme as a slow air: a whistle alone over a harp, then the band."""
from ..instruments import fiddle, harp, horn, music_box, pulse, round_bass, strings, whistle
from ..score import Section, Tune, backing, bass, line, melody, pad, second
from .theme import ANSWER, ANSWER_CHORDS, HOMECOMING, HOMECOMING_CHORDS, THEME, THEME_CHORDS

RIPPLE = backing(harp, "1 5 8 10 8 5 8 5", "c3")
STRINGS = pad(strings, "x:4 x:4")
MARCH = {"bodhran": "X.....x.X.......", "brush": "....X.......X..x", "shaker": "x.x.X.x.x.x.X.x."}

TUNE = Tune(tempo=98, bar=8, room=2.0, drum_level=-3, sections=[
    Section("D | G/D", [line(music_box, "a5:2 d6:3 e6 f#6:2 | d6:4 b5:4", level=-4), RIPPLE, bass(round_bass, "b:8")],
            fill={"shaker": "........x.x.X.X."}, level=-1),
    Section(THEME_CHORDS, [melody(whistle, THEME), RIPPLE, STRINGS, bass(round_bass, "b:4 b:3 5")],
            {"bodhran": "X.......x.......", "shaker": "....X.......X.x."}, {"tom": "........x.x.X.X."}, level=-1),
    Section(HOMECOMING_CHORDS, [
        melody(fiddle, HOMECOMING), RIPPLE, STRINGS, bass(round_bass, "b:3 b b:2 5:2"),
        line(horn, "d4:4 g4:4 | f#4:4 a4:4 | b4:4 g4:4 | a#4:4 f#4:4 | f#4:4 d4:4 | e4:4 g4:4 | f#4:8 | d4:4 c#4:4"),
    ], MARCH, {"tom": "........X.xxX.XX"}),
    Section(ANSWER_CHORDS, [
        melody(pulse, ANSWER), line(whistle, ANSWER, 12, -10), second(horn, ANSWER, -12), RIPPLE, STRINGS,
        bass(round_bass, "b:3 b b:2 5:2"),
    ], MARCH | {"cymbal": "X" + "." * 63}, {"brush": "." * 16, "bodhran": "X..............."}, level=1),
])
