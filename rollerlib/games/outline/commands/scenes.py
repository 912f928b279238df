"""The commands that put clocks in a scene, and the way in which those clocks reach the table."""

import re
from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Annotated

from rollerlib.campaign.commands import Context, command
from rollerlib.campaign.names import check_limit, free_name, required_name
from rollerlib.campaign.scenes.scene import SceneKind, reading
from rollerlib.campaign.site_catalog import SiteCatalog
from rollerlib.campaign.state import Campaign
from rollerlib.core.codec import Between, Id, Name
from rollerlib.core.refusal import Refused, did_you_mean
from rollerlib.core.words import fold, one_line
from rollerlib.games.outline.rules import clocks
from rollerlib.games.outline.rules.clocks import Board, Clock, Kind, Purpose, Size
from rollerlib.games.outline.scene import OutlineScene
from rollerlib.games.outline.state import (
    MAX_CLOCKS,
    next_moment,
    outline_of,
    seat_of,
    with_outline,
    with_outline_seat,
)
from rollerlib.games.outline.written_clocks import PageClock, read_clock

_DIRECTIVE = re.compile(r"^rel[óo]gio ?: ?", re.IGNORECASE)


class OutlineScenes(SceneKind[OutlineScene]):
    """Outline's scenes."""

    GAME = "outline"
    EXAMPLE_PART = "0/6 Alarme"

    def blank(self, scene_id: int, name: str) -> OutlineScene:
        return OutlineScene(scene_id, name)

    def scenes(self, state: Campaign) -> tuple[OutlineScene, ...]:
        return seat_of(state).scenes

    def with_scenes(self, state: Campaign, scenes: tuple[OutlineScene, ...]) -> Campaign:
        return with_outline_seat(state, scenes=scenes)

    def put_on_table(
        self, context: Context, state: Campaign, scene: OutlineScene, part_ids: Collection[int]
    ) -> Campaign:
        board = outline_of(state).clocks
        check_limit(len(board) + len(part_ids), MAX_CLOCKS, "relógios")
        copies = _earlier_copies(board, scene)
        for part in map(scene.clock, part_ids):
            copy = replace(part, id=context.new_id(), rival=0, after=0, moment=next_moment(state))
            context.log(f"Na mesa: {copy}")
            copies[part.id] = copy
            board = (*board, copy)
        return with_outline(state, clocks=_tied(board, scene, copies, part_ids))

    def read_parts(self, lines: Mapping[int, str], _catalog: SiteCatalog) -> Board:
        written: dict[int, PageClock] = {}
        board: Board = ()
        for part_id, line in lines.items():
            with reading(line):
                clock, filled = read_clock(_DIRECTIVE.sub("", line))
            written[part_id] = clock
            part = Clock(part_id, clock.name, clock.size, filled, clock.kind, purpose=clock.purpose)
            board = (*board, part)
        for part_id, clock in written.items():
            with reading(lines[part_id]):
                board = _with_written_ties(board, part_id, clock)
        return board


SCENES = OutlineScenes()


def _with_written_ties(board: Board, part_id: int, written: PageClock) -> Board:
    def itself() -> Clock:
        return next(each for each in board if each.id == part_id)

    def named(name: str) -> Clock:
        for each in board:
            if fold(each.name) == fold(name):
                return each
        hint = did_you_mean(name, (each.name for each in board))
        raise Refused(f"A cena não tem o relógio “{name}”.{hint}")

    if written.rival:
        board = clocks.race(board, itself(), named(written.rival))
    if written.after:
        board = clocks.chain(board, named(written.after), itself())
    if written.unlocks:
        board = clocks.chain(board, itself(), named(written.unlocks))
    return board


def _earlier_copies(board: Board, scene: OutlineScene) -> dict[int, Clock]:
    """For each clock of a scene that has arrived, the newest one in sight with its name."""
    newest = {clock.name: clock for clock in board if not clock.archived}
    arrived = (part for part in scene.parts if part.id in scene.arrived)
    return {part.id: newest[part.name] for part in arrived if part.name in newest}


