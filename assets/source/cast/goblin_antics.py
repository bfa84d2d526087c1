"""The goblins as Anchor Isle shows them: with loose limbs, on a stage."""
import math
from dataclasses import dataclass, replace

from cast import goblin_grids as parts
from cast.aseprite import Clip
from cast.drawing import inked
from cast.figure import ROWS, View, facing
from cast.goblins import Goblin
from cast.motion import (ALARM, ANGER, MIDDLE, STAGE, Piece, bent, layered, poof, put, rays, scattering, smear,
                         sweating, tumbling)
from pixels import Pixels, Point, grid, grow, new, outline, paint, paste, recolor, shift, stroke, where

FLOOR = MIDDLE + 11
BELLY = (MIDDLE, FLOOR - 7)
CLUB = outline(grid("..qpo.. .qqpoo5 Wqpppon .qppoon Wqppon5 .qpoon. ..pon.. ..pon.. ...o... ...o... ...n..."), "K")
TORSO = grid("99888877 .988877. .onxwnm.")
JEERING, YELLING = (paste(parts.HEADS[View.DOWN].copy(), grid(rows), 4, top) for rows, top in (
    ("zzzzzKKe KKKzKyye zzzffKye WezeddeW WmGGGmWW .eGFGdd.", 2),
    ("WmWmmWmW mmmmmmmm WmuvvumW", 5)))
Pair = tuple[Point, Point]


@dataclass(frozen=True)
class Stance:
    """Points are right and up from between his feet. The hand that holds his weapon comes first."""

    hands: Pair = ((-6, 3), (6, 3))
    feet: Pair = ((-3, 0), (3, 0))
    body: Point = (0, 0)
    head: Point = (0, 0)
    face: Pixels | None = None
    #: Degrees clockwise from upright. With None he has dropped it.
    weapon: float | None = 0
    lean: float = 0
    stretch: float = 1


def _spot(point: Point) -> Point:
    return MIDDLE - .5 + point[0], FLOOR - 1 - point[1]


def _limb(start: Point, end: Point, tip: str) -> Pixels:
    art = new(STAGE, STAGE)
    line = stroke(art, [_spot(start), _spot(end)])
    steep = abs(end[1] - start[1]) > abs(end[0] - start[0])
    paint(art, shift(line, steep, -(not steep)), "e" if steep else "z")
    paint(art, line, "z" if steep else "e")
    return put(art, grid(tip), (_spot(end)[0] + .6, _spot(end)[1] + .1))


