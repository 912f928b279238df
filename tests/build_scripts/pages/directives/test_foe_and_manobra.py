"""Foes and house manobras, from Markdown to the page, the search and the Tabela Rápida."""

import json

import pytest

from build_scripts.pages.book import compile_book
from tests.support.checkout import ROOT
from tests.support.pages import errors, read

GOLPE_BAIXO = "`manobra: Golpe Baixo, CE 2, DA −1, DD +1 // O alvo manca.`"
USE = 'sw: ataque com "Golpe Baixo" (ce 2, da -1, dd +1, "O alvo manca.")'
CARD = "CE 2 custo de espírito DA −1 nível DD +1 nível O alvo manca. Usar"


@pytest.mark.parametrize(
    "source",
    [
        "`inimigo: Orc, Corpo d8, Combate 2`",
        "`Inimigo: Orc,\nCorpo d8,\nCombate 2`",
        '!!! note "Na ponte"\n\n    `inimigo: Orc, Corpo d8,\n    Combate 2`',
        "> `inimigo: Orc, Corpo d8,\n> Combate 2`",
    ],
)
def test_a_foe_reads_with_no_script(source):
    page = read(source)
    assert "Orc Lacaio · anda 6 passos Proteção 4 Desarmado ataque d8 · dano d8" in page.text
    assert "Corpo d8 Fibra d8 Resistência 8 Máximo de 3 ferimentos" in page.text
    sent = [json.loads(action)["send"] for action in page.values("data-action")]
    assert [(each["text"], each["count"]) for each in sent] == [
        ("Orc, Corpo d8, Combate 2", count) for count in (1, 2, 3, 5)
    ]


def test_names_stay_text():
    name = "<img src=x> *a* [b](c) &amp;"
    page = read(f'`inimigo: "{name}", arma "{name}" d4 // {name}`\n\n`manobra: "{name}" // {name}`')
    assert page.text.count(name) == 5
    assert not {"img", "em", "a"} & {tag for tag, _ in page.found}


def test_each_has_an_address_and_a_search_entry():
    text = f"# Casa\n\n`inimigo: Orc`\n\n`inimigo: orc, vilão`\n\n{GOLPE_BAIXO}"
    entries = json.loads(compile_book({"casa.md": text}).files["assets/rv/search.json"])
    assert [(entry["title"], entry["url"]) for entry in entries[1:]] == [
        ("Orc", "casa/#inimigo-orc"),
        ("orc", "casa/#inimigo-orc_1"),
        ("Golpe Baixo", "casa/#manobra-golpe-baixo"),
    ]
    assert entries[-1]["chip"] == [USE, "Usar"]
    assert entries[-1]["lead"] == (
        "CE 2 (custo de espírito) · DA −1 nível · DD +1 nível · O alvo manca."
    )


def test_a_manobra_has_its_card_wherever_it_is_named():
    assert read(GOLPE_BAIXO).text == f"Golpe Baixo {CARD}"
    elsewhere = read("`manobra: golpe-baixo`", casa=GOLPE_BAIXO)
    assert (elsewhere.text, elsewhere.values("data-roll")) == (f"Golpe Baixo {CARD}", [USE])
    assert elsewhere.values("href") == ["../casa.md#manobra-golpe-baixo"]


@pytest.mark.parametrize(
    ("above", "is_banner"),
    [
        ("## Golpe baixo", True),
        ("## Golpe Baixo\n\n`apelidos: chute, joelhada`", True),
        ("## Golpe Baixo\n\nVale tudo.", False),
        ("## Golpes", False),
    ],
)
def test_a_card_takes_its_own_heading_for_a_banner_if_nothing_parts_them(above, is_banner):
    classes = read(f"{above}\n\n{GOLPE_BAIXO}").values("class")
    assert ("rv-card rv-card-headed" in classes) == is_banner
    assert ("rv-banner" in classes) != is_banner


def test_an_edit_to_a_house_manobra_shows_where_it_is_named():
    for cost in (1, 2):
        page = read("`manobra: rasteira`", casa=f"`manobra: Rasteira, CE {cost}`")
        assert page.text.split() == f"Rasteira CE {cost} custo de espírito Usar".split()


def test_it_joins_the_tabela_rapida_in_its_alphabetical_place():
    docs = ROOT / "docs"
    paths = [*docs.glob("sw/*.md"), docs / "leituras.md"]
    sources = {path.relative_to(docs).as_posix(): path.read_bytes() for path in paths}
    # The rest of the site is there only to be linked to.
    sources["leituras.md"] = "\n\n".join(f"## Leitura `leitura: S{n}`" for n in range(1, 70))
    sources["creditos.md"] = "## SW\n\n## Referências"
    sources["mesa/decisoes.md"] = "# Decisões"
    sources["guias/marcas.md"] = "## Inimigo de SW"
    sources["guias/mestres.md"] = "## Preparar cenas"
    sources["casa.md"] = f"## Golpe Baixo\n\n{GOLPE_BAIXO}\n\n`manobra: Grito, provoca`"
    table = compile_book(sources).pages["sw/tabela-rapida.md"]
    links = (
        "[Fintar](",
        "[Golpe Baixo](../casa.md#golpe-baixo)",
        "[Golpe de Misericórdia](",
        "[Grito](../casa.md#manobra-grito)",
    )
    places = [table.index(link) for link in links]
    assert places == sorted(places)
    assert ">O alvo manca.<" in table[places[1] : places[2]]


def test_every_mistake_has_its_line_and_a_way_out():
    mistakes = {
        "`inimigo: Orc, armadra 2`": "Você quis dizer “armadura”?",
        "Veja `inimigo: Orc`.": "sozinho num parágrafo",
        "`manobra: Rasteira, CE dois`": "Falta a CE (ex.: “CE 2”)",
        "`manobra: Rasteira`": "`manobra: Rasteira, CE 2, DA -1`",
        "`manobra: golpe baxo`": "Você quis dizer “golpe-baixo”?",
        "`manobra: Ataque Poderoso, CE 1`": "O livro já tem “Ataque Poderoso”",
        "`manobra: GOLPE BAIXO, CE 1`": "já foi definida em page.md:1",
        '`sw: ataque com "Golpe Baixo"`': "Faltam os números",
    }
    found = errors("\n\n".join((GOLPE_BAIXO, *mistakes)))
    for at, (line, advice) in enumerate(zip(found, mistakes.values(), strict=True)):
        assert line.startswith(f"docs/page.md:{3 + 2 * at}: ")
        assert advice in line
