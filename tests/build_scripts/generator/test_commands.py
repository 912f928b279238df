"""`rollerlib build` and `rollerlib serve`, from a checkout, on small sites in other folders."""

import re
import socket
import subprocess
import sys
from unicodedata import normalize

import pytest

from build_scripts.common.cache import read_tree
from build_scripts.common.errors import BuildError
from build_scripts.generator.output_folder import replaceable_files
from tests.support.author import SETTINGS, rollerlib, serving, small_site, write
from tests.support.checkout import ROOT


def menu(html):
    """The titles in the menu, less those of the page's own headings."""
    labels = re.findall(r'<a href="[^"#]*" class="md-nav__link[^>]*>(.*?)</a>', html, re.DOTALL)
    return [re.sub(r"<[^>]+>", "", label).strip() for label in labels]


def refusal(run):
    assert run.returncode == 2
    assert "Traceback" not in run.stderr
    return run.stderr.splitlines()


def test_a_site_has_our_settings_under_its_own_and_every_page_in_its_menu(tmp_path):
    settings = """
copyright: Mesa de sexta
theme: {custom_dir: tema, logo: marca.svg, features: [navigation.top]}
markdown_extensions: [def_list, toc: {permalink: true}]
not_in_nav: segredo.md
"""
    files = {
        "mkdocs.yml": SETTINGS + settings,
        "tema/partials/progress.html": "<!-- do autor -->",
        "docs/index.md": "# Casa\n\n## Sala\n\nTermo\n: Sentido\n\n!!! note\n    `rolar: d6`\n",
        "docs/segredo.md": "# Segredo\n",
        "docs/sorte.md": "\ufeff# Pontos de sorte `regra: casa.sorte`\r\n",
        "docs/sem-titulo.md": "Só texto.\n",
        "docs/sw/index.md": "# Em uma tela\n",
        "docs/sw/magia.md": "# Poções\n",
        "docs/sw/testes.md": "---\ntitle: Provas\n---\n\n# Testes\n",
        "docs/mundo/index.md": "# O Reino\n",
        "docs/mundo/norte.md": "<!-- rascunho -->\n\n# Terras do Norte\n",
    }
    run = rollerlib(small_site(tmp_path, files), "build")
    assert (run.returncode, run.stderr) == (0, "")
    assert run.stdout.startswith("Montando o site…\n")
    assert run.stdout.endswith(f"Site pronto em {tmp_path / 'site'}\n")
    home = (tmp_path / "site/index.html").read_text("utf-8")
    assert menu(home) == [
        *("Início", "Sem titulo", "Pontos de sorte"),
        *("SW", "Provas", "Ficha", "Mesa", "Poções", "O Reino", "Terras do Norte"),
        *("Mesa ao vivo", "Receber um link", "Histórico", "Decisões da mesa", "Cópia de segurança"),
    ]
    theirs = ("Mesa de sexta", "marca.svg", "navigation.top", "<dl>", "headerlink", "do autor")
    ours = ("navigation.instant", 'lang="pt"', "admonition", "Nesta página", "data-roll", "rv-dock")
    assert [text for text in theirs + ours if text not in home] == []
    assert "creditos/" not in home
    assert (tmp_path / "site/segredo/index.html").is_file()


@pytest.mark.slow
def test_a_listed_game_needs_no_pages_and_a_hidden_ones_are_not_published(tmp_path):
    settings = "exclude_docs: guias/autores.md\nextra: {rollerlib: {games: [sw]}}\n"
    files = {
        "mkdocs.yml": SETTINGS + settings,
        "docs/outline/index.md": "# Ação `regra: outline.acao`\n",
        "docs/rolagens.md": "# As minhas rolagens\n",
    }
    run = rollerlib(small_site(tmp_path, files), "build")
    assert (run.returncode, run.stderr) == (0, "")
    site = read_tree(tmp_path / "site", "index.html")
    assert b'data-view="sw.ficha"' in site["sw/ficha/index.html"]
    assert b"As minhas rolagens" in site["rolagens/index.html"]
    assert "guias/jogadores/index.html" in site
    assert [path for path in site if path.startswith(("outline", "livre", "guias/autores"))] == []


