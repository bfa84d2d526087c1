"""The village's houses. Each front door is on the lower edge of its footprint."""
from pixels import Pixels, flip, grid, new, outline, paste, recolor, rect, repeat
from scenery.props.carpentry import (BOARDS, DOOR, IVY, MASONRY, PLASTER, PORTHOLE, WINDOW, awning, dormer, gable_roof,
                                     hip_roof, shuttered, signboard, smoking, thatched_roof, wall)
from scenery.props.prop import square_prop
from scenery.tileset import Tile

FISH = grid("..kkkj..k .kKkkjjk. .llljjjj. ..lkji..j")
TANKARD = grid("WWWW.. yxxwss yxxw.s yxxwss xwww..")
HORSESHOE = grid("5...4 5...4 54.43 .443.")
CATCH = grid("""
    .lk..wx..kl..vw..lk..ez. ljjiwvvujjkiwvvukjjiedcc qqqqqqqqqqqqqqqqqqqqqqqp oooooooooooooooooooooonn
    pnppppppnppppppnppppppno pnppppppnppppppnppppppno""")
LIFE_RING = outline(grid("..vvW.. .WvvWW. WW...Wv vv...vu vW...55 .WWuu5. ..5uu.."), "m")
FIRES = [grid(text) for text in (
    "...w....... ..wx...w... .wxxw.wxw.. vwxyxwxxwv. vxyWyxyyxwv",
    ".......w... ...w..wx... ..wxw.xxw.. .vxxwwxyxv. vwxyyxyWyxv",
    ".....w..... ..w..xw.... ..xwwxxw.w. .wxxxyyxwwv vxyyWWyxxwv",
    "........... ....w...w.. .w.wxw.wx.. vwwxyxwxxv. vwxyWyxyxwv")]


def _finish(art: Pixels) -> Pixels:
    return outline(art, "m", pad=False)


def _home() -> list[Pixels]:
    art = new(68, 60)
    wall(art, 5, 30, 58, PLASTER, (5, 23, 43, 61))
    for x in (9, 47):
        paste(art, shuttered("bcd"), x, 41)
    hip_roof(art, 1, 66, 6, 34, "tuvwx")
    dormer(art, 34, 15, 15, 39, "tuvwx")
    paste(art, DOOR, 27, 42)
    return smoking(_finish(art), 48, 1)


def _shop() -> list[Pixels]:
    art = new(58, 62)
    wall(art, 4, 20, 50, BOARDS, (4, 52))
    gable_roof(art, 1, 56, 1, 25, "ghijk")
    paste(art, signboard(FISH, "g"), 22, 30)
    paste(art, DOOR, 8, 44)
    rect(art, 26, 45, 24, 10, "m")
    paste(art, CATCH, 26, 53)
    paste(art, awning(27, "uvw"), 23, 41)
    return [_finish(art)]


def _inn() -> list[Pixels]:
    art = new(84, 70)
    wall(art, 6, 46, 72, MASONRY)
    paste(art, repeat(PLASTER, 76, 19), 4, 28)
    for x in (4, 22, 41, 60, 78):
        paste(art, repeat(grid("on"), 2, 19), x, 28)
    for x in (8, 27, 46, 65):
        paste(art, shuttered("tuv"), x, 35)
    paste(art, repeat(grid("pppppp oooooo nnmnnn 111111 222222"), 76, 4), 4, 46)
    hip_roof(art, 1, 82, 5, 30, "abcde")
    for x in (21, 51):
        paste(art, outline(grid("....ed.... ..eeddcb.. eeddsscbbb ddssssssbb"), "a"), x - 1, 11)
        paste(art, outline(paste(new(8, 8, "s"), WINDOW), "a")[1:], x, 16)
    paste(art, DOOR, 35, 52)
    for x in (11, 22, 67):
        paste(art, recolor(WINDOW, "glkjih", "wyyxxw"), x, 54)
    paste(art, signboard(TANKARD, "t"), 52, 51)
    paste(art, IVY, 4, 60)
    return smoking(_finish(art), 64, 1)


def _smithy() -> list[Pixels]:
    art = new(68, 54)
    wall(art, 5, 24, 58, recolor(MASONRY, "2345", "HIJq"))
    hip_roof(art, 1, 66, 5, 29, "12345")
    paste(art, DOOR, 10, 36)
    paste(art, HORSESHOE, 27, 37)
    paste(art, outline(new(21, 15, "K"), "4"), 36, 34)
    paste(art, repeat(grid("mmmmtmm mmmmmmm mtmmmmm tttmttt ttttttt uttuutu uuuuuuu"), 19, 9), 38, 37)
    paste(art, repeat(grid("55545 44434 33222 32333 22222"), 25, 5), 35, 48)
    return [paste(frame, fire, 42, frame.shape[0] - 11) for frame, fire in zip(smoking(_finish(art), 43, 2), FIRES)]


def _farmhouse() -> list[Pixels]:
    art = new(66, 54)
    wall(art, 6, 26, 54, PLASTER, (6, 25, 58))
    paste(art, shuttered("hij"), 11, 36)
    thatched_roof(art, 1, 64, 4, 31)
    paste(art, DOOR, 30, 36)
    paste(art, WINDOW, 48, 37)
    paste(art, flip(IVY), 54, 44)
    return smoking(_finish(art), 14, 1)


def _cottage(roof: str, shutters: str) -> list[Pixels]:
    art = new(48, 55)
    wall(art, 4, 20, 40, PLASTER, (4, 42))
    gable_roof(art, 1, 46, 1, 22, roof)
    paste(art, PORTHOLE, 21, 28)
    paste(art, DOOR, 26, 37)
    paste(art, shuttered(shutters), 10, 38)
    paste(art, IVY, 3, 45)
    return smoking(_finish(art), 31, 4)


def _boathouse() -> list[Pixels]:
    art = new(54, 54)
    wall(art, 4, 18, 46, recolor(BOARDS, "opq", "hij"))
    gable_roof(art, 1, 52, 1, 21, "mnopq")
    door = outline(repeat(grid("qppo"), 12, 17), "n")
    for x in (10, 23):
        paste(art, door, x, 35)
        for y in (38, 49):
            rect(art, x + 1, y, 12, 1, "2")
    paste(art, grid("x..x"), 21, 44)
    paste(art, PORTHOLE, 23, 26)
    paste(art, LIFE_RING, 39, 38)
    return [_finish(art)]


def props() -> list[Tile]:
    houses = {"home": _home(), "shop": _shop(), "inn": _inn(), "smithy": _smithy(), "farmhouse": _farmhouse(),
              "cottage_violet": _cottage("1DEFG", "hij"), "cottage_orange": _cottage("tuvwx", "bcd"),
              "boathouse": _boathouse()}
    return [square_prop(name, frames, 32, 3, 220) for name, frames in houses.items()]
