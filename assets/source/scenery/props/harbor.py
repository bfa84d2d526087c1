"""Boats, rocks and fishing gear."""
import numpy as np

from pixels import (Pixels, coords, flip, grid, new, outline, oval, paint, paste, pick, polygon, recolor, rect, repeat,
                    shift, stroke)
from scenery.props.prop import afloat, round_prop, square_prop
from scenery.tileset import Tile

BUOY = outline(grid("..y.. ..2.. ..2.. .wvu. .WW5. wvvut vvuut"), "K")
BOLLARD = outline(grid(".4432. 443321 .2211. .rqqp. .qppo. .3221. 332211"), "K")
ANCHOR_POST = outline(grid(".rrrq. qrqqqp qqqqpo ppoonn 554432 ppoonn pxyxwn px.own pwwwvn ppoonn ponnnm"), "m")
LOBSTER_POT = outline(grid("""
    ..qqqqqqp.. .qmqmqmqmo. qmqmqmqmpmo qqqqqqqpppo qmqmvwvmpmo qmqvwvumpmo pppppppooon"""), "m")
FISH_CRATE = outline(grid("""
    qqqqqqqqqqqqp qlkjmwxvmlkjo qmlkjiwvukjio qkjimlkjimljo qqqqqqqqqqqpo pppppppppppoo onooooooooonn
    pppppppppppoo"""), "m")
ROPE = outline(grid("..rrrq.. .rpqqpq. rpqmmqpq qrpqqpqo pqrrqqoo .ppooo.q"), "n")
OLD_ANCHOR = outline(grid("""
    .....443..... ....4...2.... ....3...2.... .....322..... ..qqpppppoo.. ..ooo432nnn.. .....432..... .....4A2.....
    .4...432...3. 443..432..332 43...3A2...21 .43..432..21. ..43333A221.. ...3332221..."""), "K")
HANGING_FISH = grid(".n. k.j .k. lkj lkj lki lKi .j.")


def _boat(length: int, beam: int, paint_keys: str) -> Pixels:
    """An open boat with its bow to the right. `paint_keys` are the hull's three tones, dark to light."""
    art = new(length, beam + 6)
    x, y = coords(art)
    along = (x + .5) / length
    half = beam / 2 * np.minimum(.62 + along * 2, 1) * (1 - ((along - .5) * 2).clip(0) ** 2.4)
    rim = np.abs(y + .5 - beam / 2) <= half
    for drop, key in zip((5, 4, 3, 2, 1), "00112"):
        paint(art, shift(rim, 0, drop) & (x >= drop // 2) & (x < length - drop), paint_keys[int(key)])
    paint(art, rim, "W")
    inside = rim & shift(rim, 0, 1) & shift(rim, 0, -1) & shift(rim, 2, 0) & shift(rim, -3, 0)
    art[inside] = pick("opo", y % 3)[inside]
    paint(art, inside & ~shift(inside, 0, 2), "n")
    for seat in (length // 4, length * 3 // 5):
        for offset, key in enumerate("rqqn"):
            paint(art, inside & (x == seat + offset), key)
    return outline(art, "K")


def sailboat(hull: str, stripe: str) -> Pixels:
    art = paste(new(58, 66), _boat(56, 16, hull), 0, 42)
    x, y = coords(art)
    rig = new(58, 66)
    main = polygon(rig, [(27, 6), (27, 41), (5, 41), (10, 27), (18, 14)])
    jib = polygon(rig, [(32, 9), (51, 43), (33, 40)])
    paint(rig, main | jib, "W")
    paint(rig, (main | jib) & ~shift(main | jib, -3, -2), "5")
    paint(rig, main & ((y + x // 9) % 14 > 9) & (y > 16), stripe)
    paste(rig, repeat(grid("pn"), 2, 49), 28, 3)
    rect(rig, 4, 42, 25, 1, "o")
    paste(rig, grid("yxx... xxxxww xww..."), 30, 2)
    return paste(art, outline(rig, "1", pad=False))


def _rock(radius: int, keys: str = "2345") -> Pixels:
    """A boulder as wide as it is tall, in flat facets."""
    art = new(2 * radius, 2 * radius - 2)
    x, y = coords(art)
    body = oval(art, radius, radius, radius, radius + .3)
    tone = np.ones(art.shape, int)
    tone[oval(art, radius * .85, radius * .72, radius * .85, radius * .68)] = 2
    tone[oval(art, radius * .72, radius * .45, radius * .5, radius * .33)] = 3
    tone[~shift(body, -1 - radius // 6, -1 - radius // 4)] = 0
    if radius > 5:
        crack = stroke(art, [(radius * 1.35, radius * .5), (radius * 1.15, radius), (radius * 1.3, radius * 1.4)])
        tone[crack | ((y == radius * 5 // 4) & (abs(x - radius * .5) < 2))] -= 1
    art[body] = pick(keys, tone)[body]
    return outline(art, "1" if keys[0] == "2" else "m")


def _rack() -> Pixels:
    art = new(34, 20)
    paste(art, repeat(grid("q o"), 34, 2), 0, 2)
    for x in (2, 30):
        paste(art, repeat(grid("pn"), 2, 20), x, 0)
    return outline(art, "m")


def _net_rack() -> Pixels:
    art = _rack()
    x, y = coords(art)
    hem = 14 + 3 * np.sin((x - 5) * np.pi / 25)
    net = (x > 5) & (x < 30) & (y > 2) & (y < hem)
    paint(art, net & (((x + y) % 4 == 0) | ((x - y) % 4 == 0)), "b")
    for left in range(6, 29, 5):
        paste(art, grid("xw wv"), left, int(hem[0, left]) - 1)
    return art


def _fish_rack() -> Pixels:
    art = _rack()
    for index, x in enumerate(range(6, 28, 6)):
        paste(art, outline(recolor(HANGING_FISH, "lkji", "xwvu") if index == 2 else HANGING_FISH, "1"), x, 4)
    return art


def props() -> list[Tile]:
    rocks = [round_prop(name, [_rock(radius)], radius + 1) for name, radius in
             (("rock_small", 4), ("rock", 7), ("rock_large", 11))]
    return [*rocks, round_prop("boulder", [_rock(10, "HIJq")], 11),
            afloat("sea_rock", _rock(8)[:-3], 0), afloat("sea_rock_small", _rock(4)[:-1], 0),
            afloat("sea_boulder", _rock(11, "HIJq")[:-3], 0), afloat("buoy", BUOY),
            afloat("rowboat_red", _boat(32, 10, "tuv")), afloat("rowboat_green", flip(_boat(32, 10, "bcd"))),
            afloat("sailboat", sailboat("tuv", "v")), afloat("sailboat_dark", sailboat("mno", "i")),
            square_prop("rowboat_beached", [_boat(32, 10, "ghi")], 12, 2),
            round_prop("bollard", [BOLLARD], 3.5), round_prop("anchor_post", [ANCHOR_POST], 4),
            square_prop("lobster_pot", [LOBSTER_POT], 6), square_prop("fish_crate", [FISH_CRATE], 7),
            round_prop("rope", [ROPE], 4), round_prop("old_anchor", [OLD_ANCHOR], 5, 7),
            square_prop("net_rack", [_net_rack()], 4, 2), square_prop("fish_rack", [_fish_rack()], 4, 2)]
