"""The setting `extra.rollerlib.relays`, and `--relay`."""

import json

import pytest

from tests.support.author import SETTINGS, rollerlib, small_site

PAGES = {
    "docs/index.md": "# Casa\n\nAbra a [mesa ao vivo](mesa/ao-vivo.md#entrar).\n",
    "docs/mesa/ao-vivo.md": "# Ao vivo\n\n## Entrar\n",
}


def site_with(folder, relays):
    settings = f"{SETTINGS}extra:\n  rollerlib:\n    relays: {relays}\n" if relays else SETTINGS
    return small_site(folder, {**PAGES, "mkdocs.yml": settings})


def built_relays(folder, *options):
    assert rollerlib(folder, "build", *options).stderr == ""
    return json.loads((folder / "site/assets/rv/relays.json").read_text())


@pytest.mark.slow
def test_the_command_line_beats_the_setting_which_beats_the_default(tmp_path):
    assert built_relays(site_with(tmp_path, None)) == [
        "wss://nos.lol",
        "wss://relay.primal.net",
        "wss://nostr.mom",
        "wss://nostr.oxtr.dev",
    ]
    site_with(tmp_path, "[wss://relay.example.org/, wss://relay.example.org]")
    assert built_relays(tmp_path) == ["wss://relay.example.org"]
    options = ("--relay", "ws://127.0.0.1:9", "--relay", "wss://example.org:7777/mesa")
    assert built_relays(tmp_path, *options) == ["ws://127.0.0.1:9", "wss://example.org:7777/mesa"]
    assert len(list((tmp_path / "site/assets/rv").glob("transport-*.js"))) == 1
    assert 'href="mesa/ao-vivo/#entrar"' in (tmp_path / "site/index.html").read_text()


@pytest.mark.slow
def test_a_site_with_no_relays_has_no_live_table(tmp_path):
    assert built_relays(site_with(tmp_path, "[]")) == []
    site = tmp_path / "site"
    assert not (site / "mesa/ao-vivo").exists()
    assert list((site / "assets/rv").glob("transport-*")) == []
    home = (site / "index.html").read_text()
    assert "Abra a mesa ao vivo." in home
    assert "mesa/ao-vivo" not in home


@pytest.mark.parametrize(
    ("relays", "advice"),
    [
        ("wss://relay.example.org", "entre colchetes"),
        ("[ws://relay.example.org]", "só valem 127.0.0.1 e localhost"),
        ("[https://relay.example.org]", "“https://relay.example.org” não serve"),
        ("['wss://ana:senha@relay.example.org']", "não serve"),
        ("[7]", "“7” não serve"),
        (f"[wss://{'a' * 75}]", "o máximo é de 80 caracteres"),
        (f"[{', '.join(f'wss://r{count}.example.org' for count in range(9))}]", "o máximo é 8"),
    ],
)
def test_a_bad_setting_is_refused_with_its_line(tmp_path, relays, advice):
    run = rollerlib(site_with(tmp_path, relays), "build")
    assert run.returncode == 2
    assert run.stderr.startswith("mkdocs.yml:5: ")
    assert advice in run.stderr


@pytest.mark.parametrize("command", ["build", "serve"])
def test_a_bad_option_is_refused(tmp_path, command):
    run = rollerlib(site_with(tmp_path, None), command, "--relay", "relay.example.org")
    assert run.returncode == 2
    assert run.stderr.startswith("--relay: “relay.example.org” não serve")
