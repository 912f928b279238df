"""The commands that place a pending effect or consequence. The two are placed separately.

Each command names its `result`, and says how many points of consequence its button showed.
"""

from dataclasses import replace

from rollerlib.campaign.commands import Context, command
from rollerlib.campaign.state import Campaign
from rollerlib.core.codec import Id
from rollerlib.core.refusal import Refused
from rollerlib.core.words import dotted
from rollerlib.games.outline import waiting
from rollerlib.games.outline.commands import heroes, items
from rollerlib.games.outline.commands.clocks import Marks, mark
from rollerlib.games.outline.rules import clocks, gear
from rollerlib.games.outline.rules import hero as rules
from rollerlib.games.outline.rules.hero import Atributo, Hero
from rollerlib.games.outline.state import (
    Pending,
    Points,
    board_of,
    clock_of,
    is_secret,
    next_moment,
    outline_of,
)


def _effect(state: Campaign, result: int) -> Pending:
    """The result with an id. Refuses if its effect no longer waits."""
    pending = waiting.find(state, result)
    if pending is None or not pending.efeito:
        raise Refused("Esse efeito já foi marcado ou dispensado.")
    return pending


def _consequence(state: Campaign, result: int, points: int) -> Pending:
    """The result with an id. Refuses unless its consequence is still of so many points."""
    pending = waiting.consequence(state, result)
    if pending.consequencia != points:
        raise Refused(f"Essa consequência já foi alterada: agora é {pending.consequencia}.")
    return pending


def _victim(state: Campaign, pending: Pending, hero_id: int) -> Hero:
    """A living character on whom a consequence may fall: its owner, or anybody if it has none."""
    hero = outline_of(state).hero(hero_id)
    if pending.hero not in {0, hero.id}:
        raise Refused(f"Essa consequência é de {waiting.owner_name(state, pending)}.")
    rules.check_alive(hero)
    return hero


def _keep_rest(context: Context, state: Campaign, left: Pending) -> Campaign:
    """Keep what is left of a result. The change also shows under the latest roll, if it is its."""
    if state.last and state.last.id == left.roll:
        state = state.with_notes(context.undo_label)
    return waiting.update(context, state, left)


def mark_clock(
    context: Context, state: Campaign, pending: Pending, clock_id: int, marks: int, what: str
) -> Campaign:
    """Put marks on a clock. Of a secret clock, the table learns only that the result is over."""
    clock = clock_of(state, clock_id)
    if not clocks.takes_results(board_of(state), clock):
        raise Refused(f"{clock.name} não aceita marcas agora. Escolha outro destino.")
    cause = dotted(waiting.owner_name(state, pending), what)
    if not is_secret(state, clock):
        return mark(context, state, clock, marks, pending.moment, cause)
    state = mark(context, state, clock, marks, pending.moment, cause)
    context.log(dotted(cause, "o mestre resolveu"))
    return state


def check_direction(state: Campaign, clock_id: int, marks: int) -> None:
    """Refuse a consequence whose button would fill a clock that it now empties, or the reverse."""
    if clocks.consequence_marks(clock_of(state, clock_id), abs(marks)) != marks:
        raise Refused("Esse relógio mudou de tipo. Confira-o antes de marcar.")


@command("outline.suffer")
def suffer(context: Context, state: Campaign, hero: Id, points: Points) -> Campaign:
    """Give a character a pending consequence that was rolled or ruled elsewhere."""
    character = outline_of(state).hero(hero)
    rules.check_alive(character)
    context.log(dotted(character.name, f"Consequência {points}"))
    pending = Pending(context.new_id(), hero, next_moment(state), consequencia=points)
    return waiting.add(context, state, pending)


@command("outline.effect_to_clock")
def effect_to_clock(context: Context, state: Campaign, result: Id, clock: Id) -> Campaign:
    """Mark a pending effect on a clock."""
    pending = _effect(state, result)
    state = mark_clock(context, state, pending, clock, pending.efeito, f"Efeito {pending.efeito}")
    return _keep_rest(context, state, replace(pending, efeito=0))


@command("outline.consequence_to_clock")
def consequence_to_clock(
    context: Context, state: Campaign, result: Id, clock: Id, marks: Marks
) -> Campaign:
    """Mark a pending consequence on a clock. The `marks` are negative in a tug of war."""
    points = abs(marks)
    pending = _consequence(state, result, points)
    check_direction(state, clock, marks)
    state = mark_clock(context, state, pending, clock, marks, f"Consequência {points}")
    return _keep_rest(context, state, replace(pending, consequencia=0))


@command("outline.consequence_to_pa")
def consequence_to_pa(
    context: Context, state: Campaign, result: Id, points: Points, hero: Id
) -> Campaign:
    """Apply a pending consequence to a character as damage."""
    pending = _consequence(state, result, points)
    hurt = rules.take_damage(_victim(state, pending, hero), points, state.house)
    state = heroes.record(context, state, hurt, f"dano {points}")
    return _keep_rest(context, state, replace(pending, consequencia=0))


@command("outline.consequence_to_attribute")
def consequence_to_attribute(
    context: Context, state: Campaign, result: Id, points: Points, hero: Id, atributo: Atributo
) -> Campaign:
    """Apply a pending consequence as the loss of one point of an attribute."""
    pending = _consequence(state, result, points)
    hurt = rules.lose_point(_victim(state, pending, hero), atributo, state.house)
    state = heroes.record(context, state, hurt, "perda de atributo")
    return _keep_rest(context, state, replace(pending, consequencia=0))


@command("outline.use_armour")
def use_armour(context: Context, state: Campaign, result: Id, points: Points, item: Id) -> Campaign:
    """Spend one use of armour on a consequence. An example then belongs to the armour's wearer."""
    pending = _consequence(state, result, points)
    wearer, armour = items.owner_of(state, item)
    _victim(state, pending, wearer.id)
    if not armour.uses:
        raise Refused(f"Esse uso de {armour.name} já foi gasto.")
    left = gear.after_armour(points, state.house)
    worn = items.with_item(wearer, replace(armour, uses=armour.uses - 1))
    state = heroes.record(context, state, worn, f"{armour.name}: consequência {points} → {left}")
    reduced = replace(pending, hero=wearer.id, consequencia=left, resistible=False)
    return _keep_rest(context, state, reduced)


@command("outline.dismiss_effect")
def dismiss_effect(context: Context, state: Campaign, result: Id) -> Campaign:
    """Drop a pending effect, which the story or another phone settles."""
    pending = _effect(state, result)
    context.log(dotted(waiting.owner_name(state, pending), f"Efeito {pending.efeito} dispensado"))
    return waiting.update(context, state, replace(pending, efeito=0))


@command("outline.dismiss_consequence")
def dismiss_consequence(context: Context, state: Campaign, result: Id, points: Points) -> Campaign:
    """Drop a pending consequence, which the story or another phone settles."""
    pending = _consequence(state, result, points)
    context.log(dotted(waiting.owner_name(state, pending), f"Consequência {points} dispensada"))
    return waiting.update(context, state, replace(pending, consequencia=0))
