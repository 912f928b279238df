"""One roll made by several creatures in turn. Only sheets can put one together."""

from collections import Counter
from dataclasses import replace
from typing import Any, Self

from rollerlib.core.form import Form
from rollerlib.core.frozen import frozen
from rollerlib.core.roll import Bucket, Roll, Verdict
from rollerlib.core.sentence import Sentence
from rollerlib.core.table import Step, Table
from rollerlib.core.words import dotted, plural
from rollerlib.sw.damage import DanoResult
from rollerlib.sw.language.attacks import Ataque, AtaqueResult
from rollerlib.sw.language.damage import dano_bucket
from rollerlib.sw.language.saves import Iniciativa


@frozen(kw_only=True)
class Batch(Roll[tuple[Any, ...]]):
    """`parts` are (who, their roll). Unless it is `fixed`, the first one's form changes all."""

    RULE = "sw.turno"

    name: str
    parts: tuple[tuple[str, Sentence[Any]], ...]
    fixed: bool = False

    def reading(self) -> str:
        """The first part's."""
        return self.parts[0][1].reading()

    def label(self) -> str:
        """What they all do."""
        return self.name

    def form(self) -> Form:
        """The first part's controls."""
        form = replace(self.parts[0][1].form(), title=self.name)
        return replace(form, controls=()) if self.fixed else form

    def check(self) -> None:
        """Every part must be allowed."""
        for _, part in self.parts:
            part.check()

    def missing(self) -> tuple[str, ...]:
        """What the first part lacks."""
        return self.parts[0][1].missing()

    def for_odds(self) -> Self:
        """Each part's."""
        return replace(self, parts=tuple((who, part.for_odds()) for who, part in self.parts))

    def play(self, table: Table) -> tuple[Any, ...]:
        """One after another."""
        results: list[Any] = []
        for who, part in self.parts:
            if self.over(results):
                break
            if not isinstance(part, Iniciativa):
                table.say(Step, part.RULE, f"{who}:")
            results.append(table.step(self.in_turn(part, results).play))
        return tuple(results)

    def over(self, _earlier: list[Any], /) -> bool:
        """Whether the results so far leave the others nothing to roll."""
        return False

    def in_turn(self, part: Sentence[Any], _earlier: list[Any], /) -> Sentence[Any]:
        """A part, as the results before it leave it."""
        return part

    def verdict(self, result: tuple[Any, ...]) -> Verdict:
        """Each one's verdict. The outcome is the first one's."""
        verdicts = [
            (who, part.verdict(each)) for (who, part), each in zip(self.parts, result, strict=True)
        ]
        if isinstance(self.parts[0][1], Iniciativa):
            verdicts.sort(key=lambda pair: -int(pair[1].outcome))
            detail = dotted(*(f"{who} {verdict.outcome}" for who, verdict in verdicts))
        else:
            detail = dotted(*(f"{who}: {verdict.title.lower()}" for who, verdict in verdicts))
        return Verdict(verdicts[0][1].outcome, self.name, detail, "plain", self.RULE)


@frozen(kw_only=True)
class Volley(Batch):
    """A group's attacks on one target, who stays Atordoado from one blow to the next.

    `to_fall` has, for each type of damage, the wounds that would bring the target down.
    """

    to_fall: tuple[tuple[str, int], ...] = ()

    def over(self, earlier: list[AtaqueResult]) -> bool:
        """Each wound past the maximum is a trauma, so only the GM may strike a fallen target."""
        wounds = Counter[str]()
        for (_, part), each in zip(self.parts, earlier, strict=False):
            if isinstance(part, Ataque) and each.dano and not each.strayed:
                wounds[part.tipo] += each.dano.ferimentos
        return any(wounds[tipo] >= left for tipo, left in self.to_fall)

    def in_turn(self, part: Sentence[Any], earlier: list[AtaqueResult]) -> Sentence[Any]:
        """The target may have been stunned by now."""
        stunned = any(
            each.dano and each.dano.outcome != "sem_efeito" and not each.strayed for each in earlier
        )
        return replace(part, atordoado=True) if stunned and isinstance(part, Ataque) else part

    def bucket(self, result: tuple[AtaqueResult, ...]) -> Bucket:
        """All the blows as one."""
        total = _together(result)
        return dano_bucket(total) if total else Bucket("erro", "Erro", "bad")

    def verdict(self, result: tuple[AtaqueResult, ...]) -> Verdict:
        """All the blows as one."""
        total = _together(result)
        hits = sum(each.dano is not None for each in result)
        fumbles = sum(bool(each.swing and each.swing.fumble) for each in result)
        spared = len(self.parts) - len(result)
        detail = dotted(
            f"{hits} de {len(result)} {'acertou' if hits == 1 else 'acertaram'}",
            plural(fumbles, "fracasso crítico", "fracassos críticos") * bool(fumbles),
            f"o alvo cai antes de {plural(spared, 'ataque')}" * bool(spared),
        )
        if total is None:
            return Verdict("erro", "Ninguém acertou", detail, "bad", self.RULE, {"ferimentos": 0})
        return Verdict(
            total.outcome,
            total.title(),
            detail,
            dano_bucket(total).tone,
            self.RULE,
            {"ferimentos": total.ferimentos},
        )


def _together(results: tuple[AtaqueResult, ...]) -> DanoResult | None:
    landed = [each.dano for each in results if each.dano and not each.strayed]
    if not landed:
        return None
    wounds = sum(dano.ferimentos for dano in landed)
    stunned = any(dano.outcome != "sem_efeito" for dano in landed)
    return DanoResult("ferido" if wounds else "atordoado" if stunned else "sem_efeito", 0, wounds)
