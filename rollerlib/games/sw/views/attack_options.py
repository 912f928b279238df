"""The manobras that the attack form offers, each with its cost and its effect on this attack.

Each is tried alone against the sheets. One that they refuse is left out, and one that they warn of
stays out of the short list. Since that does not depend on what is ticked, a tick moves nothing.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from rollerlib.campaign.state import Draft
from rollerlib.campaign.views.blocks import action, present
from rollerlib.campaign.views.form_blocks import option
from rollerlib.core.refusal import why_not
from rollerlib.games.sw.language import manobras
from rollerlib.games.sw.language.attack import Ataque
from rollerlib.games.sw.language.manobra_list import toggled
from rollerlib.games.sw.language.manobras import ManobraRoll
from rollerlib.games.sw.rolls import attack_positions
from rollerlib.games.sw.rules.manobras.catalog import STACKABLE, as_played
from rollerlib.games.sw.rules.manobras.manobra import Manobra
from rollerlib.games.sw.rules.manobras.stacking import Picks, manobra_of
from rollerlib.games.sw.rules.manobras.stacking import check as check_picks
from rollerlib.games.sw.rules.spirit import ce_left, pe_to_pay
from rollerlib.games.sw.views import manobra_words
from rollerlib.games.sw.views.attack_draft import AttackDraft, AttackOrManobra, Trial
from rollerlib.protocol import Action, Option

# What these are worth depends on the scene, which the odds cannot see, so they are not ranked.
_DEPEND_ON_THE_SCENE = frozenset({"mirar", "focalizado", "giratorio", "trespassar", "nao-letal"})
# A roll that takes another's place keeps these, if they were written.
_CARRIED_OVER = ("dado", "protecao", "vontade", "anunciar")

_FORMS = "Formas de atacar"
_WARNED = "Só se o mestre deixar"
_INSTEAD = "Em vez de atacar"


def baseline(attack: AttackDraft) -> Draft:
    """The roll with no manobra and no PE. Its forms stay: they say what the attacker holds."""
    return replace(attack.draft_with(**_bare(attack)), lists_all=False)


def options(attack: AttackDraft) -> list[Option]:
    """What stacks on an attack, and then what can take its place.

    Trying each takes time, so until the player asks for all, only those that are ticked or could
    be ranked are tried.
    """
    roll, only_likely = attack.roll, not attack.draft.lists_all
    if not isinstance(roll, Ataque):
        others = () if only_likely else (_plain_attack(attack), *_without_damage(attack))
        return [_in_play(attack, roll), *others]
    bare = attack.trying(**_bare(attack))
    of_the_book = (as_played(word, roll.house) for word in STACKABLE if word != "defesa-total")
    offered = [*roll.offered_house_manobras, *of_the_book]
    if only_likely:
        offered = [each for each in offered if _can_be_ranked(each) or each.pick in dict(roll.com)]
    stacking = present(_stacking(attack, bare, each) for each in offered)
    stacking.sort(key=lambda each: ("", _FORMS, _WARNED).index(each.get("section", "")))
    if only_likely or attack.is_group or roll.oportunidade or roll.vez > 1:
        return stacking
    instead = _without_damage(attack)
    unwarned = [each for each in stacking if each.get("section") != _WARNED]
    return [*unwarned, *instead, *stacking[len(unwarned) :]]


def _bare(attack: AttackDraft) -> dict[str, Any]:
    """The values that take the manobras and the PE out of a roll."""
    forms = tuple(each for each in attack.roll.com if manobra_of(each[0]).is_form)
    values: dict[str, Any] = {"com": forms, "pe": 0, "pe_ataque": 0, "pe_vontade": 0}
    if isinstance(attack.roll, Ataque):
        values |= {"pe_dano": 0, "espalhadas": False}
    return values


def _stacking(attack: AttackDraft, bare: Trial, manobra: Manobra) -> Option | None:
    roll, values = attack.roll, _bare(attack)
    amount = dict(roll.com).get(manobra.pick)
    is_ticked = amount is not None
    if not is_ticked and manobra.pick in dict(bare.roll.sheet.implied_manobras):
        return None
    before = bare
    if is_ticked and manobra.is_form:
        before = attack.trying(**{**values, "com": toggled(values["com"], manobra)})
    elif amount is None:
        values["com"] = _toggled(attack, values["com"], manobra)
    else:
        values["com"] = (*values["com"], (manobra.pick, amount))
    alone = attack.trying(**values)
    if not is_ticked and _is_ruled_out(attack, bare, alone, manobra):
        return None

    warning = _new_warnings(before, alone)
    section = _FORMS if manobra.is_form else ""
    if warning:
        section = _WARNED
    swaps_weapon = alone.weapon not in {None, before.weapon} and not manobra.is_form
    is_ranked = _can_be_ranked(manobra) and not warning and not swaps_weapon
    assert isinstance(alone.roll, Ataque)
    assert isinstance(before.roll, Ataque)
    costs = manobra_words.costs(manobra, before.roll, alone.roll)
    if swaps_weapon and alone.weapon:
        costs.append(f"com {alone.weapon.name}")
    return option(
        manobra.name,
        _tick(attack, manobra),
        manobra_words.effect(manobra, before.roll, alone.roll),
        costs,
        warning=warning,
        section=section,
        ranked_by=_as_afforded(attack, alone, values) if is_ranked else None,
        tries=alone.roll.attack_count,
    )


def _toggled(attack: AttackDraft, picks: Picks, manobra: Manobra) -> Picks:
    """On a map, an Ataque Giratório starts with as many targets as there are around."""
    changed = toggled(picks, manobra)
    if manobra.word != "giratorio" or manobra.amount is None or attack.actor is None:
        return changed
    around = min(
        manobra.amount.high, len(attack_positions.enemies_around(attack.state, attack.actor))
    )
    return tuple(
        (pick, around if pick == manobra.pick and around else amount) for pick, amount in changed
    )


def _can_be_ranked(manobra: Manobra) -> bool:
    return not manobra.is_form and manobra.word not in _DEPEND_ON_THE_SCENE


def _tick(attack: AttackDraft, manobra: Manobra) -> Action:
    """The button that adds a manobra or takes it out. It says so if another one is in its way."""
    roll = attack.roll
    is_ticked = manobra.pick in dict(roll.com)
    com = _toggled(attack, roll.com, manobra)
    clash = ""
    if not is_ticked and roll.com:
        clash = why_not(lambda: check_picks(com, ranged=False))
    return action(
        manobra.name if manobra.is_house else manobra.short_name,
        form=attack.draft_with(**_fitting(attack, com)),
        name=manobra.name,
        selected=is_ticked,
        refusal=clash,
    )


def _is_ruled_out(attack: AttackDraft, bare: Trial, alone: Trial, manobra: Manobra) -> bool:
    """Whether the rules or the sheets refuse a manobra, or the attack would leave it unused."""
    if alone.refusal and alone.refusal != bare.refusal:
        return True
    if manobra.reach == "ranged" and attack.sheets is None and not bare.roll.ranged:
        return True
    return manobra.pick not in dict(alone.roll.picks)


def _fitting(attack: AttackDraft, com: Picks) -> dict[str, Any]:
    """The values for other manobras, without what only the old ones had a use for."""
    roll = attack.roll
    values: dict[str, Any] = {"com": com}
    if "multiplas-flechas" not in dict(com):
        values["espalhadas"] = False
    if roll.pe or roll.pe_vontade:
        ce = roll.writing(com=com).ce
        values["pe"] = min(roll.pe, pe_to_pay(ce))
        values["pe_vontade"] = roll.pe_vontade if ce_left(ce, roll.pe) else 0
    return values


def _as_afforded(attack: AttackDraft, alone: Trial, values: dict[str, Any]) -> Draft:
    """The attack with one manobra, and with one PE on its CE if the attacker has any."""
    has_pe = attack.actor is not None and attack.actor.pe > 0 and not attack.is_group
    paid = {**values, "pe": 1 if has_pe and alone.roll.ce else 0}
    return replace(attack.draft_with(**paid), lists_all=False)


def _new_warnings(before: Trial, after: Trial) -> str:
    return " ".join(each for each in after.warnings if each not in before.warnings)


def _in_play(attack: AttackDraft, roll: ManobraRoll) -> Option:
    """The manobra without damage that the form is for. A tap on it goes back to the attack."""
    manobra = roll.manobra
    tap = action(manobra.name, form=_draft_of(attack, _carrying(attack, Ataque)), selected=True)
    costs = manobra_words.costs(manobra, None, roll.writing(pe_ataque=0))
    return option(manobra.name, tap, manobra.summary, costs)


def _plain_attack(attack: AttackDraft) -> Option:
    tap = action("Ataque", form=_draft_of(attack, _carrying(attack, Ataque)))
    return option("Ataque", tap, "Causa dano, com ou sem outras manobras.")


def _without_damage(attack: AttackDraft) -> Iterator[Option]:
    warned = attack.sheets.warnings if attack.sheets else ()
    for kind in manobras.SENTENCES:
        if isinstance(attack.roll, kind):
            continue
        asked = _carrying(attack, kind)
        trial = attack.trying_instead(asked)
        if trial.refusal:
            continue
        assert isinstance(trial.roll, ManobraRoll)
        manobra = trial.roll.manobra
        yield option(
            manobra.name,
            action(manobra.name, form=_draft_of(attack, asked)),
            manobra.summary,
            manobra_words.costs(manobra, None, trial.roll),
            warning=" ".join(each for each in trial.warnings if each not in warned),
            section=_INSTEAD,
        )


def _carrying(attack: AttackDraft, kind: type[AttackOrManobra]) -> AttackOrManobra:
    roll = attack.roll
    kept = {field: getattr(roll, field) for field in _CARRIED_OVER if field in roll.written}
    return kind(house=roll.house).writing(**kept)


def _draft_of(attack: AttackDraft, roll: AttackOrManobra) -> Draft:
    draft = attack.draft
    return Draft(roll.text(), draft.actor, target=draft.target, target_name=draft.target_name)
