"""The consequences that fall on whoever rolled."""

from dataclasses import replace
from typing import ClassVar

from rollerlib.core.frozen import frozen
from rollerlib.games.sw.rules import narration, wounds_and_pe
from rollerlib.games.sw.rules.conditions import (
    COVER,
    DEFESA_PARCIAL_LEVELS,
    MIRANDO_LEVELS,
    STANCES,
    Condition,
    ConditionName,
)
from rollerlib.games.sw.rules.consequences.base import Consequence, Situation
from rollerlib.games.sw.rules.creature import Creature

_WITHOUT_PE = "sem PE, a Vontade cai 1 nível"


@frozen
class ActorGains(Consequence):
    """The actor takes a condition: for good, when a manobra backfires, or until their next turn."""

    name: ConditionName
    until_next_turn: bool = False

    def words(self) -> str:
        if self.until_next_turn:
            return f"Você fica {self.name} até o seu próximo turno"
        return f"Quem fica {self.name} é você"

    def on_actor(self, actor: Creature, _situation: Situation) -> Creature:
        until = actor.id if self.until_next_turn else 0
        return actor.with_condition(Condition(self.name, until))


class LowersShield(Consequence):
    """A shield that was used to attack does not protect until the actor's next turn."""

    def words(self) -> str:
        return "O escudo não protege até a sua próxima rodada"

    def on_actor(self, actor: Creature, _situation: Situation) -> Creature:
        return actor.with_condition(Condition("Sem escudo", actor.id))


class ActorDropsWeapon(Consequence):
    """The weapon in the actor's hand falls to the ground."""

    def words(self) -> str:
        return "Quem larga a arma é você"

    def on_actor(self, actor: Creature, _situation: Situation) -> Creature:
        weapon = actor.weapon_to_lose()
        return actor.losing(weapon, "caída") if weapon else actor

    def why_not_counted(self, actor: Creature, situation: Situation) -> str:
        if actor.weapon_to_lose() or (situation.weapon and not situation.weapon.is_spell):
            return ""
        return f"{actor.name} não tem arma para largar"


class BreaksWeapon(Consequence):
    """The weapon that the actor used breaks."""

    def words(self) -> str:
        return "A sua arma quebra"

    def on_actor(self, actor: Creature, situation: Situation) -> Creature:
        if situation.weapon is None:
            return actor
        return actor.with_weapon(replace(situation.weapon, lost="quebrada"))

    def why_not_counted(self, actor: Creature, situation: Situation) -> str:
        return "" if situation.weapon else f"{actor.name} não usou uma arma da ficha"


class LosesPe(Consequence):
    """A fumbled competência costs one PE."""

    def words(self) -> str:
        return "Falha desastrosa, e você perde 1 PE"

    def explanation(self) -> str:
        """The consequence as a line of a result's explanation."""
        return f"Numa competência, a falha é desastrosa e custa 1 PE; {_WITHOUT_PE}."

    def on_actor(self, actor: Creature, situation: Situation) -> Creature:
        return wounds_and_pe.lose_pe(actor, situation.house)

    def why_not_counted(self, actor: Creature, _situation: Situation) -> str:
        return "" if actor.pe_max else f"{actor.name} não usa PE, e por isso não perde nada"


class OlhosDeCobra(LosesPe):
    """A fumbled damage roll with several 1s costs one PE."""

    def words(self) -> str:
        return "perde 1 PE"

    def explanation(self) -> str:
        return f"Olhos de cobra: você {self.words()}; {_WITHOUT_PE}."


class FallsOnDamage(Consequence):
    """A fumbled damage roll knocks the attacker down."""

    CONDITION: ClassVar[ConditionName] = "Caído"

    def words(self) -> str:
        return "fracasso crítico: você cai"

    def explanation(self) -> str:
        """The consequence as a line of a result's explanation."""
        return f"Fracasso crítico: você fica {self.CONDITION}."

    def on_actor(self, actor: Creature, _situation: Situation) -> Creature:
        return actor.with_condition(Condition(self.CONDITION))


class Aims(Consequence):
    """The actor spends a round aiming at the target."""

    def words(self) -> str:
        gain = narration.levels(MIRANDO_LEVELS)
        return f"Você gasta a rodada; o próximo ataque nesse alvo tem DA {gain}"

    def on_actor(self, actor: Creature, situation: Situation) -> Creature:
        return actor.with_condition(Condition("Mirando", about=situation.target))


@frozen
class TakesStance(Consequence):
    """The actor enters the "parcial" or the "total" defence, or goes back to "normal"."""

    stance: str

    def words(self) -> str:
        if self.stance not in STANCES:
            return "Com uma ação total, você sai da postura de defesa"
        price = "não ataca"
        if self.stance == "parcial":
            price = f"ataca com DA {narration.levels(DEFESA_PARCIAL_LEVELS)}"
        return f"Com uma ação total, você ganha +{COVER[self.stance]} de Proteção e {price}"

    def on_actor(self, actor: Creature, _situation: Situation) -> Creature:
        actor = actor.without_conditions(*STANCES.values())
        if self.stance not in STANCES:
            return actor
        return actor.with_condition(Condition(STANCES[self.stance]))


@frozen
class TriesToRecover(Consequence):
    """A stunned actor has used this turn's chance to shake off Atordoado."""

    recovers: bool

    def words(self) -> str:
        if self.recovers:
            return "Deixa de estar Atordoado e age neste turno"
        return "Não age neste turno"

    def on_actor(self, actor: Creature, _situation: Situation) -> Creature:
        if self.recovers:
            actor = actor.without_conditions("Atordoado")
        return replace(actor, may_recover=False)


@frozen
class SurvivesFall(Consequence):
    """A fallen hero has made the roll that they owed, and lives, with a trauma or without."""

    with_trauma: bool

    def words(self) -> str:
        if self.with_trauma:
            return "Continua Incapacitado e recebe 1 trauma"
        return "Continua Incapacitado, mas sem um novo trauma"

    def on_actor(self, actor: Creature, _situation: Situation) -> Creature:
        actor = replace(actor, owes="")
        return wounds_and_pe.traumatise(actor, 1) if self.with_trauma else actor


class DiesOfFall(Consequence):
    """A fallen hero has fumbled the roll that they owed."""

    def words(self) -> str:
        return "Um 1 neste teste mata"

    def on_actor(self, actor: Creature, _situation: Situation) -> Creature:
        return replace(actor, owes="", dead=True)
