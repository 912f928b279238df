"""`Consequence`, the one statement of something that a roll does."""

from abc import ABC, abstractmethod
from collections.abc import Iterable

from rollerlib.core.frozen import frozen
from rollerlib.core.house import HouseRules
from rollerlib.games.sw.rules.creature import Creature, Weapon
from rollerlib.games.sw.rules.effect import Effect


@frozen
class Situation:
    """What a consequence may need besides the actor. A `target` of 0 has no sheet here."""

    house: HouseRules
    weapon: Weapon | None = None
    target: int = 0


class Consequence(ABC):
    """Something that a roll does. A result shows its `words`, and the sheets take its changes."""

    @abstractmethod
    def words(self) -> str:
        """What happens, as a sentence for the player who rolled, without its full stop."""

    def on_actor(self, actor: Creature, _situation: Situation, /) -> Creature:
        """The actor afterwards. This change is written on the sheet at once."""
        return actor

    def why_not_counted(self, _actor: Creature, _situation: Situation, /) -> str:
        """Why the actor's sheet is spared what the words say, or nothing if it is not."""
        return ""

    def on_target(self, effect: Effect, /) -> Effect:
        """The effect on the target, with this consequence added. An effect waits for "Aplicar"."""
        return effect


@frozen
class Narrated(Consequence):
    """A consequence that no sheet keeps, and that is left to the story."""

    text: str

    def words(self) -> str:
        return self.text


def in_mid_sentence(consequence: Consequence) -> str:
    """A consequence's words, starting in lower case."""
    words = consequence.words()
    return words[0].lower() + words[1:]


def describe(consequences: Iterable[Consequence]) -> str:
    """Several consequences in one sentence, as in "O alvo fica Caído, e você passa por ele"."""
    each = list(consequences)
    if not each:
        return ""
    return ", e ".join([each[0].words(), *map(in_mid_sentence, each[1:])])
