"""The dens' three foremen: one puppet, under a nightcap, a driver's cap and a colander."""
from dataclasses import dataclass, replace

import numpy as np

from cast.aseprite import Clip, Sheet
from cast.gurt import EAR, SKIN
from cast.tween import tweened
from cast.warp import bent, turned
from pixels import Pixels, flip, grid, mirror, new, outline, oval, paint, paste, rounded, shift, stroke

WIDTH, HEIGHT = 48, 48
EYES = {"sly": "KKK. .WKK .WKW", "shut": ".... .KK. K..K", "wide": ".WW. WWKW .WW.", "cross": ".K.K ..K. .K.K"}
MOUTHS = {"grin": "m.... .mWmW ..mmm", "shout": ".mWmW .mmmm ..muv ...mv", "tongue": "mmmmm ...GG ...GF ....G",
          "glum": "..... ..mmm .m..."}
FLAG = outline(grid("WWWWWWp WWWW55p .WW555p ......p ......p ......p ......p ......p"), "K")


@dataclass(frozen=True)
class Outfit:
    hat: Pixels
    shirt: str
    missile: Pixels


OUTFITS = {
    "padded": Outfit(
        outline(grid("""
            .......vvWWv..... .....WWvvWWvvW... ....vWWvvWWu.5u..
            ...vvWWvvW5u..WW. ..WvvWWvvW5uu.W5. .WWWWWWWWW5555..."""), "K"),
        "DEFGG", outline(grid("W.WWWW.W WWjWWjW5 WWjWWj55 5.5555.4"), "K")),
    "runaway": Outfit(
        outline(grid("""
            ....vvvvuu..... ..vwwvvvvuuu... .vxxxxvxxxxuu..
            .nxlkxnxlkxnn.. .vxkjxvxkjxuu.. tttxxtttxxtttt."""), "K"),
        "ghijk", outline(grid(".e.d. GFFE. GGFFE WWG55 .W5.."), "K")),
    "iron": Outfit(
        outline(grid("""
            ......xw....... ....5W5443..... ...5W2542432...
            ..55425424322.. ..54444443322.. 4W555444433322."""), "K"),
        "tuvwx", outline(grid(".vwv. vwyxu vxwvu .uut."), "K")),
}


@dataclass(frozen=True)
class Pose:
    #: How far each hand is above his shoulders.
    left: int = -4
    right: int = -4
    eyes: str = "sly"
    mouth: str = "grin"
    lean: int = 0
    tall: float = 1.
    #: How far his hat is off his head, and he is down in the roof.
    hat: int = 0
    down: int = 0
    #: "missile" or "flag".
    holds: str = ""
    legs: bool = False


def _foreman(outfit: Outfit, pose: Pose) -> Pixels:
    art = new(WIDTH, HEIGHT)
    if pose.legs:
        for foot in (16, 32):
            rounded(art, oval(art, foot, 44, 3, 3), SKIN, 1)
    rounded(art, oval(art, 24, 42, 7, 5), outfit.shirt, 2)
    paste(paste(art, EAR, 9, 25 - pose.hat // 3), flip(EAR), 29, 25 - pose.hat // 3)
    rounded(art, oval(art, 24, 32.5, 8, 6.5), SKIN, 2)
    paste(paste(art, grid(EYES[pose.eyes]), 18, 29), flip(grid(EYES[pose.eyes])), 26, 29)
    paste(paste(art, grid("BB AA"), 23, 32), mirror(grid(MOUTHS[pose.mouth])), 19, 34)
    paste(art, outfit.hat, 16, 21 - pose.hat)
    for side, rise in ((-1, pose.left), (1, pose.right)):
        hand = (24 + side * (11 + min(max(rise, 0), 8) // 2), 40 - rise)
        thing = {"missile": outfit.missile, "flag": flip(FLAG)}.get(pose.holds) if side > 0 else None
        if thing is not None:
            paste(art, thing, hand[0] - (1 if pose.holds == "flag" else 4), hand[1] - len(thing))
        rounded(art, stroke(art, [(24 + side * 7, 41), hand], 2) | oval(art, *hand, 2.4, 2.4), SKIN, 1)
    return shift(bent(art, pose.tall, pose.lean), 0, pose.down)


def _sheet(outfit: Outfit) -> Sheet:
    def clip(poses: list[Pose], milliseconds: int | list[int], once: bool = False) -> Clip:
        frames, times = tweened(poses, milliseconds, once)
        return Clip([_foreman(outfit, pose) for pose in frames], times, once)

    low, fright = Pose(tall=.93), Pose(13, 13, "wide", "shout", hat=5, tall=1.1)
    raspberry = [Pose(9, 12, "shut", "tongue", -5, 1.05), Pose(12, 9, "shut", "tongue", 5, 1.05)]
    fist = [Pose(-4, 14, "sly", "shout", 3, 1.1, 2), Pose(-3, 5, lean=-2, tall=.94)]
    giggle = [Pose(-2, -2, "shut", "shout", -2, 1.12, 3), Pose(-4, -4, "shut", "grin", 2, .88)]
    tumbler = np.roll(_foreman(outfit, replace(fright, legs=True, tall=1.)), -8, 0)
    return Sheet({
        "idle": clip([Pose(), low, Pose(lean=-4), Pose(lean=4), replace(low, eyes="shut"), *fist * 2, Pose(),
                      *raspberry * 2],
                     [400, 300, 420, 420, 140] + [130] * 4 + [500] + [140] * 4),
        "pop": clip([Pose(down=24), Pose(down=14), Pose(down=14, lean=-5), Pose(down=14, lean=5), Pose(down=19),
                     Pose(14, 14, "wide", "shout", tall=1.25, hat=6), Pose(2, 2, tall=.82, hat=3), Pose()],
                    [80, 90, 130, 130, 80, 150, 100, 80], True),
        "talk": clip([*fist * 2, Pose(11, -4, "shut", "shout", -4, 1.08, 2), low, *giggle * 2], 140),
        "laugh": clip(giggle * 3 + raspberry * 2, 110, True),
        "throw": clip([Pose(-4, -2, down=6, holds="missile"), Pose(3, 14, lean=7, tall=1.12, holds="missile"),
                       Pose(6, -3, "shut", "shout", -8, .86, 4), Pose(lean=-2)], [100, 200, 160, 120], True),
        "hurt": clip([Pose(2, 2, "shut", "shout", tall=.72), replace(fright, hat=10, tall=1.2),
                      Pose(0, 4, "cross", "glum", -6, hat=4), Pose(4, 0, "cross", "glum", 6, .9), *fist * 2],
                     [70, 160, 170, 170] + [110] * 4, True),
        "panic": clip([replace(fright, left=5, lean=-6), replace(fright, right=5, lean=6)], 90),
        "flying": Clip([turned(tumbler, angle, (24, 25)) for angle in range(0, 360, 45)], 50),
        "surrender": clip([Pose(-5, 9, "cross", "glum", -3, .95, holds="flag", legs=True),
                           Pose(-5, 4, "cross", "glum", 4, holds="flag", legs=True)], 300),
    }, packed=True)


def foreman_sheets() -> dict[str, Sheet]:
    return {f"foreman_{den}": _sheet(outfit) for den, outfit in OUTFITS.items()}


def foreman_portraits() -> dict[str, Pixels]:
    backdrop = new(32, 32, "w")
    paint(backdrop, oval(backdrop, 16, 16, 15, 15), "x")
    return {f"foreman_{den}": paste(backdrop.copy(), _foreman(outfit, Pose(mouth="shout"))[15:47, 8:40])
            for den, outfit in OUTFITS.items()}
