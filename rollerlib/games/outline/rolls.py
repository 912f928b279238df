"""Outline's rolls with the sheets: what a roll takes from them, and what it leaves pending."""

from dataclasses import replace
from typing import Any

from rollerlib.campaign.binding import Bound
from rollerlib.campaign.commands import Context
from rollerlib.campaign.state import Campaign, Draft
from rollerlib.core.refusal import Refused, why_not
from rollerlib.core.roll import Roll
from rollerlib.games.outline import waiting
from rollerlib.games.outline.commands import creation, heroes
from rollerlib.games.outline.language import Acao, Atributos, Avanco, Pa, Resistencia
from rollerlib.games.outline.rules import gear, pools
from rollerlib.games.outline.rules import hero as rules
from rollerlib.games.outline.rules.growth import AvancoResult
from rollerlib.games.outline.rules.hero import ATRIBUTOS, Hero
from rollerlib.games.outline.rules.outcomes import POINTS, Outcome
from rollerlib.games.outline.rules.pools import AcaoResult
from rollerlib.games.outline.state import (
    Gain,
    Pending,
    active_hero,
    all_pending,
    next_moment,
    outline_of,
    seat_of,
    with_outline_seat,
)

PoolRoll = Acao | Resistencia


def bind(state: Campaign, roll: Roll[Any], draft: Draft) -> Bound:
    """Fill an Outline roll in from the sheets."""
    match roll:
        case Acao():
            suggested = roll.suggesting(risco=seat_of(state).risco)
            return _bind_pool(state, suggested, _actor(state, roll, draft), replace(draft, about=0))
        case Resistencia():
            return _bind_resistencia(state, roll, draft)
        case Avanco():
            return _bind_avanco(state, roll, draft)
        case Pa() if not roll.knows("forca"):
            return _bind_pa(state, roll, draft)
    return Bound(roll=roll, draft=Draft(draft.text))


def check_due(state: Campaign, draft: Draft) -> None:
    """Refuse a roll whose consequence can no longer be resisted, or whose creation has changed."""
    if draft.expects:
        creation.check_numbers(state, draft.expects)
    if not draft.about:
        return
    pending = waiting.consequence(state, draft.about)
    if not pending.resistible:
        raise Refused("Só se resiste a uma consequência uma vez, e antes de usar a armadura.")
    if pending.hero not in {0, draft.actor}:
        raise Refused(f"Essa consequência é de {waiting.owner_name(state, pending)}.")


def lacks_attribute(roll: PoolRoll) -> bool:
    """Whether a pool names neither an attribute nor its dice, so that the player must pick one."""
    return not roll.atributo and not roll.knows("dados")


def _actor(state: Campaign, roll: Roll[Any], draft: Draft) -> Hero | None:
    """The character who rolls. A text that brings its own dice, and names no actor, is nobody's."""
    if draft.actor:
        return outline_of(state).hero(draft.actor)
    if isinstance(roll, Acao | Resistencia) and roll.knows("dados"):
        return None
    return active_hero(state)


def _bind_pa(state: Campaign, roll: Pa, draft: Draft) -> Bound:
    new_hero = seat_of(state).creation
    if new_hero.scored:
        roll = roll.supplying(forca=new_hero.scores[0])
        draft = Draft(draft.text, expects=draft.expects or creation.numbers(new_hero))
    else:
        draft = Draft(draft.text, expects=draft.expects)
    return Bound(roll=roll, draft=draft, refusal=why_not(lambda: check_due(state, draft)))


def _bind_avanco(state: Campaign, roll: Avanco, draft: Draft) -> Bound:
    hero = _actor(state, roll, draft)
    if hero is None:
        return Bound(roll=roll, draft=Draft(draft.text))
    refusal = why_not(lambda: rules.check_alive(hero))
    return Bound(roll=roll, draft=Draft(draft.text, hero.id), who=hero.name, refusal=refusal)


def _bind_resistencia(state: Campaign, roll: Resistencia, draft: Draft) -> Bound:
    hero = _actor(state, roll, draft)
    about = draft.about or _consequence_to_resist(state, roll, hero.id if hero else 0)
    if pending := waiting.find(state, about):
        roll = roll.supplying(consequencia=pending.consequencia)
    # A roll that is nobody's costs nothing, and its form must be the one in its reply table.
    if hero:
        draft = replace(draft, about=about)
    bound = _bind_pool(state, roll, hero, draft)
    return replace(bound, refusal=why_not(lambda: check_due(state, bound.draft)) or bound.refusal)


