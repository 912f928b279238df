"""Checks a page's links and images, and makes those that work on GitHub work in the site."""

import posixpath
import re
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from html import unescape
from itertools import count
from urllib.parse import quote, urljoin, urlsplit

from markdown_it.common.utils import unescapeAll

from rollerlib.authoring import did_you_mean, fold

from ..read.element_tree import NO_LINK
from ..read.prose import line_of, replace_in_prose
from ..read.sections import RenderedPage
from ..shared.addresses import (
    EXTERNAL_LINK,
    address_of,
    linked_file,
    relative_address,
    relative_path,
    split_link,
    with_anchor,
)
from ..shared.file_finder import FileFinder
from ..shared.mistakes import Mistakes
from ..shared.page import RULE_LINK, Page

# These files are made after the pages are checked.
_BUILT_LATER = ("assets/rv/", "rules.json")
# Each hint looks through every file, and a large folder may have thousands of broken links.
_MAX_HINTS = 100
_IN_MARKDOWN = re.compile(
    r"(?P<before>\][(:]\s*)(?:<(?P<bracketed>[^<>\n]*)>|(?P<link>(?:\\.|[^\s()]|\([^\s()]*\))+))"
)
_IN_HTML = re.compile(
    r"""(?P<before><(?P<tag>\w+)\b[^<>]*?)\s(?P<name>href|src)=(?P<quote>["'])(?P<link>.*?)(?P=quote)"""
    r"(?P<after>[^<>]*>)"
)
_MISSPELT_RULE_LINK = re.compile(rf"\]\( *{RULE_LINK} [^()\n]*\)", re.IGNORECASE)
_RULE_LINK_ADVICE = "Escreva o link para uma regra assim, sem espaços: [texto](regra:casa.sorte)"


@dataclass(frozen=True)
class LinkTargets:
    """What a link may lead to: the pages and the other files, by path. Drafts are in `finder`."""

    pages: Mapping[str, RenderedPage]
    files: Collection[str]
    drafts: Collection[str]
    finder: FileFinder
    hints_given: Iterator[int] = field(default_factory=count)

    def __contains__(self, path: str) -> bool:
        return path in self.pages or path in self.files or path.startswith(_BUILT_LATER)

    @cached_property
    def addresses(self) -> frozenset[str]:
        paths = (path for path in (*self.pages, *self.files) if path not in self.drafts)
        return frozenset(_bare(f"/{address_of(path)}") for path in paths)


def _bare(address: str) -> str:
    return split_link(address)[0].rstrip("/")


@dataclass(frozen=True)
class _Verdict:
    """The address that a link gets in the site, and what is wrong with the one written."""

    address: str
    mistake: str = ""


def check_links(page: Page, drawn: str, targets: LinkTargets, mistakes: Mistakes) -> str:
    """The drawn page, with each link as the site needs it. A broken one becomes words."""
    checker = _Checker(page, targets, mistakes)
    replace_in_prose(_MISSPELT_RULE_LINK, checker.report_rule_link, page.text)
    drawn = checker.correct(drawn, _IN_MARKDOWN, checker.markdown_link, _write_markdown)
    return checker.correct(drawn, _IN_HTML, checker.html_link, _write_html)


def _link_in(match: re.Match[str]) -> str:
    if match.re is _IN_HTML:
        return unescape(match["link"])
    return unescapeAll(match["link"] or match["bracketed"])


def _write_markdown(match: re.Match[str], address: str) -> str:
    return match["before"] + address


def _write_html(match: re.Match[str], address: str) -> str:
    if address != NO_LINK:
        return f'{match["before"]} {match["name"]}="{address}"{match["after"]}'
    if match["tag"].lower() != "img":
        return match["before"] + match["after"]
    alt = re.search(r"""\salt=(["'])(.*?)\1""", match[0])
    return f"<span>{alt[2] if alt else ''}</span>"


