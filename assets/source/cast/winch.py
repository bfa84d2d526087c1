"""The Winch, and what it drags: great blocks, cannons, drawbridges and rafts. Each has the same red ring."""
import math

import numpy as np

from cast.aseprite import Clip, Sheet, still
from cast.drawing import inked
from palette import SHADOW
from pixels import (Pixels, coords, flip, grid, new, outline, oval, paint, paste, polygon, recolor, rect, repeat,
                    rounded, shift, stroke, where)

RING = outline(grid("""
    ....5443.... ...wwvvvu... .wwxwvvvvuu. .wxv....vuu. wwv......vuu wvv......vut wvv......vut vvvu....vuut
    .vvuu..vuut. .uvvvvvuutt. ...uuuttt..."""), "K")
DRUM = grid("..yxxxw.. .yxpoonw. yxp545nwv xxo453nwv xwo332mwv .wnnmmwv. ..wwvvv..")
PILE = outline(grid("""
    .rsrrq. rsqqrqp qrrrqpo qppooon qpoponn 5544332 qpoponn qpoponn qpopomn ppoponn qpoponn dcopobn
    cdcbcbb bcbabaa"""), "K")
LOG = grid("""
    qqqqrqqqqqqqrrqq pppppppoopppppqp poooppppppooppoo nnnnnnnnnnnnnnnn
    qrrqqqqqqqrqqqqq ppppoopppppppppp oopppppoooppppoo nnnnnnnnnnnnnnnn""")
ARROW = outline(grid("Wy.. .Wy. ..Wy ..yx .yx. yx.."), "m")
GUARD_MARK = outline(grid(".WWWWW. WWWWWW5 WuuWuu5 WuuWuu5 .WWuW5. .W5W55."), "t")
LOG_END = grid(".mrq mrqp mqpo .mmn")
LASHING = grid("srn rqn qpn nmm")


def _ring() -> Sheet:
    x, y = coords(RING)
    frames = []
    for band in (6, 11, 17):
        lit = RING.copy()
        paint(lit, where(RING, "wxvu") & (abs(x + y - band) <= 1), "W")
        frames.append(lit)
    return Sheet({"glint": Clip([*frames, RING], 80)})


def _drum(turn: int) -> Pixels:
    art = paste(new(16, 16), DRUM, 3, 5)
    angle = turn * math.pi / 2 + .6
    x, y = round(7 + 4.5 * math.cos(angle)), round(8 + 4.5 * math.sin(angle))
    paint(art, stroke(art, [(7, 8), (x, y)]), "W")
    return inked(paste(art, grid("wv vu"), x - 1, y - 1))


def _block_top() -> Pixels:
    """The cliffs' own stone, roughly dressed, with a rope round it both ways."""
    top = new(30, 28, "J")
    x, y = coords(top)
    paint(top, (x < 2) | (y < 2) | oval(top, 5, 4, 6, 3), "r")
    paint(top, ((x > 27) | (y > 25) | oval(top, 27, 25, 6, 3)) & (x + y > 28), "I")
    paint(top, stroke(top, [(7, 27), (8, 23), (5, 20)]) | stroke(top, [(29, 6), (25, 7), (23, 4)]), "H")
    paste(paste(top, grid(".ZY. ZYX= .X=."), 1, 7), grid("..ZY.. ZYYX=. .X=.X="), 19, 19)
    paste(top, repeat(grid("sqo qsn sqo son"), 3, 28), 14, 0)
    paste(top, repeat(grid("sqss qsqo onon"), 30, 3), 0, 13)
    top[np.minimum(x, 29 - x) + np.minimum(y, 27 - y) < 2] = 0
    return top


def _block() -> Sheet:
    front = repeat(grid("333333333233333 332333333233323 233322233222332 222222222122222 111111111111111 "
                        "333323333333333 223322332223332 222212222222222 222212222222222 122111221112221 "
                        "111111111111111"), 30, 12).copy()
    front = recolor(front, "123", "mHI")
    paste(paste(front, grid(".=.. =X=. XYX="), 2, 8), grid("..=.. .=X=="), 20, 9)
    paste(front, repeat(grid("qpn pqm"), 3, 12), 14, 0)
    whole = new(32, 44)
    rect(whole, 1, 38, 31, 6, SHADOW)
    paste(whole, outline(paste(paste(new(30, 39), front, 0, 27), _block_top()), "K"), 0, 1)
    sunk = paste(new(32, 44), outline(paste(paste(new(30, 31), front[:4], 0, 27), _block_top()), "m"), 0, 10)
    return Sheet({"idle": still(whole), "wedged": still(sunk)})


