"""The buttons of a roll's form that pick who takes part, and with which competência."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from rollerlib.campaign.state import Draft
from rollerlib.campaign.views.blocks import action, buttons, group
from rollerlib.games.sw.commands import roster
from rollerlib.games.sw.rolls.participants import Participants, SheetRoll
from rollerlib.games.sw.rules import derived
from rollerlib.games.sw.rules.creature import Creature
from rollerlib.protocol import Action, Buttons, Group


def creature_picker(
    label: str,
    creatures: Iterable[Creature],
    picked: int | None,
    draft_with: Callable[[int], Draft],
    nobody: str = "",
) -> Buttons | None:
    """A button for each creature, and one labelled `nobody` if the pick may be left empty."""
    options = [
        action(each.name, form=draft_with(each.id), selected=each.id == picked)
        for each in creatures
    ]
    if options and nobody:
        options.append(action(nobody, form=draft_with(0), selected=not picked))
    return buttons(label, *options)


def target_picker(
    participants: Participants, label: str = "Alvo", likely: list[Creature] | None = None
) -> Buttons | None:
    """The likely targets, which are the enemies unless others are given, and the current one."""
    draft = participants.draft
    shown = {
        draft.target,
        *(each.id for each in (participants.enemies() if likely is None else likely)),
    }
    creatures = [each for each in participants.sw.creatures if each.id in shown]
    return creature_picker(label, creatures, draft.target, _retargeting(draft), "Sem ficha")


def participants_fold(participants: Participants) -> Group | None:
    """The fold in which any creature can become the actor or the target."""
    draft, others = participants.draft, participants.everyone_else()
    if not others:
        return None
    actors = buttons(
        "Quem rola", *(_actor_button(participants, each) for each in participants.sw.creatures)
    )
    targets = None
    if draft.target is not None:
        targets = creature_picker("Qualquer alvo", others, draft.target, _retargeting(draft))
    return group("Quem rola, e contra quem", actors, targets, fold=True)


def _actor_button(participants: Participants, who: Creature) -> Action:
    """The button that hands the roll to a creature. For the GM, the next chips use it too."""
    draft = participants.draft
    activate = roster.activate(who.id) if participants.state.is_gm else None
    if who.id == participants.actor.id:
        return action(who.name, activate, form=draft, selected=True)
    return action(
        who.name, activate, form=Draft(draft.text, who.id, spare=draft.spare), selected=False
    )


def skill_picker(bound: SheetRoll[Any]) -> Buttons | None:
    """The competências that the actor may roll, where there is more than one."""
    if len(bound.skills) < 2:
        return None
    roll, actor = bound.roll, bound.participants.actor
    options = (
        action(
            f"{name} {derived.die_of(actor, name, roll.house)}",
            form=replace(bound.draft, text=roll.writing(nome=name).text()),
            selected=name == roll.nome,
        )
        for name in bound.skills
    )
    return buttons("Competência", *options)


def resisting_skill_picker(bound: SheetRoll[Any], target: Creature | None) -> Buttons | None:
    """The traits that a roll's target may resist with."""
    if target is None:
        return None
    options = (
        action(
            f"{name} {derived.die_of(target, name, bound.roll.house)}",
            form=replace(bound.draft, skill=name),
            selected=name == bound.roll.sheet.resisting_skill,
        )
        for name in bound.resisting_skills
    )
    return buttons(f"{target.name} resiste com", *options)


def _retargeting(draft: Draft) -> Callable[[int], Draft]:
    # What the old target resisted with says nothing of the new one.
    return lambda target: replace(draft, target=target, skill="")
