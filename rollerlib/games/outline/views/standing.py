"""Where Outline stands between two evenings: the characters, the open clocks, and what waits."""

from rollerlib.campaign.state import Campaign
from rollerlib.campaign.story import Standing, few, words
from rollerlib.campaign.views.pieces import token
from rollerlib.games.outline.state import board_of, outline_of
from rollerlib.protocol import Text, Token

# A phone's line has room for this many tokens.
_MAX_TOKENS = 6


def standing(state: Campaign) -> Standing:
    """A lone character's play goes on at the Ficha, and any other at the Mesa."""
    heroes = outline_of(state).heroes
    sides: list[Token | Text] = [
        token(hero.name, "hero", fallen=bool(hero.afflictions)) for hero in heroes[:_MAX_TOKENS]
    ]
    if len(heroes) > _MAX_TOKENS:
        sides.append(words(f"+{len(heroes) - _MAX_TOKENS}"))
    return Standing(
        page="ficha" if len(heroes) == 1 and not board_of(state) else "mesa",
        sides=tuple(sides),
        under_way=_open_clocks(state),
        at_rest=few(hero.name for hero in heroes) or "Nenhum relógio aberto na mesa",
        waiting=_waiting(state),
    )


def _open_clocks(state: Campaign) -> str:
    """The public clocks that have yet to fill. The one that lacks the fewest marks comes first."""
    clocks = [each for each in outline_of(state).clocks if not each.archived and not each.full]
    clocks.sort(key=lambda each: each.size - each.filled)
    return f"{few(map(str, clocks))}." if clocks else ""


def _waiting(state: Campaign) -> tuple[str, ...]:
    outline = outline_of(state)
    found = [f"socorro a {hero.name}" for hero in outline.heroes if hero.dying]
    for pending in outline.pending:
        what = "consequência" if pending.consequencia else "efeito"
        found.append(f"{what} de {outline.hero(pending.hero).name}")
    advancing = {gain.hero for gain in outline.gains}
    advancing |= {hero.id for hero in outline.heroes if hero.points and not hero.dead}
    found += [f"avanço de {hero.name}" for hero in outline.heroes if hero.id in advancing]
    return tuple(found)
