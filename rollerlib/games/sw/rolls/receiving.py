"""Sends a roll's result in a link, and applies one that came from another phone.

The damage is judged against the sheet that this phone has, whatever the sender took it to be.
"""

from dataclasses import replace
from typing import Any, TypeVar

from rollerlib.campaign import applied
from rollerlib.campaign.commands import Context, command
from rollerlib.campaign.sharing.merging import tidy
from rollerlib.campaign.state import Campaign, LastRoll
from rollerlib.core.codec import Id
from rollerlib.core.play import Play
from rollerlib.core.refusal import Refused
from rollerlib.core.scanner import Scanner
from rollerlib.core.words import dotted, fold
from rollerlib.games.sw import wording
from rollerlib.games.sw.commands import waiting
from rollerlib.games.sw.commands.effects import take_effect
from rollerlib.games.sw.language.base import SwSentence
from rollerlib.games.sw.language.damage import Recebi
from rollerlib.games.sw.rolls.attack_settling import damage_effect
from rollerlib.games.sw.rolls.contests import opponent_of
from rollerlib.games.sw.rolls.damage import taken_by
from rollerlib.games.sw.rolls.heard import damage_to_take
from rollerlib.games.sw.rules import derived
from rollerlib.games.sw.rules.creature import Creature
from rollerlib.games.sw.rules.effect import Effect
from rollerlib.games.sw.seat import Announcement, SwSeat, seat_of
from rollerlib.games.sw.state import sw_of

S = TypeVar("S", bound=SwSentence[Any])

_TOLD_BY_A_LINK = {"total", "tipo", "nao_letal", "distancia", "toque", "manobra", "acao"}
_DAMAGED = "O resultado deste link está danificado."


def shared_result(state: Campaign, last: LastRoll) -> SwSeat | None:
    """The seat that goes with a shared roll, if the roll has anything for its target's phone."""
    told = seat_of(state).announcement
    if told is None or told.roll != last.id:
        return None
    if not told.question and not told.damage and told.effect.empty:
        return None
    return SwSeat(announcement=replace(told, aloud=""))


def namesake(state: Campaign, name: str) -> Creature | None:
    """The creature here that has a name, whatever its case and accents."""
    return next((each for each in sw_of(state).creatures if fold(each.name) == fold(name)), None)


def source_of(state: Campaign, told: Announcement, target: Creature) -> int:
    """The sheet that this phone has for whoever rolled, or 0."""
    if told.is_grapple_move and sw_of(state).grapple_of(target.id):
        return opponent_of(sw_of(state), target)
    roller = namesake(state, told.by)
    return roller.id if roller and roller.id != target.id else 0


def effects_on(state: Campaign, told: Announcement, target: Creature) -> list[Effect]:
    """What a result would do to a creature. A stun counts for the damage that follows it."""
    source = source_of(state, told, target)
    effects = []
    for text in told.damage:
        roll = taken_by(read(Recebi, text, state), target)
        effect = damage_effect(
            target.id, source, roll.play(Play(())), roll.tipo, lethal=roll.lethal
        )
        effects.append(effect)
        target = effect.applied_to(target, state.house)
    effects.append(told.effect.between(target.id, source))
    return [each for each in effects if not each.empty]


def read(kind: type[S], text: str, state: Campaign) -> S:
    """A sentence that a link brought. A link may lie, so it has no say in the sheet's numbers."""
    scanner = Scanner(text)
    if not scanner.take(f"{kind.GAME}: {kind.WORD}"):
        raise Refused(_DAMAGED)
    roll = kind.read(scanner)
    if "total" not in roll.written:
        raise Refused(_DAMAGED)
    told = {name: getattr(roll, name) for name in roll.written & _TOLD_BY_A_LINK}
    return kind(house=state.house).writing(**told)


def why_not_on(state: Campaign, told: Announcement, target: Creature) -> str:
    """Why a result cannot fall on a creature, or nothing. The sender may not have had its sheet."""
    effect = told.effect
    if effect.kills and not derived.is_helpless(target, state.house):
        return f"O Golpe de Misericórdia pede um alvo indefeso, e {target.name} não está."
    # A prisoner breaks free outside any grapple.
    if not told.is_grapple_move or effect.hold == "soltar":
        return ""
    role = sw_of(state).role_of(target.id)
    if not role:
        return f"{target.name} não está numa luta agarrada. Marque-a antes, na ficha."
    if role == "attacker" and (effect.hold == "prender" or effect.conditions):
        return f"Neste celular, {target.name} é quem agarra. Troque os papéis antes, na ficha."
    return ""


@command("sw.apply_received")
def apply_received(context: Context, state: Campaign, told: Announcement, creature: Id) -> Campaign:
    """Write another phone's result on a creature, once."""
    target = sw_of(state).creature(creature)
    effects = effects_on(state, told, target)
    state = applied.mark_applied(state, told.roll)
    if why := why_not_on(state, told, target):
        raise Refused(why)
    if told.damage:
        # The damage that a hit was waiting for has come, and must not be written down again.
        state = waiting.without_follow_ups(context, state, damage_to_take(sw_of(state), target.id))
    title = f"Resultado de {tidy(told.by)}" if told.by else "Resultado recebido"
    words = dotted(*(wording.describe_effect(state, each) for each in effects))
    context.log(dotted(title, words or f"{target.name}: sem efeito"))
    # The lines under the latest roll are that roll's, so this result adds none.
    seat = state.seat
    for effect in effects:
        state = take_effect(context, state, effect)
    return replace(state, seat=seat).with_seat(game="sw")
