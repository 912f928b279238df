"""What conditions do to a target's Proteção and Resistência."""

from rollerlib.core.frozen import frozen
from rollerlib.core.table import Step
from rollerlib.core.words import listed, number, signed

COVER = {"": 0, "parcial": 2, "total": 4}
VULNERAVEL = -2
EXPOSTO = -4


@frozen
class Guard:
    """The conditions that bear on one attack."""

    vulneravel: bool = False
    exposto: bool = False
    cobertura: str = ""
    caido: bool = False
    ranged: bool = False

    def protecao(self, base: int) -> int:
        """The best cover counts, and the worse of Vulnerável and Exposto."""
        return base + sum(change for _, _, change in self._changes())

    def resistencia(self, base: int) -> int:
        """Only Exposto lowers it."""
        return base + EXPOSTO * self._exposed()

    def explain_protecao(self, base: int) -> Step:
        """The working of `protecao`, for a guard that has some condition."""
        changes = self._changes()
        terms = listed(f"{signed(change)} por {name}" for _, name, change in changes)
        text = f"Proteção {number(base)}, {terms}: {number(self.protecao(base))}."
        if self.caido:
            return Step("sw.condicao.caido", f"Alvo Caído. {text}", ruling="S25")
        overlap = len(changes) > 1 or (self.vulneravel and self.exposto)
        ruling = "S24" if overlap else "" if self.cobertura else "S23"
        return Step(changes[0][0], text, ruling=ruling)

    def explain_resistencia(self, base: int) -> Step:
        """The working of `resistencia`, for an exposed target."""
        text = f"Resistência {number(base)}, {signed(EXPOSTO)} por Exposto"
        return Step(
            "sw.condicao.exposto", f"{text}: {number(self.resistencia(base))}.", ruling="S23"
        )

    @property
    def matters(self) -> bool:
        """Whether any condition changes the Proteção."""
        return bool(self._changes())

    def _exposed(self) -> bool:
        return self.exposto or (self.caido and not self.ranged)

    def _changes(self) -> list[tuple[str, str, int]]:
        changes = []
        if self._exposed():
            changes.append(("sw.condicao.exposto", "Exposto", EXPOSTO))
        elif self.vulneravel:
            changes.append(("sw.condicao.vulneravel", "Vulnerável", VULNERAVEL))
        if cover := "total" if self.caido and self.ranged else self.cobertura:
            changes.append(
                (f"sw.condicao.cobertura-{cover}", f"Cobertura {cover.title()}", COVER[cover])
            )
        return changes
