"""Rolls as nobody should write them, made from the tokens of the rolls in the pages."""

import re
import unicodedata
from random import Random

from tests.support.checkout import ROOT

_TOKEN = re.compile(r"\d+|[^\W\d]+|\s+|//|.")
_IN_A_PAGE = re.compile(r"`((?:rolar|outline|sw): [^`]+)`")

# The largest and oddest that the limits let through.
_EDGES = (
    *("1000d10000", "100#10d6!", "1000d2!kh500", "500d6dl250*500d8", "d10000!*d10000!", "d1"),
    *("(" * 20 + "d6" + ")" * 20, "+".join(["d%"] * 160), "*".join(["d2"] * 39), "-(d6*-2)+-0"),
    *("500d66", "1000dF", "1000d10000ro1>>5000", "100#10d2ro1ro2!k3", "d066/d66", "999d6d998<<1"),
    (
        "sw: ataque d12+100 proteção -100 dano 20d12+d12+100 resistência -100 exposto estouro 20 "
        "com multiplas-flechas 20 pe 20 vontade d12 ad d12"
    ),
)
REAL = sorted(
    {
        text.partition(" //")[0]
        for pages in ("outline/*.md", "sw/*.md", "rolagens.md")
        for page in (ROOT / "docs").glob(pages)
        for text in _IN_A_PAGE.findall(page.read_text("utf-8"))
    }
)
# What the players of other rollers type, whether or not it is accepted here.
_FROM_CHATS = (
    *("/r 1d20+5 ataque com arco", "!r 4d6d1 # força", "/roll 4dF+2 [criar vantagem]", "2d66"),
    *("10d6>>4", "6d10<<2+1", "2d6ro1ro2+3", "2d20k1 (furtividade)", "2d6r<2", "5d10cs>=8"),
    *("d20+3 com vantagem", "2d6 mais 1d4 de fogo", "3#2d6x2", "d20 ataque contra CA 15"),
    *("dano: 2d6", "[[1d8[fogo]+3]]", "8d6 d4", "d6!>5", "0d6", "2d6 // 2", "4d6pl1"),
)
_WITH_NUMBERS = [text for text in REAL if len(re.findall(r"\d+", text)) > 1]
_WORDS = sorted(
    {token for text in (*REAL, *_EDGES, *_FROM_CHATS) for token in _TOKEN.findall(text)}
)
_NUMBERS = (0, 1, 2, 3, 4, 6, 8, 10, 12, 13, 20, 21, 99, 100, 101, 1000, 10_000, 10**6, 10**30)

AWKWARD = (
    *("\ud83c", "\udfb2", "\x00", "\u202e", "\u0301", "\u200d", "\ufeff", "\xa0", "\n", "\r\n"),
    *("²", "½", "٣", "６", "Ⅵ", "ﬃ", "İ", "ß", "\ufdfa", "🎲", "−", "–", "×", "／／", "＃"),
    *("NaN", "inf", "1e9", "0x10", "1_0", "1,5", "007", "9" * 400, "{0}", "%s", "\\", "<b>", "`"),
)


def _renumber(tokens: list[str], dice: Random) -> None:
    if places := [at for at, token in enumerate(tokens) if token.isdecimal()]:
        at = dice.choice(places)
        sized = at and tokens[at - 1] == "d" and dice.random() < 0.7
        tokens[at] = str(dice.choice((4, 6, 8, 10, 12) if sized else _NUMBERS))


def _borrow_a_clause(tokens: list[str], dice: Random) -> None:
    kin = [text for text in REAL if text.split()[:2] == "".join(tokens).split()[:2]]
    words = dice.choice(kin or REAL).split()
    at = dice.randrange(min(2, len(words) - 1), len(words))
    tokens += _TOKEN.findall(" " + " ".join(words[at : at + dice.randint(1, 3)]))


def _add_a_term(tokens: list[str], dice: Random) -> None:
    term = f"{dice.choice('+-*')}{dice.choice(('', 'd', '2d', '99d'))}{dice.choice(_NUMBERS)}"
    ends = [at + 1 for at, token in enumerate(tokens) if token.isdecimal()]
    suffix = dice.choice(("", "", "", "!", "kh", "dl2", "k1", "d1", "ro1", ">>4", "<<2"))
    tokens.insert(dice.choice(ends or [0]), term + suffix)


def _garble(tokens: list[str], dice: Random) -> None:
    at = dice.randint(0, len(tokens))
    piece = tokens[at : at + dice.randint(0, 4)]
    depth = dice.choice((1, 20, 21, 240, 5000))
    tokens[at : at + len(piece)] = dice.choice(
        (
            [],
            [dice.choice(_WORDS)],
            [dice.choice(AWKWARD)],
            piece[::-1],
            piece * dice.choice((2, 30, 3000)),
            ["(" * depth, *piece, ")" * depth],
            [unicodedata.normalize("NFD", token).upper() for token in piece],
        )
    )


def _comment(tokens: list[str], dice: Random) -> None:
    tokens += [" // ", dice.choice(AWKWARD)]


_MUTATIONS = (*[_renumber] * 4, *[_borrow_a_clause] * 2, _add_a_term, *[_garble] * 2, _comment)


def any_text(dice: Random) -> str:
    (texts,) = dice.choices((_EDGES, _FROM_CHATS, REAL, _WITH_NUMBERS), (1, 3, 2, 5))
    tokens = _TOKEN.findall(dice.choice(texts))
    for mutate in dice.choices(_MUTATIONS, k=dice.choice((1, 1, 2, 4))):
        mutate(tokens, dice)
    return "".join(tokens)
