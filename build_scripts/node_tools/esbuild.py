"""Bundles the JavaScript and CSS in overrides/ with esbuild."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from ..common.cache import Cache, read_tree
from .node import run_script

_RUNNER = Path(__file__).with_name("esbuild.mjs")
_OPTIONS = {
    "bundle": True,
    "minify": True,
    "charset": "utf8",
    # Safari 16.4 is the oldest that Pyodide supports; Firefox 114 brought module workers.
    "target": ["safari16.4", "chrome112", "firefox114"],
    "loader": {".woff2": "file", ".svg": "file"},
    "assetNames": "[name]-[hash]",
    # Pyodide's loader imports these only under Node.
    "external": ["node:*", "ws"],
    # The licences ship in one file of their own.
    "legalComments": "none",
}


def bundle(
    root: Path,
    cache: Cache,
    entries: Sequence[str],
    *,
    names: str,
    constants: Mapping[str, object],
    module: bool = True,
    splitting: bool = False,
) -> dict[str, Path]:
    """Bundle each entry, and return every file written, by name.

    `names` is esbuild's pattern for the entries' file names. Each of the `constants` replaces the
    global of that name in the code. Without `module`, the result is a classic script. With
    `splitting`, the modules that the entries have in common go in a file `shared-HASH.js`.
    """
    options = {
        **_OPTIONS,
        "format": "esm" if module else "iife",
        "entryPoints": entries,
        "entryNames": names,
        "splitting": splitting,
        "chunkNames": "shared-[hash]",
        "define": {name: json.dumps(value) for name, value in constants.items()},
    }
    inputs = {
        **read_tree(root / "overrides"),
        ":options": json.dumps(options).encode(),
        ":packages": (root / "package-lock.json").read_bytes(),
        ":runner": _RUNNER.read_bytes(),
    }

    def fill(folder: Path) -> None:
        run_script(
            root,
            _RUNNER,
            json.dumps({**options, "outdir": str(folder)}),
            failure="Não foi possível empacotar o JavaScript e o CSS.",
        )

    return {file.name: file for file in sorted(cache.entry("bundle", inputs, fill).iterdir())}


def minify(root: Path, module: bytes) -> bytes:
    """A library's module with short names. Text that it gives to `eval` sees only the globals."""
    with TemporaryDirectory() as name:
        source, target = Path(name, "source.mjs"), Path(name, "target.mjs")
        source.write_bytes(module)
        options = {
            "minify": True,
            "charset": "utf8",
            "format": "esm",
            "target": _OPTIONS["target"],
            # esbuild renames nothing that a direct `eval` could see.
            "define": {"eval": "globalThis.eval"},
            "entryPoints": [str(source)],
            "outfile": str(target),
        }
        failure = "Não foi possível reduzir o JavaScript do Pyodide."
        run_script(root, _RUNNER, json.dumps(options), failure=failure)
        return target.read_bytes()
