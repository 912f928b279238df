"""Checks a page's ordinary links and images, so that a broken one is listed with its line."""

import posixpath
import re
import unicodedata
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from urllib.parse import quote, unquote

from rollerlib.api import did_you_mean, fold

from ..names import site_path
from .index import slug
from .problems import Mistake, Problems
from .scan import Page
from .sections import Rendered

# Made after the pages are checked.
_BUILT = ("assets/rv/", "rules.json")
_ELSEWHERE = re.compile(r"[a-zA-Z][a-zA-Z0-9+.-]*:|[/\\]")


@dataclass(frozen=True)
class Targets:
    """What a link may lead to: the pages and the other files, by path."""

    pages: Mapping[str, Rendered]
    files: Collection[str]


def check_links(page: Page, expanded: str, targets: Targets, problems: Problems) -> str:
    """The expanded page, with each anchor that was written as GitHub spells it made to work."""
    for address in targets.pages[page.path].addresses:
        if _ELSEWHERE.match(address) or address not in page.text:
            continue
        written = re.compile(rf"(\]\(\s*<?|\]:\s*<?){re.escape(address)}(?=[\s)>]|$)")
        try:
            meant = _resolve(address, page.path, targets)
        except Mistake as mistake:
            for match in written.finditer(page.text):
                problems.add(page.path, page.text.count("\n", 0, match.end()) + 1, str(mistake))
        else:
            expanded = expanded if meant == address else written.sub(rf"\g<1>{meant}", expanded)
    return expanded


def _resolve(address: str, origin: str, targets: Targets) -> str:
    written, _, anchor = address.partition("#")
    path, anchor = _plain(written.partition("?")[0]), _plain(anchor)
    folder = posixpath.dirname(origin)
    target = site_path(posixpath.normpath(posixpath.join(folder, path))) if path else origin
    if not (target in targets.pages or target in targets.files or target.startswith(_BUILT)):
        hint = _nearest(target, folder, targets) or " Confira o nome e a pasta."
        raise Mistake(f"O link leva a “{path}”, que não existe.{hint}")
    page = targets.pages.get(target)
    if not anchor or page is None or anchor in page.anchors:
        return address
    if slug(anchor) in page.anchors:
        return f"{quote(path)}#{slug(anchor)}"
    hint = did_you_mean(anchor, page.anchors) or " Copie o link pelo botão ao lado do título."
    raise Mistake(f"O link leva a “#{anchor}”, que não é um título de {target}.{hint}")


def _plain(part: str) -> str:
    return unicodedata.normalize("NFC", unquote(part))


def _nearest(target: str, folder: str, targets: Targets) -> str:
    """A file of that name in another folder, or else a page whose name is alike."""

    def stem(path: str) -> str:
        return fold(posixpath.splitext(posixpath.basename(path))[0])

    namesakes = [path for path in (*targets.pages, *targets.files) if stem(path) == stem(target)]
    known = [posixpath.relpath(path, folder or ".") for path in namesakes or targets.pages]
    return did_you_mean(posixpath.relpath(target, folder or "."), known, 0 if namesakes else 0.75)
