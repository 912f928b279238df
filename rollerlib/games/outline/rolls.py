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

_RESIST_ONCE = "Só se resiste a uma consequência uma vez, e antes de usar a armadura."
_NOTE_IT_FIRST = "Se é outra, anote-a antes na ficha, em “Sofri uma consequência”."
_NOTHING_TO_REDUCE = "Não havia consequência anotada: desconte a redução da que o mestre disse."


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
        raise Refused(_RESIST_ONCE)
    if pending.hero not in {0, draft.actor}:
        raise Refused(f"Essa consequência é de {waiting.owner_name(state, pending)}.")


def lacks_attribute(roll: PoolRoll) -> bool:
    """Whether a pool names neither an attribute nor its dice, so that the player must pick one."""
    return not roll.atributo and not roll.knows("dados")


def stays_an_example(hero: Hero, roll: PoolRoll) -> bool:
    """Whether a text has only its own dice, and so is nobody's if the character cannot roll it."""
    if roll.atributo or not roll.knows("dados"):
        return False
    return bool(why_not(lambda: _check_fit(hero, roll)))


def _actor(state: Campaign, roll: Roll[Any], draft: Draft) -> Hero | None:
    """The character who rolls. A text that brings its own dice, and names no actor, is nobody's."""
    if draft.actor:
        hero = outline_of(state).hero(draft.actor)
        if isinstance(roll, Acao | Resistencia) and stays_an_example(hero, roll):
            return None
        return hero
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
    warnings: tuple[str, ...] = ()
    if _rolled_last(state, hero.id, Avanco.RULE):
        warnings = (f"{hero.name} acabou de rolar um avanço, e cada marco da história dá um só.",)
    draft = Draft(draft.text, hero.id, overruled=draft.overruled)
    return Bound(roll=roll, draft=draft, who=hero.name, refusal=refusal, warnings=warnings)


def _bind_resistencia(state: Campaign, roll: Resistencia, draft: Draft) -> Bound:
    hero = _actor(state, roll, draft)
    about = draft.about or _consequence_to_resist(state, roll, hero.id if hero else 0)
    if pending := waiting.find(state, about):
        roll = roll.supplying(consequencia=pending.consequencia)
    # A roll that is nobody's costs nothing, and its form must be the one in its reply table.
    if hero:
        draft = replace(draft, about=about)
    bound = _bind_pool(state, roll, hero, draft)
    if hero and not hero.dead and not about:
        if _would_resist_again(state, bound.draft):
            return replace(bound, refusal=f"{_RESIST_ONCE} {_NOTE_IT_FIRST}")
        if bound.costly and not roll.consequencia and _rolled_last(state, hero.id, Acao.RULE):
            warning = f"A última ação de {hero.name} não tem consequência à espera."
            return replace(bound, warnings=(warning,))
    return replace(bound, refusal=why_not(lambda: check_due(state, bound.draft)) or bound.refusal)


def _would_resist_again(state: Campaign, draft: Draft) -> bool:
    """Whether a resistance that found nothing to resist follows another one, or the armour.

    Otherwise it is for a consequence that the GM only said aloud.
    """
    if any(
        each.hero == draft.actor and each.consequencia
        for each in outline_of(state).pending
        if not each.resistible
    ):
        return True
    if any(roll.draft == draft for roll in state.paused):
        # This roll was allowed when it began, whatever has been rolled since.
        return False
    return _rolled_last(state, draft.actor, Resistencia.RULE)


def _rolled_last(state: Campaign, hero_id: int, rule: str) -> bool:
    """Whether the latest roll on this device was a character's, and of a rule."""
    last = state.last
    return last is not None and last.rule == rule and last.draft.actor == hero_id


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
    draft = Draft(draft.text, hero.id, helpers, about=draft.about, overruled=draft.overruled)
    roll = _with_sheet(state, roll, hero)
    refusal = why_not(lambda: _check_fit(hero, roll))
    return Bound(
        roll=roll,
        draft=draft,
        who=hero.name,
        costly=bool(roll.bravura or helpers or draft.about),
        refusal=refusal or why_not(lambda: _payers_after_paying(state, roll, draft)),
        warnings=_missing_item(hero, roll),
    )


def _missing_item(hero: Hero, roll: PoolRoll) -> tuple[str, ...]:
    """The GM may allow an assistive item that is not on the sheet, such as a borrowed one."""
    if not isinstance(roll, Acao) or not roll.assistivo:
        return ()
    if any(item.use == "assistivo" for item in hero.items):
        return ()
    return (f"{hero.name} não tem item assistivo no Inventário.",)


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
            state = _record_costs(context, state, roll, draft)
            return _settle_acao(context, state, roll, draft, result)
        case Resistencia():
            state = _record_costs(context, state, roll, draft)
            return _settle_resistencia(context, state, roll, draft, result)
        case Atributos():
            return creation.with_creation(context, state, new_hero.rolled(result))
        case Pa() if "forca" in roll.supplied:
            return creation.with_creation(context, state, new_hero.with_pa(result))
        case Avanco():
            return _settle_avanco(context, state, draft, result)
    return state


def _record_costs(context: Context, state: Campaign, roll: PoolRoll, draft: Draft) -> Campaign:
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
        if draft.actor and POINTS[outcome]:
            return state.with_notes(_NOTHING_TO_REDUCE)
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
