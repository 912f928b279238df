"""A site offers the games that it lists, and its pages keep nothing of the others."""

import json
import re

import pytest

from build_scripts.pages.book import compile_book
from build_scripts.pages.read.game_passages import cut_game_passages
from build_scripts.pages.shared.settings import PageSettings
from tests.support.checkout import ROOT

DOCS = ROOT / "docs"
NAMES = {"outline": r"\boutline\b", "sw": r"\bsw\b"}


def saved(pattern):
    files = {file.relative_to(DOCS).as_posix(): file for file in DOCS.rglob(pattern)}
    return {path: file.read_bytes() for path, file in files.items() if not path.startswith("dev/")}


def compiled(pages, games):
    return compile_book(pages, settings=PageSettings(games=games))


def test_passages_nest_and_go_by_the_games_that_are_offered():
    text = (
        "Leia <!-- só com outline -->um<!-- só com sw --> e <!-- fim --><!-- fim -->"
        "<!-- só com sw -->outro<!-- fim --><!-- só sem jogos -->o seu<!-- fim -->."
    )
    assert cut_game_passages(text, ("outline", "sw")) == "Leia um e outro."
    assert cut_game_passages(text, ("sw",)) == "Leia outro."
    assert cut_game_passages(text, ()) == "Leia o seu."


def test_a_table_stays_whole_and_the_next_paragraph_stays_on_its_line():
    text = "| a |\n<!-- só com sw -->\n| b |\n<!-- fim -->\n| c |\n\nFim"
    assert cut_game_passages(text, ()) == "| a |\n| c |\n\n\n\n\nFim"
    assert cut_game_passages(text, ("sw",)) == "| a |\n| b |\n| c |\n\n\n\nFim"


def test_an_authors_own_comment_is_no_marker():
    text = "<!-- só com fome -->Coma.<!-- fim -->"
    assert cut_game_passages(text, ()) == text


def test_a_hidden_games_pages_go_and_links_to_them_become_words():
    pages = {
        "index.md": "[Golpe](regra:sw.golpe) e [capa](sw/index.md)",
        "sw/index.md": "# Capa",
        "sw/golpe.md": "# Golpe `regra: sw.golpe`",
    }
    built = compiled(pages, ()).pages
    assert {path: text.strip() for path, text in built.items()} == {"index.md": "Golpe e capa"}


def test_a_widget_of_a_game_that_is_not_offered_gets_a_notice():
    pages = {"a.md": "`relógio: 0/4 Fuga`\n\n`inimigo: Sapo`\n"}
    (notice,) = compiled(pages, ("outline",)).notices
    assert notice.startswith("docs/a.md:3: ")
    assert notice.endswith("games: [outline, sw]")
    assert compiled(pages, ("sw",)).notices == []


def test_a_folder_that_only_has_a_games_name_stays():
    assert "sw/naves.md" in compiled({"sw/naves.md": "# Naves"}, ()).pages


def test_an_authors_page_at_the_historys_address_also_shows_the_history():
    page = compiled({"mesa/historico.md": "# Crônica\n\nNo início…"}, ()).pages["mesa/historico.md"]
    assert page.index("No início") < page.index("<rv-history")


@pytest.mark.parametrize(
    "games", [(), *(pytest.param((game,), marks=pytest.mark.slow) for game in NAMES)], ids=str
)
def test_our_own_pages_keep_no_trace_of_a_deleted_game(games):
    """If this fails, wrap the words in `<!-- só com GAME -->` and `<!-- fim -->`."""
    gone = NAMES.keys() - set(games)
    pages = {path: text for path, text in saved("*.md").items() if path.split("/")[0] not in gone}
    book = compile_book(
        pages,
        others=["livre/mesa.md", "assets/rv/third-party-notices.txt"],
        situation_files=saved("*.busca.txt"),
    )
    assert json.loads(book.files["assets/rv/catalog.json"])["games"] == list(games)
    texts = {**book.pages, "search": book.files["assets/rv/search.json"]}
    # The rules of one game may compare it with the other.
    shared = {path: text for path, text in texts.items() if not games or path.endswith(".md")}
    traces = [
        (path, found)
        for path, text in shared.items()
        if path.split("/")[0] not in games
        for game in gone
        for found in re.findall(rf"(?i).{{0,40}}{NAMES[game]}.{{0,40}}", text)
    ]
    assert traces == []
    assert ("leituras.md" in book.pages, "mesa/decisoes.md" in book.pages) == (bool(games),) * 2
