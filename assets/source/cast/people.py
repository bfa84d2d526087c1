"""The islanders as Anchor Isle shows them: they talk with their hands, show their moods, and have work to do."""
import math
from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from cast import goblin_grids as parts
from cast.aseprite import Clip, Sheet
from cast.drawing import inked
from cast.figure import ROWS, SIZE, Figure, View, facing, shut_eyes
from cast.goblin_antics import Player, munching, sneaking
from cast.goblins import FRIENDS, Goblin
from cast.guests import GUESTS
from cast.motion import (ANGER, DROP, MIDDLE, STAGE, bent, cloud, layered, leaning, put, rays, smear, staged,
                         staged_sheet, sweating, within_reach)
from cast.thieves import MOONLIT, THIEVES, thief_sheets
from cast.villagers import VILLAGERS
from palette import DARKER
from pixels import Pixels, Point, grid, new, outline, oval, paint, paste, shift, stroke, where

#: How much longer their legs and their trunks are than the typed ones.
LEGS, TRUNK = 3, 2
HEIGHT = 22
ARM = 7
GROUND = MIDDLE + HEIGHT // 2 - 1
#: Where the typed figure's feet would be. Hands and tools are placed from here.
FLOOR = GROUND - LEGS - TRUNK
FEET = (MIDDLE, GROUND - 1)
Hands = tuple[Point, Point]
HANGING: Hands = ((-6, 1), (6, 1))
#: Each foot, right and up from the ground between them.
TOGETHER: Hands = ((-2, 0), (2, 0))
APART: Hands = ((-4, 0), (4, 0))


def _at(point: Point) -> Point:
    """From right and up of the middle of `FLOOR`, to the stage."""
    return MIDDLE + point[0], FLOOR - point[1]


def _line(key: str, *points: Point) -> Pixels:
    frame = new(STAGE, STAGE)
    paint(frame, stroke(frame, [_at((x - .5, y + .5)) for x, y in points]), key)
    return frame


def _thing(rows: str, at: Point, turn: float = 0) -> Pixels:
    return bent(put(new(STAGE, STAGE), outline(grid(rows), "K"), _at(at)), _at(at), turn)


def _bubble(radius: int) -> Pixels:
    """From a sleeper's nose."""
    frame = new(STAGE, STAGE)
    x, y = _at((3 + radius, 7))
    paint(frame, oval(frame, x, y, radius + .5, radius + .5), "l")
    paint(frame, oval(frame, x + .5, y + .5, radius - .6, radius - .6), "k")
    return frame


