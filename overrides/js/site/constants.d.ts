// The addresses of the scripts that load on demand, relative to the page's bundle. The build
// replaces each with its value.
declare const FINDER_SCRIPT: string;
declare const QR_SCRIPT: string;
declare const LIVE_SCRIPT: string;
declare const TRANSPORT_SCRIPT: string;
declare const MAP_SCRIPT: string;
declare const MAP_STYLE: string;

/** False in a site with no relays, which has neither the live table's page nor its transport. */
declare const HAS_LIVE_TABLE: boolean;
