"""`rollerlib roll`."""

import json
import os
import subprocess
import sys
from typing import Any

import pytest

from rollerlib.cli import main
from tests.rollerlib.rolling import ANA
from tests.support.checkout import ROOT

Capture = pytest.CaptureFixture[str]


def run(*words: str) -> subprocess.CompletedProcess[str]:
    """Run the command with no third-party package in reach, on an ASCII terminal."""
    return subprocess.run(
        [sys.executable, "-S", "-m", "rollerlib", *words],
        cwd=ROOT,
        env={**os.environ, "PYTHONIOENCODING": "ascii"},
        capture_output=True,
        encoding="utf-8",
        check=False,
    )


def reply(capsys: Capture, *words: str) -> Any:
    assert main(["roll", *words, "--json"]) == 0
    return json.loads(capsys.readouterr().out)


@pytest.mark.parametrize(
    ("text", "faces", "fields"),
    [
        ("2d6+1", "5,1", {"total": 7, "faces": [5, 1]}),
        ("-d6+1", "5", {"total": -4}),
        ("3#d6", "1, 2, 3", {"total": [1, 2, 3]}),
        (
            "outline: ação 2 risco médio",
            "5,1",
            {"outcome": "parcial", "efeito": 1, "consequencia": 2},
        ),
        ("outline: resistência 3", "6,6,1", {"outcome": "critico", "reducao": 3}),
        ("sw: teste d8-1 cd 6", "2", {"outcome": "falha", "total": 1, "ampliacoes": -1}),
        ("sw: espírito d8 ce 4 pe 1", "2", {"outcome": "sucesso", "total": 2}),
        ("sw: espírito d8 ce 3 pe 1", "", {"outcome": "sucesso", "faces": []}),
        (ANA, "6,7,5", {"outcome": "ferido", "ferimentos": 1}),
        (ANA, "2", {"outcome": "erro", "ferimentos": 0}),
        (f"{ANA} com poderoso vontade d8", "2", {"outcome": "acao_perdida", "ferimentos": 0}),
    ],
)
def test_json_has_each_rolls_promised_fields(
    capsys: Capture, text: str, faces: str, fields: dict[str, object]
) -> None:
    answer = reply(capsys, text, "--faces", faces)
    assert {name: answer[name] for name in fields} == fields


def test_a_roll_needs_no_quotes(capsys: Capture) -> None:
    assert reply(capsys, "2d6", "-1", "--faces", "4,3")["total"] == 6


def test_a_seed_may_be_negative(capsys: Capture) -> None:
    assert reply(capsys, "9d6", "--seed", "-5") == reply(capsys, "9d6", "--seed=-5")


@pytest.mark.parametrize(
    ("words", "advice"),
    [
        ([], "Falta COMANDO"),
        (["rolar", "d6"], "“rolar” não existe"),
        (["roll"], "Falta TEXTO"),
        (["roll", "d6", "--rápido"], "Não entendi “--rápido”"),
        (["roll", "d6", "--seed", "x"], "número inteiro"),
        (["roll", "d6", "--faces"], "Falta o valor de --faces"),
        (["roll", "d6", "--faces", "um"], "--faces 5,1"),
        (["roll", "d6", "--faces", "-1"], "de 1 a 6"),
        (["roll", "d6", "--faces", "7"], "de 1 a 6"),
        (["roll", "d6", "--faces", "1,2"], "Faces demais"),
        (["roll", "2d6", "--faces", "1"], "Faltam faces"),
        (["roll", "d6", "--faces", "1", "--seed", "1"], "não as duas"),
        (["roll", "sw: teste d8", "--json"], "Falta a CD"),
    ],
)
def test_a_refusal_is_portuguese_on_standard_error_with_status_2(
    capsys: Capture, words: list[str], advice: str
) -> None:
    assert main(words) == 2
    out, error = capsys.readouterr()
    assert out == ""
    assert advice in error


def test_the_mark_sits_under_the_place_even_after_wide_characters(capsys: Capture) -> None:
    main(["roll", "２d6x2"])
    assert capsys.readouterr().err.splitlines()[1:] == ["  ２d6x2", "      ^"]


def test_the_command_shows_its_reading_its_verdict_and_the_rules() -> None:
    done = run("roll", "outline: acao 2 risco MEDIO", "--faces", "5,1")
    reading, verdict, *steps = done.stdout.splitlines()
    assert (done.returncode, done.stderr, reading) == (0, "", "outline: ação 2 risco médio")
    assert verdict.startswith("Sucesso parcial")
    assert "[outline.acao.parcial]" in steps[-1]


def test_a_seed_gives_the_same_roll_in_another_process(capsys: Capture) -> None:
    done = run("roll", "20d6!", "--seed", "7", "--json")
    assert json.loads(done.stdout) == reply(capsys, "20d6!", "--seed", "7")


def test_the_command_refuses_with_no_traceback() -> None:
    done = run("roll", "d1!")
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr.startswith("Um d1 explodiria")
    assert "Traceback" not in done.stderr


@pytest.mark.parametrize("words", [("odds", "3d8+3"), ("roll", "d6", "--json"), ("--help",)])
def test_a_reader_that_has_left_gets_a_quiet_exit(words: tuple[str, ...]) -> None:
    """This is `rollerlib odds 3d8+3 | head -1`, with no race over who is quicker."""
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run(
        [sys.executable, "-S", "-m", "rollerlib", *words],
        cwd=ROOT,
        stdout=writing,
        stderr=subprocess.PIPE,
        check=False,
    )
    os.close(writing)
    assert (done.returncode, done.stderr) == (0, b"")
