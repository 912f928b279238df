// The build replaces each of these with its value.

/** The worker's address, relative to the page's bundle. */
declare const ENGINE_WORKER: string;

/** The worker's files in the order of need, and the size in bytes of each as NAME.xz, beside it. */
declare const ENGINE_FILE_SIZES: Record<string, number>;

/** The worker that partials/start-engine.html starts on a return visit, and its events so far. */
declare var rvStartedEngine: { worker: Worker; events: Event[] } | undefined;

/** Pyodide's lock file, with no packages in it. */
declare const PYODIDE_LOCK: string;
