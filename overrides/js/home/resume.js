/**
 * "Continuar" opens the home page of whoever has a game under way. Its room is settled once for each
 * visit to the page, so nothing moves under the thumb.
 */

import { html, nothing } from "lit-html";
import { openCampaign } from "../campaign/all-campaigns.js";
import { store } from "../campaign/store.js";
import { GAMES } from "../games/registry.js";
import { CampaignElement } from "../panels/campaign-element.js";
import { tokenView } from "../pieces/token.js";
import { siteUrl } from "../site/addresses.js";
import { navigate } from "../site/navigation.js";
import { emblem, icon } from "../widgets/icon.js";
import { arePlacesKnown, places } from "./places.js";

/** @import { Place } from "./places.js" */

const DAY_MS = 24 * 60 * 60 * 1000;

/** @param {number} time A time, which becomes "hoje", "ontem", "sábado" or "12/03/2026". */
function dayName(time) {
  const startOfDay = (/** @type {number} */ at) => new Date(at).setHours(0, 0, 0, 0);
  const daysAgo = Math.round((startOfDay(Date.now()) - startOfDay(time)) / DAY_MS);
  if (daysAgo === 0) return "hoje";
  if (daysAgo === 1) return "ontem";
  const date = new Date(time);
  if (daysAgo > 0 && daysAgo < 7) return date.toLocaleDateString("pt-BR", { weekday: "long" });
  return date.toLocaleDateString("pt-BR");
}

/** @param {Place} place */
async function goBackTo({ campaign, href }) {
  if (campaign !== store.id) await openCampaign(campaign);
  navigate(siteUrl(href));
}

/** @param {Place} place */
function cardView(place) {
  const { game, name, playedAt, sides, now, waiting } = place;
  const when = playedAt ? ` · ${dayName(playedAt)}` : "";
  const sideViews = sides.map((each) =>
    each.type === "token" ? tokenView(each) : html`<small>${each.text}</small>`,
  );
  return html`
    <section class="rv-resume" data-game=${game} aria-label="Onde você parou">
      <div class="rv-resume-words">
        <header>
          <div><span class="rv-overline">Mesa de ${GAMES[game].name}${when}</span> <b>${name}</b></div>
          ${emblem(game)}
        </header>
        ${sides.length > 0 ? html`<div class="rv-resume-sides">${sideViews}</div>` : nothing}
        <p>${now}</p>
        ${waiting ? html`<p class="rv-resume-waiting">${waiting}</p>` : nothing}
      </div>
      <button type="button" class="rv-button" data-style="primary" @click=${() => goBackTo(place)}>${icon("play")}Continuar</button>
    </section>
  `;
}

/** @param {Place} place */
const lineView = (place) => html`
  <button type="button" class="rv-button" data-style="item" @click=${() => goBackTo(place)}>
    ${emblem(place.game)}
    <span class="rv-button-words"><b>${place.name}</b> <small>${GAMES[place.game].name} · ${place.waiting || place.now}</small></span>
    ${icon("next")}
  </button>
`;

export class ResumeElement extends CampaignElement {
  /** Whether the page was painted before the campaigns were read, with the room made in advance. */
  #isLate = false;

  /** @override */
  connectedCallback() {
    this.#isLate = !arePlacesKnown;
    super.connectedCallback();
  }

  /** @override */
  changed() {
    if (!arePlacesKnown) return;
    if (this.dataset.places === undefined) this.#settleRoom();
    this.draw();
  }

  #settleRoom() {
    const count = places().length;
    const room = this.#isLate ? Number(document.documentElement.dataset.resume ?? 0) : count;
    const banner = this.parentElement?.nextElementSibling;
    if (room === 0 && count > 0 && banner?.matches(".rv-hero")) {
      // No release has counted the places on this device yet, so the card borrows the banner's room.
      this.style.height = `${banner.getBoundingClientRect().height}px`;
      banner.toggleAttribute("data-covered", true);
    }
    this.dataset.places = String(count === 0 ? 0 : Math.max(room, 1));
  }

  /** @override */
  view() {
    const [first, second] = places().slice(0, Number(this.dataset.places ?? 0));
    return html`${first ? cardView(first) : nothing}${second ? lineView(second) : nothing}`;
  }
}
