"""Trees and bushes, stamped from one leaf clump, and palms."""
import math
from collections.abc import Sequence
from random import Random

from pixels import Pixels, darken, flip, grid, new, outline, oval, paint, paste, recolor, shift, stroke
from scenery.props.prop import in_breeze, round_prop, square_prop
from scenery.tileset import Tile

CLUMP = grid("""
    ....2222.... ..22333222.. .2333322222. 223322222222 222222222221 122222222221 122222222211 .1122112211.
    .011111110.. ..00.00.0...""")
TRUNK = outline(grid("""
    ...mmmmmmm... ...mmmmmmm... ...nmnnmmm... ...onnonnm... ...poonnnm... ...poonnnm... ...ponoonm...
    ..oponoonnm.. .opoonponnnm. poon.oon.mnnm .....on......"""), "m")
PINE_TIER = grid("""
    .....dc..... ....ddcb.... ...dedccb... ..ddcdcbcb.. .dedcdccbbb. ddcdccbcbbab c.cbcbbbab.a ..b.ab.aa...""")
STUMP = outline(grid("..qrrrq.. .qrpqprq. .pqrrrqo. .oppppon. .poonoon. oponoonnn on.oon.nn"), "m")
LOG = outline(grid("""
    ...ppeedppppoppppqq. .poopdcoopooooooqrrq pooooooooooonoooqpoq oonnoooonooooonoqppq nnoonnnnnnnnnnnnqrrp
    .nnnnnmnnnnnnmnnnpp."""), "m")

#: A clump's four keys, from the shaded side of a crown to the lit side.
Tones = Sequence[str]
GREEN = ("aabc", "abcd", "abcd", "bcdd", "cdde")
DEEP = ("aaab", "aabc", "aabc", "abcd", "bcde")
BRIGHT = ("abcd", "bccd", "bcde", "cdde", "deez")
BLOSSOM = ("DEEF", "DEFG", "DEFG", "EFGs", "FGGW")
AMBER = ("mtuv", "tuvw", "tuvw", "uvwx", "vwxy")

#: Left, top, the two radii and extra light for each ball of a crown, from low to high.
Lobes = Sequence[tuple[int, int, int, int, float]]
ROUND: Lobes = ((10, 17, 5, 3, -.5), (19, 12, 4, 3, -.1), (0, 12, 5, 3, .7), (16, 4, 4, 4, .5), (5, 0, 6, 4, 1.2))
BROAD: Lobes = ((22, 23, 5, 3, -.7), (7, 23, 5, 3, -.2), (29, 15, 5, 4, -.3), (0, 14, 5, 4, .6), (23, 5, 5, 4, .4),
                (13, 13, 6, 4, .6), (8, 0, 7, 4, 1.2))
SMALL: Lobes = ((9, 9, 4, 3, -.1), (0, 9, 4, 3, .5), (4, 0, 5, 4, 1.1))


def _ball(rx: int, ry: int, random: Random, tones: Tones, extra_light: float) -> Pixels:
    """Clumps in rings, outer first. Each takes its tones from its place on a lit ball."""
    art = new(2 * rx + 14, 2 * ry + 12)
    paint(art, oval(art, rx + 7, ry + 6, rx + 2, ry + 2), tones[0][1])
    count, turn = max(int((rx + ry) * .5), 3), random.random()
    for angle in ((index + turn) * math.tau / count for index in range(count)):
        u, v = math.cos(angle), math.sin(angle)
        light = 2.9 + extra_light - u * .8 - v * 1.6 + random.uniform(-.25, .25)
        clump = recolor(CLUMP, "0123", tones[int(min(max(light, 0), 4))])
        paste(art, clump, round(rx + 1 + u * rx), round(ry + 1 + v * ry))
    return art


def _dot(art: Pixels, keys: str, places: Sequence[tuple[int, int]]) -> Pixels:
    for x, y in places:
        paste(art, recolor(grid("12 23"), "123", keys), x, y)
    return art


def crown(lobes: Lobes, tones: Tones, seed: int) -> Pixels:
    width = max(x + 2 * rx + 14 for x, _, rx, _, _ in lobes)
    height = max(y + 2 * ry + 12 for _, y, _, ry, _ in lobes)
    art, random = new(width, height), Random(seed)
    for x, y, rx, ry, light in lobes:
        lobe = paste(new(width, height), _ball(rx, ry, random, tones, light), x, y)
        darken(art, shift(lobe > 0, 1, 1) & (art > 0))
        paste(art, lobe)
    return art


