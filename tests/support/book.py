"""What the two rulebooks must contain."""

import csv

from tests.support.checkout import ROOT

with (ROOT / "tests/data/inventory.tsv").open(encoding="utf-8") as file:
    INVENTORY = {row["id"]: row["interaction"] for row in csv.DictReader(file, delimiter="\t")}

RULINGS = [f"O{n}" for n in range(1, 22)] + [f"S{n}" for n in range(1, 63)]

# Each page's address, relative to the site's root.
PAGES = sorted(
    f"{path.relative_to(ROOT / 'docs').with_suffix('').as_posix()}/".removesuffix("index/")
    for path in (ROOT / "docs").rglob("*.md")
    if "dev" not in path.relative_to(ROOT).parts
)