def _tied(
    board: Board, scene: OutlineScene, copies: dict[int, Clock], arriving: Collection[int]
) -> Board:
    """The board with each of the scene's races and chains whose second clock is arriving."""
    for part in scene.parts:
        if part.id not in copies:
            continue
        if part.id in arriving and part.rival in copies:
            board = clocks.race(board, copies[part.id], copies[part.rival])
        if part.after in copies and (part.id in arriving or part.after in arriving):
            locked = next(each for each in board if each.id == copies[part.id].id)
            board = clocks.chain(board, copies[part.after], locked)
    return board


def _with_board(context: Context, state: Campaign, scene: OutlineScene, board: Board) -> Campaign:
    context.set_undo_label("Relógio da cena", private=True)
    return SCENES.with_scene(state, replace(scene, parts=board))


def _with_clock(context: Context, state: Campaign, scene: OutlineScene, clock: Clock) -> Campaign:
    return _with_board(context, state, scene, clocks.put(scene.parts, clock))


@command("outline.add_clock_to_scene")
def add_clock(
    context: Context, state: Campaign, scene: Id, size: Size, value: Name, purpose: Purpose = ""
) -> Campaign:
    """Put a new clock in a scene."""
    old = SCENES.scene(state, scene)
    name = one_line(value) or free_name("Relógio", (each.name for each in old.parts))
    clock = Clock(context.new_id(), name, size, purpose=purpose)
    context.log(f"Em {old.name}: {clock}", private=True)
    return SCENES.with_scene(state, old.with_part(clock))


@command("outline.rename_scene_clock")
def rename(context: Context, state: Campaign, scene: Id, part: Id, value: Name) -> Campaign:
    """Change the name of a scene's clock."""
    old = SCENES.scene(state, scene)
    return _with_clock(context, state, old, replace(old.clock(part), name=required_name(value)))


@command("outline.mark_scene_clock")
def mark(
    context: Context, state: Campaign, scene: Id, part: Id, by: Annotated[int, Between(-8, 8)]
) -> Campaign:
    """Change how many marks a scene's clock starts with."""
    old = SCENES.scene(state, scene)
    clock = old.clock(part)
    filled = max(0, min(clock.size, clock.filled + by))
    return _with_clock(context, state, old, replace(clock, filled=filled))


@command("outline.shape_scene_clock")
def shape(
    context: Context,
    state: Campaign,
    scene: Id,
    part: Id,
    size: Size | None = None,
    purpose: Purpose | None = None,
    kind: Kind | None = None,
) -> Campaign:
    """Change the size, the purpose or the kind of a scene's clock."""
    old = SCENES.scene(state, scene)
    clock = old.clock(part)
    if size is not None:
        clock = replace(clock, size=size, filled=min(size, clock.filled))
    if purpose is not None:
        clock = replace(clock, purpose=purpose)
    if kind is not None:
        clock = replace(clock, kind=kind)
    return _with_clock(context, state, old, clock)


@command("outline.race_scene_clocks")
def race(context: Context, state: Campaign, scene: Id, part: Id, rival: Id) -> Campaign:
    """Have a scene's clock race another, or none."""
    old = SCENES.scene(state, scene)
    other = old.clock(rival) if rival else None
    return _with_board(context, state, old, clocks.race(old.parts, old.clock(part), other))


@command("outline.chain_scene_clocks")
def chain(context: Context, state: Campaign, scene: Id, part: Id, after: Id) -> Campaign:
    """Have a scene's clock wait for another to fill, or for none."""
    old = SCENES.scene(state, scene)
    if not after:
        return _with_clock(context, state, old, replace(old.clock(part), after=0))
    board = clocks.chain(old.parts, old.clock(after), old.clock(part))
    return _with_board(context, state, old, board)
