"""Takes named things that arrive, such as characters or clocks, in among those already here."""

from collections.abc import Mapping, Sequence
from dataclasses import Field, replace
from typing import Any, ClassVar, Protocol, TypeVar

from rollerlib.campaign.commands import Context
from rollerlib.campaign.names import free_name
from rollerlib.campaign.sharing.kind import Way
from rollerlib.core.words import fold, listed_briefly, one_line, without_number


class Named(Protocol):
    """A frozen value with an id and a name."""

    __dataclass_fields__: ClassVar[dict[str, Field[Any]]]

    @property
    def id(self) -> int:
        """The thing's id in its campaign."""

    @property
    def name(self) -> str:
        """The name that a player gave the thing."""


Thing = TypeVar("Thing", bound=Named)

# The id that each thing takes in another campaign, by its id in this one.
IdMap = Mapping[int, int]


def tidy(name: str) -> str:
    """A name that a button can show."""
    return one_line(name) or "Sem nome"


def names_of(things: Sequence[Named]) -> str:
    """A list of names, as in "Ana, Bento e mais 3"."""
    return listed_briefly([tidy(thing.name) for thing in things])


def namesakes(arriving: Sequence[Thing], here: Sequence[Thing]) -> dict[int, Thing]:
    """The things here that have an arriving thing's name, by the arriving thing's id.

    Each thing pairs only once.
    """
    unpaired: dict[str, list[Thing]] = {}
    for thing in here:
        unpaired.setdefault(fold(thing.name), []).append(thing)
    pairs = {}
    for thing in arriving:
        if candidates := unpaired.get(fold(tidy(thing.name))):
            pairs[thing.id] = candidates.pop(0)
    return pairs


def ids_on_arrival(
    context: Context, arriving: Sequence[Thing], here: Sequence[Thing], way: Way
) -> IdMap:
    """A thing that replaces another takes its id, so that all that pointed there still does."""
    replaced = namesakes(arriving, here) if way in {"replace", "skip"} else {}
    return {
        thing.id: replaced[thing.id].id if thing.id in replaced else context.new_id()
        for thing in arriving
    }


def merged(context: Context, here: Sequence[Thing], arriving: Sequence[Thing]) -> tuple[Thing, ...]:
    """Put each arriving thing in the place of the one with its id, or else at the end.

    A thing that goes at the end gets a number if its name is taken.
    """
    by_id = {thing.id: thing for thing in here}
    old_ids = set(by_id)
    old_names = {fold(thing.name) for thing in here}
    taken = [thing.name for thing in (*here, *arriving)]
    for thing in arriving:
        if thing.id in old_ids or fold(thing.name) not in old_names:
            by_id[thing.id] = thing
        else:
            name = free_name(without_number(thing.name), taken, first=2)
            taken.append(name)
            by_id[thing.id] = replace(thing, name=name)
    if added := [by_id[thing.id] for thing in arriving if thing.id not in old_ids]:
        context.log(f"Chegou: {names_of(added)}")
    if replacing := [thing for thing in arriving if thing.id in old_ids]:
        context.log(f"Substituição: {names_of(replacing)}")
    return tuple(by_id.values())
