"""The wreck and the rock pools of the cove, and what grows and stands on the cliffs."""
from random import Random

from palette import SHADOW
from pixels import (Pixels, coords, darken, grid, grow, new, outline, oval, paint, paste, polygon, rect, repeat,
                    rounded, shift, stroke)
from scenery.props.prop import round_prop
from scenery.shapes import Box
from scenery.tiles.tide import LIFE
from scenery.tileset import Tile

STRAKES = grid("""
    ppppppppoppppppppppppppq oooooooonooooooooooooooo oooooooonoooooonoooooooo nnnnnnnnnnnnnnnnnnnnnnnn
    ppppqpppppppppppppppoppp oooooooooooooooooooonooo oonooooooooooooooooonooo nnnnnnnnnnnnnnnnnnnnnnnn""")
DECK = grid("qqqqqqqqqpqqqqqqqq qqrqqqqqqpqqqqqqqq pppppppppppppppppp qqqpqqqqqqqqqrqqqq qqqpqqqqqqqqqqqqqq "
            "pppppppppppppppppp")
PORT = outline(grid(".yxxw. yKKKKw xKgKKw xKKKKv .wwvv."), "m")
BARNACLES = grid("..54...5. .5W43.543 .4334..3. 54.3.54.. 43..5W43.")
NEST = outline(grid("""
    ...q.rq.p.q.... .qrqpqpqqpqp.p. rqpnnnnnnnnpqp. qpnmmmmmmmnnpo. .qpnnmmmmnnpop. rpqqpqppqpopo..
    ..p.opoo.on...."""), "n")


