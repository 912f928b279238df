"""What a page lets go of as play goes on. Megabytes are for `make bench`."""

from playwright.sync_api import expect

from tests.support.player import chip, close_sheet, settled, sheet, visit

ROLLS = 8
WATCH_RESULT = """() => {
  const result = document.querySelector("rv-roll-sheet [data-layout=next]");
  (window.results ??= []).push(new WeakRef(result));
}"""


def test_a_result_that_another_has_replaced_is_not_kept(page):
    visit(page, "outline/testes/")
    for _ in range(ROLLS):
        close_sheet(page)
        chip(page, "outline: ação 2 risco médio").tap()
        expect(sheet(page)).to_be_visible()
        settled(page)
        page.evaluate(WATCH_RESULT)
    page.context.new_cdp_session(page).send("HeapProfiler.collectGarbage")
    is_kept = page.evaluate("results.map((result) => result.deref() !== undefined)")
    # The browser itself may hold the one before the last, as where the focus was.
    assert is_kept[:-2] == [False] * (ROLLS - 2)
    assert is_kept[-1]
