"""`manobra: derrubar` and `tabela: manobras`, both drawn from the engine's own table."""

import json
from collections.abc import Callable
from functools import cache
from typing import Any

from rollerlib import api

from .markup import escape, tag
from .problems import Mistake
from .scan import Found

Card = dict[str, Any]
Inline = Callable[[str], str]

_FILTERS = {
    "": "Todas",
    "dano": "Dano",
    "controle": "Controle",
    "defesa": "Defesa",
    "sem-ce": "Sem CE",
}


@cache
def _cards() -> dict[str, Card]:
    cards = sorted(api.handle({"op": "manobras"})["cards"], key=lambda card: api.fold(card["name"]))
    return {card["word"]: card for card in cards}


def _line(card: Card, mark: Inline) -> str:
    use = tag(
        "button",
        "Usar",
        type="button",
        class_="rv-chip",
        data_roll=card["use"],
        aria_label=f"Usar {card['name']}",
    )
    return " ".join(
        filter(None, (f"**{escape(card['line'])}**", card["ruling"] and mark(card["ruling"]), use))
    )


def _alone(found: Found) -> str:
    if not found.alone:
        raise Mistake("Deixe esta marca sozinha num parágrafo.")
    return "-".join(api.fold(found.argument).split())


def render_line(found: Found, mark: Inline) -> str:
    """One manoeuvre's numbers and its Usar. `mark` draws a ruling's mark."""
    word = _alone(found)
    if word not in _cards():
        hint = api.did_you_mean(word, _cards()) or " Use o fim do nome da regra, como “derrubar”."
        raise Mistake(f"Não existe a manobra “{found.argument}”.{hint}")
    return _line(_cards()[word], mark)


def _filter(key: str, label: str) -> str:
    radio = f'<input type="radio" name="rv-filter" value="{key}"{"" if key else " checked"}>'
    return tag("label", radio + label, class_="rv-button")


def render_table(found: Found, mark: Inline, link: Inline) -> str:
    """All of them as cards. The filters are radio buttons, which the style sheet obeys."""
    if _alone(found) != "manobras":
        raise Mistake("A única tabela pronta é `tabela: manobras`.")
    filters = "".join(_filter(key, label) for key, label in _FILTERS.items())
    cards = "".join(
        f'\n\n<div class="rv-card" data-tags="{" ".join(card["tags"])}" markdown="1">\n\n'
        f"[{escape(card['name'])}]({link(card['rule'])}) {escape(card['effect'])}\n\n"
        f"{_line(card, mark)}\n\n</div>"
        for card in _cards().values()
    )
    choices = tag(
        "div", filters, class_="rv-options rv-filters", role="radiogroup", aria_label="Mostrar"
    )
    return f'<div class="rv-cards" markdown="1">\n\n{choices}{cards}\n\n</div>'


def render_example_fight(found: Found) -> str:
    """`luta: Texto do botão`: a chip that puts our example fight on the Mesa."""
    if not found.argument:
        raise Mistake("Falta o texto do botão: `luta: Começar a luta de exemplo`.")
    action = json.dumps(api.example_button(), ensure_ascii=False)
    return tag(
        "button", escape(found.argument), type="button", class_="rv-chip", data_action=action
    )
