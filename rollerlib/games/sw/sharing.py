"""How an SW creature and a whole fight travel between phones."""

from dataclasses import replace
from itertools import count

from rollerlib.campaign.commands import Context
from rollerlib.campaign.ids import NewId
from rollerlib.campaign.names import check_limit
from rollerlib.campaign.sharing import blocks
from rollerlib.campaign.sharing.kind import Order, Preview, ShareKind, Way, WayIn
from rollerlib.campaign.sharing.merging import ids_on_arrival, merged, namesakes
from rollerlib.campaign.state import Campaign
from rollerlib.campaign.views.blocks import group, text
from rollerlib.core.refusal import Refused
from rollerlib.core.words import dotted, listed, plural
from rollerlib.games.sw import wording
from rollerlib.games.sw.commands import roster, turns, waiting
from rollerlib.games.sw.remap import remap
from rollerlib.games.sw.rolls.house_manobras import with_known
from rollerlib.games.sw.rules import fight, traits
from rollerlib.games.sw.rules.battle_map import BattleMap
from rollerlib.games.sw.rules.creature import Creature
from rollerlib.games.sw.rules.fight import Fight
from rollerlib.games.sw.seat import active_creature, with_sw_seat
from rollerlib.games.sw.state import MAX_CREATURES, SwState, sw_of, with_new_turn, with_sw
from rollerlib.protocol import Block


class CreatureShare(ShareKind):
    """One creature, or one template, which goes as a creature that is in no fight."""

    NAME = "creature"
    WAYS = ("add", "replace", "template")

    def pack(self, state: Campaign, order: Order) -> Campaign:
        new_id = count(1).__next__
        going = _going(self._source(state, order), order, new_id)
        house_manobras = sw_of(state).house_manobras
        return state.new_campaign(SwState(creatures=going.creatures, house_manobras=house_manobras))

    def title(self, _state: Campaign, packed: Campaign) -> str:
        return sw_of(packed).creatures[0].name

    def options(self, state: Campaign, order: Order) -> list[Block | None]:
        return [_notes_picker(self._source(state, order), order), blocks.copy_notice()]

    def is_whole(self, arrived: Campaign) -> bool:
        return len(sw_of(arrived).creatures) == 1

    def preview(self, state: Campaign, arrived: Campaign) -> Preview:
        shown = _under_these_switches(state, arrived)
        (who,) = sw_of(shown).creatures
        twins = list(namesakes([who], sw_of(state).creatures).values())
        card = group(
            "",
            text(f"Ficha de SW: {who.role}"),
            text(_standing(shown, who), "plain"),
            text(dotted(*(f"{name} d{who.sides(name)}" for name in traits.ATRIBUTOS))),
            text(dotted(*(f"{name} {rank}" for name, rank in who.ranks.items()))),
            text(dotted(*map(wording.describe_weapon, who.weapons))),
            text(dotted(*(each.name for each in who.abilities))),
            text(dotted(*who.belongings)),
            _house_manobras_line(arrived),
            blocks.notes_line(who.notes),
            layout="card",
        )
        if who.hero:
            ways_in = blocks.ways_in(twins, "Adicionar a ficha", "sw/ficha/")
        else:
            ways_in = (*blocks.ways_in(twins, "Pôr na mesa", "sw/mesa/"), _as_template(state, who))
        yours = f"A sua ficha: {_standing(state, twins[0])}" if twins else ""
        warning = blocks.namesake_warning(twins, yours)
        return Preview(title=who.name, blocks=(card, warning), ways_in=ways_in)

    def accept(self, context: Context, state: Campaign, arrived: Campaign, way: Way) -> Campaign:
        arriving = SwState(creatures=sw_of(arrived).creatures)
        if way == "template":
            ids = {each.id: context.new_id() for each in arriving.creatures}
            (foe,) = remap(arriving, ids, context.new_id).creatures
            state = roster.with_template(context, state, foe)
        else:
            state = _take_in(context, state, arriving, way)
        return with_known(state, sw_of(arrived).known_manobras())

    def _source(self, state: Campaign, order: Order) -> SwState:
        sw = sw_of(state)
        templates = tuple(each for each in sw.templates if each.id in order.ids)
        return SwState(creatures=templates) if templates else sw


