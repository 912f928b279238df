"""The commands that hide a clock from the table, and that reveal a clock or a secret note."""

from dataclasses import replace

from rollerlib.campaign import secret_notes
from rollerlib.campaign.commands import Context, command
from rollerlib.campaign.expecting import Fingerprint
from rollerlib.campaign.names import check_limit
from rollerlib.campaign.state import Campaign
from rollerlib.core.codec import Id
from rollerlib.core.refusal import Refused
from rollerlib.games.outline.rules import clocks
from rollerlib.games.outline.state import (
    MAX_CLOCKS,
    clock_of,
    is_secret,
    outline_of,
    seat_of,
    with_hero,
    with_outline,
    with_outline_seat,
)


@command("outline.hide_clock")
def hide_clock(context: Context, state: Campaign, clock: Id) -> Campaign:
    """Move a clock to the seat. Its race ends, and no public clock waits for it any more."""
    hidden = replace(clock_of(state, clock), rival=0)
    if is_secret(state, hidden):
        raise Refused("Esse relógio já é secreto.")
    secret = (*seat_of(state).secret_clocks, hidden)
    check_limit(len(secret), MAX_CLOCKS, "relógios secretos")
    warning = "Quem já o recebeu fica com a cópia."
    if state.seat.is_live:
        warning = "Os outros aparelhos da mesa já o viram."
    context.log(f"Agora é secreto: {hidden}. {warning}", private=True)
    state = with_outline(state, clocks=clocks.remove(outline_of(state).clocks, hidden))
    return with_outline_seat(state, secret_clocks=secret)


@command("outline.reveal_clock")
def reveal_clock(context: Context, state: Campaign, clock: Id) -> Campaign:
    """Move a secret clock to the table. Its race ends, and it waits for no secret clock."""
    shown = replace(clock_of(state, clock), rival=0)
    if not is_secret(state, shown):
        raise Refused("Esse relógio já foi revelado.")
    secret = clocks.race(seat_of(state).secret_clocks, shown, None)
    if clocks.find(secret, shown.after):
        shown = replace(shown, after=0)
    public = (*outline_of(state).clocks, shown)
    check_limit(len(public), MAX_CLOCKS, "relógios")
    # An undo makes the clock secret again, and removes no line.
    context.log(f"Revelado: {shown}", private=True)
    state = with_outline(state, clocks=public)
    return with_outline_seat(
        state, secret_clocks=tuple(each for each in secret if each.id != shown.id)
    )


@command("outline.reveal_note")
def reveal_note(context: Context, state: Campaign, hero: Id, expects: Fingerprint) -> Campaign:
    """Move the GM's secret about a character to that character's notes."""
    character = outline_of(state).hero(hero)
    state, notes = secret_notes.reveal(state, hero, character.notes, expects)
    context.log(f"{character.name} · segredo revelado nas anotações")
    return with_hero(state, replace(character, notes=notes))
