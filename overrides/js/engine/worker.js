/** The module worker that runs rollerlib. Only client.js talks to the worker. */

import { startPython } from "./python.js";

/** @import { WorkerMessage } from "./messages.js" */

/** @param {WorkerMessage} message */
const tell = (message) => postMessage(message);

/** What the site's pages list for the panels to offer. Dice still roll if it cannot be had. */
const catalogText = fetch(new URL("../catalog.json", import.meta.url))
  .then((response) => response.json())
  .then(JSON.stringify, () => "{}");

/**
 * @param {() => string} handleRequest
 * @returns {WorkerMessage}
 */
function answer(handleRequest) {
  try {
    return { type: "reply", json: handleRequest() };
  } catch (error) {
    // The interpreter survives a Python exception. After anything else it cannot be trusted.
    const survived = error instanceof Error && error.name === "PythonError";
    return { type: survived ? "error" : "failed", message: String(error) };
  }
}

startPython((fraction) => tell({ type: "progress", fraction })).then(
  async ({ handle, saveToCache }) => {
    const catalog = await catalogText;
    addEventListener("message", ({ data }) => tell(answer(() => handle(data, catalog))));
    tell({ type: "ready" });
    saveToCache().then(() => tell({ type: "stored" }));
  },
  (error) => tell({ type: "failed", message: String(error) }),
);
