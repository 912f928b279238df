"""Runs one build, and says in Portuguese what MkDocs found wrong."""

import logging
import re
from pathlib import Path
from traceback import walk_tb

from mkdocs.commands.build import build
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import MkDocsException

from ..common.errors import BuildError
from ..common.progress import collecting_notices, show_notices
from ..common.site_paths import same_address_message
from .defaults import OVERRIDES
from .locations import display_path, setting_location
from .settings import page_settings

_CLASH_WARNING = re.compile(r"Excluding '(.+)' from the site because it conflicts with '(.+)'\.")
_MENU_WARNING = re.compile(r"An? (?:reference|absolute path) to '(.+)' is included in the 'nav'")


class _WarningCollector(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.messages: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        # The server's warnings are about requests, such as one for a missing page.
        if record.name != "mkdocs.livereload":
            self.messages.append(record.getMessage())


def run_mkdocs(config: MkDocsConfig, serve_url: str | None = None) -> list[str]:
    """Build the site, and give its notices. A `BuildError` lists the errors.

    MkDocs' warnings are errors in a strict site, and notices in any other.
    """
    with collecting_notices() as notices:
        mistakes, warnings = _build(config, serve_url)
        if page_settings(config).strict:
            mistakes += warnings
        else:
            show_notices(warnings)
    if mistakes:
        raise BuildError("\n".join(dict.fromkeys(mistakes)))
    return notices


def _build(config: MkDocsConfig, serve_url: str | None) -> tuple[list[str], list[str]]:
    """The errors and the warnings of one run."""
    warnings, mistakes = _WarningCollector(), []
    config.strict = False
    logging.getLogger("mkdocs").addHandler(warnings)
    try:
        build(config, serve_url=serve_url)
    except MkDocsException as error:
        mistakes.append(error.message)
    except Exception as error:
        if mistake := _theme_mistake(error, config):
            raise BuildError(mistake) from None
        raise
    finally:
        logging.getLogger("mkdocs").removeHandler(warnings)
    return mistakes, [_translated(each, config) for each in dict.fromkeys(warnings.messages)]


def _theme_mistake(error: Exception, config: MkDocsConfig) -> str | None:
    """The message for a failure in a template. In one of Material's, a setting is at fault."""
    frames = [(frame.f_code.co_filename, line) for frame, line in walk_tb(error.__traceback__)]
    templates = [(Path(file), line) for file, line in frames if file.endswith(".html")]
    if not templates or (isinstance(error, OSError) and error.errno):
        return None
    file, line = templates[-1]
    if any(
        file.is_relative_to(folder) for folder in (config.theme.custom_dir, OVERRIDES) if folder
    ):
        return f"{display_path(file)}:{line}: Este modelo do tema tem um erro: {error}"
    return f"{setting_location('theme', config)}: Uma opção do tema tem um valor que não serve."


def _translated(warning: str, config: MkDocsConfig) -> str:
    folder = display_path(config.docs_dir)
    if match := _CLASH_WARNING.match(warning):
        return f"{folder}/{match[1]}:1: {same_address_message(f'{folder}/{match[2]}')}"
    if match := _MENU_WARNING.match(warning):
        return (
            f"{setting_location('nav', config)}: O menu leva a “{match[1]}”, que não está no site."
        )
    return f"O MkDocs avisa: {warning}"
