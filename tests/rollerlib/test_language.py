"""A game's roll that cannot be read says where, and what to write."""

import pytest

from tests.rollerlib.rolling import ANA, place, refusal


@pytest.mark.parametrize(
    ("text", "at", "advice"),
    [
        ("oi", "oi", "“2d6+1”"),
        ("outlin: ação 2", "outlin", "“outline”?"),
        ("ação 2", "ação", "“outline: ação 2”"),
        ("teste d8 cd 4", "teste", "“sw: teste d8 cd 4”"),
        ("relógio: 1/6 Alarme", "relógio", "só funcionam nas páginas"),
        ("sw:", "", "“teste”, “espírito”, “ataque”, “dano”"),
        ("sw: atque d8", "atque", "“ataque”?"),
        ("outline: ação 2 risco enorme", "enorme", "baixo, médio ou alto"),
        ("outline: ação 2 risco", "", "baixo, médio ou alto"),
        ("outline: ação 2 rsico alto", "rsico", "“risco”?"),
        ("outline: ação 2d6+1 risco alto", "+1", "uma vez só"),
        ("outline: ação 2 risco alto risco baixo", "risco baixo", "uma vez só"),
        ("outline: ação 2 bravura 3", "3", "múltiplo de 2"),
        ("outline: resistência 2 ajuda -1", "-1", "de 0 a 100"),
        ("outline: avanço 2", "2", "Apague"),
        ("sw: teste d20 cd 4", "d20", "d4, d6, d8, d10 ou d12"),
        ("sw: teste 2d8 cd 4", "2", "um dado só"),
        ("sw: teste d8+d6 cd 4", "d", "número fixo"),
        ("sw: teste d8+ cd 4", "cd", "“d8-1”"),
        ("sw: teste d8--1 cd 4", "-", "“d8-1”"),
        ("sw: teste d8+101 cd 4", "+101", "de −100 a +100"),
        ("sw: teste d8 2 cd 4", "2", "Aqui cabe"),
        ("sw: teste d8 cd", "", "“cd 4”"),
        ("sw: dano 21d6", "21", "de 1 a 20"),
        ("sw: dano d8+2d6", "2", "um dado só"),
        ("sw: dano d8+d6+d4", "d", "número fixo"),
        ("sw: ataque dano 5", "5", "“dano d8+d6”"),
        ("sw: ataque à distância", "à", "Aqui cabe"),
        ("sw: ataque cobertura", "", "parcial ou total"),
        ("sw: ataque com", "", "“com poderoso”"),
        ("sw: ataque com derrubar", "derrubar", "Escreva “sw: derrubar”"),
        ("sw: ataque com mirar, mirar", "mirar", "duas vezes"),
    ],
)
def test_a_refusal_has_a_place_and_advice(text: str, at: str, advice: str) -> None:
    refused = refusal(text)
    assert (refused.text, place(refused)) == (text, at)
    assert advice in refused.message


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("", ["Escreva uma rolagem"]),
        ("// só o comentário", ["Escreva uma rolagem"]),
        ("outline: ação 2", ["Falta o risco"]),
        ("outline: ação DES risco alto", ["Falta o número de dados"]),
        ("outline: pa", ["FOR"]),
        ("sw: teste", ["Faltam o dado", "a CD"]),
        ("sw: espírito ce 4 pe 1", ["Vontade"]),
        ("sw: ataque", ["dado de ataque", "Proteção", "o dano", "Resistência"]),
        (f"{ANA} com poderoso", ["“vontade d8”"]),
    ],
)
def test_a_value_left_out_is_named_and_never_guessed(text: str, names: list[str]) -> None:
    message = refusal(text).message
    assert [name for name in names if name not in message] == []
