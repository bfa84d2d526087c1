"""The forge: the icons of its works and of Mina's growth, the large anchor that shows them, and the smithy's wall."""
from collections.abc import Sequence
from pathlib import Path
from random import Random

import numpy as np

from cast.aseprite import Sheet, still, write_sheet
from cast.drawing import strip
from cast.knacks import tray_sheet
from pixels import (Mask, Pixels, Point, coords, darken, grid, new, outline, oval, paint, paste, pick, polygon,
                    rect, rounded, save, stroke)

GROWTH_ICONS = dict(zip(("lead_shank", "fender", "maul_flukes", "barbed_flukes"), strip("""
    .....W554..... ......qp...... ......W5...... ......W5......
    .....5..3..... .....q..o..... ......54...... .l....54....l.
    ....444332.... ....lWqpkj.... ......54...... .Wk...54...lk.
    ...45544322... ..llWWqkkkjj.. ......54...... .Wkl..54..lkj.
    ...45443322... ..lWWkqkkpjj.. W554..54..5543 lWkk..54..kkjl
    ..4544333221.. .qlWkkpkkjpji. 5443..54..4432 .Wk...54...kj.
    ..44xyyxx221.. .lqqkkpkjppii. xxww..54..xwwv lWkkl.54.lkkjl
    ..44x33xw221.. .kkkppppojjii. 5433..54..4322 .lkk..54..kjj.
    .444xxxww2221. .kkqkkojjoiih. 4332..54..3221 ..lkk.54.kjj..
    .443333322221. ..qkjjojiioh.. ..543.54.432.. .l.lkk54kjj.j.
    44333332222211 ..jjjjoiiihh.. ...54454432... ....kkkjji....
    32222222211111 ....iinhhh.... .....4432..... ...l..ji..j...
    """)))
GROWTH_ICONS |= zip(("swivel", "lifebuoy", "salt", "stripe"), strip("""
    .....yyxw..... ....wvvvvu.... ......W....... ......yx......
    ....yx..xw.... ..WWwvvvvu55.. .....WWl...... ....yyxxww....
    ....xw..wv.... .WWWWvuuu5554. ..W.WWllk..... ..yyxxwwxxww..
    .f...xwwv...f. .WWW5....5554. ...WWlWlkk..l. yyxxww..wwxxww
    f...W5544....z wwv5......5vvu ..WWWllkkkj... xxww..yx..wwvv
    z..W554433...e wvv........vvu ..WlWlklkjj... ww..yyxxww..vv
    ze..44332...ed wvv........vvu .WWllllkkkjj.. ..yyxxwwxxww..
    .eee.yxxw.eed. vvuW......Wuut qqqqqpppppoooo yyxxww..wwxxww
    ..e.yx..xw.d.. .W55W....W554. .qppppppooonn. xxww......wwvv
    ....xw..wv.... .5555wvvv5544. ..ppooooonnn.. ww..........vv
    ....xw..wv.... ..544vuuut44.. ....nnnnmm.... ..............
    .....wwvv..... ....uuuttt.... .............. ..............
    """))
GROWTH_ICONS |= zip(("clasp", "ginger_snap", "hardtack"), strip("""
    .....W554..... ....qqxxpp.... .ssssrrrrrrq..
    ....W5..43.... ..qqxxppppoo.. .srrrrrrrrqp..
    ....5....3.... .qqxppmpppooo. .srorrorrorp..
    ....5....3.... .qxpppppvwpon. .srrrrrrrrqp..
    ..yyyyxxxxww.. qxpvwppppppoon .rrrrrrrrqqp..
    ..yWxxxxxwwv.. qppppppmpooonn .rrorrorqoqp..
    ..yxxxKKxwwv.. pppmppppoomonn .rrrrrrqqqqp..
    ..yxxxKKwwwv.. .ppppvwooooon. .rrrrrqqqqpp..
    ..xxxxwKwwvv.. .ppoooooomonn. .rqoqqoqqopo..
    ..xxwwwKwvvv.. ..oooomoonnn.. .rqqqqqqpppo..
    ..wwvvvvvvuu.. ....nnnnnn.... .qpppppooooo..
    """))
FLOAT = outline(grid(".lWqk. lWWqkj qqpppo kkkpji kjjoih .iinh."), "g")

IRON, STEEL, LEAD, BRASS, WOOD, GLASS, RED = "12345", "345WW", "K1234", "uwxyW", "mnopq", "hijkl", "tuvwG"


def _canvas() -> Pixels:
    return new(64, 84)


def _both(mask: Mask) -> Mask:
    both: Mask = mask | mask[:, ::-1]
    return both


def _shape(points: Sequence[Point]) -> Mask:
    return polygon(_canvas(), points)


def _box(x: int, y: int, width: int, height: int) -> Mask:
    return _shape([(x, y), (x + width - 1, y), (x + width - 1, y + height - 1), (x, y + height - 1)])


def _hoop(x: float, y: float, across: float, down: float, thick: float) -> Mask:
    return oval(_canvas(), x, y, across, down) & ~oval(_canvas(), x, y, across - thick, down - thick)


def _solids(*parts: tuple[Mask, str]) -> Pixels:
    art = _canvas()
    for mask, keys in parts:
        rounded(art, mask, keys, 3 if mask.sum() > 90 else 2)
    return art


