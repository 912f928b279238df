"""Checks a page's links and images, and makes those that work on GitHub work in the site."""

import posixpath
import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from urllib.parse import quote, urljoin

from rollerlib.api import did_you_mean, fold

from ..read.scan import LINK, RULE_LINK, Page
from ..read.sections import Rendered
from ..shared.addresses import (
    ELSEWHERE,
    address_of,
    follow,
    relative_address,
    relative_path,
    slug,
    split_link,
)
from ..shared.mistakes import Mistake, Problems

# Made after the pages are checked.
_BUILT = ("assets/rv/", "rules.json")
_IN_MARKDOWN = r"(\]\(\s*<?|\]:\s*<?){}(?=[\s)>]|$)"
_IN_HTML = r"""(\b(?:href|src)=["']){}(?=["'])"""


@dataclass(frozen=True)
class Targets:
    """What a link may lead to: the pages and the other files, by path."""

    pages: Mapping[str, Rendered]
    files: Collection[str]

    def __contains__(self, path: str) -> bool:
        return path in self.pages or path in self.files or path.startswith(_BUILT)


def check_links(page: Page, expanded: str, targets: Targets, problems: Problems) -> str:
    """The expanded page, with each link as the site needs it."""
    rule_links = {found.written for found in page.found if found.name == LINK}
    for link in targets.pages[page.path].links - rule_links:
        # The others are the directives' own.
        if link not in page.text:
            continue
        for form, resolve in ((_IN_MARKDOWN, _markdown_link), (_IN_HTML, _html_link)):
            written = re.compile(form.format(re.escape(link)))
            uses = list(written.finditer(page.text))
            try:
                meant = resolve(link, page.path, targets) if uses else link
            except Mistake as mistake:
                for use in uses:
                    problems.add(page.path, page.text.count("\n", 0, use.end()) + 1, str(mistake))
            else:
                expanded = expanded if meant == link else written.sub(rf"\g<1>{meant}", expanded)
    return expanded


def _markdown_link(link: str, origin: str, targets: Targets) -> str:
    if link.lower().startswith(RULE_LINK):
        raise Mistake("Escreva o link para uma regra assim, sem espaços: [texto](regra:casa.sorte)")
    if ELSEWHERE.match(link):
        return link
    target, anchor = _resolve(link, origin, targets)
    path, written_anchor = split_link(link)
    if (follow(path, origin), written_anchor) == (target, anchor):
        return link
    return quote(path and relative_path(target, origin)) + (anchor and f"#{quote(anchor)}")


def _html_link(link: str, origin: str, targets: Targets) -> str:
    """One that already works from the page's address is kept."""
    if ELSEWHERE.match(link) or link.startswith("#"):
        return link
    reached = urljoin(f"/{address_of(origin)}", split_link(link)[0])
    published = (address_of(path) for path in (*targets.pages, *targets.files))
    if not link.startswith("/") and any(
        split_link(f"/{address}")[0].rstrip("/") == split_link(reached)[0].rstrip("/")
        for address in published
    ):
        return link
    target, anchor = _resolve(link, origin, targets)
    return relative_address(target, origin) + (anchor and f"#{quote(anchor)}")


def _resolve(link: str, origin: str, targets: Targets) -> tuple[str, str]:
    """The file and the anchor, which GitHub spells with accents and the site without."""
    path, anchor = split_link(link)
    # On GitHub, "/" is the repository. In a site under a folder, it would be outside the site.
    target = re.sub(r"^/(docs/|docs$)?", "", follow(path, origin))
    if target not in targets and link.startswith("/"):
        index = posixpath.join(target, "index.md")
        target = index if index in targets else target
    if target not in targets:
        raise Mistake(f"O link leva a “{path}”, que não existe.{_hint(target, origin, targets)}")
    page = targets.pages.get(target)
    if not anchor or page is None or anchor in page.anchors:
        return target, anchor
    if slug(anchor) in page.anchors:
        return target, slug(anchor)
    hint = did_you_mean(anchor, page.anchors) or " Copie o link pelo botão ao lado do título."
    raise Mistake(f"O link leva a “#{anchor}”, que não é um título de {target}.{hint}")


def _hint(target: str, origin: str, targets: Targets) -> str:
    """A file of that name in another folder, or else a page whose name is alike."""

    def stem(path: str) -> str:
        return fold(posixpath.splitext(posixpath.basename(path))[0])

    written = relative_path(target or ".", origin)
    if re.match(r"www\.|[\w.-]+\.(com|org|net|br|io)\b", written):
        return " O endereço de outro site começa com “https://”."
    namesakes = [path for path in (*targets.pages, *targets.files) if stem(path) == stem(target)]
    known = [relative_path(path, origin) for path in namesakes or targets.pages]
    return did_you_mean(written, known, 0 if namesakes else 0.75) or " Confira o nome e a pasta."
