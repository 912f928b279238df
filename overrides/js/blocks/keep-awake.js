/** The "awake" block is a switch that keeps the screen on while a Mesa is in sight. */

import { html, render } from "lit-html";
import { prefers, togglePreference } from "../device/preferences.js";
import { actionButton } from "../widgets/action-button.js";
import { toast } from "../widgets/toast.js";

export class KeepAwake extends HTMLElement {
  /** @type {Promise<WakeLockSentinel | null> | null} */
  #lock = null;

  connectedCallback() {
    if (!navigator.wakeLock) return;
    // The browser lets go of the lock whenever the page is hidden.
    document.addEventListener("visibilitychange", this.#sync);
    this.#sync();
  }

  disconnectedCallback() {
    document.removeEventListener("visibilitychange", this.#sync);
    this.#sync();
  }

  #sync = () => {
    this.#lock?.then((lock) => lock?.release());
    const wanted = this.isConnected && !document.hidden && prefers("awake");
    this.#lock = wanted ? this.#request() : null;
    if (!this.isConnected) return;
    const toggle = () => {
      togglePreference("awake");
      this.#sync();
    };
    render(
      html`<span class="rv-options">${actionButton({ label: "Manter a tela acesa", selected: prefers("awake") }, toggle)}</span>`,
      this,
    );
  };

  async #request() {
    try {
      return await navigator.wakeLock.request("screen");
    } catch {
      toast.refuse(
        "O navegador não deixou manter a tela acesa. A economia de bateria está ligada?",
      );
      return null;
    }
  }
}
