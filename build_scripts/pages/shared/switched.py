"""HTML that follows the campaign's switches.

The build draws every variant that differs from the default one, and hides it. The page's
`<rv-switched>` shows the one that matches the campaign, so it needs neither a rule nor the engine.
"""

from collections.abc import Callable, Mapping
from typing import TypeVar

from rollerlib.authoring import DEFAULTS, HouseRules

from .catalog import Catalog
from .markup import escape, tag
from .page import Page

T = TypeVar("T")

Variants = Mapping[HouseRules, T]
"""Something under each setting of the switches that it depends on, `DEFAULTS` among them."""


def switched(variants: Variants[T], draw: Callable[[T], str]) -> str:
    """The inline HTML that `draw` gives, with a hidden copy for each other way that it can be."""
    drawn = {house: draw(variant) for house, variant in variants.items()}
    rulings = _rulings_that_matter(drawn)
    if not rulings:
        return drawn[DEFAULTS]
    settings: dict[str, list[str]] = {}
    for house, html in drawn.items():
        if html != drawn[DEFAULTS] and all(ruling in rulings for ruling, _ in house.changed):
            setting = ",".join(f"{ruling}={key}" for ruling, key in house.changed)
            settings.setdefault(html, []).append(setting)
    others = "".join(
        tag("span", html, data_when=" ".join(when), hidden="", data_search_exclude="")
        for html, when in settings.items()
    )
    default = tag("span", drawn[DEFAULTS])
    return tag("rv-switched", default + others, data_switches=" ".join(rulings))


def _rulings_that_matter(drawn: Variants[str]) -> list[str]:
    """The rulings whose switches change the HTML, in the order of `HouseRules.changed`."""
    rulings = set()
    for house, html in drawn.items():
        for change in house.changed:
            without = HouseRules(tuple(other for other in house.changed if other != change))
            if drawn[without] != html:
                rulings.add(change[0])
    return sorted(rulings)


def decision_note(words: str, page: Page, catalog: Catalog) -> str:
    """A note about this table's decisions, linked to them if the site has their page."""
    if catalog.switches_page is None:
        return " " + tag("span", escape(words), class_="rv-decision")
    href = catalog.switches_page.href_from(page.path)
    return " " + tag("a", escape(words), class_="rv-decision", href=href)


def note_if_switched(variants: Variants[T], page: Page, catalog: Catalog) -> str:
    """A note that shows only while a switch makes a widget differ from the default one."""
    note = decision_note("Segue uma decisão desta mesa", page, catalog)
    return switched(variants, lambda variant: "" if variant == variants[DEFAULTS] else note)
