"""The buttons of a roll's form that pick who takes part, and with which competência."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from rollerlib.campaign.state import Campaign, Draft
from rollerlib.campaign.views.blocks import action, group
from rollerlib.campaign.views.form_blocks import lineup, lineup_entry
from rollerlib.campaign.views.pieces import die, token
from rollerlib.core.words import signed
from rollerlib.games.sw.commands import roster
from rollerlib.games.sw.rolls.participants import Participants, SheetRoll
from rollerlib.games.sw.rules import derived
from rollerlib.games.sw.rules.creature import Creature
from rollerlib.games.sw.rules.dice import Dado
from rollerlib.games.sw.views.creature_pieces import creature_token
from rollerlib.protocol import Action, Group, Lineup, LineupEntry, Token


def no_sheet_token() -> Token:
    """The marker of somebody who has no sheet here, or of nobody."""
    return token("", "minion", fallen=True)


def creature_entry(state: Campaign, creature: Creature, tap: Action) -> LineupEntry:
    """A creature's place in a line-up."""
    return lineup_entry(creature_token(state, creature), tap)


def die_entry(trait: str, rolled: Dado, draft: Draft, *, selected: bool) -> LineupEntry:
    """A trait's place in a line-up, with its die."""
    tap = action(f"{trait} {rolled}", form=draft, selected=selected)
    caption = f"{trait} {signed(rolled.modifier)}" if rolled.modifier else trait
    return lineup_entry(die(rolled.sides, solid=selected), tap, caption)


def creature_picker(
    state: Campaign,
    label: str,
    creatures: Iterable[Creature],
    picked: int | None,
    draft_with: Callable[[int], Draft],
    nobody: str = "",
) -> Lineup | None:
    """A token for each creature, and one labelled `nobody` if the pick may be left empty."""
    entries = [
        creature_entry(
            state, each, action(each.name, form=draft_with(each.id), selected=each.id == picked)
        )
        for each in creatures
    ]
    if entries and nobody:
        tap = action(nobody, form=draft_with(0), selected=not picked)
        entries.append(lineup_entry(no_sheet_token(), tap))
    return lineup(label, entries)


def likely_targets(
    participants: Participants, likely: list[Creature] | None = None
) -> list[Creature]:
    """The likely targets, which are the enemies unless others are given, and the current one."""
    shown = {
        participants.draft.target,
        *(each.id for each in (participants.enemies() if likely is None else likely)),
    }
    return [each for each in participants.sw.creatures if each.id in shown]


def target_picker(
    participants: Participants, label: str = "Alvo", likely: list[Creature] | None = None
) -> Lineup | None:
    """The likely targets, and a target with no sheet."""
    draft, creatures = participants.draft, likely_targets(participants, likely)
    return creature_picker(
        participants.state, label, creatures, draft.target, retargeting(draft), "Sem ficha"
    )


def any_target_picker(participants: Participants) -> Lineup | None:
    """Everybody who can be the target, allies and the fallen too."""
    draft = participants.draft
    if draft.target is None:
        return None
    others = participants.everyone_else()
    return creature_picker(
        participants.state, "Qualquer alvo", others, draft.target, retargeting(draft)
    )


def participants_fold(participants: Participants, *, with_targets: bool) -> Group | None:
    """The fold in which any creature can become the actor, or the target."""
    if not participants.everyone_else():
        return None
    everyone = participants.sw.creatures
    actors = lineup(
        "Quem rola",
        [
            creature_entry(participants.state, each, _actor_button(participants, each))
            for each in everyone
        ],
    )
    targets = any_target_picker(participants) if with_targets else None
    title = "Quem rola, e contra quem" if targets else "Trocar quem rola"
    return group(title, actors, targets, fold=True, icon="ficha")


def _actor_button(participants: Participants, who: Creature) -> Action:
    """The button that hands the roll to a creature. For the GM, the next chips use it too."""
    draft = participants.draft
    activate = roster.activate(who.id) if participants.state.is_gm else None
    if who.id == participants.actor.id:
        return action(who.name, activate, form=draft, selected=True)
    return action(
        who.name, activate, form=Draft(draft.text, who.id, spare=draft.spare), selected=False
    )


def skill_picker(bound: SheetRoll[Any]) -> Lineup | None:
    """The competências that the actor may roll, where there is more than one."""
    if len(bound.skills) < 2:
        return None
    roll, actor = bound.roll, bound.participants.actor
    entries = [
        die_entry(
            name,
            derived.die_of(actor, name, roll.house),
            replace(bound.draft, text=roll.writing(nome=name).text()),
            selected=name == roll.nome,
        )
        for name in bound.skills
    ]
    return lineup("Competência", entries)


def resisting_skill_picker(bound: SheetRoll[Any], target: Creature | None) -> Lineup | None:
    """The traits that a roll's target may resist with."""
    if target is None:
        return None
    entries = [
        die_entry(
            name,
            derived.die_of(target, name, bound.roll.house),
            replace(bound.draft, skill=name),
            selected=name == bound.roll.sheet.resisting_skill,
        )
        for name in bound.resisting_skills
    ]
    return lineup(f"{target.name} resiste com", entries)


def retargeting(draft: Draft) -> Callable[[int], Draft]:
    """The draft with another target. The old one's name and resisting trait say nothing of it."""
    return lambda target: replace(draft, target=target, target_name="", skill="")
