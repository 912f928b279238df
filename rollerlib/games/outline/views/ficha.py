"""The Outline sheet, whole and in the parts that the rules' text opens."""

from functools import partial

from rollerlib.campaign.expecting import fingerprint
from rollerlib.campaign.secret_notes import secret_fold, secret_of
from rollerlib.campaign.state import Campaign, Draft
from rollerlib.campaign.views.blocks import (
    action,
    buttons,
    field,
    grid,
    group,
    panel,
    saved_counter,
    share,
    text,
)
from rollerlib.core.refusal import why_not
from rollerlib.core.words import number
from rollerlib.games.outline.commands import heroes, secrets
from rollerlib.games.outline.commands.pending import suffer
from rollerlib.games.outline.language import Acao, Avanco, Resistencia
from rollerlib.games.outline.rules import hero as rules
from rollerlib.games.outline.rules.hero import ATRIBUTOS, MAX_BRAVURA, MAX_SCORE, Hero, Stat
from rollerlib.games.outline.rules.outcomes import RISCOS
from rollerlib.games.outline.state import active_hero, outline_of, seat_of
from rollerlib.games.outline.views import creation, growth, items, pending
from rollerlib.games.outline.views.summary import dock_line
from rollerlib.protocol import Action, Block, Buttons, Counter, Panel

_ADVICE = {
    "Morto": "Morto.",
    "Derrubado": "Derrubado: morre se ninguém socorrer agora.",
    "Paralisado": "Paralisado: não age até um descanso prolongado.",
    "Delirante": "Delirante: não age até um descanso prolongado.",
}


def _score(hero: Hero, stat: Stat) -> Counter:
    gauge = hero[stat]
    lowest = 0 if stat == "PA" else -1
    return saved_counter(
        stat,
        gauge.now,
        lowest,
        gauge.full,
        lambda by: heroes.adjust(hero.id, stat, "now", by),
        str(gauge),
    )


def _maximum(hero: Hero, stat: Stat) -> Counter:
    return saved_counter(
        f"{stat} máxima",
        hero[stat].full,
        0,
        MAX_SCORE,
        lambda by: heroes.adjust(hero.id, stat, "full", by),
    )


def _bravura(hero: Hero) -> Counter:
    return saved_counter(
        "Bravura", hero.bravura, 0, MAX_BRAVURA, lambda by: heroes.adjust_bravura(hero.id, by)
    )


def _help_button(hero: Hero) -> Action:
    refusal = why_not(lambda: rules.give_help(hero))
    return action(
        "Ajudei",
        heroes.help_out(hero.id, hero.bravura),
        hint="−1 de Bravura",
        refusal=refusal,
        once=True,
    )


def _exposure_button(hero: Hero) -> Action:
    return action(
        "Exposto",
        heroes.expose(hero.id, not hero.exposed),
        hint="A PA conta como 0",
        selected=hero.exposed,
    )


def affliction_blocks(hero: Hero) -> list[Block | None]:
    """What ails the character, and the help for one who is down."""
    aid = (
        action("Socorrer", heroes.rescue(hero.id), hint="FOR 0 e PA 0", once=True),
        action("Ninguém socorreu", heroes.perish(hero.id), style="danger", once=True),
    )
    return [
        *(text(_ADVICE[name], "bad") for name in hero.afflictions),
        buttons("Socorro", *aid, ruling="O11") if hero.dying else None,
    ]


def _consequence_buttons(hero: Hero) -> Buttons | None:
    refusal = why_not(lambda: rules.check_alive(hero))
    levels = (
        action(
            str(points),
            suffer(hero.id, points),
            name=f"Consequência {points}",
            refusal=refusal,
            once=True,
        )
        for points in RISCOS.values()
    )
    return buttons("Sofri uma consequência", *levels)


def _rests(hero: Hero) -> Buttons | None:
    refusal = why_not(lambda: rules.rest(hero, long=False))
    seen = heroes.before_a_rest(hero)
    worn = any(item.spent for item in hero.items)
    return buttons(
        "Descanso",
        action(
            "Curto",
            heroes.rest(hero.id, seen, long=False),
            hint="PA e Bravura",
            name="Descanso curto",
            refusal=refusal,
        ),
        action(
            "Prolongado",
            heroes.rest(hero.id, seen, long=True, repairs=worn),
            hint="Tudo, com consertos" if worn else "Tudo",
            name="Descanso prolongado",
            refusal=refusal,
        ),
        action("Prolongado, sem consertos", heroes.rest(hero.id, seen, long=True), refusal=refusal)
        if worn
        else None,
    )