@dataclass(frozen=True)
class Person:
    figure: Figure
    #: The keys of the sleeves, and of the hands.
    sleeve: str
    skin: str = "CB"
    #: How much shorter their legs are than the others'.
    short: int = 0
    #: What they have in one hand, as a grid.
    prop: str = ""

    def _head(self, view: View, face: str) -> Pixels:
        head = self.figure.head(view)
        rows, columns = np.nonzero(where(head, "K"))
        if "shut" in face:
            head = shut_eyes(head)
        if "open" in face and len(rows):
            left = SIZE // 2 - 1 if view is View.DOWN else int(columns.min()) - 1
            paste(head, grid("tt uv"), left, int(rows.max()) + 1)
        return head

    def _placed(self, layer: Pixels) -> Pixels:
        """On the stage, with two rows of the trunk doubled."""
        rows = sorted([*range(SIZE), self.figure.neck + 1, min(self.figure.neck + 2, SIZE - 3)])
        return paste(new(STAGE, STAGE), layer[rows], MIDDLE - SIZE // 2, FLOOR + 1 - SIZE)

    def _legs(self, view: View, feet: Hands, sink: int) -> Pixels:
        typed, trunk, _ = self.figure.layers(View.DOWN)
        rows = [row[row > 0] for row in typed if row.any()]
        cloth = rows[0][0] if len(rows) > 1 else DARKER[trunk[SIZE - 3, SIZE // 2 - 2]]
        art, side = new(STAGE, STAGE), view is View.LEFT
        for hip, (x, up) in zip((2, -2), feet[::-1]):
            top = (MIDDLE - 1 + hip * (not side), GROUND - LEGS - len(rows) - 1 + sink)
            foot = (MIDDLE - 1 + round(x), GROUND - 1 - round(up))
            line, leg = stroke(art, [top, foot]), new(STAGE, STAGE)
            leg[shift(line, 1, 0)], leg[line] = DARKER[cloth], cloth
            paste(leg, np.full((1, 3), rows[-1][0], np.uint8), foot[0] - (side or hip < 0), foot[1])
            paste(art, DARKER[leg] if side and hip > 0 else leg)
        return art

    def draw(self, hands: Hands | None = HANGING, face: str = "", nod: tuple[int, int] = (0, 0), view: View = View.DOWN,
             holding: Pixels | None = None, feet: Hands = TOGETHER, sink: int = 0) -> Pixels:
        """`face` may have the words "shut", for the eyes, and "open", for the mouth. No `hands` is the typed arms."""
        _, trunk, typed_arms = self.figure.layers(view)
        trunk[:self.figure.neck] = 0
        arms, fists, prop = (new(STAGE, STAGE) for _ in range(3))
        for side, hand in zip((-1, 1), hands or ()):
            shoulder = (side * (1 if view is View.LEFT else 3.5), 14 - self.figure.neck)
            hand = within_reach(shoulder, hand, ARM + (view is View.LEFT)) if holding is None else hand
            arm = _line(self.sleeve[0], shoulder, hand)
            paint(arms, shift(arm > 0, 0, 1) | shift(arm > 0, -side, 0), self.sleeve[1])
            paste(arms, arm)
            if self.prop and side > 0:
                prop = put(prop, outline(grid(self.prop), "K"), _at((hand[0] + 1, hand[1] + 3)))
            fists = put(fists, grid(f"{self.skin[0] * 2} {self.skin}"), _at(hand))
        upper = layered(arms, fists, self._placed(trunk), shift(self._placed(self._head(view, face)), *nod),
                        self._placed(typed_arms) * (hands is None))
        sink = min(sink + self.short, LEGS)
        body = inked(layered(self._legs(view, feet, sink), shift(upper, 0, sink)))
        shown = [] if view is View.UP else [shift(inked(fists), 0, sink)]
        held = shift(prop, 0, sink) if holding is None else holding
        return layered(held, body) if self.prop and view is View.UP else layered(body, held, *shown)

    def _tipped(self, art: Pixels, degrees: float) -> Pixels:
        return leaning(art, GROUND - 1, FLOOR + 3 - SIZE + self.figure.neck + self.short, degrees)

    def _stroll(self, view: View, breath: int) -> dict[str, Clip]:
        stand, out, blink = (self.draw(None, face, (0, nod), view) for face, nod in (("", 0), ("", 1), ("shut", 0)))
        steps = []
        for beat in range(6):
            ahead, up = math.cos(beat * math.tau / 6), math.sin(beat * math.tau / 6)
            x = -4 * ahead if view is View.LEFT else -2
            hands = ((-7 * abs(ahead), 2), (6 * abs(ahead), 2)) if view is View.LEFT else (
                (-7, 2 + 2 * ahead), (7, 2 - 2 * ahead))
            steps.append(self.draw(hands, view=view, feet=((x, max(0, -3 * up)), (-x, max(0, 3 * up))),
                                   sink=(1, 0, -1)[beat % 3]))
        return {"idle": Clip([stand, out, stand, blink, stand, out], [2 * breath, breath, breath, 120, breath, breath]),
                "walk": Clip(steps, 100)}

    def _conversing(self, view: View) -> dict[str, Clip]:
        """How they say a line, and how they take one."""
        def pose(hands: Hands, face: str = "", lean: float = 0, feet: Hands = TOGETHER, sink: int = 0,
                 up: int = 0) -> Pixels:
            art = self.draw(hands, face, (0, int(sink > 0)), view, feet=feet, sink=sink)
            return shift(self._tipped(art, -lean if view is View.LEFT else -lean * .6), 0, -up)

        rest, point = pose(HANGING), pose(((-12, 8), (7, 3)), "open", 14, APART)
        offer: Hands = ((-9, 5), (6, 1))
        tucked: Hands = ((-5, 2), (4, 1))
        cringes = [sweating(pose(((-8, 10 + beat % 2), (7, 11 - beat % 2)), "shut", -14, APART, 1), _at((2, 11)), beat)
                   for beat in range(6)]
        return {
            "talk": Clip([pose(offer, "open", 6), pose(offer, "", 6), pose(((-8, 3), (6, 1)), "open", sink=1), rest,
                          pose(((-6, 1), (9, 5)), "open", -5), pose(((-6, 1), (8, 4)), "shut"), rest],
                         [190, 130, 170, 260, 190, 150, 480]),
            "ask": Clip([pose(((-5, 3), (5, 3)), "open", sink=1), pose(((-9, 6), (9, 6)), "open", 12),
                         *(pose(((-6, 1), (9, 9 + up)), "", -10) for up in (0, 2, 0, 2))], [140, 520, *[190] * 4]),
            "smile": Clip([*[pose(((-5, 3), (5, 3)), "shut open", -6, sink=sink) for sink in (0, 1)] * 3, rest],
                          [*[120] * 6, 900]),
            "exclaim": Clip([pose(((-6, 9), (6, 1)), "", -9), point, pose(((-9, 3), (7, 2)), "", 7, APART, 1), point,
                             pose(((-4, 3), (4, 3)), "shut", 0, APART, 2), pose(((-9, 8), (9, 8)), "open", 0, APART),
                             pose(((-9, 4), (9, 4)), "open"), rest], [110, 170, 110, 150, 110, 260, 130, 520]),
            "nod": Clip([rest, *[pose(HANGING, "shut", 10, sink=1), rest] * 2], [480, 150, 150, 150, 640]),
            "recoil": Clip([pose(((-11, 13), (11, 11)), "open", -18, tucked, up=4), *cringes], [190, *[140] * 6])}

    def clips(self, breath: int, prop: str = "") -> dict[str, Clip]:
        """They talk with `prop` in their hand."""
        draw, talker = self.draw, replace(self, prop=prop)
        clips = {f"{tag}_{direction}": replace(clip, frames=facing(direction, list(clip.frames)))
                 for direction, view in ROWS.items()
                 for tag, clip in (self._stroll(view, breath) | talker._conversing(view)).items()}
        glad = draw(((-10, 13), (10, 13)), "shut open", feet=((-5, 2), (5, 2)))
        crouched = draw(((-8, 3), (8, 3)), "shut", (0, 1), feet=APART, sink=2)
        cheer = Clip([crouched, bent(glad, FEET, -10, 1, (-1, -5)), crouched, bent(glad, FEET, 10, 1, (1, -5))],
                     [130, 230] * 2)
        laughs = [talker.draw(((-4, 3), (8, 4 - sink)), "shut open", (0, sink - 1), feet=APART, sink=2 * sink)
                  for sink in (0, 1)]
        beaming = talker.draw(((-7, 3), (7, 2)), "shut")
        fright = [bent(draw(((-11, 10 + up), (11, 10 - up)), "open", (0, -1),
                            feet=((-4, max(0, -up)), (4, max(0, up)))),
                       FEET, 2.5 * up, move=(0, -2 * (up == 0))) for up in (4, 0, -4, 0)]
        snores = [layered(draw(HANGING, "shut open" if size > 2 else "shut", (size // 3, 2 - size // 2)),
                          _bubble(size)) for size in (1, 2, 3, 4, 2)]
        fuming = [bent(draw(((-7, 3), (9, 15)), "open", feet=((-3, 0), (5, 4)), sink=-1), FEET, -10),
                  layered(rays(FEET, 8, 12, (195, 345, 325)),
                          draw(((-7, 3), (11, 4)), "shut", (0, 1), feet=APART, sink=2)),
                  draw(((-9, 13), (9, 9)), "open", feet=APART), draw(((-9, 9), (9, 13)), feet=APART)]
        return clips | {
            "duck": Clip([draw(((-6, 10), (6, 10)), "shut", (side, 2), feet=APART, sink=3) for side in (0, 1)], 90),
            "sleep": Clip(snores, [400, 220, 220, 500, 160]),
            "happy": Clip([*laughs * 3, *[self._tipped(beaming, lean) for lean in (-7, 0, 7, 0)] * 2],
                          [*[120] * 6, *[260] * 8]),
            "cheer": cheer,
            "shocked": Clip([sweating(art, _at((0, 12)), beat) for beat, art in enumerate(fright)], 90),
            "sad": Clip([put(self._tipped(draw(((-5, -1), (3, 6)), "shut", (0, 2), sink=abs(side)), 9 * side), DROP,
                             _at((-8, 8 - 3 * beat))) for beat, side in enumerate((-1, 0, 1, 0))], 260),
            "angry": Clip([put(art, ANGER, _at((-10, 17 + beat % 2))) for beat, art in enumerate(fuming)],
                          [170, 130, 110, 110]),
            "wry": Clip([draw(((-11, 8), (11, 8)), "shut", (1, 1), sink=-1), draw(((-9, 4), (9, 4)), "", (1, 0))], 480)}


def _hammer(who: Person) -> Clip:
    def beat(hand: Point, turn: float, nod: int) -> Pixels:
        hammer = bent(_thing("W5543 54432 ..p.. ..p.. ..o..", (hand[0], hand[1] + 3)), _at(hand), turn)
        return who.draw((hand, (6, 3)), nod=(0, nod), holding=layered(_thing("yx.xw. xw.wv3 .wwv..", (2, 2)), hammer))

    hit = beat((-6, 3), 85, 2)
    sparks = [rays(_at((1, 3)), near, near + 4, (200, 235, 300, 335, 20), key) for near, key in ((6, "y"), (11, "w"))]
    return Clip([beat((-9, 8), -10, 0), beat((-8, 15), -50, -1),
                 layered(smear(_at((-2, 10)), (12, 11), 260, 110, 4), hit, sparks[0]), layered(hit, sparks[1]),
                 beat((-7, 5), 45, 1)], [130, 300, 80, 110, 130])


def _sweep(head: str, dirt: str) -> Callable[[Person], Clip]:
    def job(who: Person) -> Clip:
        frames = []
        for x in (11, 4, -7, -12, -5, 6):
            broom = layered(inked(_line("p", (x / 5, 4), (x, -3))), _thing(head, (x, -5), -2 * x))
            dust = cloud(_at((x - 6, -5 - x / 4)), 2, 2, 3, dirt) * (x < -5)
            frames.append(layered(dust, who.draw(((x / 4 - 1, 4), (x / 2 + 1, 2)), nod=(round(x / 9), 1),
                                                 holding=broom)))
        return Clip(frames, [200, 90, 90, 200, 130, 130])
    return job


def _fish(who: Person) -> Clip:
    def beat(tip: Point, end: Point, catch: str = "W v", face: str = "") -> Pixels:
        rod = layered(_line("l", tip, end), inked(_line("q", (3, 4), (tip[0] * .6 + 2, tip[1] * .8), tip)),
                      _thing(catch, end))
        return who.draw(((2, 4), (5, 6)), face, holding=rod)

    fish = "..kk. .klKk .kljk .kjj. ..j.. .j.j."
    return Clip([beat((-8, 22), (-17, 15)), layered(smear(_at((3, 8)), (16, 16), 235, 350, 3),
                                                    beat((15, 15), (22, 14))),
                 *[beat((16, 13 - dip), (18, -14 - dip)) for dip in (0, 1)] * 2, beat((17, 6), (18, -17), "W", "open"),
                 beat((11, 21), (16, 1), fish, "open"),
                 *[beat((12, 20), (x, 10), fish, "shut open") for x in (15, 10)] * 2],
                [300, 120, 450, 300, 450, 300, 250, 120, *[170] * 4])


def _sow(who: Person) -> Clip:
    bag = _thing("qyxyp qrrqp qrqpp .qpp.", (5, 3))
    frames = [who.draw((hand, (7, 5)), nod=nod, holding=bag) for hand, nod in (((3, 5), (1, 1)), ((-4, 4), (0, 0)))]
    for age in range(3):
        seeds = [_line("ys"[seed % 2], *[(-11 - age * seed - age, 9 + seed - age * age * 2.4 + up) for up in (0, 1)])
                 for seed in range(5)]
        frames.append(layered(who.draw(((-10, 9 - 2 * age), (7, 5)), nod=(-1, 0), holding=bag), *seeds))
    return Clip(frames, [320, 80, 130, 130, 200])


def _skip(who: Person) -> Clip:
    frames = []
    for reach, up in ((15, 0), (8, 0), (-9, 3), (-13, 5), (3, 3), (11, 0)):
        rope = _line("y", *[(8 * math.cos(turn * math.pi / 8), 2 + reach * math.sin(turn * math.pi / 8) ** .7)
                            for turn in range(8)], (-8, 2))
        body = who.draw(((-7, 4), (7, 4)), "shut open" if up else "", (0, reach == 8))
        frames.append(shift(layered(rope, body) if reach in (3, 11) else layered(body, rope), 0, -up))
    return Clip(frames, 90)


def _spy(who: Person) -> Clip:
    looks = [who.draw(((-6, 7), (-10, 8 + up)), view=View.LEFT,
                      holding=_thing("lyyxxyxx. kxxwwxwwv", (-9, 9 + up), 9 * up)) for up in (0, 1)]
    return Clip([*looks, who.draw(), *facing("right", looks), who.draw(((-5, 3), (7, 12)), "shut")],
                [600, 500, 250, 600, 500, 500])


def _polish(who: Person) -> Clip:
    jar = _thing(".pp. lWkj lkkj kkjj", (-3, 2))
    rubs = [who.draw(((-5, 3), hand), nod=(0, 1), holding=layered(jar, _thing("WW5 W55", hand)))
            for hand in ((2, 3), (6, 3), (3, 1))]
    shown = who.draw(((-9, 9), (5, 3)), "shut open", (-1, 0), holding=shift(jar, -6, -10))
    return Clip([*rubs * 3, layered(shown, rays(_at((-11, 15)), 2, 5, range(0, 360, 90))), shown],
                [*[110] * 9, 200, 450])


def _paint(who: Person) -> Clip:
    palette = _thing(".qvqj. qyqqqp .qepp.", (7, 4))
    dabs = (((2, 3), 1), ((-9, 10), -1), ((-11, 5), -1), ((-9, 9), -1), ((-11, 6), -1), ((-6, 3), 0))
    frames = [who.draw(((x, up), (6, 3)), nod=(nod, 0),
                       holding=layered(palette, _thing("v q p p", (x - 1, up + 3), -30))) for (x, up), nod in dabs]
    return Clip(frames, [350, 160, 160, 160, 160, 500])


def _read(who: Person) -> Clip:
    book = _thing("WWWs5WWWs W44s5W44s WWWs5WWWs uuuuuuuuu", (0, 3))
    frames = [who.draw(((-6, 3), (6, 3)), nod=(side, 1), holding=book) for side in (-1, 1)]
    turns = [who.draw(((-6, 3), (x + 2, 7)), holding=layered(book, _thing("WW WW W5", (x, 6), 12 * x)))
             for x in (3, -3)]
    return Clip([*frames * 2, *turns], [450, 450, 450, 450, 140, 140])


def _juggle(who: Person) -> Clip:
    frames = []
    for beat in range(6):
        angles = [(beat / 6 + ball) * math.tau / 3 for ball in range(3)]
        balls = [_thing("wv vu", (-9 * math.cos(angle), 7 + math.sin(angle) * (14 if angle < math.pi else 2)))
                 for angle in angles]
        frames.append(who.draw(((-8, 7 - beat % 3), (8, 4 + beat // 2)), holding=layered(*balls)))
    return Clip(frames, 70)


_MOP = _sweep(".W5. WW54 W5W4 5.4.", "jkl")
#: Each one's sleeves, hands and work.
TRADES: dict[str, tuple[str, str, Callable[[Person], Clip] | None]] = {
    "keeper": ("ih", "CB", _spy), "shopkeeper": ("GF", "CB", _polish), "fisher": ("sr", "CB", _fish),
    "sailor": ("po", "po", _MOP), "granny": ("FE", "CB", _sweep(".xx. yxxw yxww yxxw", "qrs")),
    "child": ("CB", "CB", _skip), "farmer": ("wv", "CB", _sow), "smith": ("CB", "CB", _hammer),
    "landlady": ("zd", "CB", _polish), "painter": ("kj", "qp", _paint), "pedlar": ("dc", "CB", _juggle),
    "scholar": ("dc", "CB", _read), "deckhand": ("CB", "CB", _MOP), "mum": ("yx", "CB", None),
    "pitman": ("vu", "CB", _juggle)}
#: What each one keeps in hand while talking.
PROPS = {"keeper": "lk yx yx xw xw wv", "shopkeeper": ".pp. lWkj lkkj kkjj", "fisher": ".kk. klKk kljk .jj. j..j",
         "smith": "W5543 54432 ..p.. ..p.. ..o..", "scholar": "uvvW uyvW uvvW uvv5", "painter": "v v q p p",
         "landlady": "WWW. yxwq yxwq xww.", "farmer": "e.e. .ed. WWGF WGGF .GF.", "pedlar": ".wv wvu vu.",
         "granny": ".GF. GFFE FFEE .EE.", "sailor": ".qp. q..p q..o .po.", "deckhand": "W5W WW5 .p. .p. .o."}


def people_sheets() -> dict[str, Sheet]:
    sheets = {}
    for index, (name, figure) in enumerate((VILLAGERS | GUESTS).items()):
        sleeve, skin, job = TRADES[name]
        who = Person(figure, sleeve, skin, 2 * (name in ("child", "granny")))
        # Each breathes at their own pace, so that a crowd does not bob in step.
        clips = who.clips(430 + 14 * index, PROPS.get(name, "")) | ({"work": job(who)} if job else {})
        sheets[name] = Sheet(clips | {"body": Clip([staged(new(SIZE, HEIGHT, "K"))])}, packed=True)
    for name, goblin in FRIENDS.items():
        plain = goblin.sheet()
        kept = {tag: clip for tag, clip in plain.clips.items() if tag.startswith(("idle", "walk", "cower"))}
        sheets[name] = staged_sheet(Sheet(kept), Player(goblin).chatter())
    for name, plain in thief_sheets().items():
        cloth, loot = THIEVES[name]
        goblin = Goblin(parts.HOOD, cloth, lambda frame, *_: frame, MOONLIT)
        acts = sneaking(goblin, loot) | (Player(goblin).chatter() if name == "goblin_guest" else {})
        acts |= {"munch": munching(goblin, loot)} if name == "thief_sandwich" else {}
        sheets[name] = plain if name == "goblin_reader" else staged_sheet(plain, acts)
    return sheets
