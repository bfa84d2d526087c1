"""Things that are thrown, pushed, lit, cut, stood on or rung."""
from dataclasses import dataclass

import numpy as np

from cast.aseprite import Clip, Sheet, still
from cast.drawing import centered, inked, shattered, standing
from cast.figure import View, poses
from cast.items import ICONS
from cast.objects import STARS
from cast.villagers import VILLAGERS
from palette import LIGHT
from pixels import (Pixels, coords, flip, grid, new, outline, paint, paste, pick, recolor, rect, repeat, shift, stroke,
                    where)
from scenery.props.fire import FRAMES, flame
from scenery.props.harbor import FISH_CRATE, LOBSTER_POT, ROPE, sailboat
from scenery.props.landmarks import BELL

ROCK = grid("""
    ...5WW54.... ..5WW55544.. .5W55554443. .5555444433. 455544443332 445444343322 444433233222 343333332221
    .3232222221. ..22222111..""")
POT = grid("""
    ...CBBBAA... ..CmmmmmmA.. ..BBmmmmAo.. ...ABBAAo... ..BoooooonA. .BCCBBAAAon. BCWBBBAAAoon Bjkjjijihhgn
    BBBBBAAAooon .ABAAAAooon. ..AAAooonn.. ...ooonnn...""")
CRATE = grid("""
    54rrrrrrrrrr43 4qqqqqpqqqqqp3 rpppppoppppppo rqqqqqpqqqqqpo 43qqqqqqqqqp32 oooooooooooonn 54pppppppppp43
    4pnnnnnnnqqno2 qpnoooonqpono2 qpnoonqponnnon qpnnqponnoonon qpqponnoooonon 43pppppppooo32 32nnnnnnnnnn21""")
PLATE_UP, PLATE_DOWN = (grid(text) for text in (
    """..WWWWWWWWW5.. .3W5555555542. 32W55yxxw55421 32W5yx55xw5421 32W5x5555w5421
       32W5xw55wv5421 32W55wwwv55421 32544444444421 32333333333321 32222222222221 .211111111111.""",
    """.............. .333333333332. 3KKKKKKKKKKKK1 3K1333333333K1 3K133lkkj333K1 3K13lk33kj33K1 3K13k3333j33K1
       3K13kj33ji33K1 3K133jjji333K1 3K1333333333K1 .211111111111."""))
TORCH = outline(grid("""
    5.5..4.3 54mmnm32 .544332. ..4321.. ...pn... ...pn... ...xw... ...pn... ...on... ..4432.. .443322. 43332221"""),
                "K")
GRASS = grid("""
    ......f....... ..f...z...f... ..z..fe..fz..f f.ze.ze..ze.z. z.ze.zed.ze.e. ezdefzedfedze. eededzecedded.
    dededecdedced. cdcdcdcdcdcdc. cdcdcdccdccdc. bccbcccbccbcb. .bbcbbcbbcbb..""")
STUBBLE = grid("..f..f..f.f... .fd.fd.fd.d.f. bccbcccbccbcb. .bbcbbcbbcbb..")
LOGBOOK = outline(grid(".WWWs.sWWWs. W444sqs444s5 WWWWsqsWWWs5 W44WsvsW44s5 uuuuuvuuuutt .....v......"), "m")


def _breakable(fill: Pixels) -> Sheet:
    art = inked(standing(fill, 24, 24))
    return Sheet({"idle": still(art),
                  "breaking": Clip([shattered(art, part, 4) for part in (.12, .3, .5, .7)], 70, once=True)})


