"""What the isle's menus are made of: a panel for each material, sockets, and marks as high as a line of text."""
from cast.aseprite import Sheet, still
from cast.drawing import centered, inked, strip
from pixels import Pixels, coords, grid, new, outline, oval, paint, paste, polygon, rect, shift, stroke

MARKS = dict(zip(("resume", "satchel", "gem", "book", "pin", "compass", "wheel", "bell", "moon"), strip("""
    .ff.... ..qqp.. ....... uvvvvvu ..wvv.. ...W... 5..W..4 ...x... ..yyx..
    .fzz... .q...o. .lWlkj. uvyyxvu .wWvvu. ..lWk.. .W554o. ..yyx.. .yy....
    .fzzze. qqqpppo lWlkkji uvvvvvu .wvKvu. .lkWkj. .5.o.4. .yWyxw. yWy..W.
    .fzzeed pppyxon .kkkji. uvxxvvu .vvvuu. WWWv554 W5oyo43 .yyxxw. yyx....
    .zzeed. qppxwpo ..kji.. uvvvvvu ..vuu.. .kj5ji. .5.o.3. .yxxww. yyxx..x
    .zed... qpppppo ...i... uWsssrq ...u... ..j5i.. .o4433. yyxxwwv .xxxxw.
    .ed.... .ooonn. ....... tuuuuut ...5... ...4... 4..3..3 ...v... ..xww..
    """)))
MARKS["star"] = grid("...y... ..yWx.. yyyWxxw .yyxxw. ..xxx.. .xxwww. .w...v.")
MARKS["anvil"] = grid("....y.x ....... WWW5555 .55444. ..443.. .54433. 4443332")
BOX = grid("ooooooo o.....o o.....o o.....o o.....o o.....o ooooooo")
TICK = grid("........c .......cc ......cc. .c...cc.. .cc.cc... ..ccc.... ...c.....")

BRASS_CORNER = ".KKKK.. KyyxxK. KyWxwK. KxxwK.. KxwK... .KK...."
#: Each panel's rings of keys from its edge inward, with the fill last; and what sits on its corners.
#: The dark ones share the brass frame of the kit's panel.
PANELS = {
    "driftwood": ("KxKnm", BRASS_CORNER),
    "leather": ("KxKon", BRASS_CORNER),
    "chalkboard": ("KxKba", BRASS_CORNER),
    "iron": ("KxK21", BRASS_CORNER),
    "paper": ("nqrs", "...nn ..nqq .nqqr nqqrr nqrrs"),
}


def _panel(size: int, rings: str, corner: str) -> Pixels:
    """A nine-slice with borders of a third of its size."""
    art = new(size, size)
    for depth, key in enumerate(rings):
        rect(art, depth, depth, size - 2 * depth, size - 2 * depth, key)
    piece = grid(corner)
    for flip_x in (1, -1):
        for flip_y in (1, -1):
            view = art[::flip_y, ::flip_x]
            view[:3, :3] = 0
            paste(view, piece)
    return art


def _socket(rim: str, bed: str) -> Pixels:
    art = new(20, 20)
    ring, hollow = oval(art, 10, 10, 10, 10), oval(art, 10, 10, 8.6, 8.6)
    paint(art, ring, rim[0])
    paint(art, ring & oval(art, 8, 8, 10, 10), rim[1])
    paint(art, hollow, bed[0])
    paint(art, hollow & shift(hollow, 1, 2), bed[1])
    return art


def _photo_corners() -> Pixels:
    art = new(36, 36, "o")
    rect(art, 1, 1, 34, 34, "W")
    rect(art, 2, 2, 32, 32, ".")
    for flip_x in (1, -1):
        for flip_y in (1, -1):
            paste(art[::flip_y, ::flip_x], grid("nnnnnn noopn. nopn.. npn... nn.... n....."))
    return art


def _seal() -> Pixels:
    art = new(28, 32)
    for tail in ([(11, 16), (6, 30)], [(17, 16), (21, 29)]):
        paint(art, stroke(art, tail, 4), "h")
    wax = oval(art, 14, 12, 11, 10) | oval(art, 7, 18, 4, 3) | oval(art, 21, 6, 4, 3)
    paint(art, wax, "u")
    paint(art, wax & ~shift(wax, 1, 2), "v")
    paint(art, oval(art, 14, 12, 8, 7.5) & ~oval(art, 14.5, 12.5, 7, 6.5), "t")
    paste(art, grid("....w.... ...w.w... ....w.... ..wwwww.. ....w.... w...w...w ww..w..ww .ww.w.ww. ...www..."), 10, 8)
    return outline(art, "m", pad=False)


def _sign_chains() -> Pixels:
    art = new(72, 30)
    for left in (1, 66):
        for top in range(0, 30, 6):
            paste(art, grid(".K4K. .K3K. K554K K5K3K K5K3K K433K"), left, top)
    return art


def _compass_rose() -> Pixels:
    art = new(27, 33)
    paint(art, oval(art, 13.5, 19.5, 9.5, 9.5) & ~oval(art, 13.5, 19.5, 8.5, 8.5), "p")
    for (dx, dy), lit, shaded in (((1, 0), "q", "o"), ((-1, 0), "q", "o"), ((0, 1), "q", "o"), ((0, -1), "v", "t")):
        for side, key in ((1, lit), (-1, shaded)):
            shoulder = (13 + 2 * (dx + side * dy), 19 + 2 * (dy - side * dx))
            paint(art, polygon(art, [(13, 19), shoulder, (13 + 12 * dx, 19 + 12 * dy)]), key)
    return paste(art, grid("n...n nn..n n.n.n n..nn n...n"), 11, 1)


def _lost_hat() -> Pixels:
    art = new(32, 18)
    x, y = coords(art)
    dome, brim = oval(art, 16, 11, 9, 9) & (y < 12), oval(art, 16, 13, 14.5, 3)
    paint(art, dome, "x")
    paint(art, dome & oval(art, 13, 8, 7, 6) & ~oval(art, 15, 10, 6, 5), "y")
    paint(art, dome & (y > 8), "w")
    paint(art, brim, "x")
    paint(art, brim & ~shift(brim, 0, 2) & (x < 22), "y")
    paint(art, brim & ~shift(brim, 0, -1), "w")
    return inked(paste(art, grid(".WW W.."), 10, 4))


def marks_sheet() -> Sheet:
    marks = {name: inked(centered(art, 9, 9)) for name, art in MARKS.items()}
    box = centered(BOX, 9, 9)
    marks |= {"unticked": box, "ticked": paste(box.copy(), TICK)}
    return Sheet({name: still(art) for name, art in marks.items()})


def menu_parts() -> dict[str, Pixels]:
    panels = {name: _panel(24, rings, corner) for name, (rings, corner) in PANELS.items()}
    return panels | {
        "page": new(3, 3),  # The logbook's pages are part of its backdrop.
        "tag": _panel(9, "ns", ".nn nrs nss"),
        "socket": _socket("op", "K1"), "socket_lit": _socket("xy", "uv"),
        "compass_rose": _compass_rose(),
        "photo_corners": _photo_corners(), "seal": _seal(), "sign_chains": _sign_chains(), "lost_hat": _lost_hat(),
    }
