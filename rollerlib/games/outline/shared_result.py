"""How what is left of a roll's result travels in that roll's link, and is applied on arrival.

It goes as the `example` of the parcel's seat. It keeps its id, which is how the receiver knows it
again in another link, such as that of a later resistance.
"""

from dataclasses import replace
from functools import partial
from typing import Any

from rollerlib.campaign.applied import was_applied
from rollerlib.campaign.state import Campaign, LastRoll
from rollerlib.campaign.views.blocks import action, text
from rollerlib.core.play import Play
from rollerlib.core.refusal import Refused
from rollerlib.core.result import play
from rollerlib.core.roll import Roll
from rollerlib.games.outline import waiting
from rollerlib.games.outline.commands import heroes, pending, received
from rollerlib.games.outline.language import Acao, Resistencia
from rollerlib.games.outline.rules import pools
from rollerlib.games.outline.rules.hero import take_damage
from rollerlib.games.outline.rules.outcomes import POINTS
from rollerlib.games.outline.state import OutlineSeat, Pending, all_pending, outline_of, seat_of
from rollerlib.games.outline.views import destinations
from rollerlib.language import Language
from rollerlib.protocol import Action, Command, Destinations, Text

_POOLS = Language((Acao, Resistencia), examples={}, page_only={})
_HIGHEST_EFFECT = pools.acao_result("critico", "baixo", assistivo=True).efeito

_LIES = (
    "Este link não confere: o efeito ou a consequência que ele traz não vem dessa rolagem. "
    "Peça que o enviem de novo."
)


def shared_result(state: Campaign, last: LastRoll) -> OutlineSeat | None:
    """What still waits of the latest roll's result.

    Its owner stays behind, and so does its moment, which counts the changes to secret clocks too.
    """
    for result in all_pending(state):
        if result.roll == last.id:
            left = Pending(result.id, efeito=result.efeito, consequencia=result.consequencia)
            return OutlineSeat(example=left)
    return None


def received_result(state: Campaign, arrived: Campaign) -> list[Destinations | Text | None]:
    """For each part of a result that arrived, the buttons that apply it, or why there are none."""
    sent = seat_of(arrived).example
    if sent is None:
        return []
    if not _follows_from_its_roll(sent, arrived):
        raise Refused(_LIES)
    # The phone that rolled places what waits there, which may have changed since the link was made.
    result = waiting.find(state, sent.id) or _not_yet_applied(state, sent)
    effect = _effect(state, result)
    consequence = _consequence(state, result)
    blocks: list[Destinations | Text | None] = []
    if result.efeito:
        blocks.append(effect or _nowhere(f"Efeito {result.efeito}", "relógio aberto"))
    elif sent.efeito:
        blocks.append(text("O efeito desta rolagem já foi resolvido aqui.", "plain"))
    if result.consequencia:
        label = f"Consequência {result.consequencia}"
        blocks.append(consequence or _nowhere(label, "relógio aberto nem personagem"))
    elif sent.consequencia:
        blocks.append(text("A consequência desta rolagem já foi resolvida aqui.", "plain"))
    return blocks


def _nowhere(label: str, missing: str) -> Text | None:
    return text(f"{label}: aqui não há {missing}. Para aplicar, crie um e abra o link de novo.")


def _not_yet_applied(state: Campaign, sent: Pending) -> Pending:
    if was_applied(state, waiting.key_of(sent.id, "efeito")):
        sent = replace(sent, efeito=0)
    if was_applied(state, waiting.key_of(sent.id, "consequencia")):
        sent = replace(sent, consequencia=0)
    return sent


def _effect(state: Campaign, result: Pending) -> Destinations | None:
    if not result.efeito or not destinations.open_clocks(state):
        return None

    def to_clock(clock: int) -> Command:
        if waiting.find(state, result.id):
            return pending.effect_to_clock(result.id, clock)
        return received.effect_to_clock(result.id, clock, result.efeito)

    likely, others = destinations.effect_buttons(state, result.efeito, to_clock)
    # While the other part has somewhere to go, a button leads nowhere, and the link shows again.
    if not result.consequencia:
        _lead_to_the_mesa([*likely, *others])
    return destinations.effect_block(result, likely, others)


def _consequence(state: Campaign, result: Pending) -> Destinations | None:
    points = result.consequencia
    if not points:
        return None
    if waiting.find(state, result.id):
        to_clock, to_pa = pending.consequence_to_clock, pending.consequence_to_pa
    else:
        to_clock, to_pa = received.consequence_to_clock, received.consequence_to_pa
    likely, others = destinations.consequence_buttons(state, points, partial(to_clock, result.id))
    is_last_part = _effect(state, result) is None
    for hero in outline_of(state).heroes:
        if hero.dead or result.hero not in {0, hero.id}:
            continue
        is_on_the_ficha = is_last_part and hero.id == seat_of(state).active
        damage = action(
            f"Dano em {hero.name}",
            to_pa(result.id, points, hero.id),
            hint=heroes.difference(hero, take_damage(hero, points, state.house)),
            href="outline/ficha/" if is_on_the_ficha else "",
            icon="drop",
            once=True,
        )
        likely.append(damage)
    if not likely and not others:
        return None
    if is_last_part:
        _lead_to_the_mesa([*likely, *others])
    return destinations.consequence_block(result, likely, others)


def _lead_to_the_mesa(options: list[Action]) -> None:
    for option in options:
        option.setdefault("href", "outline/mesa/")


def _follows_from_its_roll(sent: Pending, arrived: Campaign) -> bool:
    """Whether the parcel's roll could have left this result. Armour may have lowered it since."""
    try:
        roll, rolled = _roll_and_outcome(arrived)
    except Refused:
        return False
    outcome = next((each for each in POINTS if each == rolled), None)
    if outcome and isinstance(roll, Acao):
        whole = pools.acao_result(outcome, roll.risco, assistivo=roll.assistivo)
        return sent.efeito in {0, whole.efeito} and sent.consequencia <= whole.consequencia
    if outcome and isinstance(roll, Resistencia):
        left = pools.reduced(roll.consequencia, POINTS[outcome])
        return sent.efeito <= _HIGHEST_EFFECT and sent.consequencia <= left
    return False


def _roll_and_outcome(arrived: Campaign) -> tuple[Roll[Any], str]:
    """A parcel's roll comes as its text and its faces, or else finished."""
    if arrived.paused:
        shared = arrived.paused[0]
        roll = replace(_POOLS.parse(shared.draft.text), house=arrived.house)
        return roll, play(roll, Play(shared.tape)).outcome
    if arrived.last is None:
        raise Refused(_LIES)
    return _POOLS.parse(arrived.last.reading), arrived.last.outcome
