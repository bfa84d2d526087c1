"""The cove: its wreck, its rock pools, its post office, and what the sea has left."""
from random import Random

from palette import SHADOW
from pixels import (Pixels, coords, darken, grid, grow, new, outline, oval, paint, paste, polygon, recolor, rect,
                    repeat, rounded, shift, stroke)
from scenery.props.prop import afloat, round_prop, square_prop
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
LETTER = outline(grid("WWWWW W5v5W WWWWW"), "3")
WEED = grid(".dcc.dc. dcbccbcb c.b.cb.b b...b...")
PILLAR_BOX = outline(grid("""
    ...wvvu... .wwvvvvuu. wvvvvvvuut .tttttttt. .wvvvvuut. .wKKKKKut. .wvWWvuut. .wvvvvuut. .wvyxvuut. .wvxwvuut.
    .wvvvvuut. .wvvvvuut. 2222111111 2111111111"""), "m")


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


def _post_office() -> Tile:
    """Pigeonholes in an upturned half of a boat."""
    art, random = new(46, 44), Random(5)
    x, y = coords(art)
    hull = oval(art, 23, 40, 21, 39) & (y < 43)
    rounded(art, hull, "ghijk", 3, "m")
    inside = oval(art, 23, 40, 16, 31) & (y < 43)
    paint(art, grow(inside) & hull, "s")
    paint(art, inside, "m")
    paint(art, inside & ((y % 6 == 0) | (x % 7 == 2)), "o")
    for left, top in ((17, 14), (24, 14), (10, 20), (24, 20), (31, 20), (10, 26), (17, 26), (31, 26)):
        paste(art, recolor(grid("WWWW. W5vWs ssqqq"), "v", random.choice("vix")), left, top + 1)
    counter = grid("rrrrrrrq qqqqqqqp ooooonoo pppppopp pppppopp ooooonoo ppoppppp nnnnnnnn")
    paste(art, outline(repeat(counter, 40, 9), "m"), 2, 33)
    paste(art, outline(grid("WWWWWWWWW W5WWWWW5W WW5WWW5WW WWW5v5WWW WWWWvWWWW 555555555"), "2"), 18, 1)
    paste(art, LETTER, 7, 31)
    paste(art, outline(grid(".x. .n. nnn"), "m"), 33, 29)
    return square_prop("post_office", [art], 14, 2)


def _ribs() -> Pixels:
    art = new(54, 36)
    rounded(art, stroke(art, [(2, 32), (51, 30)], 4), "mnoop", 2, "m")
    for index, height in enumerate((17, 26, 29, 15, 23)):
        left = 7 + index * 10
        bend = [(left, 32), (left - 3, 32 - height * .35), (left - 3, 32 - height * .7), (left + 1, 32 - height)]
        rounded(art, stroke(art, bend, 4), "nopqr", 2, "m")
    rounded(art, stroke(art, [(3, 23), (27, 20)], 3), "ghiij", 1, "m")
    paste(art, WEED, 14, 21)
    return paste(paste(art, BARNACLES, 32, 28), WEED, 42, 29)


