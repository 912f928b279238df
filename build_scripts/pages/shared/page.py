"""A scanned page, with its headings and the spans that may be directives."""

from dataclasses import dataclass

RULE_LINK = "regra:"
"""The start of a link to a rule, and the name of its span. No code span's name has a colon."""


@dataclass(frozen=True)
class Heading:
    """A heading fills the lines from `first` up to but not including `last`, counted from 0."""

    title: str
    level: int
    first: int
    last: int


@dataclass(frozen=True)
class Span:
    """A code span, or the address of a link to a rule, at `text[start:end]` of its page."""

    name: str
    """What comes before the colon, without case or accents. It is empty if there is no colon."""
    argument: str
    """What comes after the colon."""
    written: str
    """The whole span, less its backticks."""
    start: int
    end: int
    line: int
    """The span's first line, counted from 1."""
    heading: Heading | None = None
    """The heading that the span is in, if it is in one."""
    alone: bool = False
    """Whether the span is the whole of its paragraph."""


@dataclass(frozen=True)
class Page:
    """A scanned page. `path` is relative to the docs folder."""

    path: str
    text: str
    spans: tuple[Span, ...]
    headings: tuple[Heading, ...]
    line_nested_too_deep: int | None = None

    def body(self, heading: Heading) -> str:
        """The Markdown between a heading and the next one."""
        later = (other.first for other in self.headings if other.first > heading.first)
        return "\n".join(self.text.split("\n")[heading.last : next(later, None)]).strip()

    def title_above(self, span: Span) -> str:
        """The title of the heading that a span is in or under, or else the page's path."""
        above = [heading for heading in self.headings if heading.first < span.line]
        return above[-1].title if above else self.path