def _torch() -> Sheet:
    def burning(width: int, height: int, frame: int) -> Pixels:
        return paste(paste(unlit.copy(), flame(width, height, frame), 8 - width // 2, 17 - height), TORCH[3:], 3, 17)

    unlit = paste(new(16, 28), TORCH, 3, 14)
    return Sheet({"unlit": still(unlit), "lit": Clip([burning(10, 15, frame) for frame in range(FRAMES)], 110),
                  "lighting": Clip([burning(6, 7, 0), burning(10, 12, 1), burning(14, 17, 2)], 70, once=True)})


def _grass() -> Sheet:
    leaning = np.vstack([shift(GRASS[:5], -1, 0), GRASS[5:]])
    upright, bent, cut = (outline(standing(art, 24, 24), "a", pad=False) for art in (GRASS, leaning, STUBBLE))
    flying = [paste(cut.copy(), shattered(shift(upright, 0, -2), part, 4)) for part in (.2, .45, .7)]
    return Sheet({"idle": Clip([upright, bent], [620, 420]), "cutting": Clip([*flying, cut], 70, once=True),
                  "cut": still(cut)})


def _save_point(swing: int, star: int | None) -> Pixels:
    """The harbour's logbook on a desk, under a ship's bell."""
    art = new(24, 36)
    paste(art, repeat(grid("qpn"), 3, 31), 18, 3)
    paste(art, grid("rqqqqqqqqqqqqqp oooooooooooonnn ..........po... ...........po.."), 7, 3)
    paste(art, grid("kjjjjjjjjjjiih ihhhhhhhhhhhgg" + " ....pon......." * 5 + " ..54443322.... .5443332221..."), 3, 26)
    art = paste(outline(art, "K", pad=False), LOGBOOK, 3, 20)
    paste(paste(art, BELL[:5], 5, 5), BELL[5:], 5 + swing, 10)
    return art if star is None else paste(art, STARS[star], 1, 17)


def _beam(reach: int) -> Pixels:
    """Points right from the middle of the left edge, and thins in bands. Draw it additively or half clear."""
    x, y = coords(new(200, 56))
    across = abs(y - 27.5) / (3 + x * .12)
    strength = (1.7 * (1 - across ** 2)).clip(0, 1) * (1.45 * (1 - x / reach)).clip(0, 1)
    return pick("." + LIGHT, strength * len(LIGHT) + .5)


@dataclass(frozen=True)
class Vessel:
    """One boat of the fleet. Keys run from dark to light."""

    hull: str
    #: The shade and the cloth of the sails, and the mainsail's stripe.
    sails: str
    stripe: str
    #: The villager whom its skipper takes after, and the keys that are swapped to dress them otherwise.
    skipper: tuple[str, str, str]
    cargo: Pixels
    jib: bool = True


FLEET = {
    "striped": Vessel("ghi", "5W", "v", ("fisher", "hijk", "tuvw"), FISH_CRATE),
    "tanned": Vessel("mno", "uv", "v", ("sailor", "uvw", "bcd"), LOBSTER_POT, jib=False),
    "golden": Vessel("abc", "xy", "w", ("keeper", "45W", "vwx"), FISH_CRATE),
    "blue": Vessel("tuv", "jk", "W", ("farmer", "qrshij", "234DEF"), ROPE, jib=False),
}


def _boat(vessel: Vessel, frame: int) -> Pixels:
    boat = sailboat(vessel.hull, "G")
    boat[:42] = recolor(boat[:42], "5WG", vessel.sails + vessel.stripe)
    if not vessel.jib:
        boat[7:42, 31:] = 0
        boat[42:45, 31:] = np.where(where(boat[42:45, 31:], "15W"), 0, boat[42:45, 31:])
        paint(boat, stroke(boat, [(31, 8), (54, 48)]) & (boat == 0), "q")
    art = paste(new(72, 68), boat, 10, frame // 2)
    x, y = coords(art)
    name, old_keys, new_keys = vessel.skipper
    paste(art, recolor(flip(poses(VILLAGERS[name], View.LEFT)[1])[:13], old_keys, new_keys), 11, 42 + frame // 2)
    paste(art, vessel.cargo, 43, 55 - len(vessel.cargo) + frame // 2)
    paste(art, outline(grid("yW xy"), "m"), 61, 43 + frame // 2)
    rect(art, 0, 63, 72, 5, ".")
    crest = 61.5 + np.sin(x * .7 + frame * np.pi / 2) - (x > 56) * (x - 56) * .4
    paint(art, (y > crest) & (y < crest + 2) & (x > 10) & (x < 66), "W")
    paint(art, np.isin(y, (60, 64, 66)) & (x < 160 - y * 2) & ((x + frame * 2 + y * 3) % 8 < 5) & (art == 0), "l")
    return art


def fixture_sheets() -> dict[str, Sheet]:
    key = inked(centered(ICONS["key"], 16, 16))
    lantern = inked(paste(new(16, 16), grid(".43. 4332 xWyw xyyv 4322"), 6, 2))
    flicker = [lantern, recolor(lantern, "W", "y"), lantern, recolor(lantern, "v", "w")]
    return {
        "rock": _breakable(ROCK), "pot": _breakable(POT), "torch": _torch(), "tall_grass": _grass(),
        "crate": Sheet({"idle": still(inked(standing(CRATE)))}),
        "plate": Sheet({"up": still(inked(centered(PLATE_UP, 16, 16))),
                        "down": still(inked(centered(PLATE_DOWN, 16, 16)))}),
        "key": Sheet({"idle": Clip([key, *(paste(key.copy(), star, 6, 0) for star in STARS)], [700, 90, 120])}),
        "lantern": Sheet({"lit": Clip(flicker, 130), "unlit": still(recolor(lantern, "Wyxwv", "4qpon"))},
                         slices={"ring": (6, 1, 4, 3)}),
        "save_point": Sheet({"idle": Clip([_save_point(0, star) for star in (None, 0, 1, 0)], [900, 90, 140, 90]),
                             "ring": Clip([_save_point(swing, 1) for swing in (-2, 0, 2, 0, -1, 1)], 90, once=True)}),
        "beam": Sheet({"idle": Clip([_beam(reach) for reach in (200, 192)], 160)}),
        "fishing_boat": Sheet({name: Clip([_boat(vessel, frame) for frame in range(FRAMES)], 200 + 20 * index)
                               for index, (name, vessel) in enumerate(FLEET.items())}),
    }
