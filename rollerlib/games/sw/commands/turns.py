"""The commands that move a fight along, and the rests that follow it."""

from dataclasses import replace
from typing import Annotated

from rollerlib.campaign.commands import Context, command
from rollerlib.campaign.state import Campaign
from rollerlib.core.codec import Between, Id
from rollerlib.core.refusal import Refused
from rollerlib.games.sw.commands import roster
from rollerlib.games.sw.commands.recording import end_grapple, record
from rollerlib.games.sw.rules import derived, fight, narration, wounds_and_pe
from rollerlib.games.sw.rules.conditions import OUTLAST_A_FIGHT
from rollerlib.games.sw.rules.creature import Creature
from rollerlib.games.sw.rules.fight import Creatures, Fight
from rollerlib.games.sw.state import sw_of, with_sw


def pace(state: Campaign, who: Creature) -> int:
    """How many passos a creature covers in one move. A rider goes at the mount's pace."""
    riding = who.condition("Montado")
    mount = sw_of(state).find(riding.about) if riding else None
    return derived.passos(mount or who)


def acting(state: Campaign) -> list[Creature]:
    """The creatures whose turn it is, and that are still standing."""
    members = fight.initiative_groups(sw_of(state).creatures).get(sw_of(state).fight.turn, ())
    return [each for each in members if not derived.is_down(each, state.house)]


def lacking_initiative(state: Campaign) -> list[str]:
    """The keys of the initiative groups that can fight and have not rolled."""
    return [
        key
        for key, members in fight.initiative_groups(sw_of(state).creatures).items()
        if sw_of(state).fight.slot(key) is None
        and not all(derived.is_down(each, state.house) for each in members)
    ]


def _record_all(context: Context, state: Campaign, creatures: Creatures) -> Campaign:
    for creature in creatures:
        if creature != sw_of(state).creature(creature.id):
            state = record(context, state, creature)
    return state


def _pass_turn(context: Context, state: Campaign, order: Fight, at: int) -> Campaign:
    """Give the turn to the first initiative group still standing, from the position `at` on."""
    order, creatures = fight.give_turn(order, sw_of(state).creatures, at, state.house)
    state = with_sw(state, fight=order, follow_ups=(), effects=())
    if members := acting(with_sw(state, creatures=creatures)):
        name = fight.group_name(fight.initiative_groups(creatures)[order.turn])
        context.log(f"Rodada {order.round} · vez de {name}")
        state = with_sw(state, active=members[0].id)
    else:
        context.log(f"Rodada {order.round} · nova iniciativa")
    return _record_all(context, state, creatures)


def with_initiative(
    context: Context, state: Campaign, totals: dict[str, int], *, starts: bool = True
) -> Campaign:
    """Put totals in the order. Once everyone has one, the round starts and the surprise is over."""
    sw = sw_of(state)
    before = sw.fight
    if sw.fight.turn and totals.keys() == fight.initiative_groups(sw.creatures).keys():
        # Everybody rolled again in the middle of a round, so the round starts over.
        before = Fight(sw.fight.round)
    state = with_sw(state, fight=fight.with_totals(before, totals, sw.creatures, state.house))
    if starts and not sw_of(state).fight.turn and not lacking_initiative(state):
        return start_fight.run(context, state)
    return state


@command("sw.start_fight")
def start_fight(context: Context, state: Campaign) -> Campaign:
    """Begin the round with the order as it stands."""
    order = sw_of(state).fight
    if order.turn or not order.order:
        raise Refused("Role a iniciativa para começar uma luta.")
    unsurprised = tuple(each.without_conditions("Surpreso") for each in sw_of(state).creatures)
    state = _record_all(context, state, unsurprised)
    return _pass_turn(context, state, replace(order, round=max(1, order.round)), 0)


@command("sw.set_initiative")
def set_initiative(
    context: Context, state: Campaign, creature: Id, value: Annotated[str, Between(0, 10)]
) -> Campaign:
    """Write down a total that was rolled elsewhere, or overrule one."""
    who, digits = sw_of(state).creature(creature), value.strip().replace("−", "-")
    if not digits.removeprefix("-").isdecimal() or len(digits) > 3:
        raise Refused("Escreva a iniciativa como um número, por exemplo 7.")
    context.log(f"{who.name} · iniciativa {value.strip()}")
    return with_initiative(context, state, {fight.group_key(who): int(digits)}, starts=False)


