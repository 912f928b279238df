"""A creature's traits as dice that roll a check, and the panel that has all its checks."""

from functools import lru_cache

from rollerlib.campaign.state import Campaign, Draft
from rollerlib.campaign.views.blocks import action, buttons, group, panel, text
from rollerlib.campaign.views.pieces import die, heading
from rollerlib.core.words import signed
from rollerlib.games.sw.language.checks import Teste
from rollerlib.games.sw.rules import derived, traits
from rollerlib.games.sw.rules.creature import Creature
from rollerlib.games.sw.rules.dice import USUAL_CD
from rollerlib.games.sw.state import sw_of
from rollerlib.protocol import Action, Block, Die, Panel


@lru_cache(maxsize=256)
def _check_text(name: str) -> str:
    """A trait's check against the usual CD. It is cached because every tap draws it again."""
    return Teste().naming(name).writing(cd=USUAL_CD).text()


def _check_button(state: Campaign, who: Creature, name: str, *, asks: bool = False) -> Action:
    """The button that rolls a check. One that `asks` opens the form, for another CD or for PE."""
    label = f"{name} {derived.die_of(who, name, state.house)}"
    draft = Draft(_check_text(name), who.id)
    if asks:
        return action(label, form=draft)
    return action(label, roll=draft)


def attribute_die(state: Campaign, who: Creature, name: traits.Atributo) -> Die:
    """An attribute's large die. The pips under it tell the penalty from wounds."""
    check = _check_button(state, who, name)
    return die(who.sides(name), size="large", solid=True, label=name, tap=check)


def trait_die(state: Campaign, who: Creature, name: str, *, asks: bool = False) -> Die:
    """A trait's small die, with its modifier in force."""
    dado = derived.die_of(who, name, state.house)
    hint = f"{signed(dado.modifier)} na jogada" if dado.modifier else ""
    return die(dado.sides, label=name, hint=hint, tap=_check_button(state, who, name, asks=asks))


def trained_skills(state: Campaign, who: Creature) -> Block | None:
    """The competências that have graduações, best first, and the way to all the others."""
    every = action("Todas", panel=f"sw.testes:{who.id}", style="link")
    names = sorted(who.ranks, key=lambda name: (-who.ranks[name], name))
    dice = group("", *(trait_die(state, who, name) for name in names), layout="halves")
    title = heading("Competências treinadas", buttons("", every))
    note = text(f"Um toque no dado rola contra CD {USUAL_CD}. Para outra CD ou PE, use “Todas”.")
    return group("", group("", title, dice, layout="rows"), note)


def checks_view(state: Campaign, creature_id: int) -> Panel:
    """Every trait of a creature, under the attribute whose wounds penalise it."""
    who = sw_of(state).find(creature_id)
    if who is None:
        return panel("Testes", text("Essa criatura não está mais na campanha."))
    names = dict.fromkeys((*traits.ATRIBUTOS, *traits.NAMES, *sorted(who.ranks)))
    blocks: list[Block | None] = []
    for atributo in (*traits.ATRIBUTOS, None):
        linked = [name for name in names if derived.attribute_of(who, name) == atributo]
        if linked:
            dice = (trait_die(state, who, name, asks=True) for name in linked)
            blocks += [heading(atributo or "Outras"), group("", *dice, layout="halves")]
    return panel(
        f"Testes de {who.name}",
        *blocks,
        text("O dado de uma competência vem das graduações.", ruling="S5"),
        text("Os ferimentos de um atributo atrapalham as competências dele.", ruling="S31"),
    )
