/**
 * A badge shows the chance that a form's button gives. Badges lie over the buttons, so nothing
 * moves when they come.
 */

/** @import { Chances, Goal, Tap } from "./ask.js" */

/**
 * @param {Element} sheet
 * @param {Tap} tap
 */
export function buttonOf(sheet, { group, at }) {
  const controls = sheet.querySelectorAll(":is([data-form] > .rv-blocks, footer) .rv-control");
  const control = [...controls].find((each) => each.getAttribute("aria-label") === group);
  return control?.querySelectorAll("button")[at];
}

/**
 * @param {Element} button
 * @param {Chances | undefined} after The odds that a tap on the button gives.
 * @param {Goal | null | undefined} now
 */
export function showBadge(button, after, now) {
  const goal = after?.goal;
  if (!goal || (now && now.name !== goal.name)) return;
  const removes = button.getAttribute("aria-pressed") === "true";
  const change = !now || goal.percent === now.percent ? 0 : Math.sign(goal.chance - now.chance);
  const sign = removes ? "sem: " : ["▼ ", "", "▲ "][change + 1];
  const words = `${after.supposed ? "cerca de " : ""}${goal.percent} de ${goal.name}`;
  button.setAttribute("data-odds", `${sign}${after.supposed ? "≈" : ""}${goal.percent}`);
  button.setAttribute("aria-description", removes ? `Sem isto, ${words}` : words);
}

/** @param {Element} sheet */
export function clearBadges(sheet) {
  for (const button of sheet.querySelectorAll("[data-odds]")) {
    button.removeAttribute("data-odds");
    button.removeAttribute("aria-description");
  }
}
