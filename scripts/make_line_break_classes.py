#!/usr/bin/env python3
"""Write the engine's table of line-break classes from the Unicode Character Database.

The result is committed, so that text is paged alike on every system. Debian has the data as unicode-data.
"""

import argparse
import re
import textwrap
from pathlib import Path

TABLE = Path(__file__).resolve().parent.parent / "engine/src/graphics/line_break_classes.inc"
FIRST_CJK_BLOCK = 0x2E80


def having(path: Path, values: str) -> set[int]:
    """The characters to which a property file gives one of `values`."""
    found: set[int] = set()
    for first, last, value in re.findall(r"^(\w+)(?:\.\.(\w+))? *; *(\w+)", path.read_text("utf-8"), re.MULTILINE):
        if value in values.split():
            found.update(range(int(first, 16), int(last or first, 16) + 1))
    return found


def inversion_list(name: str, members: set[int]) -> str:
    bounds = sorted(members ^ {code + 1 for code in members})
    return textwrap.fill(f"constexpr char32_t {name}[] = {{{', '.join(f'0x{code:X}' for code in bounds)}}};",
                         width=120, subsequent_indent="    ")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ucd", nargs="?", type=Path, default=Path("/usr/share/unicode"), help="the database's folder")
    ucd = parser.parse_args().ucd
    breaks, widths = ucd / "LineBreak.txt", ucd / "EastAsianWidth.txt"
    full_width = having(widths, "F")
    korean_and_emoji = having(breaks, "H2 H3 JL JV JT") | having(ucd / "emoji/emoji-data.txt", "Emoji_Presentation")
    # The classes are those of UAX #14, which leaves it to a program to place quotation marks and dashes.
    sets = {
        "never_first": (having(breaks, "CL CP EX IS NS CJ IN") | (having(breaks, "PO") & full_width)
                        | set(map(ord, "’”»‐–～%"))),
        "never_last": having(breaks, "OP") | (having(breaks, "PR") & full_width) | set(map(ord, "‘“«")),
        "unspaced": {code for code in having(widths, "W F H") - korean_and_emoji if code >= FIRST_CJK_BLOCK},
    }
    source = breaks.read_text("utf-8").split()[1]
    origin = f"// Made by scripts/{Path(__file__).name} from {source}. See engine/licenses/unicode-cldr.txt."
    TABLE.write_text("\n".join([origin, *(inversion_list(*item) for item in sets.items()), ""]), "utf-8")


if __name__ == "__main__":
    main()
