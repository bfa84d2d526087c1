"""The lamp theme, in D. Every tune quotes its opening: up a fourth, two steps on, then a leap to the fifth."""

CALL = "a4:2 d5:3 e5 f#5:2 | a5:3 f#5 e5:2 d5:2 | b4:2 d5:3 e5 g5:2 | f#5:3 e5 e5:4"
CALL_CHORDS = "D | Bm7 | G | Asus A"
ANSWER = "a4:2 d5:3 e5 f#5:2 | b5:3 a5 f#5:2 d5:2 | g5:2 f#5 d5 e5:3 c#5 | d5:6 -:2"
ANSWER_CHORDS = "D | Bm | G A | D"
THEME = f"{CALL} | {ANSWER}"
THEME_CHORDS = f"{CALL_CHORDS} | {ANSWER_CHORDS}"

HOMECOMING = """b5:3 a5 g5:2 b5:2 | a5:3 f#5 d5:4 | g5:3 f#5 e5:2 g5:2 | f#5:2 e5 d5 c#5:2 a#4:2 |
                b4:2 d5 f#5 b5:4 | c6:3 b5 g5:2 e5:2 | a5:3 g5 f#5:2 d5:2 | e5:6 -:2"""
HOMECOMING_CHORDS = "G | D/F# | Em | F#7 | Bm | C | D/A | Asus A"
