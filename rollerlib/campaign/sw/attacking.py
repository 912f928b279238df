"""An attack between sheets: its choices before the dice, and all that it leaves behind."""

from dataclasses import replace
from functools import partial
from typing import Any

from rollerlib.campaign.binding import Bound
from rollerlib.campaign.blocks import Maybe, action, buttons
from rollerlib.campaign.commands import Turn
from rollerlib.campaign.state import Campaign, Draft
from rollerlib.campaign.sw import aftermath, arming, status
from rollerlib.campaign.sw.cast import Cast, pay, spending
from rollerlib.campaign.sw.state import MOST_WOUNDS, Effect, Offer
from rollerlib.sw import derived, harm
from rollerlib.sw.attack import Swing
from rollerlib.sw.creature import Condition, Creature, Weapon
from rollerlib.sw.damage import DanoResult
from rollerlib.sw.language.attacks import Ataque, AtaqueResult
from rollerlib.sw.language.batch import Volley
from rollerlib.sw.language.contests import Resistido
from rollerlib.sw.language.strike import Strike
from rollerlib.sw.traits import DAMAGE_TYPES, Atributo

OPPORTUNITY = "sw: ataque oportunidade"

_ARROWS_NEED = 5
_EVEN_CHANCE = 3


def _prepared(cast: Cast, roll: Ataque, actor: Creature, weapon: Weapon | None) -> Ataque:
    state, target = cast.state, cast.target
    roll = arming.armed(roll, actor, weapon, target)
    if (ally := state.sw.find(cast.draft.ally)) and roll.ranged:
        resistencia = derived.resistencia(ally, DAMAGE_TYPES[roll.tipo], cast.house)
        roll = replace(
            roll.supplying(aliado=max(1, resistencia)), aliado_atordoado=ally.has("Atordoado")
        )
    if target is None:
        return roll.suggesting(protecao=state.sw.protecao, resistencia=state.sw.resistencia)
    partner = state.sw.partner(target.id)
    aimed = arming.against(roll, state, actor, target)
    if partner is None or partner.id == actor.id:
        return aimed
    outro = arming.against(
        replace(roll.without("protecao", "resistencia"), aparar=None), state, actor, partner
    )
    return replace(aimed.supplying(desvio=_EVEN_CHANCE), outro=outro)


def bind(cast: Cast, roll: Ataque) -> Bound:
    """One creature's attack, or a group's."""
    cast = cast.aimed()
    actor = cast.actor
    if (group := cast.others()) and cast.target:
        return _bind_group(cast, roll, group)
    weapon = arming.weapon_for(roll, actor, cast.draft.weapon)
    roll = _prepared(cast, roll, actor, weapon)
    untrained = (
        "multiplas-flechas" in dict(roll.com) and actor.ranks.get("Precisão", 0) < _ARROWS_NEED
    )
    return cast.bound(
        roll,
        partial(_settle, cast, roll, weapon),
        cast.target_picker(),
        _weapons(cast, weapon),
        provoking(cast, roll) if "giratorio" in dict(roll.com) else None,
        after=(
            skill_picker(cast, roll, arming.skills_for(actor, weapon)),
            _parry(cast, roll),
            _melee(cast, roll),
        ),
        refusal=f"Atirar Múltiplas Flechas exige {_ARROWS_NEED} graduações em Precisão."
        * untrained,
    )


def _bind_group(cast: Cast, roll: Ataque, group: list[Creature]) -> Bound:
    members = [
        (each, arming.weapon_for(roll, each, None))
        for each in group
        if each.id != cast.draft.target
    ]
    blows = [
        (each, weapon, _prepared(cast, roll, each, weapon))
        for each, weapon in members or [(cast.actor, cast.actor.weapon())]
    ]
    volley = Volley(
        name="Ataque em grupo",
        parts=tuple((each.name, blow) for each, _, blow in blows),
        house=cast.house,
    )

    def settle(turn: Turn, state: Campaign, results: tuple[AtaqueResult, ...]) -> Campaign:
        state = state.with_sw(effects=(), offers=())
        for (each, weapon, blow), result in zip(blows, results, strict=True):
            state = _resolve(replace(cast, actor=each), blow, weapon, turn, state, result)
        return state

    bound = cast.bound(
        volley,
        settle,
        cast.target_picker(),
        refusal="Um grupo não gasta PE." * bool(roll.pe_spent()),
    )
    who = f"{len(blows)} × {cast.actor.group or cast.actor.name}"
    return replace(bound, who=bound.who.replace(cast.actor.name, who, 1))


