"""What an author keeps out of the site: drafts, and the files that only they use."""

import re
from collections.abc import Iterable

from ..shared.addresses import EXTERNAL_LINK, split_link
from ..shared.file_finder import FileFinder
from .source import read_quietly

# These lines are read without YAML, so that a slip in another line publishes nothing.
_SETTINGS = re.compile(r"\s*(---|\+\+\+)[ \t]*\n(.*?)(?:^\1[ \t]*$|\Z)", re.DOTALL | re.MULTILINE)
_DRAFT = re.compile(
    r"""^ ?["']?(?:draft["']? *[:=]\s*["']?(?:true|yes|on|sim|1)"""
    r"""|(?:dg-)?publish(?:ed)?["']? *[:=]\s*["']?(?:false|no|off|não|0))["']?[ \t]*(?:#.*)?$""",
    re.IGNORECASE | re.MULTILINE,
)
_MENTION = re.compile(
    r"""\[\[([^\[\]|\\\n]+)|\]\( *<([^>\n]+)|\]\( *((?:[^()"\n]|\([^()\n]*\))+)|\]: *<?([^\s>]+)"""
    r"""|=["']([^"'\n]+)|url\(["']?([^"')\n]+)|^[\w-]+: *["']?([^"'\[\n]+\.\w+)["']?$""",
    re.MULTILINE,
)


def saved_as_draft(saved: str | bytes) -> bool:
    """Whether a page's front matter says `draft: true`, `publish: false` or `published: false`."""
    settings = _SETTINGS.match(read_quietly(saved))
    return settings is not None and _DRAFT.search(settings[2]) is not None


def files_mentioned(texts: Iterable[tuple[str, str]], finder: FileFinder) -> set[str]:
    """The files, other than pages, that some texts may link to. Each text comes after its path."""
    found = set()
    for origin, text in texts:
        for match in _MENTION.finditer(text):
            link = match[match.lastindex or 0].strip()
            path = split_link(link)[0]
            if "." in path and not EXTERNAL_LINK.match(link):
                found.add(finder.by_path(path, origin) or finder.by_name(path, origin))
    return {path for path in found if path and not path.endswith(".md")}
