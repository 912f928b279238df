"""A refusal advises only rolls that are accepted, and that mean what the player may have meant."""

import re

import pytest

from rollerlib.games import GAMES
from tests.rollerlib.rolling import accepts, advised, refusal

# Each text, and all that it may mean here. The meanings are written as the engine reads them back.
MEANINGS = {
    "2d6r1": ["2d6ro1"],
    "/r 3#4d6r1kh3 força": ["3#4d6ro1kh3 // força"],
    "2d6r<=2+3": ["2d6ro1ro2+3"],
    # Roll20 takes the 3 in, and Avrae leaves it out.
    "2d6ro<3": ["2d6ro1ro2ro3", "2d6ro1ro2"],
    "d20 vantagem": ["2d20kh1"],
    "d20adv": ["2d20kh1"],
    "2d20 adv": ["2d20kh1"],
    "!r 1d20+5 dis": ["2d20kl1+5"],
    "d20+5 ataque com vantagem": ["2d20kh1+5 // ataque"],
    "d4+d20 (desvantagem) furtividade": ["1d4+2d20kl1 // furtividade"],
    "2d6+1 vantagem // pulo": ["3d6kh2+1 // pulo"],
    "0d6": ["2d6kl1"],
    "5d6>4": ["5d6>>4", "5d6>>5", "5d6"],
    "5d6<3": ["5d6<<3", "5d6<<2", "5d6"],
    "8d10≥7 tiro": ["8d10>>7 // tiro", "8d10 // tiro"],
    "5d6=1": ["5d6<<1", "5d6"],
    "5d6>=4+2": ["5d6>>4+2"],
    "5d10cs>=8": ["5d10>>8"],
    "2d6>7": ["2d6"],
    "d20+5>=15": ["1d20+5"],
    "1d20 CD 15": ["1d20"],
    "1d20 CD: 15": ["1d20"],
    "d20+5 ataque contra CA 15": ["1d20+5 // ataque"],
    "2d6 mais 3": ["2d6+3"],
    "2d6 menos 1d4 de fogo": ["2d6-1d4 // de fogo"],
    "d20 ataque +2": ["1d20+2 // ataque"],
    "d20 ataque (-2)": ["1d20-2 // ataque"],
    "d20 ataque -d4": ["1d20-1d4 // ataque"],
    "1d8[fogo]+3": ["1d8+3 // fogo"],
    "2d6+1 dividido por 2": ["(2d6+1)/2"],
    "2d6+1 vezes 2": ["(2d6+1)*2", "2#2d6+1"],
    "d8 3 vezes": ["1d8*3", "3#1d8"],
    "3d4x2": ["3d4*2", "2#3d4"],
    "3d4x4": ["3d4*4", "4#3d4", "3d4!"],
    "3d4x+1": ["3d4!+1"],
    "6x4d6d1": ["6#4d6dl1", "6*4d6dl1"],
    "d8--3": ["1d8+3", "1d8-3"],
    "d8!!+1": ["1d8!+1"],
    "d8e8": ["1d8!"],
    "4d6pl1": ["4d6dl1"],
    "d6 d8": ["1d6+1d8"],
    "8d6 d4": ["8d6+1d4", "8d6dl4"],
    "3d8+1 // 4": ["(3d8+1)/4", "3d8+1 // nº 4"],
    "2d6 // 0": ["2d6 // nº 0"],
    "1d20+5ataque": ["1d20+5 // ataque"],
    "[[1d20+5]]": ["1d20+5"],
    "ataque 1d20+5": ["1d20+5 // ataque"],
    "Furtividade: d20+3": ["1d20+3 // Furtividade"],
    "dano 2d6": ["sw: dano 2d6", "2d6 // dano"],
}

# These ask for something that the language lacks, or that only the player knows.
WITHOUT_A_WAY = (
    *("d20 + FOR", "d20 ataque + FOR", "2d6/FOR", "2d6 mais três", "2d6 mais 1 dado", "d1!"),
    *("2d6rr1", "2d6r", "2d6r1+1d8r1", "d6!5", "d6!p", "2d6mi2", "2d6 mi2", "1d20cs>19"),
    *("4d6 drop lowest", "4d6 tira o menor", "2d6 crítico", "d20 bônus 2", "d20 ataque kh"),
    *("d20 ataque 1d8 dano", "d20 ataque +2d6!", "d20 ataque +1,5", "2d6+1d8 vantagem", "2d6kh3"),
    *("2d20 (maior)", "d8 estouro 1", "2d6 bravura 2", "d8 Redução 1 com vantagem"),
    *("d20 vantagem desvantagem", "10d10!>>8", "5d6>4f1", "d6*1,5", "d6 2", "/gmroll d20"),
)


def meaning(text: str) -> str:
    roll = GAMES.parse(text)
    return roll.commented(roll.reading()).removeprefix("rolar: ")


@pytest.mark.parametrize(("text", "meanings"), MEANINGS.items())
def test_the_advice_is_each_thing_that_the_text_may_mean(text: str, meanings: list[str]) -> None:
    assert [meaning(each) for each in advised(refusal(text).message)] == meanings


@pytest.mark.parametrize("text", [*MEANINGS, *WITHOUT_A_WAY])
def test_a_refusal_quotes_no_other_roll_and_never_hides_a_mechanic_in_a_comment(text: str) -> None:
    message = refusal(text).message
    ways = advised(message)
    quoted = re.findall(r"“(.*?)”", message)
    assert [each for each in quoted if accepts(each) and each not in text] == [
        way for way in ways if accepts(way) and way not in text
    ]
    assert bool(ways) == (text in MEANINGS)
    assert "//" in text or "//" not in message


@pytest.mark.parametrize("text", ["vantagem d20", "floor(2d6/2)", "teste d8 cd", "FOR + d20"])
def test_words_before_the_dice_are_not_moved_when_they_are_more_than_a_title(text: str) -> None:
    assert advised(refusal(text).message) == []
