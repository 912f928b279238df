"""The words in a scene's editor on how long each clock takes for the characters at this table."""

from typing import Literal

from rollerlib.campaign.state import Campaign
from rollerlib.campaign.views.blocks import group, text
from rollerlib.core.words import listed, plural
from rollerlib.games.outline.rules import clocks, pace
from rollerlib.games.outline.rules.clocks import Clock
from rollerlib.games.outline.rules.hero import ATRIBUTOS, Hero
from rollerlib.games.outline.state import outline_of
from rollerlib.protocol import Group

# The pool that stands in while the table has no characters.
_USUAL_POOL = 2


def pace_words(state: Campaign, clock: Clock) -> str:
    """About how many actions fill a clock, by effects, by consequences, or by either."""
    if clock.full:
        return ""
    if clock.kind == "cabo-de-guerra":
        return "Vai e volta, e pode nunca encher."
    sentences = []
    if clocks.suits_effect(clock):
        sentences.append(f"Os efeitos o enchem em {_actions(state, clock, 'efeito')}.")
    if clocks.suits_consequence(clock):
        sentences.append(f"As consequências o enchem em {_actions(state, clock, 'consequencia')}.")
    return " ".join(sentences)


def assumptions_fold(state: Campaign) -> Group | None:
    """What the counts of actions assume."""
    if heroes := _able_heroes(state):
        who = (
            f"A conta é para {listed(each.name for each in heroes)}, que se revezam nas ações. "
            "Um dos números vale se cada um usar sempre o seu melhor atributo; o outro, o pior."
        )
    else:
        who = f"Sem personagens na Mesa, a conta supõe {_USUAL_POOL} dados em cada ação."
    how = (
        f"O risco é {pace.RISCO}, e tudo vai para o mesmo relógio. Ninguém resiste, nem usa "
        "Bravura ou itens. As chances são exatas, e o número é a ação em que o relógio já encheu "
        "em metade das vezes."
    )
    return group("O que a conta supõe", text(who), text(how), fold=True, icon="book")


def _able_heroes(state: Campaign) -> list[Hero]:
    return [each for each in outline_of(state).heroes if not each.afflictions]


def _actions(state: Campaign, clock: Clock, marked_by: Literal["efeito", "consequencia"]) -> str:
    scores = [[hero[name].now for name in ATRIBUTOS] for hero in _able_heroes(state)]
    scores = scores or [[_USUAL_POOL]]
    counts = [
        pace.actions_to_fill(clock.size - clock.filled, [pick(each) for each in scores], marked_by)
        for pick in (max, min)
    ]
    known = sorted({each for each in counts if each is not None})
    if not known:
        return f"mais de {pace.MAX_ACTIONS} ações"
    fewest = plural(known[0], "ação", "ações")
    if None in counts:
        return f"{fewest} ou muitas mais"
    if len(known) == 1:
        return f"cerca de {fewest}"
    return f"cerca de {known[0]} a {known[1]} ações"
