"""The Tide Pit's floor. It is quiet and pale, so that a crowd stands out on it."""
from pixels import Pixels, grid, grow, outline, paint, paste, recolor, shift
from scenery.tiles.cave import slab_group, slippery
from scenery.tiles.corners import FULL, X, Y, Corners, Field, canvas, crop, dashed, edge_variants, natural, scatter
from scenery.tiles.ground import patches
from scenery.tileset import Group, Tile

RIPPLES = [grid(text) for text in (".rrr... r...rrr", "..rrr. rr...r", "rrrr .ppp", "rr.. ..rr", ".r. p.p")]
GLINTS = [grid(text) for text in (".ll. l..l", "lll", "jj.. ..jj")]
LIFE = {
    "anemone": outline(grid("G.G.G.G .GFGFG. GFFDFFG .EFFFE. ..EEE.."), "D"),
    "urchin": grid("..D.D.. D.EDE.D .DFEED. DDEEDDD .DDDDD. D..D..D"),
    "coral": outline(grid("..B...B. B.w..Bw. w.wv.w.. .wv.wv.B ..wvv.wv ...vuvu."), "t"),
    "mussels": grid(".21.... 2g1..21 .11.2g1 ..21.1. .2g1... ..1...."),
}


def _wet_sand(value: Field, seed: int) -> Pixels:
    art = canvas()
    paint(art, dashed(value) > .45, "q")
    return scatter(crop(art), "q", RIPPLES, .4, seed)


def _tide_pool(corners: Corners, variant: int) -> Tile:
    water, frames = natural(corners, variant % 3) > .5, []
    for index in range(2):
        art = canvas()
        paint(art, grow(water) | shift(water, 0, -2), "p")
        paint(art, water, "k")
        paint(art, water & ~shift(water, 0, 2), "j")
        paint(art, water & ~shift(water, 0, -1) & ((X + Y + 4 * index) % 8 < 6), "l")
        frames.append(scatter(crop(art), "k", [recolor(glint, "l", "lW"[index]) for glint in GLINTS], .3, variant))
    return Tile(frames, terrain=corners, frame_ms=520)


def groups() -> list[Group]:
    pools = [_tide_pool(*case) for case in [*((FULL, seed) for seed in range(8)), *edge_variants()]]
    life = [Tile([crop(paste(canvas(), art, 12, 13))], name=name) for name, art in LIFE.items()]
    return [patches("Wet sand", _wet_sand), slab_group("Shelf", "HIJ"),
            slippery(Group("Tide pool", pools, ("Tide pool",))), Group("Life", life)]
