/** The interface's line icons. */

import { html, svg } from "lit-html";

const PATHS = {
  book: "M12 6c-2-1.5-5-2-8-1.5v13c3-.5 6 0 8 1.5 2-1.5 5-2 8-1.5v-13c-3-.5-6 0-8 1.5v13",
  search: "M16 16l5 5M18 11a7 7 0 1 1-14 0 7 7 0 0 1 14 0",
  die: "M12 2.5l8.5 4.7v9.6L12 21.5l-8.5-4.7V7.2zM3.5 7.2L12 12l8.5-4.8M12 12v9.5",
  ficha: "M12 12a4 4 0 1 0 0-8 4 4 0 0 0 0 8M4.5 21c0-8 15-8 15 0",
  mesa: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 3v9l7.8 4.5M12 12l-7.8 4.5",
  undo: "M9 14L4 9l5-5M4 9h10.5a5.5 5.5 0 0 1 0 11H10",
  redo: "M15 14l5-5-5-5M20 9H9.5a5.5 5.5 0 0 0 0 11H14",
  share: "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
  code: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2.5v2.5M20 14v.01M14 20h.01M20 17.5V20h-2.5",
  copy: "M9 9h11v11H9zM15 5V4H4v11h1",
  link: "M10 14a4 4 0 0 0 5.7 0l3.6-3.6a4 4 0 0 0-5.7-5.7L12 6.3M14 10a4 4 0 0 0-5.7 0l-3.6 3.6a4 4 0 0 0 5.7 5.7l1.6-1.6",
  pin: "M8 3h8l-1 2v5l3 4v1H6v-1l3-4V5zM12 15v6",
  close: "M6 6l12 12M18 6L6 18",
  minus: "M6 12h12",
  plus: "M6 12h12M12 6v12",
};

/** @param {keyof typeof PATHS} name */
export const icon = (name) =>
  html`<svg class="rv-icon" viewBox="0 0 24 24" aria-hidden="true">${svg`<path d=${PATHS[name]}/>`}</svg>`;
