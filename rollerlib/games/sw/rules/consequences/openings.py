"""The consequences that let somebody do something next. `rolls/follow_ups.py` makes the buttons."""

from typing import ClassVar

from rollerlib.core.frozen import frozen
from rollerlib.core.words import plural
from rollerlib.games.sw.rules.conditions import ConditionName
from rollerlib.games.sw.rules.consequences.base import Consequence


class OpensToAttack(Consequence):
    """The target gets an opportunity attack on the actor."""

    def words(self) -> str:
        return "Você sofre um ataque de oportunidade"


class OpensToEveryEnemy(Consequence):
    """Each enemy beside the actor gets an opportunity attack. Only a map knows who is there."""

    def words(self) -> str:
        return "Cada inimigo ao seu lado ganha um ataque de oportunidade"


@frozen
class OpensToGrapple(Consequence):
    """The target may grapple the actor, and if it `pins`, hold the actor still at once."""

    pins: bool

    def words(self) -> str:
        if self.pins:
            return "O alvo pode imobilizar você"
        return "O alvo pode agarrar você, como atacante"


@frozen
class Hinders(Consequence):
    """The actor picks one of the `OPTIONS`, which the target suffers for some rounds."""

    OPTIONS: ClassVar[tuple[ConditionName, ...]] = (
        "Cego", "Atordoado", "Pasmo", "Lento", "DA −1", "DD −1",
    )  # fmt: skip

    rounds: int

    def words(self) -> str:
        return f"O alvo sofre uma penalidade por {plural(self.rounds, 'rodada')}"


@frozen
class DamagesItem(Consequence):
    """The actor rolls the attack's damage against an item."""

    ampliacoes: int

    def words(self) -> str:
        return "O item sofre o dano do ataque"


class DamagesInGrapple(Consequence):
    """The actor rolls damage against the other grappler."""

    def words(self) -> str:
        return "Role o dano, desarmado ou com arma leve"


Opening = (
    OpensToAttack | OpensToEveryEnemy | OpensToGrapple | Hinders | DamagesItem | DamagesInGrapple
)
