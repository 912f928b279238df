"""Turns markdown-it-py's tokens into the tree that Python-Markdown's later steps work on.

Those steps give headings their anchors, fit links to the site, and run a site's own extensions.
"""

import re
from collections.abc import Callable, Sequence
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from markdown import Markdown
from markdown.blockprocessors import BlockProcessor
from markdown.inlinepatterns import Pattern
from markdown.util import ETX, HTML_PLACEHOLDER_RE, STX, AtomicString, code_escape
from markdown_it.token import Token

from .footnotes import footnote_list, footnote_mark
from .syntax.extension_blocks import HAS_EXTENSIONS, keep_extension_blocks
from .syntax.extension_spans import SPAN_READERS, keep_extension_spans
from .syntax.parser import MAX_NESTING, new_parser

NO_LINK = "rv:words"
"""The address that the link check gives to a link or an image of which only the words are shown."""

# Without "text_join", an escaped character is a token of its own, and can be kept from extensions.
_PARSER = new_parser().use(keep_extension_blocks).use(keep_extension_spans).disable("text_join")
_SIZE_IN_ALT = re.compile(r" ?\| ?(\d{1,4})(?:x(\d{1,4}))?$")
_TOKENS_OF_A_PARAGRAPH = 3
_FIRST_TAG = re.compile(r" *</?(\w+)[ >]")
_LANGUAGE = re.compile(r"\{.*\}$|[\w#.+-]*")


