"""The blades that fly up when tall grass is cut."""
from cast.aseprite import Clip, Sheet
from cast.drawing import strip
from pixels import Pixels, new, paste, recolor

BLADES = strip("""
    ..fz .... fz.. .f..
    .fzd ffzz .zzd .z..
    fzd. .ddc ..dc .zd.
    zc.. .... .... ..c.
    """)
#: How far each goes sideways, and how high.
FLIGHTS = ((-11, 12), (-6, 18), (-1, 14), (4, 19), (10, 13), (-8, 6), (8, 7))


def _frame(index: int) -> Pixels:
    art, share = new(32, 40), (index + 1) / 8
    for number, (sideways, rise) in enumerate(FLIGHTS[:len(FLIGHTS) - max(index - 4, 0) * 2]):
        spread = 1 - (1 - share) ** 2
        paste(art, BLADES[(number + index) % len(BLADES)], round(14 + sideways * spread),
              round(20 - rise * 3.2 * share * (1.05 - share)))
    return art


def cutting_sheets() -> dict[str, Sheet]:
    return {name: Sheet({"play": Clip([recolor(_frame(index), "cdzf", keys) for index in range(8)], 55, once=True)})
            for name, keys in (("cuttings", "cdzf"), ("cuttings_dry", "opqs"))}
