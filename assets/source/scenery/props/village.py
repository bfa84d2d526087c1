"""What furnishes Granny's kitchen, the smithy, the mill and the inn, and what the goblins left in the lanes."""
from pixels import (Pixels, coords, darken, grid, new, outline, oval, paint, paste, pick, polygon, recolor, rect,
                    repeat, rounded, shift)
from scenery.props.carpentry import MASONRY
from scenery.props.fire import FRAMES, flame
from scenery.props.furniture import SACK
from scenery.props.prop import round_prop, square_prop
from scenery.tileset import Tile

PLATE = grid(".WW5. WjjW5 WjWj5 5Wj54 .554.")
CUP = grid("WWW5. WGW55 .55..")
MUG = outline(grid("WWs. xxwq xxwq wwv."), "m")
TOOLS = outline(grid("""
    qppppppppppppppppppppppppppo ..4.....o.....4.4....o....4.
    .4.3....o......4.....o...4.3 .4.3....o.....4.3....o...4.3
    ..3.....o.....4.3....o...3.2 ..3...5543....4.3...543.....
    .4.3..4332....3.2...432..... .3.2................321....."""), "K")
SOCK = outline(grid("""
    qpppppppppppo pggggWWW5gggn pggggvvvugggn pggggWWW5gggn pggggvvvugggn pggWWWWW5gggn pgvvWWW5ggggn
    pgvuW55gggggn onnnnnnnnnnnn"""), "m")
SAMPLER = outline(grid("qppppppppo psssssssrn psvvsvvsrn psvvvvvsrn pssvvvssrn psdsvsdsrn onnnnnnnnn"), "m")
CLOCK = outline(grid("""
    ...qqpo... .qqppppoo. qppppppoon poWWWWW5on poWW1WW5on poWW11W5on poWWWWW5on po555554on qppppppoon
    .pooooonn. .pmm5mmmn. .pm5m5mmn. .pmm5m5mn. .pmmmmmmn. .pmmmmmmn. .pmmmmmmn. .pmmmmmmn. .pmmmmmmn.
    .pmxxwmmn. .pooooonn. qppppppoon poooooooon poooooooon onnnnnnnnn"""), "m")
NEST = outline(grid("..lk.Wl... .qlkqlkpq. qpqpqpqpop .opopoopo."), "m")
PIE_DISH = outline(grid("..555554.. .5q44p443. 544p444q32 .33333322."), "1")
FOOT = grid("n.n .n. nn. nn.")
DRIP = grid("..mm.... .mEjm... mDExDm.m .mDDm... ..mm..m.")


def _china_dresser() -> Pixels:
    art = new(30, 31)
    rect(art, 1, 0, 28, 20, "j")
    rect(art, 0, 0, 30, 2, "l")
    for floor in (10, 18):
        rect(art, 3, floor - 7, 24, 7, "h")
        rect(art, 2, floor, 26, 1, "k")
    for index in range(4):
        paste(art, PLATE, 3 + 6 * index, 5)
        paste(art, CUP, 4 + 6 * index, 15)
    paste(art, repeat(grid("l k i"), 30, 3), 0, 19)
    paste(art, repeat(grid("hhhhhhhhhh" + " jiiiiiiiih jikkkkkjih jikjjjjjih jikjjjjxih jikjjjjjih jiiiiiiiih"
                           " hhhhhhhhhh gggggggggg"), 30, 9), 0, 22)
    return outline(art, "g")


def _rag_rug() -> Pixels:
    art = new(64, 38)
    for ring, key in enumerate("EFGsGFqsFGs"):
        paint(art, oval(art, 32, 19, 32 - 2.6 * ring, 19 - 1.65 * ring), key)
    x, y = coords(art)
    darken(art, (x + 2 * y) % 7 == 0)
    return art


def _chimney(width: int, height: int, mouth: int) -> Pixels:
    """A stone breast that narrows toward the top, with a black arch in it."""
    art = new(width, height)
    _, y = coords(art)
    body = polygon(art, [(7, 0), (width - 8, 0), (width - 8, 6), (width - 1, 13), (width - 1, height), (0, height),
                         (0, 13), (7, 6)])
    art[body] = repeat(MASONRY, width, height)[body]
    darken(art, body & ~shift(body, -4, 0))
    paste(art, repeat(grid("q p n"), width, 3), 0, 13)
    arch = oval(art, width / 2, height - 6, mouth, height - 24) | (abs(coords(art)[0] + .5 - width / 2) < mouth) & (
        y > height - 7)
    paint(art, arch, "K")
    return paste(art, repeat(grid("5 3 2"), width, 3), 0, height - 3)


def _forge(frame: int) -> Pixels:
    art = _chimney(40, 38, 14)
    for index, x in enumerate((8, 22, 14)):
        paste(art, flame(10 + 2 * (index == 2), 11 + 3 * (index == 2), (frame + index) % FRAMES), x,
              23 - 3 * (index == 2))
    paste(art, repeat(grid("uwtvxu tuvtwt"), 28, 2), 6, 33)
    return outline(art, "K")


