/** The open campaign. Every change is saved before it is shown. Fires "change". */

import { engine } from "../engine/client.js";
import { STORE } from "../site.js";
import { database } from "./database.js";
import { rollEarly } from "./early.js";
import {
  ACTIVE,
  appending,
  earlyKey,
  emptyRecord,
  isRecord,
  LAYOUT,
  recordKey,
  snapshotKey,
  UNDO_STEPS,
} from "./records.js";

/** @import { Command, Draft, Reply, Views } from "../protocol.js" */
/** @import { Entries } from "./database.js" */
/** @import { EarlyRoll, ReplyTable } from "./early.js" */
/** @import { CampaignRecord } from "./records.js" */

const FIRST_ID = "1";

/** @type {Reply} */
const LOST_STEP = { refusal: { message: "Esse passo não está mais guardado. Nada mudou." } };

/** @type {Views} Of a campaign that the engine has yet to draw. */
const UNDRAWN = {
  name: "",
  rename: { do: "" },
  contents: "",
  game: "outline",
  tables: [],
  characters: {},
  starters: {},
  last: null,
  paused: null,
  panels: {},
};

class Store extends EventTarget {
  id = FIRST_ID;
  record = emptyRecord();
  /** @type {Views | null} With the latest early roll in place, if there is one. */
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
  /** @type {Views | null} As the engine last drew them. */
  #drawn = null;
  /** @type {[key: string, roll: EarlyRoll][]} Stored, and not yet played by the engine. */
  #early = [];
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
      this.#draw(views ?? null);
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
   * Answers from a reply table, if this campaign would give the same answer. The faces are stored
   * before the result is shown, and the engine plays them when it starts.
   *
   * @param {Draft} draft
   * @param {ReplyTable} table
   * @returns {Promise<Reply | null>} Null if the table does not apply. Not `changed` past its edge.
   */
  rollEarly(draft, table) {
    return this.inTurn(async () => {
      await this.#read();
      const allowed = this.record.save ? this.#drawn?.tables?.includes(table.kind) : true;
      const spoiled = this.#early.some(
        ([, { result }]) => result?.spoils.includes(table.kind) ?? true,
      );
      if (!allowed || spoiled) return null;
      if (!table.rows) return { form: table.form };
      const roll = rollEarly(draft, table);
      await this.write([
        [`${earlyKey(this.id)}${String(this.#early.length).padStart(6, "0")}/${roll.at}`, roll],
      ]);
      await this.#read();
      return { changed: roll.result !== null };
    });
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
        await this.#catchUp();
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
      this.#drawn = record.layout === LAYOUT && record.views?.panels ? record.views : null;
    }
    Object.assign(this, { id, record, opened: true });
    // After the record: if another tab replays one in between, its write then beats ours.
    this.#early = /** @type {[string, EarlyRoll][]} */ (await database.list(earlyKey(id)));
    this.#draw(this.#drawn);
  }

  /** @param {Views | null} drawn */
  #draw(drawn) {
    this.#drawn = drawn;
    const { engine: id, early: earlyId } = this.record.replayed ?? {};
    // A replayed roll keeps its id, so that it neither tumbles nor is announced again.
    const own =
      drawn?.last && earlyId && drawn.last.id === id ? { ...drawn.last, id: earlyId } : drawn?.last;
    const last = this.#early.findLast(([, roll]) => roll.result)?.[1].result ?? own ?? null;
    this.views = last ? { ...(drawn ?? UNDRAWN), last } : drawn;
  }

  /** Reads the campaign, and has the engine play the faces that were drawn without it. */
  async #catchUp() {
    for (await this.#read(); this.#early[0]; await this.#read()) {
      const [key, { draft, faces, at, result }] = this.#early[0];
      const reply = await this.#call({ op: "start", ...draft, faces });
      if (reply.refusal?.unreadable) {
        this.setAside.add(this.id);
        continue;
      }
      const replayed = { engine: reply.views?.last?.id, early: result?.id };
      if (reply.changed)
        await this.#commit({ ...this.#stepped(reply), replayed }, reply, [[key, undefined]], at);
      else await this.write([[key, undefined]]);
    }
  }

  /**
   * @param {object} request
   * @returns {Promise<Reply>}
   */
  #call(request) {
    return engine.call({ ...request, save: this.record.save, panels: this.#panels });
  }

  /**
   * The undo stacks after one more change.
   *
   * @param {Reply} reply
   */
  #stepped({ label = "" }) {
    const { step, undo } = this.record;
    return { step: step + 1, undo: [...undo, label].slice(-UNDO_STEPS), redo: [], merge: "" };
  }

  /**
   * @param {object} request
   * @returns {Promise<Reply>}
   */
  async #ask(request) {
    for (;;) {
      await this.#catchUp();
      const reply = await this.#call(request);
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
        const joins = merge !== "" && merge === this.record.merge;
        if (await this.#commit(joins ? {} : { ...this.#stepped(reply), merge }, reply))
          return reply;
      }
    });
  }

  /**
   * @param {Partial<CampaignRecord>} changes
   * @param {Reply} reply
   * @param {Entries} [also]
   */
  async #commit(changes, { save, views, log = [] }, also = [], at = new Date().toISOString()) {
    const { id, record: old } = this;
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
      ...also,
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
    this.#draw(views ?? null);
    return true;
  }
}

export const store = new Store();
