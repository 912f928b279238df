"""A page's creature or gear, in the numbers that it would fight with under a table's switches."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from rollerlib.campaign.page_parts import StatBlock
from rollerlib.campaign.views.blocks import action
from rollerlib.core.house import HouseRules
from rollerlib.core.words import capitalized, dotted, number, plural, signed
from rollerlib.games.sw import wording
from rollerlib.games.sw.commands import roster
from rollerlib.games.sw.commands.gear import take_gear
from rollerlib.games.sw.language.attack import Ataque
from rollerlib.games.sw.language.creature_lines import read_foe, read_hero
from rollerlib.games.sw.language.gear import read_gear
from rollerlib.games.sw.rolls import attack_inputs
from rollerlib.games.sw.rules import derived
from rollerlib.games.sw.rules.creature import Creature, DerivedFigure, Weapon
from rollerlib.games.sw.rules.traits import ATRIBUTOS, LIVRAMENTO_OF, Atributo
from rollerlib.games.sw.views.new_heroes import archetype_button, play_button
from rollerlib.protocol import Action

# How many foes each button puts on the Mesa.
_BUTTON_COUNTS = (1, 2, 3, 5)


def foe_block(text: str) -> Callable[[HouseRules], StatBlock]:
    """The stat block of a foe that an author described. It has a column for each attribute."""
    foe = read_foe(text)
    return partial(_block, foe, tuple(_add_button(foe, text, count) for count in _BUTTON_COUNTS))


def hero_block(text: str) -> Callable[[HouseRules], StatBlock]:
    """The stat block of a ready hero."""
    hero = read_hero(text)
    play = play_button(f"Jogar com {hero.name}", text, hero)
    return partial(_block, hero, ({**play, "style": "primary"},))


def archetype_block(text: str) -> Callable[[HouseRules], StatBlock]:
    """The stat block of a hero that a player is to finish."""
    hero = read_hero(text)
    begin = archetype_button("Montar o meu", text)
    return partial(
        _block, hero, ({**begin, "name": f"Montar o meu: {hero.name}", "style": "primary"},)
    )


def gear_block(text: str) -> StatBlock:
    """The stat block of a weapon, a shield or an armour."""
    gear = read_gear(text)
    if gear.weapon:
        hurts = "" if gear.weapon.hurts == "Corpo" else f"fere a {gear.weapon.hurts}"
        numbers = dotted(wording.weapon_in_full(replace(gear.weapon, name="Arma")), hurts)
    elif gear.kind == "escudo":
        numbers = f"Escudo · Defesa {signed(gear.bonus)}"
    else:
        numbers = f"Armadura · Resistência Física {signed(gear.bonus)}"
    take = action(
        "Pôr na ficha",
        take_gear(0, text),
        name=f"Pôr na ficha: {gear.name}",
        style="primary",
        once=True,
    )
    return StatBlock(gear.name, numbers, gear.notes, (), (), (take,), game="sw")


def _block(who: Creature, buttons: tuple[Action, ...], house: HouseRules) -> StatBlock:
    lines = [
        ("Proteção", number(derived.protecao(who, house))),
        *(_attack_line(who, weapon, house) for weapon in who.weapons or (None,)),
        *((each.name, wording.describe_ability(each)) for each in who.abilities),
        ("Competências", dotted(*_skills(who, house))),
        ("Bônus já somados", dotted(*_bonuses(who))),
        ("Pertences", dotted(*who.belongings)),
    ]
    return StatBlock(
        name=who.name,
        kind=dotted(
            capitalized(who.role),
            f"{who.pe_max} PE" if who.pe_max else "",
            f"tamanho {signed(who.tamanho)}" if who.tamanho else "",
            plural(who.pernas, "perna") if who.pernas != Creature.pernas else "",
            f"anda {plural(derived.passos(who), 'passo')}",
        ),
        notes=who.notes,
        lines=tuple((label, value) for label, value in lines if value),
        columns=tuple(tuple(_column(who, atributo, house)) for atributo in ATRIBUTOS),
        actions=buttons,
        game="sw",
    )


def _attack_line(who: Creature, weapon: Weapon | None, house: HouseRules) -> tuple[str, str]:
    roll = attack_inputs.with_weapon(Ataque(house=house), who, weapon, None)
    damage = f"dano {roll.numbers.damage}"
    if roll.tipo != Ataque.tipo:
        damage += f" {roll.tipo}"
    ce = f"CE {weapon.ce}" if weapon and weapon.ce else ""
    numbers = dotted(f"ataque {roll.numbers.da}", damage, ce)
    if weapon is None:
        return "Desarmado", dotted(numbers, "não letal")
    return weapon.name, dotted(numbers, "" if weapon.style == Weapon.style else weapon.style)


def _skills(who: Creature, house: HouseRules) -> list[str]:
    return [f"{name} {derived.skill_die(who, name, house)}" for name in who.ranks]


def _bonuses(who: Creature) -> list[str]:
    """The bonuses that no number written by hand has replaced."""
    figures_raised: dict[str, tuple[int, set[DerivedFigure]]] = {
        "escudo": (who.escudo, {"Proteção"}),
        "armadura": (who.armadura, {"Resistência Física"}),
        "votos": (who.votos, {"Resistência Mental", "Resistência Espiritual"}),
    }
    return [
        f"{name} {signed(bonus)}"
        for name, (bonus, figures) in figures_raised.items()
        if bonus and figures - who.overrides.keys()
    ]


def _column(who: Creature, atributo: Atributo, house: HouseRules) -> list[str]:
    save = LIVRAMENTO_OF[atributo]
    return [
        f"{atributo} d{who.sides(atributo)}",
        f"{save} {derived.save_die(who, save, house)}",
        f"Resistência {number(derived.resistencia(who, atributo, house))}",
        f"Máximo de {plural(derived.capacity(who, atributo, house), 'ferimento')}",
    ]


def _add_button(foe: Creature, text: str, count: int) -> Action:
    add = roster.add_written_foes(text, count)
    name = f"Pôr na mesa: {foe.name}"
    if count == 1:
        return action("Pôr na mesa", add, name=name, style="primary", once=True)
    return action(f"× {count}", add, name=f"{name} × {count}", once=True)
