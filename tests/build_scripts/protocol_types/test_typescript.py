import importlib.util
import sys

import pytest

from build_scripts.protocol_types.typescript import declarations

IMPORTS = "from typing import Any, Literal, NotRequired, TypedDict\n"


@pytest.fixture
def translate(tmp_path, monkeypatch):
    def translate(source):
        file = tmp_path / "shapes.py"
        file.write_text(IMPORTS + source)
        spec = importlib.util.spec_from_file_location("shapes", file)
        module = importlib.util.module_from_spec(spec)
        monkeypatch.setitem(sys.modules, "shapes", module)
        spec.loader.exec_module(module)
        return declarations(module)

    return translate


@pytest.mark.parametrize(
    ("python", "typescript"),
    [
        ("str", "x: string"),
        ("int", "x: number"),
        ("float", "x: number"),
        ("bool", "x: boolean"),
        ("int | None", "x: number | null"),
        ("NotRequired[str]", "x?: string"),
        ("list[list[int]]", "x: number[][]"),
        ("list[str | None]", "x: (string | null)[]"),
        ("dict[str, Any]", "x: Record<string, unknown>"),
        ("Literal['a', 'b']", 'x: "a" | "b"'),
        ("'list[Shape]'", "x: Shape[]"),
    ],
)
def test_a_field_keeps_its_type(translate, python, typescript):
    assert f"  {typescript};\n" in translate(f"class Shape(TypedDict):\n    x: {python}")


def test_a_shape_has_its_docstring_and_the_fields_that_it_inherits(translate):
    source = '''
class Die(TypedDict):
    """A die."""
    sides: int

class Rolled(Die, total=False):
    """A rolled die.

    The face may be hidden.
    """
    face: int
'''
    expected = """\
/** A die. */
export interface Die {
  sides: number;
}

/**
 * A rolled die.
 *
 * The face may be hidden.
 */
export interface Rolled {
  sides: number;
  face?: number;
}
"""
    assert translate(source) == expected


def test_an_alias_has_the_comment_above_it_and_is_used_by_name(translate):
    source = """
# How a roll went.
Tone = Literal["good", "bad"]

class Line(TypedDict):
    tone: Tone | None
"""
    written = translate(source)
    assert '/** How a roll went. */\nexport type Tone = "good" | "bad";\n' in written
    assert "  tone: Tone | null;\n" in written


@pytest.mark.parametrize("python", ["set[int]", "bytes", "dict[int, str]"])
def test_a_type_that_json_cannot_carry_is_an_error(translate, python):
    with pytest.raises(TypeError, match="no translation into TypeScript"):
        translate(f"class Shape(TypedDict):\n    x: {python}")
