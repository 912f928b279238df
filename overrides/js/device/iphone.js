/**
 * Whether the page runs in an iPhone's browser or in its Home Screen app. The app, Safari and a
 * chat's own browser each have separate storage.
 */

const { standalone } = /** @type {{ standalone?: boolean }} */ (navigator);

/** Only Apple's browsers define `standalone`, and among them a Mac has no touch screen. */
const isIphone = standalone !== undefined && navigator.maxTouchPoints > 0;

export const inIphoneBrowser = isIphone && !standalone;
export const inIphoneApp = isIphone && standalone === true;
