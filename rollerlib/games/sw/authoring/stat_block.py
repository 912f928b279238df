"""A page's foe, in the numbers that it would fight with under a table's switches."""

from collections.abc import Callable
from functools import partial

from rollerlib.campaign.page_parts import StatBlock
from rollerlib.campaign.views.blocks import action
from rollerlib.core.house import HouseRules
from rollerlib.core.words import capitalized, dotted, number, plural, signed
from rollerlib.games.sw.commands import roster
from rollerlib.games.sw.language.attack import Ataque
from rollerlib.games.sw.language.foes import read_foe
from rollerlib.games.sw.rolls import attack_inputs
from rollerlib.games.sw.rules import derived
from rollerlib.games.sw.rules.creature import Creature, DerivedFigure, Weapon
from rollerlib.games.sw.rules.traits import ATRIBUTOS, LIVRAMENTO_OF, Atributo
from rollerlib.protocol import Action

# How many foes each button puts on the Mesa.
_BUTTON_COUNTS = (1, 2, 3, 5)


def stat_block(text: str) -> Callable[[HouseRules], StatBlock]:
    """The stat block of a foe that an author described. It has a column for each attribute."""
    foe = read_foe(text)
    return partial(_block, foe, tuple(_add_button(foe, text, count) for count in _BUTTON_COUNTS))


def _block(foe: Creature, buttons: tuple[Action, ...], house: HouseRules) -> StatBlock:
    lines = [
        ("Proteção", number(derived.protecao(foe, house))),
        *(_attack_line(foe, weapon, house) for weapon in foe.weapons or (None,)),
        ("Competências", dotted(*_skills(foe, house))),
        ("Bônus já somados", dotted(*_bonuses(foe))),
    ]
    return StatBlock(
        name=foe.name,
        kind=dotted(
            capitalized(foe.role),
            f"{foe.pe_max} PE" if foe.pe_max else "",
            f"tamanho {signed(foe.tamanho)}" if foe.tamanho else "",
            plural(foe.pernas, "perna") if foe.pernas != Creature.pernas else "",
            f"anda {plural(derived.passos(foe), 'passo')}",
        ),
        notes=foe.notes,
        lines=tuple((label, value) for label, value in lines if value),
        columns=tuple(tuple(_column(foe, atributo, house)) for atributo in ATRIBUTOS),
        actions=buttons,
        game="sw",
    )


def _attack_line(foe: Creature, weapon: Weapon | None, house: HouseRules) -> tuple[str, str]:
    roll = attack_inputs.with_weapon(Ataque(house=house), foe, weapon, None)
    damage = f"dano {roll.numbers.damage}"
    if roll.tipo != Ataque.tipo:
        damage += f" {roll.tipo}"
    numbers = dotted(f"ataque {roll.numbers.da}", damage)
    if weapon is None:
        return "Desarmado", dotted(numbers, "não letal")
    return weapon.name, dotted(numbers, "" if weapon.style == Weapon.style else weapon.style)


def _skills(foe: Creature, house: HouseRules) -> list[str]:
    return [f"{name} {derived.skill_die(foe, name, house)}" for name in foe.ranks]


def _bonuses(foe: Creature) -> list[str]:
    """The bonuses that no number written by hand has replaced."""
    figures_raised: dict[str, tuple[int, set[DerivedFigure]]] = {
        "escudo": (foe.escudo, {"Proteção"}),
        "armadura": (foe.armadura, {"Resistência Física"}),
        "votos": (foe.votos, {"Resistência Mental", "Resistência Espiritual"}),
    }
    return [
        f"{name} {signed(bonus)}"
        for name, (bonus, figures) in figures_raised.items()
        if bonus and figures - foe.overrides.keys()
    ]


def _column(foe: Creature, atributo: Atributo, house: HouseRules) -> list[str]:
    save = LIVRAMENTO_OF[atributo]
    return [
        f"{atributo} d{foe.sides(atributo)}",
        f"{save} {derived.save_die(foe, save, house)}",
        f"Resistência {number(derived.resistencia(foe, atributo, house))}",
        f"Máximo de {plural(derived.capacity(foe, atributo, house), 'ferimento')}",
    ]


def _add_button(foe: Creature, text: str, count: int) -> Action:
    add = roster.add_written_foes(text, count)
    name = f"Pôr na mesa: {foe.name}"
    if count == 1:
        return action("Pôr na mesa", add, name=name, style="primary", once=True)
    return action(f"× {count}", add, name=f"{name} × {count}", once=True)