def _wreck() -> Tile:
    """She lies with her bow to the right. The hole in her side is 24 pixels wide, in the middle of the picture."""
    art = new(160, 112)
    x, y = coords(art)
    sheer = 62 - ((x - 70) / 80) ** 2 * 16
    keel = polygon(art, [(4, 40), (157, 34), (150, 68), (132, 100), (116, 108), (26, 108), (12, 96)])
    side, deck = keel & (y >= sheer), (y < sheer) & (y > sheer - 22 * (1 - ((x - 66).clip(0) / 91) ** 2.4)) & (x > 4)
    ship = new(160, 112)
    ship[deck] = repeat(DECK, 160, 112)[deck]
    paint(ship, deck & ~shift(deck, 2, 4), "o")
    paint(ship, deck & ~shift(deck, 1, 1), "r")
    ship[side] = STRAKES[(y - sheer).astype(int) % 8, x % 24][side]
    paint(ship, side & (y < sheer + 9), "h")
    paint(ship, side & (y < sheer + 4), "i")
    paint(ship, side & ((y < sheer + 1.5) | (abs(y - sheer - 9) < .7)), "x")
    darken(ship, side & ((y > 92 + x % 5 // 2) | ~shift(side, -5, -2)))
    for left in (20, 44, 106, 126):
        paste(ship, PORT, left, int(sheer[0, left]) + 13)
    for left, top in ((24, 99), (48, 101), (104, 100), (120, 93), (14, 84)):
        paste(ship, BARNACLES, left, top)
    for left in (33, 57, 99, 136):
        paste(ship, grid("dcc cbc c.b d.b c.. b.."), left, int(sheer[0, left]) + 10)
    for hole in ([(66, 109), (65, 92), (70, 88), (68, 82), (77, 84), (81, 78), (85, 84), (93, 83), (90, 90), (95, 94),
                  (93, 109)], [(104, 46), (112, 43), (122, 45), (118, 50), (108, 53)]):
        paint(ship, grow(polygon(ship, hole)) & (ship > 0), "q")
        paint(ship, polygon(ship, hole) & (ship > 0), "K")
    paste(ship, outline(repeat(grid("pppp pKKp"), 20, 8), "m"), 22, 39)
    paint(art, oval(art, 80, 104, 74, 8), SHADOW)
    paste(art, outline(ship, "m", pad=False))

    rig = new(160, 112)
    sail = polygon(rig, [(50, 12), (92, 5), (95, 22), (88, 19), (86, 31), (78, 24), (70, 34), (66, 25), (55, 33)])
    paint(rig, sail, "W")
    paint(rig, sail & (~shift(sail, -2, -3) | ((x + y // 6) % 11 == 0)), "5")
    paste(rig, grid("vvvvv vuvuv vvvvv uuuuu"), 58, 17)
    rounded(art, stroke(art, [(76, 52), (70, 2)], 4), "nopqq", 1, "m")
    paste(art, outline(rig, "2", pad=False))
    rounded(art, stroke(art, [(47, 12), (95, 4)], 2), "nopqq", 1, "m")
    rounded(art, stroke(art, [(128, 45), (131, 30)], 4), "nopqq", 1, "m")
    paint(art, stroke(art, [(70, 3), (30, 26), (8, 36)]) & (art == 0), "n")
    return Tile([art], [Box(12, 62, 56, 46), Box(68, 62, 24, 26), Box(92, 62, 42, 46), Box(134, 56, 12, 28)],
                name="wreck")


def _rock_pool(name: str, width: int, height: int, dwellers: list[str]) -> Tile:
    frames = []
    for phase in range(2):
        art, random = new(width, height), Random(width)
        x, y = coords(art)
        water = oval(art, width / 2, height / 2, width / 2 - 5, height / 2 - 4)
        paint(art, oval(art, width / 2, height / 2 + 1, width / 2 - 1, height / 2 - 1), "q")
        paint(art, water, "k")
        paint(art, water & ~shift(water, 1, 4), "j")
        paint(art, water & shift(water, 1, 5) & (y % 5 == 0) & ((x + 3 * y + 2 * phase) % 13 < 3), "l")
        for index, dweller in enumerate(dwellers):
            paste(art, LIFE[dweller], 10 + index * 11, height // 2 - 4 + index % 2 * 3)
        rim = sorted(zip(y[grow(water) & ~water], x[grow(water) & ~water]))
        for top, left in sorted(random.sample(rim, len(rim) // 4)):
            rounded(art, oval(art, left, top, random.uniform(2, 3.8), random.uniform(1.6, 2.6)), "HIIJq", 1, "m")
        frames.append(art)
    return Tile(frames, [Box(5, 4, width - 10, height - 8)], {"tags": "water"}, name=name, frame_ms=560)


def _heather(name: str, seed: int, keys: str) -> Tile:
    """It leans with the wind, and has no shape."""
    frames = []
    for gust in (0, 1):
        art, random = new(26, 16), Random(seed)
        paint(art, oval(art, 13, 12, 11, 3.5), "X")
        for top, left in sorted((random.randint(1, 7), random.randint(3, 19)) for _ in range(13)):
            paste(art, grid("= = + +"), left + 1, top + 3)
            paste(art, grid(f".{keys[2]}. {keys[2]}{keys[1]}{keys[0]} .{keys[1]}{keys[0]}"), left + gust * (top < 5), top)
        frames.append(art)
    return Tile(frames, name=name, frame_ms=420 + 70 * seed)


def _standing_stone(height: int) -> Pixels:
    art = new(18, height)
    rounded(art, polygon(art, [(2, height - 2), (3, 7), (7, 1), (12, 3), (15, 12), (15, height - 2)]), "HIJqs", 3, "m")
    paint(art, stroke(art, [(11, 9), (9, 13), (11, 17)]), "I")
    rect(art, 4, height - 9, 3, 2, "x")
    return paste(art, grid("Y..Z......Y. XY.X..Z..ZX="), 3, height - 3)


def props() -> list[Tile]:
    return [_wreck(), _rock_pool("rock_pool", 52, 30, ["anemone", "coral", "mussels"]),
            _rock_pool("rock_pool_small", 34, 22, ["anemone"]), _heather("heather", 1, "EFG"),
            _heather("heather_2", 2, "EFG"), _heather("gorse", 3, "wxy"), Tile([NEST], name="nest"),
            round_prop("standing_stone", [_standing_stone(30)], 7), round_prop("low_stone", [_standing_stone(22)], 7)]
