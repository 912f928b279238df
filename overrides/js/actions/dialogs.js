/** The dialogs that an action can open. Every page has one of each. */

/** @import { FullScreen } from "../panels/full-screen.js" */
/** @import { RollSheet } from "../roll-sheet/roll-sheet.js" */
/** @import { ShareDialog } from "../share/share-dialog.js" */

export const fullScreen = () =>
  /** @type {FullScreen} */ (document.querySelector("rv-full-screen"));
export const rollSheet = () => /** @type {RollSheet} */ (document.querySelector("rv-roll-sheet"));
export const shareDialog = () => /** @type {ShareDialog} */ (document.querySelector("rv-share"));
