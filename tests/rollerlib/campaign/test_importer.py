"""Importing files that an editor saved again, and damaged ones."""

import codecs
import json
import unicodedata

import pytest

from rollerlib import Refused
from rollerlib.api import handle
from rollerlib.campaign.migrations import FORMAT
from tests.support.campaign import Phone
from tests.support.checkout import ROOT

TEXT = (ROOT / "tests/data/campaigns/format-1-outline.json").read_text("utf-8")
RESAVED = {
    "BOM": codecs.BOM_UTF8 + TEXT.encode(),
    "CRLF": TEXT.replace("\n", "\r\n").encode(),
    "CR": TEXT.replace("\n", "\r").encode(),
    "UTF-16 LE": codecs.BOM_UTF16_LE + TEXT.encode("utf-16-le"),
    "UTF-16 BE": codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
    "UTF-16 LE, no mark": TEXT.encode("utf-16-le"),
    "UTF-16 BE, no mark": TEXT.encode("utf-16-be"),
    "UTF-32": TEXT.encode("utf-32"),
    "sorted, escaped, on one line": json.dumps(json.loads(TEXT), sort_keys=True).encode(),
    "blank lines and tabs": b"\n\n" + json.dumps(json.loads(TEXT), indent="\t").encode(),
    "4.0": json.dumps(json.loads(TEXT, parse_int=float)).encode(),
}
HERO, CLOCK = "campaign.outline.heroes.0", "campaign.outline.clocks.0"


def edited(path, value):
    """The fixture with one value changed, or with `...` removed."""
    document = node = json.loads(TEXT)
    *parents, last = [int(step) if step.isdigit() else step for step in path.split(".")]
    for step in parents:
        node = node[step]
    if value is ...:
        del node[last]
    else:
        node[last] = value
    return json.dumps(document).encode()


@pytest.mark.parametrize("how", RESAVED)
def test_a_file_that_an_editor_saved_again_imports_the_same(how):
    assert Phone.importing(RESAVED[how]).export() == Phone.importing(TEXT.encode()).export()


@pytest.mark.parametrize("escaped", [False, True])
@pytest.mark.parametrize("name", ["1-outline", "1-house-rules", "2-sw", "2-scenes"])
def test_a_file_with_decomposed_accents_imports_the_same(name, escaped):
    clean = (ROOT / f"tests/data/campaigns/format-{name}.json").read_text("utf-8")
    decomposed = json.loads(unicodedata.normalize("NFD", clean))
    assert decomposed != json.loads(clean)
    saved = json.dumps(decomposed, ensure_ascii=escaped).encode()
    assert Phone.importing(saved).export() == Phone.importing(clean.encode()).export()


def test_a_name_that_composing_would_lengthen_is_kept():
    name = "\u0958" * 100
    phone = Phone.importing(edited(f"{HERO}.name", name))
    assert phone.state["outline"]["heroes"][0]["name"] == name


DAMAGED = {
    "está vazio": b" \n",
    "não é uma campanha do Regras Vivas. Escolha": b"<!doctype html>",
    "não é uma campanha": b'{"name": "package"}',
    "acaba antes da hora, na linha": TEXT.encode()[:700],
    "no meio de um caractere": TEXT.encode("utf-16")[:701],
    "erro de JSON na linha 3, coluna 3": TEXT.replace(",", "", 1).encode(),
    "ANSI ou Latin-1": TEXT.encode("cp1252", "replace"),
    "“format” aparece duas vezes": TEXT.replace("{", '{"format": 1,', 1).encode(),
    "listas demais": b'{"a":' + b"[" * 100_000,
    "número longo demais": b'{"a":' + b"9" * 5000 + b"}",
    f"versão mais nova do site (formato {FORMAT + 1}": edited("format", FORMAT + 1),
    "“format” deveria ser um número": edited("format", "1"),
    "“campaign” deveria ser um grupo de campos": edited("campaign", ...),
    "(ficha “Bia”). O campo “Bravura” deveria ser no máximo 6": edited(f"{HERO}.bravura", 7),
    "“pontos de atributo” deveria ser um número inteiro": edited(f"{HERO}.points", True),
    "(ficha “Bia”, PA). O campo “valor atual” deveria ser um número inteiro": edited(
        f"{HERO}.pa.now", float("nan")
    ),
    "“Exposto” deveria ser true ou false": edited(f"{HERO}.exposed", 1),
    "“nome” deveria ser um texto de até 100": edited(f"{HERO}.name", "a" * 101),
    "(ficha “Bia”). Um trecho não tem o campo “FOR”": edited(f"{HERO}.forca", ...),
    "campo desconhecido “mana”": edited(f"{HERO}.mana", 3),
    "“inventário” deveria ser uma lista": edited(f"{HERO}.items", {}),
    "(relógio “Fuga”). Não cabem 7 marcas em 6": edited(f"{CLOCK}.filled", 7),
    "“segmentos” deveria ser “4”, “6” ou “8”": edited(f"{CLOCK}.size", 5),
    "deve ser único": edited(f"{CLOCK}.id", 3),
    "“O7: 3” não existe": edited("campaign.switches.O7", "3"),
    "“decisões da mesa” deveria ser um grupo de campos": edited("campaign.switches", []),
    "Um item do campo “faces” deveria ser": edited("campaign.paused.tape", [None]),
    "(linha 2 do histórico). O campo “texto” deveria ser um texto": edited("history.1.text", 4),
}


@pytest.mark.parametrize("cause", DAMAGED)
def test_a_damaged_file_is_refused_with_its_cause(cause):
    with pytest.raises(Refused) as refusal:
        Phone.importing(DAMAGED[cause])
    assert cause in refusal.value.message


def test_a_huge_file_is_refused_before_it_is_read():
    assert handle({"op": "import", "size": 100_000_000}) == {}
    assert (
        "o limite é 100 MB" in handle({"op": "import", "size": 100_000_001})["refusal"]["message"]
    )


def test_brackets_and_quotes_in_a_note_are_only_text():
    notes = '\\"[{' * 300 + "\\"
    phone = Phone.importing(edited(f"{HERO}.notes", notes))
    assert phone.state["outline"]["heroes"][0]["notes"] == notes


def leaves(node, path):
    children = node.items() if isinstance(node, dict) else enumerate(node)
    for key, each in children:
        if isinstance(each, dict | list):
            yield from leaves(each, f"{path}.{key}")
        elif "steps" not in path:
            yield f"{path}.{key}", each


def test_any_one_wrong_value_is_refused_or_opens_but_never_crashes():
    opened = 0
    for path, value in leaves(json.loads(TEXT)["campaign"], "campaign"):
        wrong = not value if isinstance(value, bool) else "?" if isinstance(value, str) else 1
        reply = handle({"op": "view", "save": json.loads(edited(path, wrong))})
        assert "views" in reply or reply["refusal"]["unreadable"], path
        opened += "views" in reply
    assert opened > 50
