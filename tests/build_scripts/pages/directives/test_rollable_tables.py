"""Rollable tables, from an ordinary Markdown table to the words of the row that was rolled."""

import json

import pytest

from rollerlib import Refused
from tests.support.campaign import Phone
from tests.support.pages import errors, read


def table(head, *ranges):
    rows = "".join(f"| {each} | linha {n} |\n" for n, each in enumerate(ranges, 1))
    return f"## Encontros\n\n| {head} | O quê |\n|---|---|\n{rows}"


def draft_of(source):
    page = read(source)
    (lookup,) = page.values("data-table")
    return {"text": page.values("data-roll")[0], "table": json.loads(lookup)}


def rolled(source, *faces):
    phone = Phone()
    phone.send({"do": "roll.start", "draft": draft_of(source), "physical": True})
    for face in faces:
        phone.answer(face)
    return phone


@pytest.mark.parametrize(
    ("head", "ranges", "faces", "row"),
    [
        ("d6", ("1-2", "3–5", "6"), [5], 2),
        ("D6", ("**1 a 2**", "3 até 5", "6"), [2], 1),
        ("1d4", ("1, 4", "2 ou 3"), [4], 1),
        ("Clima (2d6)", ("6 ou menos", "7—9", "10+"), [6, 6], 3),
        ("🎲 d4", ("1–3", "4"), [4], 2),
        ("Role 1d4:", ("1–3", "4"), [4], 2),
        ("2d6", ("≤ 6", "7", "8 ou mais"), [3, 4], 2),
        ("d%", ("01–05", "06–95", "96–00"), [100], 3),
        ("d6−3", ("−2–−1", "0", "1–3"), [2], 1),
        ("d6*10+d6", ("11–26", "31–66"), [2, 6], 1),
        ("d6*10+d6", ("11–26", "31–66"), [3, 1], 2),
        ("`rolar: 2d6kh1 // Com sorte`", ("1–5", "6"), [6, 1], 2),
    ],
)
def test_a_roll_gives_the_words_of_its_row(head, ranges, faces, row):
    assert rolled(table(head, *ranges), *faces).last["detail"] == f"linha {row}"


def test_the_row_is_in_the_history_and_rolls_again_without_its_page():
    source = (
        "## Saque\n\n| d4 | Item | Valor |\n|---|---|---|\n| 1–4 | `rolar: 2d6` *moedas* | <3 |"
    )
    phone = rolled(source, 3)
    assert phone.history == ["Saque · [3] · 3 · 2d6 moedas · <3 · dados físicos"]
    reopened = Phone(phone.save)
    reopened.tap("Rolar")
    assert reopened.last["detail"] == "2d6 moedas · <3"


def test_a_clock_in_a_row_is_read_aloud_and_another_directive_is_not():
    source = "| d4 | O quê |\n|---|---|\n| 1–4 | `relógio: 1/6 Alarme` `luta: Lutar` |"
    assert draft_of(source)["table"]["rows"][0]["text"] == "1/6 Alarme"


def test_tables_under_one_heading_are_named_by_their_columns():
    source = table("d4", "1–4") + "\n| d4 | Clima |\n|---|---|\n| 1–4 | Sol |"
    names = [json.loads(lookup)["name"] for lookup in read(source).values("data-table")]
    assert names == ["O quê", "Clima"]


@pytest.mark.parametrize(
    ("before", "margin"),
    [
        ('!!! tip "Dica"\n\n', "    "),
        ('!!! tip "Dica"\n', "    "),
        ("Role:\n", ""),
        ("- Role:\n", "  "),
        ("1. Role:\n\n", "    "),
        ("> [!TIP]\n", "> "),
    ],
)
def test_a_table_rolls_wherever_it_is_and_each_row_is_marked(before, margin):
    rows = table("d6", "1–4", "5+").splitlines()[2:]
    source = before + "".join(f"{margin}{line}\n" for line in rows)
    assert [tag for tag, _ in read(source).found].count("td") == 4
    assert [key.split(":")[1] for key in read(source).values("data-row")] == ["1", "5"]


@pytest.mark.parametrize(
    "source",
    [table("Nível", "1–2", "5"), table("d6", "um", "dois"), f"```\n{table('d6', '1')}```"],
)
def test_other_tables_are_left_alone(source):
    assert read(source).values("data-roll") == []


@pytest.mark.parametrize(
    ("source", "line", "advice"),
    [
        (table("d6", "1–2", "4–6"), 6, "uma linha para 3,"),
        (table("2d6", "2–6", "7–10"), 6, "uma linha para 11 a 12,"),
        (table("d6", "1–3", "3–6"), 6, "3 já está na linha 5"),
        (table("`rolar: 0d6`", "1"), 3, "Zero dados"),
        (table("d300", *range(1, 301)), 3, "até 250 faixas"),
        ("- Role:\n| d4 | x |\n|---|---|\n| 1–4 | y |", 2, "linha em branco"),
    ],
)
def test_a_gap_or_an_overlap_fails_the_build_at_its_line(source, line, advice):
    (error,) = errors(source)
    assert error.startswith(f"docs/page.md:{line}: ")
    assert advice in error


def test_only_plain_dice_are_read_on_a_table():
    draft = {**draft_of(table("d4", "1–4")), "text": "outline: ação 2 risco médio"}
    with pytest.raises(Refused, match="dados comuns"):
        Phone().send({"do": "roll.start", "draft": draft})
