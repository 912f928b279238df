"""What SW's rolls leave waiting: results to apply, and follow-ups."""

from typing import Annotated, Literal

from rollerlib.core.codec import Between, Id, Labels, Line
from rollerlib.core.frozen import frozen
from rollerlib.games.sw.rules.effect import Effect

# Five for each creature that a campaign can hold.
MAX_EFFECTS = 1000

FollowUpKind = Literal[
    # An opportunity attack.
    "opportunity",
    # The next attack of a turn that has several.
    "next_attack",
    # An attack or a manobra that an opportunity attack interrupted.
    "interrupted",
    # A damage roll, and the writing down of damage that was rolled elsewhere.
    "damage",
    "damage_taken",
    # An Aparar after the verdict, which only a save of format 1 can hold.
    "aparar",
    # An effect that needs no roll. Those that one roll offers are alternatives.
    "choice",
    # What the target's phone may answer to a total. Those that one roll offers are alternatives.
    "answer",
    # The roll of a spell or an ability whose CE was paid.
    "ability",
]


@frozen
class PendingResult:
    """What a roll by `owner` does to its targets, until somebody applies or discards it.

    A result has the id of its roll.
    """

    id: Id
    owner: Id
    effects: Annotated[tuple[Effect, ...], Between(1, MAX_EFFECTS)]

    LABELS = Labels("resultado à espera", effects="efeitos")

    @property
    def is_miss(self) -> bool:
        """Whether there is nothing to apply. A miss is kept only for the GM to overrule."""
        return all(effect.empty for effect in self.effects)

    def creatures(self) -> set[int]:
        """The ids of the owner and of the targets."""
        return {self.owner, *(effect.target for effect in self.effects)}


@frozen
class FollowUp:
    """Something that a roll lets a creature do next: the roll in `text`, or an `effect`."""

    kind: FollowUpKind
    label: Line
    actor: Id
    text: str = ""
    target: Id | None = None
    weapon: Id | None = None
    effect: Effect | None = None
    # The creature that must go down first.
    after_fall: Id = 0
    # A follow-up gets its own id, and that of the roll which opened it, when it starts to wait.
    id: Id = 0
    roll: Id = 0

    def creatures(self) -> set[int]:
        """The ids of the actor and of the target, if the target has a sheet."""
        target = self.effect.target if self.effect else self.target
        return {self.actor, target} if target else {self.actor}
