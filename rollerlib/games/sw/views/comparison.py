"""The list under "Comparar manobras": one attack with each manobra, and what that costs."""

from dataclasses import replace

from rollerlib.campaign.binding import Bound
from rollerlib.campaign.views.blocks import action, buttons, present
from rollerlib.core.jsonable import jsonable
from rollerlib.core.refusal import why_not
from rollerlib.core.words import dotted
from rollerlib.games.sw.language.attack import Ataque
from rollerlib.games.sw.rules.dice import LADDER, Dado
from rollerlib.games.sw.rules.manobras import stacking
from rollerlib.games.sw.rules.manobras.manobra import Manobra
from rollerlib.games.sw.rules.manobras.with_damage import WITH_DAMAGE
from rollerlib.protocol import Block, Buttons, Comparison, ComparisonRow


def comparison_view(bound: Bound) -> Comparison | None:
    """The rows, without their odds, and controls for the dice that the form may not show.

    The attack keeps its forms, which say what the attacker holds. A row that only a sheet forbids
    stays, with no odds, so that a tap on it can say why.
    """
    roll = bound.roll
    if not isinstance(roll, Ataque) or roll.anunciar:
        return None
    usable = (
        each for each in WITH_DAMAGE if not each.is_form and (each.reach != "ranged" or roll.ranged)
    )
    rows = present(
        _row(bound, roll, each) for each in (None, *roll.offered_house_manobras, *usable)
    )
    if not rows:
        return None
    dice: list[Block | None] = []
    if not roll.knows("dado"):
        dice.append(_die_picker("Seu dado de ataque", "dado", bound, roll))
    if "vontade" not in roll.supplied:
        dice.append(_die_picker("Sua Vontade", "vontade", bound, roll))
    return {
        "label": "Comparar manobras",
        "caption": "Chance de ferir, já contando a jogada de espírito",
        "name": "Manobras, da maior chance de ferir para a menor",
        "rows": rows,
        "blocks": present(dice),
    }


def _row(bound: Bound, roll: Ataque, manobra: Manobra | None) -> ComparisonRow | None:
    picks = [(pick, amount) for pick, amount in roll.com if stacking.manobra_of(pick).is_form]
    if manobra:
        usual = manobra.amount.usual if manobra.amount else 0
        picks.append((manobra.pick, dict(roll.com).get(manobra.pick, usual)))
    changed = roll.writing(com=tuple(picks))
    if not changed.ce:
        changed = changed.writing(pe=0)
    if why_not(changed.check):
        return None
    if_costless = manobra.summary if manobra else "Sem custo"
    return {
        "label": manobra.name if manobra else "Sem manobra",
        "cost": _cost(changed, manobra) or if_costless,
        "draft": jsonable(replace(bound.draft, text=changed.text())),
        "selected": set(picks) == set(roll.com),
    }


def _cost(roll: Ataque, manobra: Manobra | None) -> str:
    attacks = stacking.attack_count(roll.com, roll.ataques)
    return dotted(
        f"CE {roll.ce}" if roll.ce else "",
        f"{roll.pe} PE" if roll.pe else "",
        "ação total" if manobra and manobra.whole_turn else "",
        "você fica Vulnerável" if manobra and manobra.vulneravel else "",
        f"chance de cada um dos {attacks} ataques" if attacks > 1 else "",
    )


def _die_picker(label: str, field: str, bound: Bound, roll: Ataque) -> Buttons | None:
    now: Dado = getattr(roll, field)
    options = []
    for sides in LADDER:
        changed = roll.writing(**{field: Dado.of(sides, now.flat)})
        draft = replace(bound.draft, text=changed.text())
        options.append(action(f"d{sides}", form=draft, selected=sides == now.sides))
    return buttons(label, *options)
