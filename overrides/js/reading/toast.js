/** A few words that confirm a tap, and then go away. */

const region = document.createElement("div");
region.className = "rv-toast";
region.setAttribute("aria-live", "polite");
document.body.append(region);
let timer = 0;

/** @param {string} words */
export function toast(words) {
  region.replaceChildren(Object.assign(document.createElement("span"), { textContent: words }));
  clearTimeout(timer);
  timer = window.setTimeout(() => region.replaceChildren(), 4000);
}
