"""The layers of each backdrop, from far to near."""
from random import Random

import numpy as np

from backdrops.elements import HEIGHT, WIDTH, bands, blank, clouds, islands, ridge, waves
from palette import RGBA
from pixels import (Pixels, coords, darken, grid, new, outline, oval, paint, paste, recolor, rect, repeat, shift,
                    stroke)
from scenery.props import harbor, landmarks, trees
from scenery.tiles.cliffs import CORNER_BOULDER, MIDDLE_BOULDERS

FAR_SAIL = grid("...W... ..WW.W. .WWW.WW WWWW.WW ...n... nnnnnnn .nnnnn.")
COTTAGE = grid("""
    ..........21.... ...88888882177.. ..8998888888777. .89888888887EE77 888888888877EEE7 .DDDDDDDDDDEyxE.
    .FFFFFFFFFDExwE. .FyxFFmmFFDEEEE. .FxwFFmmFFDEEEE. .EEEEEmmEEDDDDD.""")
DUSK_HORIZON, DAY_HORIZON, DECK = 116, 96, 152


def _at_dusk(art: Pixels) -> Pixels:
    """Tints towards violet and snaps back to the palette."""
    codes = np.flatnonzero(RGBA[:, 3] == 255)
    tinted = RGBA[:, :3] * np.array([.62, .46, .6]) + (8, 6, 22)
    nearest = codes[((tinted[:, None] - RGBA[codes, :3]) ** 2).sum(2).argmin(1)].astype(np.uint8)
    result: Pixels = nearest[art] * (RGBA[art, 3] == 255)
    return result


def _dusk_sky() -> Pixels:
    art, random = bands("1gDEFGBxy", (0, 12, 32, 54, 74, 88, 98, 106, 113)), Random(4)
    for index in range(36):
        star = grid(".3. 3W3 .3." if index % 9 == 0 else "45"[index % 2])
        paste(art, star, random.randrange(WIDTH), int(random.random() ** 1.6 * 50))
    for key, radius in (("x", 21), ("y", 18), ("s", 15)):
        paint(art, oval(art, 62, DUSK_HORIZON - 3, radius, radius), key)
    return art


def _dusk_sea() -> Pixels:
    art, random = bands("BFEDg1", (DUSK_HORIZON, 119, 126, 138, 152, 172)), Random(2)
    for y in range(DUSK_HORIZON, 170, 2):
        near = (y - DUSK_HORIZON) / 54
        for _ in range(2):
            length = int(random.uniform(8, 24) * (1.1 - near))
            rect(art, int(62 + random.uniform(-11, 11) * (1 + near) - length / 2), y, length, 1, "syxwv"[int(near * 5)])
    paste(art, islands(DUSK_HORIZON, ((12, 26, 9), (138, 34, 11)), "EF"))
    for x, y in ((30, 113), (96, 114), (110, 112)):
        paste(art, recolor(FAR_SAIL, "Wn", "DD"), x, y)
    return art


def _headland() -> Pixels:
    art, random = blank(), Random(7)
    x, y = coords(art)
    pine = _at_dusk(next(tile for tile in trees.props() if tile.name == "pine").frames[0])
    for left, top in ((292, 66), (304, 72), (232, 76)):
        paste(art, pine, left - 4, top)
    hill = ridge(art, (150, 176, 204, 228, 246, 320), (152, 138, 128, 108, 102, 104)) & (y < 151)
    paint(art, hill, "a")
    paint(art, hill & ~shift(hill, 3, 4), "b")
    paint(art, hill & ~shift(hill, 1, 1), "p")
    paint(art, stroke(art, [(268, 108), (256, 116), (236, 122), (222, 136), (190, 146)], 2), "H")
    for left, top, roof in ((226, 108, "tuv"), (208, 116, "gh3"), (192, 124, "tuv"), (212, 131, "mno"),
                            (172, 132, "gh3"), (186, 139, "tuv")):
        paste(art, outline(recolor(COTTAGE, "789", roof), "K"), left, top)
        for row in range(154, 168, 2):
            rect(art, left + random.randint(0, 5), row + top % 3, random.randint(1, 4), 1, "xw"[row > 158])
    for row, start in ((122, 280), (127, 258), (134, 244), (141, 232), (148, 226)):
        for left in range(start, WIDTH, 10):
            stone = random.choice([CORNER_BOULDER, *MIDDLE_BOULDERS[:2], MIDDLE_BOULDERS[3]])
            paste(art, recolor(stone, "mHIJq", "K112A"), left, row + random.randint(-2, 2))
    paint(art, shift(art > 0, 0, 1) & (art == 0) & (y > 158) & (x > 226) & (x % 9 < 7), "4")
    paste(art, repeat(grid("AAAAAAAo mmmmmmmm .K...... .K...... .K...... .K...... E3E....."), 106, 7), 124, 149)
    tower = landmarks.lighthouse("wxyWW")
    shaded = recolor(tower, "W543vwukji", "CBFEuvtyxw")
    shaded[12:20] = tower[12:20]
    return paste(art, shaded, 252, 22)


