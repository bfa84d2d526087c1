#!/usr/bin/env python3
"""Make small files of the frames that isle-pictures saved: NAME.N.png become NAME.gif, and any other NAME.png a PNG."""

import argparse
from pathlib import Path

from PIL import Image

FRAME_MILLISECONDS = 50  # Three steps.
PALETTE_SIZE = 256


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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("frames", type=Path, help="the folder to read")
    parser.add_argument("images", type=Path, help="the folder to write")
    arguments = parser.parse_args()
    arguments.images.mkdir(parents=True, exist_ok=True)
    for name in sorted({file.name.split(".")[0] for file in arguments.frames.glob("*.png")}):
        if numbered := sorted(arguments.frames.glob(f"{name}.*.png")):
            pack_animation(numbered, arguments.images / f"{name}.gif")
        else:
            pack_still(arguments.frames / f"{name}.png", arguments.images / f"{name}.png")


if __name__ == "__main__":
    main()
