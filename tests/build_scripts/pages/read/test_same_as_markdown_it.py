"""Random pages come out of the build as markdown-it-py alone renders them."""

import re
from html.parser import HTMLParser
from random import Random
from urllib.parse import unquote

import pytest
from markdown_it import MarkdownIt
from mdit_py_plugins.gfm_autolink import gfm_autolink_plugin

from tests.support.notes import build

WORDS = [
    *("espada", "poção", "C#", "{fogo}", "2 * 3", "a_b_c", "1.", "#", "-", "|", "<", "&", "!"),
    *("*leve*", "**forte**", "_a_", "***b***", "*", "**", "~~c~~", "`d`", "`` ` ``", "`<e>`"),
    *("\\*", "\\<b\\>", "\\\\", "&amp;", "&copy;", "&#42;", "<b>f</b>", "<br>", "[g]", "[r]"),
    *("[h](https://example.org/a_b 'i')", "![j *k*](https://example.org/l.png)"),
    "<https://example.org/m>",
]
MARGINS = ["", "", "", "", " ", "  ", "   ", "    ", "      ", "\t", "> ", ">", "- ", "* ", "1. "]
OPENINGS = ["", "", "", "", "- ", "+ ", "2) ", "> ", "# ", "### ", "Alcance: "]
WHOLE_LINES = [
    *("", "", "", "", "", "-", "---", "===", "***", "```", "~~~", "```texto mais"),
    *("<center>", "</center>", '<p align="right">', "<details>", "[r]: https://example.org/r"),
    *("| a | b |\n|---|:-:|", "| 1 | *2* |"),
]


def random_page(random):
    def line():
        if random.random() < 0.4:
            return random.choice(MARGINS) + random.choice(WHOLE_LINES)
        words = " ".join(random.choices(WORDS, k=random.randint(1, 4)))
        ending = random.choice(["", "", "", "  ", "\\"])
        return random.choice(MARGINS) + random.choice(OPENINGS) + words + ending

    return "\n".join(["Começo", *(line() for _ in range(random.randint(2, 14))), ""])


class Shape(HTMLParser):
    """Tags, attributes and words, less the anchors and classes that the site adds."""

    def __init__(self, html):
        super().__init__()
        self.shape = ""
        self.feed(html)
        self.close()

    def handle_starttag(self, tag, attrs):
        kept = sorted(
            (key, unquote(value or "")) for key, value in attrs if key not in {"id", "class"}
        )
        self.shape += f" ⟨{'del' if tag == 's' else tag} {kept}⟩ "

    def handle_endtag(self, tag):
        self.shape += f" ⟨/{'del' if tag == 's' else tag}⟩ "

    def handle_data(self, data):
        self.shape += data


def shape(html):
    return re.sub(r"\s+", " ", Shape(html).shape).strip()


@pytest.mark.parametrize("seed", range(3))
def test_random_pages_are_rendered_as_markdown_it_renders_them(seed):
    random, oracle = Random(seed), MarkdownIt("commonmark").enable(["table", "strikethrough"])
    oracle.use(gfm_autolink_plugin)
    for _ in range(60):
        source = random_page(random)
        assert shape(build(source).html()) == shape(oracle.render(source)), source
