#!/usr/bin/env python3
"""Run clang-tidy on each source of a build, passing over those that were clean with the same content.

Nearly all of clang-tidy's time goes to the headers, so the sources of a folder are first tried together, as one text.
Only a source that fails on its own is reported.
"""

import re
import subprocess
import sys
import tempfile
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from sources import ROOT, Source, argument_parser, sources_of

DEFINITION = re.compile(r"^(?!namespace|using namespace)[\w}][^=({;\n]*? [*&]?(\w+)(?: ?[=({;\[]| : )", re.MULTILINE)
LARGEST_BATCH = 16


def batches_of(sources: list[Source]) -> list[list[Source]]:
    """Groups of sources that share a folder and flags, and that seem to define no name twice."""
    kinds: dict[tuple[Path, tuple[str, ...]], list[tuple[list[Source], set[str]]]] = defaultdict(list)
    for source in sources:
        names = set(DEFINITION.findall(source.path.read_text()))
        kind = kinds[source.path.parent, source.flags]
        fitting = [(batch, taken) for batch, taken in kind if len(batch) < LARGEST_BATCH and not names & taken]
        if not fitting:
            kind.append(([], set()))
        batch, taken = (fitting or kind[-1:])[0]
        batch.append(source)
        taken |= names
    return [batch for kind in kinds.values() for batch, _ in kind]


def joined(batch: list[Source]) -> list[tuple[str, Source]]:
    """The lines of all the sources, each with its origin, less includes that an earlier source has."""
    lines: list[tuple[str, Source]] = []
    for source in batch:
        earlier = {line for line, _ in lines if line.startswith("#include")}
        lines += [(line, source) for line in source.path.read_text().split("\n") if line not in earlier]
    return lines


def run_tidy(tidy: str, file: Path, like: Source) -> subprocess.CompletedProcess[str]:
    options = ["--quiet", f"--config-file={ROOT / '.clang-tidy'}", str(file)]
    return subprocess.run([tidy, *options, "--", *like.flags, f"-I{like.path.parent}"], capture_output=True, text=True)


def count_faulty(tidy: str, batch: list[Source]) -> int:
    """Marks the clean sources, and prints the findings of the others."""
    if len(batch) == 1:
        done = run_tidy(tidy, batch[0].path, batch[0])
        if done.returncode != 0:
            print(done.stdout or done.stderr, flush=True)
            return 1
    else:
        lines = joined(batch)
        with tempfile.TemporaryDirectory() as folder:
            text = Path(folder) / "batch.cpp"
            text.write_text("\n".join(line for line, _ in lines))
            done = run_tidy(tidy, text, batch[0])
        if done.returncode != 0:
            blamed = {lines[int(number) - 1][1] for number in re.findall(r"batch\.cpp:(\d+):\d+: error", done.stdout)}
            rest = [source for source in batch if source not in blamed]
            parts = [[source] for source in blamed] + [rest] if blamed else [batch[::2], batch[1::2]]
            return sum(count_faulty(tidy, part) for part in parts if part)
    for source in batch:
        source.mark.touch()
    return 0


def main() -> int:
    parser = argument_parser(__doc__)
    parser.add_argument("--tidy", default="clang-tidy-22")
    args = parser.parse_args()

    settings = subprocess.check_output([args.tidy, "--version"], text=True) + (ROOT / ".clang-tidy").read_text()
    sources = sources_of(args.build, args.paths, "tidy", settings)
    batches = batches_of([source for source in sources if not source.mark.exists()])
    with ThreadPoolExecutor(args.jobs) as pool:
        faulty = sum(pool.map(lambda batch: count_faulty(args.tidy, batch), batches))
    print(f"clang-tidy: {len(sources)} sources, {faulty} with findings")
    return 1 if faulty or not sources else 0


if __name__ == "__main__":
    sys.exit(main())
