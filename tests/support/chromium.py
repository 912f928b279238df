"""Finds the browser for the tests. Run as a script, it installs one, and a phone's font."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Playwright, sync_playwright

SETTING = "RV_CHROMIUM"
NAMES = ("chromium", "chromium-browser", "google-chrome")

# Chromium draws its own toolbar as web pages, which costs every new window more than a second of
# processor time. This list replaces Playwright's, so it repeats what matters of that one.
_OFF = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,"
    "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,LensOverlay,"
    "MediaRouter,PaintHolding,OptimizationHints,NetworkTimeServiceQuerying,AimEnabled,"
    "PreconnectToSearch"
)
ARGS = [f"--disable-features={_OFF}"]

PHONE = {
    "viewport": {"width": 360, "height": 640},
    "device_scale_factor": 2,
    "has_touch": True,
    "is_mobile": True,
    "locale": "pt-BR",
}


def find_chromium(playwright: Playwright) -> str | None:
    """The one in the setting, else the one on PATH, else Playwright's own."""
    if chosen := os.environ.get(SETTING):
        return shutil.which(chosen)
    own = playwright.chromium.executable_path
    return next(filter(None, map(shutil.which, NAMES)), own if Path(own).is_file() else None)


def _starts() -> bool:
    with sync_playwright() as playwright:
        path = find_chromium(playwright)
    # Playwright's own is useless on a system that lacks the libraries it links to.
    return path is not None and _succeeds(path, "--version", quiet=True)


def _succeeds(*command: str, quiet: bool = False) -> bool:
    return subprocess.run(command, check=False, capture_output=quiet).returncode == 0


def _install_playwrights() -> bool:
    return _succeeds(sys.executable, "-m", "playwright", "install", "--no-shell", "chromium")


def _install_debians(package: str) -> bool:
    if not shutil.which("apt-get"):
        return False
    sudo = ["sudo"] if os.geteuid() != 0 and shutil.which("sudo") else []
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    return _succeeds(*apt, "update") and _succeeds(*apt, "install", "-y", package)


def ensure_chromium() -> None:
    if _starts():
        return
    if chosen := os.environ.get(SETTING):
        sys.exit(f"{SETTING} aponta para {chosen}, que não é um navegador que funcione.")
    if _install_playwrights() and _starts():
        return
    if not (_install_debians("chromium") and _starts()):
        sys.exit(f"Falta o Chromium: instale-o, ou ponha o caminho dele em {SETTING}.")


def ensure_roboto() -> None:
    """What fits a screen is tested in Android's font. Linux's own is wider than any phone's."""
    if sys.platform != "linux" or _succeeds("fc-list", "--quiet", "Roboto"):
        return
    if not _install_debians("fonts-roboto"):
        sys.exit("Falta a fonte Roboto, com que os testes medem as telas: instale-a.")


if __name__ == "__main__":
    ensure_chromium()
    ensure_roboto()
