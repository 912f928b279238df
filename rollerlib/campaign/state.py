"""The campaign: what a table shares, and the seat, which is what one device is doing.

Each game has a part of both.
"""

from collections.abc import Mapping
from dataclasses import field, replace
from functools import cached_property
from typing import Annotated, Any, ClassVar, Literal, Self, TypeVar

from rollerlib.campaign.site_catalog import SiteCatalog
from rollerlib.core import limits
from rollerlib.core.codec import Between, Id, Labels, Line, Name, Notes
from rollerlib.core.frozen import frozen
from rollerlib.core.house import HouseRules
from rollerlib.core.jsonable import NOT_SAVED, SAVED_AS
from rollerlib.core.refusal import Refused
from rollerlib.core.roll import Tone
from rollerlib.core.table import Step
from rollerlib.plain.lookup import Lookup

MAX_HELPERS = 100
MAX_OTHERS = 200
MAX_SPARE = 8
MAX_NOTES_UNDER_A_ROLL = 20
MAX_PAUSED = 50
MAX_APPLIED = 500
MAX_ENDED = 3
MAX_REQUESTS = 50
MAX_PLAYED = 400

Characters = Annotated[tuple[Id, ...], Between(0, MAX_PLAYED)]
Tape = Annotated[tuple[int | str, ...], Between(0, limits.MAX_TAPE)]


class GameState:
    """The base of a game's shared part. A subclass is `@frozen`, with default values."""

    GAME: ClassVar[str]

    def ids(self) -> list[int]:
        """Every id that this part uses. Ids are unique across the campaign."""
        return []

    def for_paused_roll(self) -> Self:
        """The part without what no roll reads, to be kept as a paused roll's starting numbers."""
        return self


class GameSeat(GameState):
    """The base of a game's part of the seat, which never leaves the device but in a backup."""


Part = TypeVar("Part", bound=GameState)
SeatPart = TypeVar("SeatPart", bound=GameSeat)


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
    # What the player calls a target that has no sheet here.
    target_name: Name = ""
    # An ally who stands next to the target.
    ally: Id = 0
    # Those who roll together with the actor, or who are caught by the roll.
    others: Annotated[tuple[Id, ...], Between(0, MAX_OTHERS)] = ()
    # What the target resists with.
    skill: Name = ""
    # The rollable table that plain dice are read on.
    lookup: Lookup | None = field(default=None, metadata={SAVED_AS: "table"})
    # Options of an author's that the form has shown, as written, so that it goes on showing them.
    spare: Annotated[tuple[Line, ...], Between(0, MAX_SPARE)] = ()
    # The id of the pending thing that the roll answers, such as a consequence to resist.
    about: Id = 0
    # The fingerprint of what the roll's button saw, for a roll that is due only once.
    expects: Id = 0
    # Whether the form lists all its options, and not only those that its short list may need.
    lists_all: bool = False
    # Whether the player has seen the form's warnings, and rolls all the same.
    overruled: bool = False
    # The id of the GM's request that the roll answers.
    request: Id = 0

    def for_another_roll(self) -> "Draft":
        """The draft without its ties to what one roll has used up."""
        return replace(self, about=0, expects=0, overruled=False, request=0)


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
    """A roll that waits for a face or a choice. Nothing is spent until the roll ends.

    Its owner is the draft's actor.
    """

    id: Id
    draft: Draft
    tape: Tape = ()
    physical: bool = False
    title: str = ""
    # A migration sets this if a corrected rule would take the tape's faces for other dice.
    is_outdated: bool = False
    # Whose the choice is that the roll waits for, if it is not the actor's.
    chooser: Id = 0
    # Whether that choice is a reaction, which comes before any die.
    awaits_reaction: bool = False

    LABELS = Labels("rolagem em pausa", tape="faces", title="título")

    @property
    def awaited(self) -> int:
        """The character whose player the roll waits for, or 0 if the roll is nobody's."""
        return self.chooser or self.draft.actor


@frozen
class RollRequest:
    """A roll that the GM has asked of a character's player."""

    id: Id
    character: Id
    text: str
    title: str

    LABELS = Labels("pedido do mestre", text="texto", title="título")


@frozen
class RollStart:
    """What a paused roll began with, kept once the sheets or the switches have changed under it.

    `Games` adds a field for each game's shared part, of which only the roll's game's is set.
    """

    roll: Id
    switches: Mapping[str, str] = field(default_factory=dict)


@frozen
class SecretNote:
    """What only the GM knows about a character."""

    about: Id
    text: Notes

    LABELS = Labels("segredo do mestre", text="texto")


