"""The whole theme, from a music box to everyone in the village, and the bell that brings the boats home."""
from ..instruments import accordion, bell, fiddle, harp, horn, lute, music_box, round_bass, strings, whistle
from ..score import Section, Tune, backing, bass, line, melody, pad, second
from .theme import CALL, CALL_CHORDS, HOMECOMING, HOMECOMING_CHORDS, THEME, THEME_CHORDS

DESCANT = """f#5:4 a5:4 | d6:4 b5:4 | g5:2 a5:2 b5:4 | d6:4 c#6:4 |
             d6:4 a5:4 | d6:4 f#6:4 | d6:2 b5:2 c#6:2 e6:2 | d6:6 -:2"""
AMEN = "d5:2 f5:3 g5 bb5:2 | c6:3 g5 e5:2 g5:2 | a5:8 | f#5:6 -:2"

RIPPLE = backing(harp, "1 5 8 10 8 5 8 5", "c3")
STRINGS = pad(strings, "x:4 x:4")
PARADE = {"kick": "X.....x.X.......", "snare": "....x.......X.xx", "jingle": "x.x.X.x.x.x.X.x.",
          "cymbal": "X" + "." * 63}

TUNE = Tune(tempo=104, bar=8, room=2.0, drum_level=-3, sections=[
    Section(CALL_CHORDS, [melody(music_box, CALL), RIPPLE, STRINGS, bass(round_bass, "b:8")],
            {"shaker": "....x.......x..."}, level=-1),
    Section(HOMECOMING_CHORDS, [melody(whistle, HOMECOMING), second(accordion, HOMECOMING), RIPPLE, STRINGS,
                                bass(round_bass, "b:4 b:3 5")],
            {"bodhran": "X.....x.X.......", "shaker": "x.x.X.x.x.x.X.x."}, {"snare": "........xxxxXxXX"}, level=-1),
    Section(THEME_CHORDS, [melody(fiddle, THEME), line(horn, THEME, -12, -4), line(whistle, DESCANT), STRINGS,
                           backing(lute, "x:2 x x x:2 x x"), bass(round_bass, "b:3 b b:2 5:2")], PARADE),
    Section("Bb | C | D | D", [melody(horn, AMEN), second(fiddle, AMEN), RIPPLE, STRINGS, bass(round_bass, "b:8"),
                               line(bell, "-:8 | -:8 | f#4:8 | f#4:8", level=-5)],
            {"bodhran": "X.......x.x.x.x.", "cymbal": "." * 32 + "X" + "." * 31}, {"bodhran": "X" + "." * 15}),
])
