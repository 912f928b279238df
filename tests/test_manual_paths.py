"""Every file that the contributors' manual names or links to exists."""

import re

import pytest

from tests.support.checkout import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs/dev").glob("*.md"))]
# The build writes these files.
BUILT = re.compile(r"sw\.js|.*HASH.*")


def prose_of(page):
    return re.sub(r"(?ms)^(`{3,}).*?^\1$", "", page.read_text("utf-8"))


@pytest.fixture(scope="module")
def files():
    folders = ("rollerlib", "build_scripts", "overrides", "tests")
    return [
        f"/{path.relative_to(ROOT).as_posix()}"
        for name in folders
        for path in (ROOT / name).rglob("*.*")
    ]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_source_file_that_a_page_names_exists(page, files):
    named = set(re.findall(r"`([\w./-]+\.(?:py|js|mjs|css))`", prose_of(page)))
    named = {name for name in named if not BUILT.fullmatch(name)}
    assert sorted(name for name in named if not any(f.endswith(f"/{name}") for f in files)) == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_of_a_page_leads_to_a_file_and_a_heading(page):
    without_code = re.sub(r"`[^`]*`", "", prose_of(page))
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", without_code):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"(?m)^#+ ([^`\n]*)", prose_of(target))
            assert anchor in [
                re.sub(r"[^\w -]", "", h.strip().lower()).replace(" ", "-") for h in headings
            ]