@frozen
class Seat:
    """What one device is doing. `Games` adds a field for each game's part.

    Playing alone is one seat with the GM's role.
    """

    role: Literal["gm", "player"] = "gm"
    # Whether other devices share this campaign's table.
    is_live: bool = False
    # The characters that a player has taken. A player with none only watches.
    characters: Characters = ()
    # The game that was played last.
    game: str = ""
    last: LastRoll | None = None
    # The paused roll that the roll sheet shows.
    open_roll: Id = 0
    secret_notes: tuple[SecretNote, ...] = ()

    LABELS = Labels(last="última rolagem")


@frozen
class Campaign:
    """What every campaign holds. `Games` adds a field for each game's shared part.

    All but the `seat` is shared by the table. `switches` holds only those that were changed.
    """

    name: Name = "Minha campanha"
    switches: Mapping[str, str] = field(default_factory=dict)
    paused: Annotated[tuple[PausedRoll, ...], Between(0, MAX_PAUSED)] = ()
    starts: tuple[RollStart, ...] = ()
    # The keys of the latest results that were applied here, so that no link applies them again.
    applied: Annotated[tuple[Id, ...], Between(0, MAX_APPLIED)] = ()
    # The characters that some player has taken.
    played: Characters = ()
    requests: Annotated[tuple[RollRequest, ...], Between(0, MAX_REQUESTS)] = ()
    # The latest paused rolls to end at a live table, for any other seat that had one of them open.
    ended: Annotated[tuple[LastRoll, ...], Between(0, MAX_ENDED)] = ()
    seat: Seat = field(default_factory=Seat)
    # What the pages of the site list. Each request brings it anew.
    catalog: SiteCatalog = field(
        default_factory=SiteCatalog, compare=False, metadata={NOT_SAVED: True}
    )

    LABELS = Labels(name="nome da campanha", switches="decisões da mesa")

    @cached_property
    def house(self) -> HouseRules:
        """The switches, as the rules take them."""
        return HouseRules(tuple(sorted(self.switches.items())))

    @property
    def last(self) -> LastRoll | None:
        """The latest roll that ended on this device."""
        return self.seat.last

    @property
    def is_gm(self) -> bool:
        """Whether this device has the GM's role, and so may keep secrets."""
        return self.seat.role == "gm"

    @property
    def is_at_a_table(self) -> bool:
        """Whether this device is one seat among others."""
        return self.seat.is_live or not self.is_gm

    def controls(self, character: int) -> bool:
        """Whether this device may act for a character or a foe. The GM may for all of them."""
        return self.is_gm or character in self.seat.characters

    def answers_for(self, character: int) -> bool:
        """Whether a character's choices come to this device. The GM gets those with no player."""
        if not self.is_gm:
            return character in self.seat.characters
        return not self.seat.is_live or character not in self.played

    @property
    def open_roll(self) -> PausedRoll | None:
        """The paused roll that this device shows, unless somebody has ended it."""
        return next((roll for roll in self.paused if roll.id == self.seat.open_roll), None)

    def paused_roll(self, roll_id: int) -> PausedRoll:
        """A paused roll that must still be waiting."""
        for roll in self.paused:
            if roll.id == roll_id:
                return roll
        raise Refused("Essa rolagem já terminou ou foi cancelada.")

    def part(self, kind: type[Part]) -> Part:
        """One game's shared part."""
        part: Part = getattr(self, kind.GAME)
        return part

    def seat_part(self, kind: type[SeatPart]) -> SeatPart:
        """One game's part of the seat."""
        part: SeatPart = getattr(self.seat, kind.GAME)
        return part

    def with_part(self, part: GameState) -> Self:
        """The campaign with a newer version of a game's shared part. That game is now in play."""
        changes: dict[str, Any] = {part.GAME: part}
        if self.seat.game != part.GAME:
            changes["seat"] = replace(self.seat, game=part.GAME)
        return replace(self, **changes)

    def with_seat(self, **changes: Any) -> Self:
        """The campaign with some of the seat changed."""
        return replace(self, seat=replace(self.seat, **changes))

    def with_seat_part(self, part: GameSeat) -> Self:
        """The campaign with a newer version of a game's part of the seat, which is now in play."""
        return self.with_seat(game=part.GAME, **{part.GAME: part})

    def new_campaign(self, *parts: GameState, **values: Any) -> Self:
        """A campaign for the same games, which holds only these shared parts and values."""
        values |= {part.GAME: part for part in parts}
        return type(self)(**values)

    def with_notes(self, *notes: str) -> Self:
        """The campaign with lines added under the latest roll."""
        if self.last is None:
            return self
        kept = (*self.last.notes, *notes)[-MAX_NOTES_UNDER_A_ROLL:]
        return self.with_seat(last=replace(self.last, notes=kept))

    def with_step(self, step: Step) -> Self:
        """The campaign with one more line in the latest roll's explanation."""
        if self.last is None:
            return self
        return self.with_seat(last=replace(self.last, steps=(*self.last.steps, step)))
