"""Outline's rolls with the sheets: what they take from them, and what they leave pending."""

from dataclasses import replace
from functools import partial
from typing import Any

from rollerlib.campaign.binding import Bound
from rollerlib.campaign.blocks import Maybe, action, buttons, text, why_not
from rollerlib.campaign.commands import Turn
from rollerlib.campaign.outline import aftermath, creating, ficha, heroes
from rollerlib.campaign.outline.state import Gain, Pending
from rollerlib.campaign.state import Campaign, Draft
from rollerlib.core.roll import Roll
from rollerlib.core.words import listed, number
from rollerlib.outline import gear, pools
from rollerlib.outline import hero as rules
from rollerlib.outline.growth import AvancoResult
from rollerlib.outline.hero import ATRIBUTOS, Hero
from rollerlib.outline.language import Acao, Atributos, Avanco, Pa, Resistencia
from rollerlib.outline.outcomes import POINTS, Outcome
from rollerlib.outline.pools import AcaoResult

Test = Acao | Resistencia


def bind(state: Campaign, roll: Roll[Any], draft: Draft) -> Bound:
    """Join an Outline roll to the campaign."""
    creation = state.outline.creation
    if isinstance(roll, Acao | Resistencia):
        return _bind_test(state, roll, draft)
    if isinstance(roll, Pa) and creation.scored and not roll.knows("forca"):
        return Bound(roll.supplying(forca=creation.scores[0]), draft, settle=_settle_pa)
    if isinstance(roll, Atributos):
        return Bound(roll, draft, settle=_settle_atributos)
    if isinstance(roll, Avanco):
        return Bound(roll, draft, settle=_settle_avanco)
    return Bound(roll, draft)


def next_steps(state: Campaign, rule: str) -> list[Maybe]:
    """What can follow an Outline roll."""
    side = state.outline
    if rule in {Atributos.RULE, Pa.RULE}:
        return creating.remaining_steps(side.creation)
    hero = side.find() if rule == Avanco.RULE else side.victim()
    if rule == Avanco.RULE:
        return ficha.growth_blocks(state, hero) if hero else []
    return [*aftermath.pending_blocks(state), *(ficha.condition_blocks(hero) if hero else [])]


def _bind_test(state: Campaign, roll: Test, draft: Draft) -> Bound:
    side = state.outline
    hero = side.hero(draft.actor) if draft.actor else side.find()
    if isinstance(roll, Acao):
        roll = roll.suggesting(risco=side.risco)
    elif side.pending.consequencia and side.pending.resistible and side.victim() == hero:
        roll = roll.supplying(consequencia=side.pending.consequencia)
    if hero is None:
        return Bound(roll, Draft(draft.text), settle=partial(_settle_test, roll, Draft("")))

    friends = {each.id for each in side.heroes} - {hero.id}
    helpers = tuple(each for each in dict.fromkeys(draft.helpers) if each in friends)[: roll.ajuda]
    draft = Draft(draft.text, hero.id, helpers)
    unnamed = not roll.atributo and not roll.knows("dados")
    roll = _with_sheet(state, roll, hero)
    unfit = why_not(lambda: _check_fit(hero, roll)) if roll.atributo or unnamed else ""
    refusal = unfit or why_not(lambda: _charged(state, roll, draft))
    load = f"Carga {gear.carga(hero.items)}: o mestre decide se ela conta."
    by_hand = isinstance(roll, Acao) and roll.atributo == "DES" and not roll.carga
    tools = listed(item.name for item in hero.items if item.use == "assistivo")
    costly = bool(roll.bravura or helpers) or "consequencia" in roll.supplied
    attributes = _attribute_buttons(hero, roll, draft, rolls=unnamed, once=costly)
    return Bound(
        roll,
        draft,
        who=hero.name,
        settle=partial(_settle_test, roll, draft),
        costly=costly,
        refusal=refusal,
        controls=(
            None if unnamed else attributes,
            text(load, ruling="O20")
            if by_hand and gear.carga(hero.items) != "normal" and hero.items
            else None,
        ),
        after=(
            text(f"Equipamento assistivo de {hero.name}: {tools}.")
            if tools and isinstance(roll, Acao)
            else None,
            _helper_buttons(state, roll, draft),
        ),
        ask=attributes if unnamed else None,
    )


