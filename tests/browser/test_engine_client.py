"""The page's handle on the engine, in a bare page, with a rollerlib that runs any code."""

import shutil
from pathlib import Path

import pytest
from playwright.sync_api import Error, Page, expect

from build_scripts.assets.build import build_assets
from build_scripts.engine import pack
from build_scripts.engine.sources import engine_sources
from tests.support.checkout import make_checkout
from tests.support.pages_server import PREFIX, PagesServer

pytestmark = pytest.mark.slow

SCRIPT = """
import { engine } from "./engine/client.js";
globalThis.engine = engine;
globalThis.changes = [];
engine.addEventListener("change", () => changes.push([engine.state, engine.progress]));
"""

# It replaces only rollerlib.api.handle_json, so the standard library is the one that ships.
RUN_CODE = b"""

def handle_json(text, _catalog):
    import json

    scope = {}
    exec(json.loads(text)["code"], scope)
    return json.dumps(scope.get("reply"))


# Whether this is a new interpreter, and enough memory to outgrow the one that Pyodide starts with.
IMPORTED = __import__("os").urandom(8).hex()
BALLAST = bytes(24_000_000)
"""

PAST_PATIENCE = 31_000
FILES = [
    "worker.js",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "python_stdlib.columns",
    "rollerlib.columns",
]


@pytest.fixture(scope="module")
def site(tmp_path_factory: pytest.TempPathFactory) -> Path:
    sources = engine_sources()
    sources["rollerlib/api.py"] += RUN_CODE
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(pack, "engine_sources", lambda: sources)
        assets = build_assets(make_checkout(tmp_path_factory.mktemp("checkout"), script=SCRIPT))
    folder = tmp_path_factory.mktemp("bare")
    for path, file in assets.files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, folder / path)
    (folder / "assets/rv/catalog.json").write_text("{}")
    html = f'<link rel=icon href="data:,"><script type=module src={PREFIX}{assets.script}></script>'
    for name in ("index.html", "404.html"):
        (folder / name).write_text(html)
    return folder


def run(page: Page, code: str) -> object:
    return page.evaluate("code => engine.call({ code })", code)


def begin(page: Page, code: str) -> None:
    """Make a call without waiting for it; `outcome` will be its reply or "rejected"."""
    page.evaluate(
        "code => { globalThis.outcome = engine.call({ code }).catch(() => 'rejected') }", code
    )


def stop_clock(page: Page) -> None:
    """From here on, the page's time moves only when the test moves it."""
    page.clock.install(time=0)
    page.clock.pause_at(60)


def expect_state(page: Page, state: str) -> None:
    expect(page.locator("html")).to_have_attribute("data-engine", state)


def test_nothing_is_downloaded_until_the_engine_is_needed(page: Page, server: PagesServer) -> None:
    page.goto("")
    expect_state(page, "idle")
    assert not [path for _, path in server.requests if "engine-" in path]


def test_a_good_start_is_silent_steady_and_happens_once(page: Page, server: PagesServer) -> None:
    logged: list[str] = []
    page.on("console", lambda message: logged.append(message.text))
    page.goto("")
    replies = page.evaluate(
        """() => {
          engine.start();
          engine.start();
          const code = "import sys; reply = sys.n = getattr(sys, 'n', 0) + 1";
          return Promise.all([1, 2, 3].map(() => engine.call({ code })));
        }"""
    )
    assert replies == [1, 2, 3]
    expect_state(page, "ready")
    changes = page.evaluate("changes")
    assert (changes[0], changes[-1]) == (["loading", 0], ["ready", 1])
    progress = [fraction for _, fraction in changes]
    assert len(progress) > 4
    assert progress == sorted(set(progress))
    fetched = [
        Path(path).name.removesuffix(".xz") for _, path in server.requests if "engine-" in path
    ]
    assert sorted(fetched) == sorted(FILES)
    assert logged == []


def visit_again(page: Page) -> str:
    """Reload, wait for the engine to be stored, and tell which import of rollerlib it holds."""
    page.goto("")
    mark = run(page, "from rollerlib.api import IMPORTED as reply")
    expect(page.locator("html[data-engine-stored]")).to_be_attached()
    return mark


def test_a_second_start_resumes_the_first_with_new_dice_and_no_download(
    page: Page, server: PagesServer
) -> None:
    first = visit_again(page)
    dice = "import os, sys; assert not hasattr(sys, 'used'); sys.used = reply = os.urandom(8).hex()"
    rolls = {run(page, dice)}
    server.blocked = tuple(FILES[1:])
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    for _ in range(2):
        assert visit_again(page) == first
        rolls.add(run(page, dice))
    assert len(rolls) == 3
    assert run(page, "reply = '{}'.encode('utf-32-be').hex()") == "0000007b0000007d"


@pytest.mark.parametrize(
    ("file", "damage"),
    [
        ("snapshot", "junk"),
        ("snapshot", "cut"),
        ("snapshot", "one byte"),
        ("pyodide.asm.wasm", "junk"),
        ("pyodide.asm.mjs", "cut"),
        ("python_stdlib.zip", "one byte"),
    ],
)
def test_a_damaged_stored_engine_is_replaced(page: Page, file: str, damage: str) -> None:
    first = visit_again(page)
    page.evaluate(
        """async ([file, damage]) => {
          const cache = await caches.open((await caches.keys())[0]);
          const request = (await cache.keys()).find(({ url }) => url.endsWith(file));
          const stored = await cache.match(request);
          const bytes = new Uint8Array(await stored.arrayBuffer());
          bytes[bytes.length - 1000] ^= 1;
          const body = { junk: "lixo", cut: bytes.slice(0, -100_000), "one byte": bytes }[damage];
          await cache.put(request, new Response(body, { headers: stored.headers }));
        }""",
        [file, damage],
    )
    second = visit_again(page)
    assert first != second == visit_again(page)


