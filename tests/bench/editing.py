"""How long an author waits to see an edit."""

import time
from collections.abc import Iterator
from statistics import median

from tests.bench import tenfold
from tests.bench.harness import Bench, Row
from tests.support.author import serving

_EDITS = 9


def edit(_bench: Bench) -> Iterator[Row]:
    """From saving a long page to the server's answering with its new words."""
    folder = tenfold.sources(1)
    tenfold.build(folder)
    whole = tenfold.build(folder)
    page = folder / "docs/sw/ataque.md"
    text, seconds = page.read_text("utf-8"), []
    with serving(folder) as server:
        server.wait_for("Abra ")
        server.get()
        for n in range(_EDITS):
            # Saves fall at different moments of the server's polling.
            time.sleep(1 + n / 50)
            start = time.perf_counter()
            page.write_text(f"{text}\nMudança {n}.\n", "utf-8")
            while f"Mudança {n}." not in server.get("sw/ataque/")[1]:
                time.sleep(0.02)
            seconds.append(time.perf_counter() - start)
    name = "An edit under `rollerlib serve`, against a whole build"
    yield Row(name, median(seconds), whole, "s", 1.0, absolute=True)
