"""Adds the bundle to the wheel, so that it installs no top-level name but `rollerlib`."""

from pathlib import Path
from runpy import run_path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BundleHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        contents = run_path(str(Path(__file__).with_name("contents.py")))
        for path, file in contents["bundled_files"](Path(self.root)).items():
            build_data["force_include"][str(file)] = f"rollerlib/{contents['BUNDLE']}/{path}"
