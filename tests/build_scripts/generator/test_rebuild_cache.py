"""Rebuilds under `rollerlib serve` reuse work, and show what a first build would."""

from pathlib import Path

import pytest
from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.exceptions import Abort
from mkdocs.structure.pages import Page

from tests.support.checkout import ROOT

SETTINGS = f"""
site_name: Casa
theme: {{name: material, custom_dir: {ROOT}/overrides}}
hooks: [{ROOT}/build_scripts/hook.py]
plugins: []
validation: {{anchors: warn}}
"""


def test_only_the_edited_page_is_rendered_and_no_copy_is_kept(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    def rebuild(command: str = "serve") -> None:
        config = load_config(str(tmp_path / "mkdocs.yml"))
        config.plugins.on_startup(command=command, dirty=False)
        build(config)

    (tmp_path / "mkdocs.yml").write_text(SETTINGS)
    (tmp_path / "docs").mkdir()
    (tmp_path / "docs/index.md").write_text("# Casa\n\n## Sala\n\n[Ver](outra.md#antes)\n")
    (tmp_path / "docs/outra.md").write_text("# Outra\n\n## Antes\n")
    rebuild()

    rendered = []
    render = Page.render
    monkeypatch.setattr(Page, "render", lambda *args: (rendered.append(args[0].url), render(*args)))
    (tmp_path / "docs/outra.md").write_text("# Nova\n\n## Depois\n")
    with pytest.raises(Abort, match=r"index\.md:5: O link leva a “#antes”"):
        rebuild()
    (tmp_path / "docs/outra.md").write_text("# Nova\n\n## Antes\n")
    rebuild()
    assert rendered == ["outra/"]
    home = (tmp_path / "site/index.html").read_text(encoding="utf-8")
    assert all(text in home for text in ("Nova", 'href="#sala"', 'href="outra/#antes"'))
    assert "offline-" not in home
    assert "unregister" in (tmp_path / "site/sw.js").read_text()

    rebuild("build")
    assert "offline-" in (tmp_path / "site/index.html").read_text(encoding="utf-8")
