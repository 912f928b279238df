"""Firefox and WebKit under Selenium, since Playwright drives only its own builds of them."""

import os
import shutil
import socket
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.remote.webdriver import WebDriver

from tests.support.chromium import PHONE

VIEWPORT = PHONE["viewport"]

_FIREFOX_PREFERENCES = {
    # The browser's own cache could stand in for the offline copy. WebKit's is off under a driver.
    "browser.cache.disk.enable": False,
    "browser.cache.memory.enable": False,
    # No way around the proxy.
    "network.proxy.allow_bypass": False,
    "network.proxy.failover_direct": False,
    "network.trr.mode": 5,
    # Scroll bars that take no room, as on a phone.
    "ui.useOverlayScrollbars": 1,
}
# WebKit's window is as wide as its toolbar, which this makes narrower than a phone.
_NARROW_TOOLBAR = "* { margin: 0; padding: 0; min-width: 0; }"


def _program(package: str, *names: str) -> str:
    """Given a driver's path, Selenium never runs its manager, which downloads and reports usage."""
    if path := next(filter(None, map(shutil.which, names)), None):
        return path
    pytest.fail(f"No {names[0]} is on PATH. Install {package}, as .ci/run does.", pytrace=False)


def _environment(home: Path) -> dict[str, str]:
    """None of the user's settings or files."""
    kept = {name: os.environ[name] for name in ("PATH", "TMPDIR") if name in os.environ}
    return {**kept, "HOME": str(home), "LANG": "C.UTF-8", "NO_AT_BRIDGE": "1"}


@contextmanager
def _dead_end() -> Iterator[dict[str, object]]:
    """A proxy that takes no connection, so that a browser reaches only this machine."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{held.getsockname()[1]}"
        yield {
            "proxyType": "manual",
            "httpProxy": address,
            "sslProxy": address,
            "noProxy": ["127.0.0.1"],
        }


@contextmanager
def _screen() -> Iterator[str]:
    """An X display that no other test uses."""
    command = [_program("xvfb", "Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


@contextmanager
def firefox(home: Path) -> Iterator[WebDriver]:
    """A new profile. The driver's log is left in `home`."""
    _program("firefox-esr", "firefox", "firefox-esr")
    path = _program("conda-forge's geckodriver", "geckodriver")
    service = webdriver.FirefoxService(path, log_output=str(home / "log"), env=_environment(home))
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    options.enable_bidi = True
    for name, value in _FIREFOX_PREFERENCES.items():
        options.set_preference(name, value)
    with _dead_end() as proxy:
        options.set_capability("proxy", proxy)
        with webdriver.Firefox(options, service) as driver:
            # No window of Firefox's is as narrow as a phone.
            driver.browsing_context.set_viewport(driver.current_window_handle, VIEWPORT)
            yield driver


@contextmanager
def webkit(home: Path) -> Iterator[WebDriver]:
    """WebKitGTK's MiniBrowser, which under a driver is always a private window."""
    path = _program("webkit2gtk-driver", "WebKitWebDriver")
    style = home / ".config/gtk-3.0/gtk.css"
    style.parent.mkdir(parents=True)
    style.write_text(_NARROW_TOOLBAR)
    options = webdriver.WebKitGTKOptions()
    with _screen() as display, _dead_end() as proxy:
        options.set_capability("proxy", proxy)
        environment = {**_environment(home), "DISPLAY": display}
        service = webdriver.WebKitGTKService(path, log_output=str(home / "log"), env=environment)
        with webdriver.WebKitGTK(options, service) as driver:
            toolbar = driver.execute_script("return outerHeight - innerHeight")
            driver.set_window_size(VIEWPORT["width"], VIEWPORT["height"] + toolbar)
            yield driver
