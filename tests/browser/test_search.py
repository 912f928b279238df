"""The search: how well it ranks, and how a player uses it."""

import json
from typing import get_args

import pytest
from playwright.sync_api import expect

from build_scripts.pages.book import compile_book
from rollerlib.games.sw.rules.conditions import ConditionName
from tests.support.axe import small_targets, violations
from tests.support.book import INVENTORY
from tests.support.checkout import ROOT
from tests.support.player import button, close_sheet, sheet, status, verdict, visit
from tests.support.search_quality import SETS, answers, ours, queries, ranks, share

FLOORS = {
    "sample": (1, 1),
    "site": (1, 1),
    "model-labelled": (0.97, 0.99),
    "model-labelled-hard": (0.86, 0.94),
    "tuning-1": (0.9, 0.97),
    "tuning-2": (0.9, 0.97),
    "held-out": (0.9, 0.97),
}
"""The least share of each set with the right rule first, and in the top three."""


def box(page):
    return page.get_by_role("searchbox", name="Buscar uma regra")


def results(page):
    return page.locator("[data-search-results] a")


@pytest.mark.parametrize("name", SETS)
def test_the_right_rule_comes_first(site, name):
    asked = queries(SETS[name])
    places = ranks(site, asked, ours(site, [query.typed for query in asked]))
    missed = [query.text for query, place in zip(asked, places, strict=True) if place != 1]
    first, top_three = FLOORS[name]
    assert share(places, 1) >= first, missed
    assert share(places, 3) >= top_three, missed


@pytest.mark.parametrize("game", ["sw", "outline"])
def test_a_question_about_the_site_is_answered_from_inside_a_game(site, game):
    asked = queries(SETS["site"])
    places = ranks(site, asked, ours(site, [(query.text, game) for query in asked]))
    assert share(places, 1) == 1


def test_a_creatures_name_finds_it_alone_and_gives_way_to_the_rule_in_a_question(site):
    typed = ["minotauro", "o minotauro me provocou", "dar uma rasteira no goblin"]
    assert [urls[0] for urls in ours(site, [(text, "sw") for text in typed])] == [
        "sw/bestiario/#inimigo-minotauro",
        "sw/condicoes/#provocado",
        "sw/manobras/#derrubar",
    ]


def test_questions_that_no_page_answers_are_weak_and_few_others_are(site):
    lines = (ROOT / "tests/data/search/off-topic.txt").read_text("utf-8").splitlines()
    unanswered = answers(site, [(line, "sw") for line in lines])
    assert sum(answer.weak or not answer.urls for answer in unanswered) >= 0.8 * len(lines)
    asked = [query.typed for path in SETS.values() for query in queries(path)]
    assert sum(answer.weak for answer in answers(site, asked)) <= 0.03 * len(asked)


def test_an_authors_page_is_found_by_its_situations_and_by_everyday_synonyms(tmp_path):
    page = "## Atravessar\n\nA lama prende o cavalo.\n\n## Cantil\n\nO aliado divide a água.\n"
    situations = {"casa.busca.txt": "# Atravessar\natolei no brejo\n"}
    book = compile_book({"casa.md": page}, situation_files=situations)
    index = tmp_path / "assets/rv/search.json"
    index.parent.mkdir(parents=True)
    index.write_text(book.files["assets/rv/search.json"], "utf-8")
    found = ours(tmp_path, [("estou atolado", ""), ("minha égua", ""), ("meus amigos", "")])
    assert found == [["casa/#atravessar"], ["casa/#atravessar"], ["casa/#cantil"]]


def test_the_situations_are_not_published_as_files(site):
    assert list((ROOT / "docs").rglob("*.busca.txt"))
    assert list(site.rglob("*.busca.txt")) == []


def test_every_rule_has_aliases_and_situations_and_is_first_for_its_own_name(site):
    entries = {e["url"]: e for e in json.loads((site / "assets/rv/search.json").read_bytes())}
    places = json.loads((site / "rules.json").read_bytes())
    # The Tabela Rápida is a whole page, and is found by its heading.
    places["sw.tabela-rapida"] = "sw/tabela-rapida/#tabela-rapida"
    rules = [entries[places[rule]] for rule in INVENTORY]
    assert [rule["title"] for rule in rules if not rule.get("aliases")] == []
    assert [rule["title"] for rule in rules if not rule.get("situations")] == []
    found = ours(site, [(rule["title"], rule["url"].partition("/")[0]) for rule in rules])
    assert [urls[0] for urls in found] == [rule["url"] for rule in rules]


def test_every_condition_of_a_sheet_is_found_by_its_name(site):
    entries = {e["url"]: e for e in json.loads((site / "assets/rv/search.json").read_bytes())}
    names = get_args(ConditionName)
    for name, urls in zip(names, ours(site, [(name, "sw") for name in names]), strict=True):
        titles = [entries[url]["title"] for url in urls[:3] if url.startswith("sw/condicoes/")]
        assert name in [title.removeprefix("Em ") for title in titles]


def test_a_word_is_found_however_it_is_typed(site):
    typed = [
        "AMPLIAÇÃO",
        "ampliacoes",
        "amplia",
        "ampilacao",
        "ampliasao",
        "como funciona ampliação",
    ]
    found = ours(site, [(text, "sw") for text in typed])
    assert [urls[0] for urls in found] == ["sw/testes/#ampliacao"] * len(typed)


