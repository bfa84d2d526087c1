"""The Winch, and what it drags: great blocks, drawbridges and rafts. Each has the same red ring."""
import math

import numpy as np

from cast.aseprite import Clip, Sheet, still
from cast.drawing import inked
from palette import SHADOW
from pixels import Pixels, coords, flip, grid, new, outline, oval, paint, paste, recolor, rect, repeat, stroke, where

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
    top = new(30, 28, "4")
    x, y = coords(top)
    paint(top, (x < 2) | (y < 2), "5")
    paint(top, ((x > 27) | (y > 25)) & (x + y > 28), "3")
    for at_x, at_y in ((3, 3), (23, 3), (3, 21), (23, 21)):
        paste(top, grid(".33. 3W52 3532 .22."), at_x, at_y)
    paint(top, oval(top, 15, 15.5, 9, 8.5) & ~oval(top, 15, 15.5, 8, 7.5), "3")
    paint(top, stroke(top, [(11, 0), (12, 3), (10, 5)]) | stroke(top, [(29, 13), (26, 14), (25, 17)]), "2")
    paste(paste(top, grid(".ed. edc. .c.."), 0, 11), grid("..ze.. zeedc. .dc.dc"), 15, 0)
    top[[0, 0, -1, -1], [0, -1, 0, -1]] = 0
    return top


def _block() -> Sheet:
    front = repeat(grid("333333333233333 332333333233323 233322233222332 222222222122222 111111111111111 "
                        "333323333333333 223322332223332 222212222222222 222212222222222 122111221112221 "
                        "111111111111111"), 30, 12).copy()
    paste(paste(front, grid(".b.. bcb. cdcb"), 2, 8), grid("..b.. .bcbb"), 20, 9)
    whole = new(32, 44)
    rect(whole, 1, 38, 31, 6, SHADOW)
    paste(whole, outline(paste(paste(new(30, 39), front, 0, 27), _block_top()), "K"), 0, 1)
    sunk = paste(new(32, 44), outline(paste(paste(new(30, 31), front[:4], 0, 27), _block_top()), "1"), 0, 10)
    paste(sunk, grid("..3333.. .3....2. 3......2 3......2 .3....2. ..2222.."), 12, 23)
    return Sheet({"idle": still(whole), "wedged": still(sunk)})


def _socket() -> Sheet:
    frames = []
    for keys in ("wvu", "lkj"):
        art = new(36, 36, "2")
        rect(art, 1, 1, 34, 34, "4")
        rect(art, 3, 3, 30, 30, "1")
        rect(art, 4, 5, 29, 28, "3")
        paint(art, oval(art, 18, 18.5, 9, 8.5) & ~oval(art, 18, 18.5, 7, 6.5), "2")
        corner = recolor(grid("aabbbb abcccc bc.... bc.... bc.... bc...."), "abc", keys)
        paste(paste(art, corner), flip(corner), 30)
        paste(paste(art, corner[::-1], 0, 30), flip(corner)[::-1], 30, 30)
        frames.append(art)
    return Sheet({"waiting": still(frames[0]), "pressed": still(frames[1])})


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
            "great_block": _block(), "mooring": _mooring(), "raft": _raft(), "socket": _socket(),
            "bridge": Sheet({"planks": Clip(_planks())}), "bridge_side": Sheet({"planks": Clip(sideways)})}
