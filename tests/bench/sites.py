"""Builds the product and its baselines, as folders to serve."""

import shutil
import subprocess
import sys
from pathlib import Path

from build_scripts.node_tools.node import ensure_packages
from tests.support.checkout import ROOT
from tests.support.pages_server import BUILD_OPTIONS

FOLDER = ROOT / ".cache" / "bench"
_BASELINES = Path(__file__).with_name("baselines")


def build_product() -> Path:
    site = FOLDER / "product"
    options = ["--site-dir", str(site), *BUILD_OPTIONS]
    subprocess.run([sys.executable, "-m", "rollerlib", "build", *options], cwd=ROOT, check=True)
    return site


def build_baselines() -> Path:
    """Stock Pyodide, of the release that we ship, and rpg-dice-roller, bundled and minified."""
    sources = shutil.copytree(_BASELINES, FOLDER / "sources", dirs_exist_ok=True)
    ensure_packages(sources)
    site = shutil.copytree(_BASELINES, FOLDER / "baselines", dirs_exist_ok=True)
    shutil.copytree(ROOT / "node_modules/pyodide", site / "pyodide", dirs_exist_ok=True)
    options = ["--bundle", "--minify", "--format=esm", "--external:crypto", "--log-level=error"]
    subprocess.run(
        [ROOT / "node_modules/.bin/esbuild", "roller.js", f"--outdir={site}", *options],
        cwd=sources,
        check=True,
    )
    return site
