"""`make bench`: each measure beside its baseline, in one run. See docs/dev/performance.md."""

import argparse
import subprocess
import sys
from collections.abc import Callable, Iterable

from playwright.sync_api import sync_playwright

from tests.bench import editing, first_tap, footprint, live, maps, play, scale, start, year
from tests.bench.harness import Bench, Row
from tests.bench.sites import build_baselines, build_product
from tests.support.checkout import ROOT

MEASURES: dict[str, Callable[[Bench], Iterable[Row]]] = {
    "verdict": start.verdict,
    "attack": first_tap.home_attack,
    "engine": start.engine,
    "slow-engine": start.engine_on_slow_4g,
    "footprint": footprint.stored_and_in_memory,
    "history": play.history,
    "year": year.taps,
    "memory": play.memory,
    "map": maps.path_and_odds,
    "live": live.tap_on_another_phone,
    "edit": editing.edit,
    "scale": scale.scale,
}

PROGRAMS = ["odds"]
"""Modules that need no browser and print their own report, each in a fresh interpreter."""


def say(line: object) -> None:
    sys.stdout.write(f"{line}\n")
    sys.stdout.flush()


def measure(names: list[str], runs: int) -> None:
    product, baselines = build_product(), build_baselines()
    say("\n| Measure | Ours | Baseline | Ratio | Target |\n|---|---|---|---|---|")
    with sync_playwright() as playwright:
        bench = Bench(playwright, product, baselines, runs)
        for name in names:
            for row in MEASURES[name](bench):
                say(row)


def main() -> None:
    known = [*MEASURES, *PROGRAMS]
    parser = argparse.ArgumentParser(prog="python -m tests.bench")
    parser.add_argument("--only", nargs="+", choices=known, default=known)
    parser.add_argument("--runs", type=int, default=5, help="each figure is the median of these")
    options = parser.parse_args()
    if names := [name for name in options.only if name in MEASURES]:
        measure(names, options.runs)
    for name in options.only:
        if name in PROGRAMS:
            say("")
            subprocess.run([sys.executable, "-m", f"tests.bench.{name}"], cwd=ROOT, check=True)


if __name__ == "__main__":
    main()
