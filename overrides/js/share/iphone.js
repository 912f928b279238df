/** On an iPhone, the app on the Home Screen, Safari and a chat's own browser each store apart. */

const { standalone } = /** @type {{ standalone?: boolean }} */ (navigator);

/** Only Apple's browsers define `standalone`, and among them a Mac has no touch screen. */
const handheld = standalone !== undefined && navigator.maxTouchPoints > 0;

export const inIphoneBrowser = handheld && !standalone;
export const inIphoneApp = handheld && standalone === true;