def _mast(flap: int) -> Pixels:
    art, rag = new(34, 50), new(34, 50)
    x, y = coords(art)
    rounded(art, stroke(art, [(20, 48), (15, 2)], 4), "nopqq", 2, "m")
    sail = polygon(rag, [(4, 14), (29, 9), (28 - flap, 22), (23, 19), (19 - flap, 29), (13, 22), (3 - flap, 28)])
    paint(rag, sail, "s")
    paint(rag, sail & ((x + y // 5) // 4 % 2 == 0), "v")
    darken(rag, sail & ~shift(sail, -1, -3))
    paste(art, outline(rag, "m", pad=False))
    rounded(art, stroke(art, [(2, 14), (31, 8)], 2), "nopqq", 1, "m")
    return paste(art, WEED, 15, 41)


def _weedy_rocks(seed: int) -> Pixels:
    art, random = new(34, 22), Random(seed)
    for left, top, radius in ((14 + seed % 2 * 6, 10, 9), (7, 15, 5.5), (26, 16, 6), (16, 18, 4)):
        rounded(art, oval(art, left, top, radius, radius * .75), "1234" + "5", 3, "K")
    paste(art, WEED, random.randint(8, 15), 4)
    paste(art, LIFE["mussels"], 22, 13)
    return paste(art, grid(".w. wxv v.v"), 5, 13)


def _coral(seed: int) -> Tile:
    """Seen through the shallows."""
    frames = []
    for sway in (0, 1):
        art, random = new(30, 18), Random(seed)
        for _ in range(5):
            paint(art, oval(art, random.randint(6, 24), random.randint(9, 14), random.randint(3, 6), 2.5), "h")
        for left in (3, 11, 20):
            fan = recolor(LIFE["coral"], "Bwvut", random.choice(("GFFE.", "kjji.", "fzdc.")))
            fan[:3] = shift(fan[:3], sway, 0)
            paste(art, fan[:, :9], left, random.randint(2, 7))
        frames.append(art)
    return Tile(frames, name=f"coral_{seed}", frame_ms=600 + 90 * seed)


def _current() -> Tile:
    """It runs to the right."""
    frames = []
    for phase in range(6):
        art = new(44, 16)
        for row, lag in ((1, 0), (7, 2), (13, 4)):
            age = (phase + lag) % 6
            length = (4, 9, 13, 13, 9, 4)[age]
            rect(art, age * 7 - length // 3 + 2, row, length, 1, "j")
            rect(art, age * 7 + length // 3, row + 1, length // 3 + 1, 1, "jkllkj"[age])
        frames.append(art)
    return Tile(frames, name="current", frame_ms=110)


def _heap(things: list[Pixels], seed: int) -> Pixels:
    art, random = new(36, 24), Random(seed)
    rounded(art, oval(art, 18, 19, 15, 11) & (coords(art)[1] < 22), "nopqq", 2, "m")
    for top, spread in ((3, 3), (7, 8), (11, 12), (15, 14)):
        for left in range(15 - spread, 16 + spread, 6):
            paste(art, random.choice(things), left, top + random.randint(-1, 1))
    return art


def _broken_raft() -> Pixels:
    art = new(44, 26)
    for ends in (((3, 6), (30, 3)), ((5, 11), (34, 9)), ((2, 17), (24, 15)), ((22, 22), (41, 15))):
        rounded(art, stroke(art, ends, 5), "nopqr", 2, "m")
    paint(art, stroke(art, [(11, 3), (10, 19), (14, 23)]), "s")
    return art


def _sand_skull() -> Tile:
    """The captain's arms, scraped in the sand and picked out with shells."""
    art = new(84, 50)
    x, y = coords(art)
    bones = stroke(art, [(10, 12), (73, 42)], 5) | stroke(art, [(10, 42), (73, 12)], 5)
    for left, top in ((8, 12), (11, 9), (8, 42), (11, 45), (76, 12), (73, 9), (76, 42), (73, 45)):
        bones |= oval(art, left, top, 4, 3)
    skull = oval(art, 42, 19, 17, 13) | ((abs(x - 41.5) < 9) & (y > 25) & (y < 38))
    for part in (bones, skull):
        paint(art, grow(part, 2), "q")
        paint(art, grow(part) & ~shift(grow(part), 0, -1), "p")
        paint(art, part, "s")
    paint(art, oval(art, 35, 20, 4.5, 4) | oval(art, 49, 20, 4.5, 4) | oval(art, 42, 27, 2, 2), "p")
    paint(art, skull & (y > 32) & (x % 4 == 0), "q")
    return Tile([paste(art, grid("...w... ...xw.. wwwxwwv .wxwwv. ..wwv.. .wv.vv."), 46, 17)], name="sand_skull")


def props() -> list[Tile]:
    lost = [outline(grid(text), "m") for text in ("..hi ..hi hhii hiii", ".xxw. yxxww", "vWvW. WvWv. ..n.. .nn..",
                                                  "FE. FE. FEE", ".554 5..3 .433")]
    return [_wreck(), _rock_pool("rock_pool", 52, 30, ["anemone", "coral", "mussels"]),
            _rock_pool("rock_pool_small", 34, 22, ["anemone"]), _post_office(),
            round_prop("pillar_box", [PILLAR_BOX], 5), square_prop("ribs", [_ribs()], 8),
            round_prop("mast", [_mast(0), _mast(1)], 4, 8, 340), afloat("sunken_mast", _mast(0)[:44], 0),
            afloat("sunken_ribs", _ribs()[:28], 0), square_prop("weedy_rocks", [_weedy_rocks(1)], 10, 2),
            afloat("wet_rocks", _weedy_rocks(2), 0), _coral(1), _coral(2), _current(),
            square_prop("mail_heap", [_heap([LETTER, LETTER.T, recolor(LETTER, "W", "s")], 1)], 10, 2),
            square_prop("lost_heap", [_heap(lost, 4)], 10, 2), Tile([_broken_raft()], name="broken_raft"),
            _sand_skull()]
