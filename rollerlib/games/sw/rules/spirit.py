"""The spirit roll (jogada de espírito), which pays an action's CE."""

from rollerlib.core.frozen import frozen
from rollerlib.core.house import DEFAULTS, HouseRules
from rollerlib.core.table import Dice, Step, Table
from rollerlib.core.words import dotted, plural
from rollerlib.games.sw.rules import narration, switches
from rollerlib.games.sw.rules.checks import Outcome
from rollerlib.games.sw.rules.dice import Dado, DiceTotal, beats, throw
from rollerlib.games.sw.rules.wounds_and_pe import wear_down

CE_PER_PE = 3


@frozen
class SpiritResult:
    """The result of a spirit roll. `proceeds` says whether the action goes on.

    `vontade` is the die afterwards. `total` is None when PE paid the whole CE.
    """

    outcome: Outcome
    proceeds: bool
    vontade: Dado
    total: int | None = None
    levels_lost: int = 0
    alma_wound: bool = False
    pe_regained: int = 0
    # The levels that a failure costs. Fewer are lost if the Vontade reaches d4 first.
    levels_due: int = 0

    def odds_key(self) -> tuple[object, ...]:
        """The parts of the result that the odds tell apart."""
        return self.outcome, self.proceeds, self.vontade, self.alma_wound

    def cost(self) -> str:
        """What a failure did to the Vontade, in words. A success costs nothing."""
        if self.outcome == "sucesso":
            return ""
        verb = "cai para" if self.levels_lost else "fica em"
        die = f"Vontade {verb} d{self.vontade.sides}"
        return dotted(die, "1 ferimento de Alma" if self.alma_wound else "")


def ce_left(ce: int, pe: int) -> int:
    """The CE that is left to roll against. Each PE takes 3 off it, down to 0."""
    return max(0, ce - CE_PER_PE * pe)


def roll_spirit(
    table: Table,
    vontade: Dado,
    ce: int,
    pe: int = 0,
    house: HouseRules = DEFAULTS,
    pe_headroom: int = 0,
    pe_vontade: int = 0,
) -> SpiritResult:
    """Roll the Vontade, which must beat the CE for the action to go on.

    A failure costs the action and a level of Vontade, and a 1 costs two levels. `pe` lower the CE,
    and `pe_vontade` raise the die for this roll alone.
    """
    left = ce_left(ce, pe)
    if pe or not left:
        table.say(_payment_step, ce, pe, left)
    if not left:
        return SpiritResult("sucesso", proceeds=True, vontade=vontade)

    rolled = vontade.raised_with(pe_vontade)
    if pe_vontade:
        table.say(narration.shift_step, vontade, rolled, f"{pe_vontade} PE")
    thrown = throw(table, [(rolled, "Vontade")], f"CE {left}", pe_headroom, enough=left + 1)
    passed = not thrown.ones and beats(thrown.total, left, house)
    table.show(_total_step, rolled, thrown, left, passed=passed)
    if passed:
        return SpiritResult("sucesso", True, vontade, thrown.total, pe_regained=thrown.regained)

    levels = 2 if thrown.ones else 1
    worn, wounded = wear_down(vontade, levels)
    proceeds = house[switches.ESPIRITO] == "segue"
    table.say(_failure_step, levels, worn, proceeds=proceeds, is_exhausted=wounded)
    if wounded:
        table.say(_exhaustion_step)
    outcome: Outcome = "fracasso_critico" if thrown.ones else "falha"
    lost = vontade.level - worn.level
    return SpiritResult(
        outcome, proceeds, worn, thrown.total, lost, wounded, thrown.regained, levels
    )


def _payment_step(ce: int, pe: int, left: int) -> Step:
    if not pe:
        return Step("sw.ce", "Com CE 0, não há jogada.")
    ending = "." if left else ", sem jogada."
    return Step(
        "sw.pe.custo", f"Cada PE tira 3 da CE: com {pe} PE, ela cai de {ce} para {left}{ending}"
    )


def _total_step(dice: Dice, vontade: Dado, thrown: DiceTotal, ce: int, *, passed: bool) -> Step:
    verdict = ", que " + narration.compared(thrown.total, "CE", ce, passed=passed)
    step = narration.one_die_step(dice, "sw.espirito", "Vontade", vontade, thrown, verdict)
    return narration.headed(step, "Vontade", narration.gist(thrown.total, "CE", ce, passed=passed))


def _failure_step(levels: int, worn: Dado, *, proceeds: bool, is_exhausted: bool) -> Step:
    action = "A ação continua, mas" if proceeds else "A ação se perde, e"
    drop = plural(levels, "nível", "níveis")
    fall = f"deveria cair {drop}" if is_exhausted else f"cai {drop}, para d{worn.sides}"
    return Step("sw.espirito", f"{action} a Vontade {fall}.", ruling="S15")


def _exhaustion_step() -> Step:
    """The line for a Vontade that cannot fall under d4, and wounds the Alma instead."""
    text = "A Vontade não desce abaixo do d4: fica nele, e você sofre 1 ferimento de Alma."
    return Step("sw.espirito.exaustao", text, ruling="S16")
