"""Forms and manobras on one attack: which go together, and what they add up to."""

from dataclasses import replace
from itertools import combinations

from rollerlib.core.frozen import frozen
from rollerlib.core.house import DEFAULTS, HouseRules
from rollerlib.core.refusal import Refused
from rollerlib.core.table import Step
from rollerlib.core.words import dotted, plural
from rollerlib.games.sw.rules import narration
from rollerlib.games.sw.rules.consequences.base import Consequence
from rollerlib.games.sw.rules.damage import Damage
from rollerlib.games.sw.rules.dice import Dado, Sides
from rollerlib.games.sw.rules.manobras.catalog import STACKABLE, as_played, follows_tabela_rapida
from rollerlib.games.sw.rules.manobras.manobra import MAX_ATTACKS, Hit, Manobra
from rollerlib.games.sw.rules.manobras.numbers_line import numbers_line

# Each `Manobra.pick` with its amount, which is 0 for a manobra that has none.
Picks = tuple[tuple[str | Manobra, int], ...]

SHIELD_SIDES: Sides = 4

# Why each of these pairs cannot go on one attack.
_CLASH_REASONS = {
    frozenset(pair): reason
    for reason, pairs in {
        "uma arma de 2 mãos ocupa as duas": [
            ("duas-maos", other) for other in ("duas-armas", "escudo", "desarmado")
        ],
        "Acuidade pede uma arma leve": [("acuidade", "duas-maos")],
        "um ataque desarmado não usa arma": [("desarmado", "improvisada"), ("desarmado", "escudo")],
    }.items()
    for pair in pairs
}


@frozen
class Shift:
    """What one manobra does to an attack, given the other manobras in play."""

    manobra: Manobra
    amount: int
    ce: int
    da: int
    dd: int
    ad: int = 0
    arma: int = 0
    ruling: str = ""

    def name(self) -> str:
        """The manobra's name, with its amount if it has one."""
        amount = self.manobra.amount
        if amount is None:
            return self.manobra.name
        count = amount.names[self.amount] if amount.names else plural(self.amount, amount.unit)
        return f"{self.manobra.name} ({count})"

    def explain(self) -> Step:
        """The line that explains what the manobra does to the attack."""
        if self.manobra.is_house:
            line = numbers_line(replace(self.manobra, ce=self.ce))
            return Step(self.manobra.id, f"{self.name()}: {line}. {self.manobra.summary}".strip())
        moved = {"DA": self.da, "DD": self.dd, "AD": self.ad, "arma": self.arma}
        line = dotted(
            f"CE {self.ce}" if self.ce else "",
            *(f"{die} {narration.levels(by)}" for die, by in moved.items() if by),
            "ação total" if self.manobra.whole_turn else "",
        )
        text = f"{self.name()}: {line}." if line else f"{self.name()}. {self.manobra.summary}"
        return Step(self.manobra.id, text, ruling=self.ruling)


def manobra_of(pick: str | Manobra, house: HouseRules = DEFAULTS) -> Manobra:
    """The manobra that a pick stands for."""
    return pick if isinstance(pick, Manobra) else as_played(pick, house)


def check(picks: Picks, *, ranged: bool) -> None:
    """Refuse a combination that the rules forbid, and say why."""
    chosen = [manobra_of(pick) for pick, _ in picks]
    if any(manobra.word == "defesa-total" for manobra in chosen):
        raise Refused("Em Defesa Total você não ataca. Saia dela antes, com uma ação total.")
    for one, other in combinations(chosen, 2):
        reason = _CLASH_REASONS.get(frozenset((one.word, other.word)))
        if one.whole_turn and other.whole_turn:
            reason = "cada uma gasta o turno inteiro"
        if {one.reach, other.reach} == {"melee", "ranged"}:
            reason = "uma é corpo a corpo e a outra é à distância"
        if reason:
            raise Refused(f"Não dá para juntar {one.name} e {other.name}: {reason}. Escolha uma.")
    for manobra in chosen:
        if ranged and manobra.reach == "melee":
            raise Refused(
                f"{manobra.name} só vale corpo a corpo. Tire “distância” ou escolha outra."
            )


def added_up_attacks(picks: Picks, by_level: int = 1) -> int:
    """The attacks of an ação total, plus the off hand's and those of Ataque Selvagem.

    Three is the cap, unless the ação total alone gives more.
    """
    amounts = dict(picks)
    off_hand = 1 if "duas-armas" in amounts else 0
    wild = amounts.get("selvagem", 1) - 1
    return min(by_level + off_hand + wild, max(MAX_ATTACKS, by_level))


