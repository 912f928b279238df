"""The ways to name a page: by its file, as Markdown does, or by its address, as HTML does.

Paths are relative to the docs folder, and addresses to the site's root.
"""

import posixpath
import re
import unicodedata
from urllib.parse import quote, unquote

from rollerlib.authoring import fold

from ...common.site_paths import site_path

EXTERNAL_LINK = re.compile(r"[a-zA-Z][a-zA-Z0-9+.-]*:|//")
"""How a link to another site starts."""


def address_of(path: str) -> str:
    """Where a page, or any other file, is published."""
    folder = re.sub(r"(^|/)(index|README)\.md$", r"\1", path)
    return quote(re.sub(r"[.]md$", "/", folder))


def slug(title: str) -> str:
    """The anchor that Python-Markdown would give a heading."""
    return re.sub(r"[-\s]+", "-", re.sub(r"[^\w\s-]", "", fold(title), flags=re.ASCII).strip())


def relative_path(path: str, origin: str) -> str:
    """The way to a file from the page at `origin`, for a link in Markdown."""
    return posixpath.relpath(path, posixpath.dirname(origin) or ".")


def relative_address(path: str, origin: str) -> str:
    """The way to a file from the page at `origin`, for an HTML link, which MkDocs leaves alone."""
    way = posixpath.relpath(address_of(path) or ".", address_of(origin) or ".")
    if path.endswith(".md"):
        return f"{way}/"
    return way


def split_link(link: str) -> tuple[str, str]:
    """A link's path and anchor, with percent escapes decoded and accents composed."""
    written, _, anchor = link.partition("#")
    path, anchor = (
        unicodedata.normalize("NFC", unquote(part)) for part in (written.partition("?")[0], anchor)
    )
    return path, anchor


def linked_file(path: str, origin: str) -> str:
    """The file that a link's path names from the page at `origin`."""
    joined = posixpath.join(posixpath.dirname(origin), path) if path else origin
    return site_path(posixpath.normpath(joined))


def with_anchor(address: str, anchor: str) -> str:
    """An address followed by `#anchor`, unless the anchor is empty."""
    return f"{address}#{anchor}" if anchor else address
