"""A site and a campaign of any size, made from the real ones."""

import re
import resource
import shutil
from pathlib import Path

from tests.bench.sites import FOLDER
from tests.support.author import SETTINGS, rollerlib, write
from tests.support.checkout import ROOT
from tests.support.pages_server import BUILD_OPTIONS
from tests.support.sw import SwPhone, ana, foe

CREATURES = 10
ROLLS = 1000


def sources(times: int) -> Path:
    """A folder with every page so many times. Each copy has rules and readings of its own."""
    folder = FOLDER / f"pages-{times}"
    shutil.rmtree(folder, ignore_errors=True)
    for copy in range(times):
        docs = folder / "docs" / (f"copia-{copy}" if copy else "")
        shutil.copytree(ROOT / "docs", docs, ignore=shutil.ignore_patterns("dev"))
        for page in docs.rglob("*.md") if copy else ():
            text = re.sub(r"([`(]regra: ?)", rf"\1copia{copy}.", page.read_text("utf-8"))
            text = re.sub(r"(`leitura: [A-Z]+)", rf"\g<1>{copy}00", text)
            text = re.sub(r"#([Ss])(\d+\))", rf"#\g<1>{copy}00\2", text)
            text = text.replace("](assets/", "](../assets/")
            # No two pages are alike, or the build would work on them only once.
            page.write_text(f"{text}\nCópia {copy}.\n", "utf-8")
    return write(folder, {"mkdocs.yml": SETTINGS})


def build(folder: Path) -> float:
    """Build into the folder's `site`, and give the seconds of processor time that it took."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    done = rollerlib(folder, "build", *BUILD_OPTIONS)
    if done.returncode:
        raise RuntimeError(done.stderr)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def campaign(times: int) -> SwPhone:
    """A fight under way, in which one in five is a hero and each creature has a turn of its own."""
    phone = SwPhone.of(
        *(
            foe(f"Zumbi {at}") if at % 5 else {**ana(), "name": f"Ana {at}"}
            for at in range(CREATURES * times)
        )
    )
    phone.on_mesa("Rolar a iniciativa")
    phone.roll("outline: ação 2 risco médio")
    phone.history = phone.history[-1:] * (ROLLS * times)
    return phone
