/** The QR encoder is a bundle of its own, fetched the first time that something is shared. */

import { correction, generate } from "lean-qr";

/**
 * The largest code has 97 modules and their margin: three pixels each on a screen of 360, about
 * half a millimetre.
 */
const MAX_VERSION = 20;

/**
 * Draws a QR code, black on white in every theme, since many cameras read no other.
 *
 * @param {string} text
 * @returns {HTMLCanvasElement | null} Null if a camera could not read it off a phone.
 */
export function drawQrCode(text) {
  const canvas = document.createElement("canvas");
  try {
    const code = generate(text, { minCorrectionLevel: correction.L, maxVersion: MAX_VERSION });
    code.toCanvas(canvas, { on: [0, 0, 0], off: [255, 255, 255], pad: 4 });
    return canvas;
  } catch {
    return null;
  }
}
