/** The map's bundle. `Board` draws any map and reports gestures, and `LiveMap` is a game's own. */

export { Board } from "./board.js";
export { LiveMap } from "./live-map.js";
