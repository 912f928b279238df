"""A creature's weapons on its Ficha, each with the dice that an attack would now roll."""

from rollerlib.campaign.state import Campaign, Draft
from rollerlib.campaign.views.blocks import action, buttons, group
from rollerlib.campaign.views.pieces import item, tag
from rollerlib.core.words import dotted
from rollerlib.games.sw.language.attack import Ataque
from rollerlib.games.sw.rolls import attack_inputs
from rollerlib.games.sw.rules import derived
from rollerlib.games.sw.rules.creature import Creature, Weapon
from rollerlib.games.sw.state import sw_of
from rollerlib.games.sw.views.creature_pieces import weapon_icon
from rollerlib.protocol import Action, Group, Item


def weapon_list(state: Campaign, who: Creature) -> Group | None:
    """A line for each weapon, after one for bare hands if the creature holds none."""
    lines = [_weapon_line(state, who, each) for each in who.weapons]
    if who.weapon() is None:
        attack = buttons("", _attack_button(state, who, None))
        detail = dotted(attack_dice(state, who, None), "" if who.brawler else "sem proficiência")
        lines.insert(0, item("Desarmado", attack, detail=detail, icon="ficha"))
    return group("", *lines, layout="list")


def attack_dice(state: Campaign, who: Creature, weapon: Weapon | None) -> str:
    """The dice of an attack with no manobra, as in "DA d10 · dano d8+d6"."""
    mount = sw_of(state).mount_of(who)
    roll = attack_inputs.with_weapon(Ataque(house=state.house), who, weapon, None, mount)
    tipo = "" if roll.tipo == "físico" else f" {roll.tipo}"
    ce = f"CE {weapon.ce}" if weapon and weapon.ce else ""
    return dotted(f"DA {roll.da}", f"dano {roll.numbers.damage}{tipo}", ce)


def _weapon_line(state: Campaign, who: Creature, weapon: Weapon) -> Item:
    detail = dotted(
        attack_dice(state, who, weapon),
        "" if weapon.lethal else "não letal",
        "" if weapon.proficient else "sem proficiência",
    )
    if weapon.lost:
        at_end = tag(weapon.lost, "gold", style="cost")
        return item(weapon.name, at_end, detail=detail, icon=weapon_icon(weapon), key=weapon.id)
    attack = buttons("", _attack_button(state, who, weapon))
    return item(weapon.name, attack, detail=detail, icon=weapon_icon(weapon), key=weapon.id)


def _attack_button(state: Campaign, who: Creature, weapon: Weapon | None) -> Action | None:
    """The button that attacks with a weapon. A creature in a grapple has its moves instead."""
    if sw_of(state).grapple_of(who.id):
        return None
    if weapon and weapon != who.weapon():
        draft = Draft("sw: ataque", who.id, weapon=weapon.id)
        return action("Atacar", form=draft, name=f"Atacar com {weapon.name}")
    draft = Draft("sw: ataque", who.id)
    if derived.can_act(who, state.house):
        return action("Atacar", form=draft, style="primary")
    return action("Atacar", form=draft)
