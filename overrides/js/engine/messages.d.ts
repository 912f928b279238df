/**
 * What the worker tells the page. Once it is ready, the page posts requests as JSON text, and each
 * gets one "reply" or "error", in order. After "failed" the worker is of no more use.
 * "stored" follows "ready", once the worker has kept what it could for its next start.
 */
export type WorkerMessage =
  | { type: "progress"; fraction: number }
  | { type: "ready" }
  | { type: "stored" }
  | { type: "reply"; json: string }
  | { type: "error"; message: string }
  | { type: "failed"; message: string };
