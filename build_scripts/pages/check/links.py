"""Checks a page's links and images, and makes those that work on GitHub work in the site."""

import posixpath
import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from urllib.parse import quote, urljoin

from rollerlib.authoring import did_you_mean, fold

from ..read.sections import RenderedPage
from ..shared.addresses import (
    EXTERNAL_LINK,
    address_of,
    linked_file,
    relative_address,
    relative_path,
    slug,
    split_link,
    with_anchor,
)
from ..shared.mistakes import Mistake, Mistakes
from ..shared.page import RULE_LINK, Page

# These files are made after the pages are checked.
_BUILT_LATER = ("assets/rv/", "rules.json")
_IN_MARKDOWN = r"(\]\(\s*<?|\]:\s*<?){}(?=[\s)>]|$)"
_IN_HTML = r"""(\b(?:href|src)=["']){}(?=["'])"""


@dataclass(frozen=True)
class LinkTargets:
    """What a link may lead to: the pages and the other files, by path."""

    pages: Mapping[str, RenderedPage]
    files: Collection[str]

    def __contains__(self, path: str) -> bool:
        return path in self.pages or path in self.files or path.startswith(_BUILT_LATER)


def check_links(page: Page, drawn: str, targets: LinkTargets, mistakes: Mistakes) -> str:
    """The drawn page, with each link as the site needs it."""
    rule_links = {span.written for span in page.spans if span.name == RULE_LINK}
    for link in targets.pages[page.path].links - rule_links:
        # A link that the author did not write was drawn by a directive.
        if link not in page.text:
            continue
        for pattern, resolve in ((_IN_MARKDOWN, _markdown_link), (_IN_HTML, _html_link)):
            written = re.compile(pattern.format(re.escape(link)))
            uses = list(written.finditer(page.text))
            try:
                corrected = resolve(link, page.path, targets) if uses else link
            except Mistake as mistake:
                for use in uses:
                    mistakes.add(page.path, page.text.count("\n", 0, use.end()) + 1, str(mistake))
            else:
                if corrected != link:
                    drawn = written.sub(rf"\g<1>{corrected}", drawn)
    return drawn


def _markdown_link(link: str, origin: str, targets: LinkTargets) -> str:
    if link.lower().startswith(RULE_LINK):
        raise Mistake("Escreva o link para uma regra assim, sem espaços: [texto](regra:casa.sorte)")
    if EXTERNAL_LINK.match(link):
        return link
    target, anchor = _resolve(link, origin, targets)
    path, written_anchor = split_link(link)
    if (linked_file(path, origin), written_anchor) == (target, anchor):
        return link
    way = relative_path(target, origin) if path else ""
    return with_anchor(quote(way), quote(anchor))


def _html_link(link: str, origin: str, targets: LinkTargets) -> str:
    """Correct an HTML link, unless it already works from the page's address."""
    if EXTERNAL_LINK.match(link) or link.startswith("#"):
        return link
    reached = urljoin(f"/{address_of(origin)}", split_link(link)[0])
    published = (address_of(path) for path in (*targets.pages, *targets.files))
    if not link.startswith("/") and any(
        split_link(f"/{address}")[0].rstrip("/") == split_link(reached)[0].rstrip("/")
        for address in published
    ):
        return link
    target, anchor = _resolve(link, origin, targets)
    return with_anchor(relative_address(target, origin), quote(anchor))


def _resolve(link: str, origin: str, targets: LinkTargets) -> tuple[str, str]:
    """The link's file and anchor. GitHub spells anchors with accents, and the site without."""
    path, anchor = split_link(link)
    # On GitHub, "/" is the repository. In a site under a folder, it would be outside the site.
    target = re.sub(r"^/(docs/|docs$)?", "", linked_file(path, origin))
    if target not in targets and link.startswith("/"):
        index = posixpath.join(target, "index.md")
        if index in targets:
            target = index
    if target not in targets:
        raise Mistake(f"O link leva a “{path}”, que não existe.{_hint(target, origin, targets)}")
    page = targets.pages.get(target)
    if not anchor or page is None or anchor in page.anchors:
        return target, anchor
    if slug(anchor) in page.anchors:
        return target, slug(anchor)
    hint = did_you_mean(anchor, page.anchors) or " Copie o link pelo botão ao lado do título."
    raise Mistake(f"O link leva a “#{anchor}”, que não é um título de {target}.{hint}")


def _hint(target: str, origin: str, targets: LinkTargets) -> str:
    """Suggest a file of the same name in another folder, or else a page with a similar name."""

    def stem(path: str) -> str:
        return fold(posixpath.splitext(posixpath.basename(path))[0])

    written = relative_path(target or ".", origin)
    if re.match(r"www\.|[\w.-]+\.(com|org|net|br|io)\b", written):
        return " O endereço de outro site começa com “https://”."
    namesakes = [path for path in (*targets.pages, *targets.files) if stem(path) == stem(target)]
    known = [relative_path(path, origin) for path in namesakes or targets.pages]
    return did_you_mean(written, known, 0 if namesakes else 0.75) or " Confira o nome e a pasta."
