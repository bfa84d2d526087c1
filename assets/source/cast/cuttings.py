"""Leaves on the move: cut grass, falling leaves, and the goblin who creeps under them."""
from cast.aseprite import Clip, Sheet
from cast.drawing import strip
from cast.effects import LEAVES
from pixels import Pixels, grid, new, outline, paste, recolor

BLADES = strip("""
    ..fz .... fz.. .f..
    .fzd ffzz .zzd .z..
    fzd. .ddc ..dc .zd.
    zc.. .... .... ..c.
    """)
EARS = grid("ff..........ze fzf..vvvu..zze .zAzvvvvuuzAe. ..zzzzzzzeee.. ...zyKzzyKe... ...zzzzzeee...")
#: How far each goes sideways, and how high.
FLIGHTS = ((-11, 12), (-6, 18), (-1, 14), (4, 19), (10, 13), (-8, 6), (8, 7))


def _frame(index: int) -> Pixels:
    art, share = new(32, 40), (index + 1) / 8
    for number, (sideways, rise) in enumerate(FLIGHTS[:len(FLIGHTS) - max(index - 4, 0) * 2]):
        spread = 1 - (1 - share) ** 2
        paste(art, BLADES[(number + index) % len(BLADES)], round(14 + sideways * spread),
              round(20 - rise * 3.2 * share * (1.05 - share)))
    return art


def _lurker(frame: int) -> Pixels:
    """Ears and eyes, among blades that part round them."""
    art = paste(new(20, 14), outline(EARS, "K"), 2, 2 + frame % 2)
    for index, x in enumerate(range(0, 17, 4)):
        paste(art, recolor(BLADES[(index + frame) % 2 * 3], "cdzf", "abde"), x, 8 + index % 2)
    return art


def cutting_sheets() -> dict[str, Sheet]:
    sheets = {name: Sheet({"play": Clip([recolor(_frame(index), "cdzf", keys) for index in range(8)], 55, once=True)})
              for name, keys in (("cuttings", "cdzf"), ("cuttings_dry", "opqs"))}
    leaves = {tag: Clip([recolor(leaf, "cdezf", keys) for leaf in LEAVES])
              for tag, keys in (("green", "cdezf"), ("amber", "uvwxy"), ("petals", "EFGGW"))}
    return sheets | {"falling_leaves": Sheet(leaves), "lurker": Sheet({"idle": Clip([_lurker(it) for it in range(4)])})}
