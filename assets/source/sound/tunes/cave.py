"""The theme in D minor, as a lullaby among drips, with the lost bell far below."""
from ..instruments import bell, harp, music_box, round_bass, square, strings, whistle
from ..score import Section, Tune, backing, bass, line, melody, pad

LULLABY = """a4:2 d5:3 e5 | f5:2 a5:4 | bb4:2 d5:3 g5 | f5:2 e5:4 |
             a4:2 d5:3 e5 | f5:2 bb5:3 a5 | g5:2 eb5:2 bb4:2 | c#5:4 -:2"""
LULLABY_CHORDS = "Dm | Bbmaj7 | Gm | A | Dm | Bb | Eb | A7"
DEEPER = """d5:3 f5 a5:2 | g5:4 e5:2 | c5:3 f5 a5:2 | bb5:4 g5:2 |
            a5:3 f5 d5:2 | g#5:3 f5 d5:2 | e5:4 d5:2 | c#5:4 -:2"""
DEEPER_CHORDS = "Bbmaj7 | C | F | Gm | Dm/A | G#dim | Asus | A"

TRICKLE = backing(harp, "1 5 8 - 10 5", "c3", -5)
DARK = [pad(strings, "x:6"), bass(round_bass, "b:6")]
DRIPS = {"bodhran": "X..x........", "drip": "......X..... ....x.....X. .........x.. ..X....x...."}

TUNE = Tune(tempo=76, bar=6, room=2.8, drum_level=-4, sections=[
    Section(LULLABY_CHORDS, [melody(music_box, LULLABY), TRICKLE, *DARK], DRIPS),
    Section(DEEPER_CHORDS, [melody(square, DEEPER, -12), line(whistle, DEEPER, level=-9), TRICKLE, *DARK],
            DRIPS | {"shaker": "....x...x.x."}, level=-1),
    Section("Dm | Gm/D | Dm | Asus A", [
        line(bell, "d4:6 | -:6 | d4:6 | -:6", level=-2), TRICKLE, *DARK,
        line(music_box, "-:6 | d6 bb5 g5:4 | -:3 a5 d6 e6 | e6:6", level=-6),
    ], DRIPS),
])
