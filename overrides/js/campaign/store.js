/** Plays the open campaign through the engine, one tap at a time, and saves before it shows. Fires "change". */

import { engine } from "../engine/client.js";
import { database } from "./database.js";
import { rollEarly } from "./early.js";
import { Ledger } from "./ledger.js";
import { snapshotKey } from "./records.js";

/** @import { Command, Draft, Reply } from "../protocol.js" */
/** @import { ReplyTable } from "./early.js" */

/** @type {Reply} */
const LOST_STEP = { refusal: { message: "Esse passo não está mais guardado. Nada mudou." } };

class Store extends Ledger {
  /** @type {Map<object, string>} The panel that each element on screen shows. */
  #watched = new Map();
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #waiting = 0;

  start() {
    this.onWriteElsewhere(() => this.refresh());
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
    // A request that is on its way was made without this panel, and its views will lack it.
    if (this.busy || !this.views?.panels[panel]) this.refresh();
  }

  /** Reads the campaign again. A running engine also checks it and draws it afresh. */
  refresh() {
    return this.inTurn(async () => {
      if (engine.state !== "ready") return this.read();
      const { views } = await this.#ask({ op: "view" });
      this.draw(views ?? null);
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
      await this.read();
      // An engine that has started has caught up already, and would leave these faces unplayed.
      if (engine.state === "ready" || !this.allows(table.kind)) return null;
      if (!table.rows) return { form: table.form };
      const roll = rollEarly(draft, table);
      await this.keepEarly(roll);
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
        if (await this.commit({ ...stacks, step, merge: "" }, reply)) return reply;
      }
    });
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

  /** Resolves once every tap so far has been answered. */
  get answered() {
    return this.#queue;
  }

  get #panels() {
    return [...this.#watched.values()];
  }

  /** Reads the campaign, and has the engine play the faces that were drawn without it. */
  async #catchUp() {
    for (await this.read(); this.unplayed; await this.read()) {
      const [key, { draft, faces, at, result }] = this.unplayed;
      const reply = await this.#call({ op: "start", ...draft, faces });
      if (reply.refusal?.unreadable) {
        this.setAside.add(this.id);
        continue;
      }
      const replayed = { engine: reply.views?.last?.id, early: result?.id };
      if (reply.changed)
        await this.commit({ ...this.stepped(reply), replayed }, reply, [[key, undefined]], at);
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
        if (await this.commit(joins ? {} : { ...this.stepped(reply), merge }, reply)) return reply;
      }
    });
  }
}

export const store = new Store();
