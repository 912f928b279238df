"""Campaigns that play both games, of a usual size and at the limits that a year of play reaches."""

from itertools import count

from tests.support.sw import SwPhone, ana, foe

_NOTES = "Deve um favor à guilda dos barqueiros, e jurou não voltar à ponte velha. " * 23


def usual() -> SwPhone:
    """Ten creatures and six clocks."""
    return of_size(creatures=10, clocks=6)


def after_a_year() -> SwPhone:
    """As many creatures and clocks as a campaign holds, in a save of 600 kB."""
    return of_size(creatures=200, clocks=500)


def of_size(creatures: int, clocks: int) -> SwPhone:
    """A fight under way with one hero in five, and a board on which no clock is archived."""
    sheets = (
        foe(f"Zumbi {at}") if at % 5 else {**ana(), "name": f"Ana {at}"} for at in range(creatures)
    )
    save = SwPhone.of(*({**each, "notes": _NOTES} for each in sheets)).save
    ids = count(10_000)
    save["campaign"]["outline"]["clocks"] = [
        {"id": next(ids), "name": f"Relógio {at}", "size": 8, "filled": 7 - at % 8}
        for at in range(clocks)
    ]
    phone = SwPhone(save)
    phone.on_mesa("Rolar a iniciativa")
    return phone
