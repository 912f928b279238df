"""Accessibility checks on a page as it stands, with whatever dialog is open."""

from playwright.sync_api import Locator, Page

from tests.support.checkout import ROOT

_WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
_RUN = """async ([within, tags]) => {
  // A sheet that is still fading in has the wrong contrast.
  const ending = document.getAnimations().filter((a) => isFinite(a.effect.getTiming().iterations));
  await Promise.allSettled(ending.map((animation) => animation.finished));
  const options = { runOnly: tags, resultTypes: ["violations"], preload: false };
  const { violations } = await axe.run(within ?? document, options);
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`));
}"""


def violations(page: Page, within: str | None = None, only: str | None = None) -> list[str]:
    """What axe-core finds against WCAG 2.2 AA and its best practices. `within` is a selector.

    `only` names the one rule to run.
    """
    if not page.evaluate("'axe' in window"):
        page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text("utf-8"))
    return page.evaluate(_RUN, [within, [only] if only else [*_WCAG_22_AA, "best-practice"]])


def small_targets(controls: Locator) -> list[str]:
    """Those of the visible controls that are under 44 px either way. axe asks only for 24."""
    return controls.filter(visible=True).evaluate_all(
        """(controls) => controls.filter((control) => {
          const { width, height } = control.getBoundingClientRect();
          return Math.min(width, height) < 43.5;
        }).map((control) => control.outerHTML)"""
    )
