"""A creature's own rolls: tests, spirit, the saves and healing."""

from dataclasses import replace
from typing import TypeVar

from rollerlib.campaign.binding import Bound
from rollerlib.campaign.blocks import Maybe, action, buttons
from rollerlib.campaign.commands import Turn
from rollerlib.campaign.state import Campaign
from rollerlib.campaign.sw import status
from rollerlib.campaign.sw.cast import Cast, pay, with_room
from rollerlib.campaign.sw.state import Offer
from rollerlib.sw import derived, harm, origins, traits
from rollerlib.sw.checks import TesteResult
from rollerlib.sw.creature import Condition, Creature
from rollerlib.sw.language.batch import Batch
from rollerlib.sw.language.checks import Espirito, Teste
from rollerlib.sw.language.saves import Area, Cura, Incapacitacao, Nocaute, Recuperar
from rollerlib.sw.spirit import EspiritoResult
from rollerlib.sw.traits import ATRIBUTOS, LIVRAMENTO_OF

T = TypeVar("T", bound=Teste)


def _by(roll: T, creature: Creature, name: str) -> T:
    return with_room(roll.supplying(dado=derived.die_of(creature, name, roll.house)), creature)


def _paid(creature: Creature, roll: Teste, result: TesteResult) -> Creature:
    return pay(
        creature, roll, roll.house, regained=result.pe_regained, loses_pe=bool(result.pe_lost)
    )


def bind_test(cast: Cast, asked: Teste) -> Bound:
    """A named test. One of the sheet's own competências is named by the roll's comment."""
    actor = cast.actor
    own = not asked.nome and asked.comment in actor.ranks
    name = asked.comment if own else asked.nome or "Conjuração" * asked.magia
    roll = replace(_by(asked, actor, name), own_skill=own) if name else with_room(asked, actor)

    def settle(turn: Turn, state: Campaign, result: TesteResult) -> Campaign:
        return status.record(turn, state, _paid(actor, roll, result), noted=True)

    def named(each: str) -> Maybe:
        chosen = (
            asked.writing(nome=each)
            if each in traits.NAMES
            else replace(asked.without("nome"), comment=each)
        )
        draft = replace(cast.draft, text=chosen.without("dado").text())
        return action(
            f"{each} {derived.die_of(actor, each, cast.house)}", form=draft, selected=each == name
        )

    names = buttons("O que testar", *map(named, (*traits.LIVRAMENTOS, *actor.ranks)))
    bound = cast.bound(
        roll,
        settle,
        None if name else names,
        after=(names if name else None,),
        acts=False,
        origins=cast.origins(roll, name),
    )
    return replace(bound, confirm=False, costly=bool(roll.pe))


def bind_spirit(cast: Cast, asked: Espirito) -> Bound:
    """A spirit roll, with the Vontade as worn as it is."""
    roll = with_room(
        asked.supplying(dado=derived.die_of(cast.actor, "Vontade", cast.house)), cast.actor
    )

    def settle(turn: Turn, state: Campaign, result: EspiritoResult) -> Campaign:
        return status.record(
            turn, state, pay(cast.actor, roll, cast.house, espirito=result), noted=True
        )

    return cast.bound(roll, settle, origins=cast.origins(roll, "Vontade"))


def bind_saves(cast: Cast, asked: Recuperar | Area) -> Bound:
    """The same save for one creature or several."""
    area = isinstance(asked, Area)
    savers = cast.others() or [cast.actor]
    rolls = [_by(asked, each, asked.nome) for each in savers]
    several = Batch(
        name=asked.NAME,
        parts=tuple((each.name, roll) for each, roll in zip(savers, rolls, strict=True)),
    )

    def settle(
        turn: Turn, state: Campaign, rolled: TesteResult | tuple[TesteResult, ...]
    ) -> Campaign:
        results = rolled if isinstance(rolled, tuple) else (rolled,)
        offers = []
        for each, roll, result in zip(savers, rolls, results, strict=True):
            after, passed = _paid(each, roll, result), result.outcome == "sucesso"
            if not area:
                after = replace(after.rid_of("Atordoado") if passed else after, may_recover=False)
            elif not passed and cast.others() and each.id != cast.actor.id:
                offers.append(Offer(f"Dano em {each.name}", cast.actor.id, "sw: dano", each.id))
            elif not passed:
                offers.append(Offer(f"Anotar o dano em {each.name}", each.id, "sw: recebi"))
            state = status.record(turn, state, after, noted=True)
        return state.with_sw(offers=tuple(offers)) if area else state

    def caught(each: Creature) -> Maybe:
        others = tuple(sorted(set(cast.draft.others) ^ {each.id}))
        return action(
            each.name,
            form=replace(cast.draft, others=others),
            selected=each.id in cast.draft.others,
        )

    everyone = [each for each in cast.state.sw.creatures if not derived.gone(each)]
    picker = (
        buttons("Quem está na área", *map(caught, everyone)) if area and len(everyone) > 1 else None
    )
    refusal = next(
        (f"{e.name} tem {e.pe} PE; precisa de {asked.pe}." for e in savers if asked.pe > e.pe), ""
    )
    bound = cast.bound(
        several if cast.others() else rolls[0], settle, picker, refusal=refusal, acts=False
    )
    return (
        replace(bound, who="")
        if cast.others()
        else replace(bound, origins=cast.origins(asked, asked.nome))
    )


