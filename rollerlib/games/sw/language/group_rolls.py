"""One roll made by several creatures in turn. Only sheets can put one together."""

from collections.abc import Iterable
from dataclasses import replace
from functools import reduce
from typing import Any, Self

from rollerlib.core.form import Form
from rollerlib.core.frozen import frozen
from rollerlib.core.refusal import Refused
from rollerlib.core.roll import Bucket, Roll, Verdict
from rollerlib.core.sentence import Sentence
from rollerlib.core.table import Step, Table
from rollerlib.core.words import dotted, plural
from rollerlib.games.sw.language.attack import Ataque, AttackResult
from rollerlib.games.sw.language.damage import harm_bucket
from rollerlib.games.sw.language.initiative import Iniciativa
from rollerlib.games.sw.rules.effect import Harm


@frozen(kw_only=True)
class GroupRoll(Roll[tuple[Any, ...]]):
    """The rolls of several creatures. Each of the `parts` is a name and that creature's roll.

    The first part's form changes all the parts, unless the roll is `fixed` and has no controls.
    """

    RULE = "sw.turno"

    name: str
    parts: tuple[tuple[str, Sentence[Any]], ...]
    fixed: bool = False

    def reading(self) -> str:
        """The first part's reading stands for the group's."""
        return self.parts[0][1].reading()

    def label(self) -> str:
        """The name of what the whole group does."""
        return self.name

    def form(self) -> Form:
        """The first part's form, under the group's name."""
        form = replace(self.parts[0][1].form(), title=self.name)
        return replace(form, controls=()) if self.fixed else form

    def check(self) -> None:
        """Refuse the roll if any part is forbidden."""
        for _, part in self.parts:
            part.check()

    def missing(self) -> tuple[str, ...]:
        """The values that the first part lacks."""
        return self.parts[0][1].missing()

    def check_odds(self) -> None:
        """Refuse to show odds, since each creature has its own."""
        raise Refused("Cada um tem as suas chances, e não há uma só para o grupo.")

    def for_odds(self) -> Self:
        """The group's roll, with each part as the odds take it."""
        return replace(self, parts=tuple((who, part.for_odds()) for who, part in self.parts))

    def play(self, table: Table) -> tuple[Any, ...]:
        """Roll the parts one after another."""
        results: list[Any] = []
        for who, part in self.parts:
            if self.is_over(results):
                break
            if not isinstance(part, Iniciativa):
                table.say(Step, part.RULE, f"{who}:")
            results.append(table.step(self.part_after(part, results).play))
        return tuple(results)

    def is_over(self, _earlier: list[Any], /) -> bool:
        """Whether the results so far leave the others nothing to roll."""
        return False

    def part_after(self, part: Sentence[Any], _earlier: list[Any], /) -> Sentence[Any]:
        """A part's roll, with any change that the earlier results make to it."""
        return part

    def verdict(self, result: tuple[Any, ...]) -> Verdict:
        """The verdict lists each creature's, and takes its outcome from the first in the list."""
        rolled = [(who, part, each) for (who, part), each in zip(self.parts, result, strict=True)]
        is_initiative = isinstance(self.parts[0][1], Iniciativa)
        if is_initiative:
            rolled.sort(key=lambda entry: -entry[2].total)
        verdicts = [(who, part.verdict(each)) for who, part, each in rolled]
        if is_initiative:
            detail = dotted(*(f"{who} {verdict.outcome}" for who, verdict in verdicts))
        else:
            detail = dotted(*(f"{who}: {verdict.title.lower()}" for who, verdict in verdicts))
        _, first = verdicts[0]
        return Verdict(first.outcome, self.name, detail, "plain", self.RULE)


@frozen(kw_only=True)
class GroupAttack(GroupRoll):
    """A group's attacks on one target, who stays Atordoado from one attack to the next.

    `to_fall` has, for each type of damage, the wounds that would bring the target down.
    """

    to_fall: tuple[tuple[str, int], ...] = ()

    def check_odds(self) -> None:
        """The attacks add up to one result, so they have one set of odds."""

    def is_over(self, earlier: list[AttackResult]) -> bool:
        """Each wound past the maximum is a trauma, so only the GM may attack a fallen target."""
        for tipo, wounds_left in self.to_fall:
            of_that_type = (
                result
                for (_, part), result in zip(self.parts, earlier, strict=False)
                if isinstance(part, Ataque) and part.tipo == tipo
            )
            if (_total_harm(of_that_type) or Harm()).wounds >= wounds_left:
                return True
        return False

    def part_after(self, part: Sentence[Any], earlier: list[AttackResult]) -> Sentence[Any]:
        """An earlier attack may have stunned the target."""
        harm = _total_harm(earlier)
        if harm and harm.stuns and isinstance(part, Ataque):
            return replace(part, atordoado=True)
        return part

    def bucket(self, result: tuple[AttackResult, ...]) -> Bucket:
        """The odds count all the attacks as one."""
        harm = _total_harm(result)
        return Bucket("erro", "Erro", "bad") if harm is None else harm_bucket(harm)

    def verdict(self, result: tuple[AttackResult, ...]) -> Verdict:
        """The verdict gives all the attacks as one."""
        harm = _total_harm(result)
        hits = len([each for each in result if each.damage])
        fumbles = len([each for each in result if each.to_hit and each.to_hit.fumble])
        spared = len(self.parts) - len(result)
        detail = dotted(
            f"{hits} de {len(result)} {'acertou' if hits == 1 else 'acertaram'}",
            plural(fumbles, "fracasso crítico", "fracassos críticos") if fumbles else "",
            f"o alvo cai antes de {plural(spared, 'ataque')}" if spared else "",
        )
        if harm is None:
            return Verdict("erro", "Ninguém acertou", detail, "bad", self.RULE, {"ferimentos": 0})
        values = {"ferimentos": harm.wounds}
        return Verdict(
            harm.outcome, harm.title(), detail, harm_bucket(harm).tone, self.RULE, values
        )


def _total_harm(results: Iterable[AttackResult]) -> Harm | None:
    """What some attacks do to their target together, or None if none of them reached it."""
    harms = [each.harm_to_target for each in results if each.harm_to_target is not None]
    return reduce(Harm.plus, harms) if harms else None
