"""Where each rule, each ruling and each house card of the site is defined."""

from dataclasses import dataclass, field
from urllib.parse import quote

from rollerlib.authoring import Card, SiteCatalog, did_you_mean

from .addresses import address_of, relative_address, relative_path, with_anchor
from .mistakes import Mistake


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
        """The Markdown link to this place from the page at `path`."""
        return f"{quote(relative_path(self.path, path))}#{self.anchor}"

    def href_from(self, path: str) -> str:
        """The HTML link to this place from the page at `path`."""
        return with_anchor(relative_address(self.path, path), self.anchor)


@dataclass
class Catalog:
    """The site's rules and rulings, by id, and its house cards, by their words."""

    rules: dict[str, Place] = field(default_factory=dict)
    rulings: dict[str, Place] = field(default_factory=dict)
    # What to call each ruling that is not wholly ours.
    ruling_labels: dict[str, str] = field(default_factory=dict)
    house_cards: dict[str, Card] = field(default_factory=dict)
    house_card_places: dict[str, Place] = field(default_factory=dict)
    # The directives that the engine's panels offer.
    listed: SiteCatalog = field(default_factory=SiteCatalog)
    # Where a table changes its switches, if the site has such a page.
    switches_page: Place | None = None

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

    def ruling_label(self, ruling_id: str) -> str:
        """The words that say whose a ruling is."""
        return self.ruling_labels.get(ruling_id, "Leitura nossa")


def add_place(places: dict[str, Place], name: str, place: Place) -> None:
    """Record where a name is defined, refusing a name that is defined already."""
    if first := places.get(name):
        raise Mistake(f"“{name}” já foi definida em {first.path}:{first.line}. Use outro nome.")
    places[name] = place