class FightShare(ShareKind):
    """Some creatures, with their grapples, their order of turns and their map."""

    NAME = "fight"
    WAYS = ("add", "replace", "skip")

    def pack(self, state: Campaign, order: Order) -> Campaign:
        new_id = count(1).__next__
        going = _going(sw_of(state), order, new_id)
        return state.new_campaign(replace(going, house_manobras=sw_of(state).house_manobras))

    def title(self, _state: Campaign, packed: Campaign) -> str:
        creatures = sw_of(packed).creatures
        return creatures[0].name if len(creatures) == 1 else "Luta"

    def options(self, state: Campaign, order: Order) -> list[Block | None]:
        sw = sw_of(state)
        who_goes = blocks.picker("Quem vai", sw.creatures, order)
        return [_notes_picker(sw, order), who_goes, blocks.copy_notice()]

    def is_whole(self, arrived: Campaign) -> bool:
        return bool(sw_of(arrived).creatures)

    def preview(self, state: Campaign, arrived: Campaign) -> Preview:
        shown = _under_these_switches(state, arrived)
        arriving = sw_of(shown)
        twins = list(namesakes(arriving.creatures, sw_of(state).creatures).values())
        about_the_order = ""
        if twins and arriving.fight.turn:
            about_the_order = "Ao atualizar, a ordem de iniciativa e a vez vêm junto."
        elif sw_of(state).fight.order:
            about_the_order = "Você já tem uma luta em andamento: quem chega rola a iniciativa."
        elif arriving.fight.order:
            about_the_order = "A ordem de iniciativa vem junto."
        ways_in = blocks.ways_in(twins, "Pôr na mesa", "sw/mesa/", update_by_default=True)
        if 0 < len(twins) < len(arriving.creatures):
            ways_in += (
                WayIn("Trazer só os outros", "skip", "sw/mesa/", "Os seus ficam como estão"),
            )
        lines = (text(_standing(shown, each)) for each in arriving.creatures)
        return Preview(
            title=f"Luta com {plural(len(arriving.creatures), 'criatura')}",
            blocks=(
                blocks.namesake_warning(twins),
                group("", *lines, layout="card"),
                text(about_the_order),
                text(_about_the_map(sw_of(state), arriving, has_twins=bool(twins))),
                _house_manobras_line(arrived),
            ),
            ways_in=ways_in,
        )

    def accept(self, context: Context, state: Campaign, arrived: Campaign, way: Way) -> Campaign:
        has_ended = way == "replace" and _is_over_for_everybody(state, sw_of(arrived))
        state = _take_in(context, state, sw_of(arrived), way)
        if has_ended:
            state = with_new_turn(state, Fight())
        return with_known(state, sw_of(arrived).known_manobras())


def _about_the_map(here: SwState, arriving: SwState, *, has_twins: bool) -> str:
    if arriving.map is None:
        return ""
    if here.map is None:
        return "O mapa vem junto."
    if has_twins:
        return "Ao atualizar, o mapa que chega toma o lugar do seu."
    return "Você já tem um mapa: quem chega entra nele."


def _is_over_for_everybody(state: Campaign, arriving: SwState) -> bool:
    """Whether all who are in this phone's fight arrive again, and in no order of turns."""
    here = sw_of(state)
    arrive_again = list(namesakes(arriving.creatures, here.creatures).values())
    fighting = (each for each in here.creatures if here.fight.slot(fight.group_key(each)))
    has_ended = bool(here.fight.order) and not arriving.fight.order
    return has_ended and all(each in arrive_again for each in fighting)


