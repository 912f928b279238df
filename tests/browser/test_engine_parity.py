"""The same tapes give the same replies in CPython and in the engine that the site ships."""

import json
from pathlib import Path
from typing import Any

import pytest
from playwright.sync_api import Page

from rollerlib.api import handle, handle_json
from tests.support.site_catalog import OUR_CATALOG

SEEDS = range(60)
ATTACK = "sw: ataque d8 proteção 5 dano d8+d6 resistência 8"

ROLLS = [
    "2d6+1",
    "1d20−2",
    "d%",
    "(d4+2)*3-d8",
    "4d6dl1",
    "2d20kh1 // vantagem 🎲",
    "3#d4!",
    "/r d66+4dF-2d6ro1k1+3d6>>4 ação",
    "３Ｄ６",
    *(f"outline: ação {dice} risco médio" for dice in range(5)),
    "outline: acao 2 risco ALTO assistivo",
    *(f"outline: resistência {dice}" for dice in range(4)),
    "sw: teste d4-2 cd 4",
    "sw: teste d8-1 cd 4",
    "sw: teste d12+2 cd 8",
    "sw: espírito d8 ce 4",
    "sw: espírito d6 ce 7 pe 1",
    ATTACK,
    f"{ATTACK} ad d8 atordoado",
    f"{ATTACK} com poderoso, investida vontade d8",
    "sw: ataque d4 proteção 2 dano 3d4+1 resistência 3",
]

REFUSED = [
    "",
    "d1!",
    "0d6",
    "d6²",
    "d6 2",
    "5d6>4",
    "2d6--1",
    "100000d6",
    "100#100d6!",
    "(" * 200 + "d6" + ")" * 200,
    "9" * 5000,
    "🎲 d6",
    "d6 \ud83c",
    "outlin: ação 2",
    "outline: ação 2 risco medío altíssimo",
    "sw: tste d8 cd 4",
    "sw: teste d7 cd 4",
    f"{ATTACK} com podreoso",
]

ASK_WORKER = """async ([address, requests]) => {
  const worker = new Worker(address, { type: "module" });
  const replies = [];
  await new Promise((resolve, reject) => {
    worker.onerror = () => reject(new Error("The worker did not load"));
    worker.onmessage = ({ data }) => {
      if (data.type === "ready") for (const request of requests) worker.postMessage(request);
      if (data.type === "error" || data.type === "failed") reject(new Error(data.message));
      if (data.type === "reply" && replies.push(data.json) === requests.length) resolve();
    };
  });
  worker.terminate();
  return replies;
}"""


@pytest.fixture
def worker(site: Path, page: Page) -> str:
    """The shipped worker's address, relative to the open page."""
    page.goto("")
    (file,) = site.glob("assets/rv/engine-*/worker.js")
    return file.relative_to(site).as_posix()


def ask(page: Page, worker: str, requests: list[dict[str, Any]]) -> list[Any]:
    replies = page.evaluate(ASK_WORKER, [worker, [json.dumps(request) for request in requests]])
    return [json.loads(reply) for reply in replies]


def assert_same_replies(page: Page, worker: str, requests: list[dict[str, Any]]) -> None:
    for request, reply in zip(requests, ask(page, worker, requests), strict=True):
        assert reply == json.loads(handle_json(json.dumps(request), OUR_CATALOG)), request


def test_every_kind_of_roll_gives_the_same_reply(page: Page, worker: str) -> None:
    requests = [
        {
            "op": "example",
            "text": text,
            "faces": handle({"op": "example", "text": text, "seed": n})["result"]["faces"],
        }
        for text in ROLLS
        for n in SEEDS
    ]
    assert_same_replies(page, worker, requests)


def test_refusals_are_the_same(page: Page, worker: str) -> None:
    requests = [{"op": "example", "text": text} for text in REFUSED]
    requests.append({"op": "example", "text": "d6", "faces": [7]})
    assert [request for request in requests if "refusal" not in handle(request)] == []
    assert_same_replies(page, worker, requests)


def test_forms_are_the_same(page: Page, worker: str) -> None:
    texts = [*ROLLS, "outline: ação", "outline: ação DES", "sw: teste", "sw: ataque"]
    requests = [{"op": "form", "text": text} for text in texts]
    assert_same_replies(page, worker, requests)


def test_the_engines_own_dice_replay_in_cpython_and_differ_between_starts(
    page: Page, worker: str
) -> None:
    requests = [{"op": "example", "text": text} for text in ROLLS]
    first, second = ask(page, worker, requests), ask(page, worker, requests)
    assert first != second
    for request, reply in zip(requests, first, strict=True):
        assert reply == handle({**request, "faces": reply["result"]["faces"]})
