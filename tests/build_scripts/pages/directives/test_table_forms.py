"""Tables as people write them: where their dice are, and how their results are laid out."""

import json
import random

import pytest

from build_scripts.common.errors import BuildError
from rollerlib.api import handle
from tests.support.rollable import Built, grid, numbered, roll

WEATHER = ("1|Sol", "2|Vento", "3|Chuva", "4|Neve")
MOOD = ("2–6|Hostil", "7–12|Calmo", "13+|Amigo")
CROSSED = (f"{row}|a{row}|b{row}|c{row}" for row in range(1, 7))

# Each form is a page, the faces rolled on its first chip, and the result that they give.
FORMS = {
    "heading": ("## Clima (d4)\n\n" + grid("|", *WEATHER), [3], "Chuva"),
    "heading above": ("## Céu (d4)\n\n### Clima\n\n" + grid("|", *WEATHER), [3], "Chuva"),
    "heading, named column": ("## Clima (d4)\n\n" + grid("Saiu|Céu", *WEATHER), [3], "Chuva"),
    "foreign die": ("## Wetter (W4)\n\n" + grid("|", *WEATHER), [3], "Chuva"),
    "sentence": ("Role 1d4:\n\n" + grid("|", *WEATHER), [2], "Vento"),
    "sentence, no gap": ("Role 1d4:\n" + grid("|", *WEATHER), [2], "Vento"),
    "sentence, no die": ("Role na tabela abaixo.\n\n" + grid("|", *WEATHER), [2], "Vento"),
    "first row": (grid("|", "**d4**|**Céu**", *WEATHER), [4], "Neve"),
    "under a title": (grid("O tempo|", "d4|Céu", *WEATHER), [4], "Neve"),
    "obsidian": (grid("dice: 1d4|Céu", *WEATHER), [1], "Sol"),
    "obsidian code": (grid("`dice: 1d4`|Céu", *WEATHER), [1], "Sol"),
    "block id": (grid("d4|Céu", *WEATHER) + "^tempo\n", [1], "Sol"),
    "block id in a cell": (grid("d4|Céu", "1–3|Sol", "4|Neve ^tempo"), [4], "Neve"),
    "2D": (grid("2D|1–2|3–4|5–6", *(f"{n}|a{n}|b{n}|c{n}" for n in range(1, 7))), [5, 3], "b5"),
    "highlight": (grid("d4|Céu", "1–4|==Sol== %%ou não%%"), [1], "Sol"),
    "words and die": (grid("Clima 1d4|Céu", *WEATHER), [1], "Sol"),
    "rolagem": (grid("Rolagem|Céu", *WEATHER), [1], "Sol"),
    "no header": ("## Clima (d4)\n\n" + grid(*WEATHER), [1], "Sol"),
    "no borders": ("d4 | Céu\n--- | ---\n1–3 | Sol\n4 | Neve\n", [4], "Neve"),
    "two sizes": (grid("d2/d4|Céu", *WEATHER), [4], "Neve"),
    "hundred": (grid("|", *numbered(100)), [73], "item 73"),
    "side by side": (grid("d4|Nome|d4|Nome", "1|Ada|3|Caio", "2|Bia|4|Davi"), [3], "Caio"),
    "across": (grid("d4|Nome|d4|Nome", "1|Ada|2|Caio", "3|Bia|4|Davi"), [2], "Caio"),
    "uneven": ("# N (d3)\n\n" + grid("|||", "1|Ada|3|Caio", "2|Bia||"), [3], "Caio"),
    "prices": (grid("d2|Item||", "1|Corda|5|leve", "2|Pá|3|pesada"), [2], "Item: Pá · 3 · pesada"),
    "top": (grid("d6|1–2|3–5|6", "Humor|Mau|Bom|Ótimo"), [4], "Bom"),
    "top, bare": ("Role 2d6:\n\n" + grid("||", "2|3-11|12", "Mau|Bom|Ótimo"), [6, 6], "Ótimo"),
    "top, as header": ("Role 1d6:\n\n" + grid("1–2|3–6", "Mau|Bom"), [1], "Mau"),
    "seasons": (
        grid("d2|Verão|Outono|Inverno", "1|Sol|Vento|Geada", "2|Seca|Chuva|Neve"),
        [2],
        "Verão: Seca · Outono: Chuva · Inverno: Neve",
    ),
    "two dice": (grid("d66|1–2|3–4|5–6", *CROSSED), [5, 3], "b5"),
    "two columns": (grid("d2|d2|Som", "1|1|A", "|2|B", "2|1|C", "2|2|D"), [2, 1], "C"),
    "d66": (grid("d66|Céu", "11–36|Sol", "41–66|Neve"), [4, 1], "Neve"),
    "66 sides": (grid("d66|Céu", "1–39|Sol", "40–66|Neve"), [40], "Neve"),
    "d44": (grid("d44|Céu", "11–24|Sol", "31–44|Neve"), [2, 4], "Sol"),
    "d666": (grid("d666|Céu", "111–366|Sol", "411–666|Neve"), [4, 1, 1], "Neve"),
    "13+": (grid("2d6|Humor", *MOOD), [6, 6], "Calmo"),
    "signed": (
        grid("4dF|Sorte", "−4 a 0|Má", "+1|Boa", "+2 ou mais|Ótima"),
        ["+", "", "", ""],
        "Boa",
    ),
    "a note +1": (grid("d4|Céu", *WEATHER, "+1|No inverno"), [1], "Sol"),
    "zero on a d10": (grid("d10|Céu", "1–9|Sol", "0|Neve"), [10], "Neve"),
    "00–49": (grid("d100|Céu", "00–49|Sol", "50–99|Neve"), [100], "Sol"),
    "english": (grid("d6|Sky", "2 or less|Sun", "3 to 4|Wind", ">4|Snow"), [5], "Snow"),
    "subtitles": (grid("d2|Céu", "**Dia**|", "1.|Sol", "|e calor", "2.|Lua"), [1], "Sol · e calor"),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_table_rolls_as_it_is_written(form):
    source, faces, result = FORMS[form]
    built = Built(source)
    (draft,) = built.drafts
    assert roll(draft, *faces).last["detail"] == result
    assert built.notices == []


@pytest.mark.parametrize(
    ("encoding", "ending"), [("utf-8-sig", "\r\n"), ("utf-16", "\r"), ("utf-32", "\n")]
)
def test_every_encoding_and_line_ending_gives_the_same_page(encoding, ending):
    forms = (source for name, (source, *_) in FORMS.items() if name != "hundred")
    source = "".join(f"# Parte\n\nA queda causa 2d6+1.\n\n{form}\n" for form in forms)
    clean = Built(source, dice_in_text=True)
    assert len({draft["table"]["place"] for draft in clean.drafts}) == len(FORMS) - 1
    saved = Built(source.replace("\n", ending).encode(encoding), dice_in_text=True)
    assert saved.book == clean.book


def test_two_tables_side_by_side_have_a_chip_each():
    first, second = Built(grid("d2|Nome|d2|Ofício", "1|Ada|1|Ferreira", "2|Bia|2|Juíza")).drafts
    assert roll(first, 2).last["summary"] == "Nome · [2] · 2 · Bia"
    assert roll(second, 1).last["summary"] == "Ofício · [1] · 1 · Ferreira"


def test_each_column_rolls_apart_where_the_text_says_so():
    source = "Role para cada coluna.\n\n" + grid("d2|Nome|Ofício", "1|Ada|Ferreira", "2|Bia|Juíza")
    results = [roll(draft, 2).last["detail"] for draft in Built(source).drafts]
    assert results == ["Bia · Juíza", "Bia", "Juíza"]


def test_twin_tables_mark_their_rows_apart():
    built = Built(f"# Céu\n\n{grid('d4|Céu', *WEATHER)}\n{grid('d4|Céu', *WEATHER)}")
    places = [roll(draft, 1).last["draft"]["table"]["place"] for draft in built.drafts]
    assert len(set(places)) == 2
    assert built.page.values("data-row") == [f"{at}:{n}" for at in places for n in (1, 2, 3, 4)]


def request(op, draft):
    return handle({"op": op, **draft})


def test_a_modifier_reaches_a_row_that_the_dice_alone_do_not():
    (opens,) = map(json.loads, Built(grid("2d6|Humor", *MOOD)).page.values("data-action"))
    form = request("form", opens["form"])["form"]
    (counter,) = form["blocks"][0]["blocks"]
    assert (counter["label"], counter["value"]) == ("Modificador", "0")
    assert roll(counter["more"]["form"], 6, 6).last["detail"] == "Amigo"
    below = roll(counter["less"]["form"], 1, 1).last["detail"]
    assert below == "Fora da tabela. A linha mais próxima: Hostil"


@pytest.mark.parametrize(
    ("source", "total"),
    [
        (grid("d20 + FOR|Porta", "1–14|Fecha", "15+|Abre"), "15"),
        (grid("d20+1+FOR|Porta", "1–14|Fecha", "15+|Abre"), "16"),
        ("Role d20 + FOR e veja:\n\n" + grid("Total|Porta", "14-|Fecha", "15+|Abre"), "15"),
    ],
)
def test_a_named_modifier_is_asked_for_before_the_dice(source, total):
    (draft,) = Built(source).drafts
    ask = request("start", draft)["form"]["ask"]
    assert ask["label"] == "FOR: toque para rolar"
    plus_two = next(each for each in ask["actions"] if each["label"] == "+2")
    last = roll(plus_two["roll"], 13).last
    assert (last["outcome"], last["detail"]) == (total, "Abre")


def test_a_modifier_of_zero_is_an_answer():
    (draft,) = Built(grid("d20 + FOR|Porta", "1–14|Fecha", "15+|Abre")).drafts
    zero = next(a for a in request("start", draft)["form"]["ask"]["actions"] if a["label"] == "0")
    assert roll(zero["roll"], 14).last["detail"] == "Fecha"


def test_the_dice_of_a_result_roll_from_it_and_keep_its_words():
    words = "1d4 lobos e 2d6 x 10 po"
    (draft,) = Built(grid("d2|Trilha", "1|Nada", f"2|{words}")).drafts
    assert roll(draft, 1).last["next"] == []
    phone = roll(draft, 2)
    wolves, coins = phone.last["next"][0]["actions"]
    assert (wolves["label"], coins["label"]) == ("1d4 lobos", "2d6 x 10 po")
    assert roll(wolves["roll"], 3, phone=phone).last["summary"] == f"1d4 lobos · [3] · 3 · {words}"
    coins = phone.last["next"][0]["actions"][1]
    assert roll(coins["roll"], 2, 5, phone=phone).last["outcome"] == "70"


def test_a_game_chip_in_a_result_stays_that_games_roll():
    (draft,) = Built(grid("d2|Trilha", "1–2|Fosso: `sw: teste d8 cd 4`")).drafts
    (button,) = roll(draft, 1).last["next"][0]["actions"]
    assert button["roll"] == {"text": "sw: teste d8 cd 4"}


def test_the_odds_are_by_row():
    (draft,) = Built(grid("2d6|Humor", "2, 12|Raro", "3–6|Mau", "7–11|Bom", "13+|Amigo")).drafts
    bars = request("odds", draft)["odds"]["chart"]["bars"]
    assert [(bar["short_label"], bar["label"], bar["chance"]) for bar in bars] == [
        ("2, 12", "Raro", 2 / 36),
        ("3–6", "Mau", 14 / 36),
        ("7–11", "Bom", 20 / 36),
        ("13+", "Amigo", 0),
    ]


@pytest.mark.parametrize(
    "source",
    [
        "## Guerreiro (d4)\n\nRole 1d4 por nível:\n\n" + grid("Nível|Título", *numbered(4)),
        "A adaga causa 1d4 de dano.\n\n" + grid("Carga|Efeito", *numbered(4)),
        "## Preços (d4)\n\n" + grid("|||", "Corda|1|Pá|3", "Giz|2|Rede|4"),
        grid("Bônus|Nome", "+2|Bom", "+1|Regular", "+0|Fraco", "-1|Ruim"),
        grid("Dado|Passos", "d4|1", "d6|2"),
        grid("d6|d8", "um|dois"),
    ],
)
def test_an_ordinary_table_with_numbers_has_no_chip_and_no_notice(source):
    built = Built(source)
    assert (built.drafts, built.notices) == ([], [])


@pytest.mark.parametrize(
    ("source", "line", "advice"),
    [
        (grid("|", *numbered(6)), 3, "no topo da coluna dos números, como “d6”"),
        ("## Clima (d6)\n\n" + grid("|", *WEATHER), 5, "não batem com o d6"),
        (grid("d20|Efeito", "1|Desastre", "20|Crítico"), 4, "uma linha para 2 a 19"),
        (grid("Dano 1d6 por nível|Efeito", *numbered(4)), 6, "uma linha para 5 a 6"),
        (grid("d6|Céu", "1–3|Sol", "o resto|Neve"), 4, "“o resto” não é uma faixa"),
        (grid("d6|Céu", "1–3|Sol", "6–4|Neve"), 4, "“6–4” não é uma faixa"),
        (grid("d6!|Céu", "1–5|Sol", "6+|Neve"), 1, "não explodem"),
    ],
)
def test_a_table_that_only_looks_rollable_is_published_with_a_notice(source, line, advice):
    built = Built(source)
    (notice,) = built.notices
    assert notice.startswith(f"docs/page.md:{line}: ")
    assert advice in notice
    assert built.drafts == []


def test_a_gap_under_dice_is_only_a_notice_on_a_site_that_is_not_strict():
    built = Built(grid("d6|Céu", *WEATHER), strict=False)
    assert built.notices == [
        "docs/page.md:6: Falta na tabela uma linha para 5 a 6, que os dados podem dar."
    ]


def test_a_table_of_5000_rows_is_refused_with_its_file_and_line():
    with pytest.raises(
        BuildError, match=r"^docs/page.md:3: Uma tabela que rola tem até 250 .*duas.$"
    ):
        Built("# Tudo\n\n" + grid("d5000|Item", *numbered(5000)))


def test_no_table_fails_a_lenient_build_or_loses_a_cell():
    words = ("", "", "d2", "d4", "2d6 + FOR", "d66", "Rolagem", "+1", "0", "1–2", "3+", "a \\| b")
    chance = random.Random(19)

    def row(number, width):
        usual = (str(number), "1d4 lobos")
        cells = (usual[at % 2] if chance.random() < 0.8 else chance.choice(words) for at in width)
        return f"| {' | '.join(cells)} |\n"

    tables, cells = [], 0
    for _ in range(150):
        width, height = range(chance.randint(1, 5)), chance.choice((0, 1, 2, 2, 4, 4))
        header = f"| {' | '.join(chance.choice(words) for _ in width)} |\n|{'-|' * len(width)}\n"
        body = "".join(row(number + 1, width) for number in range(height))
        tables.append(f"## {chance.choice(words)} t\n\n{header}{body}")
        cells += len(width) * (height + 1)
    built = Built("\n".join(tables), strict=False)
    assert sum(tag in {"td", "th"} for tag, _ in built.page.found) >= cells
    assert built.page.text.count("1d4 lobos") == "".join(tables).count("1d4 lobos")
    assert len(built.drafts) > 10
    assert all("form" in request("form", draft) for draft in built.drafts)


@pytest.mark.parametrize(("head", "asked"), [("d6+", "Bônus"), ("d6 + Porte", "Porte")])
def test_dice_that_always_take_a_bonus_need_no_row_for_their_lowest_total(head, asked):
    built = Built(grid(f"{head}|Governo", "2–5|Anciãos", "6–12|Barão"))
    (draft,) = built.drafts
    assert (draft["table"]["asks"], draft["table"]["modifier"]) == (True, asked)
    assert built.notices == []


def test_results_with_a_dies_numbers_and_no_die_get_a_notice():
    built = Built(grid("Resultado|Céu", *WEATHER))
    (notice,) = built.notices
    assert "como “d4”" in notice
    assert built.drafts == []
