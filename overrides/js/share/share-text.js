/** Copying and sharing a line of text from the page, with a toast for the outcome. */

import { toast } from "../widgets/toast.js";
import { copyToClipboard, sendToApp } from "./send-copy-download.js";

/** @import { Outcome } from "./send-copy-download.js" */

/** @param {Outcome} outcome */
export function toastOutcome({ words, failed }) {
  if (failed) toast.refuse(words);
  else toast.tell(words);
}

/** @param {string} text */
export const copyText = (text) => copyToClipboard(text).then(toastOutcome);

/** @param {string} text */
export const shareText = (text) =>
  sendToApp({ text }, () => copyToClipboard(text)).then(toastOutcome);
