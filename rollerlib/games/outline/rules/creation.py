"""The steps that create a character: the attributes, then an optional swap, then the PA."""

from dataclasses import replace
from typing import Annotated, Literal

from rollerlib.core.codec import Between, Line, Name
from rollerlib.core.frozen import frozen
from rollerlib.core.refusal import Refused
from rollerlib.games.outline.rules.hero import ATRIBUTOS, Atributo, Gauge, Hero

POINTS = 3

Scores = Annotated[tuple[Annotated[int, Between(0, POINTS)], ...], Between(3, 3)]


@frozen
class Creation:
    """A character that is being created.

    `scores` are FOR, DES and VON. A `pa` of 0 means that the PA has not been set yet.
    """

    name: Name = ""
    concept: Line = ""
    method: Literal["", "dados", "pontos"] = ""
    scores: Scores = (0, 0, 0)
    swapped: bool = False
    pa: Annotated[int, Between(0, 6)] = 0

    @property
    def points_left(self) -> int:
        """The attribute points still to be assigned, when the scores are not rolled."""
        return POINTS - sum(self.scores) if self.method == "pontos" else 0

    @property
    def scored(self) -> bool:
        """Whether the attributes are complete, so that the PA can be set."""
        return bool(self.method) and not self.points_left

    @property
    def may_swap(self) -> bool:
        """Whether two scores may be swapped, which rolled scores allow once, before the PA."""
        return self.method == "dados" and not self.swapped and not self.pa

    @property
    def fixed_pa(self) -> int:
        """The PA of a player who does not roll for it: 2 plus FOR."""
        return 2 + self.scores[0]

    def rolled(self, scores: tuple[int, ...]) -> "Creation":
        """Start over with scores that were rolled, and keep the name and the concept."""
        return Creation(self.name, self.concept, "dados", scores)

    def with_points(self, scores: tuple[int, ...]) -> "Creation":
        """Start over with scores that the player assigned, and keep the name and the concept."""
        if sum(scores) > POINTS:
            raise Refused(f"São {POINTS} pontos ao todo. Tire um de outro atributo.")
        return Creation(self.name, self.concept, "pontos", scores)

    def with_point(self, atributo: Atributo, by: int) -> "Creation":
        """Put one of the assigned points on an attribute, or take one off."""
        if self.method != "pontos":
            raise Refused("Os atributos não estão mais sendo distribuídos.")
        scores = dict(zip(ATRIBUTOS, self.scores, strict=True))
        scores[atributo] = max(0, scores[atributo] + by)
        return self.with_points(tuple(scores.values()))

    def with_swap(self, one: Atributo, other: Atributo) -> "Creation":
        """Exchange two scores."""
        if not self.may_swap:
            raise Refused("Só há uma troca, depois de rolar os atributos e antes da PA.")
        scores = dict(zip(ATRIBUTOS, self.scores, strict=True))
        scores[one], scores[other] = scores[other], scores[one]
        return replace(self, scores=tuple(scores.values()), swapped=True)

    def with_pa(self, pa: int) -> "Creation":
        """Set the PA, once the attributes are complete."""
        if not self.scored:
            raise Refused("Defina os atributos antes da PA.")
        return replace(self, pa=pa)

    def hero(self, hero_id: int, default_name: str) -> Hero:
        """The finished character, who gets `default_name` if no name was typed."""
        if not self.pa:
            raise Refused("Defina os atributos e a PA antes de criar o personagem.")
        forca, destreza, vontade = map(Gauge.whole, self.scores)
        return Hero(
            hero_id,
            self.name or default_name,
            forca,
            destreza,
            vontade,
            Gauge.whole(self.pa),
            self.concept,
        )
