"""The small things of streets, yards and farms."""
import math

from pixels import (Pixels, coords, darken, grid, new, outline, oval, paint, paste, recolor, rect, repeat, shift)
from scenery.props.carpentry import MASONRY, THATCH, awning, cover, hip_roof
from scenery.props.prop import gateway, in_breeze, round_prop, square_prop
from scenery.tileset import Tile

BARREL = outline(grid("""
    ..qqqqp.. .qoooonp. .qopppnp. .pqqqqpo. 4ppopoon2 p4544332n qppopoonn qppopoonn 4ppopoon2 .4544332.
    .ponoonn."""), "m")
CRATE = outline(grid("""
    rqqqqqqqqp qppppppppo qqqqqqqqpo oooooooonn qppppppppo pnnnnnqpno pnooqponno pnqpoonnno qppppppppo
    onnnnnnnnn"""), "m")
POT = outline(grid("..BBBA.. .BmmmmA. .ABBBAo. .oAAAon. ACBBAAon ABBAAAon AsqsqqIn .AAAoon. ..oonn.."), "m")
SACK = outline(grid("..s.rq.. ...oo... ..srrq.. .ssrrqq. ssrrrrqp srrppqqp rrrrqqpp .qqqppp."), "n")
SIGN = outline(grid("""
    rqqqqqqqqqqp qnnpnnnpnnpo qppppppppppo qnnnpnnnpppo qppppppppppo pooooooooooo .....nn..... .....po.....
    .....po..... .....po....."""), "m")
SIGNPOST = outline(grid("""
    .....qp..... .rqqqqqqqq.. .qnnpnnnppp. .pooooooooo. .....nn..... ..rqqqqqqqp. .qpnnnpnnpo. ..ooooooooo.
    .....nn..... .....po..... .....po..... .....po..... .....po....."""), "m")
LAMP = outline(grid("...3... ..432.. .43322. 4332221 .yWyx1. .yWyx1. .xyxw1. .32221. ..321.." + " ...3..." * 12
                    + " ..432.. ..321.. .43221."), "K")
BENCH = outline(grid("""
    qqqqqqqqqqqqqqqqqqqp ppppppoppppppppppppo .n................n. rqqqqqqqqqqqrqqqqqqp qqqpqqqqqqqqqqqpqqqp
    oooooooooooooooooonn .on..............on. .on..............on."""), "m")
PLANTER = outline(grid("""
    ..1...d..1...1.. .1x1d1c.1x1d1x1. dc2d1x1dc2cdc2dc cdcbc2cbdcbcdcbb qqqqqqqqqqqqqqqp pppoppppppppoppo
    ooonoooooooonoon"""), "m")
ANVIL = outline(grid("""
    5555555554443 .44444433332. ....33221.... ....4321..... ...443322.... ..qqpppppo... ..poonoonn...
    ..poonoonn..."""), "K")
SCARECROW = outline(grid("""
    ......qqp...... .....qqppo..... ...qqvvvuupo... .....srrrq..... .....sKrKq..... .....rrnqq.....
    y.jjjixxwiihh.x xyjiijiiiiihhxw y...jiiwwih...x ....jiiwvih.... ....iiiihhh.... ....y.xon.x....
    .......on...... .......on...... .......on...... .......on......"""), "m")
SUNFLOWER = outline(grid("""
    ..yyx.. .yyxxx. yyonnxw yxnmnxw .xxnxw. ..xww.. ...d... ee.d... .ded.dd ...ddc. ...c... ...c..."""), "b")
BEEHIVE = outline(grid("""
    ...yxx... ..yyxxw.. .ppppooo. .yyxxxww. pppppoooo yyxxmxwww xxxmmmwwv qqqqqqqpp .o.....n."""), "m")
LOG_END = grid(".nnn. nrrqn nrpqn nqqpn .nnn.")
LAUNDRY = [grid(text) for text in (
    "WWW..WW5 WWWWWW55 W5WWW555 ..WWW5.. ..WWW5.. ..WW55..", "jjjjii jjjjii jji.ii jji.ih jji.ih jii.hh",
    "GGGGGF GWGGWF GGGGGF GGWGGF GGGGGF GWGGWF FFFFFE", "yx.yx yx.yx vv.vv xw.xw")]
GOODS = {"fruit": "wv.wv.yx.yx.ze.ze. vuwvuxwyxwedzedc", "fish": ".lk...kl...wx..lk. ljjikjjkiwvvukjji"}


