"""Gives the author's files their names in the site."""

from collections.abc import Iterable

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files

from ..common.site_paths import site_path


class SiteFiles(Files):
    """The site's files, found however a link spells their accents and extension."""

    def __init__(self, files: Iterable[File], config: MkDocsConfig) -> None:
        self.saved = [(file.src_uri, _renamed(file, config)) for file in files]
        """Each file with the path that it has on disk, even if two have one name in the site."""
        super().__init__(file for _, file in self.saved)

    def get_file_from_path(self, path: str) -> File | None:
        return super().get_file_from_path(site_path(path))


def _renamed(file: File, config: MkDocsConfig) -> File:
    path = site_path(file.src_uri)
    if path == file.src_uri or file.abs_src_path is None:
        return file
    renamed = File(
        path, file.src_dir, file.dest_dir, config.use_directory_urls, inclusion=file.inclusion
    )
    renamed.abs_src_path, renamed.edit_uri = file.abs_src_path, file.edit_uri
    return renamed
