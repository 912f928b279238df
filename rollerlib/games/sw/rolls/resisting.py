"""The target's own roll, when it resists a manobra or takes part in an opposed check."""

from rollerlib.campaign.commands import Context
from rollerlib.campaign.state import Campaign
from rollerlib.core.table import Step
from rollerlib.games.sw.commands.recording import record
from rollerlib.games.sw.language.contests import Resistido
from rollerlib.games.sw.language.manobras import ManobraRoll
from rollerlib.games.sw.rolls.participants import Participants, SheetRoll
from rollerlib.games.sw.rolls.pe import S, pe_headroom
from rollerlib.games.sw.rules import checks, derived, origins, wounds_and_pe
from rollerlib.games.sw.rules.consequences.base import Situation
from rollerlib.games.sw.rules.creature import Creature
from rollerlib.games.sw.rules.opposed import Answer
from rollerlib.games.sw.state import sw_of


def with_resistance(roll: S, participants: Participants, skills: tuple[str, ...]) -> S:
    """A roll with the die that the target resists with: the one that was picked, or its best."""
    target = participants.target
    if target is None or not skills:
        return roll
    skill = participants.draft.skill
    if skill not in skills:
        skill = derived.best_of(target, skills, roll.house)
    roll = roll.with_sheet(resisting_skill=skill, target_pe_headroom=pe_headroom(target))
    return roll.supplying(contra=derived.die_of(target, skill, roll.house))


def resistance_origins(
    roll: ManobraRoll | Resistido, participants: Participants
) -> tuple[Step, ...]:
    """The working of the target's die, unless the text brought that die."""
    skill, target = roll.sheet.resisting_skill, participants.target
    if target is None or not skill or "contra" in roll.written:
        return ()
    return origins.die(target, skill, roll.house)


def settle_resistance(
    context: Context,
    state: Campaign,
    bound: SheetRoll[ManobraRoll | Resistido],
    answer: Answer | None,
) -> Campaign:
    """The target's own top faces and fumbles count too."""
    if bound.participants.target is None or answer is None:
        return state
    target = sw_of(state).creature(bound.participants.target.id)
    return after_resisting(context, state, target, bound.roll.sheet.resisting_skill, answer)


def after_resisting(
    context: Context, state: Campaign, creature: Creature, skill: str, answer: Answer
) -> Campaign:
    """Write on a creature's sheet the PE that its answer regained, or what its fumble costs."""
    creature = wounds_and_pe.regain_pe(creature, answer.pe_regained)
    if answer.fumble:
        fumble = checks.FUMBLES[checks.kind_of(skill)]
        creature = fumble.on_actor(creature, Situation(state.house))
    return record(context, state, creature, noted=True)
