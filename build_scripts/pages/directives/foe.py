"""`inimigo: Goblin, Corpo d6, …` draws a stat block, with buttons that put it on the Mesa."""

import json
import re
from typing import Any

from ..shared.addresses import slug
from ..shared.catalog import Catalog
from ..shared.directive import Directive, require_alone
from ..shared.engine_calls import ask, reply_to
from ..shared.markup import escape, tag
from ..shared.page import Page, Span


def _draw(span: Span, page: Page, _catalog: Catalog) -> str:
    """Draw the foe as inline HTML, the only kind that Markdown takes in an admonition."""
    require_alone(span)
    foe = ask("inimigo", _text(span))["foe"]
    anchor = tag("span", id=_anchor(span, page), data_rule="")
    columns = (
        tag("span", " ".join((tag("b", escape(head)), *(tag("span", escape(c)) for c in cells))))
        for head, *cells in foe["columns"]
    )
    parts = (
        anchor + tag("strong", escape(foe["name"])),
        tag("span", escape(foe["kind"]), class_="rv-foe-kind"),
        tag("span", escape(foe["notes"]), class_="rv-foe-notes") if foe["notes"] else "",
        *(tag("span", f"{tag('b', escape(name))} {escape(text)}") for name, text in foe["lines"]),
        tag("span", " ".join(columns), class_="rv-foe-columns"),
        tag("span", " ".join(map(_button, foe["actions"])), class_="rv-foe-actions"),
    )
    content = " ".join(filter(None, parts))
    return tag("span", content, class_="rv-foe", role="group", aria_label=foe["name"])


def _text(span: Span) -> str:
    return " ".join(span.argument.split())


def _anchor(span: Span, page: Page) -> str:
    """The foe's anchor. Foes of one name are numbered, as headings are."""
    so_far = (each for each in page.spans if each.name == span.name and each.start <= span.start)
    foes = (reply_to("inimigo", _text(each)).get("foe", {}) for each in so_far)
    *earlier, name = (slug(foe.get("name", "")) for foe in foes)
    if name in earlier:
        return f"inimigo-{name}_{earlier.count(name)}"
    return f"inimigo-{name}"


def _button(action: dict[str, Any]) -> str:
    return tag(
        "button",
        escape(action["label"]),
        type="button",
        class_="rv-chip",
        aria_label=action["name"],
        data_action=json.dumps(action, ensure_ascii=False),
    )


def _fits_typo(span: Span) -> bool:
    return span.alone or re.fullmatch(r".+,.+", span.argument) is not None


DIRECTIVES = [Directive("inimigo", _draw, fits_typo=_fits_typo)]
