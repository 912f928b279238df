import pytest

from build_scripts.common.errors import BuildError
from build_scripts.engine.runtime import find_runtime
from build_scripts.engine.trampoline import add_trampoline_setting
from tests.support.checkout import ROOT


def test_the_pinned_pyodide_takes_the_setting_and_any_other_shape_stops_the_build() -> None:
    script = (find_runtime(ROOT).folder / "pyodide.asm.mjs").read_bytes()
    assert add_trampoline_setting(script).count(b"useJsTrampoline") == 1
    with pytest.raises(BuildError, match="iPhone"):
        add_trampoline_setting(script.replace(b"getPyEMTrampolinePtr", b"getTrampoline"))
