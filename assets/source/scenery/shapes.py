"""Collision shapes, in drawn pixels from the top left of their tile."""
from dataclasses import dataclass

from pixels import Point


@dataclass(frozen=True)
class Box:
    x: float
    y: float
    width: float
    height: float


@dataclass(frozen=True)
class Circle:
    """A circle about the centre (x, y)."""
    x: float
    y: float
    radius: float


@dataclass(frozen=True)
class Polygon:
    points: tuple[Point, ...]


Shape = Box | Circle | Polygon
