"""Where a new site's workflow gets this very rollerlib, which is on no package index."""

import gzip
import io
import json
import re
import tarfile
from importlib import metadata
from pathlib import Path
from urllib.parse import urlsplit

import rollerlib

from ..common.folders import INSTALLED, PROJECT_FOLDER
from ..distribution.contents import BUNDLE, bundled_files, files_in

# These go into a shell command, so they admit only what needs no quoting.
_PUBLIC_HOST = re.compile(r"(?:[a-z0-9-]+\.)+(?!(?:local|localhost|internal|lan|home)\Z)[a-z]+")
_PATH = re.compile(r"(?:/[A-Za-z0-9._~-]+)+/?")
_COMMIT = re.compile(r"[0-9a-f]{40,64}")


def installed_from() -> str | None:
    """The git address that pip recorded (PEP 610), if GitHub's machines could install from it."""
    if not INSTALLED:
        return None
    beside = [str(Path(rollerlib.__file__).parent.parent)]
    found = metadata.distributions(name="rollerlib", path=beside)
    return public_requirement(next((dist.read_text("direct_url.json") for dist in found), None))


def public_requirement(direct_url: str | None) -> str | None:
    """The requirement for pip, if `direct_url` records a commit of a public git repository.

    An address with credentials is a private repository's, and so of no use.
    """
    try:
        record = json.loads(direct_url or "")
        url, vcs = urlsplit(record["url"]), record["vcs_info"]
        usable = (
            (vcs["vcs"], url.scheme) == ("git", "https")
            and _PUBLIC_HOST.fullmatch(url.netloc.lower()) is not None
            and _PATH.fullmatch(url.path) is not None
            and _COMMIT.fullmatch(vcs["commit_id"]) is not None
            and not (url.query or url.fragment or record.get("subdirectory"))
        )
    except (ValueError, LookupError, TypeError):
        return None
    return f"git+https://{url.netloc}{url.path}@{vcs['commit_id']}" if usable else None


def source_archive() -> bytes:
    """This rollerlib as a .tar.gz that pip can install, the same bytes every time."""
    package = files_in(Path(rollerlib.__file__).parent.parent, ["rollerlib"])
    files = bundled_files(PROJECT_FOLDER) | {
        path: file for path, file in package.items() if not path.startswith(f"rollerlib/{BUNDLE}/")
    }
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w") as archive:
        for path, file in sorted(files.items()):
            entry, body = tarfile.TarInfo(f"rollerlib/{path}"), file.read_bytes()
            entry.size = len(body)
            archive.addfile(entry, io.BytesIO(body))
    return gzip.compress(buffer.getvalue(), mtime=0)
