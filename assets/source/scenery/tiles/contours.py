"""Collision shapes for corner terrain. Their ends depend only on a border's two corners, so neighbours meet."""
from fractions import Fraction

from scenery.shapes import Box, Polygon, Shape
from scenery.tiles.corners import Corners
from scenery.tileset import SIZE

Position = tuple[Fraction, ...]
#: x, y, the outer material's value and the inner material's value.
Vertex = tuple[Fraction, ...]


def _center_value(corners: Corners) -> Fraction:
    """The value mid-tile that makes diagonal edges straight and keeps opposite corners apart."""
    if sum(corners) == 2 and corners[0] != corners[3]:
        return Fraction(1, 2)
    return Fraction(sum(corners) > 2)


def _clip(ring: list[Vertex], column: int, level: Fraction, side: int) -> list[Vertex]:
    kept = []
    for a, b in zip(ring, ring[1:] + ring[:1]):
        above_a, above_b = (a[column] - level) * side, (b[column] - level) * side
        if above_a >= 0:
            kept.append(a)
        if above_a * above_b < 0:
            kept.append(tuple(p + (q - p) * above_a / (above_a - above_b) for p, q in zip(a, b)))
    return kept


def _shape(ring: list[Position]) -> Shape:
    points = [(float(b[0]), float(b[1])) for a, b, c in zip(ring[-1:] + ring, ring, ring[1:] + ring[:1])
              if (b[0] - a[0]) * (c[1] - b[1]) != (b[1] - a[1]) * (c[0] - b[0])]
    xs, ys = sorted({x for x, _ in points}), sorted({y for _, y in points})
    if len(points) == 4 and len(xs) == len(ys) == 2:
        return Box(xs[0], ys[0], xs[1] - xs[0], ys[1] - ys[0])
    return Polygon(tuple(points))


def band(outer: Corners, outer_reach: int, inner: Corners, inner_reach: int) -> list[Shape]:
    """The area within `outer_reach` pixels of the outer corners, less that within `inner_reach` of the inner ones."""
    rim = [tuple(map(Fraction, (i % 2 * SIZE, i // 2 * SIZE, outer[i], inner[i]))) for i in (0, 1, 3, 2)]
    center = (Fraction(SIZE, 2), Fraction(SIZE, 2), _center_value(outer), _center_value(inner))
    edges: set[tuple[Position, Position]] = set()
    for first, second in zip(rim, rim[1:] + rim[:1]):
        piece = _clip([first, second, center], 2, 1 - Fraction(outer_reach, SIZE), 1)
        piece = _clip(piece, 3, 1 - Fraction(inner_reach, SIZE), -1)
        if len(piece) > 2:
            edges.update((a[:2], b[:2]) for a, b in zip(piece, piece[1:] + piece[:1]))
    following = {a: b for a, b in sorted(edges) if (b, a) not in edges}
    shapes = []
    while following:
        ring = [min(following)]
        while (step := following.pop(ring[-1])) != ring[0]:
            ring.append(step)
        shapes.append(_shape(ring))
    return shapes
