"""How an Outline character and clocks travel between phones.

Both ends give the things new ids, and drop their ties to whatever stayed behind: the sender so that
nothing else leaks, and the receiver because a link may lie. Secret clocks are in the seat,
which neither end looks at.
"""

from dataclasses import replace
from itertools import count

from rollerlib.campaign.commands import Context
from rollerlib.campaign.ids import NewId
from rollerlib.campaign.names import check_limit
from rollerlib.campaign.sharing import blocks
from rollerlib.campaign.sharing.kind import Order, Preview, ShareKind, Way
from rollerlib.campaign.sharing.merging import ids_on_arrival, merged, namesakes, tidy
from rollerlib.campaign.state import Campaign
from rollerlib.campaign.views.blocks import group, text
from rollerlib.core.words import dotted, listed, plural
from rollerlib.games.outline.clock_ids import remap_board
from rollerlib.games.outline.rules.clocks import Board
from rollerlib.games.outline.rules.hero import ATRIBUTOS, Hero
from rollerlib.games.outline.state import (
    MAX_CLOCKS,
    MAX_HEROES,
    OutlineState,
    next_moment,
    outline_of,
    seat_of,
    with_outline,
    with_outline_seat,
)
from rollerlib.games.outline.views import clock_faces
from rollerlib.protocol import Block


class HeroShare(ShareKind):
    """One character, with their items."""

    NAME = "hero"

    def pack(self, state: Campaign, order: Order) -> Campaign:
        hero = _ordered_hero(state, order)
        if not order.notes:
            hero = replace(hero, notes="")
        new_id = count(1).__next__
        hero = _remap_hero(hero, new_id(), new_id)
        return state.new_campaign(OutlineState(heroes=(hero,)))

    def title(self, _state: Campaign, packed: Campaign) -> str:
        return outline_of(packed).heroes[0].name

    def options(self, state: Campaign, order: Order) -> list[Block | None]:
        hero = _ordered_hero(state, order)
        return [blocks.notes_picker(order) if hero.notes else None, blocks.copy_notice()]

    def is_whole(self, arrived: Campaign) -> bool:
        return len(outline_of(arrived).heroes) == 1

    def preview(self, state: Campaign, arrived: Campaign) -> Preview:
        (hero,) = outline_of(arrived).heroes
        twins = list(namesakes([hero], outline_of(state).heroes).values())
        card = group(
            "",
            text(dotted("Personagem de Outline", hero.concept)),
            text(_scores(hero), "plain"),
            text(f"Inventário: {listed(item.name for item in hero.items)}") if hero.items else None,
            blocks.notes_line(hero.notes),
            layout="card",
        )
        yours = f"A sua ficha: {_scores(twins[0])}" if twins else ""
        return Preview(
            title=tidy(hero.name),
            blocks=(card, blocks.namesake_warning(twins, yours)),
            ways_in=blocks.ways_in(twins, "Adicionar a ficha", "outline/ficha/"),
        )

    def accept(self, context: Context, state: Campaign, arrived: Campaign, way: Way) -> Campaign:
        (hero,) = outline_of(arrived).heroes
        here = outline_of(state).heroes
        ids = ids_on_arrival(context, [hero], here, way)
        hero = _remap_hero(hero, ids[hero.id], context.new_id)
        heroes = merged(context, here, [hero])
        check_limit(len(heroes), MAX_HEROES, "personagens")
        return with_outline_seat(with_outline(state, heroes=heroes), active=hero.id)


class ClocksShare(ShareKind):
    """Some clocks, with the races and chains among them."""

    NAME = "clocks"

    def pack(self, state: Campaign, order: Order) -> Campaign:
        board = blocks.chosen(_in_sight(state), order)
        board = remap_board(board, {clock.id: at for at, clock in enumerate(board, 1)})
        return state.new_campaign(OutlineState(clocks=board))

    def title(self, _state: Campaign, packed: Campaign) -> str:
        board = outline_of(packed).clocks
        return board[0].name if len(board) == 1 else "Relógios"

    def options(self, state: Campaign, order: Order) -> list[Block | None]:
        return [blocks.picker("Quais relógios vão", _in_sight(state), order)]

    def is_whole(self, arrived: Campaign) -> bool:
        return bool(outline_of(arrived).clocks)

    def preview(self, state: Campaign, arrived: Campaign) -> Preview:
        given = outline_of(arrived).clocks
        board = remap_board(given, {clock.id: clock.id for clock in given})
        twins = list(namesakes(board, _in_sight(state)).values())
        return Preview(
            title=plural(len(board), "relógio"),
            blocks=(
                clock_faces.still_faces(board),
                blocks.namesake_warning(twins, dotted(*map(str, twins))),
            ),
            ways_in=blocks.ways_in(twins, "Pôr na mesa", "outline/mesa/", update_by_default=True),
        )

    def accept(self, context: Context, state: Campaign, arrived: Campaign, way: Way) -> Campaign:
        arriving = outline_of(arrived).clocks
        ids = ids_on_arrival(context, arriving, _in_sight(state), way)
        here = [
            replace(clock, rival=0) if clock.rival in ids.values() else clock
            for clock in outline_of(state).clocks
        ]
        board = merged(context, here, remap_board(arriving, ids, next_moment(state)))
        check_limit(len(board), MAX_CLOCKS, "relógios")
        return with_outline(state, clocks=board)


def _ordered_hero(state: Campaign, order: Order) -> Hero:
    return outline_of(state).hero(order.ids[0] if order.ids else seat_of(state).active)


def _in_sight(state: Campaign) -> Board:
    return tuple(clock for clock in outline_of(state).clocks if not clock.archived)


def _scores(hero: Hero) -> str:
    scores = (f"{name} {hero[name]}" for name in ATRIBUTOS)
    return dotted(*scores, f"PA {hero.pa}", f"Bravura {hero.bravura}", *hero.afflictions)


def _remap_hero(hero: Hero, hero_id: int, new_id: NewId) -> Hero:
    items = tuple(replace(item, id=new_id(), name=tidy(item.name)) for item in hero.items)
    return replace(hero, id=hero_id, name=tidy(hero.name), items=items)
