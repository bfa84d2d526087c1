"""What the anchor is used on in the village: hens and china, chimes and an anvil, cogs and pegs."""
import math

import numpy as np

from cast.aseprite import Clip, Sheet, still
from cast.drawing import centered, inked, shattered, standing, strip
from pixels import Pixels, coords, flip, grid, new, outline, paint, paste, recolor, repeat, shift

HEN = strip("""
    ..vv........ ............ ..vv........ ..vv........ ..vv..W.W... ..vv........
    .vWW........ ............ .vWW......W. .vWW........ .vWW.WWW5... .vWW......W.
    xWKW......W. ..........W. xWKW.....WW5 xWKW......W. xWKW.WW5..W. xWKW.....WW5
    .vWW5....WW5 .........WW5 .vWW5...WW5. .vWW5....WW5 xvWW5W55.WW5 xvWWWWWWWW5.
    ..WWWWWWWW5. ..vvWWWWWW5. ..WWWWWWW55. ..WWWWWWWW5. ..WWWWWWWW5. ..WWW55WW55.
    ..WWW555W55. .vWWWW55W55. ..WWW555W5.. ..WWW555W55. ..WWWWWWW55. ..5W5WW554..
    ..5WWW5554.. .WKWWW5554.. ..5WWW5554.. ..5WWW5554.. ..5WWW5554.. ...5WWW54...
    ...555544... .xv555544... ...555544... ...555544... ...555544... ....W5W5....
    .....x.w.... .x...x.w.... ....x...w... ......x..... ....x..w.... ....x..w....
    ....xx.w.... ....xx.w.... ...x.....w.. .....xx..... ............ ............
    """)
PLUMAGES = {"white": "W54", "brown": "pon", "black": "321"}
STAND = grid("""
    ..vvvvvvvvvu.. .vuuuuuuuuuvu. vuuuuuuuuuuuvu vvuuuuuuuuuvvu WvvvvvvvvvvvW5 W.WW.WW.W5.55. ..o........n..
    ..o........n.. ..o........n.. .oo........nn.""")
TEAPOT = grid("....jW.... ...WWW5... W.WWWWW55. WWWjWjW5.5 .WWWjW55.5 ..WWWW555. ...jjii...")
BASKET = grid("""
    ...qrqrqrqrqrqrqrqrqqpqp.... .qrnnnnnnnnnnnnnnnnnnnnnpq.. qrnnxyxyyxyyxyxxyxxyxwxnnpo.
    qnyxyyxyxxyyxyyxyxxyxxwxwnp. qrqrqrqrqrqrqrqrqrqqpqpqppo. .pqopqopqopqopqopqoppnppno..
    .qopqopqopqopqopqopponponn.. ..pqopqopqopqopqoppnpponn... ...oooooooooooonnnnnnnnn....""")
IRONS = strip("""
    ....3.... ....3.... ....3.... ....3....
    ..jjjii.. ....y.... ....v.... ...zed...
    .jk...ih. ...y.x... ....v.... ..zeedc..
    jk.....ih ...y.x... ..wwvvu.. ..zeedc..
    jk.....ih ..y...x.. .wvvvvuu. ..zeddc..
    jk.....ih ..y...x.. .wvuuuvt. .zeeddcb.
    .j.....h. .y.....w. .wvuuuvt. .zeeddcb.
    .ji...ih. .y.....w. .vvvvvut. zeeddccbb
    kji...ihh yyxxxxxww ..uuutt.. ....b....
    """)
ANVIL = grid("""
    W5555555555555443. .5444444444443332. ...44443333322.... ......33221....... ......4321........
    .....443322....... ...5443333221..... ...qqqpppppoo..... ...ppoonooonn..... ...ppoonooonn.....
    ...ppoonooonn.....""")
NOTE = grid("..WW. ..W.W ..W.. WWW.. WW...")
PEG = grid("..yx.. .yWxw. .xxww. 3xwwv2 432221 .2211.")


def _hen(keys: str) -> Sheet:
    stand, peck, stride, gather, up, down = (inked(standing(recolor(art, "W54", keys))) for art in HEN)
    left = {"idle": Clip([stand, peck, stand, peck], [700, 140, 120, 140]), "walk": Clip([stride, gather], 90),
            "held": Clip([up, down], 70)}
    return Sheet(left | {f"{tag}_right": Clip([flip(art) for art in clip.frames], clip.milliseconds)
                         for tag, clip in left.items()})