def _carriage(length: int, breadth: int, turn: int) -> Pixels:
    """A red truck on four wheels, for a gun that points east. `turn` moves the studs on the wheels."""
    art = new(length, breadth)
    for left in (2, length - 11):
        rounded(art, oval(art, left + 4.5, 5, 4.5, 4.5), "mmnoo", 1)
    bed = new(length, breadth)
    rect(bed, 1, 4, length - 2, breadth - 13, "v")
    rect(bed, 1, 4, length - 2, 1, "w")
    rect(bed, 3, 7, length - 6, breadth - 19, "u")
    rect(bed, 1, breadth - 9, length - 2, 6, "u")
    rect(bed, 1, breadth - 4, length - 2, 1, "t")
    paste(art, inked(bed))
    for left in (2, length - 11):
        rounded(art, oval(art, left + 4.5, breadth - 5.5, 4.5, 4.5), "nopqq", 1)
        spokes = ("..n.. ..n.. nnxnn ..n.. ..n..", "n...n .n.n. ..x.. .n.n. n...n")[turn]
        paste(art, grid(spokes), left + 2, breadth - 8)
    return art


def _gun(view: int, turn: int) -> Pixels:
    """It points east, south or north."""
    art = new(32, 44)
    x, y = coords(art)
    paint(art, oval(art, 16.5, 38, 15.5, 4.5), SHADOW)
    if view == 0:
        paste(art, _carriage(30, 33, turn), 1, 8)
        rounded(art, oval(art, 3, 17, 2, 2), "K1234", 1)
        barrel = polygon(art, [(10, 10), (29, 12), (29, 21), (10, 23)]) | oval(art, 10, 17, 7, 7)
        rounded(art, barrel, "K1235", 3)
        for column in (7, 23, 28):
            paint(art, barrel & (x == column), "x")
            paint(art, barrel & (x == column) & (y > 18), "w")
        return art
    for left, top in ((1, 12), (26, 12), (1, 29), (26, 29)):
        tread = repeat(grid("qpo qpo onn" if turn else "onn qpo qpo"), 3, 10)
        paste(art, outline(tread, "K"), left, top)
    bed = new(20, 30, "v")
    rect(bed, 0, 0, 20, 1, "w")
    rect(bed, 2, 3, 16, 19, "u")
    rect(bed, 0, 24, 20, 6, "u")
    rect(bed, 0, 29, 20, 1, "t")
    paste(art, outline(bed, "K"), 5, 8)
    breech, muzzle = (11, 32) if view == 1 else (25, 3)
    barrel = polygon(art, [(9, breech), (22, breech), (20, muzzle), (11, muzzle)]) | oval(art, 16, breech, 7, 7)
    rounded(art, barrel, "K1235", 3)
    for row in ((8, 26) if view == 1 else (4, 8, 28)):
        paint(art, barrel & (y == row), "x")
        paint(art, barrel & (y == row) & (x > 17), "w")
    if view == 1:
        rounded(art, oval(art, 16, 33, 5.5, 4.5), "vwxyy", 1)
        paint(art, oval(art, 16, 33.5, 3.2, 2.6), "K")
    return art


def _pull_end(phase: int) -> Pixels:
    """The dashed square where a pull will end."""
    art = new(32, 32)
    x, y = coords(art)
    rim = (np.maximum(abs(x - 15.5), abs(y - 15.5)) == 14.5) & ((x + y + 3 * phase) % 6 < 4)
    paint(art, shift(rim, 0, 1), "m")
    paint(art, rim, "W")
    return art


