"""A character's three attributes, as large numbers."""

from rollerlib.campaign.state import Campaign, Draft
from rollerlib.campaign.views.blocks import action, without_empty
from rollerlib.core.words import number
from rollerlib.games.outline.language import Acao
from rollerlib.games.outline.rules import gear
from rollerlib.games.outline.rules.creation import Creation
from rollerlib.games.outline.rules.hero import ATRIBUTOS, Atributo, Hero
from rollerlib.games.outline.state import seat_of
from rollerlib.protocol import Score, Scores

FULL_NAMES: dict[Atributo, str] = {"FOR": "Força", "DES": "Destreza", "VON": "Vontade"}


def hero_scores(state: Campaign, hero: Hero) -> Scores:
    """A tap on an attribute rolls an action, at the risk that was used last."""
    return {
        "type": "scores",
        "label": "Atributos",
        "scores": [_hero_score(state, hero, name) for name in ATRIBUTOS],
        "note": f"Toque para rolar com risco {seat_of(state).risco}",
    }


def creation_scores(creation: Creation) -> Scores:
    """The attributes of the character that is being created."""
    scores = [
        Score(label=FULL_NAMES[name], value=str(score), hint=_pool(score))
        for name, score in zip(ATRIBUTOS, creation.scores, strict=True)
    ]
    block = Scores(type="scores", label="Atributos", scores=scores)
    if creation.pa:
        block["note"] = f"PA {creation.pa}"
    return block


def _hero_score(state: Campaign, hero: Hero, name: Atributo) -> Score:
    gauge = hero[name]
    dice = gauge.now
    if name == "DES":
        dice += gear.carga_dice(hero.items, state.house)
    roll = Acao().writing(atributo=name, risco=seat_of(state).risco)
    score = Score(
        label=FULL_NAMES[name],
        value=number(gauge.now),
        out_of=str(gauge.full) if gauge.now < gauge.full else "",
        hint="não age" if hero.afflictions else _pool(dice),
        action=action(f"{name} {number(gauge.now)}", roll=Draft(roll.text(), hero.id), once=True),
    )
    return without_empty(Score, score)


def _pool(dice: int) -> str:
    return f"rola {dice}d6" if dice > 0 else "menor de 2d6"
