"""A foe in an author's words, from its stat block to the fight."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rollerlib import Refused
from rollerlib.api import handle
from rollerlib.core.house import DEFAULTS
from rollerlib.core.jsonable import jsonable
from rollerlib.games.sw.authoring.stat_block import foe_block
from tests.support.sw import SwPhone, ana

OGRE = (
    "Ogro, vilão, Corpo d10, Mente d4, Combate 2, Poder d12, Atenção 1, competência Faro 3, "
    "arma Clava de osso d8+1 duas mãos, arma Urro d4 mágica dano mental, armadura 2, escudo 1, "
    "tamanho +1, PE 2 // Foge do fogo."
)


def block(text):
    try:
        return jsonable(foe_block(text)(DEFAULTS))
    except Refused as refusal:
        return refusal.message


def numbers(text):
    return {key: value for key, value in block(text).items() if key != "actions"}


def test_the_block_works_out_what_follows_from_the_sheet() -> None:
    assert numbers(OGRE) == {
        "game": "sw",
        "name": "Ogro",
        "kind": "Vilão · 2 PE · tamanho +1 · anda 6 passos",
        "lines": [
            # 2 + Combate 2 + escudo 1.
            ["Proteção", "5"],
            # The DD is Poder's d12, and two hands take it a level further.
            ["Clava de osso", "ataque d8 · dano d12+d8+2 · duas mãos"],
            ["Urro", "ataque d4 · dano d12+d4 mental · mágica"],
            ["Competências", "Combate d8 · Poder d12 · Atenção d6 · Faro d10"],
            ["Bônus já somados", "escudo +1 · armadura +2"],
        ],
        "columns": [
            ["Corpo d10", "Fibra d10", "Resistência 12", "Máximo de 4 ferimentos"],
            ["Mente d4", "Reação d6", "Resistência 6", "Máximo de 1 ferimento"],
            ["Alma d6", "Vontade d6", "Resistência 6", "Máximo de 2 ferimentos"],
        ],
        "notes": "Foge do fogo.",
    }


def test_a_name_is_enough_and_a_number_written_by_hand_wins() -> None:
    assert block("Rato")["lines"] == [
        ["Proteção", "2"],
        ["Desarmado", "ataque d4 · dano d6 · não letal"],
    ]
    made = block(
        "Rato, armadura 1, Proteção 7, Resistência 3, Resistência Mental 9, Vontade d12, "
        "máximo de ferimentos 1, máximo de ferimentos de Alma 5"
    )
    assert [label for label, _ in made["lines"]] == ["Proteção", "Desarmado"]
    assert made["lines"][0][1] == "7"
    assert [column[1:] for column in made["columns"]] == [
        ["Fibra d6", "Resistência 3", "Máximo de 1 ferimento"],
        ["Reação d6", "Resistência 9", "Máximo de 2 ferimentos"],
        ["Vontade d12", "Resistência 12", "Máximo de 5 ferimentos"],
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Homem-Rã (VILAO; corpo: D8; combate d8; tamanho −1; arma: Lança (1d6, à distancia))",
        "Homem-Ra\u0303 — vilão – Corpo d8 · Combate 2 e arma Lança d6 - à-distância. tamanho -1",
        "“Homem-Rã” vilão  corpo d8 tamanho -1 combate 2 graduações arma “Lança” d6 à distância",
    ],
)
def test_a_foe_is_read_as_meant(text: str) -> None:
    plain = "Homem-Rã, vilão, Corpo d8, Combate 2, arma Lança d6 à distância, tamanho -1"
    assert numbers(text) == numbers(plain)
    assert block(text)["name"] == "Homem-Rã"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "Falta o nome"),
        ("Corpo d8, Combate 2", "Comece pelo nome"),
        ("Orc Combate 2", "ponha uma vírgula depois dele"),
        ("Orc, Combte 2", "Você quis dizer “Combate”?"),
        ("Orc, Furtividade 2", "“competência Furtividade 2”"),
        ("Orc, Espada d6", "“arma Espada d6”"),
        ("Orc, competência Vontade 2", "Vontade não é uma competência"),
        ("Orc, Corpo d7", "O SW não usa d7"),
        ("Orc, Corpo 8", "Falta o dado de Corpo"),
        ("Orc, Combate 13", "de 0 a 12"),
        ("Orc, Corpo d8, corpo d6", "“corpo d6” repete um valor"),
        ("Orc, Combate 1, competência combate 2", "repete um valor"),
        ("Orc, arma Espada, Corpo d8", "“arma Espada d6”"),
        ("Orc, arma Espada 2d6", "um dado só"),
        ("Orc, arma Espada d8+d6", "só o dado da arma"),
        ("Orc, arma Espada +1 d6", "O bônus vem depois do dado"),
        ('Orc, arma "" d6', "Escreva o nome"),
        ("Orc, Fibra d12+1", "não leva modificador"),
        ("Orc, Corpo d8-1", "Escreva só “Corpo d8”"),
        ("R2-D2, Corpo d8", "entre aspas"),
        ("Orc, leve", "descreve uma arma"),
        ("Orc" + ", arma X d4" * 21, "até 20 armas"),
        ("Orc, máximo de ferimentos 0", "de 1 a 60"),
        ("x" * 61, "até 60 caracteres"),
        ("Orc // " + "x" * 2000, "o limite é 2.000"),
    ],
)
def test_a_mistake_says_what_to_write(text: str, message: str) -> None:
    assert message in block(text)


def test_a_keyword_that_ends_a_name_counts_unless_another_is_written() -> None:
    made = block(
        'Orc vilão, arma Machado de duas mãos d8, arma "Espada +1" d6+1, arma Espada mágica d6, '
        "arma Arco de 2 mãos d6 à distância"
    )
    assert (made["name"], made["kind"]) == ("Orc vilão", "Vilão · anda 6 passos")
    assert made["lines"][1:] == [
        ["Machado de duas mãos", "ataque d4 · dano d8+d8 · duas mãos"],
        ["Espada +1", "ataque d4 · dano d6+d6+1"],
        ["Espada mágica", "ataque d4 · dano d6+d6"],
        ["Arco de 2 mãos", "ataque d4 · dano d6+d6 · à distância"],
    ]
    assert block("Falso Vilão, lacaio")["kind"].startswith("Lacaio")


def test_on_the_mesa_a_pages_foe_fights_like_any_other() -> None:
    phone = SwPhone.of(ana())
    goblin = block("Goblin, Combate 2, armadura 1, arma Adaga d4 // Covarde.")
    phone.send(next(each["send"] for each in goblin["actions"] if each["label"] == "× 2"))
    assert phone.history == ["Na mesa: Goblin × 2"]
    assert phone.row("Goblin 2")["detail"] == "Proteção 4 · Resistência 7"
    assert (phone["Goblin 2"]["group"], phone["Goblin 2"]["notes"]) == ("Goblin", "Covarde.")
    phone.play("ataque", 5, 5, 3, by="Goblin 1", at="Ana")
    assert (phone.dice(), phone.last["outcome"]) == ([8, 6, 4], "sem_efeito")
    # 7 + 5 is 5 over 7.
    phone.play("ataque", 5, 7, 5, at="Goblin 1")
    assert phone.status("Goblin 1") == "Corpo 1/2 · Atordoado"


WORDS = [
    *OGRE.replace(",", " ,").split(),
    *["(", ")", '"', "-", "0", "99", "d", "Proteção", "Fibra", "pernas", "é́"],
]


@given(st.lists(st.sampled_from(WORDS) | st.text(max_size=3), max_size=8))
def test_any_words_are_refused_or_make_a_foe_that_can_be_saved(pieces: list[str]) -> None:
    made = block(f"Orc, {' '.join(pieces)}")
    if isinstance(made, dict):
        assert "save" in handle({"op": "apply", "command": made["actions"][0]["send"]})
