"""The floors of the sea cave's three parts."""
from random import Random

import numpy as np

from palette import SHADOW
from pixels import Pixels, grid, grow, oval, paint, paste, recolor, repeat, shift
from scenery.tiles import cave
from scenery.tiles.cave_walls import STONE_PLACES
from scenery.tiles.corners import EDGES, FULL, PAD, X, Y, Field, canvas, crop, dashed, scatter, straight, toothed
from scenery.tiles.ground import patches
from scenery.tileset import SIZE, Group, Tile

SHELLS = [grid(text) for text in (".sr. srrq .II.", "qq II", "II.. ..II", "q", ".G. GsG .I.", "I.I", "qq.. ..qq")]
CHIPS = [grid(text) for text in (".44. 4332 .22.", "44 22", "22.. ..22", ".2... 2.22. ....2", ".G. FGE 222", "22", "4")]
SPORES = [grid(text) for text in ("G", ".k. klk .D.", "F.F .F.", "FF.. ..FF", "G.. ..k", "DD", ".G. F.F")]
COLUMN_TOP = grid("..4444.. .443333. 4333333. 4333333. 3333333. 3333332. .33322.. ..222...")
PLANKS = grid("pppppppppppppppp pppppppppppppppp pppppppppppppppp oooooooooooooppo")
BATH_TILE = grid("W5555554 55555554 55555554 55555554 55555554 55555554 55555554 44444444")


def _sand(value: Field, seed: int) -> Pixels:
    """Damp, with the ripples that the sea has left."""
    art, random = canvas(), Random(seed)
    paint(art, dashed(value) > .45, "J")
    if seed % 5 == 0:
        for row in random.sample((2, 7, 12), 2):
            left = random.randint(0, 6)
            crest = (Y == np.round(row + np.sin(X * .7 + row + seed))) & (X >= left) & (X < left + 10) & (value > .7)
            paint(art, shift(crest, 0, 1), "I")
            paint(art, crest, "q")
    return scatter(crop(art), "J", SHELLS, .2, seed)


def _causeway(value: Field, seed: int) -> Pixels:
    """The tops of worn columns, each whole or absent."""
    art, random = canvas(), Random(seed)
    laid = [(x, y) for x, y in STONE_PLACES if value[PAD + y - (y == SIZE), PAD + x - (x == SIZE)] > .62]
    for x, y in laid:
        paint(art, oval(art, PAD + x, PAD + y, 4.4, 5.4), "I")
    for x, y in laid:
        keys = random.choice(("JJJ", "JJq", "JJq", "344")) if y == 8 else "JJJ"
        paste(art, recolor(COLUMN_TOP, "234", keys), PAD + x - 4, PAD + y - 4)
    return crop(art)


def _slate(value: Field, seed: int) -> Pixels:
    art = canvas()
    paint(art, dashed(value) > .45, "3")
    return scatter(crop(art), "3", CHIPS, .25, seed)


def _glow_moss(value: Field, seed: int) -> Pixels:
    art, moss = canvas(), toothed(value) > .55
    paint(art, shift(moss, 0, 1), SHADOW)
    paint(art, moss, "E")
    paint(art, moss & ~shift(moss, 1, 2), "F")
    paint(art, moss & ~shift(moss, 0, 1) & (X % 3 == 0), "G")
    return scatter(crop(art), "E", SPORES, .35, seed)


def _damp(value: Field, _seed: int) -> Pixels:
    art = canvas()
    paint(art, dashed(value) > .5, SHADOW)
    return crop(art)


def _bath_tiles(value: Field, seed: int) -> Pixels:
    """A wet chequer inside a ring of suds."""
    art, random, wet = canvas(), Random(seed), value > .5
    glaze = repeat(BATH_TILE, *art.shape)
    glaze = np.where((X // 8 + Y // 8) % 2, recolor(glaze, "W", "l"), recolor(glaze, "W54", "ll5"))
    mark = random.choice(("...W ..W. .W.W W.W.", "..W .W. W..", "4.. .44 ..4", ".WW. W..l W..l .ll.", ".", ".", ".",
                          ".", ".", "."))
    paste(glaze, grid(mark), PAD + random.choice((2, 10)), PAD + random.choice((2, 10)))
    paint(art, grow(wet, 2), SHADOW)
    art[wet] = glaze[wet]
    suds = (abs(value - .5) < .07 + .06 * np.sin(X * np.pi / 4) * np.cos(Y * np.pi / 4) + .03)
    paint(art, shift(suds, 0, 1), "4")
    paint(art, suds, "W")
    return crop(art)


def _deck(corners: tuple[int, ...], seed: int) -> Tile:
    """Salvaged planks, raised a little above the floor."""
    art, random = canvas(), Random(seed)
    quarter = np.array(corners, bool)[(Y > 7) * 2 + (X > 7)]
    boards = repeat(PLANKS, *art.shape).copy()
    for row in range(4):
        plank = boards[PAD + 4 * row:PAD + 4 * row + 4]
        plank[:] = np.roll(plank, random.randrange(SIZE), 1)
        if random.random() < .15:
            paste(plank, grid("oq op op"), PAD + random.randint(0, 11), 0)
    paint(art, shift(quarter, 1, 3), SHADOW)
    paint(art, grow(quarter) | shift(quarter, 0, 2), "m")
    paint(art, shift(quarter, 0, 1), "n")
    art[quarter] = boards[quarter]
    paint(art, quarter & ~shift(quarter, 1, 1), "q")
    return Tile([crop(art)], terrain=corners)


def groups() -> list[Group]:
    cases = [FULL] * 10 + EDGES
    causeway = [Tile([_causeway(straight(corners), seed)], terrain=corners) for seed, corners in enumerate(cases)]
    return [patches("Sand floor", _sand), Group("Causeway", causeway, ("Causeway",)),
            Group("Deck", [_deck(corners, seed) for seed, corners in enumerate(cases)], ("Deck",)),
            cave.slippery(patches("Bath tiles", _bath_tiles)), patches("Slate floor", _slate),
            cave.slab_group("Slate slabs", "234"), patches("Glow moss", _glow_moss), patches("Damp", _damp)]
