"""The trees of a deep wood: great crowns seen from above, and tall trunks where a clearing shows them."""
from collections.abc import Sequence
from random import Random

from pixels import (Mask, Pixels, coords, darken, grid, new, outline, oval, paint, paste, polygon, recolor, rounded,
                    shift)
from scenery.props.prop import in_breeze
from scenery.props.trees import AMBER, BLOSSOM, BRIGHT, DEEP, GREEN, Tones, crown
from scenery.tileset import Tile

BARK = "mnopq"
SHADED = ("Kaaa", "aaab", "aabb", "aabc", "abcc")
LIME = ("bccd", "bcde", "cdez", "dezf", "ezfy")
GOLD = ("a+=X", "+=XY", "+=XY", "=XYZ", "XYZr")
COPPER = ("mmtn", "mtnu", "mtuA", "tuAw", "uAwB")
MOSS = grid("..eze... .edddze. dcd.cddc .c...c..")
IVY = grid(".ed. dcb. .bed ..cb ed.. cb.. .ed. .cb.")
BRACKET = outline(grid(".sxxw. rwwvvu"), "m")


def grain(art: Pixels, mask: Mask, upright: bool) -> None:
    x, y = coords(art)
    across, along = (x, y) if upright else (y, x)
    darken(art, mask & ((across + (along // 7) % 2) % 5 == 0) & ((along + across * 3) % 13 < 9))


def canopy(rows: Sequence[int], tones: Tones, seed: int) -> Pixels:
    """A crown with so many balls of leaves in each row, from the bottom up."""
    random, lobes = Random(seed), []
    for level, count in enumerate(rows):
        for index in reversed(range(count)):
            across = index - (count - 1) / 2
            light = -1.1 + 2.2 * level / (len(rows) - 1) - .35 * across
            lobes.append((round(13 * (across + (max(rows) - 1) / 2)) + random.randint(0, 3),
                          8 * (len(rows) - 1 - level) + random.randint(0, 2) + round(abs(across) * (level - 1)) + 2,
                          random.choice((4, 5)), 3, light))
    art = outline(crown(lobes, tones, seed), tones[0][0])
    trimmed: Pixels = art[art.any(axis=1)][:, art.any(axis=0)]
    return trimmed


def _trunk(width: int, height: int, girth: int, keys: str, seed: int) -> Pixels:
    art, middle, foot, random = new(width, height), width // 2, height - 2, Random(seed)
    lean, root = random.choice((-2, 0, 2)), girth + 5
    wood = polygon(art, [(middle - girth + lean, foot - 40), (middle + girth + lean, foot - 40),
                         (middle + girth - 1, foot - 11), (middle + girth + 1, foot - 5), (middle + root, foot - 2),
                         (middle + girth - 1, foot - 2), (middle + 2, foot), (middle - 2, foot - 3),
                         (middle - girth, foot), (middle - root, foot - 1), (middle - girth - 1, foot - 6),
                         (middle - girth + 1, foot - 12)])
    rounded(art, wood, keys, 3 if girth > 3 else 2, "K")
    x, y = coords(art)
    if keys[-1] == "W":
        paint(art, wood & (y % 6 == 0) & ((x + y // 6 * 3) % 7 < 3), "1")
    else:
        grain(art, wood, True)
        paint(art, oval(art, middle + 1, foot - 15, 1.6, 2.6) & (seed % 3 == 0), keys[0])
    for depth in (19, 23):
        darken(art, wood & (y < foot - depth + (x % 4 < 2) * 2))
    return art


def tall_tree(rows: Sequence[int], tones: Tones, seed: int, girth: int = 6, bark: str = BARK) -> Pixels:
    leaves = canopy(rows, tones, seed)
    height, width = leaves.shape[0] + 26, leaves.shape[1]
    art = _trunk(width, height, girth, bark, seed)
    if girth > 3:
        growth = [MOSS, IVY, BRACKET][seed % 3]
        paste(art, growth if bark == BARK else recolor(growth, "bcdezsxwrvu", "ghijklkjjih"),
              width // 2 - girth - 2 + seed % 3 * 3, height - 8 - seed % 3 * 5)
    return paste(art, leaves)


def spruce(tiers: int, keys: str, seed: int) -> Pixels:
    """Ragged skirts of boughs, one over another. `keys` are five tones, dark to light."""
    widest, random = 4 + 3 * tiers, Random(seed)
    art = new(2 * widest + 6, 8 * tiers + 12)
    x, y = coords(art)
    middle = art.shape[1] // 2
    for tier in reversed(range(tiers)):
        half, top = 6 + 3 * tier + random.randint(0, 1), 8 * tier + 1 - 3 * (tier > 0)
        hem = 8 * tier + 16 - (abs(x - middle) / half) ** 2 * 4 - abs((x + 2 * tier + seed) % 6 - 3)
        skirt = (abs(x - middle) <= (y - top) * half / (8 * tier + 12 - top)) & (y < hem) & (abs(x - middle) <= half)
        darken(art, shift(skirt, 1, 3) & (art > 0))
        paint(art, skirt, keys[2])
        paint(art, skirt & (x - middle > (y + x) % 4), keys[1])
        paint(art, skirt & (middle - x > 1 + (y - x) % 4) & (y > hem - 7), keys[3])
        paint(art, skirt & (middle - x > 2) & ~shift(skirt, 0, -2) & (x % 6 < 4), keys[4])
    return outline(art, keys[0], pad=False)


def swaying(name: str, art: Pixels, rooted: int, seed: int) -> Tile:
    """Each kind has a pace of its own, so a wood never nods as one."""
    return Tile(in_breeze(art, rooted), name=name, frame_ms=380 + seed * 37 % 190)


def props() -> list[Tile]:
    crowns = {"crown_great": ((3, 4, 3, 2), GREEN), "crown_great_deep": ((3, 4, 3, 2), DEEP),
              "crown_great_shaded": ((3, 4, 4, 2), SHADED), "crown": ((2, 3, 2), GREEN),
              "crown_deep": ((2, 3, 2), DEEP), "crown_bright": ((2, 3, 2), BRIGHT),
              "crown_amber": ((2, 3, 2), AMBER), "crown_small": ((2, 1), GREEN),
              "crown_small_bright": ((2, 1), BRIGHT), "shrub": ((1, 1), BRIGHT)}
    art = {name: canopy(rows, tones, seed) for seed, (name, (rows, tones)) in enumerate(crowns.items())}
    art |= {f"tall_oak_{seed + 1}": tall_tree(rows, tones, seed) for seed, (rows, tones) in enumerate((
        ((3, 4, 3, 2), GREEN), ((3, 4, 2), BRIGHT), ((2, 3, 2), GREEN)))}
    art |= {"birch": tall_tree((2, 2, 1), LIME, 4, 3, "3455W"),
            "birch_amber": tall_tree((2, 3, 2), AMBER, 5, 3, "3455W")}
    art |= {"spruce": spruce(6, "Kabcd", 1), "spruce_young": spruce(4, "abcde", 2),
            "spruce_blue": spruce(5, "Kgabc", 3),
            "crown_great_gold": canopy((3, 4, 3, 1), GOLD, 11), "crown_gold": canopy((2, 3, 1), GOLD, 12),
            "crown_copper": canopy((3, 3, 2), COPPER, 13), "crown_blossom": canopy((2, 2, 1), BLOSSOM, 14)}
    unmoved = ("crown_great_deep", "crown_great_shaded", "crown_deep")
    return [Tile([picture], name=name) if name in unmoved
            else swaying(name, picture, 28 if name.startswith(("tall", "birch")) else 4, seed)
            for seed, (name, picture) in enumerate(art.items())]
