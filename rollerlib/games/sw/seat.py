"""SW's part of the seat, which stays on this device."""

from dataclasses import field, replace
from typing import Annotated, Any

from rollerlib.campaign.scenes.scene import MAX_SCENES
from rollerlib.campaign.state import Campaign, GameSeat
from rollerlib.core.codec import Between, Id, Line, Name
from rollerlib.core.frozen import frozen
from rollerlib.games.sw.rules.changes import Change
from rollerlib.games.sw.rules.creature import Creature
from rollerlib.games.sw.rules.effect import Effect
from rollerlib.games.sw.scene import SwScene
from rollerlib.games.sw.state import MAX_CREATURES, sw_of

MAX_NAMED_TARGETS = 10
MAX_REPORTED = 40

Defence = Annotated[int, Between(-100, 100)]


@frozen
class Announcement:
    """What the roll with the id `roll` tells its target's phone: said `aloud`, or sent in a link.

    `by` and `to` are the names of the roller and of the target, where the roll had their sheets.
    """

    roll: Id
    aloud: Line
    by: Name = ""
    to: Name = ""
    # The target's half of the attack die or of the grapple move, in the roll language.
    question: Line = ""
    # The target's half of each damage roll.
    damage: Annotated[tuple[Line, ...], Between(0, MAX_CREATURES)] = ()
    # All else that falls on the target. It names neither creature.
    effect: Effect = field(default_factory=lambda: Effect(0))
    is_grapple_move: bool = False


@frozen
class Report:
    """What the roll with the id `roll` has done so far, which its result shows one to a line.

    `notes` are the roll's notes that say the same in words. `is_whole` says that the roll's detail
    does too.
    """

    roll: Id = 0
    changes: Annotated[tuple[Change, ...], Between(0, MAX_REPORTED)] = ()
    notes: Annotated[tuple[str, ...], Between(0, MAX_REPORTED)] = ()
    is_whole: bool = False


@frozen
class NamedTarget:
    """A target whose sheet is on another phone, by the name and the numbers typed for it."""

    name: Name
    protecao: Defence
    resistencia: Defence


@frozen
class SwSeat(GameSeat):
    """What one device is doing in SW."""

    GAME = "sw"

    # The creature that chips use.
    active: Id = 0
    # The last numbers that were typed for a target with no sheet.
    protecao: Defence = 5
    resistencia: Defence = 8
    # Whether the last roll against such a target did without its numbers.
    anunciar: bool = False
    announcement: Announcement | None = None
    # The one that was named or attacked last comes first.
    named_targets: Annotated[tuple[NamedTarget, ...], Between(0, MAX_NAMED_TARGETS)] = ()
    report: Report = field(default_factory=Report)
    scenes: Annotated[tuple[SwScene, ...], Between(0, MAX_SCENES)] = ()

    def ids(self) -> list[int]:
        """The ids of the scenes and of their parts."""
        return [each for scene in self.scenes for each in scene.ids()]


def seat_of(state: Campaign) -> SwSeat:
    """SW's part of the seat."""
    return state.seat_part(SwSeat)


def with_sw_seat(state: Campaign, **changes: Any) -> Campaign:
    """The campaign with some of SW's part of the seat changed."""
    return state.with_seat_part(replace(seat_of(state), **changes))


def report_of(state: Campaign) -> Report:
    """What the latest roll has done so far."""
    report, roll = seat_of(state).report, state.last.id if state.last else 0
    return report if report.roll == roll else Report(roll)


def with_reported(state: Campaign, changes: list[Change], note: str = "") -> Campaign:
    """The campaign with more lines under the latest roll, which stand for one of its notes."""
    report = report_of(state)
    return with_sw_seat(
        state,
        report=replace(
            report,
            changes=(*report.changes, *changes)[-MAX_REPORTED:],
            notes=(*report.notes, note)[-MAX_REPORTED:] if note else report.notes,
        ),
    )


def active_creature(state: Campaign) -> Creature | None:
    """The creature that chips use on this device."""
    return sw_of(state).find(seat_of(state).active)
