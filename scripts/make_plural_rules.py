#!/usr/bin/env python3
"""Write the engine's table of plural rules, and the samples that test it, from Unicode's CLDR.

Both results are committed, so only a change of CLDR's version needs this. Debian has the data as unicode-cldr-core.
"""

import argparse
import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
TABLE = ROOT / "engine/src/text/plural_rules.inc"
SAMPLES = ROOT / "tests/fixtures/plurals/samples.tsv"
FILES = {"cardinal": "plurals.xml", "ordinal": "ordinals.xml"}
RANGE = r"\d+(\.\.\d+)?"
RELATION = re.compile(rf"[nivwftce](%[1-9]\d*)?!?={RANGE}(,{RANGE})*")


@dataclass
class Rule:
    """What some languages share. Both maps are by category, and `other` has no condition."""

    languages: list[str]
    conditions: dict[str, str]
    samples: dict[str, list[str]]


def compact(condition: str) -> str:
    text = condition.replace(" and ", "&").replace(" or ", "|").replace(" ", "")
    if not all(RELATION.fullmatch(relation) for relation in re.split("[&|]", text)):
        raise SystemExit(f"plural.cpp cannot read the condition: {condition}")
    return text


def numbers(samples: str) -> Iterator[str]:
    """Each sample, with ranges spelled out. Short forms such as 1c6 are left out, as no text shows them."""
    for sample in re.split(r"@\w+|[,…\s]", samples):
        if not re.fullmatch(r"[\d.~]+", sample):
            continue
        first, _, last = sample.partition("~")
        number, step = Decimal(first), Decimal(1).scaleb(-len(first.partition(".")[2]))
        while number <= Decimal(last or first):
            yield f"{number:f}"
            number += step


def read_rules(path: Path) -> Iterator[Rule]:
    for group in ElementTree.parse(path).iter("pluralRules"):
        rule = Rule([code.replace("_", "-") for code in group.attrib["locales"].split() if code != "root"], {}, {})
        for form in group.iter("pluralRule"):
            condition, mark, samples = (form.text or "").partition("@")
            if condition.strip():
                rule.conditions[form.attrib["count"]] = compact(condition)
            rule.samples[form.attrib["count"]] = list(numbers(mark + samples))
        yield rule


def literal(text: str) -> str:
    return "\n     ".join(f'"{text[at:at + 110]}"' for at in range(0, max(len(text), 1), 110))


def row(rule: Rule) -> str:
    languages = literal(f" {' '.join(rule.languages)} ")
    conditions = literal(";".join(f"{name}:{text}" for name, text in rule.conditions.items()))
    gap = " " if len(languages) + len(conditions) < 110 else "\n     "
    return f"    {{{languages},{gap}{conditions}}},"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("common", nargs="?", type=Path, default=Path("/usr/share/unicode/cldr/common"),
                        help="CLDR's folder named common")
    common: Path = parser.parse_args().common
    version = re.search(r'cldrVersion CDATA #FIXED "(.+?)"', (common / "dtd/ldmlSupplemental.dtd").read_text("utf-8"))
    if version is None:
        raise SystemExit(f"{common} does not say which version of CLDR it is")
    origin = f"Made by scripts/{Path(__file__).name} from CLDR {version[1]}. See engine/licenses/unicode-cldr.txt."

    table, samples = [f"// {origin}"], [f"# {origin}"]
    for kind, name in FILES.items():
        rules = list(read_rules(common / "supplemental" / name))
        table += ["", f"constexpr PluralRow {kind}_rules[] = {{", *map(row, rules), "};"]
        samples += ["\t".join([kind, category, " ".join(rule.languages), " ".join(found)])
                    for rule in rules for category, found in rule.samples.items() if found]
    for path, lines in ((TABLE, table), (SAMPLES, samples)):
        path.write_text("\n".join(lines) + "\n", "utf-8")


if __name__ == "__main__":
    main()
