"""SW, as the registry knows it."""

from rollerlib.campaign.commands import commands_in
from rollerlib.campaign.game import Game
from rollerlib.games.sw import first_tap, migration, sharing
from rollerlib.games.sw.authoring.charts import CHARTS
from rollerlib.games.sw.authoring.directives import DIRECTIVES
from rollerlib.games.sw.authoring.menu import MENU
from rollerlib.games.sw.commands import (
    abilities,
    author_maps,
    creature,
    forced_moves,
    gear,
    grapples,
    house_manobras,
    map_editing,
    map_upkeep,
    named_targets,
    new_heroes,
    pending,
    rests,
    roster,
    scenes,
    turns,
    walking,
    weapons,
)
from rollerlib.games.sw.language.sentences import SENTENCES
from rollerlib.games.sw.rolls import binding, due, receiving
from rollerlib.games.sw.rules.switches import SWITCHES
from rollerlib.games.sw.seat import SwSeat
from rollerlib.games.sw.seats.seating import SEATING
from rollerlib.games.sw.state import SwState
from rollerlib.games.sw.views import ficha, summary
from rollerlib.games.sw.views.conditions import conditions_view
from rollerlib.games.sw.views.creature_editor import editor_view
from rollerlib.games.sw.views.diagrams.fence import MAP_FENCE
from rollerlib.games.sw.views.effects import tell
from rollerlib.games.sw.views.ending import ending_view
from rollerlib.games.sw.views.hero_builder import hero_builder_view
from rollerlib.games.sw.views.map.block import aimed_map
from rollerlib.games.sw.views.mesa import mesa_view
from rollerlib.games.sw.views.new_creatures import new_creatures_view
from rollerlib.games.sw.views.new_heroes import new_heroes_view
from rollerlib.games.sw.views.next_steps import next_steps
from rollerlib.games.sw.views.pending import waiting_view
from rollerlib.games.sw.views.printout import printout_view
from rollerlib.games.sw.views.received import received_result
from rollerlib.games.sw.views.roll_forms import form_controls
from rollerlib.games.sw.views.scene_editor import scene_view, scenes_view
from rollerlib.games.sw.views.story import STORY
from rollerlib.games.sw.views.trait_dice import checks_view

GAME = Game(
    id="sw",
    name="SW",
    sentences=SENTENCES,
    example="sw: teste d8 cd 4",
    quick_rolls={"Teste": "sw: teste", "Ataque": "sw: ataque", "Espírito": "sw: espírito"},
    bare_roll=r"^(teste|ataque|espirito|dano) \d*d\d",
    switches=SWITCHES,
    state=SwState,
    seat=SwSeat,
    commands=commands_in(
        abilities,
        author_maps,
        creature,
        forced_moves,
        gear,
        grapples,
        house_manobras,
        map_editing,
        named_targets,
        new_heroes,
        pending,
        receiving,
        rests,
        roster,
        scenes,
        turns,
        walking,
        weapons,
    ),
    after_command=map_upkeep.keep_up,
    migrations={2: migration.to_format_2},
    bind=binding.bind,
    settle=binding.settle,
    check_due=due.check_due,
    form_controls=form_controls,
    tell=tell,
    next_steps=next_steps,
    panels={
        "ficha": ficha.ficha_view,
        "mesa": mesa_view,
        "criatura": ficha.creature_view,
        "espera": waiting_view,
        "condicoes": conditions_view,
        "editar": editor_view,
        "encerrar": ending_view,
        "herois": new_heroes_view,
        "montar": hero_builder_view,
        "novos": new_creatures_view,
        "testes": checks_view,
        "cenas": scenes_view,
        "cena": scene_view,
    },
    aimed_map=aimed_map,
    printout=printout_view,
    dock_line=summary.dock_line,
    default_roll="sw: ataque",
    contents=summary.contents,
    scenes=scenes.SCENES,
    story=STORY,
    seating=SEATING,
    share_kinds=(sharing.CreatureShare(), sharing.FightShare()),
    shared_result=receiving.shared_result,
    received_result=received_result,
    first_tap=first_tap.FIRST_TAP,
    directives=DIRECTIVES,
    fences=(MAP_FENCE,),
    charts=CHARTS,
    menu=MENU,
)