def ficha_view(state: Campaign, _about: int) -> Panel:
    """The active character's whole sheet, or the way to make a character."""
    hero = active_hero(state)
    if hero is None:
        intro = text("Crie um personagem, e as rolagens do texto passam a usar a ficha dele.")
        return panel(
            "Ficha", intro, *creation.creation_blocks(seat_of(state).creation), _hero_tabs(state)
        )
    stats: tuple[Stat, ...] = (*ATRIBUTOS, "PA")
    tests = (
        action(
            f"{name} {number(hero[name].now)}",
            form=Draft(Acao().writing(atributo=name).text(), hero.id),
            hint=(f"de {hero[name].full}" if hero[name].now < hero[name].full else ""),
            style="primary",
        )
        for name in ATRIBUTOS
    )
    revealing = secrets.reveal_note(hero.id, fingerprint(secret_of(state, hero.id)))
    return panel(
        hero.name,
        _hero_tabs(state),
        text(hero.concept),
        *affliction_blocks(hero),
        buttons("Teste de Ação", *tests, layout="ask"),
        grid(_score(hero, "PA"), _bravura(hero)),
        _consequence_buttons(hero),
        group(
            "",
            *pending.reminder_blocks(state, hero),
            *growth.growth_blocks(state, hero),
            layout="card",
        ),
        _rests(hero),
        buttons(
            "",
            _exposure_button(hero),
            _help_button(hero),
            action("Resistir", form=Draft(Resistencia().text(), hero.id)),
            action("Avanço", roll=Draft(Avanco().text(), hero.id), once=True),
        ),
        group("Inventário", *items.items_blocks(hero)),
        field("Anotações", hero.notes, heroes.annotate(hero.id, ""), long=True),
        secret_fold(state, hero.id, revealing),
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


def hero_buttons(state: Campaign) -> list[Action]:
    """A button for each character, which makes that one active."""
    active = seat_of(state).active
    return [
        action(hero.name, heroes.activate(hero.id), selected=hero.id == active)
        for hero in outline_of(state).heroes
    ]


def _hero_tabs(state: Campaign) -> Buttons | None:
    if not outline_of(state).heroes:
        return None
    new = action("+ Novo", panel="outline.criacao", name="Novo personagem")
    return buttons("", *hero_buttons(state), new, layout="tabs")


def damage_view(state: Campaign, _about: int) -> Panel:
    """The panel for damage, exposure and the loss of a point."""
    hero = active_hero(state)
    if hero is None:
        return creation.creation_view(state, 0)
    losses = (
        action(
            f"−1 {name}",
            heroes.lose_point(hero.id, name, hero[name].now),
            hint=str(hero[name]),
            refusal=why_not(partial(rules.check_can_lose, hero, name)),
            once=True,
        )
        for name in ATRIBUTOS
    )
    return panel(
        dock_line(state),
        *affliction_blocks(hero),
        _consequence_buttons(hero),
        *pending.reminder_blocks(state, hero),
        buttons("Perda de atributo", *losses, ruling="O12"),
        buttons("", _exposure_button(hero)),
    )


def rest_view(state: Campaign, _about: int) -> Panel:
    """The panel with the short rest and the long one."""
    hero = active_hero(state)
    return (
        panel(dock_line(state), *affliction_blocks(hero), _rests(hero))
        if hero
        else creation.creation_view(state, 0)
    )


def bravura_view(state: Campaign, _about: int) -> Panel:
    """The panel with the three ways to spend Bravura."""
    hero = active_hero(state)
    if hero is None:
        return creation.creation_view(state, 0)
    ways = (
        action("Agir", form=Draft(Acao().writing(bravura=2).text(), hero.id), hint="+1d6 por 2"),
        action(
            "Resistir",
            form=Draft(Resistencia().writing(bravura=1).text(), hero.id),
            hint="+1d6 por 1",
        ),
        _help_button(hero),
    )
    return panel(dock_line(state), buttons("Gastar Bravura", *ways), grid(_bravura(hero)))
