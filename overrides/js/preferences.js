/** Switches that belong to this device, not to a campaign. */

import { STORE } from "./site.js";

/** @typedef {"physical" | "awake" | "no-odds"} Preference */

/** @type {Map<Preference, boolean>} Stands in for a blocked localStorage. */
const inMemory = new Map();

/** @param {Preference} name */
export function prefers(name) {
  try {
    return inMemory.get(name) ?? localStorage.getItem(`${STORE}${name}`) === "true";
  } catch {
    return false;
  }
}

/** @param {Preference} name */
export function togglePreference(name) {
  const on = !prefers(name);
  try {
    localStorage.setItem(`${STORE}${name}`, String(on));
  } catch {
    inMemory.set(name, on);
  }
  return on;
}
