"""The engine's files as the worker has them once they are unpacked."""

import lzma
from collections.abc import Iterable
from pathlib import Path

from build_scripts.node_tools.node import run
from tests.support.checkout import ROOT

_TO_ZIP = """
import { readFileSync, writeFileSync } from "node:fs";
import { columnsToZip } from "./overrides/js/engine/columns.js";

const [source, target] = process.argv.slice(1);
const zip = await columnsToZip(new Blob([readFileSync(source)]));
writeFileSync(target, new Uint8Array(await zip.arrayBuffer()));
"""


def columns_to_zip(source: Path) -> Path:
    """Write the zip that the worker's own code makes of a file of columns, beside that file."""
    target = source.with_suffix(".zip")
    command = ["node", "--input-type=module", "--eval", _TO_ZIP, str(source), str(target)]
    run(command, cwd=ROOT, failure="The columns could not be read.")
    return target


def unpack_engine(files: Iterable[Path], folder: Path) -> None:
    for file in files:
        if file.suffix == ".xz":
            unpacked = folder / file.stem
            unpacked.write_bytes(lzma.decompress(file.read_bytes()))
            if unpacked.suffix == ".columns":
                columns_to_zip(unpacked)
