"""In-between frames for a puppet whose pose is a dataclass."""
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, TypeVar

Pose = TypeVar("Pose", bound=Any)


def _halfway(start: Any, end: Any) -> Any:
    if isinstance(start, tuple):
        return tuple(map(_halfway, start, end))
    if isinstance(start, bool) or not isinstance(start, (int, float)) or not isinstance(end, (int, float)):
        return start
    return round((start + end) / 2) if isinstance(start, int) and isinstance(end, int) else (start + end) / 2


def tweened(poses: Sequence[Pose], milliseconds: int | Sequence[int], once: bool = False,
            held: Sequence[str] = ()) -> tuple[list[Pose], list[int]]:
    """Gives the end of each pose's time to one halfway to the next. The fields in `held` do not blend."""
    times = [milliseconds] * len(poses) if isinstance(milliseconds, int) else milliseconds
    frames: list[tuple[Pose, int]] = []
    for index, (pose, time) in enumerate(zip(poses, times, strict=True)):
        after = poses[(index + 1) % len(poses)]
        share = 0 if time < 80 or (once and index == len(poses) - 1) else min(time // 2, 90)
        frames.append((pose, time - share))
        if share:
            blend = {name: _halfway(value, getattr(after, name)) for name, value in vars(pose).items()
                     if name not in held}
            frames.append((replace(pose, **blend), share))
    return [pose for pose, _ in frames], [time for _, time in frames]
