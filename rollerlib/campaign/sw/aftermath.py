"""What a roll leaves to do: effects to apply or overrule, rolls that are owed, and offers."""

from dataclasses import replace
from typing import Annotated

from rollerlib.campaign.blocks import Action, Maybe, action, buttons, grid, group, tally
from rollerlib.campaign.commands import Command, Turn
from rollerlib.campaign.state import Campaign, Draft
from rollerlib.campaign.sw import status
from rollerlib.campaign.sw.state import MOST_WOUNDS, Effect, Offer
from rollerlib.core.codec import Between, Id
from rollerlib.core.refusal import Refused
from rollerlib.core.words import dotted, listed, plural
from rollerlib.sw import derived, harm
from rollerlib.sw.creature import Condition, Creature
from rollerlib.sw.fight import Grapple

_HOLDS = {
    "agarrar": "agarrado",
    "sair": "fim da luta agarrada",
    "soltar": "o outro se solta",
    "prender": "preso",
}


def _struck(state: Campaign, effect: Effect) -> Creature:
    who = state.sw.creature(effect.target)
    for condition in effect.conditions:
        who = who.under(condition)
    if effect.stuns:
        who = replace(who.under(Condition("Atordoado")), may_recover=False)
    if effect.disarms and (weapon := who.weapon()):
        who = replace(who.with_weapon(replace(weapon, lost="caída")), wielding=weapon.id)
    who = harm.wound(who, effect.track, effect.wounds, state.house, lethal=effect.lethal)
    return replace(who, dead=True, owes="") if effect.kills else who


def _take_effect(turn: Turn, state: Campaign, effect: Effect) -> Campaign:
    source = state.sw.find(effect.source)
    if effect.hold == "soltar" and source:
        return status.record(turn, state, source.rid_of("Imobilizado"), noted=True)
    if effect.hold == "agarrar" and source and derived.down(source, state.house):
        return state.noting(turn.log(f"{source.name} caiu antes de agarrar"))
    if effect.hold:
        state = status.release(turn, state, effect.source, tied=effect.hold == "prender")
    if effect.hold == "agarrar" and source:
        state = status.release(turn, state, effect.target)
        state = state.with_sw(grapples=(*state.sw.grapples, Grapple(source.id, effect.target)))
    cause = (
        f"agarrado por {source.name}"
        if effect.hold == "agarrar" and source
        else _HOLDS.get(effect.hold, "")
    )
    return status.record(turn, state, _struck(state, effect), cause, noted=True)


@Command
def apply(turn: Turn, state: Campaign) -> Campaign:
    """Write the pending effects on their targets."""
    effects = [effect for effect in state.sw.effects if not effect.empty]
    if not effects:
        raise Refused("Isso já foi aplicado.")
    state = state.with_sw(effects=())
    for effect in effects:
        state = _take_effect(turn, state, effect)
    turn.quietly(turn.label or "Resultado aplicado")
    return state


@Command
def discard(turn: Turn, state: Campaign) -> Campaign:
    """The GM rules that nothing happens."""
    turn.log("Resultado descartado pelo mestre")
    return state.with_sw(effects=())


@Command
def overrule(
    turn: Turn, state: Campaign, target: Id, stuns: bool, by: Annotated[int, Between(-1, 1)]
) -> Campaign:
    """The GM changes what a roll does before it is applied."""
    effects = tuple(
        replace(each, stuns=stuns, wounds=max(0, min(MOST_WOUNDS, each.wounds + by)))
        if each.target == target
        else each
        for each in state.sw.effects
    )
    turn.log(f"O mestre mudou o resultado em {state.sw.creature(target).name}")
    return state.with_sw(effects=effects)


@Command
def accept(turn: Turn, state: Campaign, offer: Offer) -> Campaign:
    """Take one of the effects on offer. The others were its alternatives."""
    if offer not in state.sw.offers or offer.effect is None:
        raise Refused("Essa escolha já foi feita.")
    state = state.with_sw(offers=tuple(each for each in state.sw.offers if each.effect is None))
    turn.quietly(offer.label)
    return _take_effect(turn, state, offer.effect) if state.sw.find(offer.effect.target) else state


