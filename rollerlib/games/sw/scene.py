"""A prepared scene of SW, whose parts are groups of foes."""

from dataclasses import replace
from typing import Annotated, Self

from rollerlib.campaign.scenes.scene import MAX_PARTS, Scene
from rollerlib.campaign.sharing.merging import IdMap, tidy
from rollerlib.core.codec import Between, Id, Labels
from rollerlib.core.frozen import frozen
from rollerlib.core.refusal import Refused
from rollerlib.core.words import one_line
from rollerlib.games.sw.rules.creature import Creature
from rollerlib.games.sw.rules.map_layout import MapLayout

MAX_IN_GROUP = 20


@frozen
class FoeGroup:
    """Some copies of a foe. The foe and its weapons get their ids as they reach the table."""

    id: Id
    foe: Creature
    count: Annotated[int, Between(1, MAX_IN_GROUP)] = 1

    LABELS = Labels("inimigos", foe="inimigo", count="quantidade")

    def __post_init__(self) -> None:
        if self.foe.hero:
            raise Refused("Uma cena guarda inimigos, e não heróis.")
        if not 1 <= self.count <= MAX_IN_GROUP:
            raise Refused(f"Um grupo tem de 1 a {MAX_IN_GROUP} inimigos.")

    @property
    def name(self) -> str:
        """The foe's name."""
        return self.foe.name

    def __str__(self) -> str:
        """The foe and its count, as in "Zumbi × 3"."""
        return self.name if self.count == 1 else f"{self.name} × {self.count}"


def as_prepared(foe: Creature) -> Creature:
    """A foe as a scene keeps it: unhurt, and with no id or tie to any campaign."""
    return replace(
        foe.with_turn_unspent(),
        id=0,
        name=tidy(foe.name),
        group=one_line(foe.group),
        weapons=tuple(replace(each, id=0, name=tidy(each.name), lost="") for each in foe.weapons),
        wielding=0,
        target=0,
        wounds={},
        conditions=(),
        template_name="",
    )


@frozen
class SwScene(Scene):
    """A scene of SW."""

    parts: Annotated[tuple[FoeGroup, ...], Between(0, MAX_PARTS)] = ()
    # The map that goes on the Mesa as the scene starts.
    layout: MapLayout | None = None

    def group(self, part_id: int) -> FoeGroup:
        """A group that must still be in the scene."""
        self.check_has(part_id)
        return next(each for each in self.parts if each.id == part_id)

    def with_part_ids(self, ids: IdMap) -> Self:
        """The scene with other ids in its groups."""
        parts = (FoeGroup(ids[each.id], as_prepared(each.foe), each.count) for each in self.parts)
        return replace(self, parts=tuple(parts))
