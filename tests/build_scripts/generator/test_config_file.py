"""A mistake in mkdocs.yml is reported at its line."""

import pytest

from build_scripts.common.errors import BuildError
from build_scripts.generator.config_file import load_config
from tests.support.author import SETTINGS, small_site


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ("site_name: Casa\nsite_description: Regras: as nossas\n", "2: Não entendi"),
        ('site_name: "Casa\nplugins: [rollerlib]\n', "1: Não entendi"),
        (f"{SETTINGS}theme:\n\tlogo: a\n", "4: Não entendi"),
        (f"{SETTINGS}copyright: João\n".encode("cp1252"), "3: .* UTF-8"),
        ("", "1: Escreva o nome do site"),
        ("Casa", "1: Escreva uma opção por linha"),
        ("7", "1: Escreva uma opção por linha"),
        (
            f"{SETTINGS}site_nome: Casa\n",
            "3: .*“site_nome” não existe. Você quis dizer “site_name”",
        ),
        (f"{SETTINGS}docs_dir: outra\n", "3: Falta a pasta das páginas"),
        (f"{SETTINGS}nav: index.md\n", "3: Em “nav”"),
        (f"{SETTINGS}extra_css: 3\n", "3: O valor de “extra_css” não serve"),
        (f"{SETTINGS}INHERIT: base.yml\n", "3: O arquivo indicado"),
        ("site_name: Casa\n", r"1: .*plugins: \[rollerlib\]"),
    ],
)
def test_a_broken_mkdocs_yml_gets_one_line(tmp_path, monkeypatch, settings, message):
    monkeypatch.chdir(small_site(tmp_path, {"mkdocs.yml": settings}))
    with pytest.raises(BuildError, match=rf"\Amkdocs\.yml:{message}.*\Z"):
        load_config(tmp_path / "mkdocs.yml")
