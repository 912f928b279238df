// The build replaces each of these with its value.

/** The worker's address, relative to the page's bundle. */
declare const ENGINE_WORKER: string;

/** The files that the worker needs, and the size in bytes of each as NAME.xz, beside it. */
declare const ENGINE_FILE_SIZES: Record<string, number>;

/** Pyodide's lock file, with no packages in it. */
declare const PYODIDE_LOCK: string;
