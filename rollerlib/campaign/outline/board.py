"""The board of clocks."""

from dataclasses import replace
from typing import Annotated

from rollerlib.campaign.blocks import (
    Block,
    Maybe,
    action,
    buttons,
    entry,
    field,
    group,
    share,
    text,
    view,
)
from rollerlib.campaign.commands import Command, Turn, check_room, free_name, required_name
from rollerlib.campaign.outline.state import MOST_CLOCKS
from rollerlib.campaign.state import Campaign
from rollerlib.core.codec import Between, Id, Name
from rollerlib.core.words import dotted, one_line, plural
from rollerlib.outline import clocks
from rollerlib.outline.clocks import SIZES, Board, Clock, Kind, Size

Marks = Annotated[int, Between(-100, 100)]

_KINDS: dict[Kind, str] = {
    "comum": "Comum",
    "oponente": "Oponente",
    "cabo-de-guerra": "Cabo de guerra",
}


def _changed(state: Campaign, clock: Clock) -> Campaign:
    return state.with_outline(clocks=clocks.put(state.outline.clocks, clock))


def mark(state: Campaign, clock_id: int, marks: int, moment: int) -> tuple[Campaign, str]:
    """Tick a clock, and say what came of it."""
    before = state.outline.clocks
    clock, lost = clocks.tick(before, state.outline.clock(clock_id), marks, moment)
    state = _changed(state, clock)
    after = state.outline.clocks
    freed = (
        f"libera {each.name}"
        for each in after
        if clocks.lock_of(before, each) and not clocks.lock_of(after, each)
    )
    return state, dotted(
        str(clock),
        clocks.standing(after, clock) * clock.full,
        *freed,
        f"{plural(lost, 'ponto')} de sobra" * bool(lost),
    )


@Command
def add(
    turn: Turn, state: Campaign, size: Size, value: Name, filled: Annotated[int, Between(0, 8)] = 0
) -> Campaign:
    """Put a new clock on the board."""
    board = state.outline.clocks
    check_room(len(board) + 1, MOST_CLOCKS, "relógios")
    name = one_line(value) or free_name("Relógio", (clock.name for clock in board))
    clock = Clock(turn.new_id(), name, size, filled)
    turn.log(f"Na mesa: {clock}")
    return state.with_outline(clocks=(*board, clock))


@Command
def tick(turn: Turn, state: Campaign, clock: Id, by: Marks) -> Campaign:
    """Fill or empty by hand."""
    state, line = mark(state, clock, by, turn.new_id())
    turn.log(line)
    return state


@Command
def fill_to(turn: Turn, state: Campaign, clock: Id, value: Marks) -> Campaign:
    """Fill or empty up to a segment."""
    return tick.run(turn, state, clock, value - state.outline.clock(clock).filled)


@Command
def rename(turn: Turn, state: Campaign, clock: Id, value: Name) -> Campaign:
    """Change a clock's name."""
    turn.quietly("Nome do relógio")
    return _changed(state, replace(state.outline.clock(clock), name=required_name(value)))


@Command
def reshape(turn: Turn, state: Campaign, clock: Id, size: Size, kind: Kind) -> Campaign:
    """Change a clock's size or kind."""
    old = state.outline.clock(clock)
    new = replace(old, size=size, kind=kind, filled=min(old.filled, size))
    turn.log(dotted(str(new), _KINDS[kind]))
    return _changed(state, new)


@Command
def race(turn: Turn, state: Campaign, clock: Id, rival: Id) -> Campaign:
    """Race two clocks, or with no rival end the race."""
    one, other = state.outline.clock(clock), state.outline.clock(rival) if rival else None
    turn.log(f"{one.name} corre contra {other.name}" if other else f"{one.name} saiu da corrida")
    return state.with_outline(clocks=clocks.race(state.outline.clocks, one, other))


@Command
def chain(turn: Turn, state: Campaign, first: Id, second: Id) -> Campaign:
    """Make one clock unlock another, or with no first one free the second."""
    locked = state.outline.clock(second)
    if not first:
        turn.log(f"{locked.name} não depende mais de outro relógio")
        return _changed(state, replace(locked, after=0))
    key = state.outline.clock(first)
    turn.log(f"{key.name} libera {locked.name}")
    return state.with_outline(clocks=clocks.chain(state.outline.clocks, key, locked))


