"""Drops the wasm's exports that only a dynamically loaded package would call.

Pyodide links each of its thousands of exports offset every start, and the engine loads no package.
No code or data is removed.
"""

import re
from collections import Counter
from collections.abc import Iterator

_HEADER_SIZE = 8
_IMPORT_SECTION = 2
_EXPORT_SECTION = 7
# How Emscripten's script copies an export to a variable, which it has declared elsewhere.
_COPY = re.compile(rb'[\w$]+=Module\["[\w$]+"\]=wasmExports\["([\w$]+)"\](?:\.value)?;')


def drop_unused_exports(wasm: bytes, script: bytes, loader: bytes) -> tuple[bytes, bytes]:
    """The wasm and its script, less each export that neither a script nor the wasm uses."""
    sections = dict(_sections(wasm))
    imports = wasm[sections[_IMPORT_SECTION]]
    export_section = sections[_EXPORT_SECTION]
    exports = dict(_exports(wasm[export_section]))
    copied = set(_COPY.findall(script))
    words = Counter(re.findall(rb"[\w$]+", _COPY.sub(b"", script) + b" " + loader))

    def is_used(name: bytes) -> bool:
        # A copy's variable is the name after an underscore, and its declaration is no use of it.
        declarations = 1 if name in copied else 0
        return words[name] > 0 or words[b"_" + name] > declarations or name in imports

    unused = {name for name in exports if not is_used(name)}
    kept = [entry for name, entry in exports.items() if name not in unused]
    body = _leb128(len(kept)) + b"".join(kept)
    size_offset = export_section.start - len(_leb128(export_section.stop - export_section.start))
    return (
        wasm[:size_offset] + _leb128(len(body)) + body + wasm[export_section.stop :],
        _COPY.sub(lambda copy: b"" if copy[1] in unused else copy[0], script),
    )


def _sections(wasm: bytes) -> Iterator[tuple[int, slice]]:
    offset = _HEADER_SIZE
    while offset < len(wasm):
        size, start = _read_leb128(wasm, offset + 1)
        yield wasm[offset], slice(start, start + size)
        offset = start + size


def _exports(section: bytes) -> Iterator[tuple[bytes, bytes]]:
    """Each export's name, and its whole entry: the name, a kind of one byte and an index."""
    count, offset = _read_leb128(section, 0)
    for _ in range(count):
        length, start = _read_leb128(section, offset)
        _, end = _read_leb128(section, start + length + 1)
        yield section[start : start + length], section[offset:end]
        offset = end


def _read_leb128(data: bytes, offset: int) -> tuple[int, int]:
    """An unsigned LEB128 number, and where it ends."""
    if data[offset] < 0x80:
        return data[offset], offset + 1
    rest, end = _read_leb128(data, offset + 1)
    return data[offset] & 0x7F | rest << 7, end


def _leb128(number: int) -> bytes:
    if number < 0x80:
        return bytes([number])
    return bytes([number & 0x7F | 0x80]) + _leb128(number >> 7)
