"""Firefly Hollow: violet trees, willows, mushrooms as tall as trees, and every lamp that the goblins own."""
import math
from random import Random

from pixels import Pixels, coords, darken, grid, new, outline, oval, paint, paste, recolor, rounded, stroke
from scenery.props.camp import FERN
from scenery.props.fire import FRAMES
from scenery.props.forest import canopy, spruce, swaying, tall_tree
from scenery.props.wood_camp import FLAMES, candles, jar
from scenery.props.prop import gateway, round_prop
from scenery.props.woodland import REEDS
from scenery.tileset import Tile

INDIGO = ("K11g", "K1gh", "1ggh", "1ghi", "ghij")
VIOLET = ("K11D", "K1DE", "1DDE", "1DEF", "DEFG")
MIDNIGHT = ("KKK1", "KK1g", "K11g", "K1gg", "1ggh")
TEAL = ("KKga", "Kgab", "Kgab", "gabc", "abcj")
DUSK_BARK = "K1234"
DUSK_FERN = recolor(FERN, "abcde", "1ghij")
PAPER_LAMP = outline(grid(".111. 12321 23W32 23332 12221 .111."), "m")


def _giant_mushroom(width: int, height: int, keys: str, lean: int) -> Pixels:
    art, middle, brim = new(width + 4, height), width // 2 + 2, width * .42
    x, y = coords(art)
    girth = width // 9
    down = (y - brim) / (height - brim)
    across = abs(x + .5 - middle - lean * (1 - down))
    stem = (down > 0) & (across < girth - 1 + 5 * down ** 3) & (y < height - 2 - across / 4)
    rounded(art, stem, "2345W", 2, "1")
    darken(art, stem & ((y < brim + 8 + x % 2) | (x % 4 == 1) & (y % 9 < 5)))
    skirt = (abs(down - .36) < .07 + x % 3 * .015) & (across < girth - 1 + (down - .25) * 18)
    rounded(art, skirt, "345WW", 1, "1")
    for left in (middle - girth - 7, middle + girth - 4):
        paste(art, DUSK_FERN[:6], left, height - 6)
    gills = oval(art, middle + lean, brim + 1, width / 2 - 3 - abs(lean), 5)
    rounded(art, gills, "wxyss", 1, "1")
    darken(art, gills & (x % 3 == 0))
    cap = oval(art, middle + lean, brim, width / 2 - abs(lean), brim - 2)
    cap &= y < brim + 3 * ((x - middle) / middle) ** 2
    rounded(art, cap, keys, 4, "1")
    for u, v, size in ((-.24, .62, .07), (.02, .36, .085), (.26, .68, .06), (0, .8, .04), (-.17, .3, .035)):
        paint(art, cap & oval(art, middle + lean + u * width, v * brim, size * width, size * width * .7), "s")
    return art


