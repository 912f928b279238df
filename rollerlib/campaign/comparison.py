"""One attack with each manoeuvre that it could take, and what that costs."""

from dataclasses import replace

from rollerlib.campaign.binding import Bound
from rollerlib.campaign.blocks import Maybe, action, buttons, present, why_not
from rollerlib.core.jsonable import jsonable
from rollerlib.core.words import dotted
from rollerlib.sw import stacking
from rollerlib.sw.dice import LADDER, Dado
from rollerlib.sw.language.attacks import Ataque
from rollerlib.sw.manobra import Manobra
from rollerlib.sw.manoeuvres import MODIFIERS

_MANOEUVRES = tuple(each for each in MODIFIERS if each.id.startswith("sw.manobra."))


def comparison_view(bound: Bound) -> Maybe:
    """The rows, not yet priced, and controls for the dice that the form may not show.

    The attack keeps its forms, which say what the attacker holds. A row that only a sheet forbids
    stays, with no odds, so that a tap on it can say why.
    """
    roll = bound.roll
    if not isinstance(roll, Ataque):
        return None
    usable = (each for each in _MANOEUVRES if each.reach != "ranged" or roll.ranged)
    rows = present(_row(bound, roll, each) for each in (None, *roll.on_offer, *usable))
    dice = (
        None if roll.knows("dado") else _dice("Seu dado de ataque", "dado", bound, roll),
        None if "vontade" in roll.supplied else _dice("Sua Vontade", "vontade", bound, roll),
    )
    return {"rows": rows, "blocks": present(dice)} if rows else None


def _row(bound: Bound, roll: Ataque, manobra: Manobra | None) -> Maybe:
    picks = tuple(
        pick for pick in roll.com if stacking.row(pick[0]) not in (*_MANOEUVRES, *roll.own)
    )
    if manobra:
        usual = manobra.amount.usual if manobra.amount else 0
        picks = (*picks, (manobra.pick, dict(roll.com).get(manobra.pick, usual)))
    changed = roll.writing(com=picks)
    if not changed.ce:
        changed = changed.writing(pe=0)
    if why_not(changed.check):
        return None
    return {
        "label": manobra.name if manobra else "Sem manobra",
        "cost": _cost(changed, manobra) or (manobra.effect if manobra else "Sem custo"),
        "draft": jsonable(replace(bound.draft, text=changed.text())),
        "selected": set(picks) == set(roll.com),
    }


def _cost(roll: Ataque, manobra: Manobra | None) -> str:
    attacks = stacking.attacks(roll.com)
    return dotted(
        f"CE {roll.ce}" if roll.ce else "",
        f"{roll.pe} PE" if roll.pe else "",
        "ação total" if manobra and manobra.whole_turn else "",
        "você fica Vulnerável" if manobra and manobra.vulneravel else "",
        f"chance de cada um dos {attacks} ataques" if attacks > 1 else "",
    )


def _dice(label: str, field: str, bound: Bound, roll: Ataque) -> Maybe:
    now: Dado = getattr(roll, field)
    options = (
        action(
            f"d{sides}",
            form=replace(
                bound.draft, text=roll.writing(**{field: Dado.of(sides, now.flat)}).text()
            ),
            selected=sides == now.sides,
        )
        for sides in LADDER
    )
    return buttons(label, *options)
