import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { dieWords, thrownFace } from "../widgets/die-shape.js";

/** @import { Thrown } from "../engine/protocol.js" */

/**
 * A die whose faces can be changed, each through the device's own picker.
 *
 * @param {Thrown} die
 * @param {boolean} current Whether the step on show is about this die.
 * @param {(faces: number[]) => void} change
 */
export function facePicker(die, current, change) {
  const { sides, faces, role } = die;
  const { name: dieName, caption } = dieWords(die);
  const all = Array.from({ length: sides }, (_, at) => at + 1);
  /** @type {(face: number, at: number) => unknown} */
  const picker = (face, at) => {
    const name = `Face: ${dieName}${at ? `, ${at + 1}ª rolagem` : ""}`;
    /** @param {Event} event */
    const picked = (event) => {
      const chosen = Number(/** @type {HTMLSelectElement} */ (event.target).value);
      change(faces.map((old, place) => (place === at ? chosen : old)));
    };
    const options = all.map(
      (each) =>
        html`<option value=${each} .selected=${live(each === face)}>${thrownFace(die, each).spoken}</option>`,
    );
    return html`${at ? html`<b>+</b>` : nothing}<span class="rv-face">${thrownFace(die, face).shape}<select aria-label=${name} @change=${picked}>${options}</select></span>`;
  };
  return html`
    <span class="rv-die" data-role=${role || nothing} ?data-current=${current}>
      <span class="rv-die-faces">${faces.map(picker)}</span>
      ${caption ? html`<small aria-hidden="true">${caption}</small>` : nothing}
    </span>
  `;
}
