"""The links that each released format made still open."""

import json

import pytest

from rollerlib.campaign.migrations import FORMAT
from tests.rollerlib.campaign.invariants import INVARIANTS
from tests.support.campaign import Phone, words
from tests.support.checkout import ROOT
from tests.support.sharing import inside, look, released_campaign, take

RELEASED = {
    f"{file.stem} {name}": each
    for file in sorted((ROOT / "tests/data/links").glob("*.json"))
    for name, each in json.loads(file.read_bytes()).items()
}
SAYS = {
    "hero": "FOR 2/2 · DES 0/0 · VON 1/1 · PA 3/5 · Bravura 4",
    "clocks": "Cofre\nDepois de Fuga",
    "switches": "Passa a ser: 2 pontos por uso",
    "sw hero": "Arco d6 · Adaga d4",
    "foe": "Corpo d8 · Mente d10 · Alma d10",
    "fight": "Zumbi 1 · Imobilizado · Agarrado por Ana",
    "roll": "Sucesso parcial",
    "finished roll": "Bento 7",
    "sw scene": "Zumbi × 3 e Coveiro · reforço: Ogro",
    "outline scene": "Fuga 0/6 e Maré 1/4 · reforço: Barco 0/8",
    "spellcaster": "Luz · Levitar",
    "map fight": "O mapa vem junto.",
    "map scene": "Zumbi × 3 e Coveiro · reforço: Ogro",
    "sw result": "Dano 9 físico · alvo Atordoado",
    "outline result": "Efeito 1 · consequência 3",
    "fate roll": "[+, −, +, 0] + 1 = 2",
    "table roll": "1d4 lobos",
}


def test_every_format_has_a_link_of_each_kind():
    found = {(each["holds"]["format"], each["holds"]["share"]) for each in RELEASED.values()}
    kinds = ("hero", "creature", "clocks", "fight", "roll", "switches")
    expected = {(version, kind) for version in range(1, FORMAT + 1) for kind in kinds}
    assert found == expected | {(version, "scene") for version in range(2, FORMAT + 1)}


@pytest.mark.parametrize("name", RELEASED)
def test_a_released_link_always_opens(name):
    link, holds = RELEASED[name]["link"], RELEASED[name]["holds"]
    assert inside(link) == holds
    for phone in (Phone(), released_campaign("sw")):
        assert SAYS[name.partition(" ")[2]] in words(look(phone, link))
        take(phone, link)
        for check in INVARIANTS:
            check(phone)
