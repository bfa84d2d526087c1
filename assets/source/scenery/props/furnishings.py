"""What stands in a room or hangs on its walls."""
from random import Random

from pixels import (Pixels, coords, darken, grid, new, outline, oval, paint, paste, pick, recolor, rect, repeat,
                    rounded, shift)
from scenery.props.carpentry import DOOR, MASONRY, PORTHOLE
from scenery.props.fire import FRAMES, flame
from scenery.props.prop import round_prop, square_prop
from scenery.tileset import Tile

WARES = [grid(text) for text in (
    ".q. .l. lkj kji kji", ".q. .W. wvu vvu vut", ".... .rq. BAAo BAon .on.", ".p. .l. yxw yxw xwv", "W5. W54 W5.")]
BOOKS = [grid(text) for text in ("vu vu xw vu vu vu", "ih ih rq ih ih", "dc yx dc dc dc dc", "FE FE FE FE")]
CHAIR = outline(grid("qppppo pnoonn ppppon pn..on qqqqqp qppppo oonnnn o....n o....n"), "m")
STOOL = outline(grid(".rqqp. rqqqpo .oonn. .o..n. .o..n."), "m")
PLANT = outline(grid("...e..z. .z.de.e. ..edzed. ez.dcd.e .cdcbcd. .BBAAAo. ..BAAo.. ..AAon.."), "m")
MEAL = grid(".WWW5....q.. WpqpW5..lW5. 5WWW54..l55. .444....444.")
CHART = outline(outline(grid("""
    jjjjjjjjjjjjjj jkjjrrrrjjjkjj jjjreedrrrjjjj jjredcdeerjjWj jjrrdeevrjjWWW
    jkjjrrrrjjjjWj jjjjjjjjjkjjjj"""), "s"), "n")
LIFE_RING = outline(grid("..vWW5.. .vvW5uu. Wv....u5 WW....54 W5....44 5v....t4 .uu54tt. ..u444.."), "m")


def block(width: int, top: int, front: int, legs: bool = False) -> Pixels:
    """A wooden top `top` rows deep, over panels or legs."""
    art = new(width, top + front)
    x, y = coords(art)
    rect(art, 0, 0, width, top, "q")
    paint(art, (y < top - 1) & (y % 4 == 2) & ((x + y * 5) % 13 < 8), "p")
    paint(art, (y == top - 1) | (y < top) & (x == 0), "r")
    rect(art, 0, top, width, 2, "o")
    if legs:
        for left in (1, width - 3):
            paste(art, repeat(grid("on"), 2, front - 2), left, top + 2)
    else:
        panel = grid("nnnnnnnn " + "onnnnnno " + "onppppoo " * (front - 5) + "oooooooo nnnnnnnn")
        paste(art, repeat(panel, width, front - 1), 0, top + 1)
    return outline(art, "m")


def _counter(goods: list[Pixels]) -> Pixels:
    """A shop's counter: wares on a dark top, and a striped valance over painted boards."""
    art = block(32, 8, 9)
    paste(art, repeat(grid("p o o o o o o q"), 32, 8), 1, 1)
    paste(art, repeat(grid("uuuu5555 vvvvWWWW vvvvWWWW gvvggWWg hgghhggh iiihiiih iiihiiih iiihiiih gggggggg"), 32, 9),
          1, 9)
    for index, good in enumerate(goods):
        paste(art, outline(good, "m"), 2 + 6 * index, 6 - len(good))
    return art


def _shelves(goods: list[Pixels], gap: int) -> Pixels:
    art, random = block(24, 3, 25), Random(gap)
    for floor in (12, 21):
        rect(art, 2, floor - 7, 22, 7, "m")
        rect(art, 1, floor, 24, 1, "q")
        x = 3
        while x + (good := random.choice(goods)).shape[1] < 24:
            paste(art, good, x, floor - len(good))
            x += good.shape[1] + gap
    return art


def bed(keys: str) -> Pixels:
    art = block(16, 2, 26)
    rect(art, 2, 7, 14, 18, "5")
    paste(art, grid(".WWWWWWWW. WWWWWWWWW5 WWWWWWWW55 .44444444."), 4, 7)
    quilt = repeat(grid("22221111 " * 3 + "11112222 " * 3), 16, 11)
    paste(art, recolor(quilt, "12", keys), 1, 14)
    darken(art, (coords(art)[0] > 14) & (coords(art)[0] < 17) & (coords(art)[1] > 13))
    paste(art, repeat(grid("W 5"), 16, 2), 1, 12)
    return paste(art, block(16, 1, 4, True), 0, 23)


def _stove(frame: int) -> Pixels:
    art = new(18, 32)
    paste(art, repeat(grid("3432 3432 3432 3432 2321"), 4, 15), 11, 0)
    paste(art, repeat(grid("4 3 3 3 4 1" + " 2" * 9 + " 1"), 18, 16), 0, 14)
    paste(art, grid("21............21 21............21"), 1, 30)
    rect(art, 3, 21, 12, 7, "K")
    paste(art, flame(10, 9, frame)[2:], 4, 21)
    paste(art, repeat(grid("..1"), 11, 7), 3, 21)
    return paste(outline(art, "K"), outline(grid("..yx... x.xw... xyxxwv. .xxwwvv .wwvvu."), "m"), 1, 11)