class TreeBuilder:
    """Builds one page. `extensions` and `span_readers` read the site's own blocks and spans."""

    def __init__(
        self,
        markdown: Markdown,
        extensions: Sequence[BlockProcessor],
        span_readers: Sequence[Pattern],
        draw_fence: Callable[[list[str]], list[str]],
    ) -> None:
        self._markdown, self._extensions, self._draw_fence = markdown, extensions, draw_fence
        self._env: dict[str, Any] = {HAS_EXTENSIONS: bool(extensions), SPAN_READERS: span_readers}
        self._footnotes: dict[str, Element] = {}
        self._finished: set[Element] = set()

    def add_blocks(self, parent: Element, text: str) -> None:
        tokens = _PARSER.parse(text, self._env)
        # An extension's list, such as one of definitions, wants a lone paragraph bare.
        if self._markdown.parser.state.isstate("list") and len(tokens) == _TOKENS_OF_A_PARAGRAPH:
            tokens[0].hidden = tokens[0].type == "paragraph_open"
        self._add(parent, tokens)

    def add_footnotes(self, root: Element) -> None:
        notes = []
        for number, note in self._env.get("footnotes", {}).get("list", {}).items():
            item = self._footnotes.get(note.get("label"), Element("li"))
            if "tokens" in note:
                self._add(SubElement(item, "p"), note["tokens"])
            notes.append((note.get("label", f"-{number}"), item))
        if notes:
            root.append(footnote_list(notes))

    def _add(self, parent: Element, tokens: Sequence[Token]) -> None:
        open_elements = [parent]
        remaining = iter(enumerate(tokens))
        for position, token in remaining:
            current = open_elements[-1]
            if token.type == "paragraph_open" and self._offer(current, tokens[position + 1]):
                next(remaining), next(remaining)
            elif token.nesting == 1:
                too_deep = len(open_elements) > MAX_NESTING
                open_elements.append(current if too_deep else self._open(current, token))
            elif token.nesting == -1:
                open_elements.pop()
            else:
                self._add_leaf(current, token)

    def _open(self, parent: Element, token: Token) -> Element:
        """The element that takes what follows an opening token."""
        attributes = {name: str(value) for name, value in token.attrs.items()}
        if token.type == "footnote_reference_open":
            return self._footnotes.setdefault(token.meta["label"], Element("li"))
        if token.hidden:
            parent.attrib.update(attributes)
            return parent
        if attributes.get("href") == NO_LINK:
            return self._element(parent, "span")
        return self._element(parent, "del" if token.tag == "s" else token.tag, attributes)

    def _add_leaf(self, parent: Element, token: Token) -> None:  # noqa: C901 (one case a token)
        match token.type:
            case "inline":
                self._add(parent, token.children or ())
            case "text" | "text_special":
                append_text(parent, _as_text(token))
            case "softbreak":
                append_text(parent, "\n")
            case "hardbreak" | "hr":
                self._element(parent, token.tag)
            case "html_inline":
                append_text(parent, self._markdown.htmlStash.store(token.content))
            case "html_block":
                self._add_html(parent, token.content)
            case "code_inline":
                self._element(parent, "code").text = AtomicString(code_escape(token.content))
            case "extension_span" if isinstance(token.meta["drawn"], str):
                append_text(parent, token.meta["drawn"])
            case "extension_span":
                parent.append(token.meta["drawn"])
            case "code_block" | "fence":
                self._add_code(parent, token)
            case "image":
                self._add_image(parent, token)
            case "footnote_ref":
                parent.append(footnote_mark(token))
                self._finished.update(parent[-1].iter())
            case "anchor":
                _add_anchor(parent, token.content)
            case "extension_block" if not self._offer(parent, token):
                self._add(
                    parent, _PARSER.parse(token.content, {**self._env, HAS_EXTENSIONS: False})
                )

    def _element(
        self, parent: Element, tag: str, attributes: dict[str, str] | None = None
    ) -> Element:
        element = SubElement(parent, tag, attributes or {})
        self._finished.add(element)
        return element

    def _add_html(self, parent: Element, html: str) -> None:
        placeholder = self._markdown.htmlStash.store(html.lstrip())
        tag = _FIRST_TAG.match(html)
        if tag and self._markdown.is_block_level(tag[1]):
            # Python-Markdown takes this paragraph off again, as it puts the HTML back.
            self._element(parent, "p").text = AtomicString(placeholder)
        else:
            append_text(parent, f"\n{placeholder}")

    def _add_code(self, parent: Element, token: Token) -> None:
        """Draw a block of code as the site's settings say. Words after its language are dropped."""
        language = match[0] if (match := _LANGUAGE.match(token.info.strip())) else ""
        marker = token.markup or "```"
        lines = [marker + language, *token.content.splitlines(), marker]
        drawn = "\n".join(self._draw_fence(lines))
        if HTML_PLACEHOLDER_RE.fullmatch(drawn):
            self._element(parent, "p").text = AtomicString(drawn)
        else:
            self._add_html(parent, f"<pre><code>{code_escape(token.content)}</code></pre>")

    def _add_image(self, parent: Element, token: Token) -> None:
        attributes = {name: str(value) for name, value in token.attrs.items()}
        alt = _plain_words(token)
        size = _SIZE_IN_ALT.search(alt)
        if size:
            alt = alt[: size.start()]
            attributes["width"] = size[1]
            if size[2]:
                attributes["height"] = size[2]
        if attributes["src"] == NO_LINK:
            self._element(parent, "span").text = AtomicString(code_escape(alt))
        else:
            self._element(parent, "img", {**attributes, "alt": alt.replace("&", "&amp;")})

    def _offer(self, parent: Element, token: Token) -> bool:
        """Let the site's extensions take a block, and say whether one did."""
        for extension in self._extensions:
            blocks = [token.content]
            if extension.test(parent, token.content) and extension.run(parent, blocks) is not False:
                self._read_labels(parent)
                if blocks:
                    self.add_blocks(parent, "\n\n".join(blocks))
                return True
        return False

    def _read_labels(self, parent: Element) -> None:
        """Read the Markdown that an extension has left as the text of a term or a tab's label."""
        for element in [each for child in parent[-1:] for each in child.iter()]:
            if element.tag in {"dt", "label", "summary", "p"} and element not in self._finished:
                self._finished.add(element)
                if element.text and not len(element) and not isinstance(element.text, AtomicString):
                    text, element.text = element.text, None
                    self._add(element, _PARSER.parseInline(text, self._env))


def _as_text(token: Token) -> str:
    """A token's text. An escaped sign is in the form that Python-Markdown restores at the end."""
    if token.type == "text_special" and re.fullmatch(r"(?![<>&])[!-~]", token.content):
        return f"{STX}{ord(token.content)}{ETX}"
    return token.content.replace("&", "&amp;")


def _plain_words(token: Token) -> str:
    if token.type in {"softbreak", "hardbreak"}:
        return "\n"
    if token.type == "image":
        return "".join(map(_plain_words, token.children or ()))
    return "" if token.type == "html_inline" else token.content


def append_text(parent: Element, text: str) -> None:
    """Put text after all that an element holds."""
    if len(parent):
        parent[-1].tail = (parent[-1].tail or "") + text
    else:
        parent.text = (parent.text or "") + text


def _add_anchor(parent: Element, anchor: str) -> None:
    """Give the last block an id. Raw HTML, or one that has an id, gets an element after it."""
    last = parent[-1] if len(parent) else None
    if last is not None and "id" not in last.attrib and not isinstance(last.text, AtomicString):
        last.set("id", anchor)
    else:
        SubElement(parent, "div", id=anchor)
