"""The spans that a site's own `markdown_extensions` must see as written, such as a formula.

Other extensions get the text after CommonMark has read its code spans, escapes and emphasis.
"""

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline

SPAN_READERS = "span_readers"
"""The key of the parser's `env` that lists those extensions' inline processors."""


def keep_extension_spans(parser: MarkdownIt) -> None:
    """Make the parser give such a span as an `extension_span` token, with what was drawn for it."""
    parser.inline.ruler.before("escape", "extension_span", _span)


def _span(state: StateInline, silent: bool) -> bool:
    for reader in state.env.get(SPAN_READERS, ()):
        match = reader.getCompiledRegExp().match(state.src, state.pos, state.posMax)
        if match is None:
            continue
        drawn, start, end = reader.handleMatch(match, state.src[: state.posMax])
        if drawn is None or start != state.pos:
            continue
        if not silent:
            token = state.push("extension_span", "", 0)
            token.content, token.meta = state.src[start:end], {"drawn": drawn}
        state.pos = end
        return True
    return False
