"""Goblins, posed from a head, a hat, a body and whatever they carry."""
import math
from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from cast import goblin_grids as parts
from cast.aseprite import Clip, Sheet, still
from cast.drawing import centered, inked, spinning, standing
from cast.effects import dust
from cast.figure import ROWS, View, facing
from pixels import Pixels, flip, grid, new, outline, oval, paint, paste, recolor, shift, stroke

SIZE = 24
#: Where the head's grid goes in a frame.
LEFT, HEAD_TOP = 4, 10
FORWARD = {View.DOWN: (0, 1), View.LEFT: (-1, 0), View.UP: (0, -1)}
ALARM = outline(grid("yx yx xw .. yx"), "K")

#: Adds what is carried to a frame, given the view, the act (carry, raise or strike) and a frame count.
Gear = Callable[[Pixels, View, str, int], Pixels]


def _hold(frame: Pixels, thing: Pixels, x: int, y: int, behind: bool) -> Pixels:
    layer = paste(new(SIZE, SIZE), thing, x, y)
    return paste(layer, frame) if behind else paste(frame, layer)


def _bare(frame: Pixels, view: View, act: str, tick: int) -> Pixels:
    return frame


def _club(frame: Pixels, view: View, act: str, tick: int) -> Pixels:
    if act == "carry":
        return _hold(frame, parts.CLUB, (1, 1, 16)[view], (11, 13, 11)[view] + tick % 2 - (view is View.LEFT), True)
    if act == "raise":
        return _hold(frame, parts.CLUB, (2, 14, 15)[view] + tick % 2, 5, True)
    club, x, y = ((parts.CLUB[::-1], 3, 13), (np.rot90(parts.CLUB), 0, 16), (parts.CLUB, 13, 1))[view]
    if tick == 0:
        arc = oval(frame, 11, 13, 11, 11) & ~oval(frame, 13, 14, 11, 10) & (frame == 0)
        arc[(22, 18, 11)[view]:] = False
        paint(frame, arc, "W")
    return _hold(frame, club, x, y, view is View.UP)


def _sling(frame: Pixels, view: View, act: str, tick: int) -> Pixels:
    cord = new(SIZE, SIZE)
    if act == "carry":
        x = (4, 6, 19)[view]
        paint(cord, stroke(cord, [(x + (1, 2, -1)[view], 18), (x, 20)]), "r")
        return _hold(paste(frame, cord), parts.SLING_STONE, x - 3, 18 - tick % 2, False)
    if act == "strike":
        paint(cord, stroke(cord, ([(7, 18), (4, 22)], [(6, 17), (1, 16)], [(17, 14), (17, 4)])[view]), "r")
        return paste(frame, inked(cord))
    angle = tick * math.pi / 2 + .4
    orbit = [(12 + 8.5 * math.cos(angle - lag / 4), 5 + 3 * math.sin(angle - lag / 4)) for lag in range(10)]
    paint(cord, stroke(cord, orbit), "W")
    paint(cord, stroke(cord, [(12, 8), orbit[0]]), "r")
    paste(cord, outline(grid("fz ze ed"), "K"), 10, 6)
    return paste(paste(cord, frame), parts.SLING_STONE, round(orbit[0][0]) - 3, round(orbit[0][1]) - 3)


def _shield(frame: Pixels, view: View, act: str, tick: int) -> Pixels:
    push = {"carry": 0, "raise": -1, "strike": 2}[act]
    if view is View.LEFT:
        return _hold(frame, parts.SHIELD_EDGE, 2 - push, 14 - tick % 2, False)
    if view is View.UP:
        return _hold(frame, recolor(parts.SHIELD, "vutqp", "onmon"), 12, 11 - 2 * push + tick % 2, True)
    return _hold(frame, parts.SHIELD, {"carry": 0, "raise": 1, "strike": 5}[act], 14 - tick % 2, False)


def _staff(frame: Pixels, view: View, act: str, tick: int) -> Pixels:
    return _hold(frame, parts.STAFF, (0, 0, 16)[view], 8 - tick % 2, True)


def _candle(frame: Pixels, view: View, act: str, tick: int) -> Pixels:
    return _hold(frame, parts.CANDLE[tick % 2], (1, 1, 17)[view], 13, view is View.UP)