def _consequence_to_resist(state: Campaign, roll: Resistencia, owner: int) -> int:
    """The id of the owner's latest consequence that fits a resistance which names none, or 0."""
    for pending in reversed(all_pending(state)):
        if pending.hero != owner or not pending.consequencia or not pending.resistible:
            continue
        if not roll.knows("consequencia") or roll.consequencia == pending.consequencia:
            return pending.id
    return 0


def _bind_pool(state: Campaign, roll: PoolRoll, hero: Hero | None, draft: Draft) -> Bound:
    if hero is None:
        return Bound(roll=roll, draft=Draft(draft.text, about=draft.about))

    friends = {each.id for each in outline_of(state).heroes} - {hero.id}
    helpers = tuple(each for each in dict.fromkeys(draft.helpers) if each in friends)[: roll.ajuda]
    draft = Draft(draft.text, hero.id, helpers, about=draft.about)
    roll = _with_sheet(state, roll, hero)
    refusal = ""
    if roll.atributo or lacks_attribute(roll):
        refusal = why_not(lambda: _check_fit(hero, roll))
    return Bound(
        roll=roll,
        draft=draft,
        who=hero.name,
        costly=bool(roll.bravura or helpers or draft.about),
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
    new_hero = seat_of(state).creation
    match roll:
        case Acao():
            state = _charge(context, state, roll, draft)
            return _settle_acao(context, state, roll, draft, result)
        case Resistencia():
            state = _charge(context, state, roll, draft)
            return _settle_resistencia(context, state, roll, draft, result)
        case Atributos():
            return creation.with_creation(context, state, new_hero.rolled(result))
        case Pa() if "forca" in roll.supplied:
            return creation.with_creation(context, state, new_hero.with_pa(result))
        case Avanco():
            return _settle_avanco(context, state, draft, result)
    return state


def _charge(context: Context, state: Campaign, roll: PoolRoll, draft: Draft) -> Campaign:
    for payer in _payers_after_paying(state, roll, draft):
        state = heroes.record(context, state, payer).with_notes(context.lines[-1])
    return state


def _latest_roll_id(state: Campaign) -> int:
    return state.last.id if state.last else 0


def _new_result(context: Context, state: Campaign, draft: Draft) -> Pending:
    return Pending(context.new_id(), draft.actor, next_moment(state), _latest_roll_id(state))


def _settle_acao(
    context: Context, state: Campaign, roll: Acao, draft: Draft, result: AcaoResult
) -> Campaign:
    state = waiting.leave_effects_to_the_story(context, state, draft.actor)
    pending = replace(
        _new_result(context, state, draft), efeito=result.efeito, consequencia=result.consequencia
    )
    return with_outline_seat(waiting.add(context, state, pending), risco=roll.risco)


def _settle_resistencia(
    context: Context, state: Campaign, roll: Resistencia, draft: Draft, outcome: Outcome
) -> Campaign:
    """A consequence that the text states, and that was not waiting here, starts to wait."""
    if not roll.consequencia:
        return state
    left = pools.reduced(roll.consequencia, POINTS[outcome])
    about = draft.about
    if not about and not draft.actor:
        about = _consequence_to_resist(state, roll, 0)
    if not about:
        pending = replace(_new_result(context, state, draft), consequencia=left, resistible=False)
        return waiting.add(context, state, pending)
    resisted = replace(
        waiting.consequence(state, about),
        hero=draft.actor,
        roll=_latest_roll_id(state),
        consequencia=left,
        resistible=False,
    )
    return waiting.update(context, state, resisted)


def _settle_avanco(
    context: Context, state: Campaign, draft: Draft, result: AvancoResult
) -> Campaign:
    if not draft.actor or not (result.pa or result.atributos):
        return state
    gain = Gain(context.new_id(), draft.actor, result.pa, result.atributos, _latest_roll_id(state))
    return waiting.add_gain(context, state, gain)
