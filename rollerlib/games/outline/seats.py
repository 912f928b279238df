"""Whose each of Outline's commands is, and when a phone is wanted."""

from rollerlib.campaign.binding import Bound
from rollerlib.campaign.seats.seating import (
    Arguments,
    Character,
    RequestTerms,
    Seating,
    anybody,
    granting,
    only_the_gm,
    owner_of,
)
from rollerlib.campaign.state import Campaign
from rollerlib.campaign.views.blocks import action
from rollerlib.campaign.views.pieces import token
from rollerlib.core.words import dotted
from rollerlib.games.outline import waiting
from rollerlib.games.outline.commands import items
from rollerlib.games.outline.language import Acao, Resistencia
from rollerlib.games.outline.state import active_hero, outline_of
from rollerlib.protocol import Call


def _characters(state: Campaign) -> list[Character]:
    return [
        Character(hero.id, hero.name, hero.concept, token(hero.name, "hero", fallen=hero.dead))
        for hero in outline_of(state).heroes
    ]


def _has_a_character(state: Campaign, _arguments: Arguments) -> bool:
    return active_hero(state) is not None


def _carrier(state: Campaign, arguments: Arguments) -> bool:
    return state.controls(items.owner_of(state, arguments["item"])[0].id)


def _carrier_of_the_item_on_show(state: Campaign, arguments: Arguments) -> bool:
    """The panel of an item that is gone shows the seat's own inventory."""
    others = (hero for hero in outline_of(state).heroes if not state.controls(hero.id))
    return all(item.id != arguments["about"] for hero in others for item in hero.items)


def _owner_of_the_result(state: Campaign, arguments: Arguments) -> bool:
    """An example is its seat's. The command itself refuses a result that no longer waits."""
    pending = waiting.find(state, arguments["result"])
    return pending is None or not pending.hero or state.controls(pending.hero)


def _player_of_the_result(state: Campaign, arguments: Arguments) -> bool:
    """Somebody who only watches marks no clock, even with an example."""
    return _has_a_character(state, arguments) and _owner_of_the_result(state, arguments)


def _owner_of_the_gain(state: Campaign, arguments: Arguments) -> bool:
    gains = (each for each in outline_of(state).gains if each.id == arguments["gain"])
    return all(state.controls(each.hero) for each in gains)


def _commands(*names: str) -> list[str]:
    return [f"outline.{name}" for name in names]


_CREATION = _commands(
    *("create_random_hero", "name_new_hero", "describe_new_hero", "start_points", "assign_point"),
    *("swap_scores", "fix_pa", "create_hero"),
)
_ON_A_HERO = _commands(
    *("activate_hero", "delete_hero", "rename_hero", "describe_hero", "annotate_hero"),
    *("adjust_score", "adjust_bravura", "help_out", "expose", "lose_point", "rescue", "perish"),
    *("rest", "add_item", "place_point", "suffer"),
    *("consequence_to_pa", "consequence_to_attribute", "received_consequence_to_pa"),
)
_ON_AN_ITEM = _commands(
    "drop_item", "rename_item", "resize_item", "set_item_use", "adjust_item_uses", "use_armour"
)
_OF_THE_GM = _commands(
    *("add_clock", "tick_clock", "fill_clock", "rename_clock", "resize_clock", "move_clock"),
    *("set_clock_purpose", "set_clock_kind", "race_clocks", "end_race", "chain_clocks"),
    *("unchain_clocks", "archive_clock", "delete_clock", "copy_page_clock"),
    *("hide_clock", "reveal_clock", "reveal_note"),
    *("received_effect_to_clock", "received_consequence_to_clock"),
    *("add_clock_to_scene", "rename_scene_clock", "mark_scene_clock", "shape_scene_clock"),
    *("race_scene_clocks", "chain_scene_clocks"),
)


def _request_terms(bound: Bound) -> RequestTerms:
    roll = bound.roll
    assert isinstance(roll, Acao | Resistencia)
    attribute = f" de {roll.atributo}" if roll.atributo else ""
    if isinstance(roll, Acao):
        # The risk is written out, since the player's seat would suggest its own latest one.
        words = dotted(f"Ação{attribute}", f"risco {roll.risco}")
        return RequestTerms(roll.writing(risco=roll.risco).text(), words)
    consequence = f"consequência {roll.consequencia}" if roll.consequencia else ""
    return RequestTerms(roll.text(), dotted(f"Resistência{attribute}", consequence))


def _calls(state: Campaign) -> list[Call]:
    """A player is called to each consequence, but for the one under their latest roll."""
    if state.is_gm:
        return []
    outline, latest = outline_of(state), state.last.id if state.last else None
    being_resisted = {roll.draft.about for roll in state.paused}
    return [
        Call(
            key=f"consequence:{each.id}",
            text=f"Consequência {each.consequencia} para {outline.hero(each.hero).name}",
            action=action("Resolver", panel=f"outline.espera:{each.hero}"),
        )
        for each in outline.pending
        if each.consequencia
        and state.controls(each.hero)
        and each.roll != latest
        and each.id not in being_resisted
    ]


SEATING = Seating(
    characters=_characters,
    character_parcel="hero",
    creation_panel="outline.criacao",
    commands={
        **granting(anybody, *_CREATION),
        **granting(owner_of("hero"), *_ON_A_HERO),
        **granting(_carrier, *_ON_AN_ITEM),
        **granting(_owner_of_the_gain, *_commands("advance", "discard_gain")),
        **granting(_owner_of_the_result, *_commands("dismiss_effect", "dismiss_consequence")),
        **granting(_player_of_the_result, *_commands("effect_to_clock", "consequence_to_clock")),
        **granting(only_the_gm, *_OF_THE_GM),
    },
    panels={
        **granting(anybody, "ficha", "mesa", "mostrar", "personagem", "espera", "criacao"),
        # These four are about the active character.
        **granting(anybody, "dano", "descanso", "bravura", "itens"),
        "item": _carrier_of_the_item_on_show,
        **granting(only_the_gm, "relogio", "cenas", "cena"),
    },
    requested_rules=(Acao.RULE, Resistencia.RULE),
    request_terms=_request_terms,
    calls=_calls,
)
