"""A wrong file is refused quickly and in a player's words, and any backup imports."""

import gzip
import json
from base64 import b64encode

import pytest

from rollerlib import Refused
from rollerlib.api import handle
from rollerlib.campaign import importer
from rollerlib.core.words import one_line
from tests.support import outline
from tests.support.campaign import Phone
from tests.support.checkout import ROOT
from tests.support.sw import SwPhone, ana
from tests.support.work import at_most

AT = "2026-01-01T20:00:00.000Z"
LINE = "Iara · Ação 2d6 · risco médio · [4, 1] · Sucesso parcial · Efeito 2 · Consequência 2"


def refusal_of(file):
    with pytest.raises(Refused) as refusal:
        Phone.importing(file if isinstance(file, bytes) else json.dumps(file).encode())
    return refusal.value.message


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        ((ROOT / "overrides/assets/images/icon-192.png").read_bytes(), "é uma imagem"),
        (b"\xff\xd8\xff\xe0\x00\x10JFIF\x00", "é uma imagem"),
        (b"\x00\x00\x00\x18ftypheic\x00\x00\x00\x00\xff\xfe", "é uma imagem"),
        (b"RIFF\x9c\x01\x00\x00WEBPVP8 ", "é uma imagem"),
        (b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n", "é um PDF"),
        (b"PK\x03\x04\x14\x00\x08\x00\x9c\xff", "compactado"),
        (gzip.compress(b"{}"), "compactado"),
        (b"OggS\x00\x02\x9c\xff\x00", "não é uma campanha"),
        (b"{\\rtf1\\ansi a\xe7\xe3o}", "não é uma campanha"),
        ("Anotações da sessão".encode("latin-1"), "não é uma campanha"),
    ],
    ids=["PNG", "JPEG", "HEIC", "WebP", "PDF", "ZIP", "gzip", "audio", "RTF", "notes"],
)
def test_another_kind_of_file_is_named_and_gets_no_advice_on_encodings(file, cause):
    assert cause in refusal_of(file)
    assert "UTF" not in refusal_of(file)


def test_a_campaign_in_latin_1_is_told_to_be_saved_as_utf_8():
    text = outline.playing(outline.sheet("João")).export().decode()
    assert "salve-o de novo como UTF-8" in refusal_of(text.encode("latin-1"))


@pytest.mark.parametrize(
    ("filled", "fault"),
    [
        (5, "Não cabem 5 marcas em 4 segmentos."),
        (9, "Não cabem 9 marcas em 4 segmentos."),
        (-1, "O campo “marcas” deveria ser no mínimo 0."),
        ("2", "O campo “marcas” deveria ser um número inteiro."),
    ],
)
def test_a_damaged_clock_is_named_with_its_own_limit(filled, fault):
    phone = Phone()
    outline.add_clock(phone, "Alarme", 4)
    phone.state["outline"]["clocks"][0]["filled"] = filled
    assert refusal_of(phone.save) == f"A campanha está danificada (relógio “Alarme”). {fault}"


def test_a_damaged_score_is_named_with_its_character_and_its_own_maximum():
    phone = outline.playing(outline.sheet("Iara", forca=2))
    outline.hero(phone)["forca"]["now"] = 150
    assert refusal_of(phone.save) == (
        "A campanha está danificada (ficha “Iara”, FOR). "
        "O valor atual não passa do máximo, que é 2."
    )


def test_a_damaged_weapon_is_named_with_its_owner():
    phone = SwPhone.of(ana())
    phone["Ana"]["weapons"][0]["bonus"] = 11
    assert refusal_of(phone.save) == (
        "A campanha está danificada (ficha “Ana”, arma “Espada”). "
        "O campo “bônus” deveria ser no máximo 10."
    )


@pytest.mark.parametrize("item", [b"[],", b"{},", b"1.5,", b'"",', b'{"a":0},'])
@pytest.mark.parametrize("start", [b"[", b'{"app":"regras-vivas","history":['])
def test_19_mb_of_tiny_values_are_refused_without_being_parsed(start, item):
    file = start + item * (19_000_000 // len(item)) + b"0]}"
    with at_most(2000), pytest.raises(Refused, match=r"não é uma campanha|muito mais itens"):
        importer.read_file(file)


def test_a_backup_keeps_its_secret_lines_and_may_hold_waiting_taps():
    history = [{"at": AT, "text": "Alarme 1/4"}, {"at": AT, "text": "Ritual 2/6", "private": True}]
    backup = {**Phone().save, "history": history, "waiting": []}
    file = b64encode(json.dumps(backup).encode()).decode()
    assert Phone().ask("import", base64=file)["history"] == history
    history[1]["private"] = "sim"
    assert "linha 2 do histórico" in refusal_of(backup)


@pytest.mark.slow
def test_the_backup_of_ten_years_of_weekly_play_imports_whole():
    phone = Phone()
    phone.history = [LINE] * (10 * 52 * 500)
    assert len(phone.export()) < importer.MAX_BYTES / 2
    assert Phone.importing(phone.export()).history == phone.history


def test_a_typed_name_loses_what_would_turn_its_line_around():
    assert one_line("\u202eAna \u2067Lua") == "Ana Lua"
    assert one_line("שרה 👩\u200d🚀") == "שרה 👩\u200d🚀"


def test_a_picture_is_refused_by_its_first_bytes_before_it_is_sent():
    glance = {"op": "import", "size": 30_000_000}
    assert "é uma imagem" in handle({**glance, "first_bytes": [*b"\x89PNG"]})["refusal"]["message"]
    assert handle({**glance, "first_bytes": [*b'\xef\xbb\xbf {"app"']}) == {}
