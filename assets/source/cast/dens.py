"""The wood's three dens, which fight back, and what they throw."""
import math
from collections.abc import Sequence

import numpy as np

from cast.aseprite import Clip, Sheet, still
from cast.drawing import shattered
from cast.effects import dust
from cast.gurt import SKIN
from cast.obstacles import hut, ruin
from cast.warp import bent, turned
from pixels import Pixels, coords, flip, grid, new, outline, oval, paint, paste, polygon, rounded, shift, stroke
from scenery.props.camp import SKULL
from scenery.props.fire import FRAMES, flame

WIDTH, HEIGHT = 80, 80
#: From a hut's own pixels to its place in a frame.
LEFT, TOP = 12, 24
TENANT = outline(grid("""
    ff....zzzz....ee .fzf.zzzzzz.eze. ..zzzzzzzzzzze.. ....zWKzzWKe.... ....zWWzzWWe.... ....zzmmmmee....
    .....zmuume..... ......eeee......"""), "K")


def _framed(art: Pixels) -> Pixels:
    return paste(new(WIDTH, HEIGHT), art, LEFT, HEIGHT - len(art))


def _mattress(width: int, height: int) -> Pixels:
    art = new(width + 2, height + 2)
    x, y = coords(art)
    pad = oval(art, width / 2 + 1, height / 2 + 1, width * .66, height * .66) & (x > 0) & (y > 0)
    pad &= (x <= width) & (y <= height)
    rounded(art, pad, "45WWW", 2)
    paint(art, pad & shift(pad, 0, -2) & (x % 4 == 0), "j")
    paint(art, pad & shift(pad, 0, -3) & (x % 8 == 6) & (y % 7 == 5), "3")
    return art


def _padded(art: Pixels, damage: int) -> Pixels:
    """Striped mattresses, roped on."""
    x, _ = coords(art)
    pads = ([(4, 36), (16, 32), (18, 52), (5, 52)], [(39, 32), (52, 36), (51, 52), (38, 52)],
            [(15, 21), (41, 21), (43, 33), (13, 33)])
    for corners in pads[:(3, 2, 0)[damage]]:
        pad = polygon(art, corners)
        rounded(art, pad, "45WWW", 2, "1")
        paint(art, pad & shift(pad, 0, -2) & (x % 4 == 0), "j")
        top, bottom = corners[0], corners[2]
        paint(art, pad & stroke(art, [(top[0], (top[1] + bottom[1]) / 2), (bottom[0], (top[1] + bottom[1]) / 2)]), "o")
    return art


def _plated(art: Pixels, damage: int, lid: bool = True) -> Pixels:
    """Riveted iron, which comes off a sheet at a time; at the last it is all pulled down over the door."""
    x, y = coords(art)
    dome = oval(art, 28, 46, 23, 27) & (y < 53) & (~oval(art, 28, 52, 9, 16) | (damage == 2))
    sides = [dome & (x < 28) & (y > 33), dome & (x >= 28) & (y > 33)]
    for part in sides + [dome & (y <= 33)] * (damage != 1 and lid):
        rounded(art, part, "12345" if damage < 2 else "m1234", 3)
        paint(art, part & shift(part, 2, 2) & shift(part, -2, -2) & (x % 5 == 0) & (y % 7 == 1), "x")
    if damage == 2:
        paste(art, grid("KKKKKKKKKKKK KKyyKKKKyyKK KKyxKKKKxyKK KKKKKKKKKKKK"), 22, 41)
    if not lid:
        rounded(art, oval(art, 28, 32, 17, 5), "12345", 1)
        paint(art, oval(art, 28, 32, 14, 3), "t")
        paint(art, oval(art, 28, 33, 10, 2), "w")
    return paste(art, SKULL, 23, 24) if damage == 0 else art


def _with_dust(art: Pixels, age: float) -> Pixels:
    for side in (-1, -.4, .4, 1):
        paste(art, dust(2 + age * 4, 5 - age * 3.4), round(32 + side * (20 + 12 * age)), 64 - round(5 * age))
    return art


