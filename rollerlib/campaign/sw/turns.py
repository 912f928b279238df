"""The commands that move a fight along, and the rests that follow it."""

from dataclasses import replace
from typing import Annotated

from rollerlib.campaign.blocks import Action, action
from rollerlib.campaign.commands import Command, Turn
from rollerlib.campaign.state import Campaign, Draft
from rollerlib.campaign.sw import roster, status
from rollerlib.campaign.sw.cast import spending
from rollerlib.core.codec import Between, Id
from rollerlib.core.refusal import Refused
from rollerlib.core.words import listed
from rollerlib.sw import derived, fight, harm, telling
from rollerlib.sw.creature import Creature
from rollerlib.sw.fight import Creatures, Fight

_LASTING = {"Inconsciente", "Montado", "Indefeso", "Imobilizado"}


def pace(state: Campaign, who: Creature) -> int:
    """The passos of one move. A rider goes at the mount's."""
    riding = who.find("Montado")
    return derived.passos((riding and state.sw.find(riding.about)) or who)


def acting(state: Campaign) -> list[Creature]:
    """Those whose turn it is, and who are still standing."""
    members = fight.sides_of(state.sw.creatures).get(state.sw.fight.turn, ())
    return [each for each in members if not derived.down(each, state.house)]


def unplaced(state: Campaign) -> list[str]:
    """The sides that can fight and have no initiative."""
    return [
        key
        for key, members in fight.sides_of(state.sw.creatures).items()
        if state.sw.fight.slot(key) is None
        and not all(derived.down(each, state.house) for each in members)
    ]


def _all_changed(turn: Turn, state: Campaign, creatures: Creatures) -> Campaign:
    for creature in creatures:
        if creature != state.sw.creature(creature.id):
            state = status.record(turn, state, creature)
    return state


def _hand_over(turn: Turn, state: Campaign, order: Fight, at: int) -> Campaign:
    order, creatures = fight.enter(order, state.sw.creatures, at, state.house)
    moved = state.with_sw(fight=order, offers=(), effects=())
    members = acting(replace(moved, sw=replace(moved.sw, creatures=creatures)))
    whose = (
        f"vez de {fight.side_name(fight.sides_of(creatures)[order.turn])}"
        if members
        else "nova iniciativa"
    )
    turn.log(f"Rodada {order.round} · {whose}")
    return _all_changed(turn, moved.with_sw(active=members[0].id) if members else moved, creatures)


def with_initiative(
    turn: Turn, state: Campaign, totals: dict[str, int], *, starts: bool = True
) -> Campaign:
    """Put totals in the order. Once everyone has one, the round starts and the surprise is over."""
    side = state.sw
    everyone = side.fight.turn and totals.keys() == fight.sides_of(side.creatures).keys()
    before = Fight(side.fight.round) if everyone else side.fight
    state = state.with_sw(fight=fight.placed(before, totals, side.creatures, state.house))
    return (
        start.run(turn, state)
        if starts and not state.sw.fight.turn and not unplaced(state)
        else state
    )


@Command
def start(turn: Turn, state: Campaign) -> Campaign:
    """Begin the round with the order as it stands."""
    order = state.sw.fight
    if order.turn or not order.order:
        raise Refused("Role a iniciativa para começar uma luta.")
    state = _all_changed(turn, state, tuple(each.rid_of("Surpreso") for each in state.sw.creatures))
    return _hand_over(turn, state, replace(order, round=max(1, order.round)), 0)


@Command
def set_initiative(
    turn: Turn, state: Campaign, creature: Id, value: Annotated[str, Between(0, 10)]
) -> Campaign:
    """Write down a total that was rolled elsewhere, or overrule one."""
    who, digits = state.sw.creature(creature), value.strip().replace("−", "-")
    if not digits.removeprefix("-").isdecimal() or len(digits) > 3:
        raise Refused("Escreva a iniciativa como um número, por exemplo 7.")
    turn.log(f"{who.name} · iniciativa {value.strip()}")
    return with_initiative(turn, state, {fight.key_of(who): int(digits)}, starts=False)


