"""`exemplo: roll | faces | result`: rolled by the build, which checks it and writes its steps."""

import json
import re
from typing import Any

from rollerlib import api

from ..read.scan import Found, Page
from ..shared.catalog import Index, Place
from ..shared.engine_calls import ask
from ..shared.markup import as_hyphens, escape, tag
from ..shared.mistakes import Mistake, require_alone

_SHAPE = "`exemplo: sw: teste d6 cd 4 | 6, 2 | sucesso, total 8`"
_SHOWN = ("title", "verdict", "detail", "tone", "steps")

Result = dict[str, Any]


def render_example(found: Found, page: Page, index: Index) -> str:
    """All of it is inline HTML, since Markdown takes no other kind inside an admonition."""
    parts = [part.strip() for part in found.argument.rsplit("|", 2)]
    if len(parts) != 3 or not parts[2]:
        raise Mistake(f"Escreva a rolagem, as faces e o resultado esperado: {_SHAPE}.")
    require_alone(found)
    text, faces, expected = parts
    result = ask("example", text, faces=tuple(_faces(faces)))["result"]
    _check(result, expected)
    return tag(
        "rv-example",
        _told(result, page, index),
        class_="rv-example",
        data_tone=result["tone"],
        data_text=text,
        data_told=json.dumps({key: result[key] for key in _SHOWN}, ensure_ascii=False),
        data_search_exclude="",
    )


def _faces(written: str) -> list[int]:
    faces = written.replace(",", " ").split()
    if wrong := [face for face in faces if not re.fullmatch(r"\d{1,6}", face)]:
        raise Mistake(f"“{wrong[0]}” não é uma face. Escreva números entre vírgulas: {_SHAPE}.")
    return [int(face) for face in faces]


def _name(written: object) -> str:
    return "_".join(api.fold(as_hyphens(str(written))).split())


def _check(result: Result, expected: str) -> None:
    """The outcome, then any of the result's values, each as `name value`."""
    outcome, *claims = (claim.strip() for claim in expected.split(","))
    if _name(outcome) != result["outcome"]:
        raise Mistake(
            f"Com essas faces, o resultado é “{result['outcome']}”, e não “{outcome}”. "
            + " ".join(step["text"] for step in result["steps"])
        )
    values = result["values"]
    for claim in claims:
        name, _, value = claim.rpartition(" ")
        if _name(name) not in values:
            raise Mistake(f"Não entendi “{claim}”. Dê um número a um destes: {', '.join(values)}.")
        actual = values[_name(name)]
        actual = ("sim" if actual else "não") if isinstance(actual, bool) else actual
        if _name(actual) != _name(value):
            raise Mistake(f"Com essas faces, dá “{name} {actual}”, e não “{claim}”.")


def _told(result: Result, page: Page, index: Index) -> str:
    def link(place: Place, words: str, **attributes: str) -> str:
        return tag("a", escape(words), href=place.href_from(page.path), **attributes)

    def step(text: str, rule: str, ruling: str) -> str:
        place = index.rules.get(rule)
        line = link(place, text, class_="rv-step") if place else escape(text)
        if place := index.rulings.get(ruling):
            label = f"Leitura nossa: {place.title}"
            mark = link(place, "nossa", class_="rv-ruling", data_ruling=ruling, aria_label=label)
            line += f" {mark}"
        return tag("span", line, role="listitem")

    dice = " · ".join(
        f"{die['label']} d{die['sides']}: {' + '.join(map(str, die['faces']))}".strip()
        for each in result["steps"]
        for die in each["dice"]
    )
    verdict = f"{tag('b', escape(result['verdict']))} {escape(result['detail'])}"
    steps = " ".join(step(each["text"], each["rule"], each["ruling"]) for each in result["steps"])
    return " ".join(
        (
            tag("span", escape(result["title"]), class_="rv-example-title"),
            tag("span", escape(dice), class_="rv-example-dice") if dice else "",
            tag("span", verdict, class_="rv-example-verdict"),
            tag("span", steps, class_="rv-steps", role="list", aria_label="Passo a passo"),
        )
    )
