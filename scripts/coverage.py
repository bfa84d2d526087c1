#!/usr/bin/env python3
"""Print the engine's line coverage by module, and each function of engine/include that no test ran.

It reads what the tests of the coverage preset left. llvm-cov does not know of a template that nothing uses, so the
list of functions comes from Clang's syntax tree of the headers.
"""

import argparse
import json
import subprocess
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sources import ROOT

HEADERS = ROOT / "engine/include"
FUNCTIONS = {"FunctionDecl", "CXXMethodDecl", "CXXConstructorDecl", "CXXDestructorDecl", "CXXConversionDecl"}
Json = dict[str, Any]


@dataclass(frozen=True, order=True)
class Function:
    file: str
    line: int
    name: str
    symbol: str  # Empty for a template.
    body: tuple[int, ...]  # The line and column of its opening brace, if the header defines it.


def output_of(*words: str | Path, given: str = "") -> str:
    """Warnings are dropped: llvm-cov gives one about the inline functions that only some of the programs use."""
    done = subprocess.run(words, input=given, capture_output=True, text=True)
    if done.returncode != 0:
        sys.exit(f"{words[0]} failed:\n{done.stderr}")
    return done.stdout


def measure(build: Path) -> Json:
    """llvm-cov's counts for the engine, over all programs of `build`."""
    merged = build / "tests.profdata"
    output_of("llvm-profdata-22", "merge", "-sparse", "-o", merged, *(build / "profiles").glob("*.profraw"))
    programs = [build / "bin/butai", *(path for path in build.glob("tests/test_*") if not path.suffix)]
    exported = output_of("llvm-cov-22", "export", "-skip-expansions", "-skip-branches", f"-instr-profile={merged}",
                         *(f"-object={program}" for program in programs), "-sources", ROOT / "engine")
    counts: Json = json.loads(exported)["data"][0]
    return counts


def print_modules(counts: Json) -> None:
    lines: Counter[str] = Counter()
    covered: Counter[str] = Counter()
    for file in counts["files"]:
        folders = Path(file["filename"]).resolve().relative_to(ROOT / "engine").parts
        module = next(folder for folder in folders if folder not in ("src", "include", "butai"))
        for row in (module, "total"):
            lines[row] += file["summary"]["lines"]["count"]
            covered[row] += file["summary"]["lines"]["covered"]
    for row in sorted(lines, key=lambda row: (row == "total", row)):
        print(f"{row:<12}{covered[row] / lines[row]:7.1%} of {lines[row]:5} lines")


def syntax_trees() -> Iterator[Json]:
    """The declarations of namespace butai in the public headers."""
    includes = "".join(f'#include "{header}"\n' for header in sorted(HEADERS.rglob("*.hpp")))
    text = output_of("clang++-22", "-std=c++20", f"-I{HEADERS}", "-fsyntax-only", "-w", "-Xclang", "-ast-dump=json",
                     "-Xclang", "-ast-dump-filter=butai", "-xc++", "-", given=includes)
    latest: Json = {}

    def complete_location(node: Json) -> Json:
        """Clang leaves out a file or a line that is the same as in the location before."""
        if "offset" in node:
            for key in ("file", "line"):
                latest[key] = node.setdefault(key, latest.get(key))
        return node

    decoder = json.JSONDecoder(object_hook=complete_location)
    end = 0
    while (start := text.find("{", end)) >= 0:
        tree, end = decoder.raw_decode(text, start)
        yield tree


def functions_in(node: Json, scope: str = "") -> Iterator[Function]:
    """Those with code of their own: not deleted, defaulted or pure. A template stands for its instances."""
    name = scope + node.get("name", "")
    if node.get("kind") not in FUNCTIONS:
        inner_scope = name + "::" if node.get("kind") in ("CXXRecordDecl", "NamespaceDecl") else scope
        for child in node.get("inner", []):
            if not any(part.get("kind") == "TemplateArgument" for part in child.get("inner", [])):
                yield from functions_in(child, inner_scope)
    elif not any(key in node for key in ("isImplicit", "explicitlyDeleted", "explicitlyDefaulted", "pure")):
        starts = [child["range"]["begin"] for child in node.get("inner", []) if child.get("kind") == "CompoundStmt"]
        body = (starts[0]["line"], starts[0]["col"]) if starts else ()
        if body or "mangledName" in node:
            yield Function(node["loc"]["file"], node["loc"]["line"], name, node.get("mangledName", ""), body)


def demangled(symbols: list[str]) -> list[str]:
    """A constructor or a destructor has several symbols, and one demangled name."""
    return output_of("llvm-cxxfilt-22", given="\n".join(symbols) + "\n").splitlines()


def never_run(declared: list[Function], counts: Json) -> list[Function]:
    ran = [function for function in counts["functions"] if function["count"] > 0]
    names = set(demangled([function["name"] for function in ran]))
    bodies: dict[Path, set[tuple[int, ...]]] = defaultdict(set)
    for function in ran:
        bodies[Path(function["filenames"][0]).resolve()].update(tuple(region[:2]) for region in function["regions"])
    return [function for function, name in zip(declared, demangled([function.symbol for function in declared]))
            if name not in names and function.body not in bodies[Path(function.file)]]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default=ROOT / "build/coverage")
    counts = measure(parser.parse_args().build)
    print_modules(counts)

    declared = sorted({function for tree in syntax_trees() for function in functions_in(tree)})
    missed = never_run(declared, counts)
    for function in missed:
        print(f"{Path(function.file).relative_to(ROOT)}:{function.line}: no test runs {function.name}")
    print(f"coverage: {len(declared)} functions in engine/include, {len(missed)} never run")
    return 1 if missed or not declared else 0


if __name__ == "__main__":
    sys.exit(main())
