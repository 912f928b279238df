"""What a finished roll tells its target's phone: a line to say aloud, and the same for a link."""

from dataclasses import replace
from typing import Any

from rollerlib.campaign.binding import Bound
from rollerlib.campaign.state import Campaign
from rollerlib.core.words import capitalized, dotted, number, plural
from rollerlib.games.sw import wording
from rollerlib.games.sw.language.attack import Ataque, AttackResult
from rollerlib.games.sw.language.base import SwSentence
from rollerlib.games.sw.language.contests import Luta
from rollerlib.games.sw.language.damage import Dano, Recebi
from rollerlib.games.sw.language.heard import Acerto, Resisti
from rollerlib.games.sw.language.manobras import ManobraResult, ManobraRoll
from rollerlib.games.sw.language.saving_throws import Cura
from rollerlib.games.sw.rolls.participants import SheetRoll
from rollerlib.games.sw.rolls.settling import effect_of
from rollerlib.games.sw.rules import narration
from rollerlib.games.sw.rules.consequences.base import Consequence
from rollerlib.games.sw.rules.consequences.on_actor import ActorGains, FallsOnDamage
from rollerlib.games.sw.rules.consequences.on_target import Pushes
from rollerlib.games.sw.rules.consequences.openings import Hinders, OpensToAttack, OpensToGrapple
from rollerlib.games.sw.rules.creature import Creature
from rollerlib.games.sw.rules.damage import DamageResult
from rollerlib.games.sw.rules.effect import Effect
from rollerlib.games.sw.rules.opposed import Contest
from rollerlib.games.sw.seat import Announcement, seat_of, with_sw_seat

_MAX_LINE = 500
_SILENCE = Announcement(0, "")


def announce(state: Campaign, bound: Bound, result: Any) -> Campaign:
    """Keep, in the seat, what the latest roll has to tell."""
    assert state.last is not None
    by = to = ""
    parts = [(bound.roll, result)]
    if isinstance(bound, SheetRoll):
        parts = [(roller.roll, each) for roller, each in bound.each_part(result)]
        target = _reached(bound, result)
        by, to = bound.participants.actor.name, target.name if target else ""
    told = [_of_one(roll, each, by or "quem rolou") for roll, each in parts]
    aloud = "; ".join(each.aloud for each in told if each.aloud)
    if not aloud:
        return with_sw_seat(state, announcement=None) if seat_of(state).announcement else state
    announcement = replace(
        told[0],
        roll=state.last.id,
        aloud=aloud[:_MAX_LINE],
        by=by,
        to=to,
        question=told[0].question if len(told) == 1 else "",
        damage=tuple(text for each in told for text in each.damage),
        effect=next((each.effect for each in told if not each.effect.empty), Effect(0)),
    )
    return with_sw_seat(state, announcement=announcement)


def _reached(bound: SheetRoll[Any], result: Any) -> Creature | None:
    """Whom a roll's damage falls on. An attack may hit an ally, or the target's partner."""
    participants = bound.participants
    if isinstance(result, AttackResult) and result.ally_damage:
        return participants.sw.find(bound.roll.sheet.ally)
    if isinstance(result, AttackResult) and result.strayed:
        return participants.sw.find(bound.strays_to)
    return participants.target


def _of_one(roll: Any, result: Any, roller: str) -> Announcement:
    """What one creature's roll tells: its totals first, and then its consequences."""
    assert isinstance(roll, SwSentence)
    match roll:
        case Ataque():
            totals = _of_attack(roll, result)
        case ManobraRoll():
            totals = _of_manobra(roll, result)
        case Luta():
            totals = _of_grapple_move(roll, result)
        case Dano() if not isinstance(roll, Recebi):
            totals = _of_damage(roll, result)
        case Cura(cuidador=True) if roll.healed(result):
            totals = Announcement(0, f"Cura {plural(roll.healed(result), 'ferimento')}")
        case _:
            totals = _SILENCE
    consequences = roll.consequences(result)
    effect = effect_of(consequences, Effect(0))
    on_target = wording.effect_words(effect, roller)
    aloud = dotted(
        totals.aloud,
        f"alvo: {on_target}" if on_target else "",
        *(_in_passing(each, roller) for each in consequences),
    )
    return replace(totals, aloud=capitalized(aloud), effect=effect)


