/**
 * On iOS 18.2 to 18.5, CPython's wasm-gc trampoline crashes the tab (WebKit bug 293113). Those
 * phones get the slower trampoline in JavaScript, through build_scripts/engine/trampoline.py.
 */

// An iPad says that it is a Mac, and a worker has no touch points to tell the two apart. Chromium
// also names AppleWebKit, while Chrome on iOS calls itself CriOS.
const { userAgent, platform } = navigator;
const isWebKit =
  /^iP/.test(platform) || (userAgent.includes("AppleWebKit/") && !userAgent.includes("Chrome/"));

// WebKit gained `Suspending` after that bug was fixed. A browser's stated version proves nothing.
export const USE_JS_TRAMPOLINE = isWebKit && !("Suspending" in WebAssembly);
