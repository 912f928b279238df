"""The names of what a creature rolls."""

ATRIBUTOS = ("Corpo", "Mente", "Alma")

# Each Livramento takes the larger die of an attribute and a competência.
LIVRAMENTOS = {
    "Fibra": ("Corpo", "Tolerância"),
    "Reação": ("Mente", "Atenção"),
    "Vontade": ("Alma", "Determinação"),
}

# The attribute whose wounds reach each competência. Only the three above are the source's.
COMPETENCIAS = {
    "Combate": "Corpo",
    "Precisão": "Corpo",
    "Montaria": "Corpo",
    "Atletismo": "Corpo",
    "Acrobacia": "Corpo",
    "Poder": "Corpo",
    "Tolerância": "Corpo",
    "Atenção": "Mente",
    "Investigação": "Mente",
    "Socorro": "Mente",
    "Intuição": "Mente",
    "Astúcia": "Mente",
    "Determinação": "Alma",
    "Conjuração": "Alma",
}

NAMES = (*LIVRAMENTOS, *ATRIBUTOS, *COMPETENCIAS)
