/** Who else is at the table, by what their phones said of themselves in the last minutes. */

/** @typedef {{ name: string, seat: string, lacksTable: boolean }} Member */

/** A phone that is awake speaks about once a minute. */
const GONE_AFTER_MS = 150_000;
const MAX_NAME_LENGTH = 60;
const MAX_MEMBERS = 50;

/** @param {unknown} value */
const shortText = (value) => (typeof value === "string" ? value.slice(0, MAX_NAME_LENGTH) : "");

/**
 * @param {string} text What a phone sent, which may be anything.
 * @returns {Member}
 */
function readMember(text) {
  try {
    const { name, seat, lacksTable } = JSON.parse(text);
    return { name: shortText(name), seat: shortText(seat), lacksTable: lacksTable === true };
  } catch {
    return { name: "", seat: "", lacksTable: false };
  }
}

export class Members {
  /** @type {Map<string, { member: Member, timer: number }>} */
  #bySender = new Map();
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  get present() {
    return [...this.#bySender.values()].map(({ member }) => member);
  }

  /** @type {(sender: string, text: string) => Member} */
  hear(sender, text) {
    const member = readMember(text);
    const known = this.#bySender.get(sender);
    if (!known && this.#bySender.size >= MAX_MEMBERS) return member;
    clearTimeout(known?.timer);
    const timer = window.setTimeout(() => {
      this.#bySender.delete(sender);
      this.#onChange();
    }, GONE_AFTER_MS);
    this.#bySender.set(sender, { member, timer });
    this.#onChange();
    return member;
  }

  stop() {
    for (const { timer } of this.#bySender.values()) clearTimeout(timer);
  }
}
