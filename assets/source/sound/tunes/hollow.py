"""A nocturne in five, in G Lydian. A cloud crosses the moon, and then two fireflies pass the theme between them."""
from ..instruments import choir, clarinet, glass, harp, marimba, music_box, round_bass, strings, whistle
from ..score import Section, Tune, backing, bass, line, melody, pad, second

GLIMMER = """b5:3 f#5:3 g5:2 b5:2 | c#6:6 a5:2 e5:2 | b5:3 f#5:3 g5:2 d6:2 | c#6:3 e6:5 -:2 |
             d6:3 b5:3 g5:2 e5:2 | a5:3 c#6:3 a5:2 f#5:2 | b5:3 a5 g5 f#5 d5:2 b4:2 | e5:8 -:2"""
GLIMMER_CHORDS = "Gmaj7 | A/G | Gmaj7 | A/G | Em7 | F#m7 | Gmaj7 | Asus A"
SPARKS = "-:10 | -:3 e6 a6 e6 -:4 | -:10 | -:6 a6 e6 c#6 a5 | -:10 | -:10 | -:10 | -:3 a5 d6 e6 a6:4"
CLOUD = """f#5:2 e5 d5:3 b4:2 d5:2 | f#5:6 g5 f#5 d5:2 | f5:2 e5 d5:3 f5:2 a5:2 | c6:6 a5:2 f5:2 |
           bb5:2 a5 g5:3 d5:2 f5:2 | g5:3 bb5:3 d6:4 | d6:3 b5:3 g5:2 e5:2 | c#5:3 e5:5 -:2"""
CLOUD_CHORDS = "Bm | Gmaj7 | Bbmaj7 | F | Gm7 | Ebmaj7 | Em7 | A7"
LEADER = """a4:3 d5:3 e5:2 f#5:2 | a5:6 f#5:2 d5:2 | b4:3 e5:3 f#5:2 g5:2 | b5:6 g5:2 e5:2 |
            d5:3 g5:3 a5:2 b5:2 | d6:5 c#6:5"""
FOLLOWER = "-:10 | a3:3 d4:3 e4:2 f#4:2 | g4:6 e4:2 b3:2 | b3:3 e4:3 f#4:2 g4:2 | b4:6 f#4:2 g4:2 | a4:10"
CANON_CHORDS = "D | D/F# | Em | Em7/G | G | Asus A"

DRIFT = backing(harp, "1 5 8 10 8 5 12 10 8 5", "d3")
BLINK = backing(marimba, "1 - 8 5 - 10 8 - 12 -", "d3", -7)
GROUND = bass(round_bass, "b:6 b:4")
REEDS = {"shaker": "x.....x.....X...x..."}
POND = REEDS | {"bodhran": "X...........x.......", "drip": "..........x......... ....x...........X..."}

TUNE = Tune(tempo=102, bar=10, room=2.6, drum_level=-7, sections=[
    Section("Gmaj7 | A/G", [DRIFT, GROUND, pad(strings, "x:10"),
                            line(music_box, "-:3 d6 f#6 b6 -:4 | -:3 c#6 e6 a6 -:4", level=-6)], level=1),
    Section(GLIMMER_CHORDS, [melody(glass, GLIMMER), line(music_box, SPARKS, level=-8), DRIFT, GROUND], REEDS),
    Section(CLOUD_CHORDS, [melody(clarinet, CLOUD, -12), BLINK, pad(choir, "x:10"), GROUND], POND, level=-0.5),
    Section(CANON_CHORDS, [melody(music_box, LEADER), line(clarinet, FOLLOWER, level=-3), pad(strings, "x:5 x:5"),
                           bass(round_bass, "b:10")], level=-0.5),
    Section(GLIMMER_CHORDS, [melody(whistle, GLIMMER), second(glass, GLIMMER), line(music_box, SPARKS, level=-8),
                             DRIFT, pad(strings, "x:5 x:5"), GROUND], POND),
])
