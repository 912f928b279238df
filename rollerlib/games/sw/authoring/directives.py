"""The directives that SW adds to pages: manobras, creatures, gear and the example fight."""

from collections.abc import Callable, Mapping
from functools import cache

from rollerlib.campaign.page_parts import (
    ActionChip,
    Card,
    CardTable,
    GameDirective,
    SingleCard,
    StatBlock,
    SwitchedWidget,
)
from rollerlib.campaign.scenes import written
from rollerlib.core.house import HouseRules
from rollerlib.core.refusal import Refused, did_you_mean
from rollerlib.core.words import fold
from rollerlib.games.sw.authoring import stat_block
from rollerlib.games.sw.authoring.cards import FILTERS, book_card, book_cards, card_of, word_of
from rollerlib.games.sw.commands.scenes import SCENES
from rollerlib.games.sw.language import house_manobras
from rollerlib.games.sw.views.new_creatures import example_fight_button

HouseCards = Mapping[str, Card]

_PASTE_IT = "Cole esta linha na Mesa de SW, em “Pôr criaturas”."


@cache
def _book_cards_by_any_name() -> dict[str, Card]:
    by_name = {word_of(card.name): card for card in book_cards()}
    return by_name | {card.word: card for card in book_cards()}


def _define_manobra(argument: str) -> Card | None:
    manobra = house_manobras.define(argument)
    return card_of(manobra) if manobra else None


def _read_manobra(argument: str, house_cards: HouseCards) -> SingleCard | SwitchedWidget:
    """`manobra: derrubar` shows a manobra's card. With numbers, it defines a house manobra."""
    word = word_of(argument)
    if in_book := _book_cards_by_any_name().get(word):
        return lambda house: SingleCard(book_card(in_book.word, house))
    if word in house_cards:
        return SingleCard(house_cards[word])
    card = _define_manobra(argument)
    if card is None:
        known = {**house_cards, **_book_cards_by_any_name()}
        hint = did_you_mean(word, known) or " Use o fim do nome da regra, como “derrubar”."
        raise Refused(
            f"Não existe a manobra “{argument}”.{hint} Para criar uma, escreva os números "
            f"dela: `manobra: {argument}, CE 2, DA -1`."
        )
    if namesake := _book_cards_by_any_name().get(card.word):
        raise Refused(
            f"O livro já tem “{namesake.name}”. Dê outro nome à sua versão, como "
            f"“{card.name} da Casa”."
        )
    return SingleCard(card, defines=True)


def _read_card_table(argument: str, house_cards: HouseCards) -> SwitchedWidget:
    """`tabela: manobras` shows every card, the book's and the site's own."""
    if word_of(argument) != "manobras":
        raise Refused("A única tabela pronta é `tabela: manobras`.")

    def table(house: HouseRules) -> CardTable:
        cards = (*book_cards(house), *house_cards.values())
        return CardTable(tuple(sorted(cards, key=lambda card: fold(card.name))), FILTERS)

    return table


def _stat_block_directive(
    word: str, block_of: Callable[[str], StatBlock | SwitchedWidget]
) -> GameDirective:
    """`inimigo: Goblin, Corpo d6` and its kin show numbers, and the panels offer them too."""
    return GameDirective(
        word=word,
        read=lambda argument, _house_cards: block_of(" ".join(argument.split())),
        alone=True,
        listed=True,
        typical_argument=r".+,.+",
        outside_pages=_PASTE_IT if word in {"inimigo", "herói"} else "",
    )


def _read_example_fight(argument: str, _house_cards: HouseCards) -> ActionChip:
    """`luta: Texto do botão` is a chip that puts our example fight on the Mesa."""
    if not argument:
        raise Refused("Falta o texto do botão: `luta: Começar a luta de exemplo`.")
    return ActionChip(argument, example_fight_button())


DIRECTIVES = (
    GameDirective(
        word="manobra",
        read=_read_manobra,
        define=_define_manobra,
        alone=True,
        typical_argument=r".+,.+",
    ),
    GameDirective(word="tabela", read=_read_card_table, alone=True),
    _stat_block_directive("inimigo", stat_block.foe_block),
    _stat_block_directive("herói", stat_block.hero_block),
    _stat_block_directive("arquétipo", stat_block.archetype_block),
    _stat_block_directive("equipamento", stat_block.gear_block),
    GameDirective(word="luta", read=_read_example_fight),
    written.directive(SCENES),
)
