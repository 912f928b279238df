"""The conditions: their names, how each is set and ends, and what each counts as in an attack.

A new condition starts in `ConditionName`, and joins the lists below that apply to it. What it does
to its bearer's own attacks goes in `rolls/attack_inputs.py`, and its text in
`docs/sw/condicoes.md`. Its name is saved, so adding one is a new save format: see "Changing it" in
`docs/dev/campaigns.md`.
"""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Annotated, Literal

from rollerlib.core.codec import Between, Id
from rollerlib.core.frozen import frozen
from rollerlib.core.table import Step
from rollerlib.core.words import listed, number, signed

ConditionName = Literal[
    "Atordoado", "Vulnerável", "Exposto", "Flanqueado", "Surpreso", "Caído",
    "Cobertura Parcial", "Cobertura Total", "Indefeso", "Imobilizado", "Inconsciente",
    "Defesa Parcial", "Defesa Total", "Montado", "Mirando", "Provocado", "Protegido", "Sem escudo",
    "Cego", "Pasmo", "Lento", "DA −1", "DD −1", "Aparou",
]  # fmt: skip
Names = tuple[ConditionName, ...]

# A sheet has a button for each of these, since another phone's roll may cause them. The others come
# only from the creature's own rolls.
SET_BY_HAND: Names = (
    "Atordoado", "Vulnerável", "Flanqueado", "Exposto", "Surpreso", "Caído", "Cobertura Parcial",
    "Cobertura Total", "Indefeso", "Imobilizado", "Inconsciente", "Montado", "Cego", "Pasmo",
    "Lento", "DA −1", "DD −1", "Provocado", "Protegido",
)  # fmt: skip
# Setting one condition of a group ends the others.
EXCLUSIVE: tuple[Names, ...] = (
    ("Cobertura Parcial", "Cobertura Total"),
    ("Defesa Parcial", "Defesa Total"),
)
OUTLAST_A_FIGHT: Names = ("Inconsciente", "Montado", "Indefeso", "Imobilizado")
PREVENT_ACTING: Names = ("Atordoado", "Indefeso", "Imobilizado", "Inconsciente")

_COUNT_AS_VULNERAVEL: Names = ("Vulnerável", "Flanqueado")
_COUNT_AS_EXPOSTO: Names = ("Exposto", "Surpreso")
# The best cover comes first.
_COUNT_AS_COVER: dict[str, Names] = {
    "total": ("Cobertura Total", "Defesa Total"),
    "parcial": ("Cobertura Parcial", "Defesa Parcial"),
}

STANCES: dict[str, ConditionName] = {"parcial": "Defesa Parcial", "total": "Defesa Total"}

COVER = {"": 0, "parcial": 2, "total": 4}
VULNERAVEL = -2
EXPOSTO = -4
# The shift of a Provocado creature's attack die, against anybody but the one who provoked it.
PROVOCADO_LEVELS = -2
# The shifts of the attack die after a round of aiming, and in Defesa Parcial.
MIRANDO_LEVELS = 1
DEFESA_PARCIAL_LEVELS = -2
# The shift that "DA −1" or "DD −1" gives its die.
TRUQUE_SUJO_LEVELS = -1

MAX_TURNS = 99