def _collapse(last: Pixels) -> Clip:
    """It shudders, swells, and blows its tenants out through the roof. It lasts as `Siege::collapse_steps` says."""
    frames = [bent(last, tall, lean) for tall, lean in ((.85, 6), (1.05, -6), (.95, 5), (1, -4), (1.1, 2), (1.22, 0))]
    frames.append(_with_dust(bent(last, .66), 0))
    for index in range(8):
        age = (index + 1) / 8
        art = paste(_framed(ruin(index % FRAMES)), shattered(last, age * .92, 8))
        if index < 2:
            paste(art, flame(30 - 8 * index, 40, index), 25 + 4 * index, 34)
        for side in (-1, 1) if index < 7 else ():
            tenant = turned(np.pad(TENANT, ((5, 5), (1, 1))), side * 90 * index, (10, 10))
            paste(art, tenant, round(30 + side * 34 * age), round(46 - 170 * age * (1 - age) + 14 * age))
        frames.append(_with_dust(art, age) if index < 7 else art)
    return Clip(frames, [110] * 5 + [160, 90] + [105] * 7 + [150], once=True)


def _acting(art: Pixels, damage: int) -> dict[str, Clip]:
    hit = paste(bent(art, 1.14, -5), shattered(art[:60] * (coords(art[:60])[0] % 24 < 8), .3, 8), 0, -12)
    return {
        f"lob_{damage}": Clip([bent(art, tall, lean) for tall, lean in ((1.06, -3), (.94, 2), (1.02, -1))], 90,
                              once=True),
        f"boing_{damage}": Clip([bent(art, tall) for tall in (.86, 1.1, .95, 1.03)], 70, once=True),
        f"hit_{damage}": Clip([bent(art, .78, 7), hit, bent(art, .94, 4), bent(art, 1.03, -2)], 100, once=True),
    }


def _armored(huts: Sequence[Sequence[Pixels]], bare: Pixels, extra: dict[str, Clip]) -> Sheet:
    whole = [huts[0][0], bent(huts[0][1], .97), huts[0][2], bent(huts[0][3], 1.02)]
    clips = {"whole": Clip(whole, [420, 320, 420, 200]), "damaged": Clip(huts[1], 160), "burning": Clip(huts[2], 130),
             "collapsing": _collapse(bare), "destroyed": Clip([_framed(ruin(frame)) for frame in range(FRAMES)], 200)}
    for damage in range(3):
        clips |= _acting(huts[damage][0], damage)
    return Sheet(clips | extra)


