// The build replaces each of these with its value.

/** The worker's address, relative to the page's bundle. */
declare const ENGINE_WORKER: string;

/** The worker's files in the order of need, and the size in bytes of each as NAME.xz, beside it. */
declare const ENGINE_FILE_SIZES: Record<string, number>;

/** What main.html starts on a return visit, and all that it has said since. */
declare var rvEarlyEngine: { worker: Worker; events: Event[] } | undefined;

/** Pyodide's lock file, with no packages in it. */
declare const PYODIDE_LOCK: string;
