"""The campaign: one small frozen document, with a part for each game."""

from collections.abc import Mapping
from dataclasses import field, replace
from functools import cached_property
from typing import Annotated, Any, ClassVar, Self, TypeVar

from rollerlib.core import limits
from rollerlib.core.codec import Between, Id, Line, Name
from rollerlib.core.frozen import frozen
from rollerlib.core.house import HouseRules
from rollerlib.core.roll import Tone
from rollerlib.core.table import Step
from rollerlib.plain.lookup import Lookup

MAX_HELPERS = 100
MAX_OTHERS = 200
MAX_SPARE = 8
MAX_NOTES_UNDER_A_ROLL = 20

Tape = Annotated[tuple[int | str, ...], Between(0, limits.MAX_TAPE)]


class GameState:
    """The base of a game's part of a campaign. A subclass is `@frozen`, with default values."""

    GAME: ClassVar[str]

    def ids(self) -> list[int]:
        """Every id that this part uses. Ids are unique across the campaign."""
        return []


Part = TypeVar("Part", bound=GameState)


@frozen
class Draft:
    """A roll's text, and who is in the roll. Each game uses the fields that it needs."""

    text: str
    # The character who rolls. 0 is the active one.
    actor: Id = 0
    # The characters who pay to help.
    helpers: Annotated[tuple[Id, ...], Between(0, MAX_HELPERS)] = ()
    # For these two, None is the usual one and 0 is none.
    target: Id | None = None
    weapon: Id | None = None
    # An ally who stands next to the target.
    ally: Id = 0
    # Those who roll together with the actor, or who are caught by the roll.
    others: Annotated[tuple[Id, ...], Between(0, MAX_OTHERS)] = ()
    # What the target resists with.
    skill: Name = ""
    # The rollable table that plain dice are read on.
    table: Lookup | None = None
    # Options of an author's that the form has shown, as written, so that it goes on showing them.
    spare: Annotated[tuple[Line, ...], Between(0, MAX_SPARE)] = ()


@frozen
class LastRoll:
    """The latest finished roll, as it was shown. `notes` say what came of it.

    Another phone can play the roll again from its `reading` and its `tape`.
    """

    id: Id
    draft: Draft
    title: str
    reading: str
    rule: str
    outcome: str
    verdict: str
    detail: str
    tone: Tone
    steps: tuple[Step, ...]
    notes: tuple[str, ...] = ()
    tape: Tape = ()


@frozen
class PausedRoll:
    """A roll that waits for a face or a choice. Nothing is spent until the roll ends."""

    draft: Draft
    tape: Tape = ()
    physical: bool = False


@frozen
class Campaign:
    """What every campaign holds. `Games` adds a field for each game's part.

    `game` is the game played last, and `switches` holds only the switches that were changed.
    """

    name: Name = "Minha campanha"
    game: str = ""
    next_id: Id = 1
    switches: Mapping[str, str] = field(default_factory=dict)
    last: LastRoll | None = None
    paused: PausedRoll | None = None

    @cached_property
    def house(self) -> HouseRules:
        """The switches, as the rules take them."""
        return HouseRules(tuple(sorted(self.switches.items())))

    def part(self, kind: type[Part]) -> Part:
        """One game's part of the campaign."""
        part: Part = getattr(self, kind.GAME)
        return part

    def with_part(self, part: GameState) -> Self:
        """The campaign with a newer version of a game's part. That game becomes the one in play."""
        changes: dict[str, Any] = {"game": part.GAME, part.GAME: part}
        return replace(self, **changes)

    def new_campaign(self, *parts: GameState, **values: Any) -> Self:
        """A campaign for the same games, which holds only these parts and values."""
        values |= {part.GAME: part for part in parts}
        return type(self)(**values)

    def with_notes(self, *notes: str) -> Self:
        """The campaign with lines added under the latest roll."""
        if self.last is None:
            return self
        kept = (*self.last.notes, *notes)[-MAX_NOTES_UNDER_A_ROLL:]
        return replace(self, last=replace(self.last, notes=kept))

    def with_step(self, step: Step) -> Self:
        """The campaign with one more line in the latest roll's explanation."""
        if self.last is None:
            return self
        return replace(self, last=replace(self.last, steps=(*self.last.steps, step)))
