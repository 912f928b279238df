"""Times the odds, in process time: `python -m tests.bench.odds`. See docs/dev/odds.md."""

import sys
import time
from collections.abc import Callable
from statistics import median

import rollerlib

ATTACK = "sw: ataque d8 proteção 5 dano d8+d6 resistência 8"


def cold(work: Callable[[], object], runs: int = 15) -> float:
    """The median in milliseconds, with every function cache emptied before each run."""
    times = []
    for _ in range(runs):
        for name, module in list(sys.modules.items()):
            if name.startswith(("rollerlib", "icepool")):
                for value in vars(module).values():
                    if not isinstance(value, type) and hasattr(value, "cache_clear"):
                        value.cache_clear()
        start = time.process_time()
        work()
        times.append(1000 * (time.process_time() - start))
    return median(times)


def main() -> None:
    from tests.support.icepool_oracle import attack  # noqa: PLC0415 - Pyodide has no icepool

    # They take turns, so that a slow spell of the machine hits both alike.
    sides = (lambda: rollerlib.odds(ATTACK), lambda: attack(8, 5, (8, 6), 8, one_in=10**9))
    rounds = [[cold(side, runs=1) for side in sides] for _ in range(31)]
    ours, theirs = map(median, zip(*rounds, strict=True))
    plain = cold(lambda: attack(8, 5, (8, 6), 8, one_in=10**9, clipped=False), runs=3)
    sys.stdout.write(
        f"One attack: {ours:.1f} ms\n"
        f"icepool, sums clipped: {theirs:.1f} ms; ratio {ours / theirs:.2f}\n"
        f"icepool, sums not clipped: {plain:.1f} ms; ratio {ours / plain:.3f}\n"
    )


if __name__ == "__main__":
    main()
