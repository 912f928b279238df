/**
 * This is all that the page's script has of the live table. It fetches the rest on the table's own
 * page, or when the open campaign is at a table.
 */

import { nothing } from "lit-html";
import { store } from "../campaign/store.js";
import { noticeView } from "../dock/storage-notices.js";
import { onPage } from "../site/navigation.js";
import { loadLiveTable } from "../site/on-demand.js";

const isWanted = () => Boolean(store.record.live || document.querySelector("rv-live"));

/** Fires "change" when the `notice` may have changed. */
class LiveLoader extends EventTarget {
  /** @type {"idle" | "loading" | "failed" | typeof import("./live.js")} */
  #script = "idle";

  start() {
    store.addEventListener("change", () => {
      if (this.#script === "idle") this.#load();
      else if (typeof this.#script === "string") this.#showState();
    });
    onPage(this.#load);
    addEventListener("online", this.#load);
  }

  /** The dock's line about the table. */
  notice() {
    if (typeof this.#script === "object") return this.#script.liveNotice();
    if (this.#script !== "failed" || !isWanted()) return nothing;
    return noticeView("A mesa ao vivo não carregou. Confira o sinal.", "Carregar", this.#load);
  }

  #load = async () => {
    if (!isWanted() || (this.#script !== "idle" && this.#script !== "failed")) return;
    this.#script = "loading";
    this.#showState();
    try {
      this.#script = await loadLiveTable();
      this.#script.liveTable.addEventListener("change", this.#announce);
      this.#announce();
    } catch {
      this.#script = "failed";
      this.#showState();
    }
  };

  /** Keeps `html[data-live]` true until the live table's own script does. */
  #showState() {
    const { dataset } = document.documentElement;
    if (!store.record.live || !HAS_LIVE_TABLE) delete dataset.live;
    else dataset.live = this.#script === "failed" ? "offline" : "connecting";
    this.#announce();
  }

  #announce = () => this.dispatchEvent(new Event("change"));
}

export const liveLoader = new LiveLoader();
