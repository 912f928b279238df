"""SW's part of a campaign."""

from dataclasses import field
from typing import Annotated, Literal

from rollerlib.core.codec import Between, Id, Line
from rollerlib.core.frozen import frozen
from rollerlib.core.refusal import Refused
from rollerlib.sw.creature import MOST_CONDITIONS, Condition, Creature
from rollerlib.sw.fight import Fight, Grapple
from rollerlib.sw.language import own
from rollerlib.sw.traits import Atributo

MOST_CREATURES = 200
MOST_WOUNDS = 1000
MOST_PENDING = 5 * MOST_CREATURES

Target = Annotated[int, Between(-100, 100)]
OwnManoeuvres = Annotated[tuple[Line, ...], Between(0, own.MOST_OFFERED)]


@frozen
class Effect:
    """What a roll does to its target, until somebody applies it. `hold` changes their grapple."""

    target: Id
    source: Id = 0
    stuns: bool = False
    wounds: Annotated[int, Between(0, MOST_WOUNDS)] = 0
    track: Atributo = "Corpo"
    lethal: bool = True
    conditions: Annotated[tuple[Condition, ...], Between(0, MOST_CONDITIONS)] = ()
    disarms: bool = False
    kills: bool = False
    hold: Literal["", "agarrar", "sair", "soltar", "prender"] = ""

    @property
    def empty(self) -> bool:
        """A miss, which is kept so that the GM can overrule it."""
        return self == Effect(self.target, self.source, track=self.track, lethal=self.lethal)


@frozen
class Offer:
    """Something that a roll lets a creature do next: another roll, or an effect.

    With `after_fall`, it waits for that creature to go down. `again` marks a turn's next blow.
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
class SwState:
    """`protecao` and `resistencia` are the last ones typed for a target that has no sheet.

    `manoeuvres` are the table's own that a sheet used last, as the roll language writes them.
    """

    creatures: Annotated[tuple[Creature, ...], Between(0, MOST_CREATURES)] = ()
    active: Id = 0
    templates: Annotated[tuple[Creature, ...], Between(0, MOST_CREATURES)] = ()
    fight: Fight = field(default_factory=Fight)
    grapples: Annotated[tuple[Grapple, ...], Between(0, MOST_CREATURES)] = ()
    effects: Annotated[tuple[Effect, ...], Between(0, MOST_PENDING)] = ()
    offers: Annotated[tuple[Offer, ...], Between(0, MOST_PENDING)] = ()
    protecao: Target = 5
    resistencia: Target = 8
    manoeuvres: OwnManoeuvres = ()

    def __post_init__(self) -> None:
        for text in self.manoeuvres:
            own.parse(text)

    def find(self, creature_id: int | None) -> Creature | None:
        """A creature, if it is still there."""
        return next((each for each in self.creatures if each.id == creature_id), None)

    def creature(self, creature_id: int) -> Creature:
        """A creature that must be there."""
        if found := self.find(creature_id):
            return found
        raise Refused("Essa criatura não está mais na campanha.")

    def grapple_of(self, creature_id: int) -> Grapple | None:
        """The hold that a creature is in."""
        return next((g for g in self.grapples if creature_id in {g.attacker, g.defender}), None)

    def partner(self, creature_id: int) -> Creature | None:
        """The other one in that hold."""
        hold = self.grapple_of(creature_id)
        return self.find(hold.attacker + hold.defender - creature_id) if hold else None

    def ids(self) -> list[int]:
        """Every id in use."""
        everyone = (*self.creatures, *self.templates)
        return [each.id for each in everyone] + [w.id for each in everyone for w in each.weapons]
