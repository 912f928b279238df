"""`Seating`, through which a game says whose each command, roll and choice is."""

from collections.abc import Callable, Mapping
from dataclasses import field
from typing import Any

from rollerlib.campaign.binding import Bound
from rollerlib.campaign.state import Campaign, Draft, Tape
from rollerlib.core.frozen import frozen
from rollerlib.core.table import Choice
from rollerlib.protocol import Call, Token

# A command's arguments, as its button sends them.
Arguments = Mapping[str, Any]
# Whether a player's seat may send a command. This may refuse, if what the command names is gone.
Right = Callable[[Campaign, Arguments], bool]


def anybody(_state: Campaign, _arguments: Arguments) -> bool:
    """The right of every seat, even one that only watches."""
    return True


def only_the_gm(_state: Campaign, _arguments: Arguments) -> bool:
    """The right of no player."""
    return False


def owner_of(argument: str) -> Right:
    """The right of whoever plays the character that an argument names."""
    return lambda state, arguments: state.controls(arguments[argument])


def granting(right: Right, *names: str) -> dict[str, Right]:
    """The same right for each of some commands or panels."""
    return dict.fromkeys(names, right)


@frozen
class Character:
    """Somebody whom a player may take."""

    id: int
    name: str
    detail: str
    token: Token


@frozen
class RequestTerms:
    """A roll to ask for, with the difficulty that its form shows: as a text, and in a few words."""

    text: str
    words: str


@frozen(kw_only=True)
class Reaction:
    """What the character `who` may do against a roll before its dice, which makes it `draft`."""

    who: int
    question: str
    accept: str
    hint: str
    decline: str
    draft: Draft
    # Why the character cannot react.
    refusal: str = ""


@frozen(kw_only=True)
class Seating:
    """A game's seats. A game without one is played by the GM alone.

    A game that has `characters` keeps the id of the active one in its seat's `active`.
    """

    characters: Callable[[Campaign], list[Character]] = lambda _state: []
    # The `ShareKind` in which one character travels, and the panel that makes a new one.
    character_parcel: str = ""
    creation_panel: str = ""

    # Who may send each command, and who may open each panel, whose argument is "about".
    commands: Mapping[str, Right] = field(default_factory=dict)
    panels: Mapping[str, Right] = field(default_factory=dict)

    # The characters who act in a roll, besides its draft's actor and helpers.
    other_rollers: Callable[[Bound], list[int]] = lambda _bound: []
    # Whose the choice is at which a tape ends.
    chooser: Callable[[Bound, Tape, Choice], int] = lambda bound, _tape, _choice: bound.draft.actor
    reaction: Callable[[Campaign, Bound], Reaction | None] = lambda _state, _bound: None

    # The rules of the rolls that the GM may ask for.
    requested_rules: tuple[str, ...] = ()
    request_terms: Callable[[Bound], RequestTerms] = lambda bound: RequestTerms(
        bound.draft.text, bound.roll.title()
    )
    # What the game wants of this seat, the most urgent first.
    calls: Callable[[Campaign], list[Call]] = lambda _state: []
