/**
 * The shapes that `rollerlib.api` sends. Python decides every word and value in them.
 *
 * @typedef {{ sides: number, faces: number[], label: string, role: string }} Thrown
 * @typedef {{ rule: string, text: string, dice: Thrown[], ruling: string }} Step
 *
 * @typedef {object} Result
 * @property {string} reading
 * @property {string} title
 * @property {string} outcome
 * @property {string} verdict
 * @property {string} detail
 * @property {string} tone
 * @property {string} rule
 * @property {Step[]} steps
 *
 * @typedef {{ label: string, text: string, selected: boolean, sides: number }} Option
 * @typedef {{ type: "options", label: string, options: Option[], extra: boolean }} Options
 *
 * @typedef {object} Stepper
 * @property {"stepper"} type
 * @property {string} label
 * @property {string} value
 * @property {string | null} less
 * @property {string | null} more
 * @property {boolean} extra
 *
 * @typedef {object} Form
 * @property {string} text
 * @property {string} title
 * @property {(Options | Stepper)[]} controls
 * @property {Options | null} ask
 * @property {string | null} ready
 * @property {string} preview
 * @property {string | null} refusal
 *
 * @typedef {{ message: string, place: [string, string, string] | null }} Refusal
 * @typedef {{ form?: Form, result?: Result, refusal?: Refusal }} Reply
 */

export {};
