"""`Scene`, what a GM has prepared, and `SceneKind`, what a game does with its own."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from typing import Annotated, ClassVar, Generic, Self, TypeVar

from rollerlib.campaign.commands import Context
from rollerlib.campaign.ids import NewId
from rollerlib.campaign.sharing.merging import IdMap, Named, tidy
from rollerlib.campaign.site_catalog import SiteCatalog
from rollerlib.campaign.state import Campaign
from rollerlib.core.codec import Between, Id, Labels, Name, Notes
from rollerlib.core.frozen import frozen
from rollerlib.core.refusal import Refused

MAX_SCENES = 100
MAX_PARTS = 30

GONE = "Essa cena não está mais neste aparelho."

PartIds = Annotated[tuple[Id, ...], Between(0, MAX_PARTS)]


@frozen
class Scene:
    """A name, a note, and the parts that go on the table. It lives in the GM's seat.

    A game's subclass says what its `parts` are. Playing copies them, so it can be played again.
    """

    id: Id
    name: Name
    note: Notes = ""
    # A part's `str` says what it brings, as in "Zumbi × 3".
    parts: tuple[Named, ...] = ()
    # The parts that wait off the table when the scene starts.
    reinforcements: PartIds = ()
    # How many times the scene has been started, by which a button names its playing.
    plays: Id = 0
    in_play: bool = False
    # The parts that have come onto the table since the scene was last started.
    arrived: PartIds = ()

    LABELS = Labels("cena", name="nome", note="anotação", parts="partes", reinforcements="reforços")

    def ids(self) -> list[int]:
        """The ids of the scene and of its parts."""
        return [self.id, *(part.id for part in self.parts)]

    def check_has(self, part_id: int) -> None:
        """Refuse to act on a part that has left the scene."""
        if all(part.id != part_id for part in self.parts):
            raise Refused("Isso não está mais na cena.")

    def opening(self) -> list[Named]:
        """The parts that go on the table as the scene starts."""
        return [part for part in self.parts if part.id not in self.reinforcements]

    def held_back(self) -> list[Named]:
        """The parts that were prepared as reinforcements."""
        return [part for part in self.parts if part.id in self.reinforcements]

    def yet_to_arrive(self) -> list[Named]:
        """The parts of a scene in play that are still off the table."""
        return [part for part in self.parts if self.in_play and part.id not in self.arrived]

    def with_part(self, newer: Named) -> Self:
        """The scene with a newer version of a part, or with one more part."""
        if any(part.id == newer.id for part in self.parts):
            parts = tuple(newer if part.id == newer.id else part for part in self.parts)
            return replace(self, parts=parts)
        if len(self.parts) == MAX_PARTS:
            raise Refused(f"Uma cena tem até {MAX_PARTS} partes. Tire alguma, ou crie outra cena.")
        return replace(self, parts=(*self.parts, newer))

    def without_part(self, part_id: int) -> Self:
        """The scene without a part, or any mention of it."""
        return replace(
            self,
            parts=tuple(part for part in self.parts if part.id != part_id),
            reinforcements=tuple(each for each in self.reinforcements if each != part_id),
            arrived=tuple(each for each in self.arrived if each != part_id),
        )

    @abstractmethod
    def with_part_ids(self, ids: IdMap) -> Self:
        """The scene with other ids in its game's own fields. It trusts none: a link may lie."""

    def fresh_copy(self, new_id: NewId) -> Self:
        """A copy with new ids, which has never been played."""
        scene_id = new_id()
        ids = {part.id: new_id() for part in self.parts}
        return replace(
            self.with_part_ids(ids),
            id=scene_id,
            name=tidy(self.name),
            reinforcements=tuple(ids[part.id] for part in self.held_back()),
            plays=0,
            in_play=False,
            arrived=(),
        )


@contextmanager
def reading(line: str) -> Iterator[None]:
    """Have a refusal say which line of a written scene it is about."""
    try:
        yield
    except Refused as refusal:
        raise Refused(f"Em “{line}”: {refusal.message}") from None


S = TypeVar("S", bound=Scene)


class SceneKind(ABC, Generic[S]):
    """One game's scenes: where they are kept, and how their parts reach the table."""

    GAME: ClassVar[str]
    # A part as a page writes it, to show in messages.
    EXAMPLE_PART: ClassVar[str]

    @abstractmethod
    def blank(self, scene_id: int, name: str, /) -> S:
        """A scene that holds nothing yet."""

    @abstractmethod
    def scenes(self, state: Campaign, /) -> tuple[S, ...]:
        """The game's scenes in this seat, the newest last."""

    @abstractmethod
    def with_scenes(self, state: Campaign, scenes: tuple[S, ...], /) -> Campaign:
        """The campaign with these as the game's scenes."""

    @abstractmethod
    def put_on_table(
        self, context: Context, state: Campaign, scene: S, part_ids: Collection[int], /
    ) -> Campaign:
        """Copy some parts to the table, beside those of the scene that have `arrived` before."""

    @abstractmethod
    def read_parts(self, lines: Mapping[int, str], catalog: SiteCatalog, /) -> tuple[Named, ...]:
        """The parts of a scene in a page, from the id and the line of each."""

    def with_written_map(self, _scene: S, _text: str, /) -> S:
        """A scene in a page, with the map that follows its word "mapa:"."""
        raise Refused("As cenas deste jogo não têm mapa.")

    def find(self, state: Campaign, scene_id: int) -> S | None:
        """A scene, if it is still there."""
        return next((each for each in self.scenes(state) if each.id == scene_id), None)

    def scene(self, state: Campaign, scene_id: int) -> S:
        """A scene that must be there."""
        if found := self.find(state, scene_id):
            return found
        raise Refused(GONE)

    def in_play(self, state: Campaign) -> S | None:
        """The scene that is being played, if there is one."""
        return next((each for each in self.scenes(state) if each.in_play), None)

    def with_scene(self, state: Campaign, newer: S) -> Campaign:
        """The campaign with a newer version of a scene."""
        scenes = (newer if each.id == newer.id else each for each in self.scenes(state))
        return self.with_scenes(state, tuple(scenes))