def _going(source: SwState, order: Order, new_id: NewId) -> SwState:
    """The creatures that an order names, with new ids."""
    ids = {each.id: new_id() for each in blocks.chosen(source.creatures, order)}
    going = remap(source, ids, new_id)
    if order.notes:
        return going
    return replace(going, creatures=tuple(replace(each, notes="") for each in going.creatures))


def _notes_picker(source: SwState, order: Order) -> Block | None:
    if any(each.notes for each in blocks.chosen(source.creatures, order)):
        return blocks.notes_picker(order)
    return None


def _under_these_switches(state: Campaign, arrived: Campaign) -> Campaign:
    """The arriving creatures alone, under the switches that they will play by."""
    sw = sw_of(arrived)
    tidied = remap(sw, {each.id: each.id for each in sw.creatures}, count(1).__next__)
    return state.new_campaign(tidied, switches=state.switches)


def _house_manobras_line(arrived: Campaign) -> Block | None:
    names = [manobra.name for manobra in sw_of(arrived).known_manobras()]
    return text(f"Manobras da casa: {listed(names)}") if names else None


def _standing(state: Campaign, who: Creature) -> str:
    return dotted(wording.one_line_summary(state, who), wording.defences(state, who))


def _as_template(state: Campaign, foe: Creature) -> WayIn:
    name = roster.template_name(foe)
    is_known = any(each.name == name for each in sw_of(state).templates)
    label = "Substituir o modelo" if is_known else "Guardar como modelo"
    return WayIn(label, "template", "sw/mesa/", name)


def _take_in(context: Context, state: Campaign, arriving: SwState, way: Way) -> Campaign:
    here = sw_of(state)
    ids = ids_on_arrival(context, arriving.creatures, here.creatures, way)
    arriving = remap(arriving, ids, context.new_id)
    taken = [each for each in arriving.creatures if way != "skip" or not here.find(each.id)]
    if not taken:
        raise Refused("Todos eles já estão na mesa.")
    creatures = merged(context, here.creatures, taken)
    check_limit(len(creatures), MAX_CREATURES, "criaturas")
    taken_ids = {each.id for each in taken}
    is_update = any(here.find(each.id) for each in taken)
    is_lone_hero = len(arriving.creatures) == 1 and taken[0].hero
    state = with_sw(
        state,
        creatures=creatures,
        grapples=(
            *(each for each in here.grapples if not taken_ids & each.members()),
            *(each for each in arriving.grapples if taken_ids >= each.members()),
        ),
    )
    state = _with_order(context, state, arriving.fight, is_update=is_update)
    if arriving.map and (is_update or not here.map):
        state = with_sw(state, map=_updated_map(here.map, arriving.map))
    if is_lone_hero:
        return with_sw_seat(state, active=taken[0].id)
    if active_creature(state):
        return state
    return with_sw_seat(state, active=(turns.acting(state) or taken)[0].id)


def _updated_map(here: BattleMap | None, arriving: BattleMap) -> BattleMap:
    """The map that arrives, on which those who are only on this phone keep their squares."""
    if here is None:
        return arriving
    only_here = tuple(each for each in here.tokens if not arriving.placed(each.creature))
    return replace(arriving, id=here.id, tokens=(*arriving.tokens, *only_here))


def _with_order(context: Context, state: Campaign, arriving: Fight, *, is_update: bool) -> Campaign:
    """An update brings its round and its turn. Newcomers to a fight roll their own initiative."""
    here = sw_of(state)
    if not arriving.order:
        return state
    if not here.fight.order:
        return with_new_turn(state, arriving)
    if not is_update or not arriving.turn:
        return state
    only_here = {slot.key: slot.total for slot in here.fight.order if not arriving.slot(slot.key)}
    updated = fight.with_totals(arriving, only_here, here.creatures, state.house)
    if (updated.round, updated.turn) == (here.fight.round, here.fight.turn):
        return with_sw(state, fight=updated)
    state = waiting.end_turn_of(context, state, {each.id for each in here.creatures})
    return with_new_turn(state, updated)
