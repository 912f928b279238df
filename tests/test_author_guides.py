"""What the authors' guides tell a reader to paste builds, and does what they say."""

import json
import re

import pytest
import yaml

from build_scripts.common.errors import BuildError
from build_scripts.pages.book import compile_book
from build_scripts.pages.read.sections import to_html
from build_scripts.starter.new_site import site_files
from tests.support.campaign import Phone
from tests.support.checkout import ROOT
from tests.support.fences import fences
from tests.support.pages import Elements

DOCS = ROOT / "docs"
BOOK = {
    path: (DOCS / path).read_bytes()
    for path in (file.relative_to(DOCS).as_posix() for file in DOCS.rglob("*.md"))
    if not path.startswith("dev/")
}
((PATH, FIRST_PAGE),) = fences(DOCS / "guias/autores.md", "markdown")
PATH = PATH.removeprefix("docs/")


def test_the_first_page_is_searchable_and_each_of_its_widgets_plays():
    book = compile_book({**BOOK, PATH: FIRST_PAGE})
    assert json.loads(book.files["rules.json"])["casa.atravessar"] == "casa/pantano/#atravessar"
    assert "Atravessar" in {e["title"] for e in json.loads(book.files["assets/rv/search.json"])}

    page, phone = Elements(book.pages[PATH]), Phone()
    hours, dice = page.values("data-roll")
    phone.roll(hours, 3)
    assert phone.last["outcome"] == "4"
    phone.roll({"text": dice, "table": json.loads(*page.values("data-table"))}, 6)
    assert phone.last["detail"] == "Um sapo gigante"
    phone.send(json.loads(*page.values("data-send")))
    assert [clock["name"] for clock in phone.state["outline"]["clocks"]] == ["A névoa sobe"]


def test_the_first_page_is_shown_in_the_guide_as_text_to_copy():
    guide = Elements(to_html(compile_book(BOOK).pages["guias/autores.md"]))
    assert FIRST_PAGE.strip() in guide.text
    assert "4-veja-no-ar" in guide.values("id")


@pytest.mark.parametrize(("gone", "kept"), [("sw", "outline"), ("outline", "sw")])
def test_the_site_builds_without_one_of_the_games(gone, kept):
    book = compile_book({path: BOOK[path] for path in BOOK if not path.startswith(f"{gone}/")})
    games = {rule.partition(".")[0] for rule in json.loads(book.files["rules.json"])}
    assert games & {gone, kept} == {kept}
    links = Elements(to_html(book.pages["index.md"])).values("href")
    assert f"{kept}/index.md" in links
    assert f"{gone}/index.md" not in links


def test_the_guides_error_is_the_builds():
    ((_, shown),) = fences(DOCS / "guias/autores.md", "text")
    with pytest.raises(BuildError) as caught:
        compile_book({**BOOK, PATH: FIRST_PAGE.replace("1d4+1", "1d4+")})
    assert str(caught.value) == shown.strip()


def test_every_mark_to_copy_builds_into_something():
    marks = [text for _, text in fences(DOCS / "guias/marcas.md", "markdown")]
    pages = {f"casa/{n}.md": text for n, text in enumerate(marks)}
    built = compile_book({**BOOK, **pages, "casa/uso.md": "Sobem as marés."}).pages
    assert len(marks) == 18
    assert [path for path in pages if "`" in built[path]] == []
    assert "Golpe Baixo" in built["sw/tabela-rapida.md"]
    assert Elements(built["casa/uso.md"]).values("data-term") == ["casa/mare"]


def test_every_word_in_the_table_of_a_foes_numbers_is_understood():
    section = (DOCS / "guias/marcas.md").read_text("utf-8").split("| Escreva | Para |")[1]
    words = re.findall(r"`(.+?)`", section.split("\n\n")[0])
    assert len(words) > 20
    foes = (f"`inimigo: N{n}, magia Sopro, arma Pau d4, {word}`" for n, word in enumerate(words))
    page = compile_book({**BOOK, "casa/x.md": "\n\n".join(foes)}).pages["casa/x.md"]
    assert page.count("Pôr na mesa<") == len(words)


def guide_section(title):
    guide = (DOCS / "guias/autores.md").read_text("utf-8")
    return guide.split(f"\n## {title}\n")[1].split("\n## ")[0]


def test_the_settings_to_paste_are_those_of_an_empty_site():
    pasted = dict(fences(DOCS / "guias/autores.md", "yaml"))["mkdocs.yml"]
    written = site_files("Casa", None, empty=True)["mkdocs.yml"]
    assert yaml.safe_load(pasted)["extra"] == yaml.safe_load(written)["extra"]


def test_each_install_command_names_what_its_kind_of_repository_has():
    in_a_fork, in_a_new_site = re.findall(
        r"`(pip install .+?)`", guide_section("No seu computador")
    )
    assert in_a_fork == "pip install ."
    files = site_files("Casa", None, empty=True)
    assert "pyproject.toml" not in files
    pins, package = files[in_a_new_site.removeprefix("pip install -r ")].decode().splitlines()
    assert f".github/rollerlib/{pins.removeprefix('-c ')}" in files
    assert package.removeprefix("./") in files


@pytest.mark.parametrize(
    ("title", "steps"),
    [
        ("Receba as novidades", ["Sync fork", "Update branch", "Nunca toque em Discard commits"]),
        ("Se ficar vermelho", ["Run workflow", "Evite **Re-run"]),
        ("Um endereço seu", ["Baixar uma cópia", "Custom domain", "Enforce HTTPS", "Run workflow"]),
    ],
)
def test_the_steps_that_could_lose_work_on_github_come_in_a_safe_order(title, steps):
    assert re.search(".*".join(map(re.escape, steps)), guide_section(title), re.DOTALL)
    assert "workflow_dispatch:" in (ROOT / ".github/workflows/pages.yml").read_text("utf-8")