def _padded_den() -> Sheet:
    huts = [[_framed(_padded(hut(damage, frame), damage)) for frame in range(FRAMES)] for damage in range(3)]
    bare, shield = huts[2], _mattress(40, 26)
    huts[2] = [paste(art.copy(), shield, 19, 51 - index // 2) for index, art in enumerate(bare)]
    rearing = [bent(paste(bare[index].copy(), shield, 19, 20 - 2 * index), 1, 4 + 3 * index) for index in range(2)]
    return _armored(huts, bare[0], {"rearing": Clip(rearing, 80), "bare": Clip(bare, 110)})


def _iron_den() -> Sheet:
    huts = [[_framed(_plated(hut(damage, frame), damage)) for frame in range(FRAMES)] for damage in range(3)]
    lid = new(40, 18)
    rounded(lid, oval(lid, 20, 15, 18, 13) & (coords(lid)[1] < 15), "m1234", 3)

    def lifted(frame: int, top: int) -> Pixels:
        art = _framed(_plated(hut(2, frame), 2, False) * (coords(new(56, 56))[1] > 25))
        paint(art, stroke(art, [(40 + 4 * (-1) ** turn, 54 + (top + 14 - 54) * turn / 6) for turn in range(7)]), "5")
        return paste(paste(art, flame(12, 14, frame), 27, 42), lid, 20 + frame % 2, top)

    return _armored(huts, huts[2][0], {
        "popping": Clip([bent(huts[2][0], .8), lifted(0, 2), lifted(1, 22)], 90, once=True),
        "gaping": Clip([lifted(frame, top) for frame, top in enumerate((12, 14, 16, 14))], 110)})


def _on_legs(damage: int, phase: float, stride: float = 4, sag: int = 0) -> Pixels:
    art = new(WIDTH, HEIGHT)
    for index, x in enumerate(range(25, 54, 7)):
        turn = (phase + index / 2) * math.tau
        foot = (x + stride * math.cos(turn), 77 - max(math.sin(turn), 0) * stride * .7)
        rounded(art, stroke(art, [(x, 67), (foot[0], foot[1] - 1)], 2) | oval(art, foot[0] + 1, foot[1], 3, 1.4),
                SKIN, 1)
    return paste(art, hut(damage, int(phase * FRAMES) % 3), LEFT, 16 + sag + round(phase * 4) % 2)


def _runaway_den() -> Sheet:
    phases = [index / 4 for index in range(4)]
    clips = {"idle": Clip([_framed(hut(0, frame)) for frame in (0, 2)], 500)}
    for damage in range(2):
        clips[f"run_{damage}"] = Clip([bent(_on_legs(damage, at), 1, 2 * math.sin(at * math.tau)) for at in phases], 60)
    for damage in range(3):
        clips[f"upended_{damage}"] = Clip([bent(shift(_on_legs(damage, at)[::-1], 0, 34), 1,
                                                4 * math.sin(at * math.tau))
                                           for at in phases], 100)
    drop = outline(grid(".l lk kj"), "h")
    return Sheet(clips | {
        "paw": Clip([_with_dust(bent(_on_legs(2, at, 5, 2), .9, 3 - at * 8), at) for at in phases], 60),
        "charge": Clip([bent(_on_legs(2, at, 6), 1.06, 5 * math.sin(at * math.tau)) for at in phases], 40),
        "pant": Clip([paste(paste(bent(_on_legs(2, 0, 6, 4), tall), drop, 12 - out, 42 + out), flip(drop), 64 + out,
                            42 + out) for tall, out in ((1.02, 0), (.94, 3), (.86, 6))], 130),
        "collapsing": _collapse(_framed(hut(2, 0))),
        "ruin": Clip([_framed(ruin(frame)) for frame in range(FRAMES)], 200)})


def burst(bits: Sequence[Pixels], fall: float) -> Sheet:
    """Bits that fly out from the middle, and sink by `fall` pixels."""
    frames = []
    for index in range(6):
        art, age = new(48, 48), (index + 1) / 6
        for number in range(12 - 2 * max(index - 2, 0)):
            angle, reach = number * 2.4, (10 + number * 7 % 11) * (1 - (1 - age) ** 3)
            paste(art, bits[(number + index // 2) % len(bits)], round(22 + math.cos(angle) * reach),
                  round(20 + math.sin(angle) * reach * .6 - 9 * math.sin(age * math.pi) + fall * age * age))
        frames.append(art)
    return Sheet({"play": Clip(frames, 75, once=True)})


def den_sheets() -> dict[str, Sheet]:
    coal = new(14, 14)
    rounded(coal, oval(coal, 7, 7, 5.5, 5), "tuvwx", 2)
    paste(coal, grid(".m.. mmy. .yym ..m."), 5, 5)
    return {"den_padded": _padded_den(), "den_iron": _iron_den(), "den_runaway": _runaway_den(),
            "pillow": Sheet({"idle": still(_mattress(14, 10))}), "mattress": Sheet({"idle": still(_mattress(40, 26))}),
            "coal": Sheet({"idle": still(coal)}),
            "feathers": burst([grid(text) for text in ("..WW .WW5 W5..", "WW.. 5WWW", ".W W5 W.")], 4),
            "cinders": burst([grid(text) for text in (".x. xyw .w.", "yx wv", "w")], 7),
            "mash": burst([outline(grid(text), "D") for text in ("GF FE", "WW. WW5", "ze .d")], 9)}
