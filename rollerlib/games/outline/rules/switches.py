"""Outline's house-rule switches."""

from rollerlib.core.house import Switch

BRAVURA = Switch(
    "O4",
    "outline.bravura",
    "Dados extras de Bravura",
    (("livre", "Quantos a Bravura pagar"), ("um", "Um comprado e um de ajuda por ação")),
)
ARMADURA = Switch(
    "O7",
    "outline.equipamento.defensivo",
    "Quanto a armadura reduz",
    (("1", "1 ponto por uso"), ("2", "2 pontos por uso"), ("tudo", "A consequência inteira")),
)
FOR_NEGATIVA = Switch(
    "O11",
    "outline.dano.derrubado",
    "FOR abaixo de 0",
    (
        ("causa", "Dano derruba; perda direta mata"),
        ("derruba", "Sempre derruba"),
        ("mata", "Sempre mata"),
    ),
)
CARGA = Switch(
    "O20",
    "outline.carga",
    "Carga nas ações de DES",
    (("mestre", "O mestre decide"), ("dados", "Leve dá +1d6; pesada, −1d6")),
)

SWITCHES = (BRAVURA, ARMADURA, FOR_NEGATIVA, CARGA)
