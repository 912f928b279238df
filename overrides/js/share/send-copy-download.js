/**
 * The ways out of the page: the system's share dialog, the clipboard and a download.
 *
 * Safari allows the first two only within a tap, so nothing may be awaited before calling them.
 * Each function returns the words to show afterwards.
 */

import { inAppBrowser } from "../device/in-app-browser.js";

/** @typedef {{ words: string, failed?: boolean, sent?: boolean }} Outcome `sent` is set once another app has taken what was shared. */

/**
 * @param {string} text
 * @returns {Promise<Outcome>}
 */
export async function copyToClipboard(text) {
  try {
    await navigator.clipboard.writeText(text);
    return { words: "Copiado." };
  } catch {
    return {
      words: "O navegador não deixou copiar. Selecione o texto e copie à mão.",
      failed: true,
    };
  }
}

/**
 * @param {ShareData} data
 * @param {() => Outcome | Promise<Outcome>} otherwise What to do where the system has no share
 *   dialog, or refuses.
 * @returns {Promise<Outcome>}
 */
export async function sendToApp(data, otherwise) {
  if (!navigator.share || navigator.canShare?.(data) === false) return otherwise();
  try {
    await navigator.share(data);
    return { words: "", sent: true };
  } catch (error) {
    // The player closed the dialog, or tapped again while it was opening.
    const { name } = /** @type {Error} */ (error);
    if (name !== "AbortError" && name !== "InvalidStateError") return otherwise();
  }
  return { words: "" };
}

/**
 * @param {File} file
 * @returns {Outcome}
 */
export function downloadFile(file) {
  if (inAppBrowser) {
    return { words: "Este aplicativo não baixa arquivos. Abra no navegador.", failed: true };
  }
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  return { words: "Arquivo baixado." };
}
