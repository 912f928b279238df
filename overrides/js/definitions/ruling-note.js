/** A ruling's mark in running text opens a note under its paragraph, which stays where it is. */

import { html, render } from "lit-html";
import { navigate } from "../site/navigation.js";
import { icon } from "../widgets/icon.js";
import { rulingLead, rulingText } from "./definition-text.js";
import { definitions, loadDefinitions } from "./definitions.js";

/** A note would break the layout of these, so their marks open the pop-up. */
const NO_ROOM = "table, rv-example, .rv-flow, .rv-cards, .rv-panel, .rv-ruling-note";

/** @type {WeakMap<Element, Element>} The note that each mark has open. */
const openNotes = new WeakMap();

/** @param {HTMLAnchorElement} mark */
export function fitsNote(mark) {
  return mark.matches("article :is(p, li) [data-ruling]") && !mark.closest(NO_ROOM);
}

/** @param {HTMLAnchorElement} mark */
export async function toggleNote(mark) {
  if (openNotes.has(mark)) {
    closeNote(mark);
    return;
  }
  await loadDefinitions();
  // On a slow link, the reader may have tapped again or left the page by now.
  if (openNotes.has(mark) || !mark.isConnected) return;
  const ruling = definitions.rulings[mark.dataset.ruling ?? ""];
  if (!ruling) {
    navigate(mark.href);
    return;
  }

  const note = document.createElement("div");
  note.className = "rv-ruling-note";
  note.tabIndex = -1;
  note.setAttribute("role", "note");
  note.setAttribute("aria-label", ruling.title);
  note.addEventListener("keydown", (event) => {
    if (event.key === "Escape") closeNote(mark);
  });
  render(
    html`
      <button type="button" class="rv-icon-button" aria-label="Fechar a leitura" @click=${() => closeNote(mark)}>
        ${icon("close")}
      </button>
      ${rulingLead(ruling)}
      <p class="rv-ruling-title">${ruling.title}</p>
      ${rulingText(ruling)}
    `,
    note,
  );
  place(note, mark);
  openNotes.set(mark, note);
  mark.setAttribute("aria-expanded", "true");
  note.focus({ preventScroll: true });
  note.querySelector(".rv-ruling-title")?.scrollIntoView({ block: "nearest" });
}

/**
 * @param {Element} note
 * @param {Element} mark
 */
function place(note, mark) {
  const block = mark.closest("p, li");
  if (block?.matches("li:has(> .rv-faces)")) block.parentElement?.after(note);
  else if (block instanceof HTMLLIElement) block.append(note);
  else block?.after(note);
}

/** @param {HTMLAnchorElement} mark */
function closeNote(mark) {
  openNotes.get(mark)?.remove();
  openNotes.delete(mark);
  mark.setAttribute("aria-expanded", "false");
  mark.focus();
}
