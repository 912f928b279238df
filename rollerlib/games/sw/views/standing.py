"""Where SW stands between two evenings: the sides, the round, whose turn, and what waits."""

from rollerlib.campaign.state import Campaign
from rollerlib.campaign.story import Standing, few, words
from rollerlib.core.words import plural
from rollerlib.games.sw.commands import turns
from rollerlib.games.sw.rules import derived, fight
from rollerlib.games.sw.rules.creature import Creature
from rollerlib.games.sw.state import sw_of
from rollerlib.games.sw.views.creature_pieces import creature_token
from rollerlib.games.sw.views.pending import available_follow_ups
from rollerlib.protocol import Text, Token

# A phone's line has room for this many tokens beside its words.
_MAX_TOKENS = 4


def standing(state: Campaign) -> Standing:
    """A lone hero's play goes on at the Ficha, and any other at the Mesa."""
    sw = sw_of(state)
    is_alone = len(sw.creatures) == 1 and sw.creatures[0].hero
    return Standing(
        page="ficha" if is_alone and not sw.fight.round else "mesa",
        sides=_sides(state),
        under_way=_round_and_turn(state),
        at_rest=few(each.name for each in sw.creatures if each.hero) or "Nenhum herói na mesa",
        waiting=_waiting(state),
    )


def _sides(state: Campaign) -> tuple[Token | Text, ...]:
    """The heroes against the foes that are standing. Whoever gets no token is counted."""
    creatures = sw_of(state).creatures
    heroes = [each for each in creatures if each.hero]
    foes = [each for each in creatures if not each.hero and not derived.is_down(each, state.house)]
    shown_heroes = heroes[:_MAX_TOKENS]
    sides: list[Token | Text] = [creature_token(state, each) for each in shown_heroes]
    if len(heroes) > len(shown_heroes):
        sides.append(words(f"+{len(heroes) - len(shown_heroes)}"))
    if not foes:
        return tuple(sides)
    if heroes:
        sides.append(words("contra"))
    leaders = [each for each in foes if each.role == "vilão"][: _MAX_TOKENS - len(shown_heroes)]
    sides += (creature_token(state, each) for each in leaders)
    if others := [each for each in foes if each not in leaders]:
        count = _count_standing(others)
        sides.append(words(f"e {count}" if leaders else count))
    return tuple(sides)


def _count_standing(foes: list[Creature]) -> str:
    noun = "lacaio" if all(each.role == "lacaio" for each in foes) else "inimigo"
    return f"{plural(len(foes), noun)} de pé"


def _round_and_turn(state: Campaign) -> str:
    order = sw_of(state).fight
    if not order.round:
        return ""
    if not order.turn:
        return f"Rodada {order.round}. Falta rolar a iniciativa."
    if not turns.acting(state):
        return f"Rodada {order.round}. Falta passar a vez."
    members = fight.initiative_groups(sw_of(state).creatures)[order.turn]
    return f"Rodada {order.round}. É a vez de {fight.group_name(members)}."


def _waiting(state: Campaign) -> tuple[str, ...]:
    sw = sw_of(state)
    owed = (each for each in sw.creatures if each.owes)
    follow_ups = available_follow_ups(state)
    return (
        *(f"resultado de {sw.creature(each.owner).name}" for each in sw.results_to_apply()),
        *(f"rolagem pela queda de {each.name}" for each in owed),
        *(f"próximo passo de {sw.creature(each.actor).name}" for each in follow_ups),
    )
