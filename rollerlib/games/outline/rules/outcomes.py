"""The four results of a pool, and the points behind baixo, médio and alto."""

from typing import Literal

from rollerlib.core.roll import Tone

Outcome = Literal["critico", "completo", "parcial", "falha"]

# An action's effect, and what a resistance takes off a consequence.
POINTS: dict[Outcome, int] = {"critico": 3, "completo": 2, "parcial": 1, "falha": 0}
RISCOS = {"baixo": 1, "médio": 2, "alto": 3}

NAMES: dict[Outcome, str] = {
    "critico": "Sucesso crítico",
    "completo": "Sucesso completo",
    "parcial": "Sucesso parcial",
    "falha": "Falha",
}
TONES: dict[Outcome, Tone] = {
    "critico": "great",
    "completo": "good",
    "parcial": "mixed",
    "falha": "bad",
}
