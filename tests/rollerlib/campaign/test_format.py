"""A released format never changes, and what is rarely in a save goes wherever a save goes."""

import json
from collections.abc import Mapping
from dataclasses import MISSING, fields, is_dataclass
from types import NoneType
from typing import Annotated, Literal, get_args, get_origin, get_type_hints

from rollerlib.campaign.formats import FORMAT
from rollerlib.campaign.importer import Entry
from rollerlib.campaign.state import SWITCHES, Campaign
from rollerlib.core.jsonable import jsonable
from tests.support.campaign import Phone, words
from tests.support.checkout import ROOT
from tests.support.sharing import look, offer
from tests.support.sw import Table

CAMPAIGNS = ROOT / "tests/data/campaigns"
KNOWN = ("Golpe Baixo", "Pisão")


def shown(value):
    return json.dumps(jsonable(value), ensure_ascii=False)


def default_of(field):
    value = field.default if field.default_factory is MISSING else field.default_factory()
    return "" if value is MISSING else f" = {'{}' if is_dataclass(value) else shown(value)}"


def schema(path, kind, rest=""):
    """A line for each value that a save may hold: its path, type, bounds and default."""
    origin, args = get_origin(kind), get_args(kind)
    if origin is Annotated:
        yield from schema(path, args[0], f" {args[1].low}..{args[1].high}{rest}")
    elif origin is Literal:
        yield f"{path}: one of {shown(args)}{rest}"
    elif origin is tuple:
        yield f"{path}: list{rest}"
        yield from schema(f"{path}[]", args[0])
    elif origin is Mapping:
        yield f"{path}: map{rest}"
        yield from schema(f"{path}.KEY", args[0])
        yield from schema(f"{path}.VALUE", args[1])
    elif NoneType in args:
        yield from schema(path, args[0], f" or null{rest}")
    elif is_dataclass(kind):
        yield f"{path}: object{rest}"
        hints = get_type_hints(kind, include_extras=True)
        for field in fields(kind):
            yield from schema(f"{path}.{field.name}", hints[field.name], default_of(field))
    else:
        yield f"{path}: {' or '.join(each.__name__ for each in args or (kind,))}{rest}"


def todays_schema():
    switches = (
        f"campaign.switches.{ruling}: one of {shown(sorted(dict(each.options)))}"
        f" = {shown(each.default)}"
        for ruling, each in SWITCHES.items()
    )
    return sorted((*schema("campaign", Campaign), *schema("history[]", Entry), *switches))


def test_the_format_is_as_it_was_released():
    """If this fails, see "Changing it" in docs/dev/campaigns.md."""
    assert todays_schema() == (CAMPAIGNS / f"schema-{FORMAT}.txt").read_text("utf-8").splitlines()


def house_rules():
    """Ana knows Golpe Baixo. A roll on a table is done, and her attack waits for its first face."""
    return Table.importing((CAMPAIGNS / "format-1-house-rules.json").read_bytes())


def test_a_table_outlives_export_and_import_and_rolls_again():
    phone = Phone.importing(house_rules().export())
    assert (phone.last["verdict"], phone.last["detail"]) == ("9", "Lobos famintos")
    phone.tap("Cancelar")
    phone.tap("Rolar", 1, 1)
    assert phone.last["detail"] == "Uma ponte caída"


def test_a_restored_roll_is_shared_with_its_faces_and_its_table():
    preview = look(Phone(), offer(house_rules(), "roll"))
    assert preview["result"]["detail"] == "Lobos famintos"
    assert [die["faces"] for die in preview["result"]["steps"][0]["dice"]] == [[4], [5]]
    friend = Phone()
    friend.roll(preview["choices"][0]["roll"], 6, 6)
    assert friend.last["detail"] == "O ogro"


def test_a_restored_attack_still_offers_the_tables_manoeuvres():
    table = Table.importing(house_rules().export())
    table.answer(2)
    assert table.last["outcome"] == "erro"
    assert [table.find(name, "Manobras da casa").action["selected"] for name in KNOWN] == [
        False
    ] * 2


def test_a_shared_attack_brings_the_manoeuvre_that_it_used_and_no_other():
    table = house_rules()
    table.tap("Cancelar")
    # The Vontade's 5 passes a CE of 2, and then the attack's 2 misses.
    table.prepare("ataque")
    table.tap("Golpe Baixo")
    table.finish(5, 2)
    preview = look(Phone(), offer(table, "roll"))
    assert preview["result"]["verdict"] == table.last["verdict"]
    assert '"Golpe Baixo" (ce 2, da -1, dd +1, "O alvo manca.")' in words(preview["blocks"])
    assert "Pisão" not in str(preview)
