/** The "map_switch" block picks a panel's list or its map. The styles hide the other one. */

import { render } from "lit-html";
import { buttonsView } from "./buttons.js";

/** The key of the map that the player put away. A new map, or a new visit, starts in sight. */
let hiddenMap = 0;

export class MapSwitch extends HTMLElement {
  #map = 0;

  /** @param {number} key */
  set map(key) {
    this.#map = key;
    this.#draw();
  }

  #draw() {
    const showsList = hiddenMap === this.#map;
    this.dataset.shows = showsList ? "list" : "map";
    const list = { label: "Lista", selected: showsList };
    const map = { label: "Mapa", selected: !showsList };
    const view = buttonsView(
      { type: "buttons", actions: [list, map], layout: "segments" },
      (tapped) => {
        hiddenMap = tapped === list ? this.#map : 0;
        this.#draw();
      },
    );
    render(view, this);
  }
}