def _willow(frame: int) -> Pixels:
    art, random = tall_tree((4, 3, 2), ("1gab", "gabc", "abcj", "bcjk", "cjkl"), 3, 5, DUSK_BARK), Random(2)
    height, width = art.shape
    for left in range(3, width - 3, 3):
        top, length = height - 36 - abs(left - width // 2) // 6, random.randint(16, 28)
        if abs(left - width // 2) < 7:
            length -= 10
        for down in range(length):
            sway = round(down / 16 * math.sin(frame * math.tau / FRAMES + left / 9))
            keys = "kj" if down > length - 4 else ("cb", "jc", "ba")[(down // 2 + left) % 3]
            paste(art, grid(keys + "1"), left + sway - 1, top + down)
    return art


def _lamp_string(frame: int) -> Pixels:
    art = new(72, 40)
    for x in (3, 68):
        rounded(art, stroke(art, [(x, 38), (x, 3)], 2), "mnopq", 1, "m")
    sag = [(x, 4 + 9 * math.sin((x - 3) / 65 * math.pi)) for x in range(3, 69)]
    paint(art, stroke(art, sag), "4")
    for index, keys in enumerate(("vwy", "EFG", "wxy", "ijl", "uvx")):
        x, y = sag[8 + index * 12]
        paste(art, recolor(PAPER_LAMP, "123", keys), x - 3 + ((frame + index) % FRAMES == 0), round(y))
    return art


def _lamp_crook(frame: int) -> Pixels:
    art = new(18, 30)
    rounded(art, stroke(art, [(8, 28), (6, 16), (6, 5), (10, 2), (13, 4)], 2), "mnopq", 1, "m")
    return paste(art, recolor(PAPER_LAMP, "123", "wxy"), 10 + (frame == 1), 5)


def _floating_candle(frame: int) -> Pixels:
    art = new(13, 17)
    for row, half in ((13, 2 + frame % 2), (15, 1 + (frame + 1) % 2)):
        paint(art, stroke(art, [(6 - half, row), (6 + half, row)]), "xw"[row > 13])
    paste(art, outline(grid("G.....G FGGGGGF .EFFFE."), "1"), 2, 7)
    return paste(paste(art, grid("Wsr srq srq"), 5, 6), FLAMES[frame], 5, 3)


def _moon(frame: int) -> Pixels:
    """Its face on the water."""
    art = new(44, 26)
    x, y = coords(art)
    wobble = [round(1.6 * math.sin(row * 1.1 + frame * math.tau / FRAMES)) for row in range(26)]
    for row, dx in enumerate(wobble):
        paint(art, (y == row) & oval(art, 22 + 2 * dx, 13, 18, 12) & (row % 2 == 0), "h")
        paint(art, (y == row) & oval(art, 22 + dx, 13, 11, 8) & (row % 4 != 3), "k")
        paint(art, (y == row) & oval(art, 21 + dx, 12, 8, 6) & (row % 4 != 3), "l")
    return art


def _stars(frame: int) -> Pixels:
    """Their reflections."""
    art, random = new(56, 36), Random(5)
    for index in range(9):
        star = grid(("i", "j", ".i. ili .i.", "k")[(frame + index) % FRAMES])
        paste(art, star, random.randint(2, 53) - len(star) // 2, random.randint(2, 33) - len(star) // 2)
    return art


def _dark_leaves() -> Pixels:
    art = new(34, 20)
    for x, y, size in ((9, 6, 6), (22, 8, 4.5), (14, 14, 5), (28, 15, 3.4)):
        leaf = oval(art, x, y, size, size * .6) & ~stroke(art, [(x, y), (x + size, y + 2)])
        rounded(art, leaf, "aabcc", 1, "K")
    return paste(art, outline(grid("G.G FWF"), "D"), 6, 2)


def props() -> list[Tile]:
    frames = range(FRAMES)
    crowns = {"crown_great": ((3, 4, 3, 2), INDIGO), "crown_great_shaded": ((3, 4, 4, 2), MIDNIGHT),
              "crown": ((2, 3, 2), INDIGO), "crown_violet": ((2, 3, 2), VIOLET), "crown_small": ((2, 1), INDIGO),
              "crown_small_violet": ((2, 1), VIOLET), "shrub": ((1, 1), INDIGO)}
    still = {name: canopy(rows, tones, seed) for seed, (name, (rows, tones)) in enumerate(crowns.items())}
    still |= {"tall_indigo": tall_tree((3, 4, 2), INDIGO, 2, 6, DUSK_BARK),
              "tall_violet": tall_tree((2, 3, 2), VIOLET, 1, 5, DUSK_BARK),
              "fern": DUSK_FERN, "reeds": recolor(REEDS, "abcdef", "1abcjk")}
    breezy = {"crown_violet": 4, "crown": 4, "tall_indigo": 28, "tall_violet": 28, "fern": 3, "reeds": 4}
    tiles = [swaying(name, art, breezy[name], seed) if name in breezy else Tile([art], name=name)
             for seed, (name, art) in enumerate(still.items())]
    tiles += [Tile([_giant_mushroom(*shape)], properties={"glow": glow}, name=name) for name, shape, glow in (
        ("giant_mushroom", (54, 56, "DEFGG", 2), "#f4a0bc"), ("tall_mushroom", (32, 44, "tuvwx", -2), "#f9b93f"),
        ("small_mushroom", (22, 26, "DEFGG", 1), "#b263ad"))]
    lamps = [gateway("lamp_string", [_lamp_string(frame) for frame in frames], 5, 380),
             round_prop("lamp_crook", [_lamp_crook(frame) for frame in range(2)], 2, 4, 700),
             Tile([_floating_candle(frame) for frame in frames], name="floating_candle", frame_ms=190),
             Tile([candles(frame, ((4, 9, 5), (0, 12, 3), (8, 13, 2))) for frame in frames], name="candles"),
             Tile([jar(frame) for frame in frames], name="jar", frame_ms=260)]
    for lamp in lamps:
        lamp.properties["glow"] = "#f9b93f"
    return [*tiles, *lamps, Tile([_willow(frame) for frame in frames], name="willow", frame_ms=480),
            Tile([_moon(frame) for frame in frames], name="moon", frame_ms=300),
            Tile([_stars(frame) for frame in frames], name="stars", frame_ms=340),
            Tile([_dark_leaves()], name="dark_leaves"),
            swaying("spruce", spruce(6, "K1ghi", 1), 4, 1), swaying("spruce_young", spruce(4, "Kgabc", 2), 4, 3),
            Tile([canopy((3, 4, 3, 1), TEAL, 11)], name="crown_great_teal")]
