"""The creatures as Anchor Isle shows them. Each has room on a stage to rear up, flail and fall to pieces."""
import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from cast import burrower, crab, limpet
from cast.aseprite import Clip, Sheet
from cast.drawing import inked
from cast.figure import ROWS
from cast.goblin_antics import Player
from cast.goblins import FIGHTERS
from cast.motion import (ALARM, ANGER, MIDDLE, STAGE, Piece, bent, cloud, layered, poof, put, rays, scattering, smear,
                         staged, staged_sheet, sweating, tumbling)
from cast.prickles import prickle_sheets
from cast.slime import slime_sheets
from cast.snatcher import snatcher_sheet
from pixels import (Pixels, Point, coords, flip, grid, grow, new, outline, oval, paint, paste, recolor, rounded, shift,
                    stroke)

BIG_OPEN = grid("yy....xx yxw..xxw xxw..xwv xxwW.Wwv xxww.wvv .xwwwwvu ..wvvvu.")
BIG_SHUT = grid("..yxx.. .yxuxw. yxxuwwv xxwuwvv xwwwwvv .wwvvvu ..vvuu.")
BUCKET = outline(grid("..wwvvvu.. ..wvvvvu.. .wwvyxvuu. .wvyyxxvu. .wvvyxvuu. WWWW555544"), "K")
NOTHING = new(STAGE, STAGE)
#: Old and new keys. Slimes are not the urchins' violet, and goblins who fight are brighter than any grass.
SEA_SLIME = ("DEFG", "hijl")
LIME_GOBLIN = ("fzedc", "sffed")


@dataclass(frozen=True)
class Creature:
    """Acts with the pictures of a plain sheet, by bending them."""

    base: Sheet
    #: How far its middle is above its feet.
    waist: int = 6

    @property
    def floor(self) -> int:
        return MIDDLE + len(next(iter(self.base.clips.values())).frames[0]) // 2 - 1

    @property
    def belly(self) -> Point:
        return MIDDLE, self.floor - self.waist

    def above(self, height: float, aside: float = 0) -> Point:
        return MIDDLE + aside, self.floor - height

    def picture(self, tag: str, index: int = 0) -> Pixels:
        frames = self.base.clips[tag].frames
        return staged(frames[index % len(frames)])

    def posed(self, art: Pixels, turn: float = 0, stretch: float = 1, up: float = 0, aside: float = 0) -> Pixels:
        return bent(art, (MIDDLE, self.floor - 1), turn, stretch, (aside, -up))

    def burst(self, arts: Sequence[Pixels], count: int, height: float = 14) -> list[Piece]:
        """Pieces that land in a ring round it."""
        angles = [index * math.tau / count + .4 for index in range(count)]
        return [Piece(arts[index % len(arts)], self.belly,
                      (MIDDLE + (21 - index % 3 * 3) * math.cos(angle), self.floor + 8 * math.sin(angle)),
                      height * (1, .6, 1.3)[index % 3], 360 * (-1) ** index) for index, angle in enumerate(angles)]

    def manners(self, calm: Pixels, fierce: Pixels, hurt: Pixels, held: Sequence[Pixels]) -> dict[str, Clip]:
        """What every creature does, from a few of its pictures."""
        posed, head = self.posed, self.above(2 * self.waist)
        return {
            "alert": Clip([posed(calm, 0, .75), *(put(posed(fierce, 0, stretch, up), ALARM, (MIDDLE, head[1] - 11 - up))
                                                  for stretch, up in ((1.25, 4), (1, 6), (.9, 0)))],
                          [70, 90, 150, 90], once=True),
            "stalk": Clip([posed(fierce, turn, stretch, up)
                           for turn, stretch, up in ((-12, 1, 1), (0, .85, 0), (12, 1, 1), (0, .85, 0))], 110),
            "taunt": Clip([posed(fierce, -20, 1.1, 5, -2), posed(calm, 0, .75), posed(fierce, 20, 1.1, 5, 2),
                           posed(calm, 0, .75)], [200, 120, 200, 120]),
            "recover": Clip([sweating(posed(hurt, 0, stretch), head, beat)
                             for beat, stretch in enumerate((.95, .8, .7))], 130),
            "hurt": Clip([posed(hurt, 24, 1.2, 3), posed(hurt, -12, 1, 1), posed(hurt, 0, .8)], [90, 70, 90],
                         once=True),
            "held": Clip([sweating(bent(held[beat % len(held)], self.belly, turn, stretch), head, beat)
                          for beat, (turn, stretch) in enumerate(
                              ((-26, 1), (-10, 1.2), (14, .9), (26, 1), (10, 1.2), (-14, .9)))], 60),
            "flying": tumbling(hurt, self.belly)}