@Command
def move(turn: Turn, state: Campaign, clock: Id, later: bool) -> Campaign:
    """Trade places with the next or the previous clock in sight."""
    mover = state.outline.clock(clock)
    shown = [each for each in state.outline.clocks if each.archived == mover.archived]
    other = shown[max(0, min(len(shown) - 1, shown.index(mover) + (1 if later else -1)))]
    traded = {mover.id: other, other.id: mover}
    turn.quietly("Ordem dos relógios")
    return state.with_outline(
        clocks=tuple(traded.get(each.id, each) for each in state.outline.clocks)
    )


@Command
def archive(turn: Turn, state: Campaign, clock: Id, archived: bool) -> Campaign:
    """Put a clock away, or bring it back."""
    changed = replace(state.outline.clock(clock), archived=archived)
    turn.log(f"{'Arquivado' if archived else 'De volta à mesa'}: {changed}")
    return _changed(state, changed)


@Command
def delete(turn: Turn, state: Campaign, clock: Id) -> Campaign:
    """Remove a clock."""
    gone = state.outline.clock(clock)
    turn.log(f"Relógio apagado: {gone}")
    return state.with_outline(clocks=clocks.remove(state.outline.clocks, gone))


def new_clock() -> Block:
    """A name and a size."""
    sizes = (action(f"{size} segmentos", add(size, ""), once=True) for size in SIZES)
    return entry("Novo relógio", "Alarme, fuga, ogro…", *sizes)


def _face(board: Board, clock: Clock) -> Block:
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
        "send": fill_to(clock.id, 0),
        "less": action("−", tick(clock.id, -1)) if clock.filled else None,
        "more": None if clock.full or locked else action("+", tick(clock.id, 1)),
        "edit": action(
            clock.name,
            panel=f"outline.relogio:{clock.id}",
            name=dotted(f"Editar {clock.name}", caption),
        ),
    }


def _board_blocks(board: Board) -> list[Maybe]:
    shown = [_face(board, clock) for clock in board if not clock.archived]
    return [group("", *shown, layout="board"), new_clock()]


def board_view(state: Campaign, _argument: int) -> Block:
    """The Mesa."""
    board = state.outline.clocks
    archived = (
        buttons(
            str(clock),
            action("Devolver à mesa", archive(clock.id, False), once=True),
            action("Apagar", delete(clock.id), style="danger", once=True),
        )
        for clock in board
        if clock.archived
    )
    return view(
        "Mesa",
        None
        if board
        else text("Dê um nome a um perigo, uma tarefa ou um oponente, e escolha o tamanho."),
        *_board_blocks(board),
        buttons("", share("clocks", label="Compartilhar os relógios"))
        if any(not clock.archived for clock in board)
        else None,
        group("Arquivados", *archived, fold=True),
        {"type": "awake"},
    )


def clock_view(state: Campaign, clock_id: int) -> Block:
    """One clock's settings; with none, or once it is gone, the board."""
    board = state.outline.clocks
    clock = clocks.find(board, clock_id)
    if clock is None or clock.archived:
        return view("Relógios", *_board_blocks(board))
    # An archived clock stays on offer only so that its link can be undone.
    others = [
        each
        for each in board
        if each.id != clock.id and (not each.archived or clock.id in {each.rival, each.after})
    ]
    rivals = (
        action(
            each.name,
            race(clock.id, 0 if each.id == clock.rival else each.id),
            selected=each.id == clock.rival,
        )
        for each in others
    )
    unlocks = (
        action(
            each.name,
            chain(0 if each.after == clock.id else clock.id, each.id),
            selected=each.after == clock.id,
        )
        for each in others
        if each.after == clock.id or not clocks.waits_for(board, clock, each)
    )
    sizes = (
        action(str(size), reshape(clock.id, size, clock.kind), selected=size == clock.size)
        for size in SIZES
    )
    kinds = (
        action(label, reshape(clock.id, clock.size, kind), selected=kind == clock.kind)
        for kind, label in _KINDS.items()
    )
    return view(
        str(clock),
        field("Nome", clock.name, rename(clock.id, "")),
        buttons("Tipo", *kinds),
        text("Efeitos marcam; consequências apagam." * (clock.kind == "cabo-de-guerra")),
        buttons("Corre contra", *rivals),
        buttons("Ao encher, libera", *unlocks),
        buttons("Segmentos", *sizes),
        buttons(
            "Posição",
            action("← Antes", move(clock.id, False)),
            action("Depois →", move(clock.id, True)),
        )
        if others
        else None,
        buttons(
            "",
            share("clocks", clock.id),
            action("Arquivar", archive(clock.id, True), once=True),
            action("Apagar", delete(clock.id), style="danger", once=True),
        ),
    )