def test_a_page_of_a_large_site_lists_only_its_own_branch_of_the_menu(tmp_path):
    beasts = {f"docs/feras/{n}.md": f"# Fera {n}\n" for n in range(1, 102)}
    run = rollerlib(small_site(tmp_path, {**beasts, "docs/mapas/sul.md": "# Sul\n"}), "build")
    assert (run.returncode, run.stderr) == (0, "")
    assert menu((tmp_path / "site/feras/90/index.html").read_text("utf-8")) == [
        "Início",
        *(f"Fera {n} – Fera {n + 19}" for n in (1, 21, 41, 61)),
        *(f"Fera {n}" for n in range(81, 102)),
        *("Mapas", "Sua campanha"),
    ]


def test_a_site_is_the_same_whatever_system_saved_its_names(tmp_path):
    sites = []
    for form, other, end in (("NFC", "NFD", "md"), ("NFD", "NFC", "MD")):
        links = f"[a](<Poções/Ação rápida.{end}#custo>) ![b](Poções/Dragão.svg)"
        files = {
            "docs/index.md": f"# Casa\n\n{normalize(other, links)}\n",
            normalize(form, f"docs/Poções/Ação rápida.{end}"): "# Ação\n\n## Custo\n",
            normalize(form, "docs/Poções/Dragão.svg"): "<svg/>",
        }
        assert rollerlib(small_site(tmp_path / form, files), "build").stderr == ""
        sites.append(read_tree(tmp_path / form / "site"))
    assert sites[0] == sites[1]
    assert {"Poções/Ação rápida/index.html", "Poções/Dragão.svg"} <= sites[0].keys()
    assert b'href="Po%C3%A7%C3%B5es/A%C3%A7%C3%A3o%20r%C3%A1pida/#custo"' in sites[0]["index.html"]


def test_a_failed_build_lists_files_and_lines_and_keeps_the_last_site(tmp_path):
    write(
        small_site(tmp_path, {"docs/velha.md": "# Velha\n"}),
        {"site/.git/HEAD": "", "site/CNAME": ""},
    )
    assert rollerlib(tmp_path, "build").returncode == 0
    good = read_tree(tmp_path / "site")
    mistakes = {
        "docs/erro.MD": "# Erro\n\n`rolar: 0d6`\n",
        "docs/velha/index.md": "# Outra\n",
        "docs/README.md": "# Leia\n",
    }
    summary = tmp_path / "summary.md"
    run = rollerlib(write(tmp_path, mistakes), "build", GITHUB_STEP_SUMMARY=str(summary))
    clash, chip, readme = refusal(run)
    assert f"\n\n    {clash}\n    {chip}\n" in summary.read_text("utf-8")
    assert clash.startswith(
        "docs/velha/index.md:1: Este arquivo teria o mesmo endereço que docs/ve"
    )
    assert chip.startswith("docs/erro.MD:3: `rolar: 0d6`: Zero dados")
    assert readme.startswith("docs/README.md:1: Este arquivo teria o mesmo endereço que docs/index")
    assert read_tree(tmp_path / "site") == good

    for path in (*mistakes, "docs/velha.md"):
        (tmp_path / path).unlink()
    assert rollerlib(tmp_path, "build").returncode == 0
    assert not (tmp_path / "site/velha").exists()
    assert {".git/HEAD", "CNAME"} <= read_tree(tmp_path / "site").keys()

    write(tmp_path, {"site/assets/minha foto.png": "eu"})
    with pytest.raises(BuildError, match=r"não são do site \(assets/minha foto.png\)"):
        replaceable_files(tmp_path / "site")


def test_the_files_that_windows_leaves_are_not_published_and_stop_no_build(tmp_path):
    files = {"docs/Thumbs.db": "miniaturas", "site/arte/Thumbs.db": "x", "site/desktop.ini": "y"}
    run = rollerlib(small_site(tmp_path, {**files, "docs/mapa.png": bytes(2_500_000)}), "build")
    assert (run.returncode, run.stderr) == (0, "")
    assert not (tmp_path / "site/Thumbs.db").exists()
    assert "Aviso: docs/mapa.png:1: 2,5 MB ficam fora" in run.stdout


