"""Runs one build, and says in Portuguese what MkDocs found wrong."""

import logging
import re
from pathlib import Path
from traceback import walk_tb

from mkdocs.commands.build import build
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import MkDocsException

from ..common.errors import BuildError
from ..common.site_paths import same_address
from .defaults import OVERRIDES, place_of, shown

_CLASH = re.compile(r"Excluding '(.+)' from the site because it conflicts with '(.+)'\.")
_MENU = re.compile(r"An? (?:reference|absolute path) to '(.+)' is included in the 'nav'")


class _Warnings(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.said: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        # The server's are about requests, such as one for a missing page.
        if record.name != "mkdocs.livereload":
            self.said.append(record.getMessage())


def run_build(config: MkDocsConfig, serve_url: str | None = None) -> None:
    """Raises `BuildError`, which lists MkDocs' warnings too: a site with any is not published."""
    warnings, problems = _Warnings(), []
    config.strict = False
    logging.getLogger("mkdocs").addHandler(warnings)
    try:
        build(config, serve_url=serve_url)
    except MkDocsException as error:
        problems.append(error.message)
    except Exception as error:
        if problem := _theme_problem(error, config):
            raise BuildError(problem) from None
        raise
    finally:
        logging.getLogger("mkdocs").removeHandler(warnings)
    problems += [_translated(warning, config) for warning in warnings.said]
    if problems:
        raise BuildError("\n".join(dict.fromkeys(problems)))


def _theme_problem(error: Exception, config: MkDocsConfig) -> str | None:
    """A failure in a template is that template's fault, unless it is Material's own."""
    frames = [(frame.f_code.co_filename, line) for frame, line in walk_tb(error.__traceback__)]
    templates = [(Path(file), line) for file, line in frames if file.endswith(".html")]
    if not templates or (isinstance(error, OSError) and error.errno):
        return None
    file, line = templates[-1]
    if any(
        file.is_relative_to(folder) for folder in (config.theme.custom_dir, OVERRIDES) if folder
    ):
        return f"{shown(file)}:{line}: Este modelo do tema tem um erro: {error}"
    return f"{place_of('theme', config)}: Uma opção do tema tem um valor que não serve."


def _translated(warning: str, config: MkDocsConfig) -> str:
    folder = shown(config.docs_dir)
    if match := _CLASH.match(warning):
        return f"{folder}/{match[1]}:1: {same_address(f'{folder}/{match[2]}')}"
    if match := _MENU.match(warning):
        return f"{place_of('nav', config)}: O menu leva a “{match[1]}”, que não está no site."
    return f"O MkDocs avisa: {warning}"
