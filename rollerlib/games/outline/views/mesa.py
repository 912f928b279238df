"""Outline's Mesa: the board of clocks, and each clock's settings."""

from rollerlib import protocol
from rollerlib.campaign.state import Campaign
from rollerlib.campaign.views.blocks import (
    action,
    buttons,
    entry,
    field,
    group,
    keep_awake,
    panel,
    share,
    text,
)
from rollerlib.core.words import dotted
from rollerlib.games.outline.commands import clocks as commands
from rollerlib.games.outline.rules import clocks
from rollerlib.games.outline.rules.clocks import SIZES, Board, Clock
from rollerlib.games.outline.state import outline_of
from rollerlib.protocol import Block, Buttons, Entry, Panel


def mesa_view(state: Campaign, _about: int) -> Panel:
    """The clocks in sight, the way to add one, and the archive."""
    board = outline_of(state).clocks
    intro = "Dê um nome a um perigo, uma tarefa ou um oponente, e escolha o tamanho."
    sharing = buttons("", share("clocks", label="Compartilhar os relógios"))
    return panel(
        "Mesa",
        None if board else text(intro),
        *_board_blocks(board),
        sharing if any(not clock.archived for clock in board) else None,
        group("Arquivados", *(_archived(clock) for clock in board if clock.archived), fold=True),
        keep_awake(),
    )


def new_clock_entry() -> Entry:
    """A box for a new clock's name, with a button for each size."""
    sizes = (action(f"{size} segmentos", commands.add(size, ""), once=True) for size in SIZES)
    return entry("Novo relógio", "Alarme, fuga, ogro…", *sizes)


def _board_blocks(board: Board) -> list[Block | None]:
    faces = [_face(board, clock) for clock in board if not clock.archived]
    return [group("", *faces, layout="board"), new_clock_entry()]


def _face(board: Board, clock: Clock) -> protocol.Clock:
    locked = clocks.lock_of(board, clock) is not None
    caption = clocks.standing(board, clock)
    return {
        "type": "clock",
        "key": clock.id,
        "name": clock.name,
        "size": clock.size,
        "filled": clock.filled,
        "caption": caption,
        "locked": locked,
        "send": commands.fill_to(clock.id, 0),
        "less": action("−", commands.tick(clock.id, -1)) if clock.filled else None,
        "more": None if clock.full or locked else action("+", commands.tick(clock.id, 1)),
        "edit": action(
            clock.name,
            panel=f"outline.relogio:{clock.id}",
            name=dotted(f"Editar {clock.name}", caption),
        ),
    }


def _archived(clock: Clock) -> Buttons | None:
    return buttons(
        str(clock),
        action("Devolver à mesa", commands.archive(clock.id, False), once=True),
        action("Apagar", commands.delete(clock.id), style="danger", once=True),
    )


def clock_view(state: Campaign, clock_id: int) -> Panel:
    """One clock's settings. With no clock, or once the clock is gone, this shows the board."""
    board = outline_of(state).clocks
    clock = clocks.find(board, clock_id)
    if clock is None or clock.archived:
        return panel("Relógios", *_board_blocks(board))
    # An archived clock stays on offer only so that its link can be undone.
    others = [
        other
        for other in board
        if other.id != clock.id and (not other.archived or clock.id in {other.rival, other.after})
    ]
    sizes = (
        action(str(size), commands.reshape(clock.id, size, clock.kind), selected=size == clock.size)
        for size in SIZES
    )
    kinds = (
        action(label, commands.reshape(clock.id, clock.size, kind), selected=kind == clock.kind)
        for kind, label in commands.KIND_NAMES.items()
    )
    moving = buttons(
        "Posição",
        action("← Antes", commands.move(clock.id, False)),
        action("Depois →", commands.move(clock.id, True)),
    )
    return panel(
        str(clock),
        field("Nome", clock.name, commands.rename(clock.id, "")),
        buttons("Tipo", *kinds),
        text("Efeitos marcam; consequências apagam.") if clock.kind == "cabo-de-guerra" else None,
        _rivals(clock, others),
        _unlocks(board, clock, others),
        buttons("Segmentos", *sizes),
        moving if others else None,
        buttons(
            "",
            share("clocks", clock.id),
            action("Arquivar", commands.archive(clock.id, True), once=True),
            action("Apagar", commands.delete(clock.id), style="danger", once=True),
        ),
    )


def _rivals(clock: Clock, others: list[Clock]) -> Buttons | None:
    options = []
    for other in others:
        is_rival = other.id == clock.rival
        send = commands.race(clock.id, 0 if is_rival else other.id)
        options.append(action(other.name, send, selected=is_rival))
    return buttons("Corre contra", *options)


def _unlocks(board: Board, clock: Clock, others: list[Clock]) -> Buttons | None:
    options = []
    for other in others:
        is_locked_by_it = other.after == clock.id
        if is_locked_by_it or not clocks.waits_for(board, clock, other):
            send = commands.chain(0 if is_locked_by_it else clock.id, other.id)
            options.append(action(other.name, send, selected=is_locked_by_it))
    return buttons("Ao encher, libera", *options)
