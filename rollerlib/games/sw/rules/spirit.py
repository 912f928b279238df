"""The jogada de espírito, which pays a CE."""

from rollerlib.core.frozen import frozen
from rollerlib.core.house import DEFAULTS, HouseRules
from rollerlib.core.table import Dice, Step, Table
from rollerlib.core.words import dotted, plural
from rollerlib.games.sw.rules import narration, switches
from rollerlib.games.sw.rules.checks import Outcome
from rollerlib.games.sw.rules.dice import Dado, DiceTotal, beats, throw
from rollerlib.games.sw.rules.harm import wear_down

CE_PER_PE = 3


@frozen
class SpiritResult:
    """`vontade` is the die afterwards. `total` is None when PE paid the whole CE."""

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
        """Everything but the total."""
        return self.outcome, self.proceeds, self.vontade, self.alma_wound

    def cost(self) -> str:
        """What a failure did to the Vontade."""
        if self.outcome == "sucesso":
            return ""
        die = f"Vontade {'cai para' if self.levels_lost else 'fica em'} d{self.vontade.sides}"
        return dotted(die, ("1 ferimento de Alma" if self.alma_wound else ""))


def ce_left(ce: int, pe: int) -> int:
    """Each PE takes 3 off the CE, and gives no change."""
    return max(0, ce - CE_PER_PE * pe)


def roll_spirit(
    table: Table,
    vontade: Dado,
    ce: int,
    pe: int = 0,
    house: HouseRules = DEFAULTS,
    pe_headroom: int = 0,
    boost: int = 0,
) -> SpiritResult:
    """Beat the CE to act. A failure costs the action and a level of Vontade; a 1 costs two.

    `pe` lower the CE, and `boost` are PE that raise the die for this roll alone.
    """
    left = ce_left(ce, pe)
    if pe or not left:
        table.say(_paid, ce, pe, left)
    if not left:
        return SpiritResult("sucesso", proceeds=True, vontade=vontade)

    rolled = vontade.raised_with(boost)
    if boost:
        table.say(narration.shifted, vontade, rolled, f"{boost} PE")
    thrown = throw(table, [(rolled, "Vontade")], f"CE {left}", pe_headroom, enough=left + 1)
    passed = not thrown.ones and beats(thrown.total, left, house)
    table.show(_rolled, rolled, thrown, left, passed=passed)
    if passed:
        return SpiritResult("sucesso", True, vontade, thrown.total, pe_regained=thrown.regained)

    levels = 2 if thrown.ones else 1
    worn, wounded = wear_down(vontade, levels)
    proceeds = house[switches.ESPIRITO] == "segue"
    table.say(_failed, levels, worn, proceeds=proceeds, floored=wounded)
    if wounded:
        table.say(exhausted)
    outcome: Outcome = "fracasso_critico" if thrown.ones else "falha"
    lost = vontade.level - worn.level
    return SpiritResult(
        outcome, proceeds, worn, thrown.total, lost, wounded, thrown.regained, levels
    )


def _paid(ce: int, pe: int, left: int) -> Step:
    if not pe:
        return Step("sw.ce", "Com CE 0, não há jogada.")
    ending = "." if left else ", sem jogada."
    return Step(
        "sw.pe.custo", f"Cada PE tira 3 da CE: com {pe} PE, ela cai de {ce} para {left}{ending}"
    )


def _rolled(dice: Dice, vontade: Dado, thrown: DiceTotal, ce: int, *, passed: bool) -> Step:
    verdict = ", que " + narration.compared(thrown.total, "CE", ce, passed=passed)
    return narration.one_die(dice, "sw.espirito", "Vontade", vontade, thrown, verdict)


def _failed(levels: int, worn: Dado, *, proceeds: bool, floored: bool) -> Step:
    action = "A ação continua, mas" if proceeds else "A ação se perde, e"
    drop = plural(levels, "nível", "níveis")
    fall = f"deveria cair {drop}" if floored else f"cai {drop}, para d{worn.sides}"
    return Step("sw.espirito", f"{action} a Vontade {fall}.", ruling="S15")


def exhausted() -> Step:
    """The Vontade had nowhere left to fall."""
    text = "A Vontade não desce abaixo do d4: fica nele, e você sofre 1 ferimento de Alma."
    return Step("sw.espirito.exaustao", text, ruling="S16")
