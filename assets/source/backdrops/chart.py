"""The isle, painted on parchment. Slices mark the places, so that the game can label them."""
from random import Random

import numpy as np

from backdrops.scenes import FAR_SAIL
from cast.aseprite import Sheet, still
from pixels import Pixels, coords, grid, grow, new, outline, oval, paint, paste, recolor, repeat, shift, stroke

PLACES = {"village": (104, 96), "lighthouse": (158, 88), "pier": (112, 122), "wood": (62, 54), "wood_hollow": (90, 36),
          "cliffs_cove": (119, 44), "cliffs": (152, 32), "cave": (186, 54), "tide_pit": (52, 104)}
TREE = outline(grid("..ed.. .eddc. eddccb dccbcb .cbbb. ..nm.."), "a")
HOUSE = outline(grid("..9888.. .988887. 98888877 .sssrrq. .sjsnrq. .sssnrq."), "m")
TOWER = outline(grid("..v.. .vvu. .yWx. 22221 .WW5. .vvu. .vvu. .WW5. WWW55 vvvuu vvnuu 44n32"), "m")
TENT = outline(grid("..q.. .qpo. .vvu. qpKoo qKKKo"), "m")
MOUTH = outline(grid("""
    ....qJJI..... ..qJJJIIIH... .qJJIIIIIIH.. qJJIKKKKIIHH. JJIKKKKKKIHHH JIIKyKKyKIHHH IIHKKKKKKHHHH"""), "m")
WRECK = outline(grid("....o..... ....oss... ...osss... ...o.s.... ppqopp.... .ponnopp.p ..nnnnnnn."), "m")
ROSE = grid("""
    ......u...... ......u...... .....vut..... .....vut..... ....nvutn.... ..sssWosss... nsssssonnnnnn ..nnnnsnnnn..
    ....nsonn.... .....son..... .....son..... ......n...... ......n......""")


def _ground(art: Pixels) -> None:
    x, y = coords(art)
    blobs = ((84, 58, 52, 32), (150, 48, 50, 28), (112, 88, 58, 27), (58, 100, 22, 15), (160, 92, 18, 15),
             (190, 54, 18, 15), (214, 92, 7, 4), (26, 40, 6, 4))
    bent_x, bent_y = x + 2.4 * np.sin(y * .27) + np.sin(y * .61), y + 2.2 * np.sin(x * .17) + np.sin(x * .43)
    land = np.any([((bent_x - a) / c) ** 2 + ((bent_y - b) / d) ** 2 < 1 for a, b, c, d in blobs], axis=0)
    for key, mask in (("j", grow(land, 11) & (y % 2 == 0) | grow(land, 8)), ("k", grow(land, 4)), ("W", grow(land, 1)),
                      ("r", land)):
        paint(art, mask, key)
    turf = ~grow(~land, 3) & shift(land, 0, -7) & ~oval(art, 52, 104, 20, 14)
    paint(art, shift(turf, 0, 1), "c")
    paint(art, turf, "e")
    paint(art, turf & (((bent_x - 78) / 46) ** 2 + ((bent_y - 52) / 26) ** 2 < 1), "c")
    for key, width, height in (("r", 13, 17), ("W", 8, 13), ("k", 7, 12), ("j", 4, 9)):  # The cove.
        paint(art, (((bent_x - 119) / width) ** 2 + ((bent_y - 32) / height) ** 2 < 1) & grow(land, 1), key)
    for cx, cy, rx, ry, drop in ((164, 42, 32, 17, 8), (158, 33, 18, 9, 6), (160, 90, 12, 7, 5)):
        top = ((bent_x - cx) / rx) ** 2 + ((bent_y - cy) / ry) ** 2 < 1
        face = np.any([shift(top, 0, step) for step in range(drop)], axis=0)
        paint(art, grow(face), "m")
        art[face] = repeat(grid("JIIHm JIHHm JIIHm IHmJI IHmJI IHmII"), 256, 144)[face]
        paint(art, top, "z")
        paint(art, top & ~shift(top, 0, -1), "f")


def _landmarks(art: Pixels) -> None:
    x, y = coords(art)
    random = Random(5)
    road = stroke(art, [(56, 102), (80, 94), (104, 98), (112, 112)], 2) | stroke(art, [(104, 98), (146, 98)], 2)
    trail = stroke(art, [(104, 96), (98, 76), (64, 58), (90, 43), (118, 50), (150, 48), (176, 46), (186, 56)], 2)
    paint(art, road | trail, "q")
    paint(art, trail & ((x + y) // 3 % 2 == 0), "u")
    clear = grow(trail, 4) | oval(art, 62, 52, 13, 8) | oval(art, 90, 37, 13, 9)
    for top in range(28, 76, 5):
        for left in range(36 + top % 2 * 3, 118, 7):
            if art[top + 7, left + 4] in b"c" and not clear[top + 4, left + 4]:
                paste(art, TREE, left + random.randint(-1, 1), top)
    for left, top in ((52, 47), (60, 43), (67, 48)):
        paste(art, TENT, left, top)
    for left, top, roof in ((82, 82, "uvw"), (108, 80, "hij"), (120, 86, "uvw"), (92, 99, "DEF"), (120, 100, "opq"),
                            (132, 80, "uvw")):
        paste(art, recolor(HOUSE, "789", roof), left, top)
    for left, top in ((140, 68), (152, 66), (126, 68), (70, 82)):
        paste(art, recolor(TREE, "edcba", "GGFED") if left == 140 else TREE, left, top)
    paint(art, oval(art, 90, 36, 8, 5), "a")
    paint(art, oval(art, 90, 36.5, 7, 4), "j")
    for left, top in ((81, 31), (99, 33), (86, 42), (96, 29), (91, 35)):  # The hollow's fireflies.
        paste(art, grid("y"), left, top)
    paint(art, oval(art, 52, 104, 11, 7), "I")
    paint(art, oval(art, 52, 104.5, 8, 4.5), "k")
    paste(art, outline(repeat(grid("qqqq pppp"), 4, 14), "m"), 109, 112)
    for stamp, left, top in ((TOWER, 157, 78), (MOUTH, 180, 51), (WRECK, 113, 31), (ROSE, 226, 112),
                             (FAR_SAIL, 176, 120), (FAR_SAIL, 192, 113)):
        paste(art, stamp, left, top)


def chart() -> Sheet:
    art, random = new(256, 144, "i"), Random(1)
    x, y = coords(art)
    for _ in range(60):
        paste(art, grid(".jj...j j..jjj."), random.randrange(250), random.randrange(144))
    _ground(art)
    _landmarks(art)
    inset = np.minimum(np.minimum(x, 255 - x), np.minimum(y, 143 - y))
    torn = inset - (np.sin(x * .31) + np.sin(y * .37 + x * .11) > 1.2)
    for key, mask in (("n", inset < 8), ("s", inset < 7), ("o", (inset == 6) & ((x + y) // 8 % 2 == 0)),
                      ("r", torn < 4), ("q", torn < 2), ("n", torn < 1), (".", torn < 0)):
        paint(art, mask, key)
    return Sheet({"idle": still(art)}, slices={name: (a - 6, b - 6, 12, 12) for name, (a, b) in PLACES.items()})
