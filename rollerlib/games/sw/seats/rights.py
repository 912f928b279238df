"""Who may send each of SW's commands, and who may open each of its panels."""

from rollerlib.campaign.seats.seating import (
    Arguments,
    Right,
    anybody,
    granting,
    only_the_gm,
    owner_of,
)
from rollerlib.campaign.state import Campaign
from rollerlib.games.sw.commands import forced_moves, turns
from rollerlib.games.sw.state import sw_of


def _owner_or_active(argument: str) -> Right:
    """An id of 0 stands for the active creature, who on a player's seat is their own."""
    return lambda state, arguments: not arguments[argument] or state.controls(arguments[argument])


def _wielder(state: Campaign, arguments: Arguments) -> bool:
    others = (each for each in sw_of(state).creatures if not state.controls(each.id))
    return all(weapon.id != arguments["weapon"] for each in others for weapon in each.weapons)


def _whose_turn_it_is(state: Campaign, _arguments: Arguments) -> bool:
    return any(state.controls(each.id) for each in turns.whole_group_acting(state))


def _roller_or_target(state: Campaign, arguments: Arguments) -> bool:
    """A player applies their own hit, and one that falls only on their own characters."""
    result = sw_of(state).result(arguments["result"])
    targets = (effect.target for effect in result.effects)
    return state.controls(result.owner) or all(map(state.controls, targets))


def _actor_of_the_follow_up(state: Campaign, arguments: Arguments) -> bool:
    return state.controls(sw_of(state).follow_up(arguments["follow_up"]).actor)


def _actor_of_the_follow_ups(state: Campaign, arguments: Arguments) -> bool:
    sw = sw_of(state)
    return all(state.controls(sw.follow_up(each).actor) for each in arguments["follow_ups"])


def _actor_of_the_draft(state: Campaign, arguments: Arguments) -> bool:
    return state.controls(arguments["draft"].get("actor", 0))


def _holder(state: Campaign, arguments: Arguments) -> bool:
    """Whoever holds may let go. Whoever is held has to roll."""
    return state.controls(arguments["grapple"].get("attacker", 0))


def _mover(state: Campaign, arguments: Arguments) -> bool:
    return forced_moves.is_led_from_here(state, sw_of(state).creature(arguments["creature"]))


def _commands(*names: str) -> list[str]:
    return [f"sw.{name}" for name in names]


_NEW_HEROES = _commands("add_hero", "add_written_hero", "start_from_archetype", "add_random_hero")
_ON_A_CREATURE = _commands(
    *("add_ability", "adjust_ability_ce", "set_ability_roll", "clear_ability_roll"),
    *("describe_ability", "drop_ability", "adjust_score", "adjust_wounds", "train_skill"),
    *("link_skill", "override_figure", "rename_creature", "annotate_creature", "set_trait"),
    *("set_condition", "take_off", "add_belonging", "drop_belonging", "add_weapon"),
    *("apply_received", "sleep", "activate_creature", "delete_creature", "set_initiative"),
    *("start_own_turn", "start_turn_elsewhere", "move", "stand_up", "pick_up_weapon"),
    *("walk", "charge"),
)
_ON_A_WEAPON = _commands(
    *("adjust_weapon", "set_weapon_style", "set_weapon_damage", "set_weapon_trait"),
    *("set_weapon_loss", "rename_weapon", "drop_weapon"),
)
_OF_THE_GM = _commands(
    *("add_foe", "add_from_template", "add_written_foes", "add_pasted", "start_example_fight"),
    *("save_template", "delete_template", "set_role", "reveal_secret"),
    *("start_fight", "end_fight", "new_session", "mark_grapple", "forget_house_manobras"),
    *("discard_result", "overrule_wounds", "overrule_stun"),
    *("start_map", "remove_map", "paint_walls", "resize_map", "put_token", "place_map"),
    *("keep_map_in_scene", "remove_map_from_scene"),
    *("add_template_to_scene", "add_written_foes_to_scene", "change_count_in_scene"),
)

COMMANDS: dict[str, Right] = {
    **granting(anybody, *_NEW_HEROES, *_commands("remember_target", "forget_target")),
    **granting(owner_of("creature"), *_ON_A_CREATURE),
    **granting(_wielder, *_ON_A_WEAPON),
    **granting(_whose_turn_it_is, *_commands("next_turn", "delay_turn")),
    **granting(_mover, *_commands("make_forced_move", "skip_forced_move")),
    "sw.take_gear": _owner_or_active("creature"),
    "sw.apply_result": _roller_or_target,
    "sw.take_follow_up": _actor_of_the_follow_up,
    "sw.dismiss_follow_ups": _actor_of_the_follow_ups,
    "sw.interrupt": _actor_of_the_draft,
    "sw.end_grapple": _holder,
    **granting(only_the_gm, *_OF_THE_GM),
}

PANELS: dict[str, Right] = {
    **granting(anybody, "ficha", "mesa", "criatura", "espera", "testes", "herois"),
    **granting(_owner_or_active("about"), "condicoes", "editar", "montar"),
    **granting(only_the_gm, "encerrar", "novos", "cenas", "cena"),
}
