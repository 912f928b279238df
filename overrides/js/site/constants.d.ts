// The addresses of the scripts that load on demand, relative to the page's bundle. The build
// replaces each with its value.
declare const FINDER_SCRIPT: string;
declare const QR_SCRIPT: string;
declare const MAP_SCRIPT: string;
declare const MAP_STYLE: string;
