"""The small things that make a room look lived in."""
from pixels import Pixels, coords, grid, new, outline, oval, paint, paste, recolor, repeat
from scenery.props.furnishings import WARES
from scenery.tileset import Tile

HERBS = outline(grid("""
    qppppppppppppo .r....r....r.. .d....W....v.. edc..WW5..wvu. edc...5...vu.. dcb..WW5..wvu. .c....5....u.."""), "n")
TROPHY = outline(grid("""
    .pppppppppppo. poookkjoooooon polkkkjjjookjn pkKkjjjjiijion poll5555iooihn poooooiooooonn .onnnnnnnnnnn."""), "m")
PAPERS = outline(grid("WWWWs...... W44Ws..ssss WWWWs.s44sr W444s.ssssr WWWss.s44r. ......sssr."), "I")
SLIPPERS = outline(grid("ss..ss qq..qq vv..vv vu..vu uu..uu"), "m")
STARFISH = outline(grid("..x.. wxxww .xww. .w.v."), "n")


def _net() -> Pixels:
    art = new(30, 15)
    x, y = coords(art)
    drape = oval(art, 8, 0, 8, 11) | oval(art, 20, 0, 10, 15)
    paint(art, drape & (((x + y) % 4 == 0) | ((x - y) % 4 == 0)), "p")
    paint(art, y == 0, "o")
    return paste(paste(art, STARFISH, 17, 5), outline(grid("lk ji"), "g"), 5, 6)


def _wall_shelf() -> Pixels:
    art = paste(new(20, 11), repeat(grid("q n"), 20, 2), 0, 7)
    for index, good in enumerate((WARES[2], WARES[0], WARES[1])):
        paste(art, outline(good, "m"), 1 + 6 * index, 1)
    return paste(art, grid("on............on n..............n"), 2, 9)


def _pennants() -> Pixels:
    art = new(36, 8)
    for index, keys in enumerate(("vu", "xw", "ji", "dc", "vu", "xw")):
        paste(art, recolor(grid("nnnnnn 11112. .112.. .112.. ..2..."), "12", keys), 6 * index, min(index, 5 - index))
    return art


def props() -> list[Tile]:
    flat = {"herbs": HERBS, "trophy": TROPHY, "papers": PAPERS, "slippers": SLIPPERS, "net": _net(),
            "wall_shelf": _wall_shelf(), "pennants": _pennants()}
    return [Tile([art], name=name) for name, art in flat.items()]
