/**
 * The shapes that `rollerlib.api` sends. Python decides every word and value in them.
 *
 * @typedef {{ sides: number, faces: number[], label: string, role: string }} Thrown
 * @typedef {{ rule: string, text: string, dice: Thrown[], ruling: string }} Step
 * @typedef {{ do: string, value?: string | number }} Command
 * @typedef {{ text: string, actor?: number, table?: object | null }} Draft A roll's text, and who is in it or the author's table that it is read on.
 *
 * @typedef {object} Action
 * @property {string} label
 * @property {Command} [send]
 * @property {Draft} [roll]
 * @property {Draft} [form]
 * @property {string} [panel]
 * @property {string} [href]
 * @property {object} [share] What to share, as the request of that name takes it.
 * @property {string} [hint]
 * @property {string} [name]
 * @property {boolean} [selected]
 * @property {string} [refusal]
 * @property {string} [style]
 * @property {boolean} [once]
 * @property {number} [sides]
 *
 * @typedef {{ type: "text", text: string, tone?: string, ruling?: string }} Text
 * @typedef {{ type: "buttons", label?: string, actions: Action[], ruling?: string, layout?: string }} Buttons
 * @typedef {{ type: "counter", label: string, value: string, less?: Action, more?: Action, ruling?: string, hint?: string }} Counter
 * @typedef {{ type: "field", label: string, value: string, send: Command, long: boolean }} Field
 * @typedef {{ type: "entry", label: string, example: string, actions: Action[], numeric?: boolean }} Entry
 * @typedef {{ type: "group", title?: string, blocks: Block[], fold?: boolean, layout?: string, key?: number }} Group
 * @typedef {{ type: "row", key: number, title: string, badge?: string, detail?: string, tone?: string, current?: boolean, open: Action, actions?: Action[] }} Row
 * @typedef {{ type: "awake" }} Awake
 * @typedef {{ type: "printout", filled: boolean, sections: { title: string, boxes: { label: string, value: string, span: number }[] }[] }} Printout
 *
 * @typedef {object} Clock
 * @property {"clock"} type
 * @property {number} key
 * @property {string} name
 * @property {number} size
 * @property {number} filled
 * @property {string} caption
 * @property {boolean} locked
 * @property {Command} send
 * @property {Action | null} less
 * @property {Action | null} more
 * @property {Action} edit
 *
 * @typedef {Text | Buttons | Counter | Field | Entry | Group | Row | Clock | Awake | Printout} Block
 * @typedef {{ title: string, blocks: Block[] }} Panel
 *
 * @typedef {object} Form A roll before its dice. It has a refusal, an ask or a ready draft.
 * @property {string} title
 * @property {string} rule
 * @property {Draft} draft
 * @property {Block[]} blocks
 * @property {string} preview
 * @property {string | null} refusal
 * @property {Block | null} ask
 * @property {Draft | null} ready
 * @property {boolean} costly
 * @property {boolean} diceless It only reads a total or takes a stance, so it has no odds.
 *
 * @typedef {object} Result
 * @property {number} id
 * @property {string} title
 * @property {string} reading
 * @property {string} outcome
 * @property {string} verdict
 * @property {string} detail
 * @property {string} tone
 * @property {string} rule
 * @property {Step[]} steps
 * @property {string[]} notes
 * @property {string} summary
 * @property {Block[]} next
 * @property {Form | null} form
 *
 * @typedef {object} Paused
 * @property {string} title
 * @property {Step[]} steps
 * @property {Thrown[]} dice
 * @property {string} prompt
 * @property {boolean} physical
 * @property {Block | null} ask
 * @property {Action} cancel
 *
 * @typedef {object} Views
 * @property {string} name
 * @property {Command} rename
 * @property {string} contents
 * @property {string} game
 * @property {string[]} tables The kinds of reply table that still hold.
 * @property {Record<string, string>} characters
 * @property {Record<string, Form | null>} starters
 * @property {Result | null} last
 * @property {Paused | null} paused
 * @property {Record<string, Panel>} panels
 *
 * @typedef {object} Offer Something to share. It has a link or a file.
 * @property {string} title
 * @property {string | null} link
 * @property {{ name: string, text: string } | null} file
 * @property {string} line A roll's result, for a chat.
 * @property {Block[]} blocks
 *
 * @typedef {Pick<Result, "steps" | "verdict" | "detail" | "tone">} Verdict
 * @typedef {Panel & { choices: Action[], result?: Verdict }} Preview Of something that was shared.
 *
 * @typedef {{ at: string, text: string }} Line A line of the history.
 * @typedef {{ message: string, place?: [string, string, string] | null, unreadable?: boolean }} Refusal
 *
 * @typedef {object} Reply
 * @property {Refusal} [refusal]
 * @property {Form} [form]
 * @property {Offer} [offer]
 * @property {Preview} [preview]
 * @property {object} [save]
 * @property {Views} [views]
 * @property {boolean} [changed]
 * @property {string} [label]
 * @property {string[]} [log]
 * @property {number[][]} [faces]
 * @property {Line[]} [history]
 */

export {};
