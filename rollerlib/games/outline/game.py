"""Outline, as the registry knows it."""

from rollerlib.campaign.commands import commands_in
from rollerlib.campaign.game import Game
from rollerlib.games.outline import (
    authoring,
    first_tap,
    language,
    migration,
    rolls,
    shared_result,
    sharing,
)
from rollerlib.games.outline.commands import (
    clocks,
    creation,
    growth,
    heroes,
    items,
    page_clocks,
    pending,
    received,
    scenes,
    secrets,
)
from rollerlib.games.outline.rules.switches import SWITCHES
from rollerlib.games.outline.seats import SEATING
from rollerlib.games.outline.state import OutlineSeat, OutlineState
from rollerlib.games.outline.views import (
    bravura,
    ficha,
    harm,
    mesa,
    other_sheets,
    roll_sheet,
    summary,
)
from rollerlib.games.outline.views.clock_editor import clock_view
from rollerlib.games.outline.views.creation import creation_view
from rollerlib.games.outline.views.items import item_view, items_view
from rollerlib.games.outline.views.printout import printout_view
from rollerlib.games.outline.views.scene_editor import scene_view, scenes_view
from rollerlib.games.outline.views.story import STORY

GAME = Game(
    id="outline",
    name="Outline",
    sentences=language.SENTENCES,
    example="outline: ação 2 risco médio",
    quick_rolls={"Ação": "outline: ação", "Resistência": "outline: resistência"},
    bare_roll=r"^(acao|resistencia) \d",
    switches=SWITCHES,
    state=OutlineState,
    seat=OutlineSeat,
    commands=commands_in(
        clocks, creation, growth, heroes, items, page_clocks, pending, received, scenes, secrets
    ),
    migrations={2: migration.to_format_2},
    migrate_first_tap=migration.with_active_hero,
    bind=rolls.bind,
    settle=rolls.settle,
    check_due=rolls.check_due,
    form_controls=roll_sheet.form_controls,
    next_steps=roll_sheet.next_steps,
    panels={
        "ficha": ficha.ficha_view,
        "mesa": mesa.mesa_view,
        "mostrar": mesa.shown_to_the_table,
        "personagem": other_sheets.character_view,
        "espera": other_sheets.waiting_view,
        "relogio": clock_view,
        "criacao": creation_view,
        "dano": harm.damage_view,
        "descanso": harm.rest_view,
        "bravura": bravura.bravura_view,
        "item": item_view,
        "itens": items_view,
        "cenas": scenes_view,
        "cena": scene_view,
    },
    printout=printout_view,
    dock_line=summary.dock_line,
    default_roll="outline: ação",
    contents=summary.contents,
    scenes=scenes.SCENES,
    story=STORY,
    seating=SEATING,
    share_kinds=(sharing.HeroShare(), sharing.ClocksShare()),
    shared_result=shared_result.shared_result,
    received_result=shared_result.received_result,
    first_tap=first_tap.FIRST_TAP,
    directives=authoring.DIRECTIVES,
    charts=authoring.CHARTS,
    menu=authoring.MENU,
)