@Command
def hold_on(turn: Turn, state: Campaign, offer: Offer) -> Campaign:
    """Keep a manoeuvre at hand while the opportunity attack that it provokes is rolled."""
    turn.quietly(offer.label)
    return state.with_sw(offers=(offer,) if state.sw.find(offer.actor) else ())


def _summary(state: Campaign, effect: Effect) -> str:
    parts = (
        "Atordoado" * effect.stuns,
        plural(effect.wounds, "ferimento") * bool(effect.wounds),
        *(condition.name for condition in effect.conditions),
        "larga a arma" * effect.disarms,
        "morre" * effect.kills,
        _HOLDS.get(effect.hold, ""),
    )
    return f"{state.sw.creature(effect.target).name}: {listed(filter(None, parts)) or 'nada'}"


def _overruling(state: Campaign, effect: Effect) -> Maybe:
    name = state.sw.creature(effect.target).name
    wounds = tally(
        f"Ferimentos em {name}",
        effect.wounds,
        0,
        MOST_WOUNDS,
        lambda by: overrule(effect.target, effect.stuns, by),
    )
    stun = action(
        "Atordoa",
        overrule(effect.target, not effect.stuns, 0),
        name=f"Atordoa {name}",
        selected=effect.stuns,
    )
    return grid(wounds, buttons("", stun))


def owed(who: Creature) -> Action | None:
    """The roll that a creature's fall calls for."""
    if not who.owes:
        return None
    knocked = who.owes == "nocaute"
    label = f"{who.name}: {'horas inconsciente' if knocked else 'teste de incapacitação'}"
    draft = Draft(f"sw: {'nocaute' if knocked else 'incapacitação'}", who.id)
    # A hero may want to spend PE on the die that can kill.
    asks = bool(who.pe) and not knocked
    return action(
        label, form=draft if asks else None, roll=None if asks else draft, style="primary"
    )


def _offered(state: Campaign, offer: Offer) -> Action | None:
    actor, faller = state.sw.creature(offer.actor), state.sw.find(offer.after_fall)
    if faller and not derived.down(faller, state.house):
        return None
    if offer.effect:
        return action(offer.label, accept(offer), once=True)
    stopped = status.fate(state, actor) or "Atordoado" * actor.has("Atordoado")
    stopped *= offer.target is not None
    # A further blow moves on from a target that has fallen.
    target = state.sw.find(offer.target)
    moves_on = offer.again and target and derived.down(target, state.house)
    draft = Draft(
        offer.text, actor.id, target=None if moves_on else offer.target, weapon=offer.weapon
    )
    return action(
        offer.label,
        form=draft,
        hint=stopped,
        refusal=stopped and f"{actor.name} não pode seguir: {stopped}.",
    )


def dropped(turn: Turn, before: Campaign, after: Campaign) -> Campaign:
    """Put on the record a result that a new roll replaced before anybody applied it."""
    lost = [e for e in before.sw.effects if not e.empty and before.sw.find(e.target)]
    if not lost or after.sw.effects is before.sw.effects:
        return after
    summary = dotted(*(_summary(before, effect) for effect in lost))
    return after.noting(turn.log(f"O resultado anterior ficou sem aplicar ({summary})"))


def pending_blocks(state: Campaign, *, misses: bool = False) -> list[Maybe]:
    """The legal next steps. With `misses`, a roll that did nothing can be overruled too."""
    effects = [each for each in state.sw.effects if state.sw.find(each.target)]
    real = [effect for effect in effects if not effect.empty]
    hint = dotted(*(_summary(state, effect) for effect in real))
    offers = () if real else (_offered(state, offer) for offer in state.sw.offers)
    discarding = buttons("", action("Descartar o resultado", discard(), style="danger", once=True))
    return [
        buttons("", action("Aplicar", apply(), hint=hint, style="primary", once=True))
        if real
        else None,
        buttons("", *map(owed, state.sw.creatures)),
        buttons("Em seguida", *offers),
        group(
            "O mestre decide outra coisa",
            *(_overruling(state, each) for each in effects),
            discarding if real else None,
            fold=True,
        )
        if real or misses
        else None,
    ]
