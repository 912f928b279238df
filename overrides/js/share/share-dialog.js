/**
 * The share dialog hands something to another phone, or shows what came from one and asks what to
 * do with it.
 */

import { html, nothing, render } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { runAction } from "../actions/run-action.js";
import { store } from "../campaign/store.js";
import { loadDefinitions } from "../definitions/definitions.js";
import { engine } from "../engine/client.js";
import { ROOT, siteUrl } from "../site/addresses.js";
import { closeOnBack, navigate } from "../site/navigation.js";
import { loadQr } from "../site/on-demand.js";
import { failureView, retryButton, waitingView } from "../widgets/engine-status.js";
import { icon } from "../widgets/icon.js";
import { refusalView } from "../widgets/refusal.js";
import { offerView } from "./offer-view.js";
import { previewView } from "./preview-view.js";

/** @import { Action, Reply, Request, ShareOrder } from "../engine/protocol.js" */
/** @import { QrCode, ReportOutcome } from "./offer-view.js" */

/** An invitation to a live table may be pasted wherever a link may. Its own page reads it. */
const INVITATION = /(?:#|%23)(mesa\d+-[\w-]*)/i;
/** @import { Outcome } from "./send-copy-download.js" */

/**
 * @typedef {object} Showing What the dialog shows. `reply` and `retry` are unset until the engine answers.
 * @property {string} title
 * @property {string} [link] The text that a preview came in.
 * @property {Reply} [reply]
 * @property {() => void} [retry]
 * @property {QrCode} [code]
 * @property {Outcome} [outcome] The outcome of the latest copy or download.
 * @property {boolean} [chosen]
 */

/**
 * @param {string} link
 * @returns {Promise<QrCode>}
 */
async function qrCodeOf(link) {
  try {
    const { drawQrCode } = await loadQr();
    return drawQrCode(link) ?? "too large";
  } catch {
    return "failed";
  }
}

export class ShareDialog extends HTMLElement {
  /** @type {Showing | null} */
  #showing = null;
  /** @type {(() => void) | null} */
  #stopClosingOnBack = null;
  /** This is called once the player has seen the answer, or has given up on it. */
  #onSeen = () => {};

  connectedCallback() {
    engine.addEventListener("change", () => {
      if (!this.#showing?.reply) this.#render();
    });
  }

  /**
   * Offers something to share. The link is made now, so that the next tap can send it with nothing
   * to wait for.
   *
   * @param {ShareOrder} what
   * @param {HTMLElement} source
   */
  async offer(what, source) {
    // Closing returns the focus here. Safari does not focus a tapped button by itself.
    if (!this.#showing) source.focus({ preventScroll: true });
    // A change of choices leaves the dialog as it is until the new link is there.
    const { reply, code } = this.#showing?.reply?.offer ? this.#showing : {};
    const showing = { title: "Compartilhar", reply, code };
    await this.#ask(showing, { op: "share", what, root: ROOT.href });
    const link = showing.reply?.offer?.link;
    showing.code = link ? await qrCodeOf(link) : undefined;
    this.#render();
  }

  /** @param {string} link An address, or any message that has one. */
  async receive(link) {
    const invitation = HAS_LIVE_TABLE && link.replace(/\s/g, "").match(INVITATION)?.[1];
    if (invitation) return navigate(siteUrl(`mesa/ao-vivo/#${invitation}`));
    loadDefinitions().then(() => this.#render());
    return this.#ask({ title: "Link recebido", link }, { op: "receive", text: link });
  }

  /** @param {Reply} reply The engine's reading of a shared file. */
  showFile(reply) {
    this.#open({ title: "Arquivo recebido", reply });
  }

  /**
   * @param {Showing} showing
   * @param {Request} request
   * @returns {Promise<void>}
   */
  #ask(showing, request) {
    this.#open(showing);
    return new Promise((resolve) => {
      this.#onSeen = resolve;
      const ask = async () => {
        showing.retry = undefined;
        this.#render();
        try {
          showing.reply = await store.query(request);
          resolve();
        } catch {
          Object.assign(showing, { reply: undefined, retry: ask });
        }
        this.#render();
      };
      ask();
    });
  }

  /** @param {Showing} showing */
  #open(showing) {
    this.#showing = showing;
    this.#stopClosingOnBack ??= closeOnBack(this.#close);
    this.#render();
    const dialog = this.querySelector("dialog");
    if (!dialog || dialog.open) return;
    dialog.showModal();
    // No button gets the focus: a player who pastes a link may press Enter out of habit.
    dialog.focus();
  }

  #close = () => {
    this.#stopClosingOnBack?.();
    this.#stopClosingOnBack = null;
    this.#showing = null;
    this.#onSeen();
    this.querySelector("dialog")?.close();
    render(nothing, this);
  };

  /** @type {(action: Action, event: Event) => Promise<void>} */
  #choose = async (action, event) => {
    const showing = this.#showing;
    if (!showing || showing.chosen) return;
    showing.chosen = true;
    // A roll opens the roll sheet, which this dialog would cover.
    if (!action.send) this.#close();
    await runAction(action, event);
    if (this.#showing === showing) this.#close();
  };

  /**
   * Applies a part of a shared result. A button that leads nowhere leaves other parts to apply, so
   * the link is shown again.
   *
   * @type {(action: Action, event: Event) => Promise<void>}
   */
  #apply = async (action, event) => {
    const link = this.#showing?.link;
    await this.#choose(action, event);
    if (link && action.send && !action.href) await this.receive(link);
  };

  /** @type {ReportOutcome} Shows an outcome in the dialog, which covers the page's toast. */
  #report = async (outcome) => {
    const showing = this.#showing;
    if (showing) showing.outcome = await outcome;
    this.#render();
  };

  /**
   * @param {Showing} showing
   * @returns {{ body: unknown, footer?: unknown }}
   */
  #content({ reply, retry, code, link = "" }) {
    const on = {
      choose: this.#choose,
      apply: this.#apply,
      close: this.#close,
      report: this.#report,
    };
    if (reply?.offer) return offerView(reply.offer, code, this.#report);
    if (reply?.preview) return previewView(reply.preview, link, on);
    if (reply?.refusal) return { body: refusalView({ message: reply.refusal.message }) };
    if (!retry) return { body: engine.state === "ready" ? nothing : waitingView("") };
    return {
      body: failureView(),
      footer: retryButton(retry),
    };
  }

  #render() {
    const showing = this.#showing;
    if (!showing) return;
    const { body, footer } = this.#content(showing);
    const { title } = showing.reply?.offer ?? showing.reply?.preview ?? showing;
    // Each outcome gets a new node, so that a second copy is announced too.
    const { outcome } = showing;
    const status = outcome?.words ? keyed(outcome, html`<span>${outcome.words}</span>`) : nothing;
    const hadFocus = this.contains(document.activeElement);
    /** @param {Event} event */
    const closed = ({ target }) => {
      if (/** @type {Element} */ (target).isConnected) this.#close();
    };
    render(
      html`
        <dialog class="rv-sheet rv-share" aria-labelledby="rv-share-title" tabindex="-1" @close=${closed}>
          <header role="none">
            <h2 id="rv-share-title" aria-live="polite">${title}</h2>
            <button type="button" class="rv-icon-button" aria-label="Fechar" @click=${this.#close}>${icon("close")}</button>
          </header>
          <div class="rv-sheet-body" tabindex="0"><div class="rv-blocks">${body}</div></div>
          <footer role="none">
            <div class="rv-share-status" aria-live="polite">${status}</div>
            <span class="rv-options">${footer}</span>
          </footer>
        </dialog>
      `,
      this,
    );
    if (hadFocus && !this.contains(document.activeElement)) this.querySelector("dialog")?.focus();
  }
}
