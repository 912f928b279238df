/**
 * A part of a page that the campaign's switches change. The build has drawn each variant as a child,
 * with the settings that give it in `data-when`. The first child is the default one.
 */

import { store } from "../campaign/store.js";

/** @type {Record<string, string>} The switches that the open campaign has changed, by ruling. */
let changed = {};

export class SwitchedElement extends HTMLElement {
  connectedCallback() {
    this.showVariant();
  }

  showVariant() {
    const rulings = this.dataset.switches?.split(" ") ?? [];
    const setting = rulings
      .filter((ruling) => changed[ruling])
      .map((ruling) => `${ruling}=${changed[ruling]}`)
      .join(",");
    const variants = [...this.children];
    const match = variants.find((each) =>
      each.getAttribute("data-when")?.split(" ").includes(setting),
    );
    const shown = match ?? this.firstElementChild;
    for (const variant of variants) variant.toggleAttribute("hidden", variant !== shown);
  }
}

/** Makes the page follow the switches of the open campaign, as its stored views have them. */
export function followSwitches() {
  const latest = store.views?.switches ?? {};
  if (JSON.stringify(latest) === JSON.stringify(changed)) return;
  changed = latest;
  for (const element of document.querySelectorAll("rv-switched")) {
    if (element instanceof SwitchedElement) element.showVariant();
  }
}
