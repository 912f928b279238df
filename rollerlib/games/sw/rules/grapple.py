"""The moves inside a grapple: what each does, and who may try it."""

from typing import Literal, NamedTuple

from rollerlib.games.sw.rules.consequences.base import Consequence, Narrated
from rollerlib.games.sw.rules.consequences.on_target import ChangesGrapple, Drags, Pins, TakesWeapon
from rollerlib.games.sw.rules.consequences.openings import DamagesInGrapple
from rollerlib.games.sw.rules.creature import Creature

# A creature's part in a grapple, or nothing for one who is in none.
Role = Literal["", "attacker", "defender"]

# An attack into a grapple goes to the other grappler on this many faces of a d6.
STRAY_FACES = 3

# The competências that each role rolls.
ATTACKER_SKILLS = ("Atletismo", "Poder")
DEFENDER_SKILLS = ("Acrobacia", "Atletismo", "Poder")


class Move(NamedTuple):
    """An action inside a grapple, and what winning its opposed check does.

    `attacker` and `defender` end the move's rule id in each role. A role with none lacks the move.
    """

    name: str
    on_win: Consequence
    attacker: str = ""
    defender: str = ""

    def rule(self, *, as_defender: bool) -> str:
        """The id of the move's rule."""
        if self.defender and (as_defender or not self.attacker):
            return f"sw.agarrar.defensor.{self.defender}"
        return f"sw.agarrar.atacante.{self.attacker}"


MOVES = {
    "dano": Move("Causar dano", DamagesInGrapple(), attacker="dano", defender="atacar"),
    "arrastar": Move("Arrastar", Drags(), attacker="arrastar", defender="arrastar"),
    "desarmar": Move("Tomar a arma", TakesWeapon(), attacker="desarmar", defender="desarmar"),
    "imobilizar": Move("Imobilizar", Pins(), attacker="imobilizar"),
    "prender": Move("Prender", ChangesGrapple("prender"), attacker="prender"),
    "conjurar": Move(
        "Conjurar",
        Narrated("A magia, só verbal ou mental, é conjurada"),
        attacker="conjurar",
        defender="conjurar",
    ),
    "sair": Move("Escapar", ChangesGrapple("sair"), defender="sair"),
    "inverter": Move("Inverter", ChangesGrapple("agarrar"), defender="inverter"),
    "soltar": Move("Soltar-se", ChangesGrapple("soltar"), defender="soltar"),
}


def why_not_in_role(word: str, role: Role) -> str:
    """Why a role lacks a move, or nothing if it has it. A prisoner is in no grapple."""
    move = MOVES[word]
    if not role and word != "soltar":
        return f"{move.name} só vale numa luta agarrada, que começa com a manobra Agarrar."
    if role == "defender" and not move.defender:
        return f"{move.name} é uma ação de quem agarra."
    if role == "attacker" and not move.attacker:
        return f"{move.name} é uma ação de quem foi agarrado."
    return ""


def why_forbidden(word: str, actor: Creature, role: Role, *, other_is_pinned: bool) -> str:
    """Why a creature may not try a move, or nothing if the move is legal."""
    if actor.has("Imobilizado") and word != "soltar":
        return "Quem está Imobilizado só pode tentar se soltar."
    if why := why_not_in_role(word, role):
        return why
    if not actor.has("Imobilizado") and word == "soltar":
        return f"Só se solta quem está Imobilizado, e {actor.name} não está."
    if word == "prender" and not other_is_pinned:
        return "Para prender alguém, imobilize-o antes."
    if word == "imobilizar" and other_is_pinned:
        return "O alvo já está Imobilizado."
    return ""
