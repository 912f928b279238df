"""Binds and settles the checks that have a meaning of their own: stun, areas, falls and healing."""

from dataclasses import replace
from typing import Any

from rollerlib.campaign.commands import Context
from rollerlib.campaign.state import Campaign
from rollerlib.games.sw import wording
from rollerlib.games.sw.commands import waiting
from rollerlib.games.sw.commands.recording import record
from rollerlib.games.sw.commands.rests import rest
from rollerlib.games.sw.language.damage import Recebi
from rollerlib.games.sw.language.group_rolls import GroupRoll
from rollerlib.games.sw.language.knockout import Nocaute
from rollerlib.games.sw.language.saving_throws import Area, Cura, Incapacitacao, Recuperar
from rollerlib.games.sw.pending import FollowUp
from rollerlib.games.sw.rolls.checks import after_check, with_trait
from rollerlib.games.sw.rolls.follow_ups import DAMAGE_ROLL
from rollerlib.games.sw.rolls.participants import (
    Participants,
    Roller,
    SheetRoll,
    sheet_roll,
    why_cannot_pay,
)
from rollerlib.games.sw.rolls.pe import with_pe_of
from rollerlib.games.sw.rules import derived, origins, wounds_and_pe
from rollerlib.games.sw.rules.checks import CheckResult
from rollerlib.games.sw.rules.conditions import Condition
from rollerlib.games.sw.rules.creature import Creature
from rollerlib.games.sw.rules.dice import Dado
from rollerlib.games.sw.rules.traits import ATRIBUTOS, LIVRAMENTO_OF, Atributo
from rollerlib.games.sw.rules.wounds_and_pe import NIGHTS_OF_HEALING
from rollerlib.games.sw.state import sw_of

OneOrSeveral = CheckResult | tuple[CheckResult, ...]


def bind_group_save(participants: Participants, asked: Recuperar | Area) -> SheetRoll[Any]:
    """Bind the same save for the actor alone, or for each of several creatures."""
    creatures = participants.others() or [participants.actor]
    rollers = tuple(Roller(each, with_trait(asked, each, asked.nome)) for each in creatures)
    refusal = next(filter(None, (why_cannot_pay(each, asked) for each in creatures)), "")
    if participants.others():
        parts = tuple((roller.creature.name, roller.roll) for roller in rollers)
        roll = GroupRoll(name=asked.NAME, parts=parts)
        return sheet_roll(
            participants, asked, roll, rollers=rollers, refusal=refusal, is_action=False, who=""
        )
    actor, roll = participants.actor, rollers[0].roll
    not_counted, warning = "", ""
    if isinstance(asked, Recuperar) and not actor.has("Atordoado"):
        not_counted = f"{actor.name} não está Atordoado"
        roll = roll.with_sheet(pe_headroom=0)
    elif isinstance(asked, Recuperar) and not actor.may_recover:
        warning = f"{actor.name} só faz este teste uma vez, quando começa o seu turno."
    return sheet_roll(
        participants,
        asked,
        roll,
        rollers=rollers,
        refusal=refusal,
        warnings=[warning],
        not_counted=not_counted,
        is_action=False,
        origins=participants.die_origins(asked, asked.nome),
    )


def _each_result(
    state: Campaign, bound: SheetRoll[Any], result: OneOrSeveral
) -> list[tuple[Roller, CheckResult]]:
    """The result of each roller who is still in the campaign."""
    results = result if isinstance(result, tuple) else (result,)
    pairs = zip(bound.rollers, results, strict=True)
    return [(roller, each) for roller, each in pairs if sw_of(state).find(roller.creature.id)]


def settle_recovery(
    context: Context, state: Campaign, bound: SheetRoll[Any], result: OneOrSeveral
) -> Campaign:
    """Write each creature's save on its sheet."""
    for roller, each in _each_result(state, bound, result):
        creature = sw_of(state).creature(roller.creature.id)
        state = record(context, state, after_check(creature, roller.roll, each), noted=True)
    return state


def settle_area(
    context: Context, state: Campaign, bound: SheetRoll[Any], result: OneOrSeveral
) -> Campaign:
    """Each creature that fails gets a follow-up for its damage."""
    follow_ups = [
        _area_damage(bound.participants.actor, sw_of(state).creature(roller.creature.id))
        for roller, each in _each_result(state, bound, result)
        if each.outcome != "sucesso"
    ]
    state = settle_recovery(context, state, bound, result)
    return waiting.leave_pending(context, state, follow_ups=follow_ups)


def _area_damage(actor: Creature, caught: Creature) -> FollowUp:
    if caught.id == actor.id:
        label = f"Anotar o dano em {caught.name}"
        return FollowUp("damage_taken", label, caught.id, Recebi().text())
    return FollowUp("damage", f"Dano em {caught.name}", actor.id, DAMAGE_ROLL, caught.id)


def _owed_save(creature: Creature) -> str:
    """The Livramento that a fallen hero owes, or nothing."""
    return next((name for track, name in LIVRAMENTO_OF.items() if track == creature.owes), "")


