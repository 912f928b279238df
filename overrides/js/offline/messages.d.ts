/** What a page tells a service worker. A "check" comes with a port, which gets a `Checked`. */
export type PageMessage = { type: "take-over" } | { type: "check"; script: string };

export interface Checked {
  /** Every file of the worker's release is stored. */
  whole: boolean;
  /** The page's script belongs to that release. */
  current: boolean;
}
