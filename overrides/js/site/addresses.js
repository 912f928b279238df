/** Addresses within the site. */

/** The site's root, under whatever path it is published. The bundle sits in assets/rv/. */
export const ROOT = new URL("../../", import.meta.url);

/** @param {string} path A path relative to the site's root. */
export const siteUrl = (path) => new URL(path, ROOT).href;

/** The first folder of the page being read, which on a game's page is the game's id. */
export const currentSection = () => location.pathname.slice(ROOT.pathname.length).split("/")[0];
