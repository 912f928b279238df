"""An attack between sheets: its choices before the dice."""

from dataclasses import replace
from functools import partial
from typing import Any

from rollerlib.campaign.binding import Bound
from rollerlib.campaign.blocks import Maybe, action, buttons
from rollerlib.campaign.commands import Turn
from rollerlib.campaign.state import Campaign, Draft
from rollerlib.campaign.sw import aftermath, arming, blows, status
from rollerlib.campaign.sw.cast import Cast, with_size
from rollerlib.campaign.sw.state import Offer
from rollerlib.core.words import dotted
from rollerlib.sw import derived, fight
from rollerlib.sw.creature import Creature, Weapon
from rollerlib.sw.language.attacks import Ataque, AtaqueResult
from rollerlib.sw.language.batch import Volley
from rollerlib.sw.language.contests import Resistido
from rollerlib.sw.language.strike import Strike
from rollerlib.sw.manoeuvres import TRICKS
from rollerlib.sw.traits import DAMAGE_TYPES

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
        roll = with_size(roll, actor, None)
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
    return cast.bound(
        roll,
        partial(blows.settle, cast, roll, weapon),
        cast.target_picker(),
        _weapons(cast, weapon),
        provoking(cast, roll) if _provokes(roll) else None,
        after=(
            skill_picker(cast, roll, arming.skills_for(actor, weapon)),
            _parry(cast, roll),
            _melee(cast, roll),
            _instead(cast, roll),
        ),
        refusal=_unable(roll, actor),
        origins=arming.origins_of(roll, actor, cast.target),
    )


def _provokes(roll: Ataque) -> bool:
    """Each target of an Ataque Giratório strikes first; otherwise, only the first one does."""
    return "giratorio" in dict(roll.com) or (roll.provokes and roll.vez == 1)


def _unable(roll: Ataque, actor: Creature) -> str:
    """What the attacker lacks for its manoeuvres."""
    if "multiplas-flechas" in dict(roll.com) and actor.ranks.get("Precisão", 0) < _ARROWS_NEED:
        return f"Atirar Múltiplas Flechas exige {_ARROWS_NEED} graduações em Precisão."
    shot = next((each.name for each in roll.own if each.reach == "ranged"), "")
    if shot and not roll.distancia:
        return (
            f"{shot} só vale à distância, e {actor.name} ataca de perto. Troque de arma ou, para "
            "arremessar esta, marque “À distância”."
        )
    return ""


def _bind_group(cast: Cast, roll: Ataque, group: list[Creature]) -> Bound:
    members = [
        (each, arming.weapon_for(roll, each, None))
        for each in group
        if each.id != cast.draft.target
    ]
    attacks = [
        (each, weapon, _prepared(cast, roll, each, weapon))
        for each, weapon in members or [(cast.actor, cast.actor.weapon())]
    ]
    volley = Volley(
        name="Ataque em grupo",
        parts=tuple((each.name, blow) for each, _, blow in attacks),
        to_fall=_to_fall(cast),
        house=cast.house,
    )

    def settle(turn: Turn, state: Campaign, results: tuple[AtaqueResult, ...]) -> Campaign:
        state = state.with_sw(effects=(), offers=())
        for (each, weapon, blow), result in zip(attacks, results, strict=False):
            state = blows.resolve(replace(cast, actor=each), blow, weapon, turn, state, result)
        return state

    bound = cast.bound(
        volley,
        settle,
        cast.target_picker(),
        refusal="Um grupo não gasta PE." * bool(roll.pe_spent())
        or next(filter(None, (_unable(blow, each) for each, _, blow in attacks)), ""),
        origins=arming.origins_of(attacks[0][2], attacks[0][0], cast.target),
    )
    who = f"{len(attacks)} × {cast.actor.group or cast.actor.name}"
    return replace(bound, who=bound.who.replace(cast.actor.name, who, 1))


def _to_fall(cast: Cast) -> tuple[tuple[str, int], ...]:
    """A target that is already down was chosen as such, and takes every blow."""
    target = cast.target
    if target is None or derived.down(target, cast.house):
        return ()
    return tuple(
        (tipo, derived.capacity(target, track, cast.house) - target.hurt(track))
        for tipo, track in DAMAGE_TYPES.items()
    )


def _weapons(cast: Cast, now: Weapon | None) -> Maybe:
    usable = [each for each in cast.actor.weapons if not each.lost]
    picks = (
        action(
            status.weapon(each),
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
    slot = cast.state.sw.fight.slot(fight.key_of(target))
    late = target.has("Aparou") or bool(slot and slot.begun and target.actions)
    parry = action(
        f"{target.name} apara",
        form=replace(cast.draft, text=changed.text()),
        hint=dotted(f"{skill} {die}", "já agiu nesta rodada" * late),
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


def _instead(cast: Cast, roll: Ataque) -> Maybe:
    """The manoeuvres that replace an attack, on the same target."""
    if roll.oportunidade or roll.vez > 1:
        return None
    draft = Draft("", cast.actor.id, target=cast.draft.target)
    picks = (action(each.name, form=replace(draft, text=f"sw: {each.word}")) for each in TRICKS)
    return buttons("Em vez de atacar", *picks)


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
    strike = Draft(blows.OPPORTUNITY, target.id, target=cast.actor.id)
    return buttons(
        "Isto provoca um ataque de oportunidade",
        action(f"{target.name} ataca antes", aftermath.hold_on(back), form=strike),
    )
