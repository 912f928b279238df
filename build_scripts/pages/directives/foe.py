"""`inimigo: Goblin, Corpo d6, …`: a stat block, with the buttons that put it on the Mesa."""

import json
from typing import Any

from ..read.scan import Found, Page
from ..shared.addresses import slug
from ..shared.engine_calls import ask, reply_to
from ..shared.markup import escape, tag
from ..shared.mistakes import require_alone


def render_foe(found: Found, page: Page) -> str:
    """All of it is inline HTML, since Markdown takes no other kind inside an admonition."""
    require_alone(found)
    foe = ask("inimigo", _text(found))["foe"]
    anchor = tag("span", id=_anchor(found, page), data_rule="")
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


def _text(found: Found) -> str:
    return " ".join(found.argument.split())


def _anchor(found: Found, page: Page) -> str:
    """Foes of one name are numbered, as headings are."""
    so_far = (each for each in page.found if each.name == found.name and each.start <= found.start)
    foes = (reply_to("inimigo", _text(each)).get("foe", {}) for each in so_far)
    *earlier, own = (slug(foe.get("name", "")) for foe in foes)
    return f"inimigo-{own}" + f"_{earlier.count(own)}" * (own in earlier)


def _button(action: dict[str, Any]) -> str:
    return tag(
        "button",
        escape(action["label"]),
        type="button",
        class_="rv-chip",
        aria_label=action["name"],
        data_action=json.dumps(action, ensure_ascii=False),
    )
