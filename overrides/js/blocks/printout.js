/** The "printout" block is a character's sheet on paper. On screen only its buttons show. */

import { html, nothing } from "lit-html";
import { actionButton } from "../widgets/action-button.js";

/** @import { Printout } from "../engine/protocol.js" */

/** @type {(blank: boolean) => (event: Event) => void} */
const printHandler = (blank) => (event) => {
  const sheet = /** @type {Element} */ (event.currentTarget).closest(".rv-printout");
  sheet?.toggleAttribute("data-blank", blank);
  addEventListener("afterprint", () => sheet?.removeAttribute("data-blank"), { once: true });
  print();
};

/** @param {Printout} printout */
export const printoutView = ({ sections, filled }) => html`
  <div class="rv-printout">
    <span class="rv-options">
      ${filled ? actionButton({ label: "Imprimir a ficha" }, printHandler(false)) : nothing}
      ${actionButton({ label: "Imprimir em branco" }, printHandler(true))}
    </span>
    ${sections.map(
      ({ title, boxes }) => html`
        <section>
          <h2>${title}</h2>
          ${boxes.map(({ label, value, span }) => html`<p style="grid-column: span ${span}"><small>${label}</small><span>${value}</span></p>`)}
        </section>
      `,
    )}
  </div>
`;
