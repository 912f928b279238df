"""An author's comments reach nothing that the build makes."""

import pytest

from tests.support.notes import build
from tests.support.pages import errors


@pytest.mark.parametrize("strict", [True, False])
@pytest.mark.parametrize(
    ("source", "shown"),
    [
        ("O prefeito %% é o vampiro %% sorri.", "O prefeito sorri."),
        ("Antes\n\n%%\n# O vampiro\n\n`inimigo: vampiro`\n%%\n\nDepois", "Antes Depois"),
        ("Antes %% o\n\nvampiro %% depois", "Antes depois"),
        ("Antes <!-- o\n\nvampiro --> depois", "Antes depois"),
        ("<!--\n\n`rolar: 0d6` [vampiro](nada.md)\n\n-->", ""),
        ("<div>\n<!-- vampiro -->\nUm %%vampiro%%\n</div>", "Um"),
        ("%%\n```\n%%\n\nUm %% vampiro %%", "Um"),
        ("Um ` só\n<!-- ` vampiro -->", "Um ` só"),
        ("<div markdown>\n    <!-- vampiro -->\n</div>", ""),
        ("## Vila\n\n\t%% vampiro %%", "Vila"),
        ("> [!info] Boato %% vampiro %%\n> %%\n> vampiro\n> %%\n> Um", "Boato Um"),
        ("!!! note\n    Um\n\n    <!-- vampiro -->\n\n    dois", "Note Um dois"),
        ('=== "A"\n\n    <!-- vampiro -->', '=== "A"'),
        ("---\ndescription: Vila %% vampiro %%\n---\n\n# Vila", "Vila"),
        ("```mermaid\ngraph TD\n%% vampiro\nVila\n```", "graph TD Vila"),
        ("Um {% comment %} vampiro {% endcomment %}", "Um"),
    ],
)
def test_a_comment_is_in_no_page_or_index(source, shown, strict):
    built = build(source, {"outra.md": "![[nota]]"}, strict=strict)
    assert "vampiro" not in built.everything
    assert (built.words(), built.book.notices) == (shown, [])


@pytest.mark.parametrize("opening", ["%%", "<!--"])
def test_an_unclosed_comment_hides_the_rest_and_says_so(opening):
    built = build(f"Um\n\n{opening} o\n\nvampiro", strict=True)
    assert "vampiro" not in built.everything
    (notice,) = built.book.notices
    assert notice.startswith("docs/nota.md:3: Este comentário não foi fechado")


@pytest.mark.parametrize("source", ["`%% a %%` e `<!-- b -->`", "```\n%% a\n<!-- b -->\n```"])
def test_comment_marks_in_code_are_shown(source):
    assert build(source).book.pages["nota.md"] == source


def test_a_hidden_row_or_item_parts_no_table_or_list():
    built = build("| a |\n|---|\n| 1 |\n%% | 2 | %%\n| 3 |\n\n- um\n<!-- - dois -->\n- três")
    assert built.words() == "a 1 3 um três"
    assert [built.tags().count(tag) for tag in ("table", "td", "ul", "p")] == [1, 2, 1, 0]


def test_a_mistake_after_comments_is_named_at_its_own_line():
    (error,) = errors("%%\na\n%%\nUm\n%% b\nc %%\ndois <!-- d\n\n-->\n\n`rolar: 0d6`")
    assert error.startswith("docs/page.md:11: ")