@pytest.mark.expect_errors
def test_a_rule_is_two_taps_away_with_no_engine_and_no_signal(page, server):
    server.stalled = (".wasm",)
    with (
        page.expect_response("**/search.json") as index,
        page.expect_response("**/finder-*.js") as ranking,
    ):
        page.goto("sw/manobras/")
    index.value.finished()
    ranking.value.finished()
    server.offline = True
    button(page.locator("rv-dock"), "Buscar").tap()
    page.keyboard.type("rasteira")
    for words in ("Derrubar", "SW", "CE 4", "nossa"):
        expect(results(page).first).to_contain_text(words)
    expect(results(page).first.locator("mark")).to_have_text("rasteira")
    results(page).first.tap()
    expect(page.locator(":target")).to_have_attribute("data-rule", "sw.manobra.derrubar")
    expect(page.locator(":target")).to_be_in_viewport()
    expect(box(page)).to_be_hidden()


@pytest.mark.parametrize(
    ("game", "other", "scheme"), [("sw", "Outline", "dark"), ("outline", "SW", "light")]
)
def test_the_game_being_read_is_first_and_a_filter_keeps_to_one(
    new_phone, server, game, other, scheme
):
    server.stalled = (".wasm",)
    page = new_phone(color_scheme=scheme)
    page.goto(f"{game}/?q=dano")
    expect(results(page).first).to_have_attribute("href", f"{server.url}{game}/dano/#dano")
    button(page, f"Só {other}").tap()
    expect(results(page).first.locator("small")).to_have_text(other)
    expect(page.locator(f"[data-search-results] a[href*='/{game}/']")).to_have_count(0)
    assert violations(page) == []
    assert small_targets(page.locator("rv-search :is(a, button, input)")) == []


def test_the_keyboard_does_it_all_and_gets_its_focus_back(page, server):
    server.stalled = (".wasm",)
    page.goto("sw/")
    opener = button(page.locator("rv-dock"), "Buscar")
    opener.press("Enter")
    page.keyboard.type("stun")
    expect(results(page).first).to_contain_text("Atordoado")
    page.keyboard.press("ArrowDown")
    expect(results(page).first).to_be_focused()
    page.keyboard.press("Escape")
    expect(opener).to_be_focused()
    page.keyboard.press("Control+k")
    page.keyboard.type("stun")
    page.keyboard.press("Enter")
    expect(page.locator(":target")).to_have_text("Atordoado")


def test_a_typed_roll_and_a_results_chip_roll_over_the_search(page):
    visit(page, "sw/?q=3d1%2B4")
    button(page, "Rolar 3d1+4").tap()
    expect(status(page)).to_have_attribute("data-outcome", "7")
    close_sheet(page)
    box(page).fill("ação 2 risco médio")
    box(page).press("Enter")
    expect(sheet(page)).to_contain_text("Ação 2d6")
    close_sheet(page)
    box(page).fill("inconsciente")
    page.locator("[data-search-results] button").first.tap()
    expect(sheet(page)).to_contain_text("1d6 horas")
    expect(verdict(page)).to_be_visible()
    page.go_back()
    expect(sheet(page)).to_be_hidden()
    expect(box(page)).to_have_value("inconsciente")
    expect(page.locator(".rv-search-roll")).to_have_count(0)


@pytest.mark.slow
def test_a_question_shows_why_its_rule_was_found_and_a_guess_says_that_it_is_one(page, server):
    server.stalled = (".wasm",)
    page.goto("sw/?q=posso beber algo no meio da briga")
    expect(results(page).first).to_contain_text("Ação Padrão")
    expect(results(page).first).to_contain_text("Dúvida parecida")
    warning = page.get_by_text("Não achei uma resposta certa")
    expect(warning).to_be_hidden()
    box(page).fill("quem ganhou o campeonato brasileiro")
    expect(warning).to_be_visible()
    expect(results(page)).to_have_count(5)
    assert violations(page) == []


def test_with_no_result_the_nearest_names_are_offered_and_text_stays_text(page, server):
    server.stalled = (".wasm",)
    page.goto("sw/?q=xxflankiarxx")
    expect(page.get_by_text("Nada encontrado")).to_be_visible()
    button(page.locator("rv-search"), "Flanquear").tap()
    expect(results(page).first).to_contain_text("Flanquear")
    for text in ("(*[\\", "constructor __proto__", "🎲", "sw: <img src=x>"):
        box(page).fill(text)
    expect(page.locator(".rv-search-roll")).to_have_text("Rolar sw: <img src=x>")


@pytest.mark.expect_errors
@pytest.mark.parametrize("lost", ["search.json", "/finder-"])
def test_an_index_that_did_not_load_says_so_and_can_be_tried_again(page, server, lost):
    server.stalled, server.blocked = (".wasm",), (lost,)
    page.goto("?q=bravura")
    expect(page.get_by_text("A busca não carregou")).to_be_visible()
    server.blocked = ()
    button(page.locator("rv-search"), "Tentar de novo").tap()
    expect(results(page).first).to_contain_text("Bravura")
