"""The sea cave's last part: great crystals and mushrooms, the carved gate, and what Bellback has dragged home."""
import math
from functools import partial

import numpy as np

from palette import SHADOW
from pixels import (Mask, Pixels, coords, darken, flip, grid, mirror, new, outline, oval, paint, paste, polygon,
                    recolor, rect, repeat,
                    rounded, shift, stroke)
from scenery.props.cave_parts import billows, box, curve, foam, moving, rope, still
from scenery.shapes import Box
from scenery.tileset import Tile

#: Six tones, dark to light.
ROSE, ICE = "DEFGsW", "hijklW"
STONE = "12345"
SLEEPER = outline(grid("...W987...... ..99887...... f.fzzze.e.... zzKKzKKed.... .zzffzed....."), "K")
TWINKLES = [grid(text) for text in ("..W.. ..W.. WWWWW ..W.. ..W..", ". ..W .WWW ..W", ".", ".")]
SNORE = grid("WWW ..W .W. W.. WWW")
CASK = outline(grid("""
    ..qqqqpp.. .qpooooop. .pqqqpppo. qpqpppoono 5444333221 qpppyyoonn qppyWxwonn qppyxxwonn qpppwwoonn 5444333221
    .ppooonnn."""), "m")


def _crystal(art: Pixels, x: float, y: float, length: float, width: float, lean: float, keys: str) -> None:
    """A six-sided prism that grows from (x, y), `lean` radians from upright."""
    def face(*corners: tuple[float, float]) -> Mask:
        return polygon(art, [(x + side * width * math.cos(lean) + up * math.sin(lean),
                              y + side * width * math.sin(lean) - up * math.cos(lean)) for side, up in corners])

    part, neck = np.zeros_like(art), length - width * 1.5
    for left, right, side, tip in ((-1, -.4, 3, 4), (-.4, .4, 2, 3), (.4, 1, 1, 2)):
        paint(part, face((left * .8, 0), (left, neck), (right, neck), (right * .8, 0)), keys[side])
        paint(part, face((left, neck), (0, length), (right, neck)), keys[tip])
    if width > 4:
        for up in (.75, .6):
            paint(part, face((-.3, neck * up - 3), (-.3, neck * up - 2), (.3, neck * up + 2), (.3, neck * up + 1)),
                  keys[3])
    paint(part, face((-.4, neck * .35), (-.4, neck)), keys[5])
    darken(part, face((-1.2, -2), (-1.2, length * .14), (1.2, length * .24), (1.2, -2)) & (part > 0))
    paste(art, outline(part, "g" if keys == ICE else "m", pad=False))


