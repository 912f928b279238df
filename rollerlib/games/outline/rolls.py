"""Outline's rolls with the sheets: what a roll takes from them, and what it leaves pending."""

from dataclasses import replace
from typing import Any

from rollerlib.campaign.binding import Bound
from rollerlib.campaign.commands import Context
from rollerlib.campaign.state import Campaign, Draft
from rollerlib.core.refusal import why_not
from rollerlib.core.roll import Roll
from rollerlib.games.outline.commands import heroes
from rollerlib.games.outline.language import Acao, Atributos, Avanco, Pa, Resistencia
from rollerlib.games.outline.rules import gear, pools
from rollerlib.games.outline.rules import hero as rules
from rollerlib.games.outline.rules.growth import AvancoResult
from rollerlib.games.outline.rules.hero import ATRIBUTOS, Hero
from rollerlib.games.outline.rules.outcomes import POINTS, Outcome
from rollerlib.games.outline.rules.pools import AcaoResult
from rollerlib.games.outline.state import Gain, Pending, outline_of, with_outline

PoolRoll = Acao | Resistencia


def bind(state: Campaign, roll: Roll[Any], draft: Draft) -> Bound:
    """Fill an Outline roll in from the sheets."""
    if isinstance(roll, Acao | Resistencia):
        return _bind_pool(state, roll, draft)
    creation = outline_of(state).creation
    if isinstance(roll, Pa) and creation.scored and not roll.knows("forca"):
        return Bound(roll=roll.supplying(forca=creation.scores[0]), draft=draft)
    return Bound(roll=roll, draft=draft)


def lacks_attribute(roll: PoolRoll) -> bool:
    """Whether a pool names neither an attribute nor its dice, so that the player must pick one."""
    return not roll.atributo and not roll.knows("dados")


def _bind_pool(state: Campaign, roll: PoolRoll, draft: Draft) -> Bound:
    outline = outline_of(state)
    hero = outline.hero(draft.actor) if draft.actor else outline.find()
    pending = outline.pending
    if isinstance(roll, Acao):
        roll = roll.suggesting(risco=outline.risco)
    elif pending.consequencia and pending.resistible and outline.victim() == hero:
        roll = roll.supplying(consequencia=pending.consequencia)
    if hero is None:
        return Bound(roll=roll, draft=Draft(draft.text))

    friends = {each.id for each in outline.heroes} - {hero.id}
    helpers = tuple(each for each in dict.fromkeys(draft.helpers) if each in friends)[: roll.ajuda]
    draft = Draft(draft.text, hero.id, helpers)
    roll = _with_sheet(state, roll, hero)
    refusal = ""
    if roll.atributo or lacks_attribute(roll):
        refusal = why_not(lambda: _check_fit(hero, roll))
    return Bound(
        roll=roll,
        draft=draft,
        who=hero.name,
        costly=bool(roll.bravura or helpers) or "consequencia" in roll.supplied,
        refusal=refusal or why_not(lambda: _payers_after_paying(state, roll, draft)),
    )


def _check_fit(hero: Hero, roll: PoolRoll) -> None:
    """A character who cannot act may still resist, while alive."""
    rules.check_alive(hero)
    if isinstance(roll, Acao):
        rules.check_able(hero, "agir")


def _with_sheet(state: Campaign, roll: PoolRoll, hero: Hero) -> PoolRoll:
    for name in ATRIBUTOS:
        if name == roll.atributo:
            roll = roll.supplying(dados=max(0, hero[name].now))
    if isinstance(roll, Acao) and roll.atributo == "DES":
        return replace(roll, carga=gear.carga_dice(hero.items, state.house))
    return roll


def _payers_after_paying(state: Campaign, roll: PoolRoll, draft: Draft) -> list[Hero]:
    outline = outline_of(state)
    payers = [rules.give_help(outline.hero(helper)) for helper in draft.helpers]
    if draft.actor and roll.bravura:
        payers.append(rules.spend_bravura(outline.hero(draft.actor), roll.bravura))
    return payers


def settle(context: Context, state: Campaign, bound: Bound, result: Any) -> Campaign:
    """Charge a finished roll's costs, and keep what it leaves to place."""
    roll, draft = bound.roll, bound.draft
    creation = outline_of(state).creation
    match roll:
        case Acao():
            return _settle_acao(_charge(context, state, roll, draft), roll, draft, result)
        case Resistencia():
            return _settle_resistencia(_charge(context, state, roll, draft), roll, draft, result)
        case Atributos():
            return with_outline(state, creation=creation.rolled(result))
        case Pa() if "forca" in roll.supplied:
            return with_outline(state, creation=creation.with_pa(result))
        case Avanco():
            return _settle_avanco(state, result)
    return state


def _charge(context: Context, state: Campaign, roll: PoolRoll, draft: Draft) -> Campaign:
    for payer in _payers_after_paying(state, roll, draft):
        state = heroes.record(context, state, payer).with_notes(context.lines[-1])
    return state


def _latest_roll_id(state: Campaign) -> int:
    return state.last.id if state.last else 0


def _settle_acao(state: Campaign, roll: Acao, draft: Draft, result: AcaoResult) -> Campaign:
    roll_id = _latest_roll_id(state)
    pending = Pending(roll_id, roll_id, draft.actor, result.efeito, result.consequencia)
    return with_outline(state, pending=pending, risco=roll.risco)


def _settle_resistencia(
    state: Campaign, roll: Resistencia, draft: Draft, outcome: Outcome
) -> Campaign:
    if not roll.consequencia:
        return state
    before, roll_id = outline_of(state).pending, _latest_roll_id(state)
    moment = before.moment if before.consequencia else roll_id
    left = pools.reduced(roll.consequencia, POINTS[outcome])
    pending = Pending(moment, roll_id, draft.actor, before.efeito, left, resistible=False)
    return with_outline(state, pending=pending)


def _settle_avanco(state: Campaign, result: AvancoResult) -> Campaign:
    if outline_of(state).heroes and (result.pa or result.atributos):
        return with_outline(state, gain=Gain(result.pa, result.atributos))
    return with_outline(state, gain=None)
