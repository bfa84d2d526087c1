"""What grows and stands on the cliffs, and the rocks in the sea below. The wind blows to the left."""
from random import Random

from pixels import (Pixels, coords, darken, grid, grow, new, outline, oval, paint, paste, polygon, recolor, rect,
                    repeat, rounded, shift, stroke)
from scenery.props.prop import afloat, round_prop, square_prop
from scenery.props.trees import crown
from scenery.tileset import Tile

NEST = outline(grid("""
    ...q.rq.p.q.... .qrqpqpqqpqp.p. rqpnnnnnnnnpqp. qpnmmmmmmmnnpo. .qpnnmmmmnnpop. rpqqpqppqpopo..
    ..p.opoo.on...."""), "n")
SITTING_GULL = outline(grid(".WW.... xKW.... .WW4432 .WWW55."), "1")
TURF = grid("Y..Z......Y. XY.X..Z..ZX=")
THORN = ("aa+=", "a+=X", "a+=X", "+=XY", "=XYZ")


def _heather(name: str, seed: int, keys: str) -> Tile:
    """It leans with the wind, and has no shape."""
    frames = []
    bloom = recolor(grid(".3. 321 .21"), "123", keys)
    for gust in (0, 1):
        art, random = new(26, 16), Random(seed)
        paint(art, oval(art, 13, 12, 11, 3.5), "X")
        paint(art, oval(art, 13, 9, 9, 4.5), "=")
        for top, left in sorted((random.randint(1, 7), random.randint(3, 19)) for _ in range(15)):
            paste(art, grid("= = + +"), left + 1, top + 3)
            paste(art, bloom, left - gust * (top < 5), top)
        frames.append(art)
    return Tile(frames, name=name, frame_ms=420 + 70 * seed)


