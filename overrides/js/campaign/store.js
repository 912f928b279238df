/** The open campaign. Every change is saved before it is shown. Fires "change". */

import { engine } from "../engine/client.js";
import { STORE } from "../site.js";
import { database } from "./database.js";
import {
  ACTIVE,
  appending,
  emptyRecord,
  isRecord,
  LAYOUT,
  recordKey,
  snapshotKey,
  UNDO_STEPS,
} from "./records.js";

/** @import { Command, Draft, Reply, Views } from "../protocol.js" */
/** @import { Entries } from "./database.js" */
/** @import { CampaignRecord } from "./records.js" */

const FIRST_ID = "1";

/** @type {Reply} */
const LOST_STEP = { refusal: { message: "Esse passo não está mais guardado. Nada mudou." } };

class Store extends EventTarget {
  id = FIRST_ID;
  record = emptyRecord();
  /** @type {Views | null} */
  views = null;
  /** False until the database has been read once. */
  opened = false;
  /** @type {Set<string>} Campaigns that this release cannot open. They are never written to. */
  setAside = new Set();

  /** @type {Map<object, string>} The panel that each element on screen shows. */
  #watched = new Map();
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #waiting = 0;
  #tabs = new BroadcastChannel(STORE);

  start() {
    this.#tabs.onmessage = () => this.refresh();
    // A frozen tab hears no messages.
    document.addEventListener("visibilitychange", () => document.hidden || this.refresh());
    engine.addEventListener("change", () => engine.state === "ready" && this.refresh());
    this.refresh();
  }

  /**
   * Keeps a panel in `views` for as long as its owner shows it.
   *
   * @param {object} owner
   * @param {string | null} panel
   */
  watch(owner, panel) {
    if (panel === null) {
      this.#watched.delete(owner);
      return;
    }
    this.#watched.set(owner, panel);
    if (!this.views?.panels[panel]) this.refresh();
  }

  /** Reads the campaign again. A running engine also checks it and draws it afresh. */
  refresh() {
    return this.inTurn(async () => {
      if (engine.state !== "ready") return this.#read();
      const { views } = await this.#ask({ op: "view" });
      this.views = views ?? null;
    }).catch(() => {
      // The engine's own state tells the player.
    });
  }

  /**
   * @param {Command} command
   * @param {boolean} [typing] Whether it is one of a text field's many changes.
   */
  send(command, typing = false) {
    return this.#change(
      { op: "apply", command },
      typing ? JSON.stringify({ ...command, value: "" }) : "",
    );
  }

  /**
   * Rolls, or replies with the form if a value is missing.
   *
   * @param {Draft} draft
   * @param {boolean} physical
   */
  roll(draft, physical) {
    return this.#change({ op: "start", ...draft, physical }, "");
  }

  /**
   * Asks the engine about the campaign without changing it.
   *
   * @param {object} request
   */
  query(request) {
    return this.inTurn(() => this.#ask(request));
  }

  /** @param {"undo" | "redo"} way */
  travel(way) {
    return this.inTurn(async () => {
      for (;;) {
        await this.#read();
        const { record, id } = this;
        const label = record[way].at(-1);
        if (label === undefined) return /** @type {Reply} */ ({});
        const step = record.step + (way === "undo" ? -1 : 1);
        const snapshot = await database.get(snapshotKey(id, step));
        if (snapshot === undefined) return LOST_STEP;
        const save = snapshot ?? undefined;
        /** @type {Reply} */
        const reply = await engine.call({ op: "view", save, panels: this.#panels });
        if (reply.refusal) return reply;
        const back = way === "undo" ? "redo" : "undo";
        const stacks = { [way]: record[way].slice(0, -1), [back]: [...record[back], label] };
        reply.log = [`${way === "undo" ? "Desfeito" : "Refeito"}: ${label}`];
        if (await this.#commit({ ...stacks, step, merge: "" }, reply)) return reply;
      }
    });
  }

  /**
   * Writes on behalf of the list of campaigns.
   *
   * @param {Entries} entries
   * @param {[string, number]} [guard]
   */
  async write(entries, guard) {
    const written = await database.write(entries, guard);
    if (written) this.#tabs.postMessage(null);
    return written;
  }

  /**
   * Runs a task after all those before it, then announces the change.
   *
   * @template T
   * @param {() => Promise<T>} task
   * @returns {Promise<T>}
   */
  inTurn(task) {
    this.#count(1);
    const done = this.#queue.then(task).finally(() => this.dispatchEvent(new Event("change")));
    this.#queue = done.catch(() => {}).finally(() => this.#count(-1));
    return done;
  }

  /** @param {number} by */
  #count(by) {
    this.#waiting += by;
    document.documentElement.toggleAttribute("data-busy", this.busy);
  }

  /** Whether some tap is still unanswered. */
  get busy() {
    return this.#waiting > 0;
  }

  get #panels() {
    return [...this.#watched.values()];
  }

  async #read() {
    const active = await database.get(ACTIVE);
    let id = typeof active === "string" ? active : FIRST_ID;
    let found = await database.get(recordKey(id));
    while (found !== undefined && (this.setAside.has(id) || !isRecord(found))) {
      this.setAside.add(id);
      // Every tab arrives at the same stand-in.
      id += "+";
      found = await database.get(recordKey(id));
    }
    const record = isRecord(found) ? found : emptyRecord();
    if (id !== this.id || record.revision !== this.record.revision) {
      this.views = record.layout === LAYOUT && record.views?.panels ? record.views : null;
    }
    Object.assign(this, { id, record, opened: true });
  }

  /**
   * @param {object} request
   * @returns {Promise<Reply>}
   */
  async #ask(request) {
    for (;;) {
      await this.#read();
      /** @type {Reply} */
      const reply = await engine.call({ ...request, save: this.record.save, panels: this.#panels });
      if (!reply.refusal?.unreadable) return reply;
      this.setAside.add(this.id);
    }
  }

  /**
   * If another tab wrote first, the same command runs again on its state, with the same dice.
   *
   * @param {object} request
   * @param {string} merge
   */
  #change(request, merge) {
    return this.inTurn(async () => {
      /** @type {Reply} */
      let reply = {};
      for (;;) {
        reply = await this.#ask({ ...request, faces: reply.faces });
        if (!reply.changed) return reply;
        const { step, undo } = this.record;
        const joins = merge !== "" && merge === this.record.merge;
        const stacks = joins
          ? {}
          : { step: step + 1, undo: [...undo, reply.label ?? ""].slice(-UNDO_STEPS) };
        if (await this.#commit({ ...stacks, redo: [], merge }, reply)) return reply;
      }
    });
  }

  /**
   * @param {Partial<CampaignRecord>} changes
   * @param {Reply} reply
   */
  async #commit(changes, { save, views, log = [] }) {
    const { id, record: old } = this;
    const at = new Date().toISOString();
    const record = {
      ...old,
      ...changes,
      save,
      views,
      layout: LAYOUT,
      revision: old.revision + 1,
      lines: old.lines + log.length,
    };
    /** @type {Entries} */
    const entries = [
      [recordKey(id), record],
      // Before its first save, a campaign is null: the engine then starts a new one.
      [snapshotKey(id, old.step), old.save ?? null],
      ...appending(
        id,
        old.lines,
        log.map((text) => ({ at, text })),
      ),
    ];
    if (this.setAside.size > 0) entries.push([ACTIVE, id]);
    if (!(await this.write(entries, [recordKey(id), old.revision]))) return false;
    this.record = record;
    this.views = views ?? null;
    return true;
  }
}

export const store = new Store();