def _china() -> Sheet:
    stand = inked(standing(STAND, 20, 22))
    pot = inked(standing(TEAPOT, 20, 22, lift=7))

    def laid(top: Pixels) -> Pixels:
        return paste(stand.copy(), top)

    return Sheet({
        "idle": still(laid(pot)),
        "rattling": Clip([laid(shift(pot, dx, 0)) for dx in (-1, 0, 1, 0)], 60),
        "breaking": Clip([laid(shattered(pot, share, 3)) for share in (.15, .35, .6, .85)], 80, once=True),
        "broken": still(paste(stand.copy(), grid("j..5..j .4..j5."), 6, 12)),
        "laying": Clip([laid(shift(pot, 0, -rise)) for rise in (5, 3, 1, 0)], 60, once=True),
    })


def _chime(iron: Pixels) -> Sheet:
    frame = new(22, 26)
    for x in (1, 19):
        paste(frame, repeat(grid("po"), 2, 19), x, 6)
    frame = inked(paste(frame, repeat(grid("q o"), 20, 2), 1, 6))

    def hung(swing: int, bright: bool = False, note: int | None = None) -> Pixels:
        art = paste(frame.copy(), outline(iron, "W" if bright else "K"), 5 + swing, 8)
        return art if note is None else paste(art, outline(NOTE, "K"), 12, note)

    ringing = [hung(2, True, 3), hung(-2, True, 1), hung(1, True, 0), hung(-1), hung(0)]
    return Sheet({"idle": still(hung(0)), "ringing": Clip(ringing, 80, once=True)})


def _anvil() -> Sheet:
    cold = inked(standing(ANVIL, 22, 16))
    hot = [recolor(cold, "543", "Wyx"), recolor(cold, "54", "yw")]
    return Sheet({"idle": still(cold), "struck": Clip(hot, 90, once=True)})


def _cog(radius: int, teeth: int, keys: str, turn: float, face: str = "") -> Pixels:
    """Seen from above. It looks the same again after two teeth. A `face` of stone covers its holes."""
    size = 2 * radius + 6
    art = new(size, size + 2)
    x, y = coords(art)
    dx, dy = x + .5 - size / 2, y + .5 - size / 2
    far, angle = np.hypot(dx, dy), np.arctan2(dy, dx) - turn * 2 * math.tau / teeth
    disc = far < np.where(np.cos(angle * teeth) > 0, radius + 1.8, radius - 1.6)
    if not face:
        disc &= ~((np.cos(angle * teeth / 2) > -.1) & (far > radius * .36) & (far < radius - 4.4))
    paint(art, shift(disc, 0, 2) | shift(disc, 0, 1), keys[0])
    paint(art, disc, keys[2])
    paint(art, disc & (abs(far - radius + 3.4) < .5), keys[1])
    paint(art, disc & ~shift(disc, 1, 1), keys[3])
    if face:
        paint(art, far < radius - 3, face[1])
        paint(art, (far < radius - 4) & (np.cos(angle * teeth / 2 + far * .22) > .82), face[0])
        paint(art, (abs(far - radius + 3.5) < .6) & (dx + dy < 0), face[2])
    paint(art, far < 3, "1")
    paint(art, far < 2, "x")
    return outline(art, "m", pad=False)


def _cog_sheet(radius: int, teeth: int, keys: str, face: str = "") -> Sheet:
    frames = [_cog(radius, teeth, keys, step / 6, face) for step in range(6)]
    return Sheet({"idle": still(frames[0]), "clockwise": Clip(frames, 70), "counter": Clip(frames[::-1], 70),
                  "jammed": Clip(frames[:2], [160, 60])})


def household_sheets() -> dict[str, Sheet]:
    sheets = {f"hen_{name}": _hen(keys) for name, keys in PLUMAGES.items()}
    sheets |= {f"chime_{number}": _chime(iron) for number, iron in enumerate(IRONS, 1)}
    return sheets | {
        "china": _china(), "basket": Sheet({"idle": still(outline(BASKET, "m"))}),
        "anvil": _anvil(), "peg": Sheet({"idle": still(inked(centered(PEG, 10, 10)))}),
        "cog_small": _cog_sheet(10, 8, "vwxy"), "cog_large": _cog_sheet(17, 12, "nopr"),
        "cog_drive": _cog_sheet(17, 12, "tuvw"), "millstone": _cog_sheet(17, 12, "1234", "35W"),
    }
