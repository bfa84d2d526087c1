"""Writes sprite sheets as a PNG and the JSON that Aseprite exports (array form)."""
import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from pixels import SCALE, Pixels, new, paste, save, sheet

MAX_COLUMNS = 8
PACKED_WIDTH = 192
Box = tuple[int, int, int, int]


@dataclass(frozen=True)
class Clip:
    """One tag. `milliseconds` is one duration for every frame, or one for each."""

    frames: Sequence[Pixels]
    milliseconds: int | Sequence[int] = 100
    once: bool = False

    def durations(self) -> Sequence[int]:
        return [self.milliseconds] * len(self.frames) if isinstance(self.milliseconds, int) else self.milliseconds


@dataclass(frozen=True)
class Sheet:
    """Clips by tag. Without a `layout` of rows, each distinct frame takes the next free cell."""

    clips: dict[str, Clip]
    layout: Sequence[Sequence[Pixels]] = ()
    #: Named rectangles within a frame: x, y, width and height in drawn pixels.
    slices: dict[str, Box] = field(default_factory=dict)
    #: Trims each frame and packs them, so that the empty room round a figure takes no memory.
    packed: bool = False
    packed_width: int = PACKED_WIDTH
    #: Screen pixels for each drawn one. A large sheet is written at 1, and the game enlarges it.
    scale: int = SCALE

    def cells(self) -> tuple[list[Pixels], int]:
        """The pictures in reading order, and how many make a row."""
        if self.layout:
            return [cell for row in self.layout for cell in row], len(self.layout[0])
        distinct = {frame.tobytes(): frame for clip in self.clips.values() for frame in clip.frames}
        return list(distinct.values()), min(len(distinct), MAX_COLUMNS)


def still(art: Pixels) -> Clip:
    return Clip([art])


def _rect(box: Box, scale: int) -> dict[str, int]:
    return {key: value * scale for key, value in zip("xywh", box)}


def _size(art: Pixels, scale: int) -> dict[str, int]:
    return {"w": art.shape[1] * scale, "h": art.shape[0] * scale}


def _lines(items: Sequence[object], indent: str) -> str:
    """A JSON array with an item on each line, which keeps diffs short."""
    if not items:
        return "[]"
    return "[\n" + ",\n".join(f"{indent}  {json.dumps(item)}" for item in items) + f"\n{indent}]"


def _used(art: Pixels) -> Box:
    rows, columns = np.nonzero(art) if art.any() else (np.zeros(1, int), np.zeros(1, int))
    return int(columns.min()), int(rows.min()), int(np.ptp(columns)) + 1, int(np.ptp(rows)) + 1


def _pack(cells: Sequence[Pixels], row_width: int) -> tuple[Pixels, list[Box], list[Box]]:
    """The picture, where each cell is in it, and which part of the cell that is. Rows are filled tallest first."""
    parts = [_used(cell) for cell in cells]
    places = list(parts)
    x = y = bottom = 0
    for index in sorted(range(len(cells)), key=lambda index: -parts[index][3]):
        _, _, width, height = parts[index]
        if x + width > row_width:
            x, y = 0, bottom
        places[index] = (x, y, width, height)
        x, bottom = x + width, max(bottom, y + height)
    picture = new(row_width, bottom)
    for cell, (x, y, width, height), (left, top, _, _) in zip(cells, places, parts):
        paste(picture, cell[top:top + height, left:left + width], x, y)
    return picture, places, parts


def _tile(cells: Sequence[Pixels], columns: int) -> tuple[Pixels, list[Box], list[Box]]:
    """As `_pack`, with whole cells in a grid."""
    height, width = cells[0].shape
    places = [(index % columns * width, index // columns * height, width, height) for index in range(len(cells))]
    return sheet(cells, columns), places, [(0, 0, width, height)] * len(cells)


def write_sheet(source: Sheet, png: Path) -> None:
    """Writes `png`, and its description beside it with the suffix .json."""
    cells, columns = source.cells()
    scale = source.scale
    picture, places, parts = _pack(cells, source.packed_width) if source.packed else _tile(cells, columns)
    contents = [cell.tobytes() for cell in cells]
    frames: list[object] = []
    tags: list[object] = []
    for name, clip in source.clips.items():
        tag: dict[str, object] = {
            "name": name, "from": len(frames), "to": len(frames) + len(clip.frames) - 1, "direction": "forward"}
        if clip.once:
            tag["repeat"] = "1"
        tags.append(tag)
        for art, duration in zip(clip.frames, clip.durations(), strict=True):
            cell = contents.index(art.tobytes())
            frames.append({
                "filename": f"{png.stem} {len(frames)}", "frame": _rect(places[cell], scale),
                "rotated": False, "trimmed": source.packed, "spriteSourceSize": _rect(parts[cell], scale),
                "sourceSize": _size(art, scale), "duration": duration,
            })
    slices = [{"name": name, "keys": [{"frame": 0, "bounds": _rect(box, scale)}]}
              for name, box in source.slices.items()]
    save(picture, png, scale)
    png.with_suffix(".json").write_text(f"""{{
  "frames": {_lines(frames, "  ")},
  "meta": {{
    "image": {json.dumps(png.name)},
    "format": "RGBA8888",
    "size": {json.dumps(_size(picture, scale))},
    "scale": "1",
    "frameTags": {_lines(tags, "    ")},
    "slices": {_lines(slices, "    ")}
  }}
}}
""")
