"""Puts a prepared map on the Mesa: an author's `mapa`, or a scene's."""

from collections.abc import Sequence
from dataclasses import replace

from rollerlib.campaign.commands import Context, command
from rollerlib.campaign.state import Campaign
from rollerlib.core.codec import Notes
from rollerlib.core.refusal import Refused
from rollerlib.core.words import fold, without_number
from rollerlib.games.sw import listed, on_map
from rollerlib.games.sw.commands.roster import add_copies
from rollerlib.games.sw.language.maps import AuthorMap, read_map
from rollerlib.games.sw.rules.battle_map import BattleMap, Placed, rows_of
from rollerlib.games.sw.rules.creature import Creature
from rollerlib.games.sw.rules.map_layout import MapLayout, Place, allot
from rollerlib.games.sw.rules.positions.board import size_in_squares
from rollerlib.games.sw.state import sw_of, with_sw
from rollerlib.games.sw.templates import BLANK_FOE, STAND_IN


def written_layout(written: AuthorMap) -> MapLayout:
    """An author's map, with its places in the order of its tokens."""
    board = written.board
    places = (
        Place(*each.square, written.names[each.id], is_hero=each.side == "heroes")
        for each in board.tokens
    )
    return MapLayout(rows_of(board.width, board.height, board.walls), tuple(places))


def current_layout(state: Campaign) -> MapLayout:
    """The Mesa's map as it stands."""
    sw, battle_map = sw_of(state), on_map.map_of(state)
    standing = ((each, battle_map.placed(each.id)) for each in sw.creatures)
    places = (Place(at.x, at.y, who.name, who.hero) for who, at in standing if at)
    return MapLayout(battle_map.rows, tuple(places))


def with_layout(
    context: Context, state: Campaign, layout: MapLayout, creatures: Sequence[Creature]
) -> Campaign:
    """The campaign with a new map, and some creatures in its places. The rest go by their side."""
    allotted = allot(layout.places, creatures)
    tokens = tuple(Placed(place.x, place.y, who) for who, place in allotted.items())
    return with_sw(state, map=BattleMap(context.new_id(), layout.rows, tokens))


def with_latecomers(state: Campaign, layout: MapLayout, late: Sequence[Creature]) -> Campaign:
    """The campaign with some newcomers on the free places of their names, if the map fits."""
    battle_map, board = sw_of(state).map, on_map.board_of(state)
    if battle_map is None or board is None:
        return state
    if (board.width, board.height) != (len(layout.rows[0]), len(layout.rows)):
        return state
    free = [p for p in layout.places if board.is_floor(p.square) and not board.token_on(p.square)]
    allotted = allot(free, late, by_name_only=True)
    tokens = (Placed(place.x, place.y, who) for who, place in allotted.items())
    return with_sw(state, map=replace(battle_map, tokens=(*battle_map.tokens, *tokens)))


@command("sw.place_map")
def place_map(context: Context, state: Campaign, text: Notes) -> Campaign:
    """Put a page's map on the Mesa, in place of any other, with the creatures that it lacks.

    The heroes who are there take the heroes' places. So do the foes, unless the map names its own.
    """
    written = read_map(text)
    layout, present = written_layout(written), sw_of(state).creatures
    if not present and not layout.places:
        raise Refused("Este mapa só tem paredes. Ponha antes as criaturas na Mesa.")
    context.log("Mapa trocado" if sw_of(state).map else "Mapa na mesa")
    taken = allot(layout.places, present, by_name_only=True).values()
    for token, place in zip(written.board.tokens, layout.places, strict=True):
        is_named = without_number(place.name) != written.letters[token.id]
        has_company = any(each.hero == place.is_hero for each in present)
        if place not in taken and (not has_company or (is_named and not place.is_hero)):
            state = add_copies(context, state, _creature_for(state, place, token.size))
    return with_layout(context, state, layout, sw_of(state).creatures)


def _creature_for(state: Campaign, place: Place, size: int) -> Creature:
    """The template or the site's foe that a place is named after, or else a blank sheet."""
    if place.is_hero:
        return Creature(0, place.name, tamanho=size - 1, weapons=(STAND_IN,))
    kind = without_number(place.name)
    of_the_site = (foe for _, foe in listed.foes(state))
    known = (
        each for each in (*sw_of(state).templates, *of_the_site) if fold(each.name) == fold(kind)
    )
    foe = next(known, replace(BLANK_FOE, name=kind))
    if size_in_squares(foe.tamanho) != size:
        foe = replace(foe, tamanho=size - 1)
    return replace(foe, name=place.name, group=foe.group or foe.name)
