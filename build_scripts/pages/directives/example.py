"""`exemplo: roll | faces | result` rolls those faces, checks the result and draws its steps."""

import json
import re
from dataclasses import asdict
from functools import lru_cache

from rollerlib.authoring import HouseRules, Refused, Result, example, fold, variants

from ..shared.catalog import Catalog, Place
from ..shared.directive import Directive, argument_matches, require_alone
from ..shared.markup import as_hyphens, escape, tag
from ..shared.mistakes import Mistake
from ..shared.page import Page, Span
from ..shared.switched import Variants, decision_note, switched

_SAMPLE = "`exemplo: rolar: 2d6 | 6, 2 | 8`"


def _draw(span: Span, page: Page, catalog: Catalog) -> str:
    """Draw the example as inline HTML, the only kind that Markdown takes in an admonition."""
    parts = [part.strip() for part in span.argument.rsplit("|", 2)]
    if len(parts) != 3 or not parts[2]:
        raise Mistake(f"Escreva a rolagem, as faces e o resultado esperado: {_SAMPLE}.")
    require_alone(span)
    text, written_faces, expected = parts
    faces = _parse_faces(written_faces)
    result = _roll(text, faces)
    _check_result(result, expected)
    drawn = tag(
        "rv-example",
        _explanation(result, page, catalog),
        class_="rv-example",
        data_tone=result.tone,
        data_text=text,
        data_told=_json_for_script(result),
        data_search_exclude="",
    )
    warnings = _warnings(text, faces)
    return drawn + switched(warnings, lambda words: words and decision_note(words, page, catalog))


# Under `serve`, only an edited example is rolled again.
@lru_cache(maxsize=16_384)
def _roll(text: str, faces: tuple[int, ...]) -> Result:
    return example(text, faces)


@lru_cache(maxsize=16_384)
def _warnings(text: str, faces: tuple[int, ...]) -> Variants[str]:
    """What to tell a table whose switches would change the example.

    The example itself keeps the default rules, since its faces and the prose around it were chosen
    for them.
    """
    default = _roll(text, faces)

    def warning(house: HouseRules) -> str:
        try:
            result = example(text, faces, house)
        except Refused:
            return "O exemplo segue a nossa leitura. Nesta mesa, a jogada usaria outros dados."
        if (result.verdict, result.detail) != (default.verdict, default.detail):
            told = f"{result.verdict.rstrip('.!')}. {result.detail}".strip()
            return f"O exemplo segue a nossa leitura. Nesta mesa, daria: {told}"
        if result.steps != default.steps:
            return "O exemplo segue a nossa leitura. Nesta mesa, os passos mudam; o resultado, não."
        return ""

    return variants(warning)


def _json_for_script(result: Result) -> str:
    """What the page's script needs to step through the example without the engine."""
    told = {
        "title": result.title,
        "verdict": result.verdict,
        "detail": result.detail,
        "tone": result.tone,
        "steps": [asdict(step) for step in result.steps],
    }
    return json.dumps(told, ensure_ascii=False)


def _parse_faces(written: str) -> tuple[int, ...]:
    faces = written.replace(",", " ").split()
    if wrong := [face for face in faces if not re.fullmatch(r"\d{1,6}", face)]:
        raise Mistake(f"“{wrong[0]}” não é uma face. Escreva números entre vírgulas: {_SAMPLE}.")
    return tuple(int(face) for face in faces)


def _normalized(written: object) -> str:
    return "_".join(fold(as_hyphens(str(written))).split())


def _check_result(result: Result, expected: str) -> None:
    """Compare the result with `expected`: an outcome, then any values, each as `name value`."""
    outcome, *claims = (claim.strip() for claim in expected.split(","))
    if _normalized(outcome) != result.outcome:
        raise Mistake(
            f"Com essas faces, o resultado é “{result.outcome}”, e não “{outcome}”. "
            + " ".join(step.text for step in result.steps)
        )
    values = result.values
    for claim in claims:
        name, _, value = claim.rpartition(" ")
        if _normalized(name) not in values:
            raise Mistake(f"Não entendi “{claim}”. Dê um número a um destes: {', '.join(values)}.")
        actual = values[_normalized(name)]
        if isinstance(actual, bool):
            actual = "sim" if actual else "não"
        if _normalized(actual) != _normalized(value):
            raise Mistake(f"Com essas faces, dá “{name} {actual}”, e não “{claim}”.")


def _explanation(result: Result, page: Page, catalog: Catalog) -> str:
    def link(place: Place, words: str, **attributes: str) -> str:
        return tag("a", escape(words), href=place.href_from(page.path), **attributes)

    def step(text: str, rule: str, ruling: str) -> str:
        place = catalog.rules.get(rule)
        line = link(place, text, class_="rv-step") if place else escape(text)
        if place := catalog.rulings.get(ruling):
            label = f"{catalog.ruling_label(ruling)}: {place.title}"
            mark = link(place, "nossa", class_="rv-ruling", data_ruling=ruling, aria_label=label)
            line += f" {mark}"
        return tag("span", line, role="listitem")

    dice = " · ".join(
        f"{thrown.die.purpose} {thrown.die.name}: {' + '.join(thrown.marks)}".strip()
        for each in result.steps
        for thrown in each.dice
    )
    verdict = f"{tag('b', escape(result.verdict))} {escape(result.detail)}"
    steps = " ".join(step(each.text, each.rule, each.ruling) for each in result.steps)
    return " ".join(
        (
            tag("span", escape(result.title), class_="rv-example-title"),
            tag("span", escape(dice), class_="rv-example-dice") if dice else "",
            tag("span", verdict, class_="rv-example-verdict"),
            tag("span", steps, class_="rv-steps", role="list", aria_label="Passo a passo"),
        )
    )


DIRECTIVES = [Directive("exemplo", _draw, fits_typo=argument_matches(r".+\|.*\|.+"))]
