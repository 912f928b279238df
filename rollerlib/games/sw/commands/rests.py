"""The commands that give back what was spent: a descanso total, and a new session."""

from dataclasses import replace

from rollerlib.campaign.commands import Context, command
from rollerlib.campaign.expecting import Fingerprint, check_unchanged, fingerprint
from rollerlib.campaign.state import Campaign
from rollerlib.core.codec import Id
from rollerlib.games.sw.commands.recording import end_grapple, record
from rollerlib.games.sw.rules import wounds_and_pe
from rollerlib.games.sw.rules.creature import Creature
from rollerlib.games.sw.state import sw_of, with_sw


def sleep_fingerprint(who: Creature) -> int:
    """The fingerprint of all that a descanso total would change."""
    return fingerprint(who.worn, who.conditions)


@command("sw.sleep")
def sleep(context: Context, state: Campaign, creature: Id, expects: Fingerprint) -> Campaign:
    """Take a descanso total."""
    who = sw_of(state).creature(creature)
    message = f"{who.name} já descansou, ou a ficha mudou. Confira antes de repetir."
    check_unchanged(expects, sleep_fingerprint(who), message)
    return rest(context, state, creature, "descanso total")


def rest(context: Context, state: Campaign, creature: int, cause: str, nights: int = 1) -> Campaign:
    """Let a creature rest for some nights, which no grapple outlasts."""
    state = end_grapple(context, state, creature)
    rested = wounds_and_pe.sleep(sw_of(state).creature(creature), nights)
    return record(context, state, rested, cause)


def session_fingerprint(state: Campaign) -> int:
    """The fingerprint of the PE that a new session would give back."""
    creatures = sw_of(state).creatures
    return fingerprint([(each.id, each.pe) for each in creatures if each.pe < each.pe_max])


@command("sw.new_session")
def new_session(context: Context, state: Campaign, expects: Fingerprint) -> Campaign:
    """Fill everybody's PE again."""
    message = "A sessão já começou, ou os PE mudaram. Confira antes de repetir."
    check_unchanged(expects, session_fingerprint(state), message)
    context.log("Nova sessão: PE cheios")
    return with_sw(
        state, creatures=tuple(replace(each, pe=each.pe_max) for each in sw_of(state).creatures)
    )
