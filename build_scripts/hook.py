"""The MkDocs hook: the only module that knows which site generator is in use."""

import os
import sys
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort
from mkdocs.structure.files import File, Files

ROOT = Path(__file__).resolve().parent.parent

# MkDocs loads a hook by its path, outside any package.
sys.path.append(str(ROOT))

from build_scripts.assets import build_assets  # noqa: E402
from build_scripts.errors import BuildError  # noqa: E402
from build_scripts.pages.book import compile_book  # noqa: E402

# These reach the site bundled.
_SOURCES = ("js/", "css/")


def on_files(files: Files, config: MkDocsConfig) -> Files:
    pages = {file.src_uri: file for file in files.documentation_pages()}
    try:
        sources = {path: file.content_string for path, file in pages.items()}
        book = compile_book(sources, os.path.relpath(config.docs_dir))
        assets = build_assets(ROOT)
    except BuildError as error:
        # MkDocs would put words of its own before the file and line.
        sys.stderr.write(f"{error}\n")
        raise Abort("Corrija o que está acima e tente de novo.") from None

    for file in list(files):
        if file.src_dir == config.theme.custom_dir and file.src_uri.startswith(_SOURCES):
            files.remove(file)
    for path, markdown in book.pages.items():
        pages[path].content_string = markdown
    for path, content in book.files.items():
        files.append(File.generated(config, path, content=content))
    for path, source in assets.files.items():
        files.append(File.generated(config, path, abs_src_path=str(source)))
    config.extra["assets"] = assets
    return files
