"""Keeps work from one rebuild to the next under `rollerlib serve`, so that an edit shows soon."""

from pathlib import Path
from typing import Any

from jinja2 import BytecodeCache
from jinja2.bccache import Bucket
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page

# `Page.render` also lists the links, but `pages/check/links.py` checks those on every build.
_RENDERED_FIELDS = ("content", "toc", "_title_from_render", "present_anchor_ids")


class CompiledTemplates(BytecodeCache):
    """The theme's compiled templates. Jinja itself discards one whose source has changed."""

    def __init__(self) -> None:
        self._code: dict[str, bytes] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.bytecode_from_string(self._code.get(bucket.key, b""))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._code[bucket.key] = bucket.bytecode_to_string()


class RenderedPages:
    """Each page's HTML from the last build."""

    def __init__(self) -> None:
        self._pages: dict[str, tuple[object, dict[str, Any]]] = {}

    def reuse_for(self, page: Page) -> None:
        """Make a page render only if its Markdown, the settings or the list of files changed."""

        def render(config: MkDocsConfig, files: Files) -> None:
            settings = Path(config.config_file_path).read_bytes()
            inputs = (page.markdown, settings, set(files.src_uris))
            before, rendered = self._pages.get(page.file.src_uri, (None, {}))
            if inputs != before:
                Page.render(page, config, files)
                rendered = {name: getattr(page, name) for name in _RENDERED_FIELDS}
                self._pages[page.file.src_uri] = (inputs, rendered)
            vars(page).update(rendered)

        vars(page)["render"] = render
