"""A prepared scene of Outline, whose parts are clocks."""

from dataclasses import replace
from typing import Annotated, Self

from rollerlib.campaign.scenes.scene import MAX_PARTS, Scene
from rollerlib.campaign.sharing.merging import IdMap
from rollerlib.core.codec import Between
from rollerlib.core.frozen import frozen
from rollerlib.games.outline.clock_ids import remap_board
from rollerlib.games.outline.rules import clocks
from rollerlib.games.outline.rules.clocks import Clock


@frozen
class OutlineScene(Scene):
    """A scene of Outline. Its clocks race and unlock only one another."""

    parts: Annotated[tuple[Clock, ...], Between(0, MAX_PARTS)] = ()

    def clock(self, part_id: int) -> Clock:
        """A clock that must still be in the scene."""
        self.check_has(part_id)
        return next(each for each in self.parts if each.id == part_id)

    def without_part(self, part_id: int) -> Self:
        """The scene without a clock, or any race or chain that it was in."""
        untied = clocks.remove(self.parts, self.clock(part_id))
        return replace(super().without_part(part_id), parts=untied)

    def with_part_ids(self, ids: IdMap) -> Self:
        """The scene with other ids in its clocks and in their ties."""
        return replace(self, parts=remap_board(self.parts, ids))
