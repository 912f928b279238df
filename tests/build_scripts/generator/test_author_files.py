"""Whole folders of notes, built and served as an author would."""

import gzip

from build_scripts.common.cache import read_tree
from tests.support.author import SETTINGS, rollerlib, serving, small_site, write
from tests.support.pages import Elements

NOT_STRICT = SETTINGS + "extra: {rollerlib: {strict: false}}\n"


def test_nothing_private_is_in_any_file_of_a_strict_site(tmp_path):
    files = {
        "mkdocs.yml": SETTINGS + "nav: [index.md, zorvak.md]\ntheme: {logo: marca.svg}",
        "docs/index.md": "# Casa %% do zorvak %%\n\n[Ele](zorvak.md) <!-- ![](marca.svg) -->",
        "docs/zorvak.md": "---\npublish: false\n---\n# O zorvak\n\n![[zorvak.svg]]",
        "docs/zorvak.busca.txt": "# O zorvak\nquem é o zorvak",
        "docs/anexos/zorvak.svg": "<svg/>",
        "docs/marca.svg": "<svg/>",
        "docs/.obsidian/workspace.json": '"zorvak"',
        "docs/.trash/velha.md": "zorvak",
        "docs/templates/.oculta.md": "zorvak",
        "docs/templates/ficha.md": "Alcance: 9 metros\nCusto: 2 PE\n",
        "docs/fogo.md": "Magia: Fogo\n===\n",
    }
    run = rollerlib(write(tmp_path, files), "build", "--site-url", "https://example.org/")
    assert (run.returncode, run.stderr) == (0, "")
    site = read_tree(tmp_path / "site")
    site["sitemap.xml.gz"] = gzip.decompress(site["sitemap.xml.gz"])
    assert [path for path, body in site.items() if b"zorvak" in path.encode() + body] == []
    assert "marca.svg" in site
    assert b"Alcance: 9 metros\nCusto: 2 PE" in site["templates/ficha/index.html"]
    assert b">Magia: Fogo</h1>" in site["fogo/index.html"]


def test_ordinary_notes_build_with_notices_in_a_site_that_is_not_strict(tmp_path):
    odd = "icon: 🐉\ntemplate: npc\nhide: true\ntitle: 1984\ntags: 3\nstatus: vivo\nsearch: false"
    files = {
        "mkdocs.yml": NOT_STRICT,
        "docs/Olho d'água.md": f"---\n{odd}\n---\n[sumiu](sumiu.md) [[Quem? 100%]] `mesa: redonda`",
        "docs/Quem? 100%.md": "---\nTítulo: Ai: dói\n---\nTexto.",
        "docs/feras/README.md": "# Leia\n",
        "docs/feras/index.md": "# Feras\n",
        "docs/itens.md": "# Itens\n",
        "docs/itens/README.md": "# Mais itens\n",
        "docs/index.md": "---\ndraft: true\n---\n",
        "docs/404.html": "---\nlayout: default\n---\n",
    }
    summary = tmp_path / "summary.md"
    run = rollerlib(write(tmp_path, files), "build", GITHUB_STEP_SUMMARY=str(summary))
    assert (run.returncode, run.stderr) == (0, "")
    notices = [line.removeprefix("Aviso: ") for line in run.stdout.splitlines() if "Aviso" in line]
    assert sorted(notice.partition(": ")[0] for notice in notices) == [
        *("docs/Olho d'água.md:10", "docs/Olho d'água.md:10", "docs/Quem? 100%.md:2"),
        *("docs/feras/README.md:1", "docs/itens/README.md:1"),
    ]
    assert all(notice in summary.read_text("utf-8") for notice in notices)
    home = Elements((tmp_path / "site/index.html").read_text("utf-8").partition("<article")[2])
    assert {"itens/", "Olho%20d%27%C3%A1gua/", "Quem%3F%20100%25/"} <= {*home.values("href")}
    assert "dói" not in (tmp_path / "site/Quem? 100%/index.html").read_text("utf-8")


def test_the_server_shows_the_site_with_its_notices_until_they_are_mended(tmp_path):
    small_site(tmp_path, {"mkdocs.yml": NOT_STRICT, "docs/index.md": "# Casa\n\n[a](sala.md)\n"})
    with serving(tmp_path) as server:
        assert "Aviso: docs/index.md:3: " in server.wait_for(server.url)
        status, page = server.get()
        assert (status, "<h1" in page, "<li>docs/index.md:3: " in page) == (200, True, True)

        write(tmp_path, {"docs/sala.md": "# Sala\n"})
        assert server.wait_for("atualizado") == "Site atualizado.\n"
        assert "data-notices" not in server.get()[1]
