/** The address of `qr.js`, relative to the page's bundle. The build replaces it with its value. */
declare const QR_SCRIPT: string;