def _settled(state: Campaign) -> None:
    if not state.sw.fight.turn:
        raise Refused("Role a iniciativa antes.")
    if any(not effect.empty for effect in state.sw.effects):
        raise Refused("Aplique ou descarte o último resultado antes de passar a vez.")


@Command
def next_turn(turn: Turn, state: Campaign) -> Campaign:
    """Pass the turn on."""
    _settled(state)
    return _hand_over(turn, state, state.sw.fight, fight.position(state.sw.fight) + 1)


@Command
def delay(turn: Turn, state: Campaign) -> Campaign:
    """Let the next side act first."""
    _settled(state)
    order = fight.after_delay(state.sw.fight, state.sw.creatures, state.house)
    if order is None:
        raise Refused("Não há mais ninguém para agir antes nesta rodada.")
    return _hand_over(turn, state, order, fight.position(state.sw.fight))


@Command
def start_own_turn(turn: Turn, state: Campaign, creature: Id) -> Campaign:
    """For a player whose GM keeps the order on another phone."""
    turn.log(f"Vez de {state.sw.creature(creature).name}")
    return _all_changed(turn, state, fight.start_turn(state.sw.creatures, {creature}))


@Command
def take_action(turn: Turn, state: Campaign, creature: Id, stand_up: bool) -> Campaign:
    """Move, or stand up."""
    who = spending(state.sw.creature(creature), 1)
    cause = (
        "levanta-se, e provoca ataques de oportunidade"
        if stand_up
        else f"anda até {telling.passos(pace(state, who))}"
    )
    return status.record(turn, state, who.rid_of("Caído") if stand_up else who, cause)


@Command
def pick_up(turn: Turn, state: Campaign, creature: Id, weapon: Id) -> Campaign:
    """Take a fallen weapon back."""
    who = spending(state.sw.creature(creature), 1)
    for fallen in (each for each in who.weapons if each.id == weapon and each.lost == "caída"):
        cause = f"pega {fallen.name}, e provoca ataques de oportunidade"
        return status.record(turn, state, who.with_weapon(replace(fallen, lost="")), cause)
    raise Refused("Essa arma não está mais no chão.")


@Command
def let_go(turn: Turn, state: Campaign, creature: Id) -> Campaign:
    """End a grapple with no roll."""
    turn.log(f"{state.sw.creature(creature).name} · fim da luta agarrada")
    return status.release(turn, state, creature)


@Command
def finish(turn: Turn, state: Campaign, dismiss: bool) -> Campaign:
    """End the fight and all that lasts only within one, and perhaps remove the foes."""
    turn.log("Fim da luta")
    for hold in state.sw.grapples:
        state = status.release(turn, state, hold.defender)
    calm = tuple(
        replace(
            each,
            conditions=tuple(c for c in each.conditions if c.name in _LASTING),
            actions=0,
            free_actions=0,
            may_recover=False,
        )
        for each in state.sw.creatures
    )
    state = state.with_sw(creatures=calm, fight=Fight(), grapples=(), effects=(), offers=())
    return roster.without(state, {each.id for each in calm if dismiss and not each.hero})


@Command
def sleep(turn: Turn, state: Campaign, creature: Id) -> Campaign:
    """A descanso total."""
    return status.record(turn, state, harm.sleep(state.sw.creature(creature)), "descanso total")


@Command
def new_session(turn: Turn, state: Campaign) -> Campaign:
    """Everybody's PE are full again."""
    turn.log("Nova sessão: PE cheios")
    return state.with_sw(
        creatures=tuple(replace(each, pe=each.pe_max) for each in state.sw.creatures)
    )


def stun_check(creatures: list[Creature]) -> Action | None:
    """The Fibra roll that stunned creatures get as their turn starts."""
    due = [each for each in creatures if each.may_recover and each.has("Atordoado")]
    if not due:
        return None
    draft = Draft(
        "sw: recuperar", due[0].id, others=tuple(each.id for each in due) if due[1:] else ()
    )
    return action(
        "Sair do atordoamento", roll=draft, hint=listed(each.name for each in due), style="primary"
    )