def _crab(dye: tuple[str, str] = ("", ""), bucket: bool = False) -> Sheet:
    it = Creature(crab.crab_sheet(), 5)

    def pose(shell: Pixels, legs: Pixels, claw: Pixels, left: Point, right: Point, lift: int = 0) -> Pixels:
        """Each claw is placed outward and up from between its feet."""
        art = new(STAGE, STAGE)
        claws = (it.above(left[1], -left[0]), it.above(right[1], right[0]))
        for side, tip in zip((-1, 1), claws):
            paint(art, stroke(art, [it.above(4 + lift, 4 * side), (tip[0] - .5, tip[1] + 2)], 2), "v")
            for hip in (2, 4) if lift > 1 else ():
                paint(art, stroke(art, [it.above(lift + 2, hip * side - .5), it.above(2, 1.5 * hip * side - .5)]), "u")
        paste(art, legs, MIDDLE - 7, it.floor - len(legs))
        art = inked(paste(art, shell, MIDDLE - 5, it.floor - 6 - lift))
        art = put(put(art, outline(claw, "K"), claws[0]), outline(flip(claw), "K"), claws[1])
        return recolor(art, *dye)

    def dressed(art: Pixels, lift: int) -> Pixels:
        return put(art, BUCKET, it.above(8 + lift)) if bucket else art

    def fierce(claw: Pixels, left: Point, right: Point, lift: int, legs: Pixels = crab.PLANTED) -> Pixels:
        return dressed(pose(crab.ANGRY, legs, claw, left, right, lift), lift + 1)

    def calm(claw: Pixels, left: int, right: int, lift: int = 0, legs: Pixels = crab.PLANTED) -> Pixels:
        return dressed(pose(crab.CALM, legs, claw, (7, left), (7, right), lift), lift)

    rest, hurt = calm(crab.SHUT, 7, 7), pose(crab.DAZED, crab.SPLAYED, crab.WIDE, (9, 9), (9, 9), 1)
    rearing = [fierce(BIG_OPEN, (10, 15 + beat), (10, 16 - beat), 4) for beat in (0, 1)]
    flailing = [pose(crab.CALM, legs, claw, (9, 10 + up), (9, 10 - up), 3) for legs, claw, up in zip(
        crab.FLAILING[:3], (crab.WIDE, crab.SHUT, crab.WIDE), (4, 0, -4))]
    snips = [layered(smear(it.belly, (16, 15), 270 + 30 * side, 270 + 170 * side, 6, "yW"),
                     fierce(BIG_SHUT, left, right, 2, crab.SPLAYED))
             for side, left, right in ((-1, (3, 1), (10, 14)), (1, (10, 14), (3, 1)))]
    # Left alone it sidles to and fro, shovels sand, and blows a bubble.
    shuffle = [it.posed(calm((crab.WIDE, crab.SHUT)[beat % 2], 10 + aside, 10 - aside, 1 + beat % 2,
                             (crab.LEFT_UP, crab.RIGHT_UP)[beat % 2]), 4 * aside, aside=aside)
               for beat, aside in enumerate((-1, -3, -3, -1, 1, 3, 3, 1))]
    digging = [layered(cloud(it.above(up, side * (9 + up / 2)), up / 4, 2, 3, "opq"),
                       it.posed(calm(crab.OPEN, up if side < 0 else 8, 8 if side < 0 else up),
                                8 * side * (up < 5)))
               for side in (-1, 1) for up in (2, 12)]
    bubbles = [outline(grid(rows), "i") for rows in ("l", "Wl lk", ".Wl. Wllk lllk .kk.")]
    frothing = [*(put(calm(crab.SHUT, 6, 6), art, it.above(2 + len(art) / 4)) for art in bubbles),
                layered(calm(crab.WIDE, 13, 13, 3), rays(it.above(3), 4, 7, range(0, 360, 60), "l"))]
    upturned = [recolor(it.picture("death", index), *dye) for index in (2, 3, 4)]
    claw = recolor(outline(crab.OPEN, "K"), *dye)
    pieces = [Piece(claw, it.belly, it.above(0, 17 * side), 15 + 3 * side, 450 * side) for side in (-1, 1)]
    pieces += [Piece(BUCKET, it.above(9), it.above(-5, 9), 20, 450)] if bucket else []
    death = [it.posed(hurt, 0, 1.3), *(bent(upturned[0], it.belly, turn, 1, (0, -up)) for turn, up in (
        (-130, 8), (-70, 12), (-20, 8))), it.posed(upturned[0], 0, .7), *upturned[1:], *poof(it.belly)]
    return staged_sheet(it.base, it.manners(rest, fierce(crab.WIDE, (8, 11), (8, 11), 2), hurt, flailing) | {
        "idle": Clip([*shuffle, *digging * 2, rest, *frothing], [*[110] * 8, *[100] * 8, 150, *[130] * 4]),
        "walk": Clip([it.posed(calm(crab.OPEN, 10, 7, 1, crab.LEFT_UP), 8), rest,
                      it.posed(calm(crab.OPEN, 7, 10, 1, crab.RIGHT_UP), -8), rest], 75),
        "wind_up": Clip([fierce(crab.WIDE, (9, 4), (9, 4), 0, crab.SPLAYED),
                         layered(rearing[0], *(rays(it.above(21, side), 2, 5, range(0, 360, 90))
                                               for side in (-13, 12))),
                         *rearing[::-1] * 4], [90, 110, *[65] * 8], once=True),
        "attack": Clip([snips[0], rearing[0], snips[1], fierce(BIG_SHUT, (5, 2), (5, 2), 1, crab.SPLAYED), rest],
                       [100, 50, 100, 110, 90], once=True),
        "taunt": Clip([fierce(claw, left, right, 2) for left, right in (((9, 16), (8, 5)), ((8, 5), (9, 16)))
                       for claw in (BIG_OPEN, BIG_SHUT)],
                      160),
        "dazed": Clip([pose(crab.DAZED, crab.SPLAYED, crab.OPEN, (10, 3 + up), (10, 5 - up)) for up in (0, 1, 2, 1)],
                      150),
        "death": Clip(scattering(death, pieces), [60, 55, 55, 55, 70, 90, 110, 50, 50, 50, 50], once=True)})


