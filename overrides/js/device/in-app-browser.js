/**
 * Whether the page runs inside another app, such as Instagram or Telegram. Such a browser ignores a
 * download that the page makes, and keeps its storage apart from the phone's own browser.
 */

/** "; wv)" marks any Android app's own browser. */
const APP_NAMES = /Instagram|FBAN|FBAV|FB_IAB|Telegram|musical_ly|Snapchat|\bLine\/|; wv\)/;

// On an iPhone, Telegram sends Safari's user agent, and only these objects give it away.
export const inAppBrowser =
  APP_NAMES.test(navigator.userAgent) ||
  ["TelegramWebview", "TelegramWebviewProxy"].some((name) => name in window);
