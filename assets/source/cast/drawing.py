"""Helpers for typing animation frames."""
from pixels import Pixels, grid, new, outline, paste


def strip(text: str) -> list[Pixels]:
    """Parses grids typed side by side, with spaces between them."""
    rows = [line.split() for line in text.strip().splitlines()]
    return [grid(" ".join(column)) for column in zip(*rows, strict=True)]


def inked(art: Pixels) -> Pixels:
    """Outlines in ink without growing: the picture must leave a free pixel at each edge."""
    return outline(art, "K", pad=False)


def centered(art: Pixels, width: int, height: int) -> Pixels:
    return paste(new(width, height), art, (width - art.shape[1]) // 2, (height - art.shape[0]) // 2)


def standing(art: Pixels, width: int = 16, height: int = 16, lift: int = 0) -> Pixels:
    """Stands a fill at the bottom center of a frame, leaving the last row for its outline."""
    return paste(new(width, height), art, (width - art.shape[1]) // 2, height - 1 - lift - art.shape[0])