def _of_attack(roll: Ataque, result: AttackResult) -> Announcement:
    to_hit = result.to_hit
    if to_hit is None:
        return _SILENCE
    reach = " à distância" if roll.ranged else " de toque" if roll.toque else ""
    attack = f"ataque {number(to_hit.total)}{reach}"
    question = Acerto().writing(distancia=roll.ranged, toque=roll.toque)
    question_text = question.writing(total=Acerto.clamped("total", to_hit.total)).text()
    if to_hit.fumble:
        attack, question_text = "fracasso crítico", ""
    damage = result.damage or result.ally_damage
    if damage is None and to_hit.aparar and not to_hit.hit:
        return Announcement(0, f"{attack}, aparado")
    if damage is None and result.strayed and not to_hit.fumble and not to_hit.hit:
        return Announcement(0, f"{attack} no outro agarrado, errou")
    if damage is None:
        is_settled = to_hit.fumble or roll.anunciar or to_hit.hit
        return Announcement(0, attack if is_settled else f"{attack}, errou", question=question_text)
    dealt = _of_damage(roll, damage)
    if result.ally_damage or result.strayed:
        whom = "no aliado" if result.ally_damage else "no outro agarrado"
        return replace(dealt, aloud=dotted(attack, f"{whom}, {dealt.aloud}"))
    return replace(dealt, aloud=dotted(attack, dealt.aloud), question=question_text)


def _of_damage(roll: Ataque | Dano, damage: DamageResult) -> Announcement:
    words = damage.amount(roll.tipo).lower()
    if isinstance(roll, Dano) and roll.no_item:
        return Announcement(0, f"{words} no item")
    if not roll.lethal:
        words += ", não letal"
    # A lone 1 fails whatever the Resistência, and no total under 1 can be written down.
    is_sure_fumble = damage.fumble and not (isinstance(roll, Dano) and roll.may_yet_fumble(damage))
    if is_sure_fumble or damage.total < 1:
        return Announcement(0, f"{words}, sem efeito")
    taken = Recebi().writing(
        total=Recebi.clamped("total", damage.total),
        tipo=roll.tipo,
        nao_letal=not roll.lethal,
        distancia=roll.ranged if isinstance(roll, Ataque) else roll.distancia,
    )
    return Announcement(0, words, damage=(taken.text(),))


def _of_manobra(roll: ManobraRoll, result: ManobraResult) -> Announcement:
    to_hit, name = result.to_hit, roll.manobra.name
    if to_hit is None:
        return _SILENCE
    if to_hit.fumble:
        return Announcement(0, f"{name}, fracasso crítico")
    words = f"{name} {number(to_hit.total)}"
    if not roll.anunciar and result.outcome != "sucesso":
        return Announcement(0, f"{words}, falhou")
    if result.answer and any(isinstance(each, Pushes) for each in roll.consequences(result)):
        # The target has resisted already, and no sheet keeps where it is moved to.
        return Announcement(0, words)
    question = Acerto().writing(
        total=Acerto.clamped("total", to_hit.total),
        manobra=roll.manobra.word,
        distancia=roll.ranged,
    )
    return Announcement(0, words, question=question.text())


def _of_grapple_move(roll: Luta, contest: Contest) -> Announcement:
    if contest.attempt.ones:
        return Announcement(0, f"{roll.name()}, fracasso crítico")
    words = f"{roll.name()} {number(contest.attempt.total)}"
    if not roll.anunciar:
        ending = "venceu" if contest.won else "perdeu"
        return Announcement(0, f"{words}, {ending}", is_grapple_move=True)
    total = Resisti.clamped("total", contest.attempt.total)
    question = Resisti().writing(acao=roll.acao, total=total)
    return Announcement(0, words, question=question.text(), is_grapple_move=True)


def _in_passing(consequence: Consequence, roller: str) -> str:
    """A consequence that is no part of the effect, and that the target's side must hear of."""
    match consequence:
        case ActorGains():
            return f"{roller} fica {consequence.name}"
        case FallsOnDamage():
            return f"{roller} fica {consequence.CONDITION}"
        case OpensToAttack():
            return "o alvo ganha um ataque de oportunidade"
        case OpensToGrapple():
            return f"o alvo pode {'imobilizar' if consequence.pins else 'agarrar'} {roller}"
        case Hinders():
            return f"penalidade no alvo por {plural(consequence.rounds, 'rodada')}"
        case Pushes():
            return f"o alvo é movido {narration.passos(consequence.passos)}"
    return ""
