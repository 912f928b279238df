"""Rewrites Obsidian's `[[links]]` and `![[embeds]]` as Markdown links, on the same lines."""

import re
from collections.abc import Collection
from urllib.parse import quote

from ..shared.addresses import relative_address, relative_path, with_anchor
from ..shared.file_finder import FileFinder
from ..shared.markup import escape, tag
from ..shared.mistakes import Mistakes
from .prose import line_of, replace_in_prose

EMBED_MARK = "{.rv-embed}"
"""What follows the link that stands for an embedded note, until `embeds.py` puts the note there."""

# In a table, the bar is written `\|`. With an address after them, the brackets are a link's words.
_WIKILINK = re.compile(
    r"(?P<embed>!?)\[\[(?P<name>[^\[\]|#\n]*?)(?:#(?P<anchor>[^\[\]|\n]*?))?"
    r"(?:\\?\|(?P<words>[^\[\]\n]*))?\]\](?!\([^\s()]*[./#][^\s()]*\))"
)
_IMAGE = re.compile(r"\.(?:avif|bmp|gif|jpe?g|png|svg|webp)$", re.IGNORECASE)
_PLAYERS = {
    "audio": re.compile(r"\.(?:flac|m4a|mp3|ogg|opus|wav)$", re.IGNORECASE),
    "video": re.compile(r"\.(?:mov|mp4|ogv|webm)$", re.IGNORECASE),
}
_SIZE = re.compile(r"\d{1,4}(?:x\d{1,4})?")


def rewrite_wikilinks(
    text: str, path: str, finder: FileFinder, drafts: Collection[str], mistakes: Mistakes
) -> str:
    """The page with Markdown's links in place of Obsidian's."""

    def rewrite(match: re.Match[str]) -> str:
        name = match["name"].strip()
        if not name and not match["anchor"]:
            return match[0]
        target = finder.by_name(name, path) or finder.by_path(name, path) if name else path
        if target is None:
            # This fails no site: double brackets may be only an author's words.
            mistakes.notice(path, line_of(match), f"Não há uma nota ou um arquivo “{name}”.")
            return match[0] if mistakes.strict else _words(match)
        if target in drafts:
            return "" if match["embed"] else _words(match)
        return _link(match, target, path)

    return replace_in_prose(_WIKILINK, rewrite, text)


def _link(match: re.Match[str], target: str, origin: str) -> str:
    address = quote(relative_path(target, origin))
    if match["embed"] and _IMAGE.search(target):
        parts = [part.strip() for part in re.split(r"\\?\|", match["words"] or "")]
        size = rf"\|{parts.pop()}" if _SIZE.fullmatch(parts[-1]) else ""
        name = target.rpartition("/")[2].rpartition(".")[0]
        return f"![{escape(' '.join(parts) or name)}{size}]({address})"
    for player, extensions in _PLAYERS.items():
        if match["embed"] and extensions.search(target):
            return tag(player, src=relative_address(target, origin), controls="", preload="none")
    # Of `#Chapter#Section`, the last heading is the one to open.
    anchor = (match["anchor"] or "").rpartition("#")[2].strip()
    mark = EMBED_MARK if match["embed"] and target.endswith(".md") else ""
    return f"[{_words(match)}]({with_anchor(address, quote(anchor, safe='='))}){mark}"


def _words(match: re.Match[str]) -> str:
    """What a reader sees of a link: the words after its bar, or else the names in it."""
    words = (match["words"] or "").strip()
    if words and not (match["embed"] and _SIZE.fullmatch(words)):
        return re.sub(r"\\?\|", r"\\|", words)
    name = match["name"].rpartition("/")[2].strip().removesuffix(".md")
    headings = [each.strip() for each in (match["anchor"] or "").split("#") if "^" not in each]
    return escape(" › ".join(filter(None, [name, *headings])) or match["anchor"] or match["name"])