def _check_turn_can_pass(state: Campaign) -> None:
    if not sw_of(state).fight.turn:
        raise Refused("Role a iniciativa antes.")
    if sw_of(state).has_effect_to_apply():
        raise Refused("Aplique ou descarte o último resultado antes de passar a vez.")


@command("sw.next_turn")
def next_turn(context: Context, state: Campaign) -> Campaign:
    """Pass the turn to the next initiative group."""
    _check_turn_can_pass(state)
    return _pass_turn(
        context, state, sw_of(state).fight, fight.acting_position(sw_of(state).fight) + 1
    )


@command("sw.delay_turn")
def delay(context: Context, state: Campaign) -> Campaign:
    """Let the next initiative group act first."""
    _check_turn_can_pass(state)
    order = fight.after_delay(sw_of(state).fight, sw_of(state).creatures, state.house)
    if order is None:
        raise Refused("Não há mais ninguém para agir antes nesta rodada.")
    return _pass_turn(context, state, order, fight.acting_position(sw_of(state).fight))


@command("sw.start_own_turn")
def start_own_turn(context: Context, state: Campaign, creature: Id) -> Campaign:
    """Start one creature's turn, for a player whose GM keeps the order on another phone."""
    context.log(f"Vez de {sw_of(state).creature(creature).name}")
    return _record_all(context, state, fight.start_turn(sw_of(state).creatures, {creature}))


@command("sw.move")
def move(context: Context, state: Campaign, creature: Id, stand_up: bool) -> Campaign:
    """Spend an action to move, or to stand up."""
    who = sw_of(state).creature(creature).spending_actions(1)
    if stand_up:
        cause = "levanta-se, e provoca ataques de oportunidade"
        return record(context, state, who.without_conditions("Caído"), cause)
    return record(context, state, who, f"anda até {narration.passos(pace(state, who))}")


@command("sw.pick_up_weapon")
def pick_up(context: Context, state: Campaign, creature: Id, weapon: Id) -> Campaign:
    """Spend an action to pick up a fallen weapon."""
    who = sw_of(state).creature(creature).spending_actions(1)
    fallen = next(
        (each for each in who.weapons if each.id == weapon and each.lost == "caída"), None
    )
    if fallen is None:
        raise Refused("Essa arma não está mais no chão.")
    cause = f"pega {fallen.name}, e provoca ataques de oportunidade"
    return record(context, state, who.with_weapon(replace(fallen, lost="")), cause)


@command("sw.end_grapple")
def leave_grapple(context: Context, state: Campaign, creature: Id) -> Campaign:
    """End a grapple with no roll."""
    context.log(f"{sw_of(state).creature(creature).name} · fim da luta agarrada")
    return end_grapple(context, state, creature)


@command("sw.end_fight")
def end_fight(context: Context, state: Campaign, dismiss: bool) -> Campaign:
    """End the fight and all that lasts only within one. With `dismiss`, remove the foes too."""
    context.log("Fim da luta")
    for grapple in sw_of(state).grapples:
        state = end_grapple(context, state, grapple.defender)
    calm = tuple(
        replace(
            each,
            conditions=tuple(c for c in each.conditions if c.name in OUTLAST_A_FIGHT),
            actions=0,
            free_actions=0,
            may_recover=False,
        )
        for each in sw_of(state).creatures
    )
    state = with_sw(state, creatures=calm, fight=Fight(), grapples=(), effects=(), follow_ups=())
    return roster.without_creatures(state, {each.id for each in calm if dismiss and not each.hero})


@command("sw.sleep")
def sleep(context: Context, state: Campaign, creature: Id) -> Campaign:
    """Take a descanso total."""
    return record(
        context, state, wounds_and_pe.sleep(sw_of(state).creature(creature)), "descanso total"
    )


@command("sw.new_session")
def new_session(context: Context, state: Campaign) -> Campaign:
    """Fill everybody's PE again."""
    context.log("Nova sessão: PE cheios")
    return with_sw(
        state, creatures=tuple(replace(each, pe=each.pe_max) for each in sw_of(state).creatures)
    )
