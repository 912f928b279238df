"""What a diagram says, as its author wrote it and as the reader rearranges it."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rollerlib import api
from rollerlib.games.sw.language.maps import LESSONS
from tests.support.checkout import ROOT


class Reader:
    """A diagram of rows that are parted by slashes. A is Ana, B is Bento and o is an Orc."""

    def __init__(self, rows, *lines):
        named = [each for each in ("A: Ana", "B: Bento", "o: Orc") if each[0] in rows]
        self.text = "\n".join([*map(" ".join, rows.split("/")), "", *named, *lines])
        self.diagram = {"arrangement": None}
        self.touch()

    def touch(self, *squares):
        trail = [{"x": x, "y": y} for x, y in squares]
        request = {"fence": "mapa", "text": self.text, "arrangement": self.diagram["arrangement"]}
        reply = api.handle({"op": "diagram", **request, "trail": trail})
        assert list(reply) == ["diagram"]
        self.diagram = reply["diagram"]
        return self.diagram["conclusion"]

    def where(self, letter):
        tokens = zip(self.diagram["hooks"], self.diagram["drawing"]["tokens"], strict=True)
        return next((token["x"], token["y"]) for hook, token in tokens if hook["token"] == letter)


@pytest.mark.parametrize(
    ("rows", "lesson", "words"),
    [
        ("A.o", "", "Ninguém está engajado."),
        ("Ao/#./z.", "ameaça: A", "Ana ameaça Orc. z está fora da área."),
        ("A#/.o", "ameaça: A", "Ana não ameaça ninguém."),
        ("AoB", "flanco: A em o", "Ana e Bento flanqueiam Orc, de lados opostos."),
        ("Ao/.B", "flanco: A em o", "mas não de lados opostos"),
        ("A..oB", "tiro: A em o", "Se Ana atirar e errar, atinge Bento."),
        ("A.o.B", "tiro: A em o", "atira sem risco"),
        ("oA.*", "movimento: A até *", "Ana anda 2 passos. No 1º passo, sai da área de Orc"),
        ("A.*/.o.", "movimento: A até *", "Não provoca"),
        ("A#*", "movimento: A até *", "não tem como chegar"),
        ("oA*", "ajuste: A até *", "o mesmo passo provocaria Orc"),
        ("oA.*", "ajuste: A até *", "é de 1 passo só"),
        ("o.A*", "ajuste: A até *", "Só quem está engajado"),
        ("A...o", "investida: A em o", "Ana corre 3 passos em linha reta"),
        ("A..o", "investida: A em o", "perto demais"),
        (f"A{'.' * 13}o", "investida: A em o", "13 passos, e só corre até 12"),
        ("A.B.o", "investida: A em o", "não tem caminho reto e livre"),
        ("Ao...", "empurrão: A em o, 2 passos", "Ana empurra Orc por 2 passos."),
        ("Ao.#", "empurrão: A em o, 2 passos", "recua só 1: para antes da parede"),
        ("AoB", "empurrão: A em o, 2 passos", "não sai do lugar: para antes de Bento"),
        ("A.o", "empurrão: A em o, 2 passos", "Ana não alcança Orc."),
        ("Ao/../B.", "finta: A em o, 1 passo", "a 2 lugares. Em 1 deles, Orc fica Flanqueado."),
        ("oAz.y", "giratório: A\natordoado: z", "2 alvos: Orc e z. Orc ganha um ataque"),
        ("Aoz.y", "trespassar: A em o", "Se Orc tombar, Ana pode atacar z."),
        ("oA..*", "arrasto: A com o até *", "leva Orc por 3 passos"),
        ("oA...*", "arrasto: A com o até *", "4 passos, longe demais"),
        ("A.*#o/..B..", "explosão: *, 2 passos", "Ana e Bento estão na área"),
        ("A*.o/zy..", "cone: A para *, 2 passos", "y está na área"),
    ],
)
def test_each_lesson_gives_the_rules_answer(rows, lesson, words):
    assert words in Reader(rows, lesson).diagram["conclusion"]


def test_a_tap_moves_the_selected_token_and_tells_whom_it_provoked():
    reader = Reader("AoB../.....", "flanco: A em o")
    assert "não de lados opostos" in reader.touch((1, 1))
    reader.touch((2, 0))
    assert "mover Bento" in reader.diagram["hint"]
    assert reader.touch((4, 0)) == (
        "No caminho, Bento provoca um ataque de oportunidade de Orc. "
        "Só Ana ameaça Orc, e isso não basta para flanquear."
    )
    assert (reader.where("A"), reader.where("B")) == ((1, 1), (4, 0))


def test_a_large_token_goes_where_it_fits_or_stays():
    reader = Reader("oo..#./oo..#A")
    reader.touch((0, 0), (1, 0), (2, 0), (3, 0))
    assert reader.where("o") == (2, 0)
    assert reader.touch((5, 0)).startswith("Orc não cabe ali.")
    assert reader.where("o") == (2, 0)


def test_in_a_move_a_tap_changes_the_goal_until_another_token_is_chosen():
    reader = Reader("A...*/..o../.....", "movimento: A até *")
    assert "Ana anda 3 passos. Não provoca" in reader.touch((3, 0))
    reader.touch((2, 1))
    assert "No 2º passo" in reader.touch((0, 1))
    assert "Ana anda 1 passo." in reader.touch((1, 0))
    assert reader.where("A") == (0, 0)


@pytest.mark.parametrize("word", LESSONS)
@given(st.lists(st.lists(st.tuples(st.integers(0, 5), st.integers(0, 3)), max_size=2), max_size=8))
@settings(deadline=None, derandomize=True, max_examples=25)
def test_whatever_the_reader_does_the_rule_has_an_answer(word, gestures):
    mark = "*" if "*" in LESSONS[word] else "."
    reader = Reader(f"AAb.#./AA..#z/.B{mark}.../......", f"{word}: {LESSONS[word]}", "tombado: z")
    for trail in gestures:
        assert reader.touch(*trail).endswith(".")


def test_the_guide_lists_every_lesson_as_it_is_written():
    guide = (ROOT / "docs/guias/marcas.md").read_text("utf-8")
    table = guide.split("| Linha | O desenho mostra |")[1].split("\n\n")[0]
    assert dict(re.findall(r"`(\w+): (.+?)`", table)) == LESSONS