def _fireplace(frame: int) -> Pixels:
    art = recolor(repeat(MASONRY, 28, 28), "2345", "noAB")
    paint(art, oval(art, 14, 27, 9, 14), "K")
    paste(paste(art, flame(11, 13, frame), 9, 13), grid("poonpoonponn .onmonnmonm."), 8, 25)
    paste(art, repeat(grid("q o m"), 28, 3), 0, 8)
    return outline(paste(paste(art, WARES[2], 3, 3), WARES[0], 21, 3), "m")


def window() -> Pixels:
    art = new(20, 14)
    x, y = coords(art)
    rect(art, 2, 0, 16, 13, "n")
    art[1:12, 3:17] = pick("lllkkkkjiii", y - 1 - ((x + y) % 9 < 2) * 2)[1:12, 3:17]
    paint(art, (art > 0) & ((x == 10) | (y == 6)), "o")
    curtain = grid("vwvvu vwvu. vwvu. vvu.. vvu.. vu... xw... vu... vvu.. vwu.. uut..")
    paste(paste(art, curtain, 0, 0), curtain[:, ::-1], 15, 0)
    return outline(paste(art, repeat(grid("q o"), 18, 2), 1, 12), "m")


def _stairs(treads: str) -> Pixels:
    """`treads` has one key for each step, from the far end."""
    art = new(24, 4 * len(treads))
    x, y = coords(art)
    art[:] = pick(treads, y // 4)
    darken(art, y % 4 > 1)
    darken(art, (y % 4 == 3) | (x < 4))
    for left in (0, 22):
        paste(art, repeat(grid("qo"), 2, len(art)), left, 0)
    return outline(art, "m")


def _mat() -> Pixels:
    return outline(outline(repeat(grid("rrqq qqrr"), 22, 7), "u"), "n")


def _great_lamp(glass: str, frame: int | None) -> Pixels:
    """A ribbed lens in a brass cage. `glass` is five tones, dark to light."""
    art = new(40, 54)
    x, y = coords(art)
    rounded(art, oval(art, 20, 46, 18, 7), "12345", 3)
    rounded(art, oval(art, 20, 42, 13, 5), "nopxy", 2)
    lens = oval(art, 20, 25, 14, 19) & (y > 9) & (y < 41)
    reach = ((x - 19.5) ** 2 + ((y - 25) * .85) ** 2) ** .5
    shine = 4.6 - reach / 4.4 - ((reach - (frame or 0)) % 4 < 1.2)
    art[lens] = pick(glass, shine)[lens]
    paint(art, lens & ~shift(lens, 2, 0), "x")
    paint(art, lens & ~shift(lens, -2, 0), "o")
    paste(art, grid("..K.. .yxw. yxxwo" if frame is None else "..... .yxw. yxxwo"), 18, 29)
    if frame is not None:
        paste(art, flame(7, 12, frame), 17, 18)
    rounded(art, oval(art, 20, 11, 11, 7) & (y < 12) | oval(art, 20, 3.5, 2.5, 2.5), "nopxy", 3)
    paste(art, grid("yyWyyxxxxxxxwwwwoo oppppoooooooonnnnn"), 11, 39)
    return outline(art * (art != ord("K")), "K", pad=False)


def props() -> list[Tile]:
    round_table = new(22, 17)
    paste(round_table, outline(grid(".on. .on. .on. oonn"), "m"), 8, 11)
    rounded(round_table, oval(round_table, 11, 7, 10, 6), "noqrr", edge="m")
    till = paste(paste(new(34, 23), _counter(WARES[2:4]), 0, 4),
                 outline(grid("....x.... yxxxxxxww x...x...w x...x...w yxw.x.xww ...xww..."), "m"), 20, 2)
    frames = range(FRAMES)
    warm = [square_prop("stove", [_stove(frame) for frame in frames], 10, frame_ms=130),
            square_prop("fireplace", [_fireplace(frame) for frame in frames], 8, frame_ms=130),
            round_prop("great_lamp_lit", [_great_lamp("wxyWW", frame) for frame in frames], 15, 20, 130)]
    for tile in warm:
        tile.properties["glow"] = "#f9b93f"
    flat = {"window": window(), "porthole": outline(PORTHOLE, "x"), "chart": CHART, "life_ring": LIFE_RING,
            "inner_door": DOOR, "door_mat": _mat(), "stairs_up": _stairs("nopqqqq"), "stairs_down": _stairs("Kmnop")}
    return [*warm, round_prop("great_lamp", [_great_lamp("ghijk", None)], 15, 20),
            square_prop("counter", [_counter([*WARES[:2], WARES[3], WARES[0], WARES[1]])], 14),
            square_prop("counter_scales", [till], 14),
            square_prop("counter_side", [block(10, 28, 9)], 34),
            square_prop("shelves", [_shelves(WARES, 1)], 8), square_prop("bookshelves", [_shelves(BOOKS, 0)], 8),
            square_prop("bed_red", [bed("uv")], 24), square_prop("bed_blue", [bed("hi")], 24),
            square_prop("table", [paste(block(28, 12, 6, True), MEAL, 8, 4)], 14),
            round_prop("table_round", [round_table], 8, 10), square_prop("dresser", [block(16, 5, 10)], 8),
            round_prop("chair", [CHAIR], 4), round_prop("stool", [STOOL], 3), round_prop("house_plant", [PLANT], 4),
            *(Tile([art], name=name) for name, art in flat.items())]
