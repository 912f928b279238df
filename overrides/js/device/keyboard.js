/**
 * An iPhone's keyboard lies over the page, where other phones make the page shorter. This tells the
 * styles which part of the screen is left, so that a dialog stays within that part.
 */

const root = document.documentElement;

/** @param {VisualViewport} visible */
function markVisiblePart({ height, offsetTop, scale }) {
  // A pinch shrinks the visual viewport too, and a dialog must not follow that.
  const covered = scale < 1.01 && root.clientHeight - height > 1;
  root.toggleAttribute("data-keyboard", covered);
  if (!covered) return;
  root.style.setProperty("--rv-viewport-top", `${offsetTop}px`);
  root.style.setProperty("--rv-viewport-height", `${height}px`);
}

/** Scrolls a dialog that the keyboard has made shorter to the field that is being typed in. */
function revealFocusedField() {
  const field = document.activeElement;
  if (root.hasAttribute("data-keyboard") && field?.matches("dialog :is(input, textarea)")) {
    // A form's buttons are wanted as soon as the typing ends.
    (field.closest("form") ?? field).scrollIntoView({ block: "nearest" });
  }
}

export function followKeyboard() {
  const visible = window.visualViewport;
  if (!visible) return;
  visible.addEventListener("scroll", () => markVisiblePart(visible));
  visible.addEventListener("resize", () => {
    markVisiblePart(visible);
    revealFocusedField();
  });
}
