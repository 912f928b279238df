"""SW's part of a campaign."""

from dataclasses import field, replace
from typing import Annotated, Any

from rollerlib.campaign.state import MAX_SPARE, Campaign, GameState
from rollerlib.core.codec import Between, Id, Line
from rollerlib.core.frozen import frozen
from rollerlib.core.jsonable import SAVED_AS
from rollerlib.core.refusal import Refused
from rollerlib.games.sw.language.house_manobras import parse as parse_manobra
from rollerlib.games.sw.rules.creature import Creature
from rollerlib.games.sw.rules.effect import Effect
from rollerlib.games.sw.rules.fight import Fight, Grapple
from rollerlib.games.sw.rules.manobras.manobra import Manobra

MAX_CREATURES = 200
MAX_PENDING = 5 * MAX_CREATURES
MAX_HOUSE_MANOBRAS = MAX_SPARE

Defence = Annotated[int, Between(-100, 100)]


@frozen
class FollowUp:
    """Something that a roll lets a creature do next: the roll in `text`, or an `effect`.

    With `after_fall`, the follow-up waits for that creature to go down. `again` marks the next
    attack of a turn that has several.
    """

    label: Line
    actor: Id
    text: str = ""
    target: Id | None = None
    weapon: Id | None = None
    effect: Effect | None = None
    after_fall: Id = 0
    again: bool = False


@frozen
class SwState(GameState):
    """SW's creatures, their fight, and what their rolls have left to do."""

    GAME = "sw"

    creatures: Annotated[tuple[Creature, ...], Between(0, MAX_CREATURES)] = ()
    active: Id = 0
    templates: Annotated[tuple[Creature, ...], Between(0, MAX_CREATURES)] = ()
    fight: Fight = field(default_factory=Fight)
    grapples: Annotated[tuple[Grapple, ...], Between(0, MAX_CREATURES)] = ()
    # The effects that wait for "Aplicar".
    effects: Annotated[tuple[Effect, ...], Between(0, MAX_PENDING)] = ()
    follow_ups: Annotated[tuple[FollowUp, ...], Between(0, MAX_PENDING)] = field(
        default=(), metadata={SAVED_AS: "offers"}
    )
    # The last numbers that were typed for a target with no sheet.
    protecao: Defence = 5
    resistencia: Defence = 8
    # The house manobras that sheets used last, as the roll language writes them.
    house_manobras: Annotated[tuple[Line, ...], Between(0, MAX_HOUSE_MANOBRAS)] = field(
        default=(), metadata={SAVED_AS: "manoeuvres"}
    )

    def __post_init__(self) -> None:
        # Reading the house manobras refuses a save in which one is damaged.
        self.known_manobras()

    def known_manobras(self) -> tuple[Manobra, ...]:
        """The house manobras that the campaign keeps at hand."""
        return tuple(map(parse_manobra, self.house_manobras))

    def find(self, creature_id: int | None) -> Creature | None:
        """A creature, if it is still there."""
        return next((each for each in self.creatures if each.id == creature_id), None)

    def creature(self, creature_id: int) -> Creature:
        """A creature that must be there."""
        if found := self.find(creature_id):
            return found
        raise Refused("Essa criatura não está mais na campanha.")

    def active_creature(self) -> Creature | None:
        """The creature that chips use."""
        return self.find(self.active)

    def grapple_of(self, creature_id: int) -> Grapple | None:
        """The grapple that a creature is in."""
        return next((g for g in self.grapples if creature_id in {g.attacker, g.defender}), None)

    def is_defender(self, creature_id: int) -> bool:
        """Whether a creature is the one being held in a grapple."""
        grapple = self.grapple_of(creature_id)
        return grapple is not None and grapple.defender == creature_id

    def partner(self, creature_id: int) -> Creature | None:
        """The other creature in a creature's grapple."""
        grapple = self.grapple_of(creature_id)
        if grapple is None:
            return None
        return self.find(grapple.attacker if grapple.defender == creature_id else grapple.defender)

    def has_effect_to_apply(self) -> bool:
        """Whether some result waits for "Aplicar"."""
        return any(not effect.empty for effect in self.effects)

    def ids(self) -> list[int]:
        """The ids of the creatures, the templates and their weapons."""
        everyone = (*self.creatures, *self.templates)
        return [each.id for each in everyone] + [w.id for each in everyone for w in each.weapons]


def sw_of(state: Campaign) -> SwState:
    """SW's part of a campaign."""
    return state.part(SwState)


def with_sw(state: Campaign, **changes: Any) -> Campaign:
    """The campaign with some of SW's part changed."""
    return state.with_part(replace(sw_of(state), **changes))


def with_creature(state: Campaign, creature: Creature) -> Campaign:
    """The campaign with a newer version of a creature."""
    creatures = (creature if each.id == creature.id else each for each in sw_of(state).creatures)
    return with_sw(state, creatures=tuple(creatures))