@frozen
class Condition:
    """A condition on a creature.

    It ends when the creature `until` has started so many `turns`, or by hand if `until` is 0. With
    `elsewhere`, the turns are those of a creature that has no sheet here. `about` is the creature
    aimed at, ridden, provoking or that tied the knots. `amount` is Proteção lent, or hours.
    """

    name: ConditionName
    until: Id = 0
    turns: Annotated[int, Between(1, MAX_TURNS)] = 1
    about: Id = 0
    amount: Annotated[int, Between(0, 20)] = 0
    elsewhere: bool = False

    @classmethod
    def until_turn_of(cls, name: ConditionName, creature: int, turns: int = 1) -> "Condition":
        """A condition that ends with a creature's turn. A `creature` of 0 has no sheet here."""
        return cls(name, creature, turns, elsewhere=not creature)

    def caused_by(self, source: int) -> "Condition":
        """A condition from another phone's roll, tied to the roller's sheet here or else to 0."""
        if not self.elsewhere:
            return replace(self, until=0, about=0)
        about = source if self.name == "Provocado" else 0
        return replace(self, until=source, about=about, elsewhere=not source)

    def one_turn_later(self) -> "Condition | None":
        """What is left of the condition once a turn that it waits for has started."""
        return replace(self, turns=self.turns - 1) if self.turns > 1 else None

    def among(self, ids: Mapping[int, int]) -> "Condition | None":
        """The condition where only some creatures remain, under the new ids that `ids` gives.

        It ends with the creatures that it names, except that knots outlast whoever tied them.
        """
        known = {0: 0, **ids}
        about = known.get(self.about, 0 if self.name == "Imobilizado" else None)
        if self.until not in known or about is None:
            return None
        return replace(self, until=known[self.until], about=about)


@frozen
class Guard:
    """The target's conditions that bear on one attack, and whether that attack is `ranged`."""

    vulneravel: bool = False
    exposto: bool = False
    cobertura: str = ""
    caido: bool = False
    ranged: bool = False

    @classmethod
    def of(
        cls, conditions: Collection[Condition], *, grappling: bool = False, ranged: bool = False
    ) -> "Guard":
        """What a creature's conditions count as. Both creatures in a grapple are Vulneráveis."""
        names = {condition.name for condition in conditions}
        covers = (cover for cover, kinds in _COUNT_AS_COVER.items() if names.intersection(kinds))
        return cls(
            vulneravel=grappling or not names.isdisjoint(_COUNT_AS_VULNERAVEL),
            exposto=not names.isdisjoint(_COUNT_AS_EXPOSTO),
            cobertura=next(covers, ""),
            caido="Caído" in names,
            ranged=ranged,
        )

    @property
    def counts_as_exposto(self) -> bool:
        """A Caído target counts as Exposto, except against an attack from afar."""
        return self.exposto or (self.caido and not self.ranged)

    @property
    def changes_protecao(self) -> bool:
        """Whether any condition changes the Proteção."""
        return bool(self._changes())

    @property
    def causes(self) -> list[str]:
        """The names of what changes the Proteção."""
        return [name for _, name, _ in self._changes()]

    def protecao(self, base: int) -> int:
        """The best cover counts, and so does the worse of Vulnerável and Exposto."""
        return base + sum(change for _, _, change in self._changes())

    def resistencia(self, base: int) -> int:
        """Only Exposto lowers a Resistência."""
        return base + EXPOSTO if self.counts_as_exposto else base

    def explain_protecao(self, base: int) -> Step:
        """The working of `protecao`, for a guard that changes it."""
        changes = self._changes()
        terms = listed(f"{signed(change)} por {name}" for _, name, change in changes)
        text = f"Proteção {number(base)}, {terms}: {number(self.protecao(base))}."
        if self.caido:
            return Step("sw.condicao.caido", f"Alvo Caído. {text}")
        rule, _, _ = changes[0]
        if len(changes) > 1 or (self.vulneravel and self.exposto):
            return Step(rule, text, ruling="S24")
        return Step(rule, text)

    def explain_resistencia(self, base: int) -> Step:
        """The working of `resistencia`, for a target that counts as Exposto."""
        text = f"Resistência {number(base)}, {signed(EXPOSTO)} por Exposto"
        return Step("sw.condicao.exposto", f"{text}: {number(self.resistencia(base))}.")

    def _changes(self) -> list[tuple[str, str, int]]:
        """Each change to the Proteção, as its rule, its name and its size."""
        changes = []
        if self.counts_as_exposto:
            changes.append(("sw.condicao.exposto", "Exposto", EXPOSTO))
        elif self.vulneravel:
            changes.append(("sw.condicao.vulneravel", "Vulnerável", VULNERAVEL))
        cover = "total" if self.caido and self.ranged else self.cobertura
        if cover:
            changes.append(
                (f"sw.condicao.cobertura-{cover}", f"Cobertura {cover.title()}", COVER[cover])
            )
        return changes
