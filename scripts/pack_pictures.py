#!/usr/bin/env python3
"""Make small files of the frames that isle-pictures saved.

NAME.N.png become NAME.gif, each place-MAP.png becomes a part of places.png, and any other NAME.png a PNG.
"""

import argparse
import math
from pathlib import Path

from PIL import Image

FRAME_MILLISECONDS = 50  # Three steps.
PALETTE_SIZE = 256
MAPS = Path(__file__).resolve().parent.parent / "assets" / "maps"
PLACE_PREFIX = "place-"
PLACE_SIZE = (320, 180)  # Half the view: the size at which the art is drawn.
PLACE_GAP = 4
PLACE_COLUMNS = 4
INK = (27, 21, 40)


def indexed(picture: Image.Image) -> Image.Image:
    """`picture` with a palette. If it has few enough colors, every pixel is kept."""
    return picture.quantize(PALETTE_SIZE, method=Image.Quantize.MEDIANCUT, dither=Image.Dither.NONE)


def pack_still(source: Path, target: Path) -> None:
    """Lit scenes have too many colors for a palette, and stay as they are."""
    picture = Image.open(source).convert("RGB")
    (indexed(picture) if picture.getcolors(PALETTE_SIZE) else picture).save(target, optimize=True)


def pack_animation(sources: list[Path], target: Path) -> None:
    """All frames share one palette, and each holds only the pixels that changed."""
    frames = [Image.open(source).convert("RGB") for source in sources]
    width, height = frames[0].size
    strip = Image.new("RGB", (width, height * len(frames)))
    for row, frame in enumerate(frames):
        strip.paste(frame, (0, height * row))
    clear = PALETTE_SIZE - 1
    strip = strip.quantize(clear, method=Image.Quantize.MEDIANCUT, dither=Image.Dither.NONE)
    whole = [strip.crop((0, height * row, width, height * (row + 1))) for row in range(len(frames))]
    changes = [frame.copy() for frame in whole[1:]]
    for change, before in zip(changes, whole):
        change.putdata([clear if new == old else new for new, old in zip(change.tobytes(), before.tobytes())])
    whole[0].save(target, save_all=True, append_images=changes, duration=FRAME_MILLISECONDS, loop=0,
                  transparency=clear, disposal=1, optimize=False)


def pack_places(frames: Path, target: Path) -> None:
    """A sheet with one picture of each map, in the order of their names."""
    sources = [frames / f"{PLACE_PREFIX}{name}.png" for name in sorted(file.stem for file in MAPS.glob("*.tmx"))]
    if missing := [source.name for source in sources if not source.exists()]:
        raise SystemExit(f"{frames} lacks {', '.join(missing)}: each map needs a row in tests/pictures/views.csv")
    across, down = (side + PLACE_GAP for side in PLACE_SIZE)
    rows = math.ceil(len(sources) / PLACE_COLUMNS)
    sheet = Image.new("RGB", (PLACE_COLUMNS * across + PLACE_GAP, rows * down + PLACE_GAP), INK)
    for index, source in enumerate(sources):
        row, column = divmod(index, PLACE_COLUMNS)
        picture = Image.open(source).convert("RGB").resize(PLACE_SIZE, Image.Resampling.NEAREST)
        sheet.paste(picture, (column * across + PLACE_GAP, row * down + PLACE_GAP))
    # Unlike a median cut, an octree keeps the rare, strong colors of faces and flowers.
    sheet.quantize(PALETTE_SIZE, method=Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE).save(target, optimize=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("frames", type=Path, help="the folder to read")
    parser.add_argument("images", type=Path, help="the folder to write")
    arguments = parser.parse_args()
    arguments.images.mkdir(parents=True, exist_ok=True)
    for name in sorted({file.name.split(".")[0] for file in arguments.frames.glob("*.png")}):
        if numbered := sorted(arguments.frames.glob(f"{name}.*.png")):
            pack_animation(numbered, arguments.images / f"{name}.gif")
        elif not name.startswith(PLACE_PREFIX):
            pack_still(arguments.frames / f"{name}.png", arguments.images / f"{name}.png")
    pack_places(arguments.frames, arguments.images / "places.png")


if __name__ == "__main__":
    main()
