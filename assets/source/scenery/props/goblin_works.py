"""The sea cave's middle part, which the goblins have built: the laundry, the boiler and the skittle alley."""
import math

import numpy as np

from palette import SHADOW
from pixels import (Pixels, coords, darken, grid, grow, new, outline, oval, paint, paste, pick, polygon, recolor, rect,
                    repeat,
                    rounded, stroke)
from scenery.props import plumbing
from scenery.props.cave_parts import barrel_shaded, billows, box, curve, moving, rope, still
from scenery.props.fire import flame, smoke
from scenery.props.prop import afloat, round_prop, square_prop
from scenery.tileset import Tile

COPPER, SUDS, IRON = "noAwC", "45lWW", "11234"
DUCK = outline(grid("..yyy...... .yWyyx..... wwyKyx..... vvyyxx...yx ..yyxyyyyxw .yyyyxxwxxw .yyxxxwwxw. ..xxwwwww.."),
               "n")
WASHING = [outline(grid(text), "m") for text in (
    "WWW..WW5 WWWWWW55 W5WWWW45 ..WWW5.. ..WWW5.. ..WW55.. ..W555..",
    "vvvvvvu vWvvWvu vvvvvuu vvW.vWu vvu.vuu",
    "yxx WWW yxx WWW yxw yxxw. .xxww",
    "jjjjjji jjjjjii jji.jii jxi.jii jji.jii jji.jii jii.iih",
    "GGG..GGF GGGGGGFF ..GWGF.. ..GGGF.. .GGWGFF. GGGGGWFF")]
BUBBLE = grid(".ll. lW.k l..k .kk.")
LAMP = outline(grid("..2.. .343. 3yWx2 3yyx2 3yxw2 .322."), "K")
BUCKET = outline(grid(".WWlW5. WlWW55l 5444332 .44332. .54433. .43322."), "1")
CUP = outline(grid("""
    ...yWyyyxxxw... yyxyWyyxxxwwxww y..yWyyxxxww..w y..yWyvvxxww..w .yxyyyvuxxwwww. ....yyyxxww....
    .....yxxww..... ......yxw...... ......yxw...... ....yyyxxww.... ...nooooonnm... ...noyyyxnnm..."""), "m")
NOUGHT = grid(".WWW. W...W W...W W...W W...W W...W W...W .WWW.")
FAN = outline(grid("..9998.. f.fzze.e zzKzzKed .zzffed. .zmWWmd. ..eedd.. .998877."), "K")
CHEERING = outline(grid("f.9998.e z.fzze.d zzKzzKed .zzffed. .zmvvmd. ..emmd.. .998877."), "K")


def _rivets(art: Pixels, left: int, right: int, y: int, sag: float) -> None:
    """An iron hoop round a cylinder."""
    x, down = coords(art)
    level = down - y - sag * np.sqrt((1 - (2 * (x - left) / (right - left) - 1) ** 2).clip(0))
    hoop = (x >= left) & (x <= right) & (level >= 0) & (level < 4)
    art[hoop] = pick("4321", level)[hoop]
    paint(art, hoop & (x % 6 == 2) & (level >= 1) & (level < 2), "5")


