"""Rewrites the pages as Markdown that holds only what is to be published."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from ..shared.file_finder import FileFinder
from ..shared.mistakes import Mistakes
from .comments import split_comments
from .drafts import files_mentioned
from .front_matter import FrontMatter, read_front_matter, without_front_matter
from .jekyll import drop_jekyll, mend_table_rules
from .loose_links import bracket_loose_links
from .obsidian_plugins import rewrite_plugin_spans
from .source import read_quietly
from .wikilinks import rewrite_wikilinks


@dataclass(frozen=True)
class Notes:
    texts: dict[str, str]
    """Each published page, by path, with no comment and with Markdown's own links."""
    front_matter: dict[str, FrontMatter]
    drafts: frozenset[str]
    """The pages that stay out of the site: drafts, and those of a game that it hides."""
    private_files: frozenset[str]
    """The images and other files that only drafts and comments use."""
    finder: FileFinder


def read_notes(
    published: Mapping[str, str],
    sources: Mapping[str, str | bytes],
    others: Collection[str],
    mistakes: Mistakes,
) -> Notes:
    """Read the `published` texts. The rest of `sources` are hidden, and `others` are not pages."""
    drafts = frozenset(sources.keys() - published.keys())
    private = {path: read_quietly(sources[path]) for path in drafts}
    texts, front_matter = {}, {}
    for path, written in published.items():
        text, private[path] = split_comments(written, path, mistakes)
        text = bracket_loose_links(drop_jekyll(text))
        if not mistakes.strict:
            text = rewrite_plugin_spans(text, path)
        front_matter[path] = read_front_matter(text, path, mistakes)
        texts[path] = without_front_matter(text) if front_matter[path].is_broken else text

    aliases = {path: settings.aliases for path, settings in front_matter.items()}
    finder = FileFinder({*sources, *others}, aliases)
    private_files = files_mentioned(private.items(), finder)
    if private_files:
        private_files -= files_mentioned(texts.items(), finder)
    for path, text in texts.items():
        texts[path] = rewrite_wikilinks(text, path, finder, drafts, mistakes)
        if not mistakes.strict:
            texts[path] = mend_table_rules(texts[path])
    return Notes(texts, front_matter, drafts, frozenset(private_files), finder)
