"""Lets the worker keep CPython off its wasm-gc trampoline, which crashes some iPhones.

CPython calls C functions through a trampoline in WebAssembly, or through one in JavaScript if the
pointer to the first is 0. Pyodide has no setting for that choice, so the build adds one.
`overrides/js/engine/trampoline.js` decides which browsers get it.
"""

from ..common.errors import BuildError

_FUNCTION = b"function getPyEMTrampolinePtr(){"
_OPT_OUT = b'if(Module["useJsTrampoline"])return 0;'


def add_trampoline_setting(script: bytes) -> bytes:
    """Pyodide's script, with the module setting `useJsTrampoline`."""
    if script.count(_FUNCTION) != 1:
        raise BuildError(
            "Esta versão do Pyodide mudou o trampolim do Python, e o site pode travar no "
            "iPhone. Volte à versão de package-lock.json, ou adapte "
            "build_scripts/engine/trampoline.py."
        )
    return script.replace(_FUNCTION, _FUNCTION + _OPT_OUT)