@dataclass(frozen=True)
class Player:
    """A goblin, and what he holds: "club", "sling", "shield" or nothing."""

    goblin: Goblin
    holds: str = ""

    def _held(self, view: View, stance: Stance) -> Pixels:
        frame, (x, y) = new(STAGE, STAGE), _spot(stance.hands[0])
        if stance.weapon is None or not self.holds:
            return frame
        if self.holds == "shield":
            shield = (parts.SHIELD, parts.SHIELD_EDGE, recolor(parts.SHIELD, "vutqp", "onmon"))[view]
            return put(frame, shield, (x, y - 1))
        if self.holds == "club":
            return bent(put(frame, CLUB, (x, y - 4)), (x, y), stance.weapon)
        angle = math.radians(stance.weapon)
        stone = (x + 7 * math.sin(angle), y - 7 * math.cos(angle))
        paint(frame, stroke(frame, [(x, y), stone]), "r")
        return put(frame, parts.SLING_STONE, stone)

    def draw(self, stance: Stance, view: View = View.DOWN) -> Pixels:
        (x, y), art = stance.body, new(STAGE, STAGE)
        apart = 1 if view is View.LEFT else 3
        for side, foot in zip((-1, 1), stance.feet):
            paste(art, _limb((x + side * 1.5, y + 2), foot, "fz ze" if foot[1] > 1 else "... zze"))
        for side, hand in zip((-1, 1), stance.hands):
            paste(art, _limb((x + side * apart, y + 4), hand, "fzz zze .ed"))
        art = put(art, TORSO, (MIDDLE + x, FLOOR - 3.5 - y))
        left, top = round(MIDDLE - 8 + x + stance.head[0]), round(FLOOR - 13 - y - stance.head[1])
        head = paste(new(STAGE, STAGE), parts.HEADS[view] if stance.face is None else stance.face, left, top)
        paste(head, self.goblin.hat[view], left, top - 2)
        paint(art, grow(head > 0) & where(art, "fzed"), "K")
        paste(art, head)
        body = inked(recolor(art, "789fzedc", self.goblin.cloth + self.goblin.skin))
        held = self._held(view, stance)
        in_front = view is not View.UP and (self.holds == "shield" or stance.hands[0][1] < 2)
        return bent(layered(body, held) if in_front else layered(held, body), (MIDDLE, FLOOR - 2), stance.lean,
                    stance.stretch)

    def stalk(self, view: View, overhead: bool = False) -> Clip:
        """On tiptoe, with high knees."""
        frames = []
        for beat in range(6):
            ahead, up = math.cos(beat * math.tau / 6), math.sin(beat * math.tau / 6)
            lift, side = (0, 2, 1)[beat % 3], view is View.LEFT
            feet = ((-4 * ahead if side else -4, max(0, -4 * up)), (4 * ahead if side else 4, max(0, 4 * up)))
            hands: Pair = ((-9, 4 + lift), (4 - ahead, 3 + lift) if side else (7, 4 - up))
            hands = ((-7, 14 + lift), (7, 14 + lift)) if overhead else hands
            frames.append(self.draw(Stance(hands, feet, (0 if side else round(up), lift + 1), (-side, 0),
                                           weapon=-20 + 15 * ahead), view))
        return Clip(frames, 85)

    def _wind_up(self, view: View) -> Clip:
        side = view is View.LEFT
        glare = recolor(YELLING if view is View.DOWN else parts.HEADS[view], "y", "v")
        if self.holds == "sling":
            whirl = Stance(((3 * side - 2, 17), (-7, 5) if side else (9, 6)), ((-5, 0), (5, 0)), face=glare)
            return Clip([layered(smear(_spot(whirl.hands[0]), (11, 9), turn - 280, turn - 90, 3.5),
                                 self.draw(replace(whirl, weapon=turn, body=(0, turn // 180)), view))
                         for turn in range(0, 360, 60)], 45)
        if self.holds == "shield":  # He paws the ground behind it, like a bull.
            bull = Stance(((-7, 5) if side else (-1, 4), (9, 8)), body=(2 * side, -1), head=(-side, -1), face=glare)
            frames = [put(self.draw(replace(bull, feet=((-4, 0), foot)), view), ANGER, _spot((8, 16 + foot[1] // 2)))
                      for foot in ((3, 0), (7, 1), (10, 4))]
            return Clip(frames * 2, 80, once=True)
        lifted = Stance(((-4 if side else -9, 13), (7, 5)), body=(0, 2), face=glare, weapon=-10)
        coiled = Stance(((7 if side else -6, 14), (-7, 6) if side else (8, 5)), ((-4, 0), (5, 0)), (2 * side, 1),
                        (side, 0), glare, 55)
        aloft = Stance(((2 * side - 1, 17), (2 * side + 1, 16)), ((-5, 3), (6, 4)), (0, 2), face=glare, weapon=25)
        frames = [self.draw(stance, view) for stance in (
            lifted, coiled, replace(coiled, weapon=75, head=(side + 1, -1)), aloft, replace(aloft, weapon=75))]
        glint = layered(frames[0], rays(_spot((lifted.hands[0][0] - 1, 22)), 2, 6, range(0, 360, 90)))
        return Clip([glint, *frames[1:3] * 2, *frames[3:]], [100, 75, 75, 75, 75, 150, 170], once=True)

    def _attack(self, view: View) -> Clip:
        hand, turn = (((-2, 1), 175), ((-9, 2), -100), ((3, 13), 5))[view]
        struck = Stance((hand, (8, 7)), ((-4, 0), (5, 3)), (-2 * (view is View.LEFT), 1),
                        (-1 * (view is View.LEFT), -1), YELLING if view is View.DOWN else None, turn)
        if self.holds == "shield":
            rush = replace(struck, hands=(((0, 3), (-10, 5), (3, 11))[view], (9, 7)))
            lines = [rays(BELLY, near, near + 7, [(270, 0, 90)[view] + off for off in (-25, 0, 25)])
                     for near in (11, 14)]
            return Clip([layered(line, self.draw(replace(rush, feet=feet), view)) for line, feet in zip(
                lines, (((-5, 0), (7, 4)), ((-3, 3), (3, 0))))] * 3, 65, once=True)
        start, end, radii = ((270, 85, (15, 19)), (310, 150, (21, 19)), (130, 290, (15, 20)))[view]
        blow = self.draw(struck, view)
        return Clip([layered(smear(BELLY, radii, start, end, 8, "yW"), blow),
                     layered(smear(BELLY, radii, (start + end) / 2, end, 3, "xy"), blow),
                     self.draw(replace(struck, feet=((-5, 0), (5, 0)), face=None), view)], [90, 130, 180], once=True)

    def _kick(self, view: View) -> Clip:
        back = Stance(((-9, 8), (8, 10)), ((-1, 0), (8, 5)), (0, 1), weapon=-30, lean=-14)
        kicked = Stance(((-7, 11), (10, 6)), ((-11, 7), (2, 0)), (0, 2), weapon=20, lean=18)
        frames = [self.draw(stance, view) for stance in (back, replace(back, feet=((-1, 0), (10, 9)), lean=-24),
                                                         kicked)]
        return Clip([*frames[:2], layered(smear(BELLY, (15, 9), 30, 210, 5), frames[2]), frames[2]],
                    [150, 250, 90, 170], once=True)

    def _hurt(self, view: View) -> Clip:
        face = parts.DAZED if view is View.DOWN else recolor(parts.HEADS[view], "y", "K")
        reel = Stance(((-10, 8), (10, 10)), ((-6, 4), (3, 1)), (0, 2), face=face, weapon=-50, lean=22)
        return Clip([self.draw(reel, view), self.draw(replace(reel, lean=10, body=(0, 1)), view),
                     self.draw(Stance(face=face, head=(0, -2), weapon=-60), view)], [90, 80, 90], once=True)

    def _death(self) -> Clip:
        """He is knocked head over heels and lands on his back. What he held flies off."""
        spread = self.draw(Stance(((-10, 9), (10, 9)), ((-6, 0), (6, 0)), (0, 1), face=parts.DAZED, weapon=None))
        flight = [bent(spread, BELLY, turn, 1, (0, -up)) for turn, up in ((40, 7), (130, 12), (220, 12), (300, 6))]
        flat = [self.draw(Stance(((-11, 1), (11, 1)), ((-6, up), (6, 17 - up)), head=(0, -5), face=parts.DAZED,
                                 weapon=None, stretch=stretch)) for up, stretch in ((8, .7), (11, 1), (6, 1))]
        dropped = {"club": CLUB, "sling": parts.SLING_STONE, "shield": parts.SHIELD}
        pieces = [Piece(outline(grid("W 5"), "K"), BELLY, (MIDDLE + 17, FLOOR + 2), 14)]
        pieces += [Piece(dropped[self.holds], BELLY, (MIDDLE - 18, FLOOR - 1), 20, -450)] if self.holds else []
        frames = [bent(spread, BELLY, 0, 1.25), *flight, *flat, *poof((MIDDLE, FLOOR - 5))]
        return Clip(scattering(frames, pieces), [60, 55, 55, 55, 55, 70, 90, 90, 50, 50, 50, 50], once=True)

    def _flailing(self, beat: int) -> Stance:
        ahead, up = math.cos(beat * math.tau / 6), math.sin(beat * math.tau / 6)
        return Stance(((-11 - ahead, 9 + 6 * up), (11 - ahead, 9 - 6 * up)),
                      ((-5 - 3 * ahead, 1 - 3 * up), (5 - 3 * ahead, 1 + 3 * up)), (0, 2), (round(ahead), 0),
                      parts.SCARED, None)

    def chatter(self) -> dict[str, Clip]:
        """How he talks, in each mood of the portraits."""
        def clip(milliseconds: int, *stances: Stance) -> Clip:
            return Clip([self.draw(stance) for stance in stances], milliseconds)

        glad = recolor(parts.GLAD, "W", "e")
        start = Stance(((-9, 9), (9, 9)), ((-5, 3), (5, 3)), (0, 3), face=parts.SCARED)
        point = Stance(((-7, 5), (10, 7)), ((-5, 2), (4, 0)), (1, 2), face=YELLING, lean=14)
        laugh = Stance(((-7, 3), (3, 2)), ((-5, 2), (4, 0)), (0, 1), (1, 0), glad, -30, 14)
        slap = Stance(((-7, 2), (8, 6)), ((-5, 0), (5, 0)), head=(0, -2), face=glad, weapon=-50, lean=-8)
        squat = Stance(((-7, 1), (7, 1)), ((-5, 0), (5, 0)), head=(0, -2))
        stamp = Stance(((-9, 11), (8, 2)), ((-4, 0), (5, 4)), (0, 1), face=YELLING)
        return {
            "talk": clip(140, Stance(((-7, 2), (7, 7)), head=(0, -1), lean=-10), point,
                         replace(point, hands=((-7, 4), (9, 4)), face=None, lean=6), point, squat,
                         replace(start, face=YELLING), squat, Stance(face=YELLING), Stance(), Stance()),
            "nod": clip(150, *[Stance()] * 4, *[squat, Stance(body=(0, 1))] * 2),
            "recoil": clip(130, replace(start, lean=18),
                           *[Stance(((-7, 10), (7, 10)), head=(side, -2), face=parts.SCARED) for side in (-1, 1)] * 3),
            "happy": clip(120, *[laugh, replace(laugh, head=(1, -1), body=(0, 0), lean=6)] * 3,
                          *[slap, replace(slap, hands=((-7, 2), (5, 1)), head=(0, -3))] * 2, *[Stance(face=glad)] * 4),
            "shocked": Clip([sweating(self.draw(replace(start, body=(beat % 2, 2), feet=((-5, 0), (5, 0)))),
                                      _spot((0, 13)), beat) for beat in range(3)], 90),
            "sad": clip(420, *(Stance(((-6, 0), (6, 0)), head=(side, -3), face=parts.SCARED) for side in (-1, 1))),
            "angry": Clip([put(self.draw(stamp), ANGER, _spot((9, 17))),
                           self.draw(Stance(((-9, 4), (10, 9)), ((-4, 0), (5, 0)), head=(0, -2)))], 140)}

    def fighting(self) -> dict[str, Clip]:
        clips: dict[str, Clip] = {}
        for direction, view in ROWS.items():
            tug = [self.draw(Stance(((-9, 4), (-7, 5)), ((-6, 0), (step, 0)), (1, 0), weapon=None, lean=lean), view)
                   for step, lean in ((0, 14), (3, 28))]
            sided = {"stalk": self.stalk(view), "walk": replace(self.stalk(view), milliseconds=70),
                     "wind_up": self._wind_up(view), "attack": self._attack(view), "hurt": self._hurt(view),
                     "kick": self._kick(view), "tug": Clip(tug, 140),
                     "idle": Clip([self.draw(Stance(((-9, 3 + up), (6, 3 - sink)), body=(0, 1), head=(0, -sink),
                                                    weapon=turn), view)
                                   for up, sink, turn in ((0, 0, -10), (2, 0, 5), (0, 1, -25), (0, 2, -40))], 170)}
            sided["walk"] = replace(sided["walk"], frames=[bent(art, (MIDDLE, FLOOR), -6 * (view is View.LEFT), 1.08)
                                                           if beat % 3 == 1 else art
                                                           for beat, art in enumerate(sided["walk"].frames)])
            clips |= {f"{tag}_{direction}": replace(clip, frames=facing(direction, list(clip.frames)))
                      for tag, clip in sided.items()}
        jump = Stance(((-10, 13), (10, 13)), ((-7, 5), (7, 5)), (0, 5), face=YELLING, weapon=-20)
        jeer = self.draw(Stance(((-10, 12), (9, 10)), ((-2, 0), (7, 4)), (-1, 1), face=JEERING, weapon=-30, lean=-12))
        squat = self.draw(Stance(((-10, 8), (10, 8)), ((-5, 0), (5, 0)), head=(0, -2), face=JEERING))
        other = self.draw(Stance(((-9, 14), (11, 8)), ((-7, 4), (2, 0)), (1, 1), face=JEERING, weapon=30, lean=12))
        puffed = Stance(((-8, 0), (6, 0)), ((-5, 0), (5, 0)), head=(0, -3), face=JEERING, weapon=-95)
        return clips | {
            "alert": Clip([self.draw(Stance(head=(0, -2), stretch=.85)),
                           *(put(shift(self.draw(jump), 0, -up), ALARM, _spot((0, 25 + up))) for up in (2, 3, 0))],
                          [70, 90, 150, 90], once=True),
            "taunt": Clip([jeer, squat, other, squat], [200, 120, 200, 120]),
            "hop": Clip([self.draw(jump), self.draw(replace(jump, feet=((-9, 7), (9, 7)), face=JEERING))], 120),
            "recover": Clip([sweating(self.draw(replace(puffed, head=(0, -sink))), _spot((0, 9)), beat)
                             for beat, sink in enumerate((1, 3, 4))], 130),
            "held": Clip([sweating(self.draw(self._flailing(beat)), _spot((0, 14)), beat) for beat in range(6)], 55),
            "flying": tumbling(self.draw(self._flailing(0)), BELLY), "death": self._death()}


def sneaking(goblin: Goblin, loot: Pixels) -> dict[str, Clip]:
    """A thief's tiptoe, with any `loot` held over his head."""
    clips = {}
    for direction, view in ROWS.items():
        frames = [put(art, loot, _spot((0, 17 + (0, 2, 1)[beat % 3])))
                  for beat, art in enumerate(Player(goblin).stalk(view, loot.size > 1).frames)]
        clips[f"walk_{direction}"] = Clip(facing(direction, frames), 95)
    return clips


def munching(goblin: Goblin, food: Pixels) -> Clip:
    frames = [put(Player(goblin).draw(Stance(((-7, up), (7, up)), head=(0, nod), face=face)), food, _spot((0, up)))
              for up, nod, face in ((1, 1, YELLING), (4, -1, None), (1, 0, JEERING), (1, -1, None))]
    return Clip([*frames, *frames[2:]], [260, 140, 130, 130, 130, 130])
