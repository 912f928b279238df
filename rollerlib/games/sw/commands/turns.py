"""The commands that move a fight along."""

from dataclasses import replace
from typing import Annotated

from rollerlib.campaign.commands import Context, command
from rollerlib.campaign.expecting import Fingerprint, check_unchanged, fingerprint
from rollerlib.campaign.state import Campaign
from rollerlib.core.codec import Between, Id
from rollerlib.core.refusal import Refused
from rollerlib.core.words import listed
from rollerlib.games.sw import on_map
from rollerlib.games.sw.commands import opportunities, roster, waiting
from rollerlib.games.sw.commands.recording import end_grapple, record
from rollerlib.games.sw.rules import derived, fight, narration, wounds_and_pe
from rollerlib.games.sw.rules.conditions import Condition, ConditionName
from rollerlib.games.sw.rules.creature import MAX_QUANTITY, Creature, Quantity
from rollerlib.games.sw.rules.fight import Creatures, Fight
from rollerlib.games.sw.seat import with_sw_seat
from rollerlib.games.sw.state import sw_of, with_new_turn, with_sw


def pace(state: Campaign, who: Creature) -> int:
    """How many passos a creature covers in one move. A rider goes at the mount's pace."""
    return derived.passos(sw_of(state).mount_of(who) or who)


def whole_group_acting(state: Campaign) -> Creatures:
    """The creatures whose turn it is, even those that fell during it."""
    return fight.initiative_groups(sw_of(state).creatures).get(sw_of(state).fight.turn, ())


def acting(state: Campaign) -> list[Creature]:
    """The creatures whose turn it is, and that are still standing."""
    return [each for each in whole_group_acting(state) if not derived.is_down(each, state.house)]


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


def _pass_turn(context: Context, state: Campaign, order: Fight) -> Campaign:
    """Give the turn to the first initiative group that has yet to act and is still standing."""
    order, creatures = fight.give_turn(order, sw_of(state).creatures, state.house)
    state = with_new_turn(state, order)
    if members := acting(with_sw(state, creatures=creatures)):
        name = fight.group_name(fight.initiative_groups(creatures)[order.turn])
        context.log(f"Rodada {order.round} · vez de {name}", kind="routine")
        if state.is_gm:
            state = with_sw_seat(state, active=members[0].id)
    else:
        context.log(f"Rodada {order.round} · nova iniciativa", kind="routine")
    state = waiting.end_turn_of(context, state, {each.id for each in creatures})
    return _record_all(context, state, creatures)


def with_initiative(
    context: Context, state: Campaign, totals: dict[str, int], *, starts: bool = True
) -> Campaign:
    """Put totals in the order. Once everyone has one, the round starts and the surprise is over.

    A total that comes before anybody has acted may take the round's first turn.
    """
    sw = sw_of(state)
    before = sw.fight
    if sw.fight.turn and totals.keys() == fight.initiative_groups(sw.creatures).keys():
        # Everybody rolled again in the middle of a round, so the round starts over.
        before = Fight(sw.fight.round)
    order = fight.with_totals(before, totals, sw.creatures, state.house)
    state = with_sw(state, fight=order)
    if order.turn and order.order[0].key != order.turn and not _has_the_round_begun(state):
        return _pass_turn(context, state, order)
    if starts and not sw_of(state).fight.turn and not lacking_initiative(state):
        return start_fight.run(context, state, sw_of(state).turn_number)
    return state


def _has_the_round_begun(state: Campaign) -> bool:
    sw = sw_of(state)
    is_rolling = any(
        roll.draft.actor in {each.id for each in acting(state)} for roll in state.paused
    )
    return (
        is_rolling or bool(sw.results_to_apply()) or fight.has_anybody_acted(sw.fight, sw.creatures)
    )


@command("sw.start_fight")
def start_fight(context: Context, state: Campaign, turn_number: Id) -> Campaign:
    """Begin the round with the order as it stands."""
    order = sw_of(state).fight
    if order.turn or sw_of(state).turn_number != turn_number:
        raise Refused("Essa rodada já começou.")
    if not order.order:
        raise Refused("Role a iniciativa para começar uma luta.")
    unsurprised = tuple(each.without_conditions("Surpreso") for each in sw_of(state).creatures)
    state = _record_all(context, state, unsurprised)
    return _pass_turn(context, state, replace(order, round=max(1, order.round)))


@command("sw.set_initiative")
def set_initiative(
    context: Context, state: Campaign, creature: Id, value: Annotated[str, Between(0, 10)]
) -> Campaign:
    """Write down a total that was rolled elsewhere, or overrule one."""
    who, digits = sw_of(state).creature(creature), value.strip().replace("−", "-")
    if not digits.removeprefix("-").isdecimal() or len(digits) > 3:
        raise Refused("Escreva a iniciativa como um número, por exemplo 7.")
    context.log(f"{who.name} · iniciativa {value.strip()}", kind="routine")
    return with_initiative(context, state, {fight.group_key(who): int(digits)}, starts=False)


def _check_nothing_to_apply(state: Campaign, before: str) -> None:
    sw = sw_of(state)
    owners = dict.fromkeys(sw.creature(result.owner).name for result in sw.results_to_apply())
    if owners:
        raise Refused(f"Aplique ou descarte o resultado de {listed(owners)} antes de {before}.")


def _check_turn_can_pass(state: Campaign, turn_number: int) -> None:
    check_unchanged(turn_number, sw_of(state).turn_number, "Essa vez já passou.")
    if not sw_of(state).fight.turn:
        raise Refused("Role a iniciativa antes.")
    _check_nothing_to_apply(state, "passar a vez")


