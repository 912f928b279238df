"""Dice in prose: which words become chips, what they roll, and what is left alone."""

import json
import re
from html import unescape

import pytest

from tests.support.rollable import Built, grid, roll


def chips(source, dice_in_text=True):
    """Each chip's label and dice."""
    html = Built(source, dice_in_text=dice_in_text).html
    found = re.findall(r'class="rv-dice" data-roll="rolar: ([^"]*)"[^>]*>([^<]*)', html)
    return [(unescape(label), unescape(dice)) for dice, label in found]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("A queda causa 2d6+1.", [("2d6+1", "2d6+1")]),
        ("Chegam 1d6 + 2 goblins.", [("1d6 + 2", "1d6+2")]),
        ("Armas vão de d6-d8.", [("d6", "d6"), ("d8", "d8")]),
        ("A sorte é d6-d6.", [("d6-d6", "d6-d6")]),
        (r"Causa 2d6\*2 de dano.", [("2d6*2", "2d6*2")]),
        ("Há 2d6 x 10 po.", [("2d6 x 10", "2d6*10")]),
        ("Há 1d4×1.000 moedas e 3d6po.", [("1d4×1.000", "1d4*1000"), ("3d6", "3d6")]),
        ("Duas facas (d6+d6)", [("d6+d6", "d6+d6")]),
        ("Soco (d4−1), chute (d6 - 1)", [("d4−1", "d4-1"), ("d6 - 1", "d6-1")]),
        ("Espada 1d8 - 10 po", [("1d8", "1d8")]),
        ("Role 1d6 – 1: nada", [("1d6", "1d6")]),
        ("Cura 1d8 + 1 por nível, ou 1d4+10%.", [("1d8", "1d8"), ("1d4", "1d4")]),
        ("Garras 1d4 x2, arco 1d8/19-20", [("1d4", "1d4"), ("1d8", "1d8")]),
        ("Dura 1d6/2 dias, ou d4/d6.", [("1d6/2", "1d6/2"), ("d4", "d4"), ("d6", "d6")]),
        ("A idade é 15 + 2d6.", [("15 + 2d6", "15+2d6")]),
        ("Role 1d6!", [("1d6", "1d6")]),
        ("Role **4d6kh3** ou _d%_.", [("4d6kh3", "4d6kh3"), ("d%", "d%")]),
        ("Role um D20 com a Adaga (D4).", [("D20", "d20"), ("D4", "d4")]),
        ("Jogue outro D6, ou o seu D8.", [("D6", "d6"), ("D8", "d8")]),
        ("Role 2d10, um deles para as dezenas.", [("2d10", "d100")]),
        ("Role 2d10 e enfrente dezenas de ratos.", [("2d10", "2d10")]),
        ("Vale d6 x 10p, ou d6p.", [("d6 x 10", "d6*10"), ("d6", "d6")]),
        ("Role 2d20 e fique com o **maior**.", [("2d20", "2d20kh1")]),
        ("Role **4d6**, descartando o menor.", [("4d6", "4d6dl1")]),
        ("Role 3d6. Use os dois mais baixos.", [("3d6", "3d6kl2")]),
        ("Role 2d6 e use o total.", [("2d6", "2d6")]),
        ("Role 2d6 e use o maior atributo.", [("2d6", "2d6")]),
        ("Role 4dF+2.", [("4dF+2", "4dF+2")]),
        ("Pegue quatro dados Fate.", [("quatro dados Fate", "4dF")]),
        ("Jogue dois dados de seis lados.", [("dois dados de seis lados", "2d6")]),
        ("- 1d4\n\n> 1d6\n\n| a |\n|---|\n| 1d8 |", [(f"1d{n}",) * 2 for n in (4, 6, 8)]),
        ("> [!info] Com 1d4\n> Role ==1d6==.", [("1d6", "1d6")]),
        ("<center>Role 1d6</center>", [("1d6", "1d6")]),
        ('!!! tip "Com 1d4"\n    Role 1d6.', [("1d6", "1d6")]),
    ],
)
def test_dice_become_a_chip_with_the_authors_words_and_only_their_own_modifier(text, expected):
    assert chips(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "Vá à sala D20, à área d4 ou à sala **D6**.",
        "A cozinha (D4) fica ao lado da despensa (D5).",
        "O sistema d20, o d20 System e a vitamina D3.",
        "O peão vai a d5. R2D2, 3D, 0d6, 1d1, a1d6, 1d6b, 2.5d6 e mapa-d20.png.",
        "## Clima (2d6)",
        "Clima 2d6\n===",
        "Escreva `2d6`.\n\n```\n2d6\n```\n\nOu:\n\n    2d6",
        "<code>2d6</code> <kbd>1d4</kbd> <!-- 1d8 -->",
        "[Role 2d6](https://example.org/2d6) ![um 1d6](https://example.org/a.png)",
        "[tabela 2d6] e [isto][tabela 2d6]\n\n[tabela 2d6]: https://example.org",
        "Veja https://example.org/?a=1&b+2d6 e <https://example.org/1/2d6>.",
        '<span title="role 2d6">isto</span> <a href="https://example.org">1d6</a>',
        "`rolar: 2d6` e `sw: teste d8 cd 4`",
        "`inimigo: Ogro, Corpo d10, arma Clava d8`",
        'O <span class="sem-dados">1d6 de **1d8**</span> fica.',
        "---\ndescription: Role 2d6\n---\n\nNada.",
        "---\ndice_in_text: false\n---\n\nRole 2d6.",
    ],
)
def test_what_is_not_dice_in_prose_is_left_exactly_as_it_was(text):
    assert Built(text, dice_in_text=True).book == Built(text).book


