"""The sources of a build, and which of them have passed a check with the content that they have."""

import argparse
import hashlib
import json
import os
import re
import shlex
from dataclasses import dataclass
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "butai"
INCLUDE = re.compile(rb'^\s*#\s*include\s*["<]([^">]+)[">]', re.MULTILINE)
INCLUDE_FOLDERS = [ROOT / "engine/include", ROOT / "engine/src", ROOT / "game", ROOT / "tests", ROOT / "tests/bench"]


@dataclass(frozen=True)
class Source:
    path: Path
    flags: tuple[str, ...]
    mark: Path  # The file whose existence says that this content was clean.


@cache
def names_included_by(file: Path) -> list[str]:
    return [name.decode() for name in INCLUDE.findall(file.read_bytes())]


@cache
def included_by(file: Path) -> list[Path]:
    """The project's own headers that `file` names."""
    places = (folder / name for name in names_included_by(file) for folder in [file.parent, *INCLUDE_FOLDERS])
    return [place.resolve() for place in places if place.is_file()]


def files_read_for(source: Path) -> set[Path]:
    """`source`, and the project's own headers that it includes at any depth."""
    seen, waiting = {source}, [source]
    while waiting:
        new = set(included_by(waiting.pop())) - seen
        seen |= new
        waiting.extend(new)
    return seen


def source_for(path: Path, flags: tuple[str, ...], check: str, settings: str) -> Source:
    """Its mark is named by a hash of all that decides the verdict of `check`, the same in every checkout."""
    digest = hashlib.sha256((settings + " ".join(flags)).replace(str(ROOT), "").encode())
    for file in sorted(files_read_for(path)):
        digest.update(file.read_bytes())
    (CACHE / check).mkdir(parents=True, exist_ok=True)
    return Source(path, flags, CACHE / check / digest.hexdigest())


def is_under(path: Path, folders: list[Path]) -> bool:
    return any(path.is_relative_to(folder.resolve()) for folder in folders)


def sources_of(build: Path, wanted: list[Path], check: str, settings: str) -> list[Source]:
    """The sources under `wanted` that `build` compiles, less those that it generates."""
    sources = []
    for entry in sorted(json.loads((build / "compile_commands.json").read_text()), key=lambda e: str(e["file"])):
        path = Path(entry["file"]).resolve()
        if is_under(path, wanted) and not is_under(path, [build]):
            words = shlex.split(entry["command"])
            sources.append(source_for(path, tuple(words[1:words.index("-o")]), check, settings))
    return sources


def argument_parser(description: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("paths", nargs="*", type=Path, default=[ROOT], help="only the sources under these")
    parser.add_argument("--build", type=Path, default=ROOT / "build/lint")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    return parser
