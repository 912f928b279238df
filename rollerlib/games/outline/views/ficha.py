"""The Outline sheet."""

from rollerlib.campaign.expecting import fingerprint
from rollerlib.campaign.secret_notes import secret_fold, secret_of
from rollerlib.campaign.state import Campaign, Draft
from rollerlib.campaign.views.blocks import (
    action,
    buttons,
    field,
    group,
    panel,
    saved_counter,
    share,
)
from rollerlib.campaign.views.pieces import emblem, heading, thumb, welcome
from rollerlib.campaign.views.seat import seat_link
from rollerlib.games.outline.commands import heroes, secrets
from rollerlib.games.outline.language import Acao, Avanco, Resistencia
from rollerlib.games.outline.rules.hero import ATRIBUTOS, MAX_SCORE, Hero, Stat
from rollerlib.games.outline.state import active_hero, outline_of, seat_of
from rollerlib.games.outline.views import bravura, creation, growth, harm, items, pending, scores
from rollerlib.protocol import Action, Counter, Group, Panel, Thumb


def ficha_view(state: Campaign, _about: int) -> Panel:
    """The active character's whole sheet, or the way to make a character."""
    hero = active_hero(state)
    tabs = buttons("", *hero_buttons(state), layout="tabs")
    if hero is None:
        making = creation.creation_blocks(seat_of(state).creation)
        return panel("Ficha", tabs, _welcome(), seat_link(state), *making)
    return panel(
        hero.name,
        tabs if len(outline_of(state).heroes) > 1 else None,
        heading(hero.name, emblem("outline"), level="name", note=hero.concept),
        group(
            "",
            _at_a_glance(state, hero),
            _in_play(hero),
            group("", field("Anotações", hero.notes, heroes.annotate(hero.id, ""), long=True)),
            _upkeep(state, hero),
            layout="columns",
        ),
        _roll_bar(hero),
    )


def hero_buttons(state: Campaign) -> list[Action]:
    """A button for each character, which makes that one active, or shows a friend's sheet."""
    active = seat_of(state).active
    return [
        action(hero.name, heroes.activate(hero.id), selected=hero.id == active)
        if state.controls(hero.id)
        else action(hero.name, panel=f"outline.personagem:{hero.id}", selected=False)
        for hero in outline_of(state).heroes
    ]


def _welcome() -> Group | None:
    return welcome(
        "outline",
        "Quem entra em cena?",
        "Crie um personagem, e as rolagens do texto passam a usar a ficha dele.",
    )


def _at_a_glance(state: Campaign, hero: Hero) -> Group | None:
    waiting = (*pending.reminder_blocks(state, hero), *growth.growth_blocks(state, hero))
    return group(
        "",
        *harm.affliction_blocks(hero),
        harm.exposure_pill(hero),
        scores.hero_scores(state, hero),
        group("", harm.pa_pips(hero), bravura.bravura_pips(hero), layout="list"),
        group("", *waiting, layout="card"),
        *items.inventory_blocks(hero),
    )


def _in_play(hero: Hero) -> Group | None:
    avanco = action("Avanço", roll=Draft(Avanco().text(), hero.id), icon="up", once=True)
    return group(
        "",
        group("Pegar um item", items.new_item_entry(hero), fold=True, icon="bag"),
        group("Sofrer dano", *harm.suffering_blocks(hero), fold=True, icon="drop"),
        harm.rest_line(hero),
        buttons("", bravura.help_button(hero), avanco, layout="list"),
        layout="menu",
    )


def _upkeep(state: Campaign, hero: Hero) -> Group | None:
    revealing = secrets.reveal_note(hero.id, fingerprint(secret_of(state, hero.id)))
    new = action("Novo personagem", panel="outline.criacao", icon="ficha")
    return group(
        "",
        _corrections(hero),
        secret_fold(state, hero.id, revealing),
        buttons("", share("hero", hero.id), new, layout="list"),
        seat_link(state),
        layout="menu",
    )


def _roll_bar(hero: Hero) -> Thumb | None:
    resist = action("Resistir", form=Draft(Resistencia().text(), hero.id), icon="shield")
    act = action("Teste de Ação", form=Draft(Acao().text(), hero.id), icon="die", style="primary")
    return thumb(buttons("", resist, act))


def _corrections(hero: Hero) -> Group | None:
    stats: tuple[Stat, ...] = (*ATRIBUTOS, "PA")
    counters = (block for stat in stats for block in (_score(hero, stat), _maximum(hero, stat)))
    return group(
        "Corrigir a ficha",
        field("Nome", hero.name, heroes.rename(hero.id, "")),
        field("Conceito", hero.concept, heroes.describe(hero.id, "")),
        group("", *counters, layout="halves"),
        buttons("", action("Apagar personagem", heroes.delete(hero.id), style="danger", once=True)),
        fold=True,
        icon="pen",
    )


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
