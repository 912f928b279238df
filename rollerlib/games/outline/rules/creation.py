"""A character in the making: attributes first, then the swap, then the PA."""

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
    """`scores` are FOR, DES and VON. A `pa` of 0 has not been settled yet."""

    name: Name = ""
    concept: Line = ""
    method: Literal["", "dados", "pontos"] = ""
    scores: Scores = (0, 0, 0)
    swapped: bool = False
    pa: Annotated[int, Between(0, 6)] = 0

    @property
    def points_left(self) -> int:
        """What is still to be shared out, without dice."""
        return POINTS - sum(self.scores) if self.method == "pontos" else 0

    @property
    def scored(self) -> bool:
        """Whether the attributes are ready for the PA."""
        return bool(self.method) and not self.points_left

    @property
    def may_swap(self) -> bool:
        """Rolled scores allow one swap, before the PA."""
        return self.method == "dados" and not self.swapped and not self.pa

    @property
    def fixed_pa(self) -> int:
        """The PA without dice."""
        return 2 + self.scores[0]

    def rolled(self, scores: tuple[int, ...]) -> "Creation":
        """Start over from rolled scores."""
        return Creation(self.name, self.concept, "dados", scores)

    def sharing(self, scores: tuple[int, ...]) -> "Creation":
        """Start over from shared points."""
        if sum(scores) > POINTS:
            raise Refused(f"São {POINTS} pontos ao todo. Tire um de outro atributo.")
        return Creation(self.name, self.concept, "pontos", scores)

    def swapping(self, one: Atributo, other: Atributo) -> "Creation":
        """Exchange two scores."""
        if not self.may_swap:
            raise Refused("Só há uma troca, depois de rolar os atributos e antes da PA.")
        scores = dict(zip(ATRIBUTOS, self.scores, strict=True))
        scores[one], scores[other] = scores[other], scores[one]
        return replace(self, scores=tuple(scores.values()), swapped=True)

    def with_pa(self, pa: int) -> "Creation":
        """Settle the PA."""
        if not self.scored:
            raise Refused("Defina os atributos antes da PA.")
        return replace(self, pa=pa)

    def hero(self, hero_id: int, unnamed: str) -> Hero:
        """The finished character."""
        if not self.pa:
            raise Refused("Defina os atributos e a PA antes de criar o personagem.")
        forca, destreza, vontade = map(Gauge.whole, self.scores)
        return Hero(
            hero_id,
            self.name or unnamed,
            forca,
            destreza,
            vontade,
            Gauge.whole(self.pa),
            self.concept,
        )
