"""What the site's pages list for the panels to offer, such as the foes of a bestiary."""

from collections.abc import Callable, Iterator
from typing import TypeVar

from rollerlib.core.frozen import frozen
from rollerlib.core.refusal import Refused

T = TypeVar("T")


@frozen
class Listed:
    """One directive, as its `word` and its `text`, and the title of the `page` that has it."""

    word: str
    text: str
    page: str


@frozen
class SiteCatalog:
    """The directives that are `listed`, in the order of their pages.

    The catalog belongs to the site, and no campaign saves it. So a button sends an entry's text,
    and a later edit to the page changes nothing that was put in play.
    """

    entries: tuple[Listed, ...] = ()
    # The address of the page on which a live table is opened, if the site has one.
    live_page: str = ""
    # The ids of the games that the site offers. With None, it offers them all.
    games: tuple[str, ...] | None = None

    def texts(self, word: str) -> tuple[str, ...]:
        """The argument of each directive of one word."""
        return tuple(each.text for each in self.entries if each.word == word)

    def read(self, word: str, reader: Callable[[str], T]) -> Iterator[tuple[Listed, T]]:
        """Each directive of one word, with what a reader makes of its text.

        A browser may have kept another release's catalog, so a text that is refused is left out.
        """
        for entry in self.entries:
            if entry.word != word:
                continue
            try:
                yield entry, reader(entry.text)
            except Refused:
                continue
