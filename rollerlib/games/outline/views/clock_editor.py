"""One clock's settings."""

from rollerlib.campaign.secret_notes import ONLY_HERE
from rollerlib.campaign.state import Campaign
from rollerlib.campaign.views.blocks import action, buttons, field, group, panel, share, text
from rollerlib.core.words import dotted
from rollerlib.games.outline.commands import clocks as commands
from rollerlib.games.outline.commands import secrets
from rollerlib.games.outline.rules import clocks
from rollerlib.games.outline.rules.clocks import SIZES, Clock
from rollerlib.games.outline.state import board_of, is_secret
from rollerlib.games.outline.views.clock_faces import LOOKS, faces
from rollerlib.games.outline.views.new_clock import new_clock_entry
from rollerlib.protocol import Action, Block, Buttons, Panel


def _secrecy(state: Campaign, clock: Clock) -> str:
    return "Secreto" if is_secret(state, clock) else ""


def clock_view(state: Campaign, clock_id: int) -> Panel:
    """One clock's settings. With no clock, or once the clock is gone, this shows the board."""
    board = board_of(state)
    clock = clocks.find(board, clock_id)
    if clock is None or clock.archived:
        return panel("Relógios", faces(state), new_clock_entry())
    # An archived clock stays on offer only so that its link can be undone.
    others = [
        other
        for other in board
        if other.id != clock.id and (not other.archived or clock.id in {other.rival, other.after})
    ]
    sizes = (
        action(str(size), commands.resize(clock.id, size), selected=size == clock.size)
        for size in SIZES
    )
    kinds = (
        action(label, commands.set_kind(clock.id, kind), selected=kind == clock.kind)
        for kind, label in commands.KIND_NAMES.items()
    )
    purposes = (
        action(
            label,
            commands.set_purpose(clock.id, purpose),
            selected=purpose == clock.purpose,
            icon=LOOKS[purpose].icon,
        )
        for purpose, label in commands.PURPOSE_NAMES.items()
    )
    moving = buttons(
        "Posição",
        _move_button(state, clock, "← Antes", later=False),
        _move_button(state, clock, "Depois →", later=True),
    )
    ties = (_rivals(state, clock, others), _unlocks(state, clock, others))
    deleting = commands.delete(clock.id, archived=False)
    return panel(
        dotted(str(clock), _secrecy(state, clock)),
        field("Nome", clock.name, commands.rename(clock.id, "")),
        group("", buttons("Tipo", *purposes), text(_where_offered(clock)), layout="card"),
        buttons("Segmentos", *sizes, layout="segments"),
        buttons("Uso", *kinds),
        text("Efeitos marcam; consequências apagam.") if clock.kind == "cabo-de-guerra" else None,
        group("", *ties, layout="card"),
        moving if others else None,
        buttons(
            "",
            None if is_secret(state, clock) else share("clocks", clock.id),
            action("Arquivar", commands.archive(clock.id, True), icon="box", once=True),
            action("Apagar", deleting, style="danger", once=True),
        ),
        *_secrecy_blocks(state, clock),
    )


def _where_offered(clock: Clock) -> str:
    if not clocks.suits_consequence(clock):
        results = "os efeitos"
    elif not clocks.suits_effect(clock):
        results = "as consequências"
    else:
        results = "os efeitos e para as consequências"
    return f"Este relógio aparece primeiro para {results}. Separar por tipo é ideia nossa."


def _move_button(state: Campaign, clock: Clock, label: str, *, later: bool) -> Action:
    other = commands.neighbour(state, clock, later=later)
    if other is None:
        return action(label, refusal="Já é o último." if later else "Já é o primeiro.")
    return action(label, commands.move(clock.id, other.id, later))


def _secrecy_blocks(state: Campaign, clock: Clock) -> list[Block | None]:
    """The button that reveals a secret clock, or the warning and the button that hide one."""
    if is_secret(state, clock):
        hint = "Sai da corrida" if clock.rival else ""
        reveal = action("Revelar", secrets.reveal_clock(clock.id), hint=hint, icon="eye", once=True)
        return [text(ONLY_HERE), buttons("", reveal)]
    if not state.is_gm:
        return []
    warning = "Quem já recebeu este relógio fica com a cópia, e o histórico ainda fala dele."
    if state.seat.is_live:
        warning = (
            "Os outros aparelhos da mesa já viram este relógio, e o histórico deles ainda fala "
            "dele. Só o que mudar daqui em diante fica em segredo."
        )
    if clock.rival or any(other.after == clock.id for other in board_of(state)):
        warning += " Ele sai da corrida e deixa de travar os relógios que todos veem."
    hide = action("Tornar secreto", secrets.hide_clock(clock.id), once=True)
    return [
        group(
            "Esconder dos jogadores",
            text(warning, "mixed"),
            buttons("", hide),
            fold=True,
            icon="hide",
        )
    ]


def _rivals(state: Campaign, clock: Clock, others: list[Clock]) -> Buttons | None:
    options = []
    for other in others:
        if other.id == clock.rival:
            options.append(action(other.name, commands.end_race(clock.id, other.id), selected=True))
        elif is_secret(state, other) == is_secret(state, clock):
            options.append(action(other.name, commands.race(clock.id, other.id), selected=False))
    return buttons("Corre contra", *options)


def _unlocks(state: Campaign, clock: Clock, others: list[Clock]) -> Buttons | None:
    options = []
    for other in others:
        if is_secret(state, clock) and not is_secret(state, other):
            continue
        is_locked_by_it = other.after == clock.id
        if is_locked_by_it:
            send = commands.unchain(clock.id, other.id)
        elif clocks.waits_for(board_of(state), clock, other):
            continue
        else:
            send = commands.chain(clock.id, other.id)
        hint = _secrecy(state, other)
        options.append(action(other.name, send, hint=hint, selected=is_locked_by_it))
    return buttons("Ao encher, libera", *options)
