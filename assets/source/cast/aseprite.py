"""Writes sprite sheets as a PNG and the JSON that Aseprite exports (array form, untrimmed)."""
import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from pixels import SCALE, Pixels, save, sheet

MAX_COLUMNS = 8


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
    slices: dict[str, tuple[int, int, int, int]] = field(default_factory=dict)

    def cells(self) -> tuple[list[Pixels], int]:
        """The pictures in reading order, and how many make a row."""
        if self.layout:
            return [cell for row in self.layout for cell in row], len(self.layout[0])
        distinct = {frame.tobytes(): frame for clip in self.clips.values() for frame in clip.frames}
        return list(distinct.values()), min(len(distinct), MAX_COLUMNS)


def still(art: Pixels) -> Clip:
    return Clip([art])


def _rect(x: int, y: int, width: int, height: int) -> dict[str, int]:
    return {"x": x * SCALE, "y": y * SCALE, "w": width * SCALE, "h": height * SCALE}


def _size(art: Pixels) -> dict[str, int]:
    return {"w": art.shape[1] * SCALE, "h": art.shape[0] * SCALE}


def _lines(items: Sequence[object], indent: str) -> str:
    """A JSON array with an item on each line, which keeps diffs short."""
    if not items:
        return "[]"
    return "[\n" + ",\n".join(f"{indent}  {json.dumps(item)}" for item in items) + f"\n{indent}]"


def write_sheet(source: Sheet, png: Path) -> None:
    """Writes `png`, and its description beside it with the suffix .json."""
    cells, columns = source.cells()
    height, width = cells[0].shape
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
            row, column = divmod(contents.index(art.tobytes()), columns)
            frames.append({
                "filename": f"{png.stem} {len(frames)}", "frame": _rect(column * width, row * height, width, height),
                "rotated": False, "trimmed": False, "spriteSourceSize": _rect(0, 0, width, height),
                "sourceSize": _size(art), "duration": duration,
            })
    slices = [{"name": name, "keys": [{"frame": 0, "bounds": _rect(*box)}]} for name, box in source.slices.items()]
    picture = sheet(cells, columns)
    save(picture, png)
    png.with_suffix(".json").write_text(f"""{{
  "frames": {_lines(frames, "  ")},
  "meta": {{
    "image": {json.dumps(png.name)},
    "format": "RGBA8888",
    "size": {json.dumps(_size(picture))},
    "scale": "1",
    "frameTags": {_lines(tags, "    ")},
    "slices": {_lines(slices, "    ")}
  }}
}}
""")
