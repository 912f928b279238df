"""A glossary's terms, and the links that open their definitions in the pages under its folder."""

import posixpath
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from ..read.front_matter import FRONT_MATTER
from ..read.prose import mask_code
from ..shared.addresses import slug
from ..shared.catalog import Catalog, Place
from ..shared.markup import tag
from ..shared.mistakes import Mistake, Mistakes
from ..shared.page import RULE_LINK, Page, Span

# `link_terms` adds no link inside these. It reads the groups of a heading, of a switched part
# and of a Markdown link.
_NOT_PROSE = (
    FRONT_MATTER.pattern,
    r"^[ \t]*(?P<fence>```+|~~~+).*?^[ \t]*(?P=fence)",
    r"(?P<heading>^#{1,6} [^\n]*)",
    r"^[ \t]*(?:!!!|\?\?\?\+?) [^\n]*",
    r"\[![^\]\n]*\]|\^[\w-]+$",
    r"^\|[^\n]*\n\|[-:| ]+$",
    r"<!--.*?-->",
    r'<div class="rv-flow".*?</div>',
    r'<small class="rv-badge-detail">.*?</small>',
    r'<span class="rv-faces"[^\n]*?</span> \*\*[^\n]*',
    r"<(?P<tag>a|button|label|rv-clock|rv-diagram|rv-example|svg|summary)\b.*?</(?P=tag)>",
    r"(?P<switched><rv-switched [^>]*>)",
    r"(?P<variant><span data-when=[^>]*>)",
    r"(?P<switched_end></rv-switched>)",
    r"</?[a-zA-Z][^>]*>",
    r"(?:https?://|www\.)[^\s<]+|[\w.+-]+@[\w.-]+",
    r"\[\^[^\]\n]+\]",
    r"^[ \t]*\[[^\]\n]+\]:[^\n]*",
    r"(?P<ticks>`+).*?(?P=ticks)",
    r"\[(?P<words>[^\]\n]*)\]\((?P<address>[^)\n]*)\)(?P<attributes>\{[^}\n]*\})?",
)


@dataclass(frozen=True)
class Term:
    """A glossary's entry, with the `forms` in which it is written.

    `rule` is where its definition's last link leads, or else the definition's own place.
    """

    place: Place
    forms: tuple[str, ...]
    rule: Place

    @property
    def folder(self) -> str:
        return posixpath.dirname(self.place.path)

    @property
    def key(self) -> str:
        return posixpath.join(self.folder, self.place.anchor)


def find_terms(pages: Iterable[Page], catalog: Catalog, mistakes: Mistakes) -> list[Term]:
    """Collect every `termo:`. A word has one meaning in each folder."""
    terms: dict[tuple[str, str], Term] = {}
    for page in pages:
        for span in page.spans:
            if span.name == "termo":
                with mistakes.at(page, span):
                    _claim_forms(_read_term(span, page, catalog), terms)
    return list(dict.fromkeys(terms.values()))


def _read_term(span: Span, page: Page, catalog: Catalog) -> Term:
    forms = tuple(filter(None, map(str.strip, span.argument.split(","))))
    if span.heading is None or not forms:
        raise Mistake("Defina um termo no fim de um título: ## Nome `termo: nome, nomes`")
    if not slug(span.heading.title):
        raise Mistake("O título de um termo precisa de ao menos uma letra ou um número.")
    lines = (heading.first for heading in page.headings if heading.first >= span.line)
    end = next(lines, len(page.text))
    links = [link for link in page.spans if link.name == RULE_LINK and span.line < link.line <= end]
    if not page.body(span.heading):
        raise Mistake("Falta a definição. Escreva-a logo abaixo do título.")
    place = Place(page.path, slug(span.heading.title), span.heading.title, span.line)
    return Term(place, forms, catalog.rule(links[-1].argument) if links else place)


def _claim_forms(term: Term, taken: dict[tuple[str, str], Term]) -> None:
    for form in term.forms:
        other = taken.setdefault((term.folder, form), term)
        if other is not term:
            where = f"{other.place.path}:{other.place.line}"
            raise Mistake(f"“{form}” já foi definido em {where}. Tire-o de um dos dois.")


def link_terms(drawn: str, path: str, terms: Sequence[Term]) -> str:
    """Link each term once in a section, and each abbreviation once in a line.

    A link that the author made from a term to its rule opens the definition too.
    """
    in_scope = (term for term in terms if path.startswith(posixpath.join(term.folder, "")))
    # The nearest folder comes last, so its meaning wins.
    by_depth = tuple(sorted(in_scope, key=lambda term: len(term.folder)))
    return _with_links(drawn, path, by_depth) if by_depth else drawn


# Under `serve`, only the edited page is linked again.
@lru_cache(maxsize=1024)
def _with_links(drawn: str, path: str, terms: tuple[Term, ...]) -> str:
    by_form = {
        written: term
        for term in terms
        for form in term.forms
        for written in (form, form[0].upper() + form[1:], _as_title(form))
    }
    forms = "|".join(map(re.escape, sorted(by_form, key=len, reverse=True)))
    pattern = re.compile(
        "|".join((*_NOT_PROSE, rf"(?<![\w-])(?P<form>{forms})(?![\w-])")), re.DOTALL | re.MULTILINE
    )
    seen: set[tuple[Term, int]] = set()
    seen_before_variants, seen_by_default = seen, seen
    heading = ""

    def link(match: re.Match[str]) -> str:
        nonlocal heading, seen, seen_before_variants, seen_by_default
        # A reader sees one variant of a switched part, so each is linked as if it were alone.
        if match["switched"]:
            seen_before_variants, seen_by_default = seen.copy(), seen
        if match["variant"]:
            seen = seen_before_variants.copy()
        if match["switched_end"]:
            seen = seen_by_default
        if match["heading"]:
            heading = match[0]
            seen.clear()
        words = match["form"] or (match["words"] or "").strip("*")
        term = by_form.get(words)
        if term is None or match["attributes"] or "data-term-id=" in heading:
            return match[0]
        if mask_code(drawn)[match.start()] == "_":
            return match[0]
        is_abbreviation = words.isupper()
        line_start = drawn.rfind("\n", 0, match.start()) if is_abbreviation else 0
        use = (term, line_start)
        is_first_use = use not in seen
        seen.add(use)
        if match["address"] == term.rule.link_from(path):
            return f'{match[0]}{{ data-term="{term.key}" }}'
        in_own_rule = term.rule.path == path and f"#{term.rule.anchor} " in heading
        if match["address"] or in_own_rule or not is_first_use:
            return match[0]
        # The link is HTML because the term may be inside a widget, where Markdown is not read.
        return tag("a", words, href=term.rule.href_from(path), data_term=term.key)

    return pattern.sub(link, drawn)


def _as_title(form: str) -> str:
    return re.sub(r"\b[^\W\d](?=\w{2})", lambda letter: letter[0].upper(), form)
