"""`manobra: derrubar` and `tabela: manobras`, from the engine's table and the author's own."""

import json
from collections.abc import Callable
from functools import cache

from rollerlib import api

from ..read.scan import Found, Page
from ..shared.addresses import slug
from ..shared.catalog import Card, Index, word_of
from ..shared.engine_calls import ask
from ..shared.markup import escape, tag
from ..shared.mistakes import Mistake, require_alone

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
    return {card["word"]: card for card in api.handle({"op": "manobras"})["cards"]}


@cache
def _by_any_name() -> dict[str, Card]:
    return {**{word_of(card["name"]): card for card in _cards().values()}, **_cards()}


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


def render_line(found: Found, index: Index, mark: Inline) -> str:
    """One manoeuvre's numbers and its Usar. `mark` draws a ruling's mark."""
    require_alone(found)
    word = word_of(found.argument)
    known = {**index.cards, **_by_any_name()}
    if word in known:
        return _line(known[word], mark)
    reply = ask("manobra", found.argument)
    if reply["card"] is None:
        hint = api.did_you_mean(word, known) or " Use o fim do nome da regra, como “derrubar”."
        raise Mistake(
            f"Não existe a manobra “{found.argument}”.{hint} Para criar uma, escreva os números "
            f"dela: `manobra: {found.argument}, CE 2, DA -1`."
        )
    return _definition(reply["card"], index, mark)


def _definition(card: Card, index: Index, mark: Inline) -> str:
    """Under a heading of its own, a manoeuvre need not repeat its name."""
    word = word_of(card["name"])
    if word in _by_any_name():
        raise Mistake(
            f"O livro já tem “{_by_any_name()[word]['name']}”. Dê outro nome à sua versão, como "
            f"“{card['name']} da Casa”."
        )
    place = index.manoeuvres[word]
    name = tag("span", id=place.anchor, data_rule="") + tag("strong", escape(f"{card['name']}."))
    words = (name * (place.anchor != slug(place.title)), escape(card["effect"]))
    return " <br>".join(filter(None, (" ".join(filter(None, words)), _line(card, mark))))


def _filter(key: str, label: str) -> str:
    radio = f'<input type="radio" name="rv-filter" value="{key}"{"" if key else " checked"}>'
    return tag("label", radio + label, class_="rv-button")


def render_table(found: Found, page: Page, index: Index, mark: Inline) -> str:
    """All of them as cards. The filters are radio buttons, which the style sheet obeys."""
    require_alone(found)
    if word_of(found.argument) != "manobras":
        raise Mistake("A única tabela pronta é `tabela: manobras`.")
    filters = "".join(_filter(key, label) for key, label in _FILTERS.items())
    placed = [
        *((card, index.rule(card["rule"])) for card in _cards().values()),
        *((card, index.manoeuvres[word]) for word, card in index.cards.items()),
    ]
    cards = "".join(
        f'\n\n<div class="rv-card" data-tags="{" ".join(card["tags"])}" markdown="1">\n\n'
        f"[{escape(card['name'])}]({place.link_from(page.path)}) {escape(card['effect'])}\n\n"
        f"{_line(card, mark)}\n\n</div>"
        for card, place in sorted(placed, key=lambda each: api.fold(each[0]["name"]))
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