def bind_fall(participants: Participants, asked: Incapacitacao) -> SheetRoll[Incapacitacao]:
    """Bind the Livramento of the attribute that gave way. It counts only for a hero who owes it."""
    actor = participants.actor
    named = asked.supplying(nome=_owed_save(actor) or asked.nome)
    roll = with_trait(named, actor, named.nome)
    not_counted = ""
    if not _owed_save(actor):
        not_counted = f"{actor.name} não tem um teste de incapacitação a fazer"
        roll = roll.with_sheet(pe_headroom=0)
    return sheet_roll(
        participants,
        asked,
        roll,
        not_counted=not_counted,
        is_action=False,
        origins=participants.die_origins(roll, roll.nome),
    )


def settle_fall(
    context: Context, state: Campaign, bound: SheetRoll[Incapacitacao], result: CheckResult
) -> Campaign:
    """Write the hero's fate, unless the hero got up while the roll was paused."""
    actor = bound.participants.actor
    if not _owed_save(actor):
        return state.with_notes(context.log(f"Não conta: {actor.name} já não devia este teste"))
    return record(context, state, after_check(actor, bound.roll, result), noted=True)


def bind_knockout(participants: Participants, asked: Nocaute) -> SheetRoll[Nocaute]:
    """Bind the hours that a knockout lasts. If the actor was not knocked out, it is only a die."""
    bound = sheet_roll(participants, asked, asked, is_action=False)
    if participants.actor.owes == "nocaute":
        return bound
    return replace(
        bound,
        who="",
        costly=False,
        confirm=False,
        can_change_actor=False,
        not_counted=f"{participants.actor.name} não foi a nocaute",
    )


def settle_knockout(
    context: Context, state: Campaign, bound: SheetRoll[Nocaute], hours: int
) -> Campaign:
    """A creature that was knocked out stays Inconsciente for the hours rolled."""
    actor = bound.participants.actor
    if actor.owes != "nocaute":
        return state
    actor = replace(actor.with_condition(Condition("Inconsciente", amount=hours)), owes="")
    return record(context, state, actor, noted=True)


def patients(participants: Participants) -> list[Creature]:
    """The wounded creatures that the actor could care for."""
    return [each for each in participants.everyone_else() if each.wounds]


def bind_healing(participants: Participants, asked: Cura) -> SheetRoll[Cura]:
    """Bind a healing check. A patient takes every track's penalty, and a carer only Socorro's."""
    actor = participants.actor
    tracks: tuple[Atributo, ...]
    if asked.cuidador:
        heroes_first = sorted(patients(participants), key=lambda each: not each.hero)
        participants = participants.with_target(heroes_first)
        die, tracks = derived.die_of(actor, "Socorro", asked.house), ("Mente",)
    else:
        participants = replace(participants, draft=replace(participants.draft, target=None))
        die, tracks = _own_healing_die(actor, asked), ATRIBUTOS
    roll = with_pe_of(asked.supplying(dado=die), actor)
    warnings = []
    if patient := _patient(participants, asked):
        roll = roll.supplying(trilha=max(ATRIBUTOS, key=patient.wounds_of))
        if derived.is_gone(patient):
            warnings.append(f"{patient.name}: {wording.fate(participants.state, patient)}.")
        elif not patient.wounds:
            warnings.append(f"{patient.name} não tem ferimentos para curar.")
    penalties = (step for track in tracks for step in origins.wounds(actor, track))
    return sheet_roll(
        participants, asked, roll, warnings=warnings, is_action=asked.cuidador, origins=penalties
    )


def _own_healing_die(patient: Creature, roll: Cura) -> Dado:
    if roll.socorro:
        die = derived.skill_die(patient, "Socorro", roll.house)
    else:
        die = derived.save_die(patient, "Fibra", roll.house)
    return die.plus(sum(derived.penalty(patient, track) for track in ATRIBUTOS))


def _patient(participants: Participants, roll: Cura) -> Creature | None:
    return participants.target if roll.cuidador else participants.actor


def settle_healing(
    context: Context, state: Campaign, bound: SheetRoll[Cura], result: CheckResult
) -> Campaign:
    """Charge whoever rolled, and heal the patient, or wound one who fumbled their own care."""
    roll = bound.roll
    state = record(context, state, after_check(bound.participants.actor, roll, result), noted=True)
    patient = _patient(bound.participants, roll)
    if patient is None:
        return state
    if not roll.cuidador:
        state = rest(context, state, patient.id, "5 dias de repouso", NIGHTS_OF_HEALING)
    patient = sw_of(state).creature(patient.id)
    track = next(each for each in ATRIBUTOS if each == roll.trilha)
    healed = roll.healed(result)
    if healed > 0:
        patient = wounds_and_pe.heal(patient, track, healed, roll.house)
    else:
        patient = wounds_and_pe.wound(patient, track, -healed, roll.house)
    return record(context, state, patient, noted=True)
