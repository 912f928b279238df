"""The SW sheet on paper."""

from rollerlib.campaign.state import Campaign
from rollerlib.campaign.views.blocks import printout
from rollerlib.core.house import HouseRules
from rollerlib.core.words import dotted, number, signed
from rollerlib.games.sw import wording
from rollerlib.games.sw.rules import derived, traits
from rollerlib.games.sw.rules.creature import MAX_TRAUMAS, Creature
from rollerlib.games.sw.rules.traits import Atributo
from rollerlib.games.sw.seat import active_creature
from rollerlib.games.sw.views.weapon_list import attack_dice
from rollerlib.protocol import Printout

_WEAPON_LINES = 3
# With no creature, this one lays out the boxes of the blank sheet.
_NOBODY = Creature(0, "")


def printout_view(state: Campaign) -> Printout:
    """The active creature's sheet, or a blank one."""
    active = active_creature(state)
    who, house = active or _NOBODY, state.house
    skills = [
        (name, f"{who.ranks.get(name, 0)}: {derived.skill_die(who, name, house)}", 1)
        for name in dict.fromkeys((*traits.COMPETENCIAS, *who.ranks))
    ]
    weapons = [
        f"{wording.weapon_in_full(each)}\n{attack_dice(state, who, each)}" for each in who.weapons
    ]
    weapons += [""] * (_WEAPON_LINES - len(weapons))
    abilities = [f"{each.name}: {wording.describe_ability(each)}" for each in who.abilities]
    return printout(
        (
            "Personagem",
            [
                ("Nome", who.name, 2),
                ("Proteção", number(derived.protecao(who, house)), 1),
                ("PE", f"{who.pe}/{who.pe_max}", 1),
                ("Passos", str(derived.passos(who)), 1),
                ("Ataques na ação total", str(who.attacks), 1),
            ],
        ),
        ("Atributos", [box for each in traits.ATRIBUTOS for box in _attribute(who, each, house)]),
        ("Competências: graduações e dado", skills),
        (
            "Equipamento",
            [
                *(("Arma", weapon, 2) for weapon in weapons),
                ("Escudo", signed(who.escudo), 2),
                ("Armadura", signed(who.armadura), 2),
                ("Votos", signed(who.votos), 2),
            ],
        ),
        (
            "Magias, habilidades e pertences",
            [
                ("Magias e habilidades", "\n".join(abilities), 4),
                ("Pertences", ", ".join(who.belongings), 2),
            ],
        ),
        (
            "Estado",
            [
                (f"Traumas, de {MAX_TRAUMAS}", dotted(str(who.traumas), who.trauma_notes), 3),
                ("Condições", dotted(*wording.conditions(state, who)), 3),
            ],
        ),
        ("Anotações", [("", who.notes, 6)]),
        filled=active is not None,
    )


def _attribute(who: Creature, name: Atributo, house: HouseRules) -> list[tuple[str, str, int]]:
    save = traits.LIVRAMENTO_OF[name]
    return [
        (name, f"d{who.sides(name)}", 1),
        (save, str(derived.save_die(who, save, house)), 1),
        (derived.RESISTENCIAS[name], number(derived.resistencia(who, name, house)), 2),
        (f"Ferimentos de {name}", f"{who.wounds_of(name)}/{derived.capacity(who, name, house)}", 2),
    ]
