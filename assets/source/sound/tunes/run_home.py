"""A race with the sun, from B minor. The village's jig comes into view, and the theme climbs key by key until it
bursts out in D. It stops short of its last note, as the lamp is not yet lit."""
from ..instruments import accordion, bell, fiddle, harp, horn, lute, pizzicato, pulse, round_bass, strings, whistle
from ..score import Section, Tune, backing, bass, line, melody, pad, second
from .ending import DESCANT
from .theme import CALL, CALL_CHORDS, HOMECOMING, HOMECOMING_CHORDS, THEME, THEME_CHORDS
from .village import JIG_CHORDS

ALARM = "f#4:2 b4:3 c#5 d5:2 | d5:6 -:2 | e4:2 a4:3 b4 c#5:2 | c#5:4 a#4:4"
DASH = """b4 c#5 d5 f#5:2 d5 f#5 a5 | b5:3 g5:3 d5:2 | a4 d5 e5 f#5:2 e5 f#5 a5 | e5:3 c#5:3 a4:2 |
          b4 c#5 d5 f#5:2 d5 f#5 a5 | b5:3 d6:3 b5:2"""
DASH_CHORDS = "Bm | G | D | A | Bm | G"
STUMBLE = f"{DASH} | g5 f#5 e5 g5 f#5 e5 c#5 a#4 | b4:5 -:3"
ONWARD = f"{DASH} | e5 g5 b5 g5 a5 g5 e5 c#5 | d5:3 f#5:3 a5:2"
SUNSET = "f#4:8 | g4:4 b4:4 | a4:4 f#4:4 | e4:4 a4:4 | f#4:4 d4:4 | d4:4 g4:4 | b4:4 a4:4 | a4:4 c5:4"
ROOFTOPS = """d5:2 g5:2 g5 a5 b5:2 | d6:3 b5 a5:3 g5 | e5:2 g5:2 g5 f#5 e5:2 | d5:3 b4 a4:4 |
              d5:2 g5:2 g5 a5 b5:2 | e6:3 d6 b5:3 g5 | c6 b5 g5:2 a5:3 f#5 | g5:6 -:2"""
STAIRS = """f4:2 bb4:3 c5 d5:2 | f5:6 -:2 | g4:2 c5:3 d5 e5:2 | g5:6 -:2 |
            b4:2 e5:3 f#5 g5:2 | d5:2 g5:3 a5 b5:2 | a5 e5 a5 b5 d6:4 | c#6:6 -:2"""
STAIRS_CHORDS = "Bb | Bb | C | C | Em | G | Asus | A7"
NOT_YET = f"{CALL} | a4:2 d5:3 e5 f#5:2 | b5:3 a5 f#5:2 d5:2 | g5:2 b5:2 e6:2 d6:2 | c#6:6 -:2"

FEET = bass(round_bass, "b b 8 b b 8 b 5")
GALLOP = backing(lute, "x x:.5 x:.5 x x x:.5 x:.5 x x x", "f#3")
HURRY = backing(pizzicato, "1 5 8 1 5 8 10 8", "e3", -5)
SKY = pad(strings, "x:4 x:4")
RUN = {"bodhran": "X.xxX.x.X.xxX.x.", "brush": "....X.......X...", "shaker": "x.X.x.X.x.X.x.X."}
SPRINT = {"kick": "X.....x.X.....x.", "snare": "....X.......X...", "jingle": "x.x.X.x.x.x.X.x.",
          "cymbal": "X" + "." * 127}
ROLL = {"snare": "........xxxxXxXX"}

TUNE = Tune(tempo=154, bar=8, room=1.6, drum_level=-2, sections=[
    Section("Bm | G | A | F#7", [melody(horn, ALARM), HURRY, FEET], {"bodhran": "X.xxX.x.X.xxX.x."}, ROLL, level=-0.5),
    Section(f"{DASH_CHORDS} | Em F#7 | Bm", [melody(fiddle, STUMBLE), HURRY, FEET], RUN),
    Section(f"{DASH_CHORDS} | Em A7 | D7", [melody(pulse, ONWARD), line(horn, SUNSET, level=-4), GALLOP, FEET], RUN,
            ROLL),
    Section(JIG_CHORDS, [melody(whistle, ROOFTOPS), second(accordion, ROOFTOPS), backing(lute, "- x " * 4, "g3"),
                         bass(round_bass, "b:2 5:2 1:2 5:2")], RUN | {"jingle": "....X.......X..."}),
    Section(HOMECOMING_CHORDS, [melody(fiddle, HOMECOMING), backing(harp, "1 5 8 10 12 10 8 5", "c3"), SKY,
                                bass(round_bass, "b:4 b:4")], {"shaker": "x.x.X.x.x.x.X.x."}, level=-2),
    Section(STAIRS_CHORDS, [melody(horn, STAIRS), HURRY, SKY, bass(round_bass, "b " * 8)],
            {"bodhran": "X...X...X...X...", "tom": "......x.......xx"}, {"snare": "x.x.x.x.xxxxXXXX"}, level=-0.5),
    Section(THEME_CHORDS, [melody(horn, THEME), line(whistle, DESCANT), GALLOP, SKY, FEET], SPRINT, ROLL, level=0.5),
    Section(f"{CALL_CHORDS} | D | Bm | Em | F#7",
            [melody(pulse, NOT_YET), second(fiddle, NOT_YET), GALLOP, SKY, FEET,
             line(bell, "f#4:8 | -:8 | b3:8 | -:8 | f#4:8 | -:8 | e4:8 | -:8", level=-6)], SPRINT, ROLL, level=0.5),
])
