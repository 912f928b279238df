/** The module worker that runs rollerlib. Only client.js talks to the worker. */

import { startPython } from "./python.js";

/** @import { WorkerMessage } from "./messages.js" */

/** @param {WorkerMessage} message */
const tell = (message) => postMessage(message);

/**
 * @param {(request: string) => string} handle
 * @param {string} request
 * @returns {WorkerMessage}
 */
function answer(handle, request) {
  try {
    return { type: "reply", json: handle(request) };
  } catch (error) {
    // The interpreter survives a Python exception. After anything else it cannot be trusted.
    const survived = error instanceof Error && error.name === "PythonError";
    return { type: survived ? "error" : "failed", message: String(error) };
  }
}

startPython((fraction) => tell({ type: "progress", fraction })).then(
  ({ handle, saveToCache }) => {
    addEventListener("message", ({ data }) => tell(answer(handle, data)));
    tell({ type: "ready" });
    saveToCache().then(() => tell({ type: "stored" }));
  },
  (error) => tell({ type: "failed", message: String(error) }),
);
