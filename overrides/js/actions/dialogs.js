/** The two dialogs that an action can open. Every page has one of each. */

/** @import { RollSheet } from "../roll-sheet/roll-sheet.js" */
/** @import { ShareDialog } from "../share/share-dialog.js" */

export const rollSheet = () => /** @type {RollSheet} */ (document.querySelector("rv-roll-sheet"));
export const shareDialog = () => /** @type {ShareDialog} */ (document.querySelector("rv-share"));
