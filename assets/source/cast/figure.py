"""Animates a person from one standing pose."""
from dataclasses import dataclass
from enum import IntEnum

import numpy as np

from cast.aseprite import Clip, Sheet
from cast.drawing import inked, standing, strip
from palette import DARKER
from pixels import Pixels, coords, flip, new, paste, shift, where

SIZE = 16
GROUND_ROW = 14
STEP_MILLISECONDS = 130


class View(IntEnum):
    DOWN = 0
    LEFT = 1
    UP = 2


#: The rows of a walk sheet. Right is left flipped.
ROWS = {"down": View.DOWN, "left": View.LEFT, "right": View.LEFT, "up": View.UP}


@dataclass(frozen=True)
class Figure:
    """Fills without an outline, each a strip of the three views.

    `arms` and `legs` end on the ground row, and `body` stands on the legs. The frame's rows above `neck` bob.
    Eyes are ink, two pixels tall.
    """

    neck: int
    body: str
    arms: str
    legs: str

    def layers(self, view: View) -> tuple[Pixels, Pixels, Pixels]:
        """Legs, body and arms, each placed in a frame."""
        legs = strip(self.legs)[view]
        return standing(legs), standing(strip(self.body)[view], lift=len(legs)), standing(strip(self.arms)[view])

    def head(self, view: View) -> Pixels:
        head = self.layers(view)[1]
        head[self.neck:] = 0
        return head

    def nodding(self, view: View) -> Pixels:
        """The body with its head a pixel lower."""
        body = self.layers(view)[1]
        body[:self.neck] = 0
        return paste(body, self.head(view), 0, 1)


def stack(*layers: Pixels) -> Pixels:
    """Draws layers from back to front and outlines the result."""
    frame = new(SIZE, SIZE)
    for layer in layers:
        paste(frame, layer)
    return inked(frame)


def shut_eyes(body: Pixels) -> Pixels:
    eyes = where(body, "K")
    return np.where(eyes & shift(eyes, 0, -1), shift(body, -1, 0), body)


def _lift_half(layer: Pixels, side: int) -> Pixels:
    """Raises the left (-1) or the right (1) half by a pixel, unless that leaves no room for the outline."""
    x, _ = coords(layer)
    half = (x >= SIZE // 2) == (side > 0)
    return layer if (layer * half)[1].any() else np.where(half, shift(layer, 0, -1), layer)


def _swing_leg(leg: Pixels, direction: int) -> Pixels:
    """Swings a leg from the hip, so that the foot moves furthest."""
    swung = leg.copy()
    reach = min(3, int(np.count_nonzero(leg[GROUND_ROW])))
    for height in range(reach):
        swung[GROUND_ROW - height] = np.roll(leg[GROUND_ROW - height], direction * (reach - height))
    return swung


def _step(figure: Figure, view: View, side: int) -> Pixels:
    legs, _, arms = figure.layers(view)
    body = figure.nodding(view)
    if view is View.LEFT:
        # What is carried near the edge of the frame has no room to swing.
        swing = 0 if (arms[:, :3] if side > 0 else arms[:, -3:]).any() else -side * 2
        return stack(_swing_leg(DARKER[legs], -side), _swing_leg(legs, side), body, shift(arms, swing, 0))
    return stack(_lift_half(legs, side), body, _lift_half(arms, -side))


def poses(figure: Figure, view: View) -> list[Pixels]:
    """Step, stand, other step, breathe out and blink."""
    legs, body, arms = figure.layers(view)
    return [
        _step(figure, view, -1), stack(legs, body, arms), _step(figure, view, 1),
        stack(legs, figure.nodding(view), arms), stack(legs, shut_eyes(body), arms),
    ]


def facing(direction: str, frames: list[Pixels]) -> list[Pixels]:
    return [flip(frame) for frame in frames] if direction == "right" else frames


def walk_sheet(figure: Figure, breath_milliseconds: int = 500) -> Sheet:
    """The classic three columns by four rows, followed by two columns for idling."""
    layout = [facing(direction, poses(figure, view)) for direction, view in ROWS.items()]
    slow = breath_milliseconds
    clips = {}
    for direction, (step, stand, other_step, breathe, blink) in zip(ROWS, layout):
        clips[f"idle_{direction}"] = Clip(
            [stand, breathe, stand, blink, stand, breathe], [slow * 2, slow, slow, 120, slow, slow])
        clips[f"walk_{direction}"] = Clip([step, stand, other_step, stand], STEP_MILLISECONDS)
    return Sheet(clips, layout)


def _raised(arms: Pixels, lift: int) -> Pixels:
    """Turns hanging arms up about the shoulders, and then raises them by `lift`."""
    rows = np.flatnonzero(arms.any(axis=1))
    up = arms[rows[0]:rows[-1] + 1][::-1]
    return paste(new(SIZE, SIZE), up, 0, max(1, int(rows[0]) - len(up) + 1 - lift))


def villager_sheet(figure: Figure, breath_milliseconds: int = 500) -> Sheet:
    """A walk sheet with a fifth row, for ducking, cheering and sleeping."""
    sheet = walk_sheet(figure, breath_milliseconds)
    legs, body, arms = figure.layers(View.DOWN)
    trunk, head = body.copy(), shut_eyes(figure.head(View.DOWN))
    trunk[:figure.neck] = 0
    duck, shiver = (stack(legs, trunk, shift(head, dx, 3), _raised(arms, -1)) for dx in (0, 1))
    cheer = stack(legs, body, _raised(arms, 2))
    wave = stack(legs, trunk, shift(head, 0, 1), _raised(arms, 0))
    doze = stack(legs, trunk, shift(head, 0, 1), arms)
    clips = {"duck": Clip([duck, shiver], 90), "cheer": Clip([cheer, wave], breath_milliseconds // 2),
             "sleep": Clip([doze, sheet.layout[0][4]], 900)}
    return Sheet(sheet.clips | clips, [*sheet.layout, [duck, shiver, cheer, wave, doze]])