def _dyed(sheet: Sheet, old_keys: str, new_keys: str) -> Sheet:
    return replace(sheet, clips={tag: replace(clip, frames=[recolor(art, old_keys, new_keys) for art in clip.frames])
                                 for tag, clip in sheet.clips.items()})


def _maw(half: int, gape: float) -> Pixels:
    """A slime that has spread like an umbrella, with teeth under its rim."""
    art = new(2 * half + 4, 2 * half)
    x, y = coords(art)
    middle = half + 2
    rounded(art, oval(art, middle, half, half * (.6 + .4 * gape), half * .75), "DEFGW")
    mouth = oval(art, middle, half * 1.2, half * .8 * gape, half * .42 * gape)
    paint(art, mouth, "t")
    paint(art, mouth & (y > half * 1.3) & (abs(x + .5 - middle) < half / 3), "v")
    paint(art, mouth & ((~shift(mouth, 0, 2) & (x % 3 == 0)) | (~shift(mouth, 0, 1) & (x % 3 < 2))), "W")
    eye = grid("KK. WKK")
    return paste(paste(art, eye, middle - 4, half // 2 - 1), flip(eye), middle + 1, half // 2 - 1)


def _slime(base: Sheet, waist: int) -> Sheet:
    it = Creature(base, waist)
    calm, fierce, hurt = it.picture("idle"), it.picture("attack", 5), it.picture("dazed", 1)
    drops = [outline(grid(rows), "K") for rows in (".GF. GWFF FFFE .EE.", "GF FE")]
    splats = [it.picture("death", index) for index in (2, 2, 3, 3, 4, 4)]
    death = [it.posed(it.picture("death"), 0, stretch) for stretch in (1.1, 1.45)] + [it.posed(hurt, 0, .55), *splats]
    # It melts into a boiling puddle, shoots up as a spout, and comes down as one great mouth.
    bubble = outline(grid("WG GF"), "D")
    boiling = [put(put(it.posed(fierce, 0, .5), bubble, it.above(waist + 2 * beat, -waist)), bubble,
                   it.above(waist + 2 * ((beat + 2) % 4), waist - 1)) for beat in range(4)]
    jaws = [put(NOTHING, _maw(waist * 2, gape), it.above(waist + 3)) for gape in (.5, .9, 1)]
    crown = layered(rays(it.above(1), 2 * waist, 3 * waist, range(190, 360, 32), "G"), it.posed(hurt, 0, .45))
    clips = it.manners(calm, fierce, it.picture("hurt", 1), [it.picture("held")]) | {
        "wind_up": Clip([it.posed(calm, 0, 1.35), it.posed(calm, 0, .7), *boiling], [80, 70, *[90] * 4], once=True),
        "attack": Clip([it.posed(calm, 0, 2), it.posed(calm, 0, 1.5, 3), *jaws, crown, it.posed(calm, 0, .8)],
                       [60, 60, 70, 90, 110, 90, 60], once=True),
        "death": Clip(scattering(death, it.burst(drops, waist + 2), 2), 60, once=True)}
    return _dyed(staged_sheet(base, clips), *SEA_SLIME)


def _urchin(base: Sheet) -> Sheet:
    it = Creature(base, 8)
    bristling = it.picture("wind_up", 2)
    revving = [layered(smear(it.belly, (15, 14), turn, turn + 200, 4, "vy"), cloud(it.above(1), 8 + turn / 40, 2.4, 2),
                       bent(bristling, it.belly, turn / 4, 1 - turn / 1200)) for turn in (0, 120, 240)]
    spine = outline(grid("G F F E E"), "K")
    bald = outline(grid("..CCCB.. .CCCCCB. CWWCCWWB CWKCCKWB CCCCCCBB .BCttBA. ..BBAA.. .x....x."), "K")
    # Its spines fall out. It looks down at itself, and is gone.
    death = [it.posed(it.picture("hurt"), 0, .7), bristling,
             *(put(NOTHING, bald, it.above(up)) for up in (10, 11, 8, 5)),
             sweating(put(NOTHING, bald, it.above(5)), it.above(6), 0), *poof(it.above(5))]
    held = [it.picture("held", index) for index in range(3)]
    return staged_sheet(base, it.manners(it.picture("idle"), it.picture("wind_up"), it.picture("hurt", 1), held) | {
        "wind_up": Clip([it.posed(it.picture("wind_up"), 0, .7), it.posed(bristling, 0, 1.2), *revving * 2],
                        [90, 110, *[66] * 6], once=True),
        "roll": Clip([layered(smear(it.belly, (14, 14), 120 * beat, 120 * beat + 150, 3, "vy"),
                              it.picture("roll", beat))
                      for beat in range(3)], 45),
        "death": Clip(scattering(death, it.burst([spine], 9), 2), [70, 50, 55, 55, 55, 70, 130, 50, 50, 50, 50], True)})


def _puffer(base: Sheet) -> Sheet:
    it = Creature(base, 7)
    # It goes off like a balloon that has been let go.
    path = ((0, 0), (9, 7), (14, 17), (3, 23), (-10, 18), (-13, 8), (-4, 2))
    death = [layered(cloud(it.above(7 + before[1], before[0]), 1.5, 2.2, 3),
                     bent(it.picture("wind_up", size), it.belly, 60 - 70 * age, 1.15, (x, -up)))
             for age, (before, (x, up), size) in enumerate(zip(path[:1] + path, path, (6, 4, 2, 1, 1, 0, 0)))]
    clips = it.manners(it.picture("idle"), it.picture("wind_up", 2), it.picture("hurt", 1),
                       [it.picture("held", index) for index in (0, 1)])
    return staged_sheet(base, clips | {
        "flying": tumbling(it.picture("held"), it.above(9)),
        "death": Clip([*death, it.posed(it.picture("hurt", 1), 0, .5), *poof(it.above(4), "klW")[1:]], 60, once=True)})


def _limpet() -> Sheet:
    it = Creature(limpet.limpet_sheet(), 9)
    reared, clamped = it.picture("wind_up"), it.picture("attack", 1)
    shards = [outline(grid(rows), "K") for rows in ("..l.. .lkj. lkjih", "lkj kji .ih", ".yx. y..w x..w .ww.")]
    slug = outline(grid(".WW..WW. .WK..KW. .GGFFFF. GGFFFFFE GGFmmFEE GFFFFEEE"), "K")
    cracked = layered(clamped, rays(it.above(7), 0, 6, (20, 140, 255)))
    death = [it.posed(cracked, 0, .8), it.posed(cracked, 0, 1.15),
             *(put(NOTHING, slug, it.above(up)) for up in (9, 10, 7, 4)),
             sweating(put(NOTHING, slug, it.above(4)), it.above(5), 0), *poof(it.above(4))]
    return staged_sheet(it.base, it.manners(it.picture("idle"), reared, it.picture("hurt"), [it.picture("held")]) | {
        "walk": Clip([it.posed(it.picture("walk", beat), turn, stretch)
                      for beat, (turn, stretch) in enumerate(((0, .88), (7, 1.08), (0, .88), (-7, 1.08)))], 170),
        "wind_up": Clip([put(it.posed(reared, turn, 1.3), ANGER, it.above(22 + abs(turn) / 8, 11))
                         for turn in (-12, 0, 12, 0)], 70),
        "attack": Clip([layered(rays(it.above(2), 14, 21, (180, 200, 220, 320, 340, 0)), it.posed(clamped, 0, .65)),
                        it.posed(clamped, 0, 1.1), clamped], [110, 70, 170], once=True),
        "death": Clip(scattering(death, it.burst(shards, 5), 2), [70, 60, 55, 55, 55, 70, 130, 50, 50, 50, 50], True)})


def _snatcher() -> Sheet:
    it = Creature(snatcher_sheet(), 8)
    flaps = [it.picture("held_left", index) for index in (0, 1)]
    clips = it.manners(flaps[1], it.picture("wind_up_left"), it.picture("hurt_left"), flaps)
    held = clips.pop("held")
    del clips["hurt"]
    for side in ROWS:
        rears = [bent(it.picture("wind_up_left", index), it.belly, 35, 1.15) for index in (0, 1)]
        for tag, clip in (("held", held), ("wind_up", Clip(rears, 60))):
            mirrored = side in ("right", "down")
            clips[f"{tag}_{side}"] = replace(clip, frames=[flip(art) if mirrored else art for art in clip.frames])
    feathers = [outline(grid(rows), "K") for rows in ("..wv .wvu vvu. y...", "..32 .321 W2..")]
    death = [*(bent(flaps[age % 2], it.belly, -70 * age, 1, (0, -up)) for age, up in enumerate((2, 8, 10, 6))),
             it.posed(it.picture("dazed_left"), 0, .7), it.picture("dazed_left", 2), *poof(it.above(5))]
    return staged_sheet(it.base, clips | {"death": Clip(scattering(death, it.burst(feathers, 7)), 65, once=True)})


def _burrower() -> Sheet:
    it = Creature(burrower.burrower_sheet(), 10)
    hole, mound = staged(inked(burrower.rubble(0, 0))), it.picture("buried")

    def risen(length: int, head: Pixels, turn: float = 0, phase: float = 0) -> Pixels:
        """Only the eel bends. The rim of its hole stays where it is."""
        return layered(it.posed(staged(burrower.eel(length, head, phase, 2, False)), turn), hole)

    stones = it.burst([outline(grid(rows), "m") for rows in ("qJ JI", "J")], 6, 10)
    plunge = [layered(bent(it.picture("held"), it.belly, turn, 1, (0, -up)), hole) for turn, up in ((50, 5), (130, 6))]
    tails = [layered(put(NOTHING, outline(grid(".GF. GFFE .xv. xwwv xwwv")[:rows], "K"), it.above(7 + rows / 2, side)),
                     hole) for rows, side in ((5, -1), (3, 1))]
    return staged_sheet(it.base, {
        "alert": Clip([it.posed(mound, 0, .8), *(put(risen(length, burrower.SHUT), ALARM, it.above(length + 17))
                                                 for length in (8, 7, 4))], [70, 90, 150, 90], once=True),
        "taunt": Clip([risen(length, head, turn, turn / 10) for length, head, turn in (
            (15, burrower.AGAPE, -22), (9, burrower.SHUT, 0), (15, burrower.AGAPE, 22), (8, burrower.SHUT, 0))],
            [150, 90] * 2),
        "recover": Clip([sweating(risen(length, burrower.DIZZY, turn), it.above(12, 6), beat)
                         for beat, (length, turn) in enumerate(((15, 30), (14, 42), (13, 50)))], 140),
        "dive": Clip(scattering([risen(7, burrower.SHUT), *plunge, *tails, mound], stones, 2), 55)})


def _looming(sheet: Sheet) -> Sheet:
    """As it winds up it swells, and its edge glows."""
    floor = int(sheet.clips["body"].frames[0].nonzero()[0].max())

    def swollen(clip: Clip) -> Clip:
        zooms = [min(1.1 + .1 * beat, 1.3) if clip.once else 1.25 for beat in range(len(clip.frames))]
        frames = [bent(art, (MIDDLE, floor - 2), zoom=zoom) for art, zoom in zip(clip.frames, zooms)]
        for beat, art in enumerate(frames):
            paint(art, grow(art > 0) & (art == 0), "vw"[beat % 2])
        return replace(clip, frames=frames)

    return replace(sheet, clips={tag: swollen(clip) if tag.startswith("wind_up") else clip
                                 for tag, clip in sheet.clips.items()})


def antic_sheets() -> dict[str, Sheet]:
    slimes, prickles = slime_sheets(), prickle_sheets()
    sheets = {"crab": _crab(), "bucket_crab": _crab(("tuvwxy", "ghijkl"), True), "hatchling": _crab(("tuvwx", "ABCsW")),
              "slime": _slime(slimes["slime"], 6), "small_slime": _slime(slimes["small_slime"], 4),
              "urchin": _urchin(prickles["urchin"]), "puffer": _puffer(prickles["puffer"]), "limpet": _limpet(),
              "snatcher": _snatcher(), "burrower": _burrower(),
              # The Tide Pit draws thousands, so it has the plain ones.
              "pit_crab": crab.crab_sheet(), "pit_slime": slimes["small_slime"],
              "pit_goblin": FIGHTERS["goblin"].sheet()}
    for (name, goblin), holds in zip(FIGHTERS.items(), ("club", "sling", "shield", "")):
        goblin = replace(goblin, skin=LIME_GOBLIN[0])
        player = Player(goblin, holds)
        sheets[name] = staged_sheet(goblin.sheet(), player.fighting() | (player.chatter() if name == "goblin" else {}))
        sheets[name] = _dyed(sheets[name], *LIME_GOBLIN)
    small = ("crab", "bucket_crab", "hatchling", "slime", "small_slime", "urchin", "limpet", "snatcher", *FIGHTERS)
    return sheets | {name: _looming(sheets[name]) for name in small}
