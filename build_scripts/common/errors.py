"""The failure that a build reports to its user."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager

_REASONS = {
    errno.EACCES: "falta permissão",
    errno.EPERM: "falta permissão",
    errno.EROFS: "o disco é só para leitura",
    errno.ENOSPC: "o disco está cheio",
    errno.ENOENT: "ele não existe",
    errno.ENOTDIR: "há um arquivo no lugar de uma pasta",
    errno.EEXIST: "há um arquivo no lugar de uma pasta",
    errno.EISDIR: "há uma pasta no lugar de um arquivo",
    errno.ENAMETOOLONG: "o nome é longo demais",
}


class BuildError(Exception):
    """The site cannot be built. The message is in Portuguese and is shown with no traceback."""


@contextmanager
def disk_errors() -> Iterator[None]:
    """Turn a failure to read or write a file into a `BuildError`."""
    try:
        yield
    except OSError as error:
        reason = _REASONS.get(error.errno or 0, error.strerror or error)
        name = error.filename or "um arquivo"
        raise BuildError(f"Não foi possível usar {name}: {reason}.") from None
