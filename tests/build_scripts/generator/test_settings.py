"""The settings under `extra.rollerlib`."""

import pytest
from mkdocs.config import load_config

from build_scripts.common.errors import BuildError
from build_scripts.generator.settings import page_settings
from build_scripts.pages.shared.settings import PageSettings


def read(folder, *lines):
    (folder / "docs").mkdir()
    options = "".join(f"    {line}\n" for line in lines)
    (folder / "mkdocs.yml").write_text(f"site_name: Casa\nextra:\n  rollerlib:\n{options}")
    return page_settings(load_config(str(folder / "mkdocs.yml")))


def test_a_site_that_says_nothing_is_strict_and_leaves_its_prose_alone(tmp_path):
    assert read(tmp_path) == PageSettings(strict=True, dice_in_text=False, games=None)


def test_each_setting_is_read(tmp_path):
    settings = read(tmp_path, "strict: false", "dice_in_text: true", "games: [SW]")
    assert settings == PageSettings(strict=False, dice_in_text=True, games=("sw",))


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("strict: não", "strict: false"),
        ("games: sw", "entre colchetes"),
        ("games: [xadrez]", "dentre estes"),
        ("dice-in-text: true", "dice_in_text"),
    ],
)
def test_a_wrong_setting_names_its_line_and_what_to_write(tmp_path, line, advice):
    with pytest.raises(BuildError, match=f"mkdocs.yml:4: .*{advice}"):
        read(tmp_path, line)
