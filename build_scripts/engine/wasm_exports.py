"""Drops the wasm's exports that only a dynamically loaded package would call.

Pyodide links each of its thousands of exports at every start, and the engine loads no package.
No code or data is removed.
"""

import re
from collections import Counter
from collections.abc import Iterator

_HEADER, _IMPORTS, _EXPORTS = 8, 2, 7
# How Emscripten's script copies an export to a variable, which it has declared elsewhere.
_COPY = re.compile(rb'[\w$]+=Module\["[\w$]+"\]=wasmExports\["([\w$]+)"\](?:\.value)?;')


def drop_unused_exports(wasm: bytes, script: bytes, loader: bytes) -> tuple[bytes, bytes]:
    """The first two, less each export that no script mentions and the wasm does not import."""
    sections = dict(_sections(wasm))
    imports = wasm[sections[_IMPORTS]]
    place = sections[_EXPORTS]
    exports = dict(_exports(wasm[place]))
    copied = set(_COPY.findall(script))
    words = Counter(re.findall(rb"[\w$]+", _COPY.sub(b"", script) + b" " + loader))
    unused = {
        name
        for name in exports
        # A copy's variable is the name after an underscore, and its declaration is no use of it.
        if not words[name] and words[b"_" + name] <= (name in copied) and name not in imports
    }
    kept = [entry for name, entry in exports.items() if name not in unused]
    body = _encode(len(kept)) + b"".join(kept)
    size_at = place.start - len(_encode(place.stop - place.start))
    return (
        wasm[:size_at] + _encode(len(body)) + body + wasm[place.stop :],
        _COPY.sub(lambda copy: b"" if copy[1] in unused else copy[0], script),
    )


def _sections(wasm: bytes) -> Iterator[tuple[int, slice]]:
    at = _HEADER
    while at < len(wasm):
        size, start = _decode(wasm, at + 1)
        yield wasm[at], slice(start, start + size)
        at = start + size


def _exports(section: bytes) -> Iterator[tuple[bytes, bytes]]:
    """Each export's name, and its whole entry: the name, a kind of one byte and an index."""
    count, at = _decode(section, 0)
    for _ in range(count):
        length, start = _decode(section, at)
        _, end = _decode(section, start + length + 1)
        yield section[start : start + length], section[at:end]
        at = end


def _decode(data: bytes, at: int) -> tuple[int, int]:
    """An unsigned LEB128 number, and where it ends."""
    if data[at] < 0x80:
        return data[at], at + 1
    rest, end = _decode(data, at + 1)
    return data[at] & 0x7F | rest << 7, end


def _encode(number: int) -> bytes:
    return (
        bytes([number]) if number < 0x80 else bytes([number & 0x7F | 0x80]) + _encode(number >> 7)
    )