def _tree(lobes: Lobes, tones: Tones, seed: int) -> Pixels:
    leaves = crown(lobes, tones, seed)
    height, width = leaves.shape
    art = paste(new(width + 2, height + 8), TRUNK, (width - 12) // 2, height - 5)
    return paste(art, outline(leaves))


def _pine(tiers: Sequence[tuple[int, int]]) -> Pixels:
    """Each tier is a number of boughs and the gap between them, from the bottom up."""
    art = new(34, 5 * len(tiers) + 11)
    paste(art, TRUNK[4:, 2:-2], 12, art.shape[0] - 9)
    for level, (count, gap) in enumerate(tiers):
        for side in sorted((index - (count - 1) / 2 for index in range(count)), key=abs, reverse=True):
            bough = recolor(PINE_TIER, "bcde", "abcd") if side > 0 else PINE_TIER
            paste(art, bough, int(11 + side * gap), 5 * (len(tiers) - 1 - level) + 1)
    return outline(art, pad=False)


def _palm(lean: int, wind: float) -> Pixels:
    art = new(54, 46)
    for ring in range(10):
        paste(art, outline(grid("qqpo qppo"), "n"), 24 + round(lean * (ring / 9) ** 2), 42 - 3 * ring)
    top_x, top_y = 27 + lean, 14
    for dx, rise, droop in ((-9, 15, 6), (10, 15, 7), (-18, 12, 13), (18, 12, 14), (-15, 3, 14), (15, 3, 15),
                            (-5, -2, 11), (6, -2, 10)):
        spine = [(top_x + dx * t, top_y - rise * t + (droop + wind * (1 if dx > 0 else -1)) * t * t)
                 for t in (step / 8 for step in range(9))]
        frond = new(54, 46)
        for step, (x, y) in enumerate(spine[1:], 1):
            leaf = stroke(frond, [(x, y), (x + dx / 14, y + 1 + 3.5 * math.sin(step * .36))], 2)
            paint(frond, leaf, "dc"[step % 2] if dx < 0 else "cb"[step % 2])
        paint(frond, stroke(frond, spine, 2), "e" if dx < 0 else "d")
        paint(frond, stroke(frond, spine[1:-1]), "f" if dx < 0 else "z")
        paste(art, outline(frond, "a", pad=False))
    return paste(art, outline(grid("po.po on.on ..po. ..on."), "m"), top_x - 3, top_y)


def _bush(seed: int, berries: str = "") -> Pixels:
    art = outline(_ball(3, 2, Random(seed), BRIGHT, .3))[1:-1]
    return _dot(art, berries, ((6, 5), (12, 3), (10, 8), (15, 7), (5, 9))) if berries else art


def props() -> list[Tile]:
    apples = ((7, 15), (13, 6), (20, 10), (24, 18), (14, 17), (9, 21))
    standing = (
        ("oak", _tree(ROUND, GREEN, 1)), ("oak_2", _tree(ROUND, GREEN, 2)), ("oak_broad", _tree(BROAD, GREEN, 3)),
        ("oak_dark", _tree(ROUND, DEEP, 4)), ("oak_dark_broad", _tree(BROAD, DEEP, 5)),
        ("blossom", _tree(ROUND, BLOSSOM, 6)), ("blossom_broad", _tree(BROAD, BLOSSOM, 7)),
        ("maple", _tree(ROUND, AMBER, 8)), ("sapling", _tree(SMALL, BRIGHT, 9)),
        ("apple_tree", _dot(_tree(SMALL, BRIGHT, 10), "wvu", apples)),
        ("pine", _pine(((3, 8), (3, 6), (2, 10), (2, 6), (1, 0), (1, 0)))),
        ("pine_tall", _pine(((3, 10), (3, 8), (3, 6), (2, 10), (2, 7), (2, 4), (1, 0), (1, 0)))))
    trees = [round_prop(name, [art] if "dark" in name else in_breeze(art, 12), 5, art.shape[1] * .36, 400 + 23 * index)
             for index, (name, art) in enumerate(standing)]
    trees += [round_prop(name, [_palm(lean, wind) for wind in (0, 1, 2, 1)], 3, 10, 380)
              for name, lean in (("palm_left", -5), ("palm_right", 5))]
    for tree in trees:
        tree.properties["fades"] = True
    bushes = [round_prop(name, [_bush(seed, berries)], 7, 10) for seed, (name, berries) in enumerate((
        ("bush", ""), ("bush_berries", "Wvu"), ("bush_roses", "WGF"), ("bush_hydrangea", "lkj")))]
    return [*trees, *bushes, round_prop("stump", [STUMP], 4.5), square_prop("log", [flip(LOG)], 6)]
