"""`rollerlib new`."""

import json
import sys

import pytest
import yaml

from build_scripts.common.cache import read_tree
from build_scripts.starter.install_source import public_requirement
from build_scripts.starter.new_site import site_files
from rollerlib.cli import main
from tests.support.author import write
from tests.support.checkout import ROOT

COMMIT = "0123456789abcdef0123456789abcdef01234567"
REQUIREMENTS = ".github/rollerlib/requirements.txt"
WORKFLOW = ".github/workflows/pages.yml"


def recorded(url, **more):
    return json.dumps({"url": url, "vcs_info": {"vcs": "git", "commit_id": COMMIT}, **more})


def test_a_new_site_has_the_books_and_a_small_portable_mkdocs_yml(tmp_path):
    folder = tmp_path / "mesas" / 'sexta: "à noite"'
    assert main(["new", str(folder)]) == 0
    files = read_tree(folder)
    pages = read_tree(ROOT / "docs")
    assert read_tree(folder / "docs") == {p: b for p, b in pages.items() if p[:4] != "dev/"}
    assert {path for path in files if not path.startswith("docs/")} == {
        *("mkdocs.yml", "README.md", ".gitignore", WORKFLOW),
        *(".github/rollerlib/constraints.txt", ".github/rollerlib/rollerlib.tar.gz"),
        REQUIREMENTS,
    }
    settings = yaml.safe_load(files["mkdocs.yml"])
    assert settings.keys() == {"site_name", "site_description", "plugins"}
    assert settings["site_name"] == 'Sexta: "à noite"'
    assert [path for path, body in files.items() if str(ROOT).encode() in body] == []


def test_an_empty_site_has_one_page_and_the_settings_for_a_folder_of_notes(tmp_path):
    assert main(["new", str(tmp_path), "--empty"]) == 0
    assert list(read_tree(tmp_path / "docs")) == ["index.md"]
    assert yaml.safe_load((tmp_path / "mkdocs.yml").read_bytes())["extra"] == {
        "rollerlib": {"games": [], "strict": False, "dice_in_text": True}
    }


def test_an_empty_site_adds_nothing_to_a_folder_that_has_notes(tmp_path, capsys):
    write(tmp_path, {"docs/Vila/Poço.MD": "# Poço", "Solta.md": "# Solta"})
    assert main(["new", str(tmp_path), "--empty"]) == 0
    assert read_tree(tmp_path / "docs") == {"Vila/Poço.MD": "# Poço".encode()}
    assert "Mova para lá notas como Solta.md" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("platform", "name", "typed"),
    [
        ("win32", "poções", "poções"),
        ("win32", "minhas regras", '"minhas regras"'),
        ("linux", "minhas regras", "'minhas regras'"),
    ],
)
def test_the_folder_is_quoted_as_the_systems_shell_reads_it(
    tmp_path, monkeypatch, capsys, platform, name, typed
):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "platform", platform)
    assert main(["new", name, "--empty"]) == 0
    assert f"  cd {typed}\n" in capsys.readouterr().out


def test_in_a_fresh_clone_the_authors_files_stay(tmp_path, capsys):
    theirs = {"README.md": b"meu", ".gitignore": b"x", ".git/HEAD": b"y", "docs/index.md": b"# Eu"}
    assert main(["new", str(write(tmp_path, theirs))]) == 0
    assert theirs.items() <= read_tree(tmp_path).items()
    assert (tmp_path / "docs/sw/index.md").is_file()
    assert "como estavam: docs/index.md, .gitignore, README.md." in capsys.readouterr().out


@pytest.mark.parametrize(
    ("existing", "message"),
    [
        ("casa", "não é uma pasta"),
        ("casa/docs/sw", "não é uma pasta"),
        ("casa/mkdocs.yml", "Já há um site"),
        (f"casa/{WORKFLOW}", "o site precisa desse nome"),
    ],
)
def test_a_file_in_the_way_stops_it_before_anything_is_written(tmp_path, capsys, existing, message):
    write(tmp_path, {existing: "meu"})
    assert main(["new", str(tmp_path / "casa")]) == 2
    assert message in capsys.readouterr().err
    assert read_tree(tmp_path) == {existing: b"meu"}


def test_a_public_git_address_is_pinned_to_its_commit_and_needs_no_copy():
    origin = public_requirement(recorded("https://github.com/ana/regras.git"))
    assert origin == f"git+https://github.com/ana/regras.git@{COMMIT}"
    files = site_files("Casa", origin)
    steps = yaml.safe_load(files[WORKFLOW])["jobs"]["build"]["steps"]
    assert {"run": f"pip install -r {REQUIREMENTS}"} in steps
    assert files[REQUIREMENTS].decode().splitlines() == ["-c constraints.txt", origin]
    assert not any(path.endswith(".tar.gz") for path in files)


@pytest.mark.parametrize(
    "record",
    [
        recorded("https://ana:segredo@github.com/ana/regras"),
        recorded("https://${TOKEN}@github.com/ana/regras"),
        recorded("https://github.com/ana/regras?token=segredo"),
        recorded("https://github.com/ana/$(regras)"),
        recorded("https://github.com/ana/regras", subdirectory="motor"),
        recorded("ssh://git@github.com/ana/regras"),
        recorded("file:///home/ana/regras"),
        recorded("https://localhost/regras"),
        recorded("https://git.casa.local/regras"),
        recorded("https://192.168.0.2/regras"),
        json.dumps({"url": "https://example.org/rollerlib.whl", "archive_info": {}}),
        "{",
        None,
    ],
)
def test_any_other_origin_is_of_no_use_to_the_workflow(record):
    assert public_requirement(record) is None
