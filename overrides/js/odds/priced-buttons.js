/** A form's priced buttons are those that show their odds. The engine gives each an `odds_key`. */

/** @import { Action, Block, Draft, Form } from "../engine/protocol.js" */

/**
 * The actions of some blocks, with those in their groups.
 *
 * @param {Block[]} blocks
 * @returns {Generator<Action>}
 */
function* actionsOf(blocks) {
  for (const block of blocks) {
    if (block.type === "group") yield* actionsOf(block.blocks);
    if (block.type === "picks") yield* actionsOf(block.picks.flatMap((pick) => pick.blocks));
    if (block.type === "buttons") yield* block.actions;
    if (block.type === "counter") {
      if (block.less) yield block.less;
      if (block.more) yield block.more;
    }
  }
}

/**
 * Each priced button on show, with the draft that a tap on it gives. A closed fold or pick
 * hides its own.
 *
 * @param {Form} form
 * @param {Element} sheet The roll sheet that has drawn the form.
 * @returns {Generator<{ button: Element, draft: Draft }>}
 */
export function* pricedButtons({ ask, blocks }, sheet) {
  for (const action of actionsOf(ask ? [ask, ...blocks] : blocks)) {
    const draft = action.roll ?? action.form;
    if (!action.odds_key || !draft) continue;
    const button = sheet.querySelector(`[data-odds-key="${CSS.escape(action.odds_key)}"]`);
    if (button && !button.closest("details:not([open]), [hidden]")) yield { button, draft };
  }
}