def _weapons(cast: Cast, now: Weapon | None) -> Maybe:
    usable = [each for each in cast.actor.weapons if not each.lost]
    picks = (
        action(
            f"{each.name} d{each.sides}",
            form=replace(cast.draft, weapon=each.id),
            selected=each == now,
        )
        for each in usable
    )
    return buttons("Arma", *picks) if len(usable) > 1 or (usable and now not in usable) else None


def skill_picker(cast: Cast, roll: Strike[Any] | Resistido, skills: tuple[str, ...]) -> Maybe:
    """Where more than one competência may roll."""
    picks = (
        action(
            f"{name} {derived.die_of(cast.actor, name, cast.house)}",
            form=replace(cast.draft, text=roll.writing(nome=name).text()),
            selected=name == roll.nome,
        )
        for name in skills
    )
    return buttons("Competência", *picks) if len(skills) > 1 else None


def _parry(cast: Cast, roll: Ataque) -> Maybe:
    target = cast.target
    if target is None or derived.helpless(target, cast.house) or target.has("Atordoado"):
        return None
    skill = derived.best_of(target, arming.skills_for(target, target.weapon()), cast.house)
    die = derived.die_of(target, skill, cast.house)
    changed = (
        roll.writing(aparar=None).without("aparar") if roll.aparar else roll.writing(aparar=die)
    )
    parry = action(
        f"{target.name} apara",
        form=replace(cast.draft, text=changed.text()),
        hint=f"{skill} {die}",
        selected=bool(roll.aparar),
    )
    return buttons("Aparar", parry)


def _melee(cast: Cast, roll: Ataque) -> Maybe:
    allies = [each for each in cast.standing(allies=True) if each.id != cast.draft.target]
    if not roll.ranged:
        return None
    return cast.picker(
        "Aliado engajado com o alvo",
        allies,
        cast.draft.ally,
        lambda new: replace(cast.draft, ally=new),
        "Nenhum",
    )


def provoking(cast: Cast, roll: Any) -> Maybe:
    """The opportunity attack that comes before a manoeuvre, and the way back to it."""
    target = cast.target
    if target is None or derived.helpless(target, cast.house):
        return None
    back = Offer(
        f"{cast.actor.name} continua: {roll.label()}"[:200],
        cast.actor.id,
        roll.text(),
        target.id,
        cast.draft.weapon,
    )
    strike = Draft(OPPORTUNITY, target.id, target=cast.actor.id)
    return buttons(
        "Isto provoca um ataque de oportunidade",
        action(f"{target.name} ataca antes", aftermath.hold_on(back), form=strike),
    )


def opening(cast: Cast) -> tuple[Offer, ...]:
    """The opportunity attack that a fumble in melee gives the target."""
    target, actor = cast.target, cast.actor
    label = f"Oportunidade: {target.name} ataca {actor.name}" if target else ""
    return (Offer(label, target.id, OPPORTUNITY, actor.id),) if target else ()


def remembering(state: Campaign, roll: Any) -> Campaign:
    """Keep the numbers typed for a target that has no sheet."""
    typed = {
        name: getattr(roll, name) for name in ("protecao", "resistencia") if name in roll.written
    }
    return state.with_sw(**typed)


def harmed(
    target: int, source: int, dano: DanoResult | None, track: Atributo, *, lethal: bool
) -> Effect:
    """What damage does to its target."""
    stuns, wounds = (
        (dano.outcome != "sem_efeito", min(MOST_WOUNDS, dano.ferimentos)) if dano else (False, 0)
    )
    return Effect(target, source, stuns, wounds, track, lethal)


def after_damage(actor: Creature, dano: DanoResult | None) -> Creature:
    """A fumbled damage roll knocks the attacker down."""
    return actor.under(Condition("Caído")) if dano and dano.fumble else actor


def after_swing(
    actor: Creature, roll: Strike[Any], swing: Swing | None, weapon: Weapon | None, *, breaks: bool
) -> Creature:
    """What striking does to the one who strikes."""
    if swing is None:
        return actor
    actor = actor.rid_of("Mirando")
    if any(shift.manobra.vulneravel for shift in roll.shifts):
        actor = actor.under(Condition("Vulnerável", actor.id))
    if "escudo" in dict(roll.picks):
        actor = actor.under(Condition("Sem escudo", actor.id))
    if weapon and weapon in actor.weapons:
        broken = breaks and swing.fumble and roll.reach == "distancia"
        actor = replace(
            actor.with_weapon(replace(weapon, lost="quebrada" if broken else "")),
            wielding=weapon.id,
        )
    return actor