def _wash_tub(frame: int) -> Pixels:
    """As big as a house, with a tap that runs, and a paddle that stirs by itself."""
    art = new(84, 72)
    x, y = coords(art)
    rounded(art, stroke(art, [(78, 40), (78, 8), (74, 4), (62, 4), (58, 8), (58, 12)], 6), COPPER, 2, "m")
    paste(art, outline(grid("vvwvvuu ...3..."), "m"), 64, -1)
    tub = (abs(x - 39.5) < 36 - (y - 36) / 7) & (y > 35) & (y < 63) | oval(art, 40, 62, 32, 8)
    paint(art, grow(tub), "m")
    barrel_shaded(art, tub, "nopqr")
    darken(art, tub & (np.round((x - 39.5) / (1 - (y - 36) / 250)) % 7 == 0))
    _rivets(art, 5, 74, 43, 7)
    _rivets(art, 7, 72, 56, 7)
    rounded(art, oval(art, 40, 36, 37, 9), "nopqr", 2, "m")
    paint(art, oval(art, 40, 36, 33, 6), "j")
    lean = (-4, 0, 4, 0)[frame]
    rounded(art, stroke(art, [(26, 34), (20 + lean, 4)], 3) | oval(art, 20 + lean, 5, 3, 4), "mnopq", 1, "m")
    stream = box(art, 56, 13, 5, 18)
    art[stream] = pick("kljkWj", (y - 2 * frame + x * 3) % 6)[stream]
    paste(art, billows(72, 26, 44, SUDS, 3), 4, 18 + frame // 2)
    paste(art, billows(18, 20, 6, SUDS, 1), 8, 33)
    paste(art, billows(26, 14, 9, SUDS, 2), 0, 58)
    paste(art, WASHING[1], 46, 42)
    paste(art, WASHING[2], 60, 40)
    paste(art, DUCK, 33, 17 + frame // 2)
    for index, left in enumerate((6, 36, 48, 68)):
        paste(art, BUBBLE, left + (frame + index) % 2, 16 - (frame + index) % 4 * 4)
    return art


def _washing(frame: int) -> Pixels:
    art = new(72, 20)
    line = curve((0, 1), (36, 13), (71, 1), 8)
    rope(art, line)
    for index, (x, y) in enumerate(line[1:-1]):
        cloth = WASHING[index % len(WASHING)]
        left = round(x) - cloth.shape[1] // 2
        paste(paste(art, cloth[:4], left, round(y)), cloth[4:], left + ((frame + index) % 4 < 2), round(y) + 4)
    return art


def _boiler(frame: int, hot: bool) -> Pixels:
    """Its dials and its grate make a face, which sleeps until the fire is in."""
    art = new(88, 84)
    x, y = coords(art)
    for points in ([(20, 44), (6, 44), (6, 80)], [(68, 36), (81, 36), (81, 80)],
                   [(58, 22), (58, 12), (70, 12), (70, 8)]):
        rounded(art, stroke(art, points, 6), COPPER, 2, "m")
    for left, top in ((2, 58), (77, 50), (77, 70), (2, 72)):
        paste(art, outline(plumbing.COLLAR.T, "m"), left - 1, top)
    rounded(art, box(art, 30, 10, 10, 14) | box(art, 28, 8, 14, 4), IRON, 2, "K")
    body = oval(art, 44, 36, 28, 18) | box(art, 16, 36, 56, 36) | oval(art, 44, 71, 28, 6)
    paint(art, grow(body), "m")
    barrel_shaded(art, body, COPPER)
    _rivets(art, 16, 71, 29, 4)
    _rivets(art, 16, 71, 68, 6)
    rounded(art, box(art, 20, 77, 8, 6) | box(art, 60, 77, 8, 6), IRON, 2, "K")
    paste(art, outline(grid("kkjjji k5jj5i jjjiii j5ji5h"), "m"), 50, 22)
    for middle in (33, 55):
        rounded(art, oval(art, middle, 45, 8, 8), "wwxyy", 1, "m")
        paint(art, oval(art, middle, 45, 5.8, 5.8), "W" if hot else "5")
        paint(art, oval(art, middle, 45, 5.8, 5.8) & ~oval(art, middle, 45, 4, 4) & (x > middle) & (y < 45), "v")
        tip = (middle + 3 - frame % 2, 41) if hot else (middle - 4, 48)
        paint(art, stroke(art, [(middle - .5, 45), tip]) | oval(art, middle, 45, 1.6, 1.6), "K")
    mouth = oval(art, 44, 57 if hot else 68, 17, 12) & (y > 56) & (y < 69)
    paint(art, grow(mouth, 2), "1")
    paint(art, grow(mouth), "3")
    fire = new(88, 84, "u" if hot else "K")
    for index, left in enumerate((26, 34, 42, 49) if hot else ()):
        paste(fire, flame(13, 15, (frame + index) % 4), left, 55)
    art[mouth] = fire[mouth]
    paint(art, mouth & (x % 6 < 2) & (y < 63), "2")
    art = np.pad(art, ((12, 0), (0, 0)))
    if hot:
        paste(paste(art, smoke(16, 20, frame), 27, 0), smoke(14, 16, (frame + 2) % 4), 64, 3)
    return art


def _skittle(height: int, band: str = "tuvvw") -> Pixels:
    art = new(round(height * .42) + 2, height + 2)
    x, y = coords(art)
    down = (y - 1) / height
    half = height * np.interp(down, (0, .04, .12, .2, .32, .5, .66, .85, 1),
                              (.03, .09, .12, .1, .065, .15, .2, .17, .11))
    pin = (abs(x + .5 - art.shape[1] / 2) < half) & (down >= 0) & (down < 1)
    tone = 4.2 - abs((x + .5 - art.shape[1] / 2) / half + .35) * 2.6
    art[pin] = pick("IJrsW", tone)[pin]
    stripes = pin & ((abs(down - .29) < .04) | (abs(down - .41) < .035))
    art[stripes] = pick(band, tone)[stripes]
    return outline(art, "m", pad=False)


def _marquee(frame: int) -> Pixels:
    """The alley's sign: a strike, inside a ring of lamps that chase each other."""
    art = new(116, 58)
    board = oval(art, 58, 34, 44, 31) & (coords(art)[1] < 50) | box(art, 12, 28, 92, 24)
    rounded(art, board, "mtuvw", 2, "m")
    inside = ~grow(~board, 6)
    x, y = coords(art)
    paint(art, grow(inside), "x")
    art[inside] = pick("gh", np.arctan2(y - 46, x - 58) * 5 % 2)[inside]
    burst = [(58 + (15, 7)[i % 2] * math.cos(i * math.pi / 8), 31 + (14, 7)[i % 2] * math.sin(i * math.pi / 8))
             for i in range(16)]
    paint(art, polygon(art, burst), "yx"[frame % 2])
    for left, top, turns in ((62, 13, 0), (73, 21, 0), (76, 34, -1), (46, 12, 0)):
        paste(art, np.rot90(_skittle(20), turns), left, top - (frame + left) % 2)
    rounded(art, oval(art, 42, 35, 9, 9), "12345", 3, "K")
    paste(art, grid("K.K ... .K."), 41, 31)
    for row in (31, 35, 39):
        rect(art, 22 + (row + frame) % 3, row, 8, 1, "l")
    lamps = [(58 - 41 * math.cos(i * math.pi / 12), 33 - 27.5 * math.sin(i * math.pi / 12)) for i in range(13)]
    for index, (across, down) in enumerate(lamps + [(100 - 8.4 * i, 48) for i in range(11)]):
        paste(art, grid(".y. yWy .y." if (index - frame) % 4 < 2 else ".w. wxv .v."), round(across) - 1,
              round(down) - 1)
    return paste(paste(art, _skittle(48), -1, 8), _skittle(48), 95, 8)


def _scoreboard() -> Pixels:
    """Nil all: nobody has ever played."""
    art = new(32, 18, "a")
    for left in (7, 22):
        paste(art, NOUGHT, left - 1, 6)
    paste(paste(art, grid("eeeeeeee"), 5, 2), grid("xxxxxxxx"), 20, 2)
    rect(art, 15, 9, 3, 1, "5")
    return outline(outline(outline(art, "o"), "p"), "m")


def _gallery(frame: int) -> Pixels:
    """A balcony of supporters."""
    art = new(60, 30)
    rect(art, 2, 2, 56, 18, "K")
    for index in range(6):
        up = (frame + index * 3) % 4 == 0
        fan = recolor(CHEERING if up else FAN, "789", ("tuv", "hij", "wxy")[index % 3])
        paste(art, fan, 2 + 9 * index, 8 - 3 * up + index % 2)
    paste(art, outline(repeat(grid("qqqqq ooooo pon.. pon.. pon.. ppppp nnnnn"), 58, 7), "m"), 0, 16)
    for index in range(6):
        paste(art, recolor(grid("99998 .998. ..8.."), "89", ("uv", "ij", "xy")[index % 3]), 5 + 9 * index, 19)
    return art


def _prop() -> Pixels:
    """A pit prop, with a lamp."""
    art = outline(paste(repeat(grid("qpon qpon ppon qpnn qpon"), 4, 34), grid("5443 3221"), 0, 26), "m")
    return paste(paste(paste(new(12, 36), art, 3), outline(grid("qqqqpppppo ooooooonnn"), "m")), LAMP, 3, 9)


def _bunting(frame: int) -> Pixels:
    art = new(64, 16)
    line = curve((0, 1), (32, 12), (63, 1), 10)
    rope(art, line)
    for index, (x, y) in enumerate(line[1:-1]):
        flag = grid("99998 99988 .998. " + ("..8.." if (frame + index) % 4 else "...8."))
        paste(art, recolor(flag, "89", ("uv", "xy", "ij", "5W")[index % 4]), round(x) - 2, round(y) + 1)
    return art


def _suds(frame: int) -> Pixels:
    return paste(paste(new(26, 22), billows(26, 14, 8, SUDS, 5), 0, 8), BUBBLE, 12 + frame % 2, 7 - 2 * frame)


def _basket() -> Pixels:
    art = paste(paste(paste(new(20, 17), WASHING[4], 1, 1), WASHING[0], 9, 0), WASHING[1], 5, 3)
    return paste(art, outline(np.vstack([grid("rrrrrqqqqqqqpppp"), repeat(grid("qqpo poqq"), 16, 6)]), "m"), 1, 8)


def _grate() -> Pixels:
    art = new(18, 13)
    paint(art, oval(art, 9, 7, 9, 6), SHADOW)
    rounded(art, oval(art, 9, 6, 7, 5), "12334", 1, "1")
    paint(art, oval(art, 9, 6, 5, 3.4) & (coords(art)[0] % 2 == 0), "K")
    return art


def _court() -> Pixels:
    """The rings and lines that are painted on the floor of the cup final."""
    art = new(128, 92)
    x, y = coords(art)
    radius = np.hypot(x - 63.5, (y - 45.5) * 1.4)
    paint(art, (radius < 63) & (radius > 56), "h")
    paint(art, (radius < 61) & (radius > 58) & (np.arctan2((y - 45.5) * 1.4, x - 63.5) * 7 % 2 < 1), "s")
    paint(art, (radius < 56) & (abs(x - 63.5) < 1) | (abs(radius - 24) < 1), "r")
    paint(art, radius < 23, "o")
    paint(art, (radius < 23) & (radius < 9 + 12 * abs(np.arctan2((y - 45.5) * 1.4, x - 63.5) * 4 / np.pi % 1 * 2 - 1)),
          "x")
    paint(art, (y % 4 == 3) & (x * 3 % 11 < 3), ".")
    return art


def _plug() -> Pixels:
    art = new(26, 20)
    rounded(art, oval(art, 11, 13, 9, 5.5), "K1123", 2)
    rounded(art, oval(art, 11, 10, 10, 5), "12334", 2)
    paste(art, outline(grid(".yx. y..w .xw."), "K"), 8, 4)
    paint(art, stroke(art, curve((13, 7), (24, 4), (24, 18))) & (sum(coords(art)) % 3 > 0), "5")
    return art


def props() -> list[Tile]:
    boilers = [square_prop("boiler_cold", [_boiler(0, False)], 8),
               square_prop("boiler_hot", [_boiler(frame, True) for frame in range(4)], 8, frame_ms=140)]
    boilers[0].properties["glow"], boilers[1].properties["glow"] = "#484050", "#c88838"
    pins = paste(paste(paste(new(24, 22), _skittle(16), 7, 0), _skittle(16), 1, 3), _skittle(16), 13, 3)
    cup = round_prop("cup", [CUP], 5)
    return [*plumbing.props(), moving("wash_tub", _wash_tub, 200, "#707878"), moving("washing", _washing, 420),
            moving("suds", _suds, 300), still("basket", _basket()), still("bucket", BUCKET), still("grate", _grate()),
            *boilers, afloat("duck", DUCK), moving("marquee", _marquee, 180, "#a08868"), still("skittles", pins),
            still("skittle_fallen", np.rot90(_skittle(16))), afloat("skittle_afloat", np.rot90(_skittle(18))),
            still("court", _court()), still("plug", _plug()), still("skittle_giant", _skittle(44, "ghijk")),
            still("scoreboard", _scoreboard()), moving("gallery", _gallery, 220, "#605040"), cup,
            still("pit_prop", _prop(), "#b88438"), moving("bunting", _bunting, 380),
            still("lane_arrows", repeat(grid("..v..... .vv..... vvvuu... .uu..... ..u....."), 22, 5))]
