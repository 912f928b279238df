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
    document.addEventListener("visibilitychange", this.#syncWithoutTap);
    this.#syncWithoutTap();
  }

  disconnectedCallback() {
    document.removeEventListener("visibilitychange", this.#syncWithoutTap);
    this.#syncWithoutTap();
  }

  // Safari grants a page's first lock only during a tap, so a refusal with no tap proves nothing.
  #syncWithoutTap = () => this.#sync(() => document.addEventListener("click", this.#syncOnTap));

  #syncOnTap = () =>
    this.#sync(() =>
      toast.refuse(
        "O navegador não deixou manter a tela acesa. A economia de bateria está ligada?",
      ),
    );

  /**
   * Takes or releases the lock, as the switch and the page now call for.
   *
   * @param {() => void} onRefusal
   */
  #sync(onRefusal) {
    document.removeEventListener("click", this.#syncOnTap);
    this.#lock?.then((lock) => lock?.release());
    this.#lock = null;
    if (!this.isConnected) return;
    if (!document.hidden && prefers("awake")) {
      const request = navigator.wakeLock.request("screen").catch(() => {
        if (this.#lock === request) onRefusal();
        return null;
      });
      this.#lock = request;
    }
    const toggle = () => {
      togglePreference("awake");
      this.#syncOnTap();
    };
    render(
      html`<span class="rv-options">${actionButton({ label: "Manter a tela acesa", style: "switch", selected: prefers("awake") }, toggle)}</span>`,
      this,
    );
  }
}