def _settle(
    cast: Cast,
    roll: Ataque,
    weapon: Weapon | None,
    turn: Turn,
    state: Campaign,
    result: AtaqueResult,
) -> Campaign:
    # An opportunity attack interrupts a turn, whose other offers still stand.
    kept = tuple(
        o
        for o in state.sw.offers
        if roll.oportunidade
        and (o.text, o.actor, o.target) != (OPPORTUNITY, cast.actor.id, cast.draft.target)
    )
    state = remembering(state, roll).with_sw(effects=(), offers=kept)
    return _resolve(cast, roll, weapon, turn, state, result)


def _resolve(
    cast: Cast,
    roll: Ataque,
    weapon: Weapon | None,
    turn: Turn,
    state: Campaign,
    result: AtaqueResult,
) -> Campaign:
    swing, dano = result.swing, result.dano
    damage = dano or result.aliado
    regained = sum(each.pe_regained for each in (swing, dano) if each)
    olhos = bool(damage and damage.olhos_de_cobra)
    actor = pay(
        state.sw.creature(cast.actor.id),
        roll,
        cast.house,
        espirito=result.espirito,
        regained=regained,
        loses_pe=olhos,
    )
    actor = after_damage(after_swing(actor, roll, swing, weapon, breaks=True), damage)
    if roll.oportunidade:
        actor = spending(actor, free=1)
    else:
        cost = (roll.vez == 1) * (1 + any(shift.manobra.whole_turn for shift in roll.shifts))
        actor = replace(spending(actor, cost), target=cast.draft.target or 0)
    state = status.record(turn, state, actor, noted=True)
    if swing is None:
        return state
    if roll.aparar and cast.target and not result.strayed:
        parrier = harm.regain_pe(
            spending(state.sw.creature(cast.target.id), 1),
            swing.parry.pe_regained if swing.parry else 0,
        )
        state = status.record(turn, state, parrier, noted=True)
    fumbled = swing.fumble and roll.reach == "corpo-a-corpo"
    offers = (*(opening(cast) if fumbled else ()), *_next_blow(cast, roll, weapon, swing))
    return state.with_sw(
        effects=_merged(*state.sw.effects, *_effects(cast, roll, result)),
        offers=(*state.sw.offers, *offers),
    )


def _effects(cast: Cast, roll: Ataque, result: AtaqueResult) -> list[Effect]:
    side, actor, words = cast.state.sw, cast.actor, dict(roll.picks)
    track, lethal = DAMAGE_TYPES[roll.tipo], not words.keys() & {"nao-letal", "desarmado"}
    effects = []
    if struck := side.partner(cast.draft.target or 0) if result.strayed else cast.target:
        taunt = (Condition("Provocado", actor.id, about=actor.id),) * (
            "provocar" in words and result.dano is not None
        )
        effects.append(
            replace(
                harmed(struck.id, actor.id, result.dano, track, lethal=lethal), conditions=taunt
            )
        )
    if result.aliado and side.find(cast.draft.ally):
        effects.append(harmed(cast.draft.ally, actor.id, result.aliado, track, lethal=lethal))
    return effects


def _merged(*effects: Effect) -> tuple[Effect, ...]:
    """Several blows on one track land as one."""
    found: dict[tuple[int, str], Effect] = {}
    for new in effects:
        old = found.get((new.target, new.track))
        found[new.target, new.track] = (
            new
            if old is None
            else replace(
                new if new.wounds else old,
                stuns=old.stuns or new.stuns,
                wounds=min(MOST_WOUNDS, old.wounds + new.wounds),
                conditions=old.conditions + new.conditions,
            )
        )
    return tuple(found.values())


def _next_blow(cast: Cast, roll: Ataque, weapon: Weapon | None, swing: Swing) -> tuple[Offer, ...]:
    words, target = dict(roll.picks), cast.draft.target
    cleaving = "trespassar" in words
    if roll.vez >= roll.blows or (cleaving and not swing.hit) or (roll.espalhadas and swing.fumble):
        return ()
    following = roll.writing(vez=roll.vez + 1).without(
        "pe", "pe_ataque", "pe_dano", "pe_vontade", "aparar"
    )
    if roll.espalhadas:
        following = following.writing(rolou=max(1, min(1000, swing.total)))
    if target and (cleaving or roll.espalhadas or "giratorio" in words):
        foes = [each.id for each in cast.standing(allies=False) if each.id != target]
        target = next((each for each in foes if each > target), next(iter(foes), 0))
    others = [each for each in cast.actor.weapons if each != weapon and not each.lost]
    weapon = others[0] if others and "duas-armas" in words and roll.vez == 1 else weapon
    label = f"{cast.actor.name}: {roll.vez + 1}º golpe de {roll.blows}"
    after_fall = (cast.draft.target or 0) * cleaving
    return (
        Offer(
            label,
            cast.actor.id,
            following.text(),
            target,
            weapon.id if weapon else None,
            None,
            after_fall,
        ),
    )
