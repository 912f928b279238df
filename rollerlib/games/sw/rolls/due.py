"""The rolls that are due only once. A button says what it saw, so a second tap is refused."""

from rollerlib.campaign.expecting import fingerprint
from rollerlib.campaign.state import Campaign, Draft
from rollerlib.core.refusal import Refused
from rollerlib.games.sw.commands import turns
from rollerlib.games.sw.rules import fight
from rollerlib.games.sw.rules.creature import Creature
from rollerlib.games.sw.state import sw_of


def initiative(state: Campaign) -> int:
    """The fingerprint of a round in which somebody lacks an initiative."""
    sw, is_lacking = sw_of(state), bool(turns.lacking_initiative(state))
    if sw.fight.turn:
        # A newcomer's roll is still due after the turn has passed.
        return fingerprint("quem chegou", sw.fight.round, is_lacking)
    return fingerprint("iniciativa", sw.turn_number, is_lacking)


def own_initiative(state: Campaign, who: Creature) -> int:
    """The fingerprint of whether one creature lacks an initiative."""
    return fingerprint(
        "iniciativa própria", fight.group_key(who) in turns.lacking_initiative(state)
    )


def can_recover(who: Creature) -> bool:
    """Whether a creature is Atordoado, and still has this turn's roll to shake it off."""
    return who.may_recover and who.has("Atordoado")


def recovery(creatures: list[Creature]) -> int:
    """The fingerprint of whether all of some creatures may roll to shake off Atordoado."""
    return fingerprint("recuperar", all(map(can_recover, creatures)))


def fall(who: Creature) -> int:
    """The fingerprint of the roll that a creature's fall calls for."""
    return fingerprint("queda", who.owes)


def check_due(state: Campaign, draft: Draft) -> None:
    """Refuse a roll whose actor has left, or that answers something which no longer waits."""
    if not draft.actor:
        return
    sw = sw_of(state)
    actor = sw.creature(draft.actor)
    if draft.about:
        sw.follow_up(draft.about)
    if not draft.expects:
        return
    rolling = [each for each in sw.creatures if each.id in draft.others] or [actor]
    due = {initiative(state), own_initiative(state, actor), recovery(rolling), fall(actor)}
    if draft.expects not in due:
        raise Refused("Essa rolagem já foi feita, ou não é mais necessária.")
