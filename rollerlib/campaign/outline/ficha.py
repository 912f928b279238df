"""The Outline sheet, whole and in the parts that the rules' text opens."""

from rollerlib.campaign.blocks import (
    Block,
    Maybe,
    action,
    buttons,
    field,
    grid,
    group,
    share,
    tally,
    text,
    view,
    why_not,
)
from rollerlib.campaign.outline import aftermath, creating, heroes, items
from rollerlib.campaign.state import Campaign, Draft
from rollerlib.core.words import dotted, number, plural
from rollerlib.outline import hero as rules
from rollerlib.outline.hero import ATRIBUTOS, MOST_BRAVURA, MOST_SCORE, Hero, Stat
from rollerlib.outline.outcomes import RISCOS

_ADVICE = {
    "Morto": "Morto.",
    "Derrubado": "Derrubado: morre se ninguém socorrer agora.",
    "Paralisado": "Paralisado: não age até um descanso prolongado.",
    "Delirante": "Delirante: não age até um descanso prolongado.",
}


def dock_line(hero: Hero) -> str:
    """The character in one line."""
    return dotted(
        hero.name,
        *hero.afflictions,
        "Exposto" * hero.exposed,
        f"PA {hero.pa}",
        f"Bravura {hero.bravura}",
    )


def _score(hero: Hero, stat: Stat) -> Block:
    gauge, lowest = hero[stat], 0 if stat == "PA" else -1
    return tally(
        stat,
        gauge.now,
        lowest,
        gauge.full,
        lambda by: heroes.adjust(hero.id, stat, "now", by),
        str(gauge),
    )


def _maximum(hero: Hero, stat: Stat) -> Block:
    return tally(
        f"{stat} máxima",
        hero[stat].full,
        0,
        MOST_SCORE,
        lambda by: heroes.adjust(hero.id, stat, "full", by),
    )


def _bravura(hero: Hero) -> Block:
    return tally(
        "Bravura", hero.bravura, 0, MOST_BRAVURA, lambda by: heroes.adjust_bravura(hero.id, by)
    )


def _helped(hero: Hero) -> Block:
    refusal = why_not(lambda: rules.give_help(hero))
    return action(
        "Ajudei", heroes.help_out(hero.id), hint="−1 de Bravura", refusal=refusal, once=True
    )


def _exposed(hero: Hero) -> Block:
    return action(
        "Exposto",
        heroes.expose(hero.id, not hero.exposed),
        hint="A PA conta como 0",
        selected=hero.exposed,
    )


def condition_blocks(hero: Hero) -> list[Maybe]:
    """What ails the character, and the help for one who is down."""
    aid = (
        action("Socorrer", heroes.rescue(hero.id), hint="FOR 0 e PA 0", once=True),
        action("Ninguém socorreu", heroes.perish(hero.id), style="danger", once=True),
    )
    return [
        *(text(_ADVICE[name], "bad") for name in hero.afflictions),
        buttons("Socorro", *aid, ruling="O11") if hero.dying else None,
    ]


def growth_blocks(state: Campaign, hero: Hero) -> list[Maybe]:
    """An avanço to write down, and its points to place."""
    if hero.dead:
        return []
    gain = state.outline.gain
    points = (
        action(f"+1 {name}", heroes.place_point(hero.id, name), once=True) for name in ATRIBUTOS
    )
    return [
        buttons(
            "Avanço rolado",
            action(f"Anotar na ficha de {hero.name}", heroes.advance(hero.id), once=True),
        )
        if gain
        else None,
        buttons(f"{plural(hero.points, 'ponto')} de avanço", *points) if hero.points else None,
    ]


def _suffering() -> Maybe:
    levels = (
        action(str(points), aftermath.suffer(points), name=f"Consequência {points}", once=True)
        for points in RISCOS.values()
    )
    return buttons("Sofri uma consequência", *levels)


