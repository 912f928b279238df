"""The commands that put an avanço on its character's sheet."""

from rollerlib.campaign.commands import Context, command
from rollerlib.campaign.expecting import Fingerprint, check_unchanged, fingerprint
from rollerlib.campaign.state import Campaign
from rollerlib.core.codec import Id
from rollerlib.core.refusal import Refused
from rollerlib.games.outline import waiting
from rollerlib.games.outline.commands.heroes import record
from rollerlib.games.outline.rules import hero as rules
from rollerlib.games.outline.rules.hero import Atributo, Hero
from rollerlib.games.outline.state import Gain, outline_of, with_outline


def _take_gain(state: Campaign, gain_id: int) -> tuple[Campaign, Gain]:
    """The campaign without an avanço, and that avanço. Refuses if it no longer waits."""
    gains = outline_of(state).gains
    for gain in gains:
        if gain.id == gain_id:
            return with_outline(state, gains=tuple(each for each in gains if each != gain)), gain
    raise Refused("Esse avanço já foi anotado ou descartado.")


@command("outline.advance")
def advance(context: Context, state: Campaign, gain: Id) -> Campaign:
    """Put a rolled avanço on the sheet of the character who rolled it."""
    state, taken = _take_gain(state, gain)
    grown = rules.advance(outline_of(state).hero(taken.hero), taken.pa, taken.points)
    state = record(context, state, grown, "avanço")
    if state.last and state.last.id == taken.roll:
        return state.with_notes(context.undo_label)
    return state


@command("outline.discard_gain")
def discard(context: Context, state: Campaign, gain: Id) -> Campaign:
    """Drop a rolled avanço."""
    state, taken = _take_gain(state, gain)
    context.log(waiting.gain_ending(state, taken, "descartado"))
    return state


def before_a_point(hero: Hero, atributo: Atributo) -> int:
    """The fingerprint that `place_point` expects: the points to place, and the maximum."""
    return fingerprint(hero.points, hero[atributo].full)


@command("outline.place_point")
def place_point(
    context: Context, state: Campaign, hero: Id, atributo: Atributo, expects: Fingerprint
) -> Campaign:
    """Put one point of an avanço on an attribute."""
    character = outline_of(state).hero(hero)
    grown = rules.place_point(character, atributo)
    check_unchanged(
        expects, before_a_point(character, atributo), "Esse ponto de avanço já foi distribuído."
    )
    return record(context, state, grown, "avanço")