def attack_count(picks: Picks, by_level: int = 1) -> int:
    """How many attacks the turn holds. Other manobras bring a count of their own."""
    counts = (manobra_of(pick).attacks or amount for pick, amount in picks)
    return max((added_up_attacks(picks, by_level), *counts))


def with_wild_attacks_counted(picks: Picks, by_level: int) -> Picks:
    """The picks with every attack of the turn counted in Ataque Selvagem, whose CE pays for all."""
    count = added_up_attacks(picks, by_level)
    return tuple((pick, count if pick == "selvagem" else amount) for pick, amount in picks)


def is_lethal(picks: Picks) -> bool:
    """Whether an attack's damage can kill. Otherwise it knocks the target out."""
    return dict(picks).keys().isdisjoint({"nao-letal", "desarmado"})


def on_hit(picks: Picks, hit: Hit) -> list[tuple[Manobra, Consequence]]:
    """What the book's manobras do when the attack hits, in the book's order."""
    picked = dict(picks)
    in_play = (manobra for word, manobra in STACKABLE.items() if word in picked)
    return [(manobra, each) for manobra in in_play for each in manobra.on_hit(hit)]


def circumstance(
    rule: str, name: str, *, ce: int = 0, da: int = 0, dd: int = 0, ruling: str = ""
) -> Shift:
    """A shift that comes from the situation, and not from a manobra."""
    return Shift(Manobra(rule, name, ""), 0, ce, da, dd, ruling=ruling)


def shifts(picks: Picks, dd: Dado, house: HouseRules) -> tuple[Shift, ...]:
    """The modifiers from each manobra in play. The attack adds up their levels and their CEs."""
    words = {pick for pick, _ in picks if isinstance(pick, str)}
    alone = (_shift_alone(manobra_of(pick, house), amount) for pick, amount in picks)
    found = [_adjusted_for_others(shift, words, house) for shift in alone]
    dd_level = dd.level + sum(shift.dd for shift in found)
    return tuple(_keeping_minimum_dd(shift, dd_level, house) for shift in found)


def shifted_damage(damage: Damage, found: tuple[Shift, ...], *, spread: bool = False) -> Damage:
    """The damage dice after the manobras. Arrows that are `spread` over targets add no DD."""
    amounts = {shift.manobra.word: shift.amount for shift in found}
    arma = damage.arma
    if "escudo" in amounts:
        arma = Dado.of(SHIELD_SIDES)
    elif "improvisada" in amounts:
        arma = Dado(amounts["improvisada"])
    if arma and "desarmado" not in amounts:
        arma = arma.shifted(sum(shift.arma for shift in found))
    else:
        arma = None
    count = damage.count
    if not spread:
        count += amounts.get("multiplas-flechas", 0)
    return Damage(damage.dd.shifted(sum(shift.dd for shift in found)), arma, damage.flat, count)


def _keeping_minimum_dd(shift: Shift, dd_level: int, house: HouseRules) -> Shift:
    """By the book's prose, Atacar sem Proficiência takes no DD under the weapon's minimum die."""
    if shift.manobra.word != "sem-proficiencia" or follows_tabela_rapida(house):
        return shift
    # The sizes of weapon are numbered like the levels of their minimum dice: d4, d6, d8.
    if dd_level < shift.amount:
        return replace(shift, dd=0)
    return shift


def _shift_alone(manobra: Manobra, amount: int) -> Shift:
    ce, da = manobra.ce_for(amount), manobra.da_for(amount)
    return Shift(
        manobra, amount, ce, da, manobra.dd, manobra.ad, manobra.arma, ruling=manobra.ruling
    )


def _adjusted_for_others(shift: Shift, words: set[str], house: HouseRules) -> Shift:
    """A manobra's shift after the exceptions, in which another manobra or a switch changes it."""
    charging = "investida" in words
    match shift.manobra.word:
        case "poderoso" if words & {"duas-armas", "duas-maos"}:
            shift = replace(shift, da=0 if "duas-armas" in words else shift.da, ruling="S51")
        case "montado" if charging:
            shift = replace(shift, da=2, dd=2, ruling="S47")
        case "investida" if "montado" in words:
            shift = replace(shift, da=0, ruling="S47")
        case "empurrar" if "escudo" in words or (charging and not follows_tabela_rapida(house)):
            shift = replace(shift, da=-1)
        case "sem-proficiencia" if "desarmado" in words:
            shift = replace(
                shift, manobra=replace(shift.manobra, amount=None), ce=0, da=-1, dd=0, ruling="S44"
            )
    return shift
