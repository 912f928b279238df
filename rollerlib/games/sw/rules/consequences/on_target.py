"""The consequences that fall on a roll's target."""

from dataclasses import replace

from rollerlib.core.frozen import frozen
from rollerlib.core.words import plural
from rollerlib.games.sw.rules import narration
from rollerlib.games.sw.rules.conditions import PROVOCADO_LEVELS, Condition, ConditionName
from rollerlib.games.sw.rules.consequences.base import Consequence
from rollerlib.games.sw.rules.effect import Effect, GrappleChange
from rollerlib.games.sw.rules.positions.forced import drag_passos


@frozen
class TargetGains(Consequence):
    """The target takes a condition: for good, or until the actor's next turn."""

    name: ConditionName
    until_next_turn: bool = False

    def words(self) -> str:
        if self.until_next_turn:
            return f"O alvo fica {self.name} até você começar o próximo turno"
        return f"O alvo fica {self.name}"

    def on_target(self, effect: Effect) -> Effect:
        if self.until_next_turn:
            return effect.with_condition(Condition.until_turn_of(self.name, effect.source))
        return effect.with_condition(Condition(self.name))


class Taunts(Consequence):
    """Until the actor's next turn, the target attacks anybody else with a lower die."""

    def words(self) -> str:
        return f"O alvo ataca os outros com DA {narration.levels(PROVOCADO_LEVELS)}"

    def on_target(self, effect: Effect) -> Effect:
        provoked = Condition.until_turn_of("Provocado", effect.source)
        return effect.with_condition(replace(provoked, about=effect.source))


@frozen
class Protects(Consequence):
    """Until the actor's next turn, an ally has a higher Proteção."""

    bonus: int

    def words(self) -> str:
        return f"O aliado ganha +{self.bonus} de Proteção"

    def on_target(self, effect: Effect) -> Effect:
        shielded = Condition.until_turn_of("Protegido", effect.source)
        return effect.with_condition(replace(shielded, amount=self.bonus))


class TargetDropsWeapon(Consequence):
    """The weapon in the target's hand falls to the ground."""

    def words(self) -> str:
        return "O alvo larga a arma"

    def on_target(self, effect: Effect) -> Effect:
        return replace(effect, disarms=True)


class Kills(Consequence):
    """A helpless target dies."""

    def words(self) -> str:
        return "Com uma ação total, você elimina o alvo indefeso"

    def on_target(self, effect: Effect) -> Effect:
        return replace(effect, kills=True)


@frozen
class Pushes(Consequence):
    """The target moves away. On a map, `rolls/moving_tokens.py` moves its token."""

    passos: int

    def words(self) -> str:
        return f"O alvo recua {plural(self.passos, 'passo')}"


class Lures(Pushes):
    """The target moves to where the actor wants."""

    def words(self) -> str:
        return f"Você move o alvo {plural(self.passos, 'passo')}, nunca para onde ele sofra dano"


class Grapples(Consequence):
    """A grapple starts, with the actor as its attacker."""

    def words(self) -> str:
        return "Você agarra o alvo, e os dois ficam Vulneráveis"

    def on_target(self, effect: Effect) -> Effect:
        return replace(effect, hold="agarrar")


class Pins(Consequence):
    """The other grappler is held still."""

    def words(self) -> str:
        return "O alvo fica Imobilizado"

    def on_target(self, effect: Effect) -> Effect:
        return effect.with_condition(Condition("Imobilizado"))


class TakesWeapon(Consequence):
    """A weapon of the other grappler's, in hand or stowed, passes to the actor."""

    def words(self) -> str:
        return "Você toma uma arma do alvo"

    def on_target(self, effect: Effect) -> Effect:
        return replace(effect, takes_weapon=True)


class Drags(Consequence):
    """Both grapplers move, by half of the actor's passos."""

    def words(self) -> str:
        return "Você arrasta o alvo por metade do seu deslocamento"

    def passos(self, of_the_actor: int) -> int:
        """How far the two move."""
        return drag_passos(of_the_actor)


@frozen
class ChangesGrapple(Consequence):
    """The grapple ends, or changes hands."""

    change: GrappleChange

    def words(self) -> str:
        return {
            "agarrar": "Você passa a ser o atacante",
            "sair": "Você escapa da luta agarrada",
            "soltar": "Você se solta, e deixa de estar Imobilizado",
            "prender": "O alvo fica preso, e você sai da luta agarrada",
        }[self.change]

    def on_target(self, effect: Effect) -> Effect:
        return replace(effect, hold=self.change)
