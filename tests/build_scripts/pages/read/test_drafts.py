"""A draft, and the files that only it uses, stay out of the site."""

import pytest

from tests.support.notes import build

SECRET = "# O vampiro\n\n`inimigo: Conde vampiro, Corpo d8`\n\n`rolar: 0d6`\n"


@pytest.mark.parametrize("strict", [True, False])
@pytest.mark.parametrize(
    "settings",
    [
        "draft: true",
        "publish: false",
        "published: false",
        'title: Plano\nDraft: "True" # por ora',
        "title: Plano: o fim\ndraft: yes",
    ],
)
def test_a_draft_is_in_nothing_and_links_to_it_are_words(settings, strict):
    note = '[um](mestre/plano.md#fim) [[plano|dois]] <a href="mestre/plano/">três</a>\n\n![[plano]]'
    built = build(note, {"mestre/plano.md": f"---\n{settings}\n---\n{SECRET}"}, strict=strict)
    assert list(built.book.pages) == ["nota.md"]
    assert "vampiro" not in built.everything
    assert "plano" not in built.everything
    assert (built.words(), built.page().values("href")) == ("um dois três", [])
    assert built.book.notices == []


@pytest.mark.parametrize("settings", ["draft: false", "publish: true", "notas:\n  draft: true"])
def test_other_settings_make_no_draft(settings):
    assert build(f"---\n{settings}\n---\n\ndraft: true").words() == "draft: true"


def test_a_file_is_private_if_only_drafts_and_comments_use_it():
    files = ["img/covil.png", "img/vila.png", "img/rosto falso.jpg", "m/vila.png", "solta.pdf"]
    draft = "---\ndraft: true\n---\n![[covil.png|90]] ![](../img/vila.png) <img src='vila.png'>"
    note = "![Vila](img/vila.png) %% ![](img/rosto%20falso.jpg) %%"
    built = build(note, {"m/plano.md": draft}, files)
    assert built.book.private_files == {"img/covil.png", "img/rosto falso.jpg", "m/vila.png"}
