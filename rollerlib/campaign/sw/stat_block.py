"""A page's foe, in the numbers that it would fight with under the default rules."""

from rollerlib.campaign.blocks import Action, Block, action
from rollerlib.campaign.sw import arming, roster
from rollerlib.core.house import DEFAULTS
from rollerlib.core.words import dotted, number, plural, sentence, signed
from rollerlib.sw import derived
from rollerlib.sw.creature import Creature, Figure, Weapon
from rollerlib.sw.language.attacks import Ataque
from rollerlib.sw.language.foes import read_foe
from rollerlib.sw.traits import ATRIBUTOS, LIVRAMENTO_OF, Atributo

_GROUPS = (2, 3, 5)


def stat_block(text: str) -> Block:
    """`columns` has one for each attribute. A line of either kind is a label and its values."""
    foe = read_foe(text)
    lines = [
        ("Proteção", number(derived.protecao(foe, DEFAULTS))),
        *(_attack(foe, weapon) for weapon in foe.weapons or (None,)),
        ("Competências", dotted(*_skills(foe))),
        ("Bônus já somados", dotted(*_bonuses(foe))),
    ]
    return {
        "name": foe.name,
        "kind": dotted(
            sentence(foe.role),
            f"{foe.pe_max} PE" * bool(foe.pe_max),
            f"tamanho {signed(foe.tamanho)}" * bool(foe.tamanho),
            plural(foe.pernas, "perna") * (foe.pernas != Creature.pernas),
            f"anda {plural(derived.passos(foe), 'passo')}",
        ),
        "lines": [list(line) for line in lines if line[1]],
        "columns": [_column(foe, atributo) for atributo in ATRIBUTOS],
        "notes": foe.notes,
        "actions": [_adding(foe, text, count) for count in (1, *_GROUPS)],
    }


def _attack(foe: Creature, weapon: Weapon | None) -> tuple[str, str]:
    roll = arming.armed(Ataque(), foe, weapon, None)
    return weapon.name if weapon else "Desarmado", dotted(
        f"ataque {roll.golpe.da}",
        f"dano {roll.golpe.dano}" + f" {roll.tipo}" * (roll.tipo != Ataque.tipo),
        weapon.style * (weapon.style != Weapon.style) if weapon else "não letal",
    )


def _skills(foe: Creature) -> list[str]:
    return [f"{name} {derived.skill_die(foe, name, DEFAULTS)}" for name in foe.ranks]


def _bonuses(foe: Creature) -> list[str]:
    """Those that no number written by hand has replaced."""
    guards: dict[str, tuple[int, set[Figure]]] = {
        "escudo": (foe.escudo, {"Proteção"}),
        "armadura": (foe.armadura, {"Resistência Física"}),
        "votos": (foe.votos, {"Resistência Mental", "Resistência Espiritual"}),
    }
    return [
        f"{name} {signed(bonus)}"
        for name, (bonus, figures) in guards.items()
        if bonus and figures - foe.overrides.keys()
    ]


def _column(foe: Creature, atributo: Atributo) -> list[str]:
    save = LIVRAMENTO_OF[atributo]
    return [
        f"{atributo} d{foe.sides(atributo)}",
        f"{save} {derived.save_die(foe, save, DEFAULTS)}",
        f"Resistência {number(derived.resistencia(foe, atributo, DEFAULTS))}",
        f"Máximo de {plural(derived.capacity(foe, atributo, DEFAULTS), 'ferimento')}",
    ]


def _adding(foe: Creature, text: str, count: int) -> Action:
    label = "Pôr na mesa" if count == 1 else f"× {count}"
    name = f"Pôr na mesa: {foe.name}" + f" {label}" * (count > 1)
    return action(label, roster.add_written(text, count), name=name, once=True)
