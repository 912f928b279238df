"""Binds the initiative roll, for one group or for all, and puts its totals in the order."""

from dataclasses import replace
from typing import Any

from rollerlib.campaign.commands import Context
from rollerlib.campaign.state import Campaign
from rollerlib.core.table import Step
from rollerlib.games.sw.commands import turns
from rollerlib.games.sw.commands.recording import record
from rollerlib.games.sw.language.group_rolls import GroupRoll
from rollerlib.games.sw.language.initiative import Iniciativa
from rollerlib.games.sw.rolls.participants import Participants, Roller, SheetRoll, sheet_roll
from rollerlib.games.sw.rolls.pe import pay, with_pe_of
from rollerlib.games.sw.rules import fight
from rollerlib.games.sw.rules.dice import DiceTotal
from rollerlib.games.sw.rules.fight import Creatures

_TIES = Step(
    "sw.iniciativa",
    "No empate, vão antes os heróis; depois, o dado maior; por fim, quem entrou primeiro.",
    ruling="S37",
)


def bind(participants: Participants, asked: Iniciativa) -> SheetRoll[Any]:
    """Bind one creature's initiative, or that of all who still lack one."""
    groups = fight.initiative_groups(participants.sw.creatures)
    # A chip rolls for the whole table on the GM's seat, and for a player's own character on theirs.
    is_for_the_actor = participants.is_actor_named or not participants.state.is_gm
    if len(groups) == 1 or (is_for_the_actor and not asked.todos):
        roller = _roller(asked, groups[fight.group_key(participants.actor)], participants)
        return sheet_roll(
            participants,
            asked,
            roller.roll,
            rollers=(roller,),
            who=roller.roll.nome,
            is_action=False,
        )
    keys = turns.lacking_initiative(participants.state) or list(groups)
    plain = Iniciativa().writing(todos=True)
    rollers = tuple(_roller(plain, groups[key], participants) for key in keys)
    parts = tuple((roller.roll.nome, roller.roll) for roller in rollers)
    draft = replace(participants.draft, text=asked.writing(todos=True).text())
    return sheet_roll(
        replace(participants, draft=draft),
        asked,
        GroupRoll(name="Iniciativa", parts=parts, fixed=True),
        rollers=rollers,
        who="",
        is_action=False,
        can_change_actor=False,
    )


def _roller(roll: Iniciativa, members: Creatures, participants: Participants) -> Roller:
    """A group's first member rolls for it."""
    die = fight.initiative_die(members, participants.house)
    roll = roll.supplying(dado=die, nome=fight.group_name(members))
    return Roller(members[0], with_pe_of(roll, members[0]))


def settle(
    context: Context,
    state: Campaign,
    bound: SheetRoll[Any],
    result: DiceTotal | tuple[DiceTotal, ...],
) -> Campaign:
    """Charge those who rolled, and put their totals in the order."""
    results = (result,) if isinstance(result, DiceTotal) else result
    totals = {}
    lacking = turns.lacking_initiative(state)
    for as_bound, each in zip(bound.rollers, results, strict=True):
        roller = as_bound.as_in(state)
        if roller is None:
            continue
        if bound.draft.expects and lacking and fight.group_key(roller.creature) not in lacking:
            # The Mesa's button rolls for those who lack a total, and this group got one meanwhile.
            continue
        paid = pay(roller.creature, roller.roll, each, regained=each.regained)
        state = record(context, state, paid, noted=True)
        totals[fight.group_key(roller.creature)] = each.total
    if len(set(totals.values())) < len(totals):
        state = state.with_step(_TIES)
    # A lone sheet's roll is for the GM's phone, unless it comes from this phone's Mesa.
    is_alone = len(fight.initiative_groups(bound.participants.sw.creatures)) == 1
    if not totals or (is_alone and not bound.rollers[0].roll.todos):
        return state
    return turns.with_initiative(context, state, totals)
