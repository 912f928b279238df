/** The site's root, under whatever path it is published. The bundle sits in assets/rv/. */
export const ROOT = new URL("../../", import.meta.url);

/** Forks share an origin, so all that is stored is named after the site's path. */
export const STORE = `regras-vivas:${ROOT.pathname}`;

/** @param {string} path Relative to the root. */
export const siteUrl = (path) => new URL(path, ROOT).href;

/** The first folder of the page being read: "outline", "sw" or something else. */
export const currentSection = () => location.pathname.slice(ROOT.pathname.length).split("/")[0];

/** Whether the player has asked the browser to save data. Nothing is then fetched ahead of need. */
export const savesData = () =>
  /** @type {{ connection?: { saveData?: boolean } }} */ (navigator).connection?.saveData === true;
