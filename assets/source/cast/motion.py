"""What makes a pose read in motion: room to move in, squash and tilt, smears, and things that fly off."""
import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from cast.aseprite import Clip, Sheet
from cast.drawing import inked
from pixels import Pixels, Point, coords, grid, grow, new, outline, oval, paint, paste, shift, stroke, where

#: A stage is a frame with room on all sides of a body, which is in its middle.
STAGE = 56
MIDDLE = STAGE // 2
ALARM = outline(grid("Wyx Wyx yyx yx. .x. ... yx. xw."), "K")
ANGER = outline(grid(".v.v. vv.vv ..... vv.vv .v.v."), "t")
DROP = outline(grid(".l lW kl"), "i")


def staged(art: Pixels) -> Pixels:
    return paste(new(STAGE, STAGE), art, (STAGE - art.shape[1]) // 2, (STAGE - art.shape[0]) // 2)


def staged_sheet(base: Sheet, clips: dict[str, Clip]) -> Sheet:
    """`base` on the stage, with `clips` added or in place of its own. The tag `body` keeps its size in the game."""
    height, width = next(iter(base.clips.values())).frames[0].shape
    kept = {tag: replace(clip, frames=[staged(art) for art in clip.frames]) for tag, clip in base.clips.items()}
    return Sheet(kept | clips | {"body": Clip([staged(new(width, height, "K"))])}, packed=True)


def _doubled(art: Pixels) -> Pixels:
    """Twice the size, with diagonals kept smooth."""
    up, down, left, right = shift(art, 0, 1), shift(art, 0, -1), shift(art, 1, 0), shift(art, -1, 0)
    result = art.repeat(2, 0).repeat(2, 1)
    corner = (up != down) & (left != right)
    for row, beside in enumerate((up, down)):
        for column, across in enumerate((left, right)):
            result[row::2, column::2] = np.where(corner & (beside == across), beside, art)
    return result


def bent(art: Pixels, pivot: Point, turn: float = 0, stretch: float = 1, move: Point = (0, 0),
         zoom: float = 1) -> Pixels:
    """An inked picture made taller by `stretch`, turned clockwise by degrees about `pivot`, moved and inked again."""
    if turn == 0 and stretch == 1 and zoom == 1:
        return shift(art, round(move[0]), round(move[1]))
    fine = _doubled(_doubled(np.where(where(art, "K") & grow(art == 0), 0, art).astype(np.uint8)))
    x, y = coords(art)
    dx, dy = (x + .5 - pivot[0] - round(move[0])) / zoom, (y + .5 - pivot[1] - round(move[1])) / zoom
    cos, sin = math.cos(math.radians(turn)), math.sin(math.radians(turn))
    columns = np.clip((pivot[0] + (dx * cos + dy * sin) * stretch ** .7) * 4, 0, fine.shape[1] - 1)
    rows = np.clip((pivot[1] + (dy * cos - dx * sin) / stretch) * 4, 0, fine.shape[0] - 1)
    return inked(fine[rows.astype(int), columns.astype(int)])


def leaning(art: Pixels, ground: int, neck: int, degrees: float) -> Pixels:
    """An inked figure tipped clockwise. The feet stay on the row `ground`, and the head above `neck` stays whole."""
    slope = math.tan(math.radians(degrees)) * 1.3
    fill = np.where(where(art, "K") & grow(art == 0), 0, art).astype(np.uint8)
    return inked(np.array([np.roll(row, round(slope * (ground - min(max(y, neck), ground))))
                           for y, row in enumerate(fill)]))


def within_reach(shoulder: Point, hand: Point, arm: float) -> Point:
    """Where a hand gets to on an arm that does not stretch."""
    share = arm / max(math.dist(shoulder, hand), arm)
    return round(shoulder[0] + (hand[0] - shoulder[0]) * share), round(shoulder[1] + (hand[1] - shoulder[1]) * share)


def layered(*layers: Pixels) -> Pixels:
    """From back to front."""
    frame = np.zeros_like(layers[0])
    for layer in layers:
        paste(frame, layer)
    return frame


def put(frame: Pixels, art: Pixels, at: Point) -> Pixels:
    """A copy of `frame`, with the middle of `art` at a point."""
    return paste(frame.copy(), art, round(at[0] - art.shape[1] / 2), round(at[1] - art.shape[0] / 2))


def smear(center: Point, radii: Point, start: float, end: float, width: float, keys: str = "lW") -> Pixels:
    """A crescent between two angles, in degrees clockwise from the right. It is thickest toward its end."""
    frame = new(STAGE, STAGE)
    x, y = coords(frame)
    across, down = (x + .5 - center[0]) / radii[0], (y + .5 - center[1]) / radii[1]
    along = (np.degrees(np.arctan2(down, across)) - start) * np.sign(end - start) % 360 / abs(end - start)
    depth = (1 - np.hypot(across, down)) * max(radii)
    thick = width * np.sin(np.pi * np.clip(along, 0, 1) ** 1.9)
    for key, share in zip(keys, (1, .6)):
        paint(frame, (along < 1) & (depth >= 0) & (depth < thick * share), key)
    return frame


def rays(center: Point, near: float, far: float, angles: Sequence[float], key: str = "W") -> Pixels:
    frame = new(STAGE, STAGE)
    for angle in map(math.radians, angles):
        ends = [(center[0] + math.cos(angle) * reach, center[1] + math.sin(angle) * reach) for reach in (near, far)]
        paint(frame, stroke(frame, ends), key)
    return frame


def sweating(frame: Pixels, head: Point, beat: int) -> Pixels:
    """Drops fly off to both sides, over three beats."""
    for side, age in ((-1, beat % 3), (1, (beat + 1) % 3)):
        frame = put(frame, DROP, (head[0] + side * (9 + 3 * age), head[1] + (-5, -7, -4)[age]))
    return frame


def cloud(center: Point, spread: float, radius: float, puffs: int = 7, keys: str = "45W") -> Pixels:
    """A ring of puffs, each shaded below."""
    frame = new(STAGE, STAGE)
    for index in sorted(range(puffs), key=lambda index: math.sin(index * math.tau / puffs + .3)):
        angle, size = index * math.tau / puffs + .3, radius * (1, .75, .9)[index % 3]
        puff = oval(frame, center[0] + spread * math.cos(angle), center[1] + spread * math.sin(angle) * .7, size, size)
        paint(frame, puff, keys[0 if size > 1.6 else 1])
        paint(frame, puff & shift(puff, 0, -1), keys[1])
        paint(frame, puff & shift(puff, -1, -2), keys[2])
    return frame


def poof(center: Point, keys: str = "45W") -> list[Pixels]:
    """The four frames of smoke in which something is gone."""
    return [layered(rays(center, 5 + 4 * age, 12 + 3 * age, range(20, 360, 60), "y.."[min(age // 2, 2)]),
                    cloud((center[0], center[1] - age), spread, radius, keys=keys))
            for age, (spread, radius) in enumerate(((4, 5), (8, 4.6), (11, 3), (13, 1.6)))]


def tumbling(art: Pixels, middle: Point, milliseconds: int = 40) -> Clip:
    """Eight eighths of a turn, inside the streaks of the spin."""
    return Clip([layered(*(smear(middle, (14, 14), turn + half, turn + half + 110, 2.6) for half in (0, 180)),
                         bent(art, middle, turn)) for turn in range(0, 360, 45)], milliseconds)


@dataclass(frozen=True)
class Piece:
    """Something that is thrown up from `start`, bounces once, and comes to rest at `end`."""

    art: Pixels
    start: Point
    end: Point
    height: float
    turn: float = 360

    def at(self, share: float) -> Pixels:
        share, fall = min(share, 1), .7
        arc, height = (share / fall, self.height) if share < fall else ((share - fall) / (1 - fall), self.height / 5)
        gone = 1 - (1 - share) ** 1.6
        x, y = (start + (end - start) * gone - MIDDLE for start, end in zip(self.start, self.end))
        return bent(staged(self.art), (MIDDLE, MIDDLE), self.turn * gone, move=(x, y - 4 * height * arc * (1 - arc)))


def scattering(frames: Sequence[Pixels], pieces: Sequence[Piece], first: int = 1) -> list[Pixels]:
    """`frames`, with pieces that fly off from the frame `first` on."""
    count = len(frames) - first
    return [*frames[:first], *(layered(*(piece.at((age + 1.5) / count) for piece in pieces), frame)
                               for age, frame in enumerate(frames[first:]))]