@dataclass(frozen=True)
class Goblin:
    hat: list[Pixels]
    cloth: str
    gear: Gear
    skin: str = "fzedc"
    bearded: bool = False

    def figure(self, view: View, body: Pixels, head: Pixels, dx: int = 0, dy: int = 0) -> Pixels:
        """`dx` and `dy` move the head."""
        frame = paste(new(SIZE, SIZE), body, LEFT, SIZE - 1 - len(body))
        paste(frame, head, LEFT + dx, HEAD_TOP + dy)
        if self.bearded and head is parts.HEADS[view]:
            paste(frame, parts.BEARD[view], LEFT + dx, HEAD_TOP + dy + 1)
        paste(frame, self.hat[view], LEFT + dx, HEAD_TOP + dy - 2)
        return inked(recolor(frame, "789fzedc", self.cloth + self.skin))

    def pose(self, view: View, body: str, dx: int = 0, dy: int = 0, act: str = "carry", tick: int = 0) -> Pixels:
        head = parts.HEADS[view] if act == "carry" else recolor(parts.HEADS[view], "y", "vW"[tick % 2])
        return self.gear(self.figure(view, parts.BODIES[body][view], head, dx, dy), view, act, tick)

    def strolling(self, view: View) -> dict[str, Clip]:
        stand = self.pose(view, "stand")
        step, other = (self.pose(view, body, dy=1, tick=1) for body in ("step", "other_step"))
        return {"idle": Clip([stand, self.pose(view, "stand", dy=1, tick=1)], [420, 300]),
                "walk": Clip([step, stand, other, stand], 110)}

    def fighting(self, view: View) -> dict[str, Clip]:
        dx, dy = FORWARD[view]
        if self.gear is _sling:
            tell = Clip([self.pose(view, "stand", dy=1, act="raise", tick=tick) for tick in range(4)], 70)
        else:
            # He draws himself up, then sinks and rocks back, and trembles there.
            rearing = [shift(self.pose(view, "stand", -dx, -1, "raise", tick), 0, -tick) for tick in (0, 1)]
            coiled = [shift(self.pose(view, "crouch", -2 * dx + sway, sink, "raise", tick), -dx * (1 + tick % 2), 0)
                      for tick, (sway, sink) in enumerate(((0, 2), (0, 3), (-1, 4), (1, 4), (-1, 4), (1, 4)))]
            tell = Clip([paste(frame, ALARM, (17, 4, 3)[view], 3) for frame in rearing + coiled],
                        [60, 110, 60, 60, 55, 55, 55, 55], once=True)
        lunges = [self.pose(view, "lunge", 2 * dx, dy + (view is View.LEFT), "strike", tick) for tick in range(2)]
        head = parts.DAZED if view is View.DOWN else recolor(parts.HEADS[view], "y", "e")
        reels = [self.figure(view, parts.BODIES[body][view], head, -reach * dx, sink)
                 for body, reach, sink in (("lunge", 2, 0), ("crouch", 1, 2))]
        if self.gear is _shield:
            reels = [_shield(frame, view, "carry", 1) for frame in reels]
        return {"wind_up": tell,
                "attack": Clip([*lunges, self.pose(view, "crouch", dx, 2)], [90, 170, 140], once=True),
                "hurt": Clip(reels, [140, 120], once=True)}

    def helpless(self) -> dict[str, Clip]:
        held = [self.figure(View.DOWN, body, parts.SCARED, dx, -1) for body, dx in (
            (parts.FLAILING, 0), (parts.KICKING, 1), (flip(parts.FLAILING), 0), (flip(parts.KICKING), -1))]
        dazed = self.figure(View.DOWN, parts.KICKING, parts.DAZED)
        fallen = shift(np.rot90(dazed, -1), 4, 3)
        puffs = [standing(dust(*size), SIZE, SIZE) for size in ((3, 4), (5, 2.8), (6.2, 1.4))]
        return {
            "held": Clip(held, 80),
            "dazed": Clip([self.figure(View.DOWN, parts.SPRAWLED, parts.DAZED, dx, dy)
                           for dx, dy in ((-2, 2), (-1, 3), (1, 3), (2, 2), (1, 1), (-1, 1))], 120),
            "flying": Clip(spinning(self.figure(View.DOWN, parts.FLAILING, parts.SCARED)), 55),
            "cower": Clip([self.figure(View.DOWN, parts.HUDDLED[:5], parts.SCARED, dx, 2) for dx in (0, 1, 0, -1)], 70),
            "death": Clip([shift(dazed, 0, -3), shift(fallen, 0, -3), fallen, *puffs], [100, 90, 300, 70, 70, 70],
                          once=True)}

    def talking(self) -> dict[str, Clip]:
        stand = parts.BODIES["stand"][View.DOWN]
        frames = [self.gear(self.figure(View.DOWN, body, head, dy=dy), View.DOWN, "carry", 0) for body, head, dy in (
            (stand, parts.GLAD, 0), (parts.FLAILING, parts.CHATTING, -1), (stand, parts.CHATTING, 0))]
        return {"talk": Clip([frames[0], frames[1], frames[0], frames[2]], 180), "cower": self.helpless()["cower"]}

    def sheet(self) -> Sheet:
        clips = {}
        for direction, view in ROWS.items():
            for name, clip in (self.strolling(view) | ({} if self.bearded else self.fighting(view))).items():
                clips[f"{name}_{direction}"] = replace(clip, frames=facing(direction, list(clip.frames)))
        return Sheet(clips | (self.talking() if self.bearded else self.helpless()))


GUARD = Goblin(parts.HELMET, "234", _shield, "zedcb")
FIGHTERS = {"goblin": Goblin(parts.MOHAWK, "tuv", _club), "slinger": Goblin(parts.HOOD, "DEF", _sling),
            "shield_goblin": GUARD, "shield_goblin_bare": replace(GUARD, gear=_bare)}
FRIENDS = {"nib": Goblin(parts.BLOSSOM, "pqr", _bare), "wick": Goblin(parts.NIGHTCAP, "hij", _candle)}


def goblin_sheets() -> dict[str, Sheet]:
    goblins = FIGHTERS | {"goblin_chief": Goblin(parts.CROWN, "DEF", _staff, bearded=True)}
    stone = centered(parts.SLING_STONE, 8, 8)
    shield, edge = (centered(art, 16, 16) for art in (parts.SHIELD, parts.SHIELD_EDGE))
    return {name: goblin.sheet() for name, goblin in goblins.items()} | {
        "shield": Sheet({"idle": still(shield), "held": Clip([shield, edge, flip(shield), flip(edge)], 70)}),
        "sling_stone": Sheet({"idle": still(stone), "spin": Clip([np.rot90(stone, turn) for turn in range(4)], 60)})}
