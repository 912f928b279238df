from build_scripts.engine.trim.exports import drop_unused_exports


def module(*exports: bytes) -> bytes:
    """Imports `imported` from GOT.func, exports function 300 under each name, then has data."""
    imports = b"\x01\x08GOT.func\x08imported\x03\x7f\x01"
    entries = b"".join(bytes([len(name)]) + name + b"\x00\xac\x02" for name in exports)
    sections = {2: imports, 7: bytes([len(exports)]) + entries, 11: b"\x00"}
    return b"\0asm\1\0\0\0" + b"".join(bytes([k, len(body)]) + body for k, body in sections.items())


def script(*copied: bytes) -> bytes:
    copies = b"".join(b'_%b=Module["_%b"]=wasmExports["%b"];' % ((name,) * 3) for name in copied)
    return b"var _called,_copied,_loaded;" + copies + b'_called();wasmExports["named"]()'


def test_an_export_stays_if_any_script_or_the_wasm_itself_may_use_it() -> None:
    used = (b"called", b"loaded", b"named", b"imported")
    assert drop_unused_exports(
        module(b"copied", *used, b"unknown"), script(b"called", b"copied", b"loaded"), b"m._loaded"
    ) == (module(*used), script(b"called", b"loaded"))
