"""What the sheets add to the form of an attack or a manobra."""

from dataclasses import replace
from typing import Any

from rollerlib.campaign.binding import FormControls
from rollerlib.campaign.state import Draft
from rollerlib.campaign.views.blocks import action, buttons
from rollerlib.core.words import dotted
from rollerlib.games.sw import wording
from rollerlib.games.sw.commands import pending
from rollerlib.games.sw.commands.opportunities import OPPORTUNITY_ATTACK, can_take_one
from rollerlib.games.sw.language import manobras
from rollerlib.games.sw.language.attack import Ataque
from rollerlib.games.sw.language.contests import Luta
from rollerlib.games.sw.language.heard import Acerto
from rollerlib.games.sw.language.manobras import ManobraRoll
from rollerlib.games.sw.rolls import action_limits
from rollerlib.games.sw.rolls.attack_inputs import strikes_with_hilt
from rollerlib.games.sw.rolls.heard import aparar_skill
from rollerlib.games.sw.rolls.participants import SheetRoll
from rollerlib.games.sw.rules import derived
from rollerlib.games.sw.rules.creature import Creature
from rollerlib.games.sw.views import pickers
from rollerlib.protocol import Buttons

_MAX_LABEL = 200
_INSTEAD_OF_ATTACKING = {kind().manobra.name: kind().text() for kind in manobras.SENTENCES}


def attack_controls(bound: SheetRoll[Any]) -> FormControls:
    """The target, the weapon, and what others do about an attack. A group only picks its target."""
    targets = pickers.target_picker(bound.participants)
    roll = bound.roll
    if not isinstance(roll, Ataque):
        return FormControls(before=(targets,))
    if bound.participants.sw.grapple_of(bound.draft.actor):
        return FormControls(before=(_damage_in_a_grapple(bound),))
    # Each target of an Ataque Giratório attacks first; otherwise, only the first target does.
    provokes = roll.uses("giratorio") or (roll.provokes and roll.vez == 1)
    return FormControls(
        before=(
            targets,
            _weapons(bound),
            _full_attack(bound),
            _provoked_attack(bound) if provokes else None,
        ),
        after=(
            pickers.skill_picker(bound),
            aparar_button(bound, bound.participants.target),
            _engaged_ally(bound),
            _other_action_buttons(bound),
        ),
    )


def manobra_controls(bound: SheetRoll[ManobraRoll]) -> FormControls:
    """The target of a manobra, and the competências that the two roll."""
    return FormControls(
        before=(
            pickers.target_picker(bound.participants),
            _provoked_attack(bound) if bound.roll.provokes else None,
            pickers.resisting_skill_picker(bound, bound.participants.target),
        ),
        after=(pickers.skill_picker(bound),),
    )


def _weapons(bound: SheetRoll[Ataque]) -> Buttons | None:
    usable = [each for each in bound.participants.actor.weapons if not each.lost]
    if usable == [bound.weapon] and not bound.roll.uses("nao-letal"):
        return None
    options = [
        action(
            f"Cabo de {weapon.name}"
            if strikes_with_hilt(bound.roll, weapon)
            else wording.describe_weapon(weapon),
            form=replace(bound.draft, weapon=weapon.id),
            selected=weapon == bound.weapon,
        )
        for weapon in usable
    ]
    if bound.roll.uses("nao-letal"):
        fists = replace(bound.draft, weapon=0)
        options.insert(0, action("Punhos", form=fists, selected=bound.weapon is None))
    return buttons("Arma", *options)


def _damage_in_a_grapple(bound: SheetRoll[Ataque]) -> Buttons | None:
    move = Draft(Luta().writing(acao="dano").text(), bound.draft.actor)
    return buttons("", action("Causar dano", form=move, hint="Teste resistido", style="primary"))


def _full_attack(bound: SheetRoll[Ataque]) -> Buttons | None:
    """The button that spends the whole turn on all the attacks that the sheet gives."""
    roll, attacks = bound.roll, bound.participants.actor.attacks
    if attacks == 1 or roll.oportunidade or roll.vez > 1:
        return None
    is_on = roll.ataques > 1
    changed = roll.writing(ataques=1 if is_on else attacks)
    draft = replace(bound.draft, text=changed.text())
    return buttons("Ação total", action(f"{attacks} ataques", form=draft, selected=is_on))


def aparar_button(bound: SheetRoll[Ataque | Acerto], target: Creature | None) -> Buttons | None:
    """The button with which an attack's target declares Aparar, before the verdict."""
    roll = bound.roll
    if target is None or not derived.can_act(target, roll.house):
        return None
    skill = aparar_skill(target, roll.house)
    die = derived.die_of(target, skill, roll.house)
    if roll.aparar:
        changed = roll.writing(aparar=None).without("aparar")
    else:
        changed = roll.writing(aparar=die)
    is_unable = bool(action_limits.why_cannot_parry(bound.participants.state, target))
    button = action(
        f"{target.name} apara",
        form=replace(bound.draft, text=changed.text()),
        hint=dotted(f"{skill} {die}", "só se o mestre deixar" if is_unable else ""),
        selected=bool(roll.aparar),
    )
    return buttons("Aparar", button)


def _engaged_ally(bound: SheetRoll[Ataque]) -> Buttons | None:
    if not bound.roll.ranged:
        return None
    draft = bound.draft
    return pickers.creature_picker(
        "Aliado engajado com o alvo",
        [each for each in bound.participants.allies() if each.id != draft.target],
        draft.ally,
        lambda ally: replace(draft, ally=ally),
        "Nenhum",
    )


def _other_action_buttons(bound: SheetRoll[Ataque]) -> Buttons | None:
    """The manobras that can take the attack's place, on the same target."""
    if bound.roll.oportunidade or bound.roll.vez > 1:
        return None
    options = (
        action(name, form=Draft(text, bound.draft.actor, target=bound.draft.target))
        for name, text in _INSTEAD_OF_ATTACKING.items()
    )
    return buttons("Em vez de atacar", *options)


def _provoked_attack(bound: SheetRoll[Ataque | ManobraRoll]) -> Buttons | None:
    """The opportunity attack that comes before a manobra, which also keeps the way back to it."""
    roll, actor, target = bound.roll, bound.participants.actor, bound.participants.target
    if target is None or not can_take_one(bound.participants.state, target):
        return None
    label = f"{actor.name} continua: {roll.label()}"[:_MAX_LABEL]
    interrupt = pending.interrupt(replace(bound.draft, text=roll.text()), label)
    attack = Draft(OPPORTUNITY_ATTACK, target.id, target=actor.id)
    return buttons(
        "Isto provoca um ataque de oportunidade",
        action(f"{target.name} ataca antes", interrupt, form=attack),
    )