def _foreground() -> Pixels:
    art = blank()
    paste(art, _at_dusk(harbor.sailboat("tuv", "v")), 2, 108)
    paste(art, outline(grid("yW xy"), "m"), 52, 150)
    x, y = coords(art)
    paint(art, (y == 170 + (x // 5) % 2) & (x > 3) & (x < 56), "F")
    return art


def title() -> dict[str, Pixels]:
    banks = ((30, 62, 30), (150, 88, 30), (236, 66, 20), (290, 84, 18))
    return {"sky": _dusk_sky(), "clouds": clouds(banks, "xBG"), "sea": _dusk_sea(),
            "waves": waves(DUSK_HORIZON, "GFEh", 110, 1), "land": _headland(), "boat": _foreground()}


def _day(horizon: int, banks: tuple[tuple[int, int, int], ...], land: Pixels) -> dict[str, Pixels]:
    sea = bands("jihh", (horizon, horizon + 9, horizon + 40, HEIGHT))
    rect(sea, 0, horizon, WIDTH, 1, "W")
    return {"sky": bands("jkl", (0, horizon // 3, horizon - 20)), "clouds": clouds(banks, "5sW"),
            "sea": paste(sea, land), "waves": waves(horizon, "kkjji", 170, horizon)}


def _deck() -> Pixels:
    art = blank()
    x, y = coords(art)
    for left in range(16, WIDTH, 40):
        for step in (40, -40):
            brace = stroke(art, [(left + 3, DECK + 8), (left + 3 + step, HEIGHT + 6)], 2)
            paint(art, brace, "n")
    for left in range(16, WIDTH, 40):
        paste(art, outline(repeat(grid("qpoonn qponnn ppoonm"), 6, 26), "m"), left - 1, DECK + 4)
        paste(art, grid("srsrqqp. .dcdccbb dccbcbba .b.c.b.a"), left - 1, DECK + 17)
    darken(art, (art > 0) & (y < DECK + 13))
    paste(art, repeat(grid("""
        mmmmmmmmmm srrrrrrrrn qqqqqqqqpn qqppqqqppn nnnnnnnnnn pppppooppp p3oooooooo ooonnooooo mmmmmmmmmm"""),
                      WIDTH, 9), 0, DECK)
    paint(art, (y > 177) & (abs((x - 19) % 40 - 20) > 14 + y % 2 * 2), "l")
    return art


def pier() -> dict[str, Pixels]:
    land = islands(DAY_HORIZON + 16, ((70, 44, 16), (262, 54, 26)), "cd")
    paste(land, grid("..v.. .vuu. .yx2. 22222 .WW5. .vvu. .vvu. .WW5. .WW5. vvvuu WWW55 WWW55"), 249, 78)
    for left, top in ((268, 101), (279, 104), (258, 106), (236, 105)):
        paste(land, grid(".wvvu. wvvvuu .snsr. .ssnr."), left, top)
    for left in (140, 166):
        paste(land, FAR_SAIL, left, 114 + left % 3)
    return _day(DAY_HORIZON + 16, ((50, 50, 30), (170, 84, 40), (268, 34, 22)), land) | {"deck": _deck()}


def cliffs() -> dict[str, Pixels]:
    land = paste(new(WIDTH, HEIGHT), islands(64, ((60, 40, 15), (120, 16, 6), (240, 50, 20)), "34"))
    for left, top in ((132, 66), (144, 64), (156, 67), (168, 64), (180, 66), (192, 65), (30, 78)):
        paste(land, FAR_SAIL, left, top)
    return _day(64, ((40, 32, 24), (160, 58, 36), (280, 26, 20)), land)