class _Checker:
    def __init__(self, page: Page, targets: LinkTargets, mistakes: Mistakes) -> None:
        self._page, self._targets, self._mistakes = page, targets, mistakes

    def report_rule_link(self, match: re.Match[str]) -> str:
        self._mistakes.add_if_strict(self._page.path, line_of(match), _RULE_LINK_ADVICE)
        return match[0]

    def correct(
        self,
        drawn: str,
        pattern: re.Pattern[str],
        judge: Callable[[str], _Verdict],
        write: Callable[[re.Match[str], str], str],
    ) -> str:
        """Judge the links that the author wrote in one syntax. A directive's own need no check."""
        shown = self._targets.pages[self._page.path].links
        written = {_link_in(match) for match in pattern.finditer(self._page.text)} & shown
        verdicts = {link: each for link in written if (each := judge(link)) != _Verdict(link)}

        def report(match: re.Match[str]) -> str:
            if (verdict := verdicts.get(_link_in(match))) and verdict.mistake:
                self._mistakes.add_if_strict(self._page.path, line_of(match), verdict.mistake)
            return match[0]

        def rewrite(match: re.Match[str]) -> str:
            verdict = verdicts.get(_link_in(match))
            return write(match, verdict.address) if verdict else match[0]

        if any(verdict.mistake for verdict in verdicts.values()):
            replace_in_prose(pattern, report, self._page.text)
        return replace_in_prose(pattern, rewrite, drawn) if verdicts else drawn

    def markdown_link(self, link: str) -> _Verdict:
        if link.lower().startswith(RULE_LINK):
            # A well written one is still here only if its rule is missing, which has been said.
            was_read = any(span.written == link for span in self._page.spans)
            return _Verdict(NO_LINK, "" if was_read else _RULE_LINK_ADVICE)
        if EXTERNAL_LINK.match(link):
            return _external_link(link)
        path, written_anchor = split_link(link)
        target, anchor, mistake = self._resolve(link)
        if target is None:
            return _Verdict(NO_LINK, mistake)
        if (linked_file(path, self._page.path), written_anchor) == (target, anchor):
            return _Verdict(link)
        way = relative_path(target, self._page.path) if path else ""
        return _Verdict(with_anchor(quote(way), anchor) or NO_LINK, mistake)

    def html_link(self, link: str) -> _Verdict:
        """An HTML link stays if it already works from the page's address."""
        if EXTERNAL_LINK.match(link) or link.startswith("#"):
            return _Verdict(link)
        reached = urljoin(f"/{address_of(self._page.path)}", link)
        if not link.startswith("/") and _bare(reached) in self._targets.addresses:
            return _Verdict(link)
        target, anchor, mistake = self._resolve(link)
        if target is None:
            return _Verdict(NO_LINK, mistake)
        address = relative_address(target, self._page.path)
        return _Verdict(with_anchor(address, quote(anchor)), mistake)

    def _resolve(self, link: str) -> tuple[str | None, str, str]:
        """The link's file and anchor, as far as they exist, and then the mistake in it."""
        path, anchor = split_link(link)
        target = self._find(path)
        if target is None:
            hint = _hint(linked_file(path, self._page.path), self._page.path, self._targets)
            return None, "", f"O link leva a “{path}”, que não existe.{hint}"
        if target in self._targets.drafts:
            return None, "", ""
        page = self._targets.pages.get(target)
        if not anchor or page is None:
            return target, anchor, ""
        if found := page.anchor_meant(anchor):
            return target, found, ""
        hint = did_you_mean(anchor, page.anchors) or " Copie o link pelo botão ao lado do título."
        return target, "", f"O link leva a “#{anchor}”, que não é um título de {target}.{hint}"

    def _find(self, path: str) -> str | None:
        origin, finder = self._page.path, self._targets.finder
        if (built := linked_file(path, origin).lstrip("/")).startswith(_BUILT_LATER):
            return built
        target = finder.by_path(path, origin)
        if target is None and not self._mistakes.strict:
            return finder.by_name(path, origin)
        if target is None and (named := finder.by_name(path, origin)) in self._targets.drafts:
            return named
        return target


def _external_link(link: str) -> _Verdict:
    """A link to another site stays, unless MkDocs could not take its address apart."""
    try:
        urlsplit(link)
    except ValueError:
        return _Verdict(NO_LINK, f"“{link}” não é um endereço.")
    return _Verdict(link)


def _hint(target: str, origin: str, targets: LinkTargets) -> str:
    """Suggest a file of the same name in another folder, or else a page with a similar name."""

    def stem(path: str) -> str:
        return fold(posixpath.splitext(posixpath.basename(path))[0])

    written = relative_path(target.lstrip("/") or ".", origin)
    if re.match(r"www\.|[\w.-]+\.(com|org|net|br|io)\b", written):
        return " O endereço de outro site começa com “https://”."
    if next(targets.hints_given) >= _MAX_HINTS:
        return ""
    paths = [path for path in (*targets.pages, *targets.files) if path not in targets.drafts]
    namesakes = [path for path in paths if stem(path) == stem(target)]
    known = [relative_path(path, origin) for path in namesakes or targets.pages]
    return did_you_mean(written, known, 0 if namesakes else 0.75) or " Confira o nome e a pasta."
