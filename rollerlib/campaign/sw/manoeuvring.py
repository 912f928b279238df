"""The manoeuvres that deal no damage, opposed tests and the grapple, between sheets."""

from dataclasses import replace
from functools import partial
from typing import Any

from rollerlib.campaign.binding import Bound
from rollerlib.campaign.blocks import Maybe, action, buttons
from rollerlib.campaign.commands import Turn
from rollerlib.campaign.state import Campaign
from rollerlib.campaign.sw import arming, attacking, blows, status
from rollerlib.campaign.sw.cast import Cast, pay, room_of, spending, with_room, with_size
from rollerlib.campaign.sw.state import Effect, Offer
from rollerlib.core.table import Step
from rollerlib.sw import checks, derived, harm, origins, telling, traits
from rollerlib.sw.attack import Swing
from rollerlib.sw.creature import Condition, Creature, Status, Weapon
from rollerlib.sw.language.contests import HELD, HOLDING, MOVES, Luta, Resistido
from rollerlib.sw.language.trick import Trick, TrickResult
from rollerlib.sw.language.tricks import TruquesSujos
from rollerlib.sw.opposed import Contest, Reply

_HINDRANCES: tuple[Status, ...] = ("Cego", "Atordoado", "Pasmo", "Lento", "DA −1", "DD −1")
_PINNED = (Condition("Imobilizado"),)


def _defence(cast: Cast, skills: tuple[str, ...]) -> tuple[str, Maybe]:
    """The skill that the target resists with, and the buttons to pick another."""
    target = cast.target
    if target is None or not skills:
        return "", None
    now = (
        cast.draft.skill
        if cast.draft.skill in skills
        else derived.best_of(target, skills, cast.house)
    )
    picks = (
        action(
            f"{name} {derived.die_of(target, name, cast.house)}",
            form=replace(cast.draft, skill=name),
            selected=name == now,
        )
        for name in skills
    )
    return now, buttons(f"{target.name} resiste com", *picks)


def _resisting(roll: Any, cast: Cast, skill: str) -> Any:
    target = cast.target
    if target is None or not skill:
        return roll
    roll = replace(roll, contra_nome=skill, their_room=room_of(target))
    return roll.supplying(contra=derived.die_of(target, skill, cast.house))


def _their_origins(cast: Cast, roll: Trick | Resistido, skill: str) -> tuple[Step, ...]:
    if cast.target is None or not skill or "contra" in roll.written:
        return ()
    return origins.die(cast.target, skill, cast.house)


def _after_reply(
    turn: Turn, state: Campaign, cast: Cast, skill: str, reply: Reply | None
) -> Campaign:
    """The target's own top faces and fumbles count too."""
    if cast.target is None or reply is None:
        return state
    target = harm.regain_pe(state.sw.creature(cast.target.id), reply.pe_regained)
    if reply.fumble and checks.kind_of(skill) == "competencia":
        target = harm.lose_pe(target, cast.house)
    return status.record(turn, state, target, noted=True)


def bind_trick(cast: Cast, roll: Trick) -> Bound:
    """A manoeuvre against the Proteção."""
    cast = cast.aimed()
    actor, target, manobra = cast.actor, cast.target, roll.manobra
    weapon = actor.weapon(cast.draft.weapon)
    if weapon and weapon.ranged and not roll.distancia:
        weapon = None
    skills = manobra.skills or arming.skills_for(actor, weapon)
    skill = roll.nome or derived.best_of(actor, skills, cast.house)
    roll = arming.by_actor(roll, actor, "Astúcia" if roll.astucia else skill, target)
    roll = roll if roll.astucia else roll.supplying(nome=skill)
    theirs, defences = _defence(cast, manobra.resisted)
    roll = with_size(roll, actor, target)
    if target:
        roll = arming.guarded(roll, cast.state, target).supplying(pernas=target.pernas)
    roll = _resisting(roll.suggesting(protecao=cast.state.sw.protecao), cast, theirs)
    return cast.bound(
        roll,
        partial(_settle_trick, cast, roll, weapon, theirs),
        cast.target_picker(),
        attacking.provoking(cast, roll) if roll.provokes else None,
        defences,
        after=(None if roll.astucia else attacking.skill_picker(cast, roll, skills),),
        origins=(*arming.origins_of(roll, actor, target), *_their_origins(cast, roll, theirs)),
    )


