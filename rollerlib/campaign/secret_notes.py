"""The GM's secret about a character. It lives in the seat, so no link ever carries it."""

from collections.abc import Collection

from rollerlib.campaign.commands import Context, command
from rollerlib.campaign.expecting import check_unchanged, fingerprint
from rollerlib.campaign.state import Campaign, SecretNote
from rollerlib.campaign.typed_notes import with_others_lines
from rollerlib.campaign.views.blocks import action, buttons, field, group, text
from rollerlib.core.codec import Id, Notes
from rollerlib.core.refusal import Refused
from rollerlib.protocol import Command, Group

ONLY_HERE = "Fica só neste aparelho e na sua cópia de segurança. Nunca vai num link."


def secret_of(state: Campaign, about: int) -> str:
    """The secret note about a character, or nothing."""
    return next((note.text for note in state.seat.secret_notes if note.about == about), "")


def without_secrets(state: Campaign, characters: Collection[int]) -> Campaign:
    """The campaign without the secret notes about some characters."""
    notes = tuple(note for note in state.seat.secret_notes if note.about not in characters)
    return state.with_seat(secret_notes=notes)


@command("secret_note.write")
def write(
    context: Context, state: Campaign, about: Id, value: Notes, typed_over: Notes | None = None
) -> Campaign:
    """Change the secret note about a character."""
    if about not in context.games.table_ids(state):
        raise Refused("Essa ficha não está mais na campanha.")
    context.set_undo_label("Segredo do mestre", private=True)
    value = with_others_lines(value, typed_over, secret_of(state, about))
    state = without_secrets(state, {about})
    if not value:
        return state
    return state.with_seat(secret_notes=(*state.seat.secret_notes, SecretNote(about, value)))


def reveal(state: Campaign, about: int, notes: str, expected: int) -> tuple[Campaign, str]:
    """The campaign without a secret note, and the character's `notes` with that secret added.

    A game's command calls this, and writes the notes on the sheet. `expected` is the fingerprint of
    the secret that the GM was looking at.
    """
    secret = secret_of(state, about)
    if not secret:
        raise Refused("Esse segredo já foi revelado ou apagado.")
    check_unchanged(expected, fingerprint(secret), "O segredo mudou. Confira-o antes de revelar.")
    return without_secrets(state, {about}), f"{notes}\n\n{secret}" if notes else secret


def secret_fold(state: Campaign, about: int, revealing: Command) -> Group | None:
    """The fold of a sheet in which the GM keeps a secret. `revealing` is the game's command."""
    if not state.is_gm:
        return None
    secret = secret_of(state, about)
    hint = "Passa o segredo para as anotações da ficha"
    return group(
        "Segredo do mestre",
        text(ONLY_HERE),
        field("Segredo", secret, write(about, ""), long=True),
        buttons("", action("Revelar", revealing, hint=hint, once=True)) if secret else None,
        fold=True,
        icon="hide",
    )