def bind_fall(cast: Cast, asked: Incapacitacao) -> Bound:
    """The Livramento of the attribute that gave way. It counts only for a hero who owes it."""
    actor = cast.actor
    owed = next((name for track, name in LIVRAMENTO_OF.items() if track == actor.owes), "")
    named = asked.supplying(nome=owed or asked.nome)
    roll = _by(named, actor, named.nome)

    def settle(turn: Turn, state: Campaign, result: TesteResult) -> Campaign:
        paid = _paid(actor, roll, result)
        return status.record(
            turn, state, harm.face_death(paid, result.outcome) if owed else paid, noted=True
        )

    return cast.bound(roll, settle, acts=False, origins=cast.origins(roll, roll.nome))


def bind_knockout(cast: Cast, roll: Nocaute) -> Bound:
    """The hours of a creature that was knocked out."""
    actor = cast.actor

    def settle(turn: Turn, state: Campaign, hours: int) -> Campaign:
        return status.record(
            turn,
            state,
            replace(actor.under(Condition("Inconsciente", amount=hours)), owes=""),
            noted=True,
        )

    return (
        cast.bound(roll, settle, acts=False) if actor.owes == "nocaute" else Bound(roll, cast.draft)
    )


def bind_healing(cast: Cast, asked: Cura) -> Bound:
    """The patient's roll takes every track's penalty; a carer's takes only the carer's own."""
    house, actor = cast.house, cast.actor
    wounded = [
        each
        for each in cast.state.sw.creatures
        if each.wounds and each.id != actor.id and not derived.gone(each)
    ]
    cast = (
        cast.aimed(sorted(wounded, key=lambda each: not each.hero))
        if asked.cuidador
        else replace(cast, draft=replace(cast.draft, target=None))
    )
    patient = cast.target if asked.cuidador else actor
    if asked.cuidador:
        die = derived.die_of(actor, "Socorro", house)
    else:
        base = (
            derived.skill_die(actor, "Socorro", house)
            if asked.socorro
            else derived.save_die(actor, "Fibra", house)
        )
        die = base.plus(sum(derived.penalty(actor, each) for each in ATRIBUTOS))
    roll = with_room(asked.supplying(dado=die), actor)
    roll = roll.supplying(trilha=max(ATRIBUTOS, key=patient.hurt)) if patient else roll

    def settle(turn: Turn, state: Campaign, result: TesteResult) -> Campaign:
        state = status.record(turn, state, _paid(actor, roll, result), noted=True)
        if patient is None:
            return state
        now, healed = state.sw.creature(patient.id), roll.healed(result)
        track = next(each for each in ATRIBUTOS if each == roll.trilha)
        after = (
            harm.heal(now, track, healed, house)
            if healed > 0
            else harm.wound(now, track, -healed, house)
        )
        return status.record(turn, state, after, noted=True)

    picker = cast.picker(
        "Paciente",
        wounded,
        cast.draft.target,
        lambda new: replace(cast.draft, target=new),
        "Sem ficha",
    )
    tracks = ("Mente",) if asked.cuidador else ATRIBUTOS
    wounds = (step for each in ATRIBUTOS if each in tracks for step in origins.wounds(actor, each))
    return cast.bound(roll, settle, picker if asked.cuidador else None, acts=False, origins=wounds)
