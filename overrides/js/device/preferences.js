/** Switches that belong to this device, not to a campaign. */

import { STORAGE_PREFIX } from "./storage-prefix.js";

/** @typedef {"physical" | "awake" | "no-odds"} Preference */

/** @type {Map<Preference, boolean>} The preferences, where localStorage is blocked. */
const inMemory = new Map();

/** @param {Preference} name */
export function prefers(name) {
  try {
    return inMemory.get(name) ?? localStorage.getItem(`${STORAGE_PREFIX}${name}`) === "true";
  } catch {
    return false;
  }
}

/** @param {Preference} name */
export function togglePreference(name) {
  const on = !prefers(name);
  try {
    localStorage.setItem(`${STORAGE_PREFIX}${name}`, String(on));
  } catch {
    inMemory.set(name, on);
  }
  return on;
}
