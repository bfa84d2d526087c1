"""The stones-and-gulls game, seen from the side."""
from cast.aseprite import Clip, Sheet, still
from cast.goblin_grids import SLING_STONE
from pixels import Pixels, flip, grid, new, outline, paint, paste, repeat, rounded, stroke

FISH = outline(grid("x...yxxw.. wx.xxwwKw. .wwwwwvvvu vu.uWWs5.. u........."), "K")


def _launcher(pouch: tuple[int, int], loaded: bool) -> Pixels:
    """A forked oar with a band, which shoots to the right."""
    art = new(32, 32)
    paint(art, stroke(art, [(25, 7), pouch]), "t")
    fork = stroke(art, [(16, 5), (17, 12), (21, 17), (25, 12), (26, 5)], 3) | stroke(art, [(21, 16), (21, 28)], 4)
    rounded(art, fork, "nopqr", 1)
    paste(art, grid("ssrq qqpp ssrq"), 20, 19)
    paste(art, outline(grid("555444443332 433333322221"), "K"), 15, 28)
    paint(art, stroke(art, [(16, 7), pouch], 2), "v")
    if loaded:
        paste(art, SLING_STONE, pouch[0] - 2, pouch[1] - 4)
    return paste(art, outline(grid("p. po on"), "m"), pouch[0] - 2, pouch[1] - 2)


def _crate(fish: int) -> Pixels:
    art = new(24, 18)
    for index, (x, y) in enumerate(((1, 4), (11, 4), (6, 1))[:fish]):
        paste(art, flip(FISH) if index == 1 else FISH, x, y)
    box = repeat(grid("r q p m q p o"), 22, 7).copy()
    for x in (0, 19):
        paste(box, grid("rqo q3o qpo qpo qpo q3o pon"), x, 0)
    return paste(art, outline(box, "m"), 0, 9)


def pier_sheets() -> dict[str, Sheet]:
    return {
        "launcher": Sheet({
            "idle": still(_launcher((13, 10), True)),
            "wind_up": Clip([_launcher(pouch, True) for pouch in ((10, 11), (6, 13), (3, 15))], 120, once=True),
            "attack": Clip([_launcher(pouch, False) for pouch in ((29, 4), (15, 10), (24, 8), (20, 11))], 60,
                           once=True),
        }, slices={"muzzle": (19, 5, 4, 4)}),
        "fish_crate": Sheet({name: still(_crate(fish)) for fish, name in enumerate(("empty", "one", "two", "full"))}),
        "fish": Sheet({"idle": Clip([FISH, FISH[::-1]], 180)}),
    }
