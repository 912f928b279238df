"""SW's house-rule switches."""

from rollerlib.core.house import Switch

EMPATE = Switch(
    "S1",
    "sw.teste",
    "Empates",
    (
        ("misto", "Passam na CD; falham contra Proteção, Resistência e CE"),
        ("passa", "Sempre passam"),
        ("falha", "Sempre falham"),
    ),
)
GRADUACAO = Switch(
    "S5",
    "sw.atributos",
    "Graduações e dados",
    (
        ("zero", "0 é d4, 1 é d6 … 4 é d12"),
        ("um", "1 é d4, 2 é d6 … 5 é d12"),
        ("metade", "Metade do dado: 2 é d4 … 6 é d12"),
    ),
)
ESPIRITO = Switch(
    "S15",
    "sw.espirito",
    "Falha na jogada de espírito",
    (("perde", "A ação se perde e a Vontade cai"), ("segue", "Só a Vontade cai")),
)
AD = Switch(
    "S19",
    "sw.forma.duas-maos",
    "O que é AD",
    (
        ("ampliacao", "O dado extra de cada ampliação"),
        ("arma", "O dado da arma"),
        ("da", "O dado de ataque"),
    ),
)
MFIBRA = Switch(
    "S20",
    "sw.resistencia.fisica",
    "Resistência de um d8",
    (("maximo", "8, a face máxima"), ("metade", "4, a metade"), ("dois", "6, a metade mais 2")),
)
DANO = Switch(
    "S21",
    "sw.dano",
    "Dano que supera a Resistência",
    (("atordoa", "Atordoa; só ampliações ferem"), ("fere", "Atordoa e já causa 1 ferimento")),
)
ATORDOADO = Switch(
    "S22",
    "sw.dano.atordoado",
    "Dano em alvo Atordoado",
    (("soma", "1 ferimento mais as ampliações"), ("minimo", "As ampliações, no mínimo 1")),
)
VILOES = Switch(
    "S35",
    "sw.ferimento",
    "Ferimentos dos lacaios",
    (("iguais", "Aguentam como os heróis"), ("um", "Caem com 1 ferimento")),
)
TABELA = Switch(
    "S43",
    "sw.tabela-rapida",
    "Quando o texto e a Tabela Rápida discordam",
    (("texto", "Vale o texto"), ("tabela", "Vale a tabela")),
    also_changes=("S42", "S45", "S46", "S48", "S49", "S52", "S54", "S56", "S57", "S61"),
)

SWITCHES = (EMPATE, GRADUACAO, ESPIRITO, AD, MFIBRA, DANO, ATORDOADO, VILOES, TABELA)
