"""A file has one name on every system."""

import re

import pytest

from build_scripts.common.site_paths import name_mistakes, site_path


@pytest.mark.parametrize(
    ("saved", "name"),
    [("Poc\u0327a\u0303o/A B.MD", "Poção/A B.md"), ("a.markdown", "a.md"), ("a.PNG", "a.PNG")],
)
def test_a_files_name_in_the_site(saved, name):
    assert site_path(saved) == name


@pytest.mark.parametrize(
    ("files", "problem"),
    [
        ([("a.md", "a/index.html"), ("A.md", "A/index.html")], "docs/a.md:1: .* que docs/A.md"),
        ([("a.md", "a/index.html"), ("a", "a")], "docs/a.md:1: .* que docs/a\\."),
        ([("sw.js", "sw.js")], "docs/sw.js:1: .* do próprio site"),
        ([("a\udce7.md", "a\udce7/index.html")], r"docs/a\?.md:1: .* ilegíveis"),
    ],
)
def test_names_that_cannot_be_published(files, problem):
    (found,) = name_mistakes([*files, ("b.md", "b/index.html")], ["sw.js"], "docs").values()
    assert re.match(problem, found)
