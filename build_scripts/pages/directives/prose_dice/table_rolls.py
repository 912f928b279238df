"""Finds the dice in prose that stand for a rollable table, as in "Role 1d6:" right above one."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from xml.etree.ElementTree import Element

from .mentions import Mention, introduces_a_roll
from .probes import PROBE, without_probes

_DAMAGE = re.compile(r"[*_]* (?:de |pontos de )?(?:dano|damage)\b")


def table_chips_meant(root: Element, mentions: Sequence[Mention], drawn: str) -> dict[int, Element]:
    """The table's chip that a mention stands for, by the mention's number. `root` has probes."""
    meant = {}
    for text, chips in _texts_about_tables(root):
        # Of several rolls of the same dice, the last is the nearest to the table.
        for number in map(int, reversed(PROBE.findall(text))):
            chip = _chip_for(mentions[number].dice, chips)
            if chip is not None and not _DAMAGE.match(drawn, mentions[number].end):
                meant[number] = chip
                break
    return meant


def _texts_about_tables(root: Element) -> Iterator[tuple[str, list[Element]]]:
    """Each text that may name a table's dice, with the chips of that table that it may stand for.

    These are the sentence that introduces a table, and a header that repeats its dice over a
    second group of columns.
    """
    for parent in root.iter():
        for before, table in pairwise(parent):
            if before.tag == "p" and table.tag == "table":
                sentence = "".join(before.itertext()).strip()
                if introduces_a_roll(without_probes(sentence)):
                    yield sentence, _chips_in(table)
    for row in root.iter("tr"):
        for position, cell in enumerate(row):
            if cell.tag != "th":
                continue
            words = "".join(cell.itertext()).strip()
            chips = [chip for earlier in row[:position] for chip in _chips_in(earlier)]
            if chips and without_probes(words) == without_probes("".join(chips[-1].itertext())):
                yield words, chips[-1:]


def _chip_for(dice: str, chips: list[Element]) -> Element | None:
    """The one chip that rolls these dice. Of two tables side by side, a sentence names neither."""
    matching = [
        chip for chip in chips if _plain(without_probes(chip.attrib["data-roll"])) == _plain(dice)
    ]
    return matching[0] if len(matching) == 1 else None


def _chips_in(element: Element) -> list[Element]:
    return [button for button in element.iter("button") if "data-table" in button.attrib]


def _plain(roll: str) -> str:
    """One spelling for "rolar: 1D%" and "d100"."""
    dice = roll.partition("//")[0].rpartition(":")[2].lower().replace(" ", "")
    return re.sub(r"\b1d", "d", dice).replace("%", "100")
