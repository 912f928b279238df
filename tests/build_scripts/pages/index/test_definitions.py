"""The definitions that pop-ups show."""

import json

from build_scripts.pages.book import compile_book
from tests.support.pages import Elements


def test_a_pop_ups_links_start_from_the_sites_root():
    source = "# Casa\n\n## Maré `termo: maré`\n\n[a](#casa) [b](mapa.png) [c](https://x.org/a.md)"
    files = compile_book({"casa/p.md": source}, others={"casa/mapa.png"}).files
    html = json.loads(files["assets/rv/notes.json"])["terms"]["casa/mare"]["html"]
    assert Elements(html).values("href") == ["casa/p/#casa", "casa/mapa.png", "https://x.org/a.md"]