def _bare() -> Pixels:
    _, y = coords(_canvas())
    arms = oval(_canvas(), 32, 54, 26, 24) & ~oval(_canvas(), 32, 51, 21, 20) & (y > 55)
    flukes = _both(_shape([(6, 48), (15, 59), (3, 61)]))
    crown = _shape([(26, 74), (37, 74), (32, 81), (31, 81)])
    return _solids((_hoop(32, 10, 8, 8, 3.5), IRON), (_box(29, 16, 6, 58) | arms | flukes | crown, IRON),
                   (_box(15, 21, 34, 5), WOOD), (_box(28, 20, 8, 7), IRON))


def _long_chain() -> Pixels:
    links = [(41, 7), (47, 10), (53, 15), (55, 22), (53, 29), (47, 34), (40, 37), (33, 39), (26, 42), (24, 48),
             (30, 51), (37, 53)]
    return _solids(*((_hoop(x, y, 4.5, 4, 2.2), BRASS) for x, y in links))


def _fender() -> Pixels:
    art = _canvas()
    for x, y in ((18, 38), (46, 41)):
        paint(art, stroke(art, [(x, 26), (x, y)]), "q")
        ball = oval(art, x + .5, y, 7, 7)
        rounded(art, ball, GLASS, 3)
        across, down = coords(art)
        paint(art, ball & (((across - x + down - y) % 7 == 3) | ((across - x - down + y) % 7 == 3)), "p")
    return art


def _lifebuoy() -> Pixels:
    x, y = coords(_canvas())
    ring = _hoop(32, 68, 14, 13, 6)
    art = _solids((ring, STEEL))
    red = ring & (abs(abs(x - 31.5) - abs(y - 67.5)) > 6)
    art[red] = _solids((ring, RED))[red]
    return art


def anchor_works_sheet() -> Sheet:
    """The bare anchor, and each work as a layer to lay over it."""
    bell = _shape([(28, 60), (35, 60), (39, 64), (41, 75), (44, 79), (19, 79), (22, 75), (24, 64)])
    spikes = _both(_shape([(6, 41), (10, 53), (19, 51), (14, 59), (22, 61), (14, 66), (5, 63), (1, 66), (3, 58),
                           (1, 50), (4, 53)]))
    layers = {
        "bare": _bare(),
        "lead_shank": _solids((_shape([(26, 31), (37, 31), (42, 54), (21, 54)]), LEAD), (_box(24, 35, 16, 3), BRASS),
                              (_box(21, 49, 22, 3), BRASS)),
        "long_chain": _long_chain(),
        "fender": _fender(),
        "maul_flukes": _solids((_both(_box(1, 47, 16, 16)), IRON), (_both(_box(1, 53, 16, 4)), BRASS)),
        "keen_flukes": _solids((_both(_shape([(8, 36), (11, 50), (17, 61), (10, 65), (2, 61), (2, 49)])), STEEL)),
        "barbed_flukes": _solids((spikes, GLASS)),
        "bell_bronze": _solids((oval(_canvas(), 32, 80, 3, 3), IRON), (bell, BRASS), (_box(23, 72, 18, 2), WOOD)),
        "swivel": _solids((_hoop(32, 71, 12, 11, 3), "bcdzf"), (_box(18, 69, 28, 4), BRASS),
                          (oval(_canvas(), 32, 71, 5, 5), BRASS)),
        "lifebuoy": _lifebuoy(),
    }
    return Sheet({name: still(art) for name, art in layers.items()})


def smithy_wall() -> Pixels:
    """Sooty bricks, and at the left a furnace's mouth for the anchor to hang in."""
    art, random = new(320, 180, "K"), Random(4)
    x, y = coords(art)
    glow = np.hypot(x - 44, (y - 80) * .8)
    for row, top in enumerate(range(0, 180, 7)):
        for left in range(-8 * (row % 2), 320, 16):
            heat = glow[min(top + 3, 179), min(left + 8, 319)] + random.randrange(30)
            keys = "op" if heat < 66 else "no" if heat < 120 else "mn"
            rect(art, left, top, 15, 6, keys[0])
            rect(art, left, top, 15, 1, keys[1])
    arch = oval(art, 44, 56, 42, 40) | (abs(x - 43.5) < 42) & (y > 56) & (y < 112)
    mouth = oval(art, 44, 56, 36, 34) | (abs(x - 43.5) < 36) & (y > 56) & (y < 112)
    rounded(art, arch, IRON, 3)
    darken(art, arch & ((y % 9 == 0) & (y > 50) | (np.arctan2(y - 56, x - 44) % .3 < .03) & (y <= 50)))
    flames = y + 7 * np.sin(x / 2.6) + 4 * np.sin(x / 6.1) + np.array([0, 3, 0, -3])[y % 4]
    art[mouth] = pick("Kmtuvwxy", np.digitize(flames, [36, 58, 80, 92, 100, 107, 113]))[mouth]
    for coal in range(8, 78, 6):
        paste(art, outline(grid(".221. 21v1t 1vwt1"), "K"), coal, 107 + random.randrange(3))
    rounded(art, (x < 90) & (y > 112) & (y < 119), IRON, 2)
    return art


def export_forge(assets: Path) -> None:
    write_sheet(anchor_works_sheet(), assets / "ui" / "anchor_works.png")
    write_sheet(Sheet({"idle": still(FLOAT)}), assets / "sprites" / "float.png")
    write_sheet(tray_sheet(), assets / "sprites" / "tray.png")
    save(smithy_wall(), assets / "ui" / "smithy.png")