def test_the_engine_runs_with_no_room_to_be_stored(page: Page, server: PagesServer) -> None:
    page.goto("")
    quota = {"origin": server.origin, "quotaSize": 1_000_000}
    page.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)
    visit_again(page)
    assert page.evaluate("caches.keys()") == []


@pytest.mark.expect_errors
def test_the_engine_starts_from_a_missing_page_at_any_depth(page: Page) -> None:
    page.goto("no/such/page/")
    assert run(page, "reply = 'ação'") == "ação"


def test_rare_paths_find_their_modules_in_the_trimmed_library(page: Page) -> None:
    visit_again(page)
    page.reload()
    rare = {
        "import sys; sys.set_int_max_str_digits(0); int(str(7**20_000))": "huge integers",
        "'é'.encode('utf-8-sig').decode('latin-1').encode('unicode_escape')": "codecs",
        "import json; json.loads('{}'.encode('utf-16'))": "the codecs that json detects",
        "import warnings\nwith warnings.catch_warnings(record=True) as seen:\n"
        " warnings.warn('x'); warnings._formatwarnmsg(seen[0])": "warning",
        "import copy, dataclasses\n@dataclasses.dataclass(frozen=True, slots=True)\n"
        "class A[T]: x: T\ncopy.deepcopy(A(1)); repr(A[int])": "generic dataclasses",
        "import traceback\ntry: [].apend\n"
        "except Exception: assert 'append' in traceback.format_exc()": "suggestions",
    }
    for code, what in rare.items():
        assert run(page, f"{code}\nreply = {what!r}") == what


def test_a_python_error_rejects_only_its_own_call(page: Page) -> None:
    page.goto("")
    with pytest.raises(Error, match=r'(?s)File "rollerlib/api\.py", line \d+.*ZeroDivisionError'):
        run(page, "1 / 0")
    with pytest.raises(Error, match="RecursionError"):
        run(page, "def f(): f()\nf()")
    assert run(page, "reply = 1") == 1
    assert "failed" not in dict(page.evaluate("changes"))


@pytest.mark.expect_errors
@pytest.mark.parametrize("file", FILES)
def test_a_blocked_file_fails_at_once(page: Page, server: PagesServer, file: str) -> None:
    server.blocked = (file,)
    page.goto("")
    with pytest.raises(Error) as failure:
        run(page, "reply = 1")
    assert "stopped answering" not in failure.value.message
    expect_state(page, "failed")


@pytest.mark.expect_errors
@pytest.mark.parametrize("file", FILES[1:])
def test_a_wrong_file_fails_and_a_retry_gets_past_the_cached_copy(
    page: Page, server: PagesServer, file: str
) -> None:
    server.replaced = {file: b"<h1>Sign in to this Wi-Fi</h1>"}
    page.goto("")
    with pytest.raises(Error) as failure:
        run(page, "reply = 1")
    assert "stopped answering" not in failure.value.message
    server.replaced = {}
    assert run(page, "reply = 1") == 1


@pytest.mark.expect_errors
def test_a_stalled_download_fails_and_can_be_retried(page: Page, server: PagesServer) -> None:
    server.stalled = (".wasm",)
    stop_clock(page)
    page.goto("")
    begin(page, "reply = 1")
    # Bytes that were already on their way may still restart the count.
    while page.evaluate("engine.state") == "loading":
        page.clock.run_for(PAST_PATIENCE)
    assert page.evaluate("outcome") == "rejected"
    expect_state(page, "failed")
    server.resume()
    page.evaluate("engine.start()")
    expect_state(page, "ready")


def test_a_slow_start_and_a_long_rest_are_not_failures(page: Page, server: PagesServer) -> None:
    server.stalled = ("worker.js", ".wasm")
    stop_clock(page)
    page.goto("")
    begin(page, "reply = 1")
    page.clock.run_for(20_000)
    server.resume(still_stalled=(".wasm",))
    page.wait_for_function("engine.progress > 0.2")
    page.clock.run_for(20_000)
    page.clock.fast_forward("10:00")  # The phone sleeps.
    assert page.evaluate("engine.progress") < 0.7
    server.resume()
    assert page.evaluate("outcome") == 1
    page.clock.run_for(PAST_PATIENCE)
    expect_state(page, "ready")


@pytest.mark.expect_errors
@pytest.mark.parametrize(
    "code",
    ["while True: pass", "import js; js.postMessage = js.Function(); js.close()"],
    ids=["hung", "dead"],
)
def test_a_silent_worker_is_replaced(page: Page, code: str) -> None:
    stop_clock(page)
    page.goto("")
    run(page, "")
    begin(page, code)
    page.clock.run_for(20_000)
    begin(page, "reply = 'asked again'")
    page.clock.run_for(11_000)
    assert page.evaluate("engine.state") == "failed"
    assert page.evaluate("outcome") == "rejected"
    assert run(page, "reply = 1") == 1


def test_a_large_request_is_given_more_time(page: Page) -> None:
    stop_clock(page)
    page.goto("")
    run(page, "")
    page.evaluate(
        "() => { engine.call({ code: 'while True: pass', file: 'x'.repeat(2e7) }).catch(() => {}) }"
    )
    page.clock.run_for(2 * PAST_PATIENCE)
    assert page.evaluate("engine.state") == "ready"
    page.clock.run_for(PAST_PATIENCE)
    assert page.evaluate("engine.state") == "failed"


@pytest.mark.expect_errors
def test_a_crashed_interpreter_fails_the_engine(page: Page) -> None:
    page.goto("")
    with pytest.raises(Error):
        run(page, "import os; os.abort()")
    expect_state(page, "failed")
