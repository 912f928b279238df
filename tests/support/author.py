"""What an author does at the command line: writes files, and builds or serves them."""

import os
import signal
import socket
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from urllib.error import HTTPError
from urllib.parse import quote
from urllib.request import ProxyHandler, build_opener

from tests.support.checkout import ROOT

COMMAND = (sys.executable, "-m", "rollerlib")
SETTINGS = "site_name: Casa\nplugins: [rollerlib]\n"
# The checkout, as an editable install would put it on the path.
_CHECKOUT = {**os.environ, "PYTHONPATH": str(ROOT), "GITHUB_STEP_SUMMARY": ""}


def write(folder: Path, files: Mapping[str, str | bytes]) -> Path:
    for path, body in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(body.encode() if isinstance(body, str) else body)
    return folder


def small_site(folder: Path, files: Mapping[str, str | bytes] | None = None) -> Path:
    return write(folder, {"mkdocs.yml": SETTINGS, "docs/index.md": "# Casa\n", **(files or {})})


def rollerlib(folder: Path, *words: str, **env: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        [*COMMAND, *words],
        cwd=folder,
        env=_CHECKOUT | env,
        capture_output=True,
        encoding="utf-8",
        check=False,
    )


def hear_ctrl_c() -> None:
    """For a child process: tests that run in the background ignore it, and would pass that on."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


@dataclass(frozen=True)
class Serving:
    process: subprocess.Popen[str]
    url: str

    def wait_for(self, words: str) -> str:
        """What the command prints from now until a line with these words."""
        said = ""
        for line in self.process.stdout:
            said += line
            if words in line:
                return said
        raise AssertionError(f"The server ended, having said:\n{said}")

    def get(self, path: str = "") -> tuple[int, str]:
        try:
            response = build_opener(ProxyHandler({})).open(self.url + quote(path), timeout=120)
        except HTTPError as error:
            response = error
        with response:
            return response.status, response.read().decode(errors="replace")

    def interrupt(self) -> tuple[int, str]:
        """Ctrl-C. Gives the status and the last words."""
        self.process.send_signal(signal.SIGINT)
        said, _ = self.process.communicate()
        return self.process.returncode, said


def free_port() -> str:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return str(probe.getsockname()[1])


@contextmanager
def serving(
    folder: Path, command: Sequence[str | Path] = COMMAND, env: Mapping[str, str] = _CHECKOUT
) -> Iterator[Serving]:
    port = free_port()
    with subprocess.Popen(
        [*command, "serve", "--port", port],
        cwd=folder,
        env=env,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        preexec_fn=hear_ctrl_c,  # noqa: PLW1509
    ) as process:
        try:
            yield Serving(process, f"http://127.0.0.1:{port}/")
        finally:
            process.terminate()
