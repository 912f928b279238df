/** The pill in the header that says whether the table is live, and how many are there. */

import { html, nothing, render } from "lit-html";
import { siteUrl } from "../site/addresses.js";
import { liveTable } from "./live-table.js";
import { memberName, STATE_NAMES } from "./status-words.js";

function pillView() {
  const { status } = liveTable;
  if (!status) return nothing;
  const { state, members } = status;
  const isReached = state === "live" || state === "sending";
  const others = members.length > 0 ? `Com ${members.map(memberName).join(", ")}` : "Só você";
  const count = html`<b>${members.length + 1}</b><span class="rv-spoken">na mesa. ${others}</span>`;
  return html`
    <a class="rv-live-pill" href=${siteUrl("mesa/ao-vivo/")} title=${isReached ? others : nothing}>
      <span>${STATE_NAMES[state]}</span>${isReached ? count : nothing}
    </a>
  `;
}

export function showLiveStatusInHeader() {
  const place = document.createElement("span");
  document.querySelector(".md-header__title")?.after(place);
  liveTable.addEventListener("change", () => render(pillView(), place));
}