@command("sw.next_turn")
def next_turn(context: Context, state: Campaign, turn_number: Id) -> Campaign:
    """Pass the turn to the next initiative group."""
    _check_turn_can_pass(state, turn_number)
    return _pass_turn(context, state, fight.end_turn(sw_of(state).fight))


@command("sw.delay_turn")
def delay(context: Context, state: Campaign, turn_number: Id) -> Campaign:
    """Let the next initiative group act first."""
    _check_turn_can_pass(state, turn_number)
    order = fight.after_delay(sw_of(state).fight, sw_of(state).creatures, state.house)
    if order is None:
        raise Refused("Não há mais ninguém para agir antes nesta rodada.")
    return _pass_turn(context, state, order)


def own_turn_fingerprint(state: Campaign, who: Creature) -> int:
    """The fingerprint of all that the start of a creature's turn would change."""
    timed = [
        (each.id, condition)
        for each in sw_of(state).creatures
        for condition in each.conditions
        if condition.until == who.id
    ]
    return fingerprint(who.actions, who.free_actions, who.may_recover, who.has("Atordoado"), timed)


@command("sw.start_own_turn")
def start_own_turn(
    context: Context, state: Campaign, creature: Id, expects: Fingerprint
) -> Campaign:
    """Start one creature's turn, for a player whose GM keeps the order on another phone."""
    who = sw_of(state).creature(creature)
    message = f"O turno de {who.name} já começou, ou a ficha mudou. Confira antes de repetir."
    check_unchanged(expects, own_turn_fingerprint(state, who), message)
    context.log(f"Vez de {who.name}", kind="routine")
    state = waiting.end_turn_of(context, state, {creature})
    return _record_all(context, state, fight.start_turn(sw_of(state).creatures, {creature}))


def waiting_on_others(who: Creature) -> list[Condition]:
    """A creature's conditions that end with the turn of somebody on another phone."""
    return [each for each in who.conditions if each.elsewhere]


@command("sw.start_turn_elsewhere")
def start_turn_elsewhere(
    context: Context, state: Campaign, creature: Id, name: ConditionName, turns: int
) -> Campaign:
    """Note that whoever caused a condition from another phone has started a turn."""
    who = sw_of(state).creature(creature)
    for condition in waiting_on_others(who):
        if (condition.name, condition.turns) == (name, turns):
            later = (
                each.one_turn_later() if each is condition else each for each in who.conditions
            )
            who = replace(who, conditions=tuple(filter(None, later)))
            return record(context, state, who, f"vez de quem causou {name}")
    raise Refused("Essa condição já acabou, ou esse turno já foi contado.")


@command("sw.move")
def move(context: Context, state: Campaign, creature: Id, actions_spent: Quantity) -> Campaign:
    """Spend one more action, to move. On a map, the token then has those passos to walk."""
    who = sw_of(state).creature(creature)
    message = f"As ações de {who.name} mudaram. Confira antes de andar de novo."
    check_unchanged(actions_spent, who.actions, message)
    passos = pace(state, who)
    battle_map = sw_of(state).map
    if battle_map and battle_map.placed(who.id):
        spare = min(MAX_QUANTITY, on_map.movement_of(state, who.id).spare + passos)
        state = on_map.with_movement(state, who.id, spare=spare)
    cause = f"anda até {narration.passos(passos)}"
    return record(context, state, who.spending_actions(1), cause)


@command("sw.stand_up")
def stand_up(context: Context, state: Campaign, creature: Id) -> Campaign:
    """Spend an action to stand up."""
    who = sw_of(state).creature(creature)
    if not who.has("Caído"):
        raise Refused(f"{who.name} já está de pé.")
    who = who.spending_actions(1).without_conditions("Caído")
    state = record(context, state, who, "levanta-se, e provoca ataques de oportunidade")
    return _provoking(context, state, who)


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
    state = record(context, state, who.with_weapon(replace(fallen, lost="")), cause)
    return _provoking(context, state, who)


def _provoking(context: Context, state: Campaign, who: Creature) -> Campaign:
    """Offer an opportunity attack to each enemy. The offers share an id, as a roll's do."""
    occasion = context.new_id()
    for follow_up in opportunities.against(state, who):
        state = waiting.add_follow_up(context, state, replace(follow_up, roll=occasion))
    return state


def fight_fingerprint(state: Campaign) -> int:
    """The fingerprint of where a fight stands, and of who its foes are."""
    sw = sw_of(state)
    foes = [each.id for each in sw.creatures if not each.hero]
    return fingerprint(sw.turn_number, foes)


@command("sw.end_fight")
def end_fight(context: Context, state: Campaign, dismiss: bool, expects: Fingerprint) -> Campaign:
    """End the fight and all that lasts only within one. `dismiss` removes the foes and the map."""
    message = "Essa luta já acabou, ou seguiu adiante. Confira a Mesa antes de encerrar."
    check_unchanged(expects, fight_fingerprint(state), message)
    _check_nothing_to_apply(state, "encerrar a luta")
    context.log("Fim da luta")
    state = waiting.dismiss(context, state, sw_of(state).follow_ups, "no fim da luta")
    for grapple in sw_of(state).grapples:
        state = end_grapple(context, state, grapple.defender)
    calm = tuple(map(wounds_and_pe.calm, sw_of(state).creatures))
    state = with_sw(with_new_turn(state, Fight()), creatures=calm, grapples=(), results=())
    if not dismiss:
        return state
    state = with_sw(state, map=None)
    return roster.without_creatures(context, state, {each.id for each in calm if not each.hero})