def _socket(wheels: bool) -> Sheet:
    """It bears the picture of what it wants. Its rim is red while it waits, bright when filled, and then dull."""
    clips = {}
    for name, keys, sign in (("waiting", "wvu", "5"), ("pressed", "Wlk", "l"), ("spent", "543", "4")):
        art = new(40, 40)
        rect(art, 1, 1, 38, 38, "2")
        rect(art, 2, 2, 36, 36, keys[2] if name == "pressed" else "4")
        rect(art, 5, 5, 30, 30, "1")
        rect(art, 6, 7, 29, 28, "3")
        if wheels:
            for top in (10, 30):
                rect(art, 6, top, 29, 2, "2")
            shape = polygon(art, [(13, 15), (30, 16), (30, 21), (13, 22)]) | oval(art, 13, 19, 4.5, 4.5)
            paint(art, shape, sign)
            paint(art, oval(art, 17, 24, 5, 5), "3")
            paint(art, oval(art, 17, 24, 4, 4) & ~oval(art, 17, 24, 1.5, 1.5), sign)
        else:
            rect(art, 13, 13, 15, 16, sign)
            rect(art, 13, 24, 15, 1, "3")
            paint(art, oval(art, 20.5, 18.5, 3.6, 3.6) & ~oval(art, 20.5, 18.5, 2, 2), "3")
        corner = recolor(grid("aabbbbb abccccc bc..... bc..... bc..... bc..... bc....."), "abc", keys)
        paste(paste(art, corner), flip(corner), 33)
        paste(paste(art, corner[::-1], 0, 33), flip(corner)[::-1], 33, 33)
        clips[name] = still(art)
    return Sheet(clips)


def _mooring() -> Sheet:
    frames = []
    for spread in (0, 1):
        art = new(16, 22)
        x, _ = coords(art)
        foam = oval(art, 8, 18.5, 6.5 + spread, 2.8 + spread / 2) & ~oval(art, 8, 18.5, 5 + spread, 1.8 + spread / 2)
        paint(art, foam & ((x + 3 * spread) % 6 < 5), "l")
        frames.append(paste(art, PILE, 3, 4))
    return Sheet({"idle": Clip(frames, 450)})


def _raft() -> Sheet:
    middle = repeat(LOG, 16, 16)
    end = middle.copy()
    end[:, :4] = repeat(LOG_END, 4, 16)
    end[:, 6:9] = repeat(LASHING, 3, 16)
    foam = [paste(new(16, 16), grid(text)) for text in (
        "mmmmmmmmmmmmmmmm llll_lllll__llll .kk....kkk....k.", "mmmmmmmmmmmmmmmm l__lllll_llllll_ ...lll....kll...")]
    return Sheet({"logs": Clip([end, middle, flip(end)]), "foam": Clip(foam)})


def _planks() -> list[Pixels]:
    """Two boards and an iron-bound one, each with a beam's end at either side."""
    boards = ("qqqrqqqqqqrrqq ppppppoopppppp poopppppppoopp nnnnnnnnnnnnnn",
              "qrrqqqqqqqqqqq pppoopppppppop ppppppoooppppp nnnnnnnnnnnnnn",
              "55555555555555 44W344444W3444 33223333322333 11111111111111")
    beam = grid("mqom mpom m5nm mpom")
    return [paste(paste(repeat(grid(text), 32, 4).copy(), beam), beam, 28) for text in boards]


def winch_sheets() -> dict[str, Sheet]:
    sideways = [np.vstack([plank.T, grid("nnnm mmmm ____ ____")]) for plank in _planks()]
    return {"ring": _ring(), "winch": Sheet({"crank": Clip([_drum(turn) for turn in range(4)], 70)}),
            "great_block": _block(), "mooring": _mooring(), "raft": _raft(), "socket": _socket(False),
            "gun_socket": _socket(True), "pull_end": Sheet({"idle": Clip([_pull_end(0), _pull_end(1)])}),
            "guard_mark": Sheet({"idle": still(GUARD_MARK)}),
            "pull_arrow": Sheet({"idle": still(paste(new(10, 10), ARROW, 2, 1))}),
            "loose_cannon": Sheet({"roll": Clip([_gun(view, turn) for view in range(3) for turn in (0, 1)])}),
            "bridge": Sheet({"planks": Clip(_planks())}), "bridge_side": Sheet({"planks": Clip(sideways)})}
