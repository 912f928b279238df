"""The commands that move a fight along, and the rests that follow it."""

from dataclasses import replace
from typing import Annotated

from rollerlib.campaign.commands import Context, command
from rollerlib.campaign.state import Campaign
from rollerlib.core.codec import Between, Id
from rollerlib.core.refusal import Refused
from rollerlib.games.sw.commands import roster
from rollerlib.games.sw.commands.recording import end_grapple, record
from rollerlib.games.sw.rules import derived, fight, harm, narration
from rollerlib.games.sw.rules.conditions import OUTLAST_A_FIGHT
from rollerlib.games.sw.rules.creature import Creature
from rollerlib.games.sw.rules.fight import Creatures, Fight
from rollerlib.games.sw.state import sw_of, with_sw


def pace(state: Campaign, who: Creature) -> int:
    """The passos of one move. A rider goes at the mount's."""
    riding = who.condition("Montado")
    mount = sw_of(state).find(riding.about) if riding else None
    return derived.passos(mount or who)


def acting(state: Campaign) -> list[Creature]:
    """The creatures whose turn it is, and that are still standing."""
    members = fight.initiative_groups(sw_of(state).creatures).get(sw_of(state).fight.turn, ())
    return [each for each in members if not derived.down(each, state.house)]


def lacking_initiative(state: Campaign) -> list[str]:
    """The keys of the groups that can fight and have no initiative."""
    return [
        key
        for key, members in fight.initiative_groups(sw_of(state).creatures).items()
        if sw_of(state).fight.slot(key) is None
        and not all(derived.down(each, state.house) for each in members)
    ]


def _record_all(context: Context, state: Campaign, creatures: Creatures) -> Campaign:
    for creature in creatures:
        if creature != sw_of(state).creature(creature.id):
            state = record(context, state, creature)
    return state


def _hand_over(context: Context, state: Campaign, order: Fight, at: int) -> Campaign:
    order, creatures = fight.enter(order, sw_of(state).creatures, at, state.house)
    moved = with_sw(state, fight=order, follow_ups=(), effects=())
    members = acting(with_sw(moved, creatures=creatures))
    whose = (
        f"vez de {fight.group_name(fight.initiative_groups(creatures)[order.turn])}"
        if members
        else "nova iniciativa"
    )
    context.log(f"Rodada {order.round} · {whose}")
    return _record_all(
        context, with_sw(moved, active=members[0].id) if members else moved, creatures
    )


def with_initiative(
    context: Context, state: Campaign, totals: dict[str, int], *, starts: bool = True
) -> Campaign:
    """Put totals in the order. Once everyone has one, the round starts and the surprise is over."""
    sw = sw_of(state)
    everyone = sw.fight.turn and totals.keys() == fight.initiative_groups(sw.creatures).keys()
    before = Fight(sw.fight.round) if everyone else sw.fight
    state = with_sw(state, fight=fight.placed(before, totals, sw.creatures, state.house))
    return (
        start.run(context, state)
        if starts and not sw_of(state).fight.turn and not lacking_initiative(state)
        else state
    )


@command("sw.start_fight")
def start(context: Context, state: Campaign) -> Campaign:
    """Begin the round with the order as it stands."""
    order = sw_of(state).fight
    if order.turn or not order.order:
        raise Refused("Role a iniciativa para começar uma luta.")
    state = _record_all(
        context,
        state,
        tuple(each.without_conditions("Surpreso") for each in sw_of(state).creatures),
    )
    return _hand_over(context, state, replace(order, round=max(1, order.round)), 0)


@command("sw.set_initiative")
def set_initiative(
    context: Context, state: Campaign, creature: Id, value: Annotated[str, Between(0, 10)]
) -> Campaign:
    """Write down a total that was rolled elsewhere, or overrule one."""
    who, digits = sw_of(state).creature(creature), value.strip().replace("−", "-")
    if not digits.removeprefix("-").isdecimal() or len(digits) > 3:
        raise Refused("Escreva a iniciativa como um número, por exemplo 7.")
    context.log(f"{who.name} · iniciativa {value.strip()}")
    return with_initiative(context, state, {fight.key_of(who): int(digits)}, starts=False)


def _check_turn_can_pass(state: Campaign) -> None:
    if not sw_of(state).fight.turn:
        raise Refused("Role a iniciativa antes.")
    if sw_of(state).has_effect_to_apply():
        raise Refused("Aplique ou descarte o último resultado antes de passar a vez.")


@command("sw.next_turn")
def next_turn(context: Context, state: Campaign) -> Campaign:
    """Pass the turn on."""
    _check_turn_can_pass(state)
    return _hand_over(context, state, sw_of(state).fight, fight.position(sw_of(state).fight) + 1)


@command("sw.delay_turn")
def delay(context: Context, state: Campaign) -> Campaign:
    """Let the next group act first."""
    _check_turn_can_pass(state)
    order = fight.after_delay(sw_of(state).fight, sw_of(state).creatures, state.house)
    if order is None:
        raise Refused("Não há mais ninguém para agir antes nesta rodada.")
    return _hand_over(context, state, order, fight.position(sw_of(state).fight))


@command("sw.start_own_turn")
def start_own_turn(context: Context, state: Campaign, creature: Id) -> Campaign:
    """Start one creature's turn, for a player whose GM keeps the order on another phone."""
    context.log(f"Vez de {sw_of(state).creature(creature).name}")
    return _record_all(context, state, fight.start_turn(sw_of(state).creatures, {creature}))


@command("sw.move")
def take_action(context: Context, state: Campaign, creature: Id, stand_up: bool) -> Campaign:
    """Move, or stand up."""
    who = sw_of(state).creature(creature).spending_actions(1)
    cause = (
        "levanta-se, e provoca ataques de oportunidade"
        if stand_up
        else f"anda até {narration.passos(pace(state, who))}"
    )
    return record(context, state, who.without_conditions("Caído") if stand_up else who, cause)


@command("sw.pick_up_weapon")
def pick_up(context: Context, state: Campaign, creature: Id, weapon: Id) -> Campaign:
    """Take a fallen weapon back."""
    who = sw_of(state).creature(creature).spending_actions(1)
    for fallen in (each for each in who.weapons if each.id == weapon and each.lost == "caída"):
        cause = f"pega {fallen.name}, e provoca ataques de oportunidade"
        return record(context, state, who.with_weapon(replace(fallen, lost="")), cause)
    raise Refused("Essa arma não está mais no chão.")


@command("sw.end_grapple")
def let_go(context: Context, state: Campaign, creature: Id) -> Campaign:
    """End a grapple with no roll."""
    context.log(f"{sw_of(state).creature(creature).name} · fim da luta agarrada")
    return end_grapple(context, state, creature)


@command("sw.end_fight")
def finish(context: Context, state: Campaign, dismiss: bool) -> Campaign:
    """End the fight and all that lasts only within one, and perhaps remove the foes."""
    context.log("Fim da luta")
    for hold in sw_of(state).grapples:
        state = end_grapple(context, state, hold.defender)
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
    return record(context, state, harm.sleep(sw_of(state).creature(creature)), "descanso total")


@command("sw.new_session")
def new_session(context: Context, state: Campaign) -> Campaign:
    """Fill everybody's PE again."""
    context.log("Nova sessão: PE cheios")
    return with_sw(
        state, creatures=tuple(replace(each, pe=each.pe_max) for each in sw_of(state).creatures)
    )