def _rests(hero: Hero) -> Maybe:
    refusal = why_not(lambda: rules.rest(hero, long=False))
    worn = any(item.uses < item.most_uses for item in hero.items)
    return buttons(
        "Descanso",
        action(
            "Curto",
            heroes.rest(hero.id, False),
            hint="PA e Bravura",
            name="Descanso curto",
            refusal=refusal,
        ),
        action(
            "Prolongado",
            heroes.rest(hero.id, True, worn),
            hint="Tudo, com consertos" if worn else "Tudo",
            name="Descanso prolongado",
            refusal=refusal,
        ),
        action("Prolongado, sem consertos", heroes.rest(hero.id, True), refusal=refusal)
        if worn
        else None,
    )


def sheet_view(state: Campaign, _argument: int) -> Block:
    """The Ficha."""
    hero = state.outline.find()
    if hero is None:
        intro = text("Crie um personagem, e as rolagens do texto passam a usar a ficha dele.")
        return view(
            "Ficha", intro, *creating.creation_blocks(state.outline.creation), _roster(state)
        )
    stats: tuple[Stat, ...] = (*ATRIBUTOS, "PA")
    tests = (
        action(
            f"{name} {number(hero[name].now)}",
            form=Draft(f"outline: ação {name}"),
            hint=f"de {hero[name].full}" * (hero[name].now < hero[name].full),
            style="primary",
        )
        for name in ATRIBUTOS
    )
    return view(
        hero.name,
        _roster(state),
        text(hero.concept),
        *condition_blocks(hero),
        buttons("Teste de Ação", *tests, layout="ask"),
        grid(_score(hero, "PA"), _bravura(hero)),
        _suffering(),
        group("", *aftermath.reminder_blocks(state), *growth_blocks(state, hero), layout="card"),
        _rests(hero),
        buttons(
            "",
            _exposed(hero),
            _helped(hero),
            action("Resistir", form=Draft("outline: resistência")),
            action("Avanço", roll=Draft("outline: avanço"), once=True),
        ),
        group("Itens", *items.items_blocks(hero)),
        field("Anotações", hero.notes, heroes.annotate(hero.id, ""), long=True),
        buttons("", share("hero", hero.id)),
        group(
            "Corrigir a ficha",
            field("Nome", hero.name, heroes.rename(hero.id, "")),
            field("Conceito", hero.concept, heroes.describe(hero.id, "")),
            grid(
                *(block for stat in stats for block in (_score(hero, stat), _maximum(hero, stat)))
            ),
            buttons(
                "", action("Apagar personagem", heroes.delete(hero.id), style="danger", once=True)
            ),
            fold=True,
        ),
    )


def _roster(state: Campaign) -> Maybe:
    side = state.outline
    tabs = [
        action(each.name, heroes.activate(each.id), selected=each.id == side.active)
        for each in side.heroes
    ]
    return (
        buttons(
            "",
            *tabs,
            action("+ Novo", panel="outline.criacao", name="Novo personagem"),
            layout="tabs",
        )
        if tabs
        else None
    )


def harm_view(state: Campaign, _argument: int) -> Block:
    """Damage, exposure and the loss of a point."""
    hero = state.outline.find()
    if hero is None:
        return creating.creation_view(state, 0)
    losses = (
        action(f"−1 {name}", heroes.lose_point(hero.id, name), hint=str(hero[name]), once=True)
        for name in ATRIBUTOS
    )
    return view(
        dock_line(hero),
        *condition_blocks(hero),
        _suffering(),
        *aftermath.reminder_blocks(state),
        buttons("Perda de atributo", *losses, ruling="O12"),
        buttons("", _exposed(hero)),
    )


def rest_view(state: Campaign, _argument: int) -> Block:
    """Both rests."""
    hero = state.outline.find()
    return (
        view(dock_line(hero), *condition_blocks(hero), _rests(hero))
        if hero
        else creating.creation_view(state, 0)
    )


def bravura_view(state: Campaign, _argument: int) -> Block:
    """The three ways to spend Bravura."""
    hero = state.outline.find()
    if hero is None:
        return creating.creation_view(state, 0)
    ways = (
        action("Agir", form=Draft("outline: ação bravura 2"), hint="+1d6 por 2"),
        action("Resistir", form=Draft("outline: resistência bravura 1"), hint="+1d6 por 1"),
        _helped(hero),
    )
    return view(dock_line(hero), buttons("Gastar Bravura", *ways), grid(_bravura(hero)))
