#!/usr/bin/env python3
"""Compile each source and each public header on its own, as a unity build hides a missing include.

A file that passed with the same content is passed over. Most of the time would go to a few common headers, so these
are precompiled. A file is given only those that it includes anyway, so they hide nothing.
"""

import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from sources import (INCLUDE_FOLDERS, ROOT, Source, argument_parser, files_read_for, is_under, names_included_by,
                     source_for, sources_of)

PUBLIC_FOLDER = ROOT / "engine/include"
PUBLIC_FLAGS = (f"-I{PUBLIC_FOLDER}", "-std=c++20")
# The sets of headers to precompile. A file gets the first set that it includes whole.
COMMON_HEADERS = [
    ("gtest/gtest.h", "butai/testing/rehearsal.hpp"),
    ("gtest/gtest.h",),
    ("butai/map/map_scene.hpp",),
    ("butai/scene/scene.hpp",),
    ("butai/scene/actor.hpp",),
    ("butai/core/fields.hpp", "functional"),
    ("butai/core/value.hpp", "butai/core/error.hpp"),
    ("butai/core/error.hpp",),
    ("string", "vector"),
]


def common_headers_of(source: Source) -> tuple[str, ...]:
    included = {name for file in files_read_for(source.path) for name in names_included_by(file)}
    return next((headers for headers in COMMON_HEADERS if included.issuperset(headers)), ())


def precompile(compiler: str, headers: tuple[str, ...], folder: Path) -> list[str]:
    """Gives the flags that use the result."""
    if not headers:
        return []
    text = folder / f"common_{COMMON_HEADERS.index(headers)}.hpp"
    text.write_text("".join(f"#include <{header}>\n" for header in headers))
    flags = [*(f"-I{include}" for include in INCLUDE_FOLDERS), "-std=c++20", "-w", "-fpch-instantiate-templates"]
    subprocess.run([compiler, *flags, "-xc++-header", text, "-o", f"{text}.pch"], check=True)
    return ["-include-pch", f"{text}.pch"]


def compiles(compiler: str, source: Source, precompiled: list[str]) -> bool:
    """Marks a source that does, and prints the errors of one that does not."""
    # Flags for optimizing and code generation would not match those of the precompiled headers.
    flags = [flag for flag in source.flags if not flag.startswith(("-O", "-f"))]
    done = subprocess.run([compiler, *flags, *precompiled, "-fsyntax-only", "-w", "-xc++", source.path],
                          capture_output=True, text=True)
    if done.returncode != 0:
        print(f"{source.path} does not compile alone:\n{done.stderr}", flush=True)
        return False
    source.mark.touch()
    return True


def main() -> int:
    parser = argument_parser(__doc__)
    parser.add_argument("--compiler", default="clang++-22")
    args = parser.parse_args()

    settings = subprocess.check_output([args.compiler, "--version"], text=True)
    sources = sources_of(args.build, args.paths, "alone", settings)
    sources += [source_for(header, PUBLIC_FLAGS, "alone", settings)
                for header in sorted(PUBLIC_FOLDER.rglob("*.hpp")) if is_under(header, args.paths)]
    due = {source: common_headers_of(source) for source in sources if not source.mark.exists()}
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(args.jobs) as pool:
        sets = set(due.values())
        precompiled = dict(zip(sets, pool.map(lambda headers: precompile(args.compiler, headers, Path(folder)), sets)))
        faulty = sum(pool.map(lambda source: not compiles(args.compiler, source, precompiled[due[source]]), due))
    print(f"compiled alone: {len(sources)} files, {faulty} with errors")
    return 1 if faulty or not sources else 0


if __name__ == "__main__":
    sys.exit(main())
