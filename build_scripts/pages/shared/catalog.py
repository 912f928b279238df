"""Where each rule, each ruling and each of the author's manoeuvres is defined."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import quote

from rollerlib.api import did_you_mean, fold, handle

from ..read.scan import Found, Page
from .addresses import address_of, relative_address, relative_path, slug
from .mistakes import Mistake, Problems

_RULE_ID = re.compile(r"[a-z0-9]+(?:[.-][a-z0-9]+)*")
_RULING_ID = re.compile(r"[A-Za-z]+[0-9]+")

Card = dict[str, Any]


@dataclass(frozen=True)
class Place:
    """A spot in a page, with the heading that it falls under."""

    path: str
    anchor: str
    title: str
    line: int

    @property
    def url(self) -> str:
        """The address, relative to the site's root."""
        return f"{address_of(self.path)}#{self.anchor}"

    def link_from(self, path: str) -> str:
        """The Markdown link to it from another page."""
        return f"{quote(relative_path(self.path, path))}#{self.anchor}"

    def href_from(self, path: str) -> str:
        """The HTML link to it from another page."""
        return f"{relative_address(self.path, path)}#{self.anchor}"


@dataclass
class Index:
    """The site's rules and rulings, by id, and its own manoeuvres, by `word_of` their name."""

    rules: dict[str, Place] = field(default_factory=dict)
    rulings: dict[str, Place] = field(default_factory=dict)
    manoeuvres: dict[str, Place] = field(default_factory=dict)
    cards: dict[str, Card] = field(default_factory=dict)

    def rule(self, rule_id: str) -> Place:
        """The place of a rule that some page must define."""
        if rule_id not in self.rules:
            hint = did_you_mean(rule_id, self.rules) or f" Defina-a com `regra: {rule_id}`."
            raise Mistake(f"Nenhuma página define a regra “{rule_id}”.{hint}")
        return self.rules[rule_id]

    def ruling(self, ruling_id: str) -> Place:
        """The place of a ruling that some heading must define."""
        if ruling_id not in self.rulings:
            raise Mistake(
                f"Nenhuma página define a leitura “{ruling_id}”. "
                f"Defina-a num título: ### Nome `leitura: {ruling_id}`"
            )
        return self.rulings[ruling_id]


def word_of(name: str) -> str:
    """A name without its case, accents and spacing."""
    return "-".join(re.split(r"[\s−‐-―-]+", fold(name).strip(' "“”')))


def build_index(pages: Iterable[Page], problems: Problems) -> Index:
    """Collect every `regra:`, each `leitura:` in a heading, and each `manobra:` with numbers."""
    index = Index()
    for page in pages:
        anchors: set[str] = set()
        for found in page.found:
            with problems.at(page, found):
                if found.name == "regra":
                    _define(index.rules, found.argument, _rule_place(page, found, anchors))
                elif found.name == "leitura" and found.heading:
                    _define(index.rulings, found.argument.upper(), _ruling_place(page, found))
                elif found.name == "manobra":
                    _define_manoeuvre(index, page, found)
    return index


def _define_manoeuvre(index: Index, page: Page, found: Found) -> None:
    """Its place is the heading above, if that has its name, and else an anchor of its own."""
    # A faulty one is reported when its page is expanded.
    card = handle({"op": "manobra", "text": found.argument}).get("card")
    if card is None:
        return
    name, word = card["name"], word_of(card["name"])
    title = _title_above(page, found)
    anchor = slug(name) or str(len(index.cards) + 1)
    anchor = anchor if slug(title) == anchor else f"manobra-{anchor}"
    _define(index.manoeuvres, word, Place(page.path, anchor, title, found.line))
    index.cards[word] = card


def _title_above(page: Page, found: Found) -> str:
    above = [heading for heading in page.headings if heading.first < found.line]
    return above[-1].title if above else page.path


def _define(places: dict[str, Place], name: str, place: Place) -> None:
    if first := places.get(name):
        raise Mistake(f"“{name}” já foi definida em {first.path}:{first.line}. Use outro nome.")
    places[name] = place


def _rule_place(page: Page, found: Found, anchors: set[str]) -> Place:
    if not _RULE_ID.fullmatch(found.argument):
        raise Mistake(
            "O nome de uma regra usa minúsculas sem acento, pontos e hifens: `regra: casa.sorte`."
        )
    title = _title_above(page, found)
    anchor = slug(title) if found.heading else ""
    if not anchor or anchor in anchors:
        anchor = found.argument.replace(".", "-")
    anchors.add(anchor)
    return Place(page.path, anchor, title, found.line)


def _ruling_place(page: Page, found: Found) -> Place:
    if found.heading is None or not _RULING_ID.fullmatch(found.argument):
        raise Mistake("O nome de uma leitura tem letras e um número: `leitura: S12`.")
    return Place(page.path, found.argument.lower(), found.heading.title, found.line)
