"""The package as pip installs it, used far from the checkout. These download from PyPI and npm."""

import os
import shutil
import signal
import subprocess
import sys
import sysconfig
from zipfile import ZipFile

import pytest
import yaml

from build_scripts.assets.build import build_assets
from build_scripts.common.cache import read_tree
from tests.support.author import free_port, hear_ctrl_c, serving, small_site, write
from tests.support.book import PAGES
from tests.support.checkout import ROOT

pytestmark = pytest.mark.slow

# Git is told that this address stands for a local folder.
PUBLIC = "https://git.example.org/ana/regras.git"
PAGE = {"docs/casa/Poção rara.md": "# Poção rara\n\nCura `rolar: 3d4+7`.\n"}


def run(*command, cwd=None, env=None):
    done = subprocess.run(
        command, cwd=cwd, env=env, capture_output=True, encoding="utf-8", check=False
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def install(folder, requirement, env=None):
    """As pipx does: a link to the command, whose environment is not on PATH.

    To save time, that environment borrows the dependencies of the one that runs the tests.
    """
    run(sys.executable, "-m", "venv", "--without-pip", folder / "venv")
    pip = (sys.executable, "-m", "pip", "--python", folder / "venv/bin/python")
    run(*pip, "install", "--no-deps", "--no-compile", requirement, env=env)
    (packages,) = folder.glob("venv/lib/*/site-packages")
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    (folder / "rollerlib").symlink_to(folder / "venv/bin/rollerlib")
    return folder / "rollerlib"


def workflow_commands(site):
    workflow = yaml.safe_load((site / ".github/workflows/pages.yml").read_bytes())
    return [step["run"] for step in workflow["jobs"]["build"]["steps"] if "run" in step]


def programs(folder, **scripts):
    for name, script in scripts.items():
        write(folder, {name: f"#!/bin/sh\n{script}\n"}).joinpath(name).chmod(0o755)
    return folder


@pytest.fixture(scope="module")
def env(tmp_path_factory):
    """A user who has never built a site."""
    cache = str(tmp_path_factory.mktemp("cache"))
    return {**os.environ, "XDG_CACHE_HOME": cache, "PYTHONPATH": "", "PYTHONDONTWRITEBYTECODE": "1"}


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The checkout as it is now, committed."""
    folder = tmp_path_factory.mktemp("repository")
    paths = run("git", "ls-files", "-zco", "--exclude-standard", cwd=ROOT).split("\0")
    write(folder, {path: (ROOT / path).read_bytes() for path in paths if (ROOT / path).is_file()})
    git = ("git", "-c", "user.name=test", "-c", "user.email=test@example.org")
    for words in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "All"]):
        run(*git, *words, cwd=folder)
    return folder


def built(source, target, folder):
    run(sys.executable, "-m", "hatchling", "build", "-t", target, "-d", folder, cwd=source)
    (file,) = folder.iterdir()
    return file


@pytest.fixture(scope="module")
def wheel(repository, tmp_path_factory):
    """Built from the sdist."""
    folder = tmp_path_factory.mktemp("wheel")
    shutil.unpack_archive(built(repository, "sdist", folder / "sdist"), folder / "source")
    (source,) = (folder / "source").iterdir()
    return built(source, "wheel", folder / "wheel")


@pytest.fixture(scope="module")
def command(wheel, tmp_path_factory):
    return install(tmp_path_factory.mktemp("installed"), wheel)


def test_the_wheel_has_one_top_level_name_and_is_the_same_from_the_sdist(wheel, tmp_path):
    with ZipFile(wheel) as ours, ZipFile(built(ROOT, "wheel", tmp_path)) as direct:
        paths = ours.namelist()
        assert {path: direct.read(path) for path in direct.namelist()} == {
            path: ours.read(path) for path in paths
        }
    assert {path.split("/")[0] for path in paths if ".dist-info/" not in path} == {"rollerlib"}
    assert not [path for path in paths if "docs/dev/" in path or "__pycache__" in path]


def test_it_serves_the_bundled_site_then_builds_a_new_one_with_no_network(command, env, tmp_path):
    before = read_tree(command.parent)
    with serving(tmp_path, [command], env) as server:
        assert "Baixando as bibliotecas do navegador…" in server.wait_for(server.url)
        assert [page for page in PAGES if server.get(page)[0] != 200] == []
        assert "data-roll" in server.get("sw/manobras/")[1]
    assert list(tmp_path.iterdir()) == []

    run(command, "new", "casa", cwd=tmp_path, env=env)
    site = write(tmp_path / "casa", PAGE)
    no_npm = programs(tmp_path / "bin", npm="exit 1")
    run(command, "build", cwd=site, env={**env, "PATH": f"{no_npm}:{env['PATH']}"})
    assert "Poção rara" in (site / "site/sw/index.html").read_text("utf-8")
    # Assets are named after their contents, so nothing of the builder is in this engine.
    assert [path for path in build_assets(ROOT).files if not (site / "site" / path).exists()] == []
    assert read_tree(command.parent) == before


@pytest.mark.parametrize("word", ["build", "serve"])
def test_a_missing_node_gets_one_line(command, env, tmp_path, word):
    done = subprocess.run(
        [command, word, *(("--port", free_port()) if word == "serve" else ())],
        cwd=small_site(tmp_path),
        env={**env, "PATH": "", "XDG_CACHE_HOME": str(tmp_path / "cache")},
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    (line,) = done.stderr.splitlines()
    assert (done.returncode, line.startswith("Falta o Node.js")) == (2, True)


def test_ctrl_c_in_a_build_gets_one_word_and_leaves_no_site(command, env, tmp_path):
    stuck = programs(tmp_path / "bin", npm="exec sleep 600")
    with subprocess.Popen(
        [command, "build"],
        cwd=small_site(tmp_path),
        env={**env, "PATH": f"{stuck}:{env['PATH']}", "XDG_CACHE_HOME": str(tmp_path / "cache")},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        start_new_session=True,
        preexec_fn=hear_ctrl_c,  # noqa: PLW1509
    ) as build:
        assert any("Baixando" in line for line in build.stdout)
        os.killpg(build.pid, signal.SIGINT)
        assert (build.communicate()[1].strip(), build.returncode) == ("Interrompido.", 130)
    assert not (tmp_path / "site").exists()


def test_from_a_local_git_url_the_workflow_installs_a_copy_and_builds(repository, env, tmp_path):
    site = tmp_path / "casa"
    run(install(tmp_path, f"git+{repository.as_uri()}"), "new", site, cwd=tmp_path, env=env)
    assert [path for path, body in read_tree(site).items() if bytes(repository) in body] == []
    write(site, PAGE)

    # Less the step's RV_REQUIRE_PYODIDE_BUILD, which needs Python 3.14: see .ci/run.
    run(sys.executable, "-m", "venv", tmp_path / "runner")
    runner = {
        "PATH": f"{tmp_path}/runner/bin:{env['PATH']}",
        "SITE_URL": "https://example.org/casa",
    }
    for step in workflow_commands(site):
        run("bash", "-ec", step, cwd=site, env=env | runner)
    assert "https://example.org/casa/casa/Po%C3" in (site / "site/sitemap.xml").read_text("utf-8")

    # The plugin is MkDocs' to find, too.
    run("bash", "-ec", "mkdocs build --strict --site-dir plain", cwd=site, env=env | runner)
    assert "3d4+7" in (site / "plain/casa/Poção rara/index.html").read_text("utf-8")


def test_from_a_public_git_url_the_workflow_installs_that_commit(repository, env, tmp_path):
    redirect = {
        **os.environ,
        "GIT_CONFIG_COUNT": "1",
        "GIT_CONFIG_KEY_0": f"url.{repository.as_uri()}.insteadOf",
        "GIT_CONFIG_VALUE_0": PUBLIC,
    }
    run(install(tmp_path, f"git+{PUBLIC}", redirect), "new", "casa", cwd=tmp_path, env=env)
    commit = run("git", "rev-parse", "HEAD", cwd=repository).strip()
    requirements = tmp_path / "casa" / workflow_commands(tmp_path / "casa")[0].split()[-1]
    assert requirements.read_text("utf-8").endswith(f"\ngit+{PUBLIC}@{commit}\n")
    assert not list(tmp_path.glob("casa/**/*.tar.gz"))