def _great_crystal(frame: int) -> Pixels:
    art = new(104, 104)
    for x, y, length, width, lean, keys in ((38, 80, 58, 8, -.42, ICE), (66, 80, 62, 8, .38, ICE),
                                            (52, 82, 81, 12, .03, ROSE),
                                            (30, 84, 34, 6, -.85, ROSE), (74, 84, 36, 6, .85, ROSE),
                                            (42, 87, 32, 6, -.22, ICE),
                                            (64, 88, 25, 5, .3, ROSE), (53, 90, 15, 4, 0, ICE)):
        _crystal(art, x, y, length, width, lean, keys)
    for x, y in ((27, 86), (78, 86), (36, 90), (70, 90), (46, 92), (60, 92)):
        rounded(art, oval(art, x, y, 6, 3.5), "11234", 2)
    foam(art, 52, 90, 31, frame)
    for row, wide in ((99, 16), (101, 11), (103, 5)):
        rect(art, 52 - wide + (frame + row // 2) % 2 * 2, row, 2 * wide, 1, "F" if row < 100 else "E")
    for index, (x, y) in enumerate(((47, 14), (14, 30), (82, 26), (60, 50), (36, 60))):
        paste(art, TWINKLES[(frame + index) % 4], x, y)
    return art


def _cluster(keys: str, frame: int) -> Pixels:
    art = new(36, 40)
    for x, y, length, width, lean in ((18, 36, 34, 5, .08), (13, 37, 19, 3.5, -.55), (23, 37, 22, 3.5, .5),
                                      (17, 38, 10, 2.5, 0)):
        _crystal(art, x, y, length, width, lean, keys)
    return paste(art, TWINKLES[frame], 15, 7)


def _shards(keys: str) -> Pixels:
    art = new(18, 14)
    for x, y, length, lean in ((8, 11, 11, -.1), (4, 12, 6, -.5), (12, 12, 7, .6)):
        _crystal(art, x, y, length, 2, lean, keys)
    return art


def _carved_crab() -> Pixels:
    """The last gate is its mouth. Each eye is a socket for `crab_eye`."""
    half = new(72, 68)
    for index in range(3):
        rounded(half, stroke(half, [(52, 46 + 3 * index), (30 + 7 * index, 44 + 5 * index), (25 + 9 * index, 65)], 5),
                STONE, 2)
    rounded(half, stroke(half, [(46, 38), (24, 42), (15, 32)], 8), STONE, 3)
    claw = oval(half, 16, 19, 14, 17) & ~polygon(half, [(17, 22), (12, 0), (27, 0)])
    rounded(half, claw, STONE, 4)
    paint(half, claw & (stroke(half, curve((7, 20), (10, 33), (22, 29))) | stroke(half, [(6, 12), (9, 14), (8, 17)])),
          "2")
    art = mirror(half)
    x, y = coords(art)
    for middle in (51, 93):
        rounded(art, box(art, middle - 3, 10, 6, 18), STONE, 2)
    shell = (oval(art, 72, 38, 36, 20) | box(art, 45, 40, 54, 27)) & ~(box(art, 54, 42, 36, 30)
                                                                       | oval(art, 72, 43, 18, 6))
    rounded(art, shell, STONE, 4)
    paint(art, shell & oval(art, 72, 41, 30, 17) & ~oval(art, 72, 41, 29, 16) & (y < 38) & (x % 4 > 0), "2")
    paint(art, shell & (y > 44) & (y % 7 == 0), "1")
    for middle in (51, 93):
        rounded(art, oval(art, middle, 9, 7.5, 7.5), STONE, 2)
        paint(art, oval(art, middle, 9, 4.6, 4.6), "K")
    for left in range(56, 86, 6):
        paste(art, outline(grid("554 54. .4."), "K"), left, 37 + abs(left - 69) // 7)
    paste(art, outline(grid("...y... ..yxw.. .yyxww. .yxxww. yxxxwwv ...w..."), "1"), 68, 25)
    art = recolor(art, "K12345", "mnopqr")
    for left, top, keys in ((32, 22, ROSE), (98, 27, ICE), (12, 54, ICE), (116, 54, ROSE)):
        paste(art, _shards(keys), left, top)
    return art


def _crab_eye(frame: int) -> Pixels:
    """As tall as the carving, so that it is drawn in front of it."""
    art = new(10, 66)
    rounded(art, oval(art, 5, 5, 4, 4), "wxyyW" if frame % 2 else "wwxyW", 2, "v")
    return paste(art, grid("W"), 3, 3)


def _tide_dial() -> Pixels:
    """A floor of blue waves and the moon's phases, to go under a sluice."""
    art = new(112, 84)
    x, y = coords(art)
    radius, angle = np.hypot(x - 55.5, (y - 41.5) * 1.35), np.arctan2((y - 41.5) * 1.35, x - 55.5) / math.tau
    paint(art, radius < 55, "1")
    paint(art, (radius < 54) & (angle * 28 % 1 > .12), "4")
    paint(art, radius < 49, "p")
    paint(art, radius < 47.5, "D")
    for phase in range(8):
        across, down = 56 + 40 * math.sin(phase * math.tau / 8), 42 - 40 / 1.35 * math.cos(phase * math.tau / 8)
        moon = oval(art, across, down, 5, 4)
        paint(art, moon, "E")
        paint(art, moon & ~oval(art, across + (0, -2, -4, -7, 20, 7, 4, 2)[phase], down, 5, 4.4), "r")
    paint(art, radius < 33, "p")
    paint(art, radius < 31.5, "2")
    for reach, key in ((22, "5"), (20.5, "i"), (14, "h")):
        paint(art, radius < reach + 7 * (angle * 10 % 1) ** 2, key)
    return art


def _hammock(width: int, keys: str, frame: int) -> Pixels:
    art = new(width, 26)
    x, y = coords(art)
    sag = 20 - 19 * (2 * x / (width - 1) - 1) ** 4
    paint(art, (abs(y - sag) < 1.6) & (y < 13), "q")
    paste(art, recolor(SLEEPER, "789", "hij"), 4, 7 + frame // 2)
    rounded(art, oval(art, width / 2 + 3, 14 + frame // 2, 6, 3), "5WWWW", 1, "3")
    cloth = (y > 13) & (y < sag + 3)
    rounded(art, cloth, keys, 2, "m")
    paint(art, cloth & (x % 6 < 2) & (y < sag + 1), "s")
    return paste(art, SNORE[:5 * (frame > 0)], 12 + frame, 4 - frame)


def _cap(art: Pixels, x: float, y: float, radius: float, keys: str, spots: str) -> None:
    across, down = coords(art)
    gills = oval(art, x, y + 1, radius - 1, radius * .22)
    rounded(art, gills, keys[1] + keys[3:] + keys[5], 1, keys[0])
    paint(art, gills & (np.arctan2(down - y + radius * .2, across - x) * radius / 3 % 1 < .35), keys[2])
    cap = oval(art, x, y, radius, radius * .62) & (down < y + 1 - radius * .1 * np.cos((across - x) / radius * 1.6))
    rounded(art, cap, keys[:5], 4 if radius > 15 else 2, keys[0])
    for dx, dy, size in ((-.55, -.27, .12), (-.1, -.45, .14), (.38, -.33, .11), (.72, -.17, .07), (.08, -.21, .07),
                         (-.82, -.12, .05)):
        spot = oval(art, x + dx * radius, y + dy * radius, size * radius + .4, size * radius * .62 + .3)
        paint(art, shift(spot, 0, 1) & cap, keys[1])
        paint(art, spot & cap, spots)


def _mushroom_tree(frame: int) -> Pixels:
    """Goblins sleep in hammocks under its cap."""
    art = new(112, 92)
    x, y = coords(art)
    paint(art, oval(art, 58, 87, 22, 5), SHADOW)
    _cap(art, 56, 30, 48, "ghijkl", "lW"[frame // 2])
    stem = (abs(x - 56 - 2 * np.sin(y / 12)) < 8 + ((y - 56).clip(0) / 14) ** 2.2)
    stem &= (y > 32) & (y < 89 - abs(x - 56) / 6)
    rounded(art, stem, "IJrsW", 3, "m")
    darken(art, stem & (y < 39))
    rounded(art, oval(art, 55, 47, 12, 3.5), "IJrsW", 2, "m")
    paint(art, oval(art, 56, 80, 6, 9) & (y < 87), "n")
    paint(art, oval(art, 56, 80, 4.6, 7.6) & (y < 87), "x")
    paint(art, oval(art, 56, 82, 3, 6) & (y < 87), "y")
    paste(art, outline(grid("yyxw yxxw mmmm xxww"), "m"), 51, 57)
    paste(art, _hammock(32, "tuuvw", frame), 12, 34)
    paste(art, flip(_hammock(32, "DEEFG", 0 if frame < 2 else 2)), 68, 34)
    for left, top, size in ((34, 78, 9), (78, 81, 7)):
        rounded(art, box(art, left - 1, top, 3, 89 - top), "IJrsW", 1, "m")
        _cap(art, left, top, size, ROSE, "W")
    return art


def _mushroom(keys: str, frame: int) -> Pixels:
    art = new(38, 40)
    _cap(art, 21, 12, 15, keys, keys[4 + frame // 2])
    rounded(art, stroke(art, curve((21, 15), (24, 28), (20, 37)), 5), "IJrsW", 2, "m")
    rounded(art, stroke(art, curve((9, 28), (9, 34), (13, 37)), 3), "IJrsW", 1, "m")
    _cap(art, 9, 27, 8, keys, keys[5 - frame // 2])
    return art


def _glow_worms(frame: int) -> Pixels:
    art = new(28, 28)
    for index, length in enumerate((12, 22, 16, 26, 10, 19)):
        rect(art, 2 + 5 * index - index // 4, 0, 1, length, "i")
        for bead in range(3, length + 1, 5):
            paste(art, grid("W l" if (bead // 5 + index - frame) % 4 == 0 else "k"), 2 + 5 * index - index // 4, bead)
    return art


def _bunks() -> Pixels:
    art = new(32, 40)
    for level, keys in enumerate(("tuvvw", "bcdde", "ghijk")):
        top = 3 + 12 * level
        rounded(art, oval(art, 8, top + 3, 4, 2.5), "45WWW", 1, "3")
        rounded(art, box(art, 11, top + 1, 17, 5), keys, 2, "m")
        paste(art, outline(repeat(grid("q o"), 28, 2), "m"), 1, top + 5)
    for left in (0, 28):
        paste(art, outline(repeat(grid("pn"), 2, 38), "m"), left)
    rope(art, [(20, 8), (20, 38)])
    return art


def _oil_hoard() -> Pixels:
    art = new(50, 34)
    paint(art, oval(art, 26, 29, 23, 4.5), "m")
    paint(art, oval(art, 22, 30, 14, 2) & (coords(art)[0] % 7 < 4), "w")
    for left, top in ((19, 0), (13, 8), (25, 8), (7, 17), (19, 17), (31, 17)):
        paste(art, CASK, left, top)
    return art


def _bed() -> Pixels:
    """Every pillow that Bellback could find, and none of them helped."""
    art = new(64, 34)
    rounded(art, oval(art, 32, 25, 30, 8), "aabcd", 3, "K")
    paste(art, billows(56, 20, 14, "345WW", 2), 4, 3)
    for index, (x, y) in enumerate(((14, 15), (44, 13), (29, 11), (22, 22), (50, 22), (37, 22))):
        pillow = polygon(art, [(x - 8, y - 5), (x, y - 4), (x + 8, y - 5), (x + 7, y), (x + 8, y + 5), (x, y + 4),
                               (x - 8, y + 5), (x - 7, y)])
        rounded(art, pillow, ("345WW", "tuvvw", "hijkl", "EFGGs")[index % 4], 2, "m")
        paint(art, pillow & (coords(art)[0] % 4 == 0) & (abs(coords(art)[1] - y) < 3) & (index % 2 == 0), "4")
    return art


def props() -> list[Tile]:
    colors = (("rose", ROSE, "#b868a0"), ("ice", ICE, "#4898b8"))
    tree = moving("mushroom_tree", _mushroom_tree, 520, "#78a0a8")
    tree.shapes, tree.properties["fades"] = [Box(44, 78, 26, 10)], True
    crab = still("carved_crab", _carved_crab(), "#787068")
    crab.properties["fades"] = True
    tiles = [moving("great_crystal", _great_crystal, 260, "#b890c8"), crab,
             moving("crab_eye", _crab_eye, 300, "#a87828"), tree,
             moving("glow_worms", _glow_worms, 330, "#286880"), still("bunks", _bunks()),
             still("oil_hoard", _oil_hoard()),
             still("pillows", _bed()), still("tide_dial", _tide_dial())]
    for name, keys, glow in colors:
        tiles += [moving(f"cluster_{name}", partial(_cluster, keys), 280, glow), still(f"shards_{name}", _shards(keys)),
                  moving(f"mushroom_{name}", partial(_mushroom, keys), 500, glow)]
    return tiles
