"""The jogada de espírito, which pays a CE."""

from dataclasses import replace

from rollerlib.core.frozen import frozen
from rollerlib.core.house import DEFAULTS, HouseRules
from rollerlib.core.table import Dice, Step, Table
from rollerlib.core.words import dotted, plural
from rollerlib.sw import switches, telling
from rollerlib.sw.checks import Outcome
from rollerlib.sw.dice import Dado, Jogada, beats, throw

CE_PER_PE = 3


@frozen
class EspiritoResult:
    """`vontade` is the die afterwards. `total` is None when PE paid the whole CE."""

    outcome: Outcome
    proceeds: bool
    vontade: Dado
    total: int | None = None
    levels_lost: int = 0
    alma_wound: bool = False
    pe_regained: int = 0

    def gist(self) -> tuple[object, ...]:
        """Everything but the total."""
        return self.outcome, self.proceeds, self.vontade, self.alma_wound

    def cost(self) -> str:
        """What a failure did to the Vontade."""
        if self.outcome == "sucesso":
            return ""
        die = f"Vontade {'cai para' if self.levels_lost else 'fica em'} d{self.vontade.sides}"
        return dotted(die, "1 ferimento de Alma" * self.alma_wound)


def ce_left(ce: int, pe: int) -> int:
    """Each PE takes 3 off the CE, and gives no change."""
    return max(0, ce - CE_PER_PE * pe)


def wear_down(vontade: Dado, levels: int) -> tuple[Dado, bool]:
    """Lower the Vontade. Pushed under d4, it stays there and the Alma takes one wound."""
    return replace(vontade, level=max(0, vontade.level - levels)), levels > vontade.level


def roll_espirito(
    table: Table,
    vontade: Dado,
    ce: int,
    pe: int = 0,
    house: HouseRules = DEFAULTS,
    room: int = 0,
    boost: int = 0,
) -> EspiritoResult:
    """Beat the CE to act. A failure costs the action and a level of Vontade; a 1 costs two.

    `pe` lower the CE, and `boost` are PE that raise the die for this roll alone.
    """
    left = ce_left(ce, pe)
    if pe or not left:
        table.say(_paid, ce, pe, left)
    if not left:
        return EspiritoResult("sucesso", proceeds=True, vontade=vontade)

    rolled = vontade.raised_with(boost)
    if boost:
        table.say(telling.shifted, vontade, rolled, f"{boost} PE")
    jogada = throw(table, [(rolled, "Vontade")], f"CE {left}", room, enough=left + 1)
    passed = not jogada.ones and beats(jogada.total, left, house)
    table.show(_rolled, rolled, jogada, left, passed=passed)
    if passed:
        return EspiritoResult("sucesso", True, vontade, jogada.total, pe_regained=jogada.regained)

    levels = 2 if jogada.ones else 1
    worn, wounded = wear_down(vontade, levels)
    proceeds = house[switches.ESPIRITO] == "segue"
    table.say(_failed, levels, worn, proceeds=proceeds, floored=wounded)
    if wounded:
        table.say(exhausted)
    outcome: Outcome = "fracasso_critico" if jogada.ones else "falha"
    lost = vontade.level - worn.level
    return EspiritoResult(outcome, proceeds, worn, jogada.total, lost, wounded, jogada.regained)


def _paid(ce: int, pe: int, left: int) -> Step:
    if not pe:
        return Step("sw.ce", "Com CE 0, não há jogada.")
    ending = "." if left else ", sem jogada."
    return Step(
        "sw.pe.custo", f"Cada PE tira 3 da CE: com {pe} PE, ela cai de {ce} para {left}{ending}"
    )


def _rolled(dice: Dice, vontade: Dado, jogada: Jogada, ce: int, *, passed: bool) -> Step:
    verdict = ", que " + telling.compared(jogada.total, "CE", ce, passed=passed)
    return telling.one_die(dice, "sw.espirito", "Vontade", vontade, jogada, verdict)


def _failed(levels: int, worn: Dado, *, proceeds: bool, floored: bool) -> Step:
    action = "A ação continua, mas" if proceeds else "A ação se perde, e"
    drop = plural(levels, "nível", "níveis")
    fall = f"deveria cair {drop}" if floored else f"cai {drop}, para d{worn.sides}"
    return Step("sw.espirito", f"{action} a Vontade {fall}.", ruling="S15")


def exhausted() -> Step:
    """The Vontade had nowhere left to fall."""
    text = "A Vontade não desce abaixo do d4: fica nele, e você sofre 1 ferimento de Alma."
    return Step("sw.espirito.exaustao", text, ruling="S16")
