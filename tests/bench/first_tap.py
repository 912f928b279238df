"""How many taps a reply table answers, counted exactly from the built site."""

import json
import re
from collections.abc import Iterator
from fractions import Fraction
from math import prod

from build_scripts.pages.index.reply_tables import FOLDER
from tests.bench.harness import Bench, Row


def home_attack(bench: Bench) -> Iterator[Row]:
    home = (bench.product / "index.html").read_text(encoding="utf-8")
    (name,) = re.findall(r'data-roll="sw: ataque[^"]*" data-replies="([^"]+)"', home)
    table = json.loads((bench.product / FOLDER / f"{name}.json").read_bytes())

    def chance(run: str) -> Fraction:
        faces = run.split(",")
        return Fraction(1, prod(table["more"][",".join(faces[:at])] for at in range(len(faces))))

    percent = float(100 * sum(map(chance, table["rows"])))
    title = "Taps on the home page's attack that need no engine, against all"
    yield Row(title, percent, 100, "%", 80, absolute=True, at_least=True)