def _cold_hearth() -> Pixels:
    art = paste(_chimney(34, 34, 10), NEST, 11, 25)
    paste(art, grid("44444 4.4.. 44... 4.4.. 4...."), 10, 22)
    return outline(art, "K")


def _trough() -> Pixels:
    art = repeat(grid("q p p p p p p q o o n o n"), 24, 13).copy()
    paste(art, repeat(grid("gggggggg hhihhhhh hhhhhjjh ihhhhhhh hhjihhhi"), 20, 5), 2, 2)
    for x in (3, 19):
        paste(art, repeat(grid("32"), 2, 6), x, 7)
    return outline(art, "m")


def _heap(keys: str, width: int, height: int) -> Pixels:
    art = new(width + 2, height + 2)
    for x, y, size in ((.5, .45, .3), (.28, .68, .26), (.7, .7, .28)):
        rounded(art, oval(art, 1 + width * x, 1 + height * y, width * size, height * size * 1.2), keys, edge="1")
    return art


def _sacks() -> Pixels:
    art = new(30, 20)
    for x, y in ((5, 0), (14, 1), (0, 9), (9, 10), (19, 9)):
        paste(art, recolor(SACK, "srq", "Wsr"), x, y)
    return art


def _flour() -> Pixels:
    art = new(30, 14)
    x, y = coords(art)
    paint(art, (oval(art, 13, 7, 13, 7) | oval(art, 23, 5, 7, 4)) & ((x + y) % 2 == 0), "r")
    paint(art, oval(art, 13, 7, 9, 4), "s")
    paint(art, oval(art, 11, 6, 4, 2), "W")
    return art


def _bar() -> Pixels:
    art = new(64, 21)
    paste(art, repeat(grid("p o o o o o q n"), 64, 8), 0, 3)
    panel = grid("nnnnnnnn bccccccb cdddddcb cdccccbb cdccccbb cdccccbb bbbbbbbb xxxxxxxw nnnnnnnn mmmmmmmm")
    paste(art, repeat(panel, 64, 10), 0, 11)
    for x in (4, 11, 52):
        paste(art, MUG, x, 1)
    return outline(art, "m")


def _keg() -> Pixels:
    art = paste(new(20, 22), grid("onn..........onn " * 4), 2, 17)
    rounded(art, oval(art, 10, 10, 9, 9), "nopqq", edge="m")
    x, _ = coords(art)
    paint(art, oval(art, 10, 10, 7, 7), "2")
    face = oval(art, 10, 10, 6, 6)
    art[face] = pick("oppq", x % 4)[face]
    return paste(art, outline(grid("yx xw .w"), "m"), 8, 10)


def _rock_window() -> Pixels:
    art = repeat(grid("JJIIHJII JIIHHIIH HHHmHHHH IHJJIIHJ HHJIIHHI mHHHHmHH"), 18, 13).copy()
    rect(art, 8, 0, 2, 13, "p")
    rect(art, 0, 6, 18, 1, "p")
    return outline(outline(art, "q"), "m")


def _prints(step: tuple[int, int]) -> Pixels:
    """Two strides of a very small goblin, who goes up the screen or to the left."""
    foot = FOOT if step[0] == 0 else FOOT.T
    art = new(20, 20)
    for index in range(4):
        side = 4 * (index % 2)
        paste(art, foot, *((5 * index, 6 + side) if step[0] else (6 + side, 5 * index)))
    return recolor(art, "n", "o")


def _arrow() -> Pixels:
    """Painted on the floor round the millstone: clockwise."""
    art = new(56, 56)
    x, y = coords(art)
    ring = oval(art, 28, 28, 25, 25) & ~oval(art, 28, 28, 22.5, 22.5)
    paint(art, ring & (y < 24) & (x > 22), "W")
    paste(art, grid("WWWWWWWW .WWWWWW. ..WWWW.. ...WW..."), 47, 24)
    return outline(art, "n", pad=False)


def props() -> list[Tile]:
    forge = square_prop("forge", [_forge(frame) for frame in range(FRAMES)], 12, frame_ms=130)
    forge.properties["glow"] = "#f0843f"
    flat = {"rag_rug": _rag_rug(), "sampler": SAMPLER, "tools": TOOLS, "flour": _flour(), "sock": SOCK,
            "rock_window": _rock_window(), "pie_dish": PIE_DISH, "prints_west": _prints((1, 0)),
            "prints_north": _prints((0, 1)), "oil_drip": DRIP, "mill_arrow": _arrow()}
    return [square_prop("china_dresser", [_china_dresser()], 8), forge, square_prop("trough", [_trough()], 10),
            round_prop("coal", [_heap("K1123", 18, 11)], 7), square_prop("sacks", [_sacks()], 9),
            square_prop("bar", [_bar()], 14), round_prop("keg", [_keg()], 8), square_prop("clock", [CLOCK], 6),
            square_prop("cold_hearth", [_cold_hearth()], 8), *(Tile([art], name=name) for name, art in flat.items())]
