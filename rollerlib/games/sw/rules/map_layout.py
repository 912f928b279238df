"""A map that is prepared before its fight: the walls, and a named place for each creature."""

from collections.abc import Callable, Sequence
from typing import Annotated

from rollerlib.core.codec import Between, Labels, Name
from rollerlib.core.frozen import frozen
from rollerlib.core.words import fold, without_number
from rollerlib.games.sw.rules.battle_map import MAX_TOKENS, Rows, Spot, check_rows
from rollerlib.games.sw.rules.creature import Creature


@frozen
class Place(Spot):
    """Where a creature of some name, or else another of its side, is to start."""

    name: Name
    is_hero: bool = False


@frozen
class MapLayout:
    """An author's map or a scene's. It holds no id, so it suits any campaign."""

    rows: Rows
    places: Annotated[tuple[Place, ...], Between(0, MAX_TOKENS)] = ()

    LABELS = Labels("mapa", rows="linhas", places="lugares")

    def __post_init__(self) -> None:
        check_rows(self.rows)


def allot(
    places: Sequence[Place], creatures: Sequence[Creature], *, by_name_only: bool = False
) -> dict[int, Place]:
    """A place of its side for as many creatures as there are places, by their ids.

    Each takes the place of its name, or else one of its kind, or else the first that is left.
    """
    keys: list[Callable[[str], str]] = [fold, lambda name: fold(without_number(name))]
    if not by_name_only:
        keys.append(lambda _name: "")
    free, allotted = list(places), {}
    for key in keys:
        for creature in creatures:
            if creature.id in allotted:
                continue
            wanted = (creature.hero, key(creature.name))
            if place := next((p for p in free if (p.is_hero, key(p.name)) == wanted), None):
                allotted[creature.id] = place
                free.remove(place)
    return allotted
