"""The block that describes a sheet on paper."""

from typing import Literal, TypedDict


class PrintedBox(TypedDict):
    """A box on a printed sheet. `span` is how many of a line's six columns the box takes."""

    label: str
    value: str
    span: int


class PrintedSection(TypedDict):
    """A titled part of a printed sheet."""

    title: str
    boxes: list[PrintedBox]


class Printout(TypedDict):
    """A sheet on paper. Unless it is `filled`, only the blank sheet can be printed."""

    type: Literal["printout"]
    sections: list[PrintedSection]
    filled: bool
