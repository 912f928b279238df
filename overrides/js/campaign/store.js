/**
 * The store plays the open campaign through the engine, one tap at a time. It saves each change,
 * and only then fires "change".
 */

import { engine } from "../engine/client.js";
import { rollFromTable } from "../first-tap/roll-from-table.js";
import { database } from "./database.js";
import { redrawStaleViews } from "./redraw-views.js";
import { SavedCampaign } from "./saved-campaign.js";
import { snapshotKey } from "./storage-format.js";

/** @import { ApplyRequest, Command, Draft, Reply, ReplyTable, Request, Save, StartRequest } from "../engine/protocol.js" */
/** @import { Entries } from "./database.js" */

/** @type {Reply} */
const LOST_STEP = { refusal: { message: "Esse passo não está mais guardado. Nada mudou." } };

class Store extends SavedCampaign {
  /** @type {Map<object, string>} The panel that each element on screen shows. */
  #watched = new Map();
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #pending = 0;

  start() {
    this.onWriteElsewhere(() => this.refresh());
    // A frozen tab hears no messages.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) this.refresh();
    });
    engine.addEventListener("change", () => {
      if (engine.state !== "ready") return;
      this.refresh();
      this.enqueue(() => redrawStaleViews(this.#panels)).catch(() => {
        // The next start of the engine tries again.
      });
    });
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
    return this.enqueue(async () => {
      if (engine.state === "ready") {
        const { views } = await this.#ask({ op: "view" });
        this.setViews(views ?? null);
        return;
      }
      await this.read();
      // Even a browser that saves data starts the engine for this, or the campaign would look empty.
      if (this.needsRedrawing && engine.state === "idle") engine.start();
    }).catch(() => {
      // The engine's own state tells the player.
    });
  }

  /**
   * @param {Command} command
   * @param {boolean} [typing] Whether the command is one of a text field's many changes.
   */
  send(command, typing = false) {
    const merge = typing ? JSON.stringify({ ...command, value: "" }) : "";
    return this.#change({ op: "apply", command }, merge);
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
   * Answers a first tap from a reply table, if this campaign would give the same answer. The faces
   * are stored before the result is shown, and the engine plays them when it starts.
   *
   * @param {Draft} draft
   * @param {ReplyTable} table
   * @returns {Promise<Reply | null>} Null if the table does not apply. `changed` is false if no row
   *   has the faces.
   */
  rollFirstTap(draft, table) {
    return this.enqueue(async () => {
      await this.read();
      // A ready engine has played the first taps already, and would leave these faces unplayed.
      if (engine.state === "ready" || !this.allowsReplyTable(table.kind)) return null;
      if (!table.rows) return { form: table.form };
      const roll = rollFromTable(draft, table);
      await this.saveFirstTap(roll);
      return { changed: roll.result !== null };
    });
  }

  /**
   * Asks the engine about the campaign without changing it.
   *
   * @param {Request} request
   */
  query(request) {
    return this.enqueue(() => this.#ask(request));
  }

  /** @param {"undo" | "redo"} direction */
  undoOrRedo(direction) {
    return this.enqueue(async () => {
      for (;;) {
        await this.#playFirstTaps();
        const { record, id } = this;
        const label = record[direction].at(-1);
        if (label === undefined) return /** @type {Reply} */ ({});
        const step = record.step + (direction === "undo" ? -1 : 1);
        const snapshot = await database.get(snapshotKey(id, step));
        if (snapshot === undefined) return LOST_STEP;
        const save = /** @type {Save | null} */ (snapshot) ?? undefined;
        const reply = await engine.call({ op: "view", save, panels: this.#panels });
        if (reply.refusal) return reply;
        const stacks = { undo: [...record.undo], redo: [...record.redo] };
        if (direction === "undo") {
          stacks.undo.pop();
          stacks.redo.push(label);
          reply.log = [`Desfeito: ${label}`];
        } else {
          stacks.redo.pop();
          stacks.undo.push(label);
          reply.log = [`Refeito: ${label}`];
        }
        // If another tab wrote first, the loop starts over from what that tab wrote.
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
  enqueue(task) {
    this.#addPending(1);
    const done = this.#queue.then(task).finally(() => this.dispatchEvent(new Event("change")));
    this.#queue = done.catch(() => {}).finally(() => this.#addPending(-1));
    return done;
  }

  /** @param {number} by */
  #addPending(by) {
    this.#pending += by;
    document.documentElement.toggleAttribute("data-busy", this.busy);
  }

  /** Whether some tap is still unanswered. */
  get busy() {
    return this.#pending > 0;
  }

  /** A promise that resolves once every tap so far has been answered. */
  get answered() {
    return this.#queue;
  }

  get #panels() {
    return [...this.#watched.values()];
  }

  /** Reads the campaign, and has the engine play the faces that were drawn without it. */
  async #playFirstTaps() {
    for (await this.read(); this.unplayedFirstTap; await this.read()) {
      const [key, { draft, faces, at, result }] = this.unplayedFirstTap;
      const reply = await this.#call({ op: "start", ...draft, faces });
      if (reply.refusal?.unreadable) {
        this.unreadableIds.add(this.id);
        continue;
      }
      const replayed = { engine: reply.views?.last?.id, early: result?.id };
      /** @type {Entries} */
      const deleteTap = [[key, undefined]];
      if (reply.changed) {
        await this.commit({ ...this.undoStateAfter(reply), replayed }, reply, deleteTap, at);
      } else {
        await this.write(deleteTap);
      }
    }
  }

  /**
   * @param {Request} request
   * @returns {Promise<Reply>}
   */
  #call(request) {
    return engine.call({ ...request, save: this.record.save, panels: this.#panels });
  }

  /**
   * Sends a request about the campaign as it is now stored. A campaign that the engine cannot read
   * is replaced by a new one.
   *
   * @param {Request} request
   * @returns {Promise<Reply>}
   */
  async #ask(request) {
    for (;;) {
      await this.#playFirstTaps();
      const reply = await this.#call(request);
      if (!reply.refusal?.unreadable) return reply;
      this.unreadableIds.add(this.id);
    }
  }

  /**
   * Sends a request and saves its change. If another tab wrote first, the request runs again on
   * that tab's state, with the same dice.
   *
   * @param {StartRequest | ApplyRequest} request
   * @param {string} merge The text field whose changes share one undo step, or "".
   */
  #change(request, merge) {
    return this.enqueue(async () => {
      /** @type {Reply} */
      let reply = {};
      for (;;) {
        reply = await this.#ask({ ...request, faces: reply.faces });
        if (!reply.changed) return reply;
        const joinsLastStep = merge !== "" && merge === this.record.merge;
        const changes = joinsLastStep ? {} : { ...this.undoStateAfter(reply), merge };
        if (await this.commit(changes, reply)) return reply;
      }
    });
  }
}

export const store = new Store();
