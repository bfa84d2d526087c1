"""Things that lie flat and are walked over: flowers, tall grass, garden soil, shells and stepping stones."""
from collections.abc import Sequence

import numpy as np

from pixels import Pixels, grid, new, outline, paint, paste, recolor, repeat, shift
from scenery.tiles.corners import EDGES, FULL, canvas, crop, natural
from scenery.tileset import SIZE, Group, Tile

FLOWER = grid(".1... 1x1.. .2.d. dcd..")
PETALS = {"white": "W5", "pink": "GF", "yellow": "yw", "blue": "lj", "red": "vu"}
CLUSTERS = (((1, 2), (9, 5), (4, 10)), ((8, 1), (3, 8)), ((2, 1), (10, 2), (6, 6), (1, 10), (10, 11)))
BLADES = grid("...f..... f..z..f.. z.fe..z.f e.ed.fe.e deeddeded cdedcdddc bcdccdccb .bcbbcbb. .._____..")
TUFT = grid("...f.... f..e..f. e.ded.e. dddeddd. cdcdcdc. .ccccc..")
DUNE_GRASS = grid("..e...f .fe..e. e.d.ed. .ddedc. .qdccq.")
FURROWS = grid("""
    pppoppppopppppop oooooooooooooooo ooonooooooonoooo oooooooonooooooo oooooooooooooooo nonnnnonnnnnonnn
    nnnnnnnnnnnnnnnn oonooooonooooono""")
STILL = {
    "starfish": "...w... ...xw.. wwwxwwv .wxwwv. ..wwv.. .wv.vv. .v...v.",
    "shells": ".WG........ WGWG....... .BB........ ........... ........sW. .......sWWq ........qq.",
    "seaweed": "..c...... .cb..dc.. cb.bcb.c. .bbb.bbb. ..qq..qq.",
    "driftwood": "........sJ.. .sssJ..sJ... sJJJJssJJJJI .IIIJJJIIII. ..__III____.",
    "pebbles": ".55...... 5443..... .33_..54. ......33_ ..54..... ..3_.....",
    "stepping_stones": """.ssss...... sssssr..... rsrrrq..... .pqqp...... ........... ......ssss. .....ssssrr
                          .....rsrrrq ......pqqp.""",
    "mushrooms": ".vWv..... vvvvu.... Wuuuu.... ..s_..vW. ..r_.vvuu ......s_.",
    "clover": ".dd...... dfdc..dd. .cc..dfdc ......cc. ..dd..... .dfdc.... ..cc.....",
    "petals": "G.......... .....GW.... ........... ..GG.....G. ........... ......G.... .W.........",
    "ivy": "dedcedd cdbdecb .ebbdb. ddb.cd. bcb.eb. .d..b.. .cb..d. .b...b. .d..... .b.....",
    "puddle": "...pppp.... .ppjkkjpp.. pjkllkkjjpp pjkkkjjklkr .rrjjjkkrr. ...rrrrr...",
    "cut_grass": "f.e.f..... dcdcd..... .ccc...... .......... .....f.e.f .....dcdcd ......ccc.",
}
CROPS = {
    "cabbages": outline(grid(".ffe.. efWfd. dfffdc .cdcc."), "b"),
    "carrots": grid("f..f.e. .ed.e.. d.edd.d .cddcc. ..xw... .nwvn.."),
    "pumpkins": outline(grid("..dc.. wxwxwv xwxwvv wwwwvu .vvvu."), "m"),
}
WHEAT = grid(".y...... yx...y.. xw..yx.. yx..xw.y xp..yx.x .q.yxp.p .q.xq..q .p.qp..p .o.p.o.o")


def _swaying(name: str, stamp: Pixels, places: Sequence[tuple[int, int]], bend: int) -> Tile:
    """The top `bend` rows of each stamp lean with the wind, one stamp after another."""
    leaning = np.pad(stamp, ((0, 0), (0, 1)))
    leaning[:bend] = shift(leaning[:bend], 1, 0)
    frames = []
    for frame in range(4):
        art = new(SIZE, SIZE)
        for index, (x, y) in enumerate(places):
            paste(art, leaning if (frame + index) % 4 > 1 else stamp, x, y)
        frames.append(art)
    return Tile(frames, name=name, frame_ms=320)


def _still(name: str, stamp: Pixels) -> Tile:
    top = 0 if name == "ivy" else (SIZE - stamp.shape[0]) // 2
    return Tile([paste(new(SIZE, SIZE), stamp, (SIZE - stamp.shape[1]) // 2, top)], name=name)


def _soil() -> Group:
    tiles = []
    for corners in (FULL, *EDGES):
        art, bed = canvas(), natural(corners, 0, .6) > .3
        paint(art, shift(bed, 0, 1), "n")
        art[bed] = repeat(FURROWS, *art.shape)[bed]
        tiles.append(Tile([crop(art)], terrain=corners))
    return Group("Soil", tiles, ("Soil",))


def groups() -> list[Group]:
    tiles = [_swaying(f"flowers_{color}_{index}", recolor(FLOWER, "12", keys), places, 3)
             for color, keys in PETALS.items() for index, places in enumerate(CLUSTERS)]
    tall_grass = _swaying("tall_grass", BLADES, ((0, 0), (7, 1), (-1, 6), (6, 7)), 3)
    tiles += [tall_grass, _swaying("tuft", TUFT, ((4, 5),), 2), _swaying("tufts", TUFT, ((0, 2), (7, 8)), 2),
              _swaying("dune_grass", DUNE_GRASS, ((1, 3), (8, 9)), 2),
              _swaying("wheat", WHEAT, ((0, 0), (8, 0), (0, 7), (8, 7)), 4)]
    tiles += [_still(name, grid(text)) for name, text in STILL.items()]
    tiles += [Tile([repeat(paste(new(8, 8), plant), SIZE, SIZE)], name=name) for name, plant in CROPS.items()]
    return [_soil(), Group("Details", tiles)]
