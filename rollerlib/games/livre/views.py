"""Free play's Mesa, and the settings of one of its clocks."""

from rollerlib import protocol
from rollerlib.campaign.secret_notes import ONLY_HERE
from rollerlib.campaign.state import Campaign
from rollerlib.campaign.views.blocks import (
    action,
    buttons,
    entry,
    field,
    group,
    keep_awake,
    panel,
    saved_counter,
    text,
)
from rollerlib.campaign.views.pieces import heading
from rollerlib.core.clocks import MAX_CLOCK_SIZE, MIN_CLOCK_SIZE
from rollerlib.games.livre import commands
from rollerlib.games.livre.rules import Clock
from rollerlib.games.livre.state import FreeSeat, FreeState
from rollerlib.protocol import Group, Panel, Text

# A clock's own settings offer every other size.
_USUAL_SIZES = (4, 6, 8, 12)


def mesa_view(state: Campaign, _about: int) -> Panel:
    """The clocks, the way to add one, the table's notes and this device's own."""
    sizes = (
        action(str(size), commands.add_clock(size, ""), name=f"{size} segmentos", once=True)
        for size in _USUAL_SIZES
    )
    new_clock = entry("Novo relógio: nome e segmentos", "Alarme, fuga, ritual…", *sizes)
    notes = field("Anotações", state.part(FreeState).notes, commands.write_notes(""), long=True)
    return panel(
        "Mesa",
        heading(state.name, level="title"),
        _board(state),
        group("", new_clock, layout="card"),
        notes,
        group("", _notebook_fold(state), layout="menu"),
        keep_awake(),
    )


def clock_view(state: Campaign, clock_id: int) -> Panel:
    """One clock's settings. Once the clock is gone, this shows the others."""
    clock = state.part(FreeState).find(clock_id)
    if clock is None:
        return panel("Relógios", _board(state))
    return panel(
        str(clock),
        field("Nome", clock.name, commands.rename_clock(clock.id, "")),
        saved_counter(
            "Segmentos",
            clock.size,
            MIN_CLOCK_SIZE,
            MAX_CLOCK_SIZE,
            lambda by: commands.resize_clock(clock.id, by),
        ),
        buttons("", action("Apagar", commands.delete_clock(clock.id), style="danger", once=True)),
    )


def _board(state: Campaign) -> Group | Text | None:
    if faces := group("", *map(_face, state.part(FreeState).clocks), layout="board"):
        return faces
    if state.is_gm:
        return text(
            "Um relógio conta os passos até algo acontecer: um alarme, uma fuga, um ritual."
        )
    return text("Os relógios e as anotações do mestre vão aparecer aqui.")


def _face(clock: Clock) -> protocol.Clock:
    face = protocol.Clock(
        type="clock",
        key=clock.id,
        name=clock.name,
        size=clock.size,
        filled=clock.filled,
        caption="Completo" if clock.full else "",
        locked=False,
        colour="blue",
        send=commands.fill_clock(clock.id, 0),
        edit=action(clock.name, panel=f"livre.relogio:{clock.id}", name=f"Editar {clock.name}"),
    )
    if clock.filled:
        face["less"] = action("−", commands.tick_clock(clock.id, -1))
    if not clock.full:
        face["more"] = action("+", commands.tick_clock(clock.id, 1))
    return face


def _notebook_fold(state: Campaign) -> Group | None:
    notebook = state.seat_part(FreeSeat).notebook
    box = field("Só você lê", notebook, commands.write_notebook(""), long=True)
    return group("Caderno particular", text(ONLY_HERE), box, fold=True, icon="hide")