def _check_fit(hero: Hero, roll: Test) -> None:
    """Whoever cannot act may still resist, while alive."""
    rules.check_alive(hero)
    if isinstance(roll, Acao):
        rules.check_able(hero, "agir")


def _with_sheet(state: Campaign, roll: Test, hero: Hero) -> Test:
    for name in ATRIBUTOS:
        if name == roll.atributo:
            roll = roll.supplying(dados=max(0, hero[name].now))
    if isinstance(roll, Acao) and roll.atributo == "DES":
        return replace(roll, carga=gear.carga_dice(hero.items, state.house))
    return roll


def _attribute_buttons(hero: Hero, roll: Test, draft: Draft, *, rolls: bool, once: bool) -> Maybe:
    options = []
    for name in ATRIBUTOS:
        chosen = roll.writing(atributo=name).without("dados").supplying(dados=0)
        label = f"{name} {number(hero[name].now)}"
        if rolls:
            options.append(
                action(label, roll=replace(draft, text=chosen.accepted().text()), once=once)
            )
        else:
            options.append(
                action(
                    label, form=replace(draft, text=chosen.text()), selected=name == roll.atributo
                )
            )
    return (
        buttons("Atributo: toque para rolar", *options, layout="ask")
        if rolls
        else buttons("Atributo", *options)
    )


def _helper_buttons(state: Campaign, roll: Test, draft: Draft) -> Maybe:
    options = []
    for friend in state.outline.heroes:
        helping = friend.id in draft.helpers
        if friend.id == draft.actor or (friend.afflictions and not helping):
            continue
        helpers = (
            tuple(each for each in draft.helpers if each != friend.id)
            if helping
            else (*draft.helpers, friend.id)
        )
        changed = roll.writing(ajuda=roll.ajuda + len(helpers) - len(draft.helpers))
        options.append(
            action(
                friend.name,
                form=Draft(changed.text(), draft.actor, helpers),
                hint=f"Bravura {friend.bravura}",
                selected=helping,
            )
        )
    return buttons("Quem ajuda, por 1 de Bravura", *options)


def _charged(state: Campaign, roll: Test, draft: Draft) -> list[Hero]:
    """The characters who pay for this roll, after paying."""
    payers = [rules.give_help(state.outline.hero(helper)) for helper in draft.helpers]
    if draft.actor and roll.bravura:
        payers.append(rules.spend_bravura(state.outline.hero(draft.actor), roll.bravura))
    return payers


def _settle_test(
    roll: Test, draft: Draft, turn: Turn, state: Campaign, result: AcaoResult | Outcome
) -> Campaign:
    for payer in _charged(state, roll, draft):
        state = heroes.record(turn, state, payer).noting(turn.lines[-1])
    roll_id = state.last.id if state.last else 0
    if isinstance(roll, Acao) and isinstance(result, AcaoResult):
        due = Pending(roll_id, roll_id, draft.actor, result.efeito, result.consequencia)
        return state.with_outline(pending=due, risco=roll.risco)
    if isinstance(roll, Resistencia) and isinstance(result, str) and roll.consequencia:
        left = pools.reduced(roll.consequencia, POINTS[result])
        due = state.outline.pending
        moment = due.moment if due.consequencia else roll_id
        return state.with_outline(
            pending=Pending(moment, roll_id, draft.actor, due.efeito, left, resistible=False)
        )
    return state


def _settle_atributos(_turn: Turn, state: Campaign, scores: tuple[int, ...]) -> Campaign:
    return state.with_outline(creation=state.outline.creation.rolled(scores))


def _settle_pa(_turn: Turn, state: Campaign, pa: int) -> Campaign:
    return state.with_outline(creation=state.outline.creation.with_pa(pa))


def _settle_avanco(_turn: Turn, state: Campaign, result: AvancoResult) -> Campaign:
    gained = state.outline.heroes and (result.pa or result.atributos)
    return state.with_outline(gain=Gain(result.pa, result.atributos) if gained else None)