def _well() -> Pixels:
    art = new(28, 34)
    side = oval(art, 14, 28, 10, 5) | oval(art, 14, 25, 10, 5)
    art[side] = repeat(MASONRY, 28, 34)[side]
    darken(art, side & ~shift(side, -4, 0))
    for key, y, rx, ry in (("5", 23, 10, 5), ("1", 23, 7, 3), ("h", 24.5, 5, 1.5)):
        paint(art, oval(art, 14, y, rx, ry), key)
    for x in (4, 22):
        paste(art, repeat(grid("pn"), 2, 14), x, 10)
    paste(art, grid(".r.. .q.. 4443 ppon ppon"), 12, 15)
    hip_roof(art, 1, 26, 2, 13, "tuvwx")
    return outline(art, "m", pad=False)


def _stall(keys: str, goods: str) -> Pixels:
    art = new(32, 30)
    for x in (2, 28):
        paste(art, repeat(grid("pn"), 2, 22), x, 7)
    paste(art, repeat(grid("oooooooo oooooooo oooooooo qqqqqqqq nnnnnnnn pppppppo pppppppo ooooooon"), 28, 8), 2, 20)
    for x, y in ((4, 19), (11, 21)):
        paste(art, grid(GOODS[goods]), x, y)
    canopy = awning(30, keys)[[0, 1, 2, 2, 2, 3, 3, 4, 5, 6, 7, 8]]
    return paste(outline(art, "m", pad=False), canopy)


def _haystack() -> Pixels:
    art = new(22, 20)
    heap = oval(art, 11, 15, 11, 15) & (oval(art, 11, 14, 12, 6) | (coords(art)[1] < 14))
    cover(art, heap, "pqxy", THATCH)
    cover(art, heap & ~shift(heap, -5, -2), "opqx", THATCH)
    return outline(art, "n")


def _woodpile() -> Pixels:
    art = new(21, 15)
    for row, count in enumerate((5, 4, 3)):
        for index in range(count):
            paste(art, grid(".mmm. moonm moonm"), 2 * row + 4 * index, 8 - 4 * row + (row < 2))
            paste(art, LOG_END, 2 * row + 4 * index, 10 - 4 * row)
    return art


def _line(width: int, height: int, hung: list[Pixels], gap: int, frame: int) -> Pixels:
    """Two poles and a sagging cord, with things that flutter on it."""
    art = new(width, height)
    sag = [3 + round(width / 16 * math.sin(math.pi * x / width)) for x in range(width)]
    for x, y in enumerate(sag[2:-2], 2):
        rect(art, x, y, 1, 1, "n")
    x, index = 5, 0
    while x + (cloth := outline(hung[index % len(hung)])).shape[1] < width - 3:
        paste(art, cloth[:4], x, sag[x + 3])
        paste(art, cloth[4:], x + ((frame + index) % 4 > 1), sag[x + 3] + 4)
        x, index = x + cloth.shape[1] + gap, index + 1
    for x in (0, width - 4):
        paste(art, outline(repeat(grid("qo"), 2, height - 2), "m"), x, 0)
    return art


def _stack(*parts: tuple[Pixels, int, int]) -> Pixels:
    art = new(max(x + part.shape[1] for part, x, _ in parts), max(y + part.shape[0] for part, _, y in parts))
    for part, x, y in parts:
        paste(art, part, x, y)
    return art


def props() -> list[Tile]:
    stalls = [square_prop(f"stall_{wares}", [_stall(keys, wares)], 10, 1)
              for keys, wares in (("bcd", "fruit"), ("hij", "fish"))]
    for stall in stalls:
        stall.properties["fades"] = True
    flags = [recolor(grid("777 777 778 .8."), "78", keys) for keys in ("vu", "yx", "ji", "W5")]
    return [round_prop("barrel", [BARREL], 5), square_prop("crate", [CRATE], 8), round_prop("pot", [POT], 4.5),
            round_prop("sack", [SACK], 4.5),
            square_prop("cargo", [_stack((CRATE, 0, 8), (CRATE, 11, 8), (CRATE, 5, 0), (BARREL, 21, 8))], 9),
            round_prop("sign", [SIGN], 3, 6), round_prop("signpost", [SIGNPOST], 3, 5), round_prop("lamp", [LAMP], 3),
            square_prop("bench", [BENCH], 6), square_prop("planter_pink", [recolor(PLANTER, "12", "GF")], 6),
            square_prop("planter_white", [recolor(PLANTER, "12", "W5")], 6), round_prop("well", [_well()], 10, 12),
            *stalls,
            round_prop("anvil", [ANVIL], 5), square_prop("woodpile", [_woodpile()], 7),
            round_prop("haystack", [_haystack()], 10, 13), round_prop("scarecrow", [SCARECROW], 3, 6),
            round_prop("sunflower", in_breeze(SUNFLOWER, 5), 2, frame_ms=330),
            round_prop("beehive", [BEEHIVE], 4.5),
            gateway("washing_line", [_line(48, 22, LAUNDRY, 1, frame) for frame in range(4)], 4, 280),
            gateway("bunting", [_line(64, 32, flags, 1, frame) for frame in range(4)], 4, 240)]
