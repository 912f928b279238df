"""The pinned Pyodide in node_modules: its files, its Python, and running our code inside it."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ..common.cache import read_tree
from ..node_tools.node import package_folder, read_json, run_script

_HERE = Path(__file__).parent


@dataclass(frozen=True)
class Runtime:
    root: Path
    folder: Path
    version: str
    info: dict[str, Any]
    """The header of Pyodide's lock file, which names its Python and its ABI."""

    @property
    def python(self) -> tuple[int, int]:
        major, minor, *_ = self.info["python"].split(".")
        return int(major), int(minor)

    def cache_inputs(self) -> dict[str, bytes]:
        """What every step of packing depends on: this release, and the packing code."""
        code = read_tree(_HERE, "*.py") | read_tree(_HERE, "*.mjs")
        return {f":{path}": text for path, text in code.items()} | {":": self.version.encode()}

    def run_inside(self, module: str, folder: Path, *arguments: str) -> None:
        """Call `main(folder, *arguments)` of a module in `inside_pyodide`."""
        run_script(
            self.root,
            _HERE / "run-inside-pyodide.mjs",
            module,
            str(folder),
            *arguments,
            failure="Não foi possível preparar o motor de dados com o Pyodide.",
        )


def find_runtime(root: Path) -> Runtime:
    folder = package_folder(root, "pyodide")
    return Runtime(
        root=root,
        folder=folder,
        version=read_json(folder / "package.json")["version"],
        info=read_json(folder / "pyodide-lock.json")["info"],
    )
