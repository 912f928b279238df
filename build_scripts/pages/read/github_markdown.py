"""Makes MkDocs read a page as GitHub does, with markdown-it-py in place of its own parser.

MkDocs renders with Python-Markdown, whose blocks are not CommonMark's. This extension replaces
that library's parsing and keeps its other steps, so a site's own `markdown_extensions` still work.
"""

import re
from typing import Any
from xml.etree.ElementTree import Element

from markdown import Extension, Markdown
from markdown.blockprocessors import BlockProcessor
from markdown.extensions.attr_list import AttrListTreeprocessor
from markdown.util import Registry

from .element_tree import TreeBuilder

EXTENSIONS: dict[str, dict[str, Any]] = {
    "pymdownx.highlight": {"use_pygments": False},
    "pymdownx.superfences": {},
    "pymdownx.tasklist": {},
    "toc": {"title": "Nesta página"},
}
"""Python-Markdown's extensions on every site, with their options. `GitHubMarkdown` comes last."""

# The parts of Python-Markdown, and of extensions that a site may list, whose work is done here.
_REPLACED_BLOCKS = """admonition code details empty footnote hashheader hr indent markdown_block
    paragraph quote reference setextheader table ulist defindent"""
_REPLACED_INLINES = """arithmatex-inline autolink automail backtick em_strong em_strong2 entity
    escape footnote html image_link image_reference linebreak link not_strong reference
    short_image_ref short_reference"""
_REPLACED_PREPROCESSORS = "fenced_raw_block html_block"
_REPLACED_TREEPROCESSORS = "footnote footnote-duplicate footnote-reorder"
# Where PyMdown's inlinehilite, arithmatex and escapeall put their readers, in order of priority.
_READ_AS_WRITTEN = ("backtick", "arithmatex-inline", "escape")

_ATTRIBUTES = r"\{(?::|(?= *(?:#\w|\.[^\W\d]|[A-Za-z][\w-]*=|data-))) *([^}\n ][^\n]*)\}"


class GitHubMarkdown(Extension):
    def extendMarkdown(self, md: Markdown) -> None:  # noqa: N802
        reader = _Reader(md)
        _remove(md.parser.blockprocessors, _REPLACED_BLOCKS)
        # PyMdown's fancylists stays, and is offered paragraphs such as "a. One".
        if not _is_from_pymdown(md.parser.blockprocessors, "olist"):
            _remove(md.parser.blockprocessors, "olist")
        _remove(md.inlinePatterns, _REPLACED_INLINES)
        _remove(md.preprocessors, _REPLACED_PREPROCESSORS)
        _remove(md.treeprocessors, _REPLACED_TREEPROCESSORS)
        md.parser.blockprocessors.register(reader, "markdown_it", 1000)
        md.treeprocessors.register(_attribute_lists(md), "attr_list", 8)


def _remove(registry: "Registry[Any]", names: str) -> None:
    for name in names.split():
        registry.deregister(name, strict=False)


def _is_from_pymdown(registry: "Registry[Any]", name: str) -> bool:
    return name in registry and type(registry[name]).__module__.startswith("pymdownx.")


class _Reader(BlockProcessor):
    """Takes all the blocks: those of the page, and those inside an extension's block."""

    def __init__(self, md: Markdown) -> None:
        super().__init__(md.parser)
        # SuperFences looks itself up by name, so it stays, but sees only the fences that we find.
        fences = md.preprocessors["fenced_code_block"]
        self._draw_fence = fences.run
        vars(fences)["run"] = list
        inlines = md.inlinePatterns
        self._span_readers = [
            inlines[name] for name in _READ_AS_WRITTEN if _is_from_pymdown(inlines, name)
        ]
        self._page: TreeBuilder | None = None

    def test(self, parent: Element, block: str) -> bool:  # noqa: ARG002
        return True

    def run(self, parent: Element, blocks: list[str]) -> None:
        text = "\n\n".join(blocks)
        blocks.clear()
        if self._page:
            self._page.add_blocks(parent, text)
            return
        extensions = [each for each in self.parser.blockprocessors if each is not self]
        self._page = TreeBuilder(self.parser.md, extensions, self._span_readers, self._draw_fence)
        self._page.add_blocks(parent, text.removesuffix("\n"))
        self._page.add_footnotes(parent)
        self._page = None


def _attribute_lists(md: Markdown) -> AttrListTreeprocessor:
    """Read `{#id}`, `{.class}`, `{key=value}` and `{: …}`. Other braces are the author's words."""
    reader = AttrListTreeprocessor(md)
    vars(reader).update(
        HEADER_RE=re.compile(rf" +{_ATTRIBUTES} *$"),
        BLOCK_RE=re.compile(rf"\n *{_ATTRIBUTES} *$"),
        INLINE_RE=re.compile(rf"^{_ATTRIBUTES}"),
    )
    return reader
