#!/usr/bin/env python3
"""Run clang-tidy on each source of a build, passing over those that were clean with the same content."""

import argparse
import hashlib
import json
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "butai" / "tidy"
INCLUDE = re.compile(rb'^\s*#\s*include\s*["<]([^">]+)[">]', re.MULTILINE)
INCLUDE_FOLDERS = [ROOT / "engine/include", ROOT / "engine/src", ROOT / "game", ROOT / "tests", ROOT / "tests/bench"]


@cache
def included_by(file: Path) -> list[Path]:
    """The project's own headers that `file` names."""
    names = [name.decode() for name in INCLUDE.findall(file.read_bytes())]
    places = (folder / name for name in names for folder in [file.parent, *INCLUDE_FOLDERS])
    return [place.resolve() for place in places if place.is_file()]


def fingerprint(source: Path, settings: str) -> str:
    """A hash of all that decides the verdict on `source`, the same in every checkout."""
    seen, waiting = {source}, [source]
    while waiting:
        new = set(included_by(waiting.pop())) - seen
        seen |= new
        waiting.extend(new)
    digest = hashlib.sha256(settings.replace(str(ROOT), "").encode())
    for file in sorted(seen):
        digest.update(file.read_bytes())
    return digest.hexdigest()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="*", type=Path, default=[ROOT], help="only the sources under these")
    parser.add_argument("--build", type=Path, default=ROOT / "build/release")
    parser.add_argument("--tidy", default="clang-tidy-19")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    args = parser.parse_args()

    entries = json.loads((args.build / "compile_commands.json").read_text())
    commands = {Path(entry["file"]).resolve(): entry["command"] for entry in entries}
    sources = sorted(file for file in commands if any(file.is_relative_to(path.resolve()) for path in args.paths))
    settings = subprocess.check_output([args.tidy, "--version"], text=True) + (ROOT / ".clang-tidy").read_text()
    CACHE.mkdir(parents=True, exist_ok=True)

    def is_clean(source: Path) -> bool:
        mark = CACHE / fingerprint(source, settings + commands[source])
        if not mark.exists():
            done = subprocess.run([args.tidy, "--quiet", "-p", args.build, source], capture_output=True, text=True)
            if done.returncode != 0:
                print(done.stdout or done.stderr, flush=True)
                return False
            mark.touch()
        return True

    with ThreadPoolExecutor(args.jobs) as pool:
        faulty = list(pool.map(is_clean, sources)).count(False)
    print(f"clang-tidy: {len(sources)} sources, {faulty} with findings")
    return 1 if faulty or not sources else 0


if __name__ == "__main__":
    sys.exit(main())