def test_what_only_mkdocs_notices_is_said_in_portuguese(tmp_path):
    files = {
        "mkdocs.yml": SETTINGS + "nav: [Mapa: mapa.pdf]",
        "docs/index.md": "# Casa\n",
    }
    assert refusal(rollerlib(small_site(tmp_path, files), "build")) == [
        "mkdocs.yml:3: O menu leva a “mapa.pdf”, que não está no site.",
    ]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["build", "--site-dir", "fotos"], "não são do site (index.html, praia.jpg)"),
        (["build", "--site-dir", "fotos/praia.jpg"], "é um arquivo"),
        (["build", "--site-dir", "."], "--site-dir: A pasta do site pronto e a das páginas"),
        (["build", "--site-url", "regras"], "--site-url: Escreva o endereço inteiro"),
        (["new", "-f"], "“-f” não é um nome de pasta"),
        (["serve", "--port", "70000"], "de 1 a 65535"),
    ],
)
def test_a_bad_option_gets_one_line_and_changes_nothing(tmp_path, words, message):
    before = read_tree(small_site(tmp_path, {"fotos/praia.jpg": "mar", "fotos/index.html": "oi"}))
    (line,) = refusal(rollerlib(tmp_path, *words))
    assert message in line
    assert read_tree(tmp_path) == before


@pytest.mark.parametrize(
    ("theme", "start"),
    [
        ("{palette: 3}", "mkdocs.yml:3: Uma opção do tema"),
        ("{custom_dir: tema}", "tema/main.html:2: "),
    ],
)
def test_a_theme_that_fails_gets_one_line(tmp_path, theme, start):
    files = {"mkdocs.yml": f"{SETTINGS}theme: {theme}", "tema/main.html": "\n{% if %}"}
    (line,) = refusal(rollerlib(small_site(tmp_path, files), "build"))
    assert line.startswith(start)


def test_a_folder_with_no_site_is_not_built(tmp_path):
    (line,) = refusal(rollerlib(tmp_path, "build"))
    assert "rollerlib new" in line


def test_a_busy_port_is_refused_before_any_work(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        run = rollerlib(small_site(tmp_path), "serve", "--port", str(port))
    (line,) = refusal(run)
    assert (line.startswith(f"A porta {port} já está em uso"), run.stdout) == (True, "")


def test_the_server_outlives_mistakes_and_shows_them(tmp_path):
    small_site(tmp_path, {"docs/index.md": "# Casa\n\n`rolar: 0d6`\n"})
    with serving(tmp_path) as server:
        assert "docs/index.md:3: " in server.wait_for(server.url)
        assert "docs/index.md:3: " in server.get()[1]

        write(tmp_path, {"docs/index.md": "# Mansão\n"})
        assert server.wait_for("atualizado") == "Site atualizado.\n"
        assert server.get("nada/")[0] == 404

        write(tmp_path, {"mkdocs.yml": "site_name: ["})
        assert server.wait_for("Corrija").startswith("mkdocs.yml:1: ")
        status, page = server.get()
        assert (status, "Mansão" in page, "mkdocs.yml:1: " in page) == (200, True, True)

        write(tmp_path, {"docs/Ação nova.md": "# Nova\n", "mkdocs.yml": SETTINGS})
        server.wait_for("atualizado")
        status, page = server.get("Ação nova/")
        assert (status, "mkdocs.yml:1: " in page) == (200, False)
        status, said = server.interrupt()
        assert (status, said.endswith("Servidor encerrado.\n")) == (0, True)


def test_a_second_ctrl_c_does_not_cut_the_servers_stop_short(tmp_path):
    with serving(small_site(tmp_path, {"docs/index.md": "# Casa\n"})) as server:
        server.wait_for(server.url)
        server.get()
        server.process.terminate()
        server.wait_for("encerrado")
        assert server.interrupt() == (0, "")


def test_plain_mkdocs_builds_with_the_hook_and_names_file_and_line(tmp_path):
    settings = f"site_name: Casa\nplugins: []\nhooks: [{ROOT}/build_scripts/hook.py]"
    small_site(tmp_path, {"mkdocs.yml": settings, "docs/a.md": "# A\n\n`rolar: 0d6`\n"})
    command = [sys.executable, "-m", "mkdocs", "build", "--quiet", "--strict"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8", check=False)
    assert run.returncode == 1
    assert re.search(r"^docs/a\.md:3: ", run.stderr, re.MULTILINE)
    write(tmp_path, {"docs/a.md": "# A\n\n`rolar: d6`\n"})
    subprocess.run(command, cwd=tmp_path, check=True)
    assert "<rv-dock" in (tmp_path / "site/a/index.html").read_text("utf-8")
