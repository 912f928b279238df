"""The traits that a creature rolls: attributes, Livramentos and competências."""

from typing import Literal

Atributo = Literal["Corpo", "Mente", "Alma"]
ATRIBUTOS: tuple[Atributo, ...] = ("Corpo", "Mente", "Alma")

# The attribute that each type of damage wounds.
DAMAGE_TYPES: dict[str, Atributo] = {"físico": "Corpo", "mental": "Mente", "espiritual": "Alma"}

# Each Livramento takes the larger die of an attribute and a competência.
LIVRAMENTOS: dict[str, tuple[Atributo, str]] = {
    "Fibra": ("Corpo", "Tolerância"),
    "Reação": ("Mente", "Atenção"),
    "Vontade": ("Alma", "Determinação"),
}

# The attribute whose wounds penalise each competência. The source gives only the three above.
COMPETENCIAS: dict[str, Atributo] = {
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

LIVRAMENTO_OF = {atributo: name for name, (atributo, _) in LIVRAMENTOS.items()}

NAMES = (*LIVRAMENTOS, *ATRIBUTOS, *COMPETENCIAS)
