"""The floors and walls that give each of the village's houses a look of its own."""
from random import Random

from pixels import Pixels, grid, paint, recolor, rect, repeat
from scenery.tiles.corners import PAD, X, Y, canvas, two_level_cases
from scenery.tiles.interior import boards, floor_group, rug_group, wall_tile
from scenery.tileset import SIZE, Group

#: A pattern, and the four tones of the skirting and the wall's top.
WALLS = {
    "Sea paper": ("kkkkkkkk kkkkkkkk klkkkkkk lklkkklk kkkkkkkk kkkkkkkk kkkkklkk kkkklklk", "ghi5"),
    "Rose paper": ("ssGsssss ssGsssss ssGssvss ssGsvGvs ssGssdss ssGsssss ssGsssss ssGsssss", "DEFG"),
    "Striped paper": ("ssrrzezr", "abcd"),
    "Timber wall": ("pooooonm poononnm pooooonm pooooonm opoooonm pooooonm poonoonm pooooonm", "Kmno"),
    "Brick wall": ("BAAAAAAn AAAAAoon nnnnnnnn AAAnBAAA AoonAAAo nnnnnnnn AAAAAoAn oooooonn", "K1HI"),
}


def _kitchen_tiles(seed: int) -> Pixels:
    art = canvas("A")
    paint(art, (X % 8 == 7) | (Y % 8 == 7), "o")
    paint(art, abs((X + 9) % 16 - 8) + abs((Y + 9) % 16 - 8) < 3, "B")
    if seed > 0:
        rect(art, PAD + 8 * (seed % 2) + 1, PAD + 8 * (seed // 2) + 1, 3, 1, "B")
    return art


def _parquet() -> Pixels:
    art = canvas("p")
    across = (X // 8 + Y // 8) % 2 == 0
    paint(art, across, "q")
    paint(art, across & (Y % 4 == 3), "p")
    paint(art, ~across & (X % 4 == 3), "o")
    return art


def _cobbles(seed: int, keys: str) -> Pixels:
    """`keys` are the joint, the stone and its light."""
    art, random = canvas(keys[0]), Random(seed)
    for row, (top, height) in enumerate(((0, 5), (5, 6), (11, 5))):
        for left, width in ((-3, 6), (3, 5), (8, 5), (13, 6)) if row == 1 else ((0, 6 + row // 2), (6 + row // 2, 4),
                                                                                (10 + row // 2, 6 - row // 2)):
            rect(art, PAD + left, PAD + top + 1, width - 1, height - 3, keys[1])
            rect(art, PAD + left + 1, PAD + top, width - 3, height - 1, keys[1])
            if 0 <= left < 13 and random.random() < .3:
                rect(art, PAD + left + 1, PAD + top + 1, 2, 1, keys[2])
    return art


def groups() -> list[Group]:
    def planks(keys: str) -> list[Pixels]:
        return [recolor(boards(seed), "opq", keys) for seed in range(6)]

    floors = {"Kitchen tiles": [_kitchen_tiles(seed) for seed in range(3)], "Parquet": [_parquet()],
              "Dark boards": planks("nop"), "Pale boards": planks("pqr"), "Gray boards": planks("IJq"),
              "Cobbles": [_cobbles(seed, "234") for seed in range(4)],
              "Brown cobbles": [_cobbles(seed, "HIJ") for seed in range(4)]}
    walls = [Group(name, [wall_tile(terrain, repeat(grid(pattern), SIZE, 8), trim) for terrain in two_level_cases()],
                   ("Face", "Top")) for name, (pattern, trim) in WALLS.items()]
    return [*(floor_group(name, patterns) for name, patterns in floors.items()), rug_group("Green rug", "abcx"), *walls]
