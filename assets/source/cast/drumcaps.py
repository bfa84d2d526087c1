"""Firefly Hollow's drumcaps, their lily pads, and the toads and moonlilies that they wake."""
import math

from cast.aseprite import Clip, Sheet, still
from pixels import Pixels, coords, flip, grid, new, outline, oval, paint, paste, polygon, rounded, shift, stroke

#: Five tones, dark to light.
ROOTED, LOOSE, GLOWING = "ghijk", "uvwxy", "kllWW"
STEM = outline(grid(".srq. .srq. ssrqp"), "K")


def _cap(keys: str, wide: float, tall: float) -> Pixels:
    art = new(24, 24)
    _, y = coords(art)
    paste(art, STEM, 8, 19)
    cap = oval(art, 11.5, 18, wide, tall) & (y < 18) | oval(art, 11.5, 17.5, wide, 2.2)
    rounded(art, cap, keys, 2)
    for dx, dy in ((-.5, .35), (.1, .7), (.5, .25)):
        paint(art, oval(art, 11.5 + dx * wide, 18 - dy * tall, 1.5, 1.1) & cap, "W")
    return art


def _cap_sheet(keys: str) -> Sheet:
    rest = _cap(keys, 7.5, 8)
    return Sheet({"idle": Clip([rest, _cap(keys, 8, 7.4)], 600),
                  "swell": Clip([_cap(keys, 9, 6), _cap(keys, 7, 10), _cap(keys, 8, 11), _cap(GLOWING, 8.5, 12.5),
                                 _cap(GLOWING, 9, 14)], 170),
                  "thump": Clip([_cap(GLOWING, 10.5, 4), _cap(keys, 9.5, 5.5), rest], [100, 120, 400])})


def _pad(width: int, height: int, cy: float, rx: float = 10.5) -> Pixels:
    art, cx = new(width, height), width / 2
    paint(art, oval(art, cx, cy + 1, rx + 1.5, rx * .55 + 1), "k")
    leaf = oval(art, cx, cy, rx, rx * .55) & ~polygon(art, [(cx + 2, cy + 1), (cx + rx, cy + 3), (cx + 4, cy + rx)])
    rounded(art, leaf, "cdezf", 2, "b")
    return art


def _empty_pad() -> Sheet:
    frames = []
    for key in "xy":
        art = _pad(24, 16, 7.5)
        paint(art, oval(art, 12, 7, 5, 2.8) & ~oval(art, 12, 7, 3.6, 1.7), key)
        frames.append(art)
    return Sheet({"idle": Clip(frames, 500), "plain": still(_pad(24, 16, 7.5))})


def _lily(spread: float, keys: str) -> Pixels:
    """From 0, a bud, to 1."""
    art = _pad(32, 32, 24, 13)
    for turn in (-1, 1, -.55, .55, 0):
        angle, length = turn * (.22 + 1.25 * spread), 15 - 2 * spread
        along, across = (math.sin(angle), -math.cos(angle)), (math.cos(angle), math.sin(angle))
        petal = polygon(art, [(15.5 + along[0] * far * length + across[0] * side, 23 + along[1] * far * length +
                               across[1] * side) for far, side in ((0, -1), (.55, -3.2), (1, 0), (.55, 3.2), (0, 1))])
        rounded(art, petal, keys, 2, "D")
    if spread > .8:
        heart = oval(art, 16, 20, 3.4, 2.6)
        paint(art, shift(heart, 0, 1), "w")
        paint(art, heart, "y")
    return art


def _toad(tall: float, throat: float = 0, eyes: str = "WK KK", stride: int = 0, snore: int = 0) -> Pixels:
    """With a `stride` it leaps to the right."""
    art, skin = new(30, 28), "=XYZs"
    middle, top = 25 - tall - stride, 25 - 2 * tall - stride
    for side in (-1, 1):
        foot = (15 + 9 * side - 2 * stride * (side < 0), 25)
        rounded(art, stroke(art, [(15 + 6 * side, middle + 2), foot], 3) | oval(art, *foot, 3, 1.5), skin, 1)
    rounded(art, oval(art, 15 + stride, middle, 13 - tall * .6, tall), skin, 2)
    for side in (-1, 1):
        rounded(art, oval(art, 15 + stride + 4.5 * side, top + 1, 2.8, 2.6), skin, 1)
        paste(art, grid(eyes), round(14 + stride + 4.5 * side), round(top))
    paint(art, stroke(art, [(10 + stride, middle), (12 + stride, middle - 1), (17 + stride, middle - 1),
                            (19 + stride, middle)]), "m")
    rounded(art, oval(art, 15 + stride, middle + 2.5 + throat / 3, 3.5 + throat, 1.6 + throat * .7), "BCssW", 1, "X")
    return paste(art, grid("WWWW ..W. .W.. WWWW"), 21 + snore, 10 - 3 * snore) if snore else art


def _toad_sheet() -> Sheet:
    stone = new(30, 28)
    paint(stone, oval(stone, 15, 18, 14, 6.5), "k")
    rounded(stone, oval(stone, 15, 16, 12, 6), "12345", 2, "K")
    leap = [_toad(7.5, stride=3), _toad(6.5, stride=1)]
    return Sheet({"sleep": Clip([_toad(tall, throat, ".. KK", snore=snore)
                                 for tall, throat, snore in ((5, 0, 0), (5.5, .8, 1), (5.8, 1.2, 2))], 450),
                  "startle": Clip([_toad(8.5, eyes="WW WK"), _toad(7), _toad(4.5), _toad(4)], 130),
                  "leap_right": Clip(leap, 300), "leap_left": Clip([flip(art) for art in leap], 300),
                  "croak": Clip([_toad(4), _toad(6.5, 2), _toad(7, 3.6), _toad(6)], [110, 120, 260, 700]),
                  "stone": still(stone)})


def drumcap_sheets() -> dict[str, Sheet]:
    bud, half, full = _lily(0, "DEFGG"), _lily(.5, "EFGGW"), _lily(1, "FGsWW")
    return {"drumcap": _cap_sheet(ROOTED), "drumcap_loose": _cap_sheet(LOOSE), "lily_pad": _empty_pad(),
            "toad": _toad_sheet(),
            "moonlily": Sheet({"shut": still(bud), "opening": Clip([half, full], 70, once=True),
                               "open": Clip([full, _lily(.92, "FGsWW")], 400),
                               "closing": Clip([_lily(.75, "EFGGW"), half, _lily(.25, "DEFGG")], 110, once=True)})}
