"""Runs a check on inputs drawn from numbered seeds. See docs/dev/toolchain.md."""

import os
from collections import Counter
from collections.abc import Callable
from random import Random

SETTING = "RV_FUZZ_SEEDS"


def fuzz(check: Callable[[Random], str], count: int, *, expected: set[str]) -> None:
    """`check` says how its input fared. Each `expected` fate must be that of one in ten.

    The setting, as `FIRST:END`, replaces the first `count` seeds.
    """
    first, end = map(int, os.environ.get(SETTING, f"0:{count}").split(":"))
    fates: Counter[str] = Counter()
    for seed in range(first, end):
        try:
            fates[check(Random(seed))] += 1
        except Exception as error:
            error.add_note(f"To repeat it, set {SETTING}={seed}:{seed + 1}")
            raise
    if end - first >= count:
        assert min(fates[fate] for fate in expected) > (end - first) / 10, fates
