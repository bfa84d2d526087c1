"""What grows in the sea cave, and the ways into it."""
import math
from collections.abc import Sequence

from pixels import Pixels, coords, flip, grid, new, outline, oval, paint, paste, pick, recolor, shift
from scenery.props.prop import gateway, round_prop
from scenery.tiles.cliffs import CORNER_BOULDER, MIDDLE_BOULDERS, RIM_BOULDERS
from scenery.tileset import Tile

CAP = outline(grid("..lllk.. .lWlkkj. lllkWkjj kkjjjjii ..g55g.. ...54... ...54... ..5544.."), "g")
SMALL_CAP = outline(grid(".llk. lWkkj kjjii ..5.. ..4.."), "g")
TO_SLATE = ("mHIJqfzedc", "K123443322")


def _cluster(width: int, height: int, parts: Sequence[tuple[Pixels, int, int]]) -> Pixels:
    """Each part comes with its left column and its height above the ground."""
    art = new(width, height)
    for part, x, lift in parts:
        paste(art, part, x, height - lift - len(part))
    return art


def _shard(height: int, lean: int = 0) -> Pixels:
    rows = ["..l..", ".lWk.", "lWlkj"] + ["llkjj"] * (height // 2 - 2) + ["lkjji"] * (height // 2 - 2) + ["kjiih"]
    return outline(grid(" ".join("." * ((len(rows) - y if lean > 0 else y) * abs(lean) // 3) + row
                                 for y, row in enumerate(rows))), "g")


def _stalagmite(width: int, height: int) -> Pixels:
    art = new(width, height)
    x, y = coords(art)
    across = (x + .5 - width / 2) / (.7 + (width / 2 - .7) * ((y + y % 5 // 3) / height) ** 1.25)
    body = (abs(across) <= 1) & ((y < height - 1) | (abs(across) < .7))
    art[body] = pick("344332211", (across + 1) * 4 + (y % 5 == 2) * 2)[body]
    return outline(art, "K")


def _twinkling(art: Pixels, x: int, y: int) -> list[Pixels]:
    return [art, art, paste(art.copy(), grid(".W. WWW .W."), x, y), paste(art.copy(), grid("W"), x + 1, y + 1)]


def _glowing(tile: Tile, color: str) -> Tile:
    tile.properties["glow"] = color
    return tile


def arch(width: int, height: int, dark: bool) -> Pixels:
    """Two rings of boulders around an opening two tiles wide."""
    art = new(width, height)
    _, y = coords(art)
    middle = width / 2
    if dark:
        paint(art, oval(art, middle, height, middle - 7, height - 7), "K")
        paint(art, (art > 0) & (y > height - 7) & ((y % 2 == 0) | (y > height - 4)), "m")
    rings = [(middle - 7, height - 15, 11, MIDDLE_BOULDERS)] if width > 56 else []
    for rx, ry, count, stones in [*rings, (21, 25, 9, [CORNER_BOULDER, MIDDLE_BOULDERS[0]])]:
        for index in sorted(range(count), key=lambda index: abs(index - count // 2), reverse=True):
            angle, stone = math.pi * index / (count - 1), stones[index % len(stones)]
            paste(art, stone, round(middle + rx * math.cos(angle) - stone.shape[1] / 2),
                  round(height - 8 - ry * math.sin(angle) ** .8 - len(stone) / 2) if 0 < index < count - 1
                  else height - len(stone))
    if dark:
        for x in (-9, -2, 6):
            paste(art, grid("IIH IH. IH. .H." if x < 0 else "IHH .H."), int(middle) + x, height - 25)
    return art


def props() -> list[Tile]:
    crystal = _cluster(22, 19, [(_shard(17), 7, 1), (_shard(10, -1), 1, 0), (_shard(11, 1), 11, 0), (_shard(6), 8, 0)])
    small = _cluster(14, 12, [(_shard(11), 2, 0), (_shard(7, 1), 5, 0)])
    caps = _cluster(18, 12, [(CAP, 4, 2), (SMALL_CAP, 0, 0), (SMALL_CAP, 11, 0)])
    tiles = []
    for suffix, keys, color in (("", "ghijkl", "#6fd2d6"), ("_violet", "DDEFGs", "#f4a0bc")):
        large, little, fungi = (recolor(art, "ghijkl", keys) for art in (crystal, small, caps))
        pulse = recolor(fungi, keys[2:5], keys[3:])
        tiles += [_glowing(tile, color) for tile in (
            round_prop(f"crystal{suffix}", _twinkling(large, 8, 2), 7, 10, 260),
            round_prop(f"crystal_small{suffix}", _twinkling(little, 4, 1), 4, 6, 310),
            Tile([fungi, pulse], name=f"glow_mushrooms{suffix}", frame_ms=800))]
    spikes = _cluster(24, 24, [(_stalagmite(12, 21), 5, 1), (_stalagmite(8, 12), 0, 0), (_stalagmite(8, 9), 14, 0)])
    rubble = _cluster(20, 12, [(RIM_BOULDERS[1], 5, 3), (RIM_BOULDERS[0], 0, 0), (flip(RIM_BOULDERS[2]), 10, 0)])
    mouth = arch(72, 52, True)
    paint(mouth, (mouth > 0) & ~shift(mouth > 0, 0, 3) & shift(mouth > 0, 0, 1) & (coords(mouth)[1] < 20), "d")
    lintel = gateway("cave_arch", [recolor(arch(56, 42, False), *TO_SLATE)], 12)
    lintel.properties["fades"] = True
    return [*tiles, round_prop("stalagmite", [_stalagmite(10, 15)], 5), round_prop("stalagmites", [spikes], 9, 12),
            round_prop("stalagmite_tall", [_stalagmite(14, 28)], 7),
            round_prop("cave_rubble", [recolor(rubble, *TO_SLATE)], 7, 10), lintel,
            gateway("cave_doorway", [recolor(arch(56, 42, True), *TO_SLATE)], 12), gateway("cave_mouth", [mouth], 20)]
