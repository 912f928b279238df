"""What the two rulebooks must contain."""

import csv
import re

from tests.support.checkout import ROOT

with (ROOT / "tests/data/inventory.tsv").open(encoding="utf-8") as file:
    INVENTORY = {row["id"]: row["interaction"] for row in csv.DictReader(file, delimiter="\t")}

RULINGS = [f"O{n}" for n in range(1, 22)] + [f"S{n}" for n in range(1, 70)]

_SOURCES = [
    path for path in (ROOT / "docs").rglob("*.md") if "dev" not in path.relative_to(ROOT).parts
]
# A fenced block only shows authors what to write, and defines nothing.
_PROSE = "\n".join(
    re.sub(r"(?ms)^(`{3,}).*?^\1$", "", path.read_text("utf-8")) for path in _SOURCES
)

DEFINED_RULES = set(re.findall(r"`regra: ([^`\s]+)`", _PROSE))
MARKED_RULINGS = set(re.findall(r"`leitura: ([^`\s]+)`", _PROSE))

# Each page's address, relative to the site's root.
PAGES = sorted(
    f"{path.relative_to(ROOT / 'docs').with_suffix('').as_posix()}/".removesuffix("index/")
    for path in _SOURCES
)