def _backfired(actor: Creature, roll: Trick, weapon: Weapon | None) -> Creature:
    if roll.manobra.word in {"derrubar", "atropelar"}:
        return actor.under(Condition("Caído"))
    return (
        actor.with_weapon(replace(weapon, lost="caída"))
        if weapon and roll.manobra.word == "desarmar"
        else actor
    )


def _settle_trick(
    cast: Cast,
    roll: Trick,
    weapon: Weapon | None,
    theirs: str,
    turn: Turn,
    state: Campaign,
    result: TrickResult,
) -> Campaign:
    swing = result.swing
    fumble = bool(swing and swing.fumble)
    actor = pay(
        cast.actor,
        roll,
        cast.house,
        espirito=result.espirito,
        regained=swing.pe_regained if swing else 0,
        loses_pe=fumble and roll.astucia,
    )
    actor = blows.after_swing(
        actor, roll, swing, weapon, breaks=not roll.BACKFIRE and not roll.astucia
    )
    actor = _backfired(actor, roll, weapon) if fumble else actor
    actor = replace(spending(actor, 1 + roll.whole_turn), target=cast.draft.target or 0)
    state = status.record(turn, blows.remembering(state, roll), actor, noted=True)
    state = _after_reply(turn, state, cast, theirs, result.reply).with_sw(effects=(), offers=())
    if swing is None or cast.target is None:
        return state
    effect = Effect(cast.target.id, actor.id)
    if result.worked:
        effect, offers = _won(cast, roll, swing, effect)
    else:
        offers = _lost(cast, roll, swing, cast.target)
    return state.with_sw(effects=(effect,), offers=offers)


def _won(cast: Cast, roll: Trick, swing: Swing, effect: Effect) -> tuple[Effect, tuple[Offer, ...]]:
    me = cast.actor.id
    if isinstance(roll, TruquesSujos):
        turns = min(99, roll.rounds(swing))
        return effect, tuple(
            Offer(name, me, effect=replace(effect, conditions=(Condition(name, me, turns),)))
            for name in _HINDRANCES
        )
    item = Offer("Dano no item", me, f"sw: dano ampliações {min(20, swing.ampliacoes)}", 0)
    fallen = replace(effect, conditions=(Condition("Caído"),))
    effects = {
        "agarrar": replace(effect, hold="agarrar"),
        "derrubar": fallen,
        "atropelar": fallen,
        "desarmar": replace(effect, disarms=True),
        "distrair": replace(effect, conditions=(Condition("Vulnerável", me),)),
    }
    word = roll.manobra.word
    return effects.get(word, effect), (item,) * (word == "desarmar" and swing.ampliacoes > 0)


def _lost(cast: Cast, roll: Trick, swing: Swing, target: Creature) -> tuple[Offer, ...]:
    if roll.manobra.word == "agarrar" and (swing.fumble or swing.ampliacoes < 0):
        taken = Effect(cast.actor.id, target.id, hold="agarrar", conditions=_PINNED * swing.fumble)
        verb = "imobiliza" if swing.fumble else "agarra"
        return (Offer(f"{target.name} {verb} {cast.actor.name}", target.id, effect=taken),)
    opens = (
        swing.fumble and not roll.BACKFIRE and not roll.astucia and roll.reach == "corpo-a-corpo"
    )
    return blows.opening(cast) if opens else ()


