"""Who takes part in an SW roll, and whose each choice in it is."""

from dataclasses import replace

from rollerlib.campaign.binding import Bound
from rollerlib.campaign.seats.seating import Reaction
from rollerlib.campaign.state import Campaign, Tape
from rollerlib.core.play import Paused, Play
from rollerlib.core.table import Choice
from rollerlib.games.sw.language.attack import Ataque
from rollerlib.games.sw.language.contests import Aparar
from rollerlib.games.sw.language.group_rolls import GroupAttack, GroupRoll
from rollerlib.games.sw.language.heard import Acerto, Resisti
from rollerlib.games.sw.language.saving_throws import Area
from rollerlib.games.sw.rolls import action_limits
from rollerlib.games.sw.rolls.heard import aparar_skill
from rollerlib.games.sw.rolls.participants import SheetRoll
from rollerlib.games.sw.rules import derived


def other_rollers(bound: Bound) -> list[int]:
    """The members of a group that rolls together. Those caught in an area only defend."""
    if not isinstance(bound, SheetRoll) or not isinstance(bound.roll, GroupRoll):
        return []
    if isinstance(bound.asked, Area):
        return []
    return [roller.creature.id for roller in bound.rollers]


def chooser(bound: Bound, tape: Tape, choice: Choice) -> int:
    """A top face belongs to whoever threw the die: the target, a group's member or the actor."""
    if not isinstance(bound, SheetRoll):
        return bound.draft.actor
    # In these three, the actor is the one who answers a roll that was made elsewhere.
    if choice.is_defenders and not isinstance(bound.asked, Acerto | Aparar | Resisti):
        return bound.draft.target or bound.draft.actor
    if isinstance(bound.roll, GroupRoll):
        return _member_who_is_rolling(bound, bound.roll, tape)
    return bound.draft.actor


def _member_who_is_rolling(bound: SheetRoll[GroupRoll], roll: GroupRoll, tape: Tape) -> int:
    """The first member whose part the tape does not finish."""
    for count, roller in enumerate(bound.rollers, start=1):
        try:
            replace(roll, parts=roll.parts[:count]).play(Play(tape))
        except Paused:
            return roller.creature.id
    return bound.draft.actor


def reaction(state: Campaign, bound: Bound) -> Reaction | None:
    """Aparar, which the target of a blow declares before its result. A group's first is parried."""
    if not isinstance(bound, SheetRoll) or not isinstance(bound.asked, Ataque):
        return None
    target = bound.participants.target
    first = bound.rollers[0].roll if isinstance(bound.roll, GroupAttack) else bound.roll
    if target is None or first.aparar or first.reach != "corpo-a-corpo":
        return None
    skill = aparar_skill(target, state.house)
    die = derived.die_of(target, skill, state.house)
    which = "o primeiro ataque" if isinstance(bound.roll, GroupAttack) else "o ataque"
    return Reaction(
        who=target.id,
        question=f"{target.name} apara {which}? Isso gasta o seu próximo ataque.",
        accept="Aparar",
        hint=f"{skill} {die}",
        decline="Não aparar",
        draft=replace(bound.draft, text=bound.asked.writing(aparar=die).text()),
        refusal=action_limits.why_cannot_parry(state, target),
    )
