/**
 * A name must not reorder the line around it, as U+202E or a Hebrew letter does to "6 → 5".
 *
 * Names reach the screen inside lines that the engine composed, some of them stored long ago. So
 * the text is mended as it is drawn, and what is saved or typed stays as it is.
 */

const PLACES_WITH_NAMES = ".rv-panel, .rv-sheet, .rv-dock, .rv-toast, rv-resume";

const CONTROL = "[\\u061c\\u200f\\u202a-\\u202e\\u2066-\\u2069]";
const RIGHT_TO_LEFT =
  "[\\u0590-\\u08ff\\ufb1d-\\ufdff\\ufe70-\\ufefc\\u{10800}-\\u{10fff}\\u{1e800}-\\u{1efff}]";

const AFFECTS_DIRECTION = new RegExp(`${CONTROL}|${RIGHT_TO_LEFT}`, "u");
const CONTROLS = new RegExp(CONTROL, "gu");
const RIGHT_TO_LEFT_WORDS = new RegExp(
  `${RIGHT_TO_LEFT}+(?:[ \\u200c\\u200d-]+${RIGHT_TO_LEFT}+)*`,
  "gu",
);

/**
 * The text without its direction controls, and with each run of right-to-left words isolated.
 *
 * @param {string} text
 */
const isolated = (text) =>
  text.replace(CONTROLS, "").replace(RIGHT_TO_LEFT_WORDS, "\u2067$&\u2069");

/** @param {Node} node */
function isolateWithin(node) {
  const text = node.textContent ?? "";
  if (!AFFECTS_DIRECTION.test(text)) return;
  for (const child of node.childNodes) isolateWithin(child);
  if (!(node instanceof Text) || !node.parentElement?.closest(PLACES_WITH_NAMES)) return;
  // Writing the same text again would call the observer for ever.
  if (isolated(text) !== text) node.data = isolated(text);
}

export function isolateNames() {
  const observer = new MutationObserver((changes) => {
    for (const { type, target, addedNodes } of changes) {
      if (type === "characterData") isolateWithin(target);
      for (const node of addedNodes) isolateWithin(node);
    }
  });
  observer.observe(document.body, { subtree: true, childList: true, characterData: true });
}
