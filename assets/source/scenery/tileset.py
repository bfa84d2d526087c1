"""Tiles, terrain sets and props, and how they are written as Tiled TSX files."""
import xml.etree.ElementTree as xml
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from pixels import SCALE, Pixels, save, sheet
from scenery.shapes import Box, Circle, Polygon, Shape
from scenery.surfaces import SURFACES

#: The side of a tile in drawn pixels.
SIZE = 16
COLUMNS = 16
SWATCHES = ("#e0483c", "#3cb44b", "#4363d8", "#ffe119")


@dataclass
class Tile:
    """One picture or several frames, with what the game needs to know about it."""
    frames: Sequence[Pixels]
    shapes: Sequence[Shape] = ()
    properties: dict[str, str | bool] = field(default_factory=dict)
    name: str = ""
    #: Terrain numbers from 1, with 0 for none: NW, NE, SW, SE for corners, or N, E, S, W for edges.
    terrain: tuple[int, ...] = ()
    #: How often Tiled picks this tile among those that fit.
    probability: float = 1
    frame_ms: int = 200


@dataclass
class Group:
    """Tiles that belong together. With `terrains`, they form a Wang set."""
    name: str
    tiles: Sequence[Tile]
    terrains: Sequence[str] = ()
    kind: str = "corner"


def _add(parent: xml.Element, tag: str, **attributes: object) -> xml.Element:
    return xml.SubElement(parent, tag, {key: f"{value:g}" if isinstance(value, float) else str(value)
                                        for key, value in attributes.items()})


def _add_shape(parent: xml.Element, number: int, shape: Shape) -> None:
    match shape:
        case Box(x, y, width, height):
            _add(parent, "object", id=number, x=x * SCALE, y=y * SCALE, width=width * SCALE, height=height * SCALE)
        case Circle(x, y, radius):
            _add_shape(parent, number, Box(x - radius, y - radius, 2 * radius, 2 * radius))
            _add(parent[-1], "ellipse")
        case Polygon(points):
            text = " ".join(f"{x * SCALE:g},{y * SCALE:g}" for x, y in points)
            _add(_add(parent, "object", id=number, x=0, y=0), "polygon", points=text)


def _add_tile(root: xml.Element, tile: Tile, frame_ids: Sequence[int]) -> xml.Element:
    element = _add(root, "tile", id=frame_ids[0])
    if tile.probability != 1:
        element.set("probability", f"{tile.probability:g}")
    if tile.properties:
        properties = _add(element, "properties")
        for name, value in tile.properties.items():
            if isinstance(value, bool):
                _add(properties, "property", name=name, type="bool", value=str(value).lower())
            else:
                _add(properties, "property", name=name, value=value)
    if tile.shapes:
        shapes = _add(element, "objectgroup", draworder="index")
        for number, shape in enumerate(tile.shapes, 1):
            _add_shape(shapes, number, shape)
    if len(frame_ids) > 1:
        animation = _add(element, "animation")
        for frame_id in frame_ids:
            _add(animation, "frame", tileid=frame_id, duration=tile.frame_ms)
    return element


def _wang_set(group: Group, first_id: int) -> xml.Element:
    element = xml.Element("wangset", name=group.name, type=group.kind, tile=str(first_id))
    for name, swatch in zip(group.terrains, SWATCHES):
        _add(element, "wangcolor", name=name, color=swatch, tile=-1, probability=1)
    for tile_id, tile in enumerate(group.tiles, first_id):
        a, b, c, d = tile.terrain
        clockwise_from_top = (0, b, 0, d, 0, c, 0, a) if group.kind == "corner" else (a, 0, b, 0, c, 0, d, 0)
        if any(clockwise_from_top):
            _add(element, "wangtile", tileid=tile_id, wangid=",".join(map(str, clockwise_from_top)))
    return element


def _root(path: Path, width: int, height: int, count: int, columns: int) -> xml.Element:
    return xml.Element("tileset", version="1.8", name=path.stem, tilewidth=str(width * SCALE),
                       tileheight=str(height * SCALE), tilecount=str(count), columns=str(columns))


def _write(root: xml.Element, path: Path) -> None:
    xml.indent(root, " ")
    path.write_text(f'<?xml version="1.0" encoding="UTF-8"?>\n{xml.tostring(root, "unicode")}\n')


def _number_frames(tiles: Sequence[Tile]) -> tuple[list[Pixels], list[list[int]]]:
    """Every picture, and each tile's frame ids. Later frames come last, so animating a tile renumbers no other."""
    pictures = [tile.frames[0] for tile in tiles]
    ids = []
    for tile_id, tile in enumerate(tiles):
        ids.append([tile_id, *range(len(pictures), len(pictures) + len(tile.frames) - 1)])
        pictures += tile.frames[1:]
    return pictures, ids


def _with_footsteps(group: Group) -> Sequence[Tile]:
    if group.name not in SURFACES:
        return group.tiles
    return [replace(tile, properties={"footsteps": SURFACES[group.name], **tile.properties}) for tile in group.tiles]


def write_sheet(path: Path, groups: Sequence[Group], footsteps: bool = True) -> None:
    """Writes a grid tileset and its PNG. Tiles are numbered in the order given."""
    tiles = [tile for group in groups for tile in (_with_footsteps(group) if footsteps else group.tiles)]
    pictures, ids = _number_frames(tiles)
    art = sheet(pictures, COLUMNS)
    save(art, path.with_suffix(".png"))
    root = _root(path, SIZE, SIZE, art.size // SIZE ** 2, COLUMNS)
    _add(root, "image", source=f"{path.stem}.png", width=art.shape[1] * SCALE, height=art.shape[0] * SCALE)
    for tile, frame_ids in zip(tiles, ids):
        element = _add_tile(root, tile, frame_ids)
        if len(element) == 0 and tile.probability == 1:
            root.remove(element)
    wang_sets, first_id = xml.Element("wangsets"), 0
    for group in groups:
        if group.terrains:
            wang_sets.append(_wang_set(group, first_id))
        first_id += len(group.tiles)
    if len(wang_sets):
        root.append(wang_sets)
    _write(root, path)


def write_collection(path: Path, tiles: Sequence[Tile]) -> None:
    """Writes an image-collection tileset, with a PNG for each frame in a folder of the same name."""
    pictures, ids = _number_frames(tiles)
    root = _root(path, max(art.shape[1] for art in pictures), max(art.shape[0] for art in pictures), len(pictures), 0)
    _add(root, "grid", orientation="orthogonal", width=1, height=1)
    for tile, frame_ids in zip(tiles, ids):
        for index, (art, frame_id) in enumerate(zip(tile.frames, frame_ids)):
            source = f"{path.stem}/{tile.name}{f'_frame{index}' if index else ''}.png"
            save(art, path.parent / source)
            element = _add(root, "tile", id=frame_id) if index else _add_tile(root, tile, frame_ids)
            _add(element, "image", width=art.shape[1] * SCALE, height=art.shape[0] * SCALE, source=source)
    root[1:] = sorted(root[1:], key=lambda element: int(element.attrib["id"]))
    _write(root, path)
