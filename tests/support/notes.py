"""Builds a folder of notes in memory, as a site that is not strict."""

from dataclasses import dataclass

from build_scripts.pages.book import Book, compile_book
from build_scripts.pages.read.sections import to_html
from build_scripts.pages.shared.settings import PageSettings
from tests.support.pages import Elements


@dataclass(frozen=True)
class Built:
    book: Book

    def html(self, path="nota.md"):
        return to_html(self.book.pages[path])

    def page(self, path="nota.md"):
        return Elements(self.html(path))

    def words(self, path="nota.md"):
        return " ".join(self.page(path).text.split())

    def tags(self, path="nota.md"):
        return [tag for tag, _ in self.page(path).found]

    @property
    def everything(self):
        """All the text that the build makes from the notes."""
        return "\n".join([*self.book.pages.values(), *self.book.files.values()])


def build(note, pages=None, files=(), *, strict=False):
    """Build `nota.md`, with other pages by path and the paths of other files."""
    sources = {"nota.md": note, **(pages or {})}
    return Built(compile_book(sources, others=set(files), settings=PageSettings(strict=strict)))
