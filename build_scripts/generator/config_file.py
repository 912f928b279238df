"""Reads a site's mkdocs.yml as MkDocs does, but refuses a bad one in Portuguese, with its line."""

from importlib.metadata import EntryPoint
from pathlib import Path
from typing import Any, cast

import yaml
from mkdocs.config.config_options import Plugins
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import ConfigurationError

from rollerlib.authoring import did_you_mean

from ..common.errors import BuildError
from .defaults import THEME, written_settings
from .locations import display_path, setting_location
from .relays import replace_relays

PLUGIN = "rollerlib"

_ADDRESS_ADVICE = "Escreva o endereço inteiro, como https://ana.github.io/regras/."
_ADVICE = {
    "site_name": 'Escreva o nome do site entre aspas, assim: site_name: "Regras da casa"',
    "site_description": "Escreva a descrição do site entre aspas.",
    "site_url": _ADDRESS_ADVICE,
    "repo_url": _ADDRESS_ADVICE,
    "docs_dir": "Falta a pasta das páginas, que fica ao lado deste arquivo e se chama “docs”.",
    "site_dir": "A pasta do site pronto e a das páginas não podem ficar uma dentro da outra.",
    "nav": "Em “nav”, escreva um item por linha, assim: - Título: arquivo.md",
}

# A checkout that is run without being installed has no entry point.
cast(Plugins, MkDocsConfig.plugins).installed_plugins.setdefault(
    PLUGIN, EntryPoint(PLUGIN, "rollerlib.builder:Plugin", "mkdocs.plugins")
)


def find_config() -> Path | None:
    """The mkdocs.yml of the site in the current folder, if there is one."""
    files = (Path.cwd() / name for name in ("mkdocs.yml", "mkdocs.yaml"))
    return next((file for file in files if file.is_file()), None)


def load_config(file: Path, relays: list[str] | None = None, **options: Any) -> MkDocsConfig:
    """Read and check the settings. The command line's values win, unless they are None."""
    options = {key: value for key, value in options.items() if value is not None}
    config = MkDocsConfig(config_file_path=str(file))
    written = _read_settings(config)
    if isinstance(theme := written.get("theme") or {}, dict):
        written["theme"] = {"name": THEME, **theme}
    known = [*config]
    config.update(written | options)
    errors, warnings = config.validate()

    mistakes = []
    for key, complaint in [*errors, *warnings]:
        if key not in known:
            advice = f"A opção “{key}” não existe.{did_you_mean(key, known)}"
        else:
            advice = _ADVICE.get(key, f"O valor de “{key}” não serve. O MkDocs diz: {complaint}")
        place = f"--{key.replace('_', '-')}" if key in options else setting_location(key, config)
        mistakes.append(f"{place}: {advice}")
    if not mistakes and PLUGIN not in config.plugins and not _has_hook(config):
        mistakes.append(
            f"{setting_location('plugins', config)}: Este site não usa o rollerlib. "
            f"Para usar, escreva: plugins: [{PLUGIN}]"
        )
    if mistakes:
        raise BuildError("\n".join(mistakes))
    if relays is not None:
        replace_relays(config, relays)
    return config


def _has_hook(config: MkDocsConfig) -> bool:
    return any(Path(path).match("build_scripts/hook.py") for path in config.hooks)


def _read_settings(config: MkDocsConfig) -> dict[str, Any]:
    name = display_path(config.config_file_path)
    try:
        written = written_settings(config)
    except ConfigurationError as error:
        raise BuildError(_unreadable_message(error.__context__, config)) from None
    except (TypeError, AttributeError, ValueError):
        written = None
    if not isinstance(written, dict) or "config_file_path" in written:
        raise BuildError(f"{name}:1: Escreva uma opção por linha, assim: site_name: Regras da casa")
    return {str(key): value for key, value in written.items()}


def _unreadable_message(cause: BaseException | None, config: MkDocsConfig) -> str:
    if isinstance(cause, yaml.MarkedYAMLError) and cause.problem_mark:
        # An open quote or bracket, or a missing colon, is noticed only further on.
        started = cause.context_mark if "block" not in (cause.context or "") else None
        mark = started or cause.problem_mark
        return (
            f"{display_path(mark.name)}:{mark.line + 1}: Não entendi esta linha. Confira as "
            "aspas e o recuo, que é feito com espaços. Um texto que tem dois-pontos vai entre "
            "aspas."
        )
    if isinstance(cause, yaml.reader.ReaderError):
        line = Path(cause.name).read_bytes().count(b"\n", 0, cause.position) + 1
        return (
            f"{display_path(cause.name)}:{line}: Há uma letra ilegível. Salve o arquivo como UTF-8."
        )
    return f"{setting_location('INHERIT', config)}: O arquivo indicado em INHERIT não existe."
