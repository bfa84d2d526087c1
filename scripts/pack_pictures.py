#!/usr/bin/env python3
"""Make small files of the frames that isle-pictures saved.

NAME.CUT.N.png become NAME.gif, each place-MAP.png becomes a part of places.png, and any other NAME.png a PNG.
"""

import argparse
import itertools
import math
from pathlib import Path

from PIL import Image, ImageChops

FRAME_MILLISECONDS = 50  # Three steps.
PALETTE_SIZE = 256
CLEAR = PALETTE_SIZE - 1
FLICKER = 12  # A smaller change of a pixel is left out. Firelight would change them all in every frame.
MAPS = Path(__file__).resolve().parent.parent / "assets" / "maps"
PLACE_PREFIX = "place-"
PLACE_SIZE = (320, 180)  # Half the view: the size at which the art is drawn.
PLACE_GAP = 4
PLACE_COLUMNS = 3
INK = (27, 21, 40)


def indexed(picture: Image.Image) -> Image.Image:
    """`picture` with a palette. If it has few enough colors, every pixel is kept."""
    return picture.quantize(PALETTE_SIZE, method=Image.Quantize.MEDIANCUT, dither=Image.Dither.NONE)


def pack_still(source: Path, target: Path) -> None:
    """Lit scenes have too many colors for a palette, and stay as they are."""
    picture = Image.open(source).convert("RGB")
    (indexed(picture) if picture.getcolors(PALETTE_SIZE) else picture).save(target, optimize=True)


def changes_in(cut: list[Path]) -> list[Image.Image]:
    """The frames of one cut. They share a palette, and each after the first holds only the pixels that changed."""
    frames = [Image.open(source).convert("RGB") for source in cut]
    width, height = frames[0].size
    strip = Image.new("RGB", (width, height * len(frames)))
    for row, frame in enumerate(frames):
        strip.paste(frame, (0, height * row))
    strip = strip.quantize(CLEAR, method=Image.Quantize.MEDIANCUT, dither=Image.Dither.NONE)
    changes = [strip.crop((0, height * row, width, height * (row + 1))) for row in range(len(frames))]
    shown = frames[0]
    for change, frame in zip(changes[1:], frames[1:]):
        red, green, blue = ImageChops.difference(frame, shown).split()
        same = ImageChops.lighter(red, ImageChops.lighter(green, blue)).point(lambda by: 255 * (by <= FLICKER))
        change.paste(CLEAR, mask=same)
        shown = Image.composite(shown, frame, same)
    return changes


def pack_animation(sources: list[Path], target: Path) -> None:
    cuts = itertools.groupby(sources, key=lambda source: source.name.split(".")[1])
    frames = [change for _, cut in cuts for change in changes_in(list(cut))]
    frames[0].save(target, save_all=True, append_images=frames[1:], duration=FRAME_MILLISECONDS, loop=0,
                   transparency=CLEAR, disposal=1, optimize=False)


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
