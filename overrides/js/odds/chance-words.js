/** A goal's chance as a button shows it, and as a screen reader says it. */

/** @import { Chances } from "../engine/protocol.js" */

/** @param {Chances | undefined} chances */
export function chanceText(chances) {
  if (!chances?.goal) return "";
  return `${chances.supposed ? "≈" : ""}${chances.goal.percent}`;
}

/** @param {Chances | undefined} chances */
export function spokenChance(chances) {
  if (!chances?.goal) return "";
  return `${chances.supposed ? "cerca de " : ""}${chances.goal.percent} de ${chances.goal.name}`;
}
