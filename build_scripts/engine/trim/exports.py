"""Drops the wasm's exports that only a dynamically loaded package would call.

Pyodide links each of its thousands of exports at every start, and the engine loads no package.
"""

import re
from collections import Counter

from .binary import Reader, Section, items, read_sections, replace_sections
from .program import read_export

# How Emscripten's script copies an export to a variable, which it has declared elsewhere.
_COPY = re.compile(rb'[\w$]+=Module\["[\w$]+"\]=wasmExports\["([\w$]+)"\](?:\.value)?;')


def drop_unused_exports(wasm: bytes, script: bytes, loader: bytes) -> tuple[bytes, bytes]:
    """The wasm and its script, less each export that neither a script nor the wasm uses."""
    sections = dict(read_sections(wasm))
    imports = sections[Section.IMPORT]
    exports = Reader(sections[Section.EXPORT]).items(read_export)
    copied = set(_COPY.findall(script))
    words = Counter(re.findall(rb"[\w$]+", _COPY.sub(b"", script) + b" " + loader))

    def is_used(name: bytes) -> bool:
        # A copy's variable is the name after an underscore, and its declaration is no use of it.
        declarations = 1 if name in copied else 0
        return words[name] > 0 or words[b"_" + name] > declarations or name in imports

    unused = {export.name for export in exports if not is_used(export.name.encode())}
    kept = [export.encode() for export in exports if export.name not in unused]
    return (
        replace_sections(wasm, {Section.EXPORT: items(kept)}),
        _COPY.sub(lambda copy: b"" if copy[1].decode() in unused else copy[0], script),
    )
