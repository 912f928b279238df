"""What the sheets add to the form of each kind of SW roll."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from rollerlib.campaign.binding import Bound, FormControls
from rollerlib.campaign.state import Campaign
from rollerlib.campaign.views.blocks import action, text
from rollerlib.campaign.views.form_blocks import lineup
from rollerlib.core.words import dotted
from rollerlib.games.sw import wording
from rollerlib.games.sw.language.attack import Ataque
from rollerlib.games.sw.language.base import SwSentence
from rollerlib.games.sw.language.checks import Teste
from rollerlib.games.sw.language.contests import Luta, Resistido
from rollerlib.games.sw.language.damage import Dano, Recebi
from rollerlib.games.sw.language.heard import Acerto, Resisti
from rollerlib.games.sw.language.manobras import ManobraRoll
from rollerlib.games.sw.language.other_actions import Mirar, Misericordia, Proteger
from rollerlib.games.sw.language.saving_throws import Area, Cura, Save
from rollerlib.games.sw.rolls.binding import for_class_of
from rollerlib.games.sw.rolls.checks import checked_trait
from rollerlib.games.sw.rolls.other_actions import helpless_creatures
from rollerlib.games.sw.rolls.participants import SheetRoll
from rollerlib.games.sw.rolls.saving_throws import patients
from rollerlib.games.sw.rules import derived, traits
from rollerlib.games.sw.rules.creature import Creature
from rollerlib.games.sw.state import sw_of
from rollerlib.games.sw.views import attack_form, attack_target, pickers
from rollerlib.protocol import Text


def form_controls(state: Campaign, bound: Bound) -> FormControls:
    """The controls for a roll's kind, between a warning and the fold that changes who rolls."""
    if not isinstance(bound, SheetRoll):
        if isinstance(bound.roll, Ataque | ManobraRoll):
            return attack_form.attack_controls(state, bound)
        return FormControls()
    own = for_class_of(bound.asked, _CONTROLS)(bound)
    who_fold = None
    if bound.can_change_actor:
        who_fold = pickers.participants_fold(bound.participants, with_targets=not own.lay_out)
    before = (_unapplied_warning(state, bound), *own.before)
    return replace(own, before=before, participants=who_fold)


def _unapplied_warning(state: Campaign, bound: SheetRoll[Any]) -> Text | None:
    """A roll takes its target's sheet as it is, without the results that wait for "Aplicar"."""
    is_defending = isinstance(bound.asked, Acerto | Recebi | Resisti)
    target = bound.draft.actor if is_defending else bound.draft.target
    unapplied = [
        wording.describe_effect(state, effect)
        for result in sw_of(state).results
        for effect in result.effects
        if effect.target == target and not effect.empty
    ]
    if not unapplied:
        return None
    return text(f"Falta aplicar ({dotted(*unapplied)}). Esta rolagem não conta com isso.", "mixed")


def _no_controls(_bound: SheetRoll[Any]) -> FormControls:
    return FormControls()


def _attack(bound: SheetRoll[Any]) -> FormControls:
    return attack_form.attack_controls(bound.participants.state, bound)


def _target(bound: SheetRoll[Any]) -> FormControls:
    return FormControls(before=(pickers.target_picker(bound.participants),))


def _ally(bound: SheetRoll[Proteger]) -> FormControls:
    participants = bound.participants
    return FormControls(
        before=(pickers.target_picker(participants, "Aliado", participants.allies()),)
    )


def _one_of(bound: SheetRoll[Any], label: str, creatures: list[Creature]) -> FormControls:
    draft = bound.draft
    picker = pickers.creature_picker(
        bound.participants.state,
        label,
        creatures,
        draft.target,
        lambda target: replace(draft, target=target),
        "Sem ficha",
    )
    return FormControls(before=(picker,))


def _helpless_target(bound: SheetRoll[Misericordia]) -> FormControls:
    return _one_of(bound, "Alvo indefeso", helpless_creatures(bound.participants))


def _patient(bound: SheetRoll[Cura]) -> FormControls:
    if not bound.roll.cuidador:
        return FormControls()
    return _one_of(bound, "Paciente", patients(bound.participants))


def _contest(bound: SheetRoll[Resistido]) -> FormControls:
    participants, in_grapple = bound.participants, isinstance(bound.roll, Luta)
    return FormControls(
        before=(
            None if in_grapple else pickers.target_picker(participants, "Contra"),
            pickers.skill_picker(bound),
            pickers.resisting_skill_picker(bound, participants.target),
        )
    )


def _heard_attack(bound: SheetRoll[Acerto]) -> FormControls:
    """Aparar against an attack, or who made a manobra and what resists it."""
    participants = bound.participants
    if bound.roll.used is None:
        return FormControls(before=(attack_target.aparar_button(bound, participants.actor),))
    return FormControls(
        after=(
            pickers.target_picker(participants, "Quem fez a manobra"),
            pickers.resisting_skill_picker(bound, participants.actor),
        )
    )


def _heard_move(bound: SheetRoll[Resisti]) -> FormControls:
    return FormControls(after=(pickers.skill_picker(bound),))


def _trait_to_check(bound: SheetRoll[Teste]) -> FormControls:
    """The traits come first while the check names none."""
    asked, actor = bound.asked, bound.participants.actor
    assert isinstance(asked, Teste)
    named = checked_trait(asked, actor)
    entries = [
        pickers.die_entry(
            trait,
            derived.die_of(actor, trait, asked.house),
            replace(bound.draft, text=asked.naming(trait).without("dado").text()),
            selected=trait == named,
        )
        for trait in (*traits.LIVRAMENTOS, *actor.ranks)
    ]
    picker = lineup("O que testar", entries)
    return FormControls(after=(picker,)) if named else FormControls(before=(picker,))


def _caught_in_area(bound: SheetRoll[Any]) -> FormControls:
    draft = bound.draft
    creatures = [each for each in bound.participants.sw.creatures if not derived.is_gone(each)]
    if len(creatures) < 2:
        return FormControls()
    entries = []
    for each in creatures:
        toggled = replace(draft, others=tuple(sorted(set(draft.others) ^ {each.id})))
        tap = action(each.name, form=toggled, selected=each.id in draft.others)
        entries.append(pickers.creature_entry(bound.participants.state, each, tap))
    return FormControls(before=(lineup("Quem está na área", entries),))


# A roll takes the entry of its own class, or else of its nearest base class.
_CONTROLS: dict[type, Callable[[SheetRoll[Any]], FormControls]] = {
    Ataque: _attack,
    ManobraRoll: _attack,
    Resistido: _contest,
    Dano: _target,
    Recebi: _no_controls,
    Acerto: _heard_attack,
    Resisti: _heard_move,
    Mirar: _target,
    Misericordia: _helpless_target,
    Proteger: _ally,
    Teste: _trait_to_check,
    Save: _no_controls,
    Area: _caught_in_area,
    Cura: _patient,
    SwSentence: _no_controls,
}
