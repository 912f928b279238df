import { ROOT } from "../site/addresses.js";

/**
 * The start of the name of all that the site stores. Forks share an origin, so the prefix holds the
 * site's path.
 */
export const STORAGE_PREFIX = `regras-vivas:${ROOT.pathname}`;