def _bents(seed: int) -> Tile:
    """Long pale grass."""
    frames = []
    for gust in (0, 1, 2, 1):
        art, random = new(26, 15), Random(seed)
        paint(art, oval(art, 15, 12, 9, 2.5), "X")
        for foot, root in sorted((random.randint(10, 14), random.randint(8, 23)) for _ in range(11)):
            tall = random.randint(6, 9)
            tip = (root - 3 - gust, foot - tall + gust // 2)
            blade = stroke(art, [(root, foot), (root - 1, foot - tall // 2), tip])
            paint(art, blade, "=")
            paint(art, blade & (coords(art)[1] < foot - 2), "Z")
            paint(art, blade & (coords(art)[1] < foot - tall + 3), "s")
        frames.append(art)
    return Tile(frames, name=f"bents_{seed}", frame_ms=150 + 30 * seed)


def _standing_stone(height: int) -> Pixels:
    art = new(18, height)
    rounded(art, polygon(art, [(2, height - 2), (3, 7), (7, 1), (12, 3), (15, 12), (15, height - 2)]), "2345W", 3, "1")
    paint(art, stroke(art, [(11, 9), (9, 13), (11, 17)]), "3")
    paste(art, grid("xx. wxx .w."), 4, height - 10)
    return paste(art, TURF, 3, height - 3)


def _thorn(gust: int) -> Pixels:
    """A tree that has grown away from the wind."""
    art = new(58, 44)
    for limb, width in (([(33, 31), (24, 27), (16, 22)], 2), ([(30, 42), (34, 35), (32, 27), (26, 18)], 5),
                        ([(33, 29), (36, 20)], 2)):
        rounded(art, stroke(art, limb, width), "mnoop", 2, "m")
    paste(art, grid("..oon.onnm. .on.....nnm"), 24, 41)
    leaves = crown(((0, 7, 5, 1, .1), (21, 7, 3, 1, -.2), (9, 0, 8, 2, 1)), THORN, 3)
    leaves[:9] = shift(leaves[:9], -gust, 0)
    return paste(art, leaves, 2, 2)


def _cairn() -> Pixels:
    art = new(22, 26)
    for left, top, radius in ((6, 21, 5), (16, 21, 5), (11, 22, 4), (8, 15, 4.5), (14, 15, 4.5),
                              (11, 10, 4.5), (11, 5, 3)):
        rounded(art, oval(art, left, top, radius, radius * .7), "2345W", 2, "1")
    return art


def _outcrop(seed: int) -> Tile:
    """Bare rock, level with the turf."""
    art, random = new(40, 22), Random(seed)
    for left, top, half in ((14, 7, 10), (27, 11, 9), (9, 15, 6), (21, 17, 4)):
        slab = polygon(art, [(left - half, top), (left - half + 3, top - 4), (left + random.randint(2, half), top - 4),
                             (left + half, top + 1), (left + half - 4, top + 3),
                             (left - random.randint(1, half), top + 3)])
        paint(art, grow(slab) | shift(slab, 1, 2), "X")
        paint(art, shift(slab, 0, 1), "I")
        paint(art, slab, "J")
        paint(art, slab & ~shift(slab, 1, 1), "q")
        paint(art, slab & stroke(art, [(left + 2, top - 4), (left, top), (left + 2, top + 3)]), "I")
    return Tile([paste(art, grid("xy. .xx"), 9, 5)], name=f"outcrop_{seed}")


def _pillars(width: int, heights: tuple[int, ...], keys: str, edge: str, seed: int) -> Pixels:
    """Columns in a bunch, the last in front."""
    art, random = new(width, max(heights) + 6), Random(seed)
    x, y = coords(art)
    span = (width - 12) / max(len(heights) - 1, 1)
    order = sorted(range(len(heights)), key=lambda index: -heights[index])
    for rank, index in enumerate(order):
        left, foot = 1 + round(index * span), max(heights) + min(rank, 3)
        top = foot - heights[index] + 1
        shaft = polygon(art, [(left, foot), (left, top + 2), (left + 2, top), (left + 7, top), (left + 9, top + 2),
                              (left + 9, foot), (left + 5, foot + 1)])
        rounded(art, shaft, keys[:4] + keys[3], 3, edge)
        paint(art, shaft & (y < top + 4), keys[4])
        for row in range(top + random.randint(8, 13), foot - 3, 12):
            darken(art, shaft & (y == row + (x - left) // 5))
    return art


def _sea_stack(name: str, width: int, heights: tuple[int, ...]) -> Tile:
    art = _pillars(width, heights, "HIJqY", "m", width)
    y = coords(art)[1]
    wet = y > art.shape[0] - 11 + coords(art)[0] % 3
    art[wet] = recolor(art, "HIJq", "1223")[wet]
    tallest = heights.index(max(heights)) * (width - 12) // (len(heights) - 1)
    paste(art, grid("WW.W W5.W W..5 5..."), tallest + 3, 6)
    return afloat(name, paste(paste(new(width, art.shape[0] + 3), art, 0, 3), SITTING_GULL, tallest + 1, 1), 0)


def _fangs(seed: int) -> Tile:
    """Rocks in the surf at the bottom of a gorge: small and dim, so that they look far away."""
    rocks, random = new(40, 24), Random(seed)
    for foot, left in sorted((random.randint(12, 19), random.randint(8, 31)) for _ in range(5)):
        spike = polygon(rocks, [(left - 3, foot), (left, foot - random.randint(6, 11)), (left + 3, foot)])
        paint(rocks, spike, "1")
        paint(rocks, spike & ~shift(spike, 2, 0), "3")
    x, y = coords(rocks)
    feet, frames = (rocks > 0) & ~shift(rocks > 0, 0, -2), []
    for reach in (1, 2, 3, 4):
        art = new(40, 24)
        wash = grow(feet | shift(feet, 2, 0) | shift(feet, -2, 0), reach)
        paint(art, grow(wash) & ((x + y) % 2 == 0) | wash, "h")
        paint(art, wash & ~shift(wash, 0, -1) & ((x + reach) % 6 < 6 - reach), "54ih"[reach - 1])
        paint(art, grow(feet) & ((x + reach) % 3 > 0), "5")
        frames.append(paste(art, rocks))
    return Tile(frames, name=f"fangs_{seed}", frame_ms=260 + 40 * seed)


def _rookery() -> Tile:
    """A ledge of nesting gulls, for a face."""
    frames = []
    for turn in (0, 1):
        art = new(28, 18)
        paste(art, outline(repeat(grid("qqqq JJIJ HHHH"), 24, 3), "m"), 1, 6)
        paste(art, grid("W5.W....5W.W...W5.W W..5....W..5...W..5 5.......W......5... ........5.........."), 4, 10)
        paste(art, SITTING_GULL, 2, 2)
        frames.append(paste(art, SITTING_GULL[:, ::-1] if turn else SITTING_GULL, 15, 2))
    return Tile(frames, name="rookery", frame_ms=1300)


def _spring() -> Tile:
    """It comes out of a crack, and the wind has blown it away before it lands."""
    frames = []
    for phase in range(4):
        art = new(22, 52)
        x, y = coords(art)
        paint(art, oval(art, 15, 4, 5, 3.5), "m")
        across = abs(x - 15 + (y / 19) ** 2)
        jet, beat = (across < 2.5 + y / 22) & (y > 3), (y - 3 * phase + x * 5) % 12
        paint(art, jet & (beat < 17 - y / 3.4), "k")
        paint(art, jet & (beat < 5) & (y < 46), "l")
        paint(art, jet & (beat < 2), "W")
        frames.append(art)
    return Tile(frames, name="spring", frame_ms=90)


def _wind_sock(flap: int) -> Pixels:
    """It is a sock."""
    art = new(44, 36)
    x, y = coords(art)
    rect(art, 21, 2, 2, 33, "p")
    rect(art, 22, 2, 1, 33, "n")
    sock = stroke(art, [(19, 6), (12, 6 + flap), (5, 7 - flap), (3, 11 - 2 * flap)], 5)
    paint(art, sock, "W")
    paint(art, sock & (x // 3 % 2 == 0), "v")
    darken(art, sock & ~shift(sock, 0, -1))
    return outline(art, "m", pad=False)


def _goo() -> Tile:
    art = new(44, 14)
    for left, top, radius in ((8, 5, 7), (22, 4, 9), (35, 6, 6), (15, 10, 3), (29, 11, 2.5)):
        rounded(art, oval(art, left, top, radius, radius * .4 + .6), "cdezf", 2, "c")
    return Tile([art], name="goo")


def _windbreak() -> Tile:
    art = paste(_pillars(24, (23, 29, 16), "23455", "1", 2), TURF, 6, 31)
    return square_prop("windbreak", [art], 22)


def props() -> list[Tile]:
    return [_heather("heather", 1, "EFG"), _heather("heather_2", 2, "EFG"), _heather("gorse", 3, "wxy"),
            Tile([NEST], name="nest"), round_prop("standing_stone", [_standing_stone(30)], 7),
            round_prop("low_stone", [_standing_stone(22)], 7), _bents(1), _bents(2),
            round_prop("thorn", [_thorn(0), _thorn(1)], 5, 14, 380), round_prop("cairn", [_cairn()], 8), _outcrop(1),
            _outcrop(2), _sea_stack("sea_stack", 36, (24, 46, 36, 16)), _sea_stack("sea_stack_small", 24, (14, 28, 18)),
            _fangs(1), _fangs(2), _rookery(), _spring(), _goo(), _windbreak(),
            round_prop("wind_sock", [_wind_sock(flap) for flap in (0, 1, 0, -1)], 2, 4, 110)]