def test_dice_stay_words_unless_the_site_or_the_page_asks():
    assert chips("Role 2d6.", dice_in_text=False) == []
    assert chips("---\ndice_in_text: true\n---\nRole 2d6.", dice_in_text=False) == [("2d6", "2d6")]


def test_the_page_and_its_search_entry_keep_their_words():
    source = "# Queda\n\nA queda (1d6) causa **2d6 + 1** PV, ou 2d6*10!"
    built, plain = Built(source, dice_in_text=True), Built(source)
    assert len(built.page.values("data-roll")) == 3
    assert built.page.text == plain.page.text
    assert built.book.files["assets/rv/search.json"] == plain.book.files["assets/rv/search.json"]


def test_fifty_chips_of_one_die_share_one_reply_table():
    built = Built("Role d6 ou 1d6. " * 25, dice_in_text=True)
    (name,) = set(built.page.values("data-replies"))
    assert len(built.page.values("data-replies")) == 50
    assert len(json.loads(built.book.files[f"assets/rv/replies/{name}.json"])["rows"]) == 6


SKY = grid("d4|Céu", "1–3|Sol", "4|Chuva por 1d4 horas")


def prose_chips_roll_a_table(source):
    found = Built(source, dice_in_text=True).page.found
    return ["data-table" in attrs for _, attrs in found if attrs.get("class") == "rv-dice"]


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (f"Role 1d4:\n\n{SKY}", [True, False]),
        (f"Role **1d4**:\n{SKY}", [True, False]),
        (f"Passam 1d4 dias. Depois, role 1d4 na tabela.\n\n{SKY}", [False, True, False]),
        (f"Role 1d4 na tabela, e sofra 1d4 de dano.\n\n{SKY}", [True, False, False]),
        (f"Role 1d6 para os dias:\n\n{SKY}", [False, False]),
        (f"A viagem leva 1d4 dias.\n\n{SKY}", [False, False]),
        (f"Role 1d4:\n\nNada.\n\n{SKY}", [False, False]),
        (grid("d4|Nome|d4|Nome", "1|Ada|3|Caio", "2|Bia|4|Davi"), [True]),
        ("Role 1d2:\n\n" + grid("d2|Nome|d2|Cor", "1|Ada|1|Azul", "2|Bia|2|Roxo"), [False]),
    ],
)
def test_only_the_dice_that_introduce_or_head_a_table_roll_on_it(source, expected):
    assert prose_chips_roll_a_table(source) == expected


def test_the_chip_in_the_sentence_gives_the_tables_result():
    in_sentence, in_header = Built(f"Role 1d4:\n\n{SKY}", dice_in_text=True).drafts
    assert in_sentence == in_header
    assert "4 · Chuva por 1d4 horas" in roll(in_sentence, 4).history[-1]
