"""Applies the directives to pages: first what they define, and then what they draw."""

from collections.abc import Iterable, Iterator

from ..shared.catalog import Catalog
from ..shared.directive import Directive
from ..shared.mistakes import Mistake, Mistakes
from ..shared.page import Page, Span
from ._registry import all_directives


def build_catalog(pages: Iterable[Page], mistakes: Mistakes) -> Catalog:
    """Collect what every page defines, since any other page may refer to it."""
    catalog = Catalog()
    for page in pages:
        for span, directive in _directives_in(page):
            if directive.define:
                with mistakes.at(page, span):
                    directive.define(span, page, catalog)
    return catalog


def expand(page: Page, catalog: Catalog, mistakes: Mistakes) -> str:
    """The page's Markdown with widgets in place of directives. Other code spans stay."""
    text = page.text
    # Going backwards keeps the positions of the remaining spans valid.
    for span, directive in reversed(list(_directives_in(page))):
        with mistakes.at(page, span):
            after = _with_paragraph_under_heading(directive, span, page, catalog, text[span.end :])
            text = text[: span.start] + _draw(directive, span, page, catalog) + after
    return text


def _directives_in(page: Page) -> Iterator[tuple[Span, Directive]]:
    for span in page.spans:
        if directive := all_directives().get(span.name):
            yield span, directive


def _with_paragraph_under_heading(
    directive: Directive, span: Span, page: Page, catalog: Catalog, after: str
) -> str:
    """The text `after` a span, with the paragraph that its directive puts under its heading."""
    if span.heading is None or directive.under_heading is None:
        return after
    paragraph = directive.under_heading(span, page, catalog)
    if not paragraph:
        return after
    line = page.text.split("\n")[span.heading.first]
    margin = line[: len(line) - len(line.lstrip(" >"))]
    # A heading may end at an underline, below the span's line.
    heading_lines = span.heading.last - span.line + 1
    lines = after.split("\n", heading_lines)
    lines[heading_lines:heading_lines] = [margin.rstrip(), margin + paragraph, margin.rstrip()]
    return "\n".join(lines)


def _draw(directive: Directive, span: Span, page: Page, catalog: Catalog) -> str:
    if span.heading is None or directive.heading_attributes is None:
        return directive.draw(span, page, catalog)
    rest_of_line = page.text[span.end :].partition("\n")[0]
    if rest_of_line.strip():
        raise Mistake("Num título, esta marca vem no fim, e só cabe uma. Ponha as outras no texto.")
    attributes = directive.heading_attributes(span, page, catalog)
    return f"{{ {attributes} }}" if attributes else ""