def bind_contest(cast: Cast, roll: Resistido) -> Bound:
    """An opposed test, or an action inside a grapple."""
    actor, side = cast.actor, cast.state.sw
    hold = side.grapple_of(actor.id) if isinstance(roll, Luta) else None
    partner = side.partner(actor.id) if hold else None
    cast = cast.aimed([partner] if partner else None)
    mine, theirs, refusal = (
        _trained(actor, roll.nome),
        _trained(cast.target or actor, cast.draft.skill),
        "",
    )
    if isinstance(roll, Luta):
        held = hold.defender == actor.id if hold else not MOVES[roll.acao].attacker
        mine, theirs = (HELD, HOLDING) if held else (HOLDING, HELD)
        mine = ("Conjuração",) if roll.acao == "conjurar" else mine
        roll, refusal = replace(roll, held=held), _forbidden(cast, roll, held=held) if hold else ""
        roll = with_size(roll, actor, cast.target)
    skill = roll.nome if roll.nome in mine else derived.best_of(actor, mine, cast.house)
    defence, defences = _defence(cast, theirs)
    roll = with_room(
        roll.supplying(nome=skill, dado=derived.die_of(actor, skill, cast.house)), actor
    )
    roll = _resisting(roll, cast, defence)
    return cast.bound(
        roll,
        partial(_settle_contest, cast, roll, defence),
        None if hold else cast.target_picker("Contra"),
        attacking.skill_picker(cast, roll, mine),
        defences,
        refusal=refusal,
        acts=not actor.has("Imobilizado"),
        origins=(*cast.origins(roll, skill), *_their_origins(cast, roll, defence)),
    )


def _trained(creature: Creature, also: str) -> tuple[str, ...]:
    """What a creature would plausibly roll in any contest."""
    return tuple(
        name
        for name in traits.NAMES
        if name not in traits.COMPETENCIAS or name in creature.ranks or name == also
    )


def _forbidden(cast: Cast, roll: Luta, *, held: bool) -> str:
    move, pinned = MOVES[roll.acao], cast.actor.has("Imobilizado")
    if not (move.defender if held else move.attacker):
        return f"{move.name} é uma ação do {'atacante' if held else 'defensor'}."
    if pinned != (roll.acao == "soltar"):
        return (
            "Quem está Imobilizado só pode tentar se soltar."
            if pinned
            else f"Só se solta quem está Imobilizado, e {cast.actor.name} não está."
        )
    if roll.acao == "prender" and not (cast.target and cast.target.has("Imobilizado")):
        return "Para prender alguém, imobilize-o antes."
    return ""


def _settle_contest(
    cast: Cast, roll: Resistido, defence: str, turn: Turn, state: Campaign, result: Contest
) -> Campaign:
    fumble = result.reply is None and roll.kind() == "competencia"
    actor = pay(cast.actor, roll, cast.house, regained=result.attempt.regained, loses_pe=fumble)
    state = status.record(turn, state, spending(actor, isinstance(roll, Luta)), noted=True)
    state = _after_reply(turn, state, cast, defence, result.reply)
    if not isinstance(roll, Luta):
        return state
    light = next((w.id for w in actor.weapons if w.style == "leve" and not w.lost), 0)
    strike = Offer("Rolar o dano", actor.id, "sw: dano", cast.draft.target, light)
    state = state.with_sw(effects=(), offers=(strike,) * (result.won and roll.acao == "dano"))
    if result.won and roll.acao == "arrastar":
        passos = derived.passos(actor) // 2
        state = status.explaining(state, telling.distance(passos))
        state = state.noting(f"Arrasta até {telling.passos(passos)}")
    if not result.won or cast.target is None:
        return state
    effect = Effect(cast.target.id, actor.id)
    effects = {
        "desarmar": replace(effect, disarms=True),
        "imobilizar": replace(effect, conditions=_PINNED),
        "prender": replace(effect, hold="prender"),
        "sair": replace(effect, hold="sair"),
        "inverter": replace(effect, hold="agarrar"),
        "soltar": replace(effect, hold="soltar"),
    }
    return state.with_sw(effects=(effects.get(roll.acao, effect),))
