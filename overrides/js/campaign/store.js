/**
 * The store takes each tap that changes the open campaign. It stores the tap at once, whatever the
 * engine is doing, and the layer under it plays the tap when it can.
 */

import { engine } from "../engine/client.js";
import { rollFromTable } from "../first-tap/roll-from-table.js";
import { database } from "./database.js";
import { writeAndTell } from "./other-tabs.js";
import { PlayingCampaign } from "./playing-campaign.js";
import { newCampaignId, openingEntries, recordKey } from "./storage-format.js";
import { newTapKey } from "./waiting-taps.js";

/** @import { Command, Draft, Reply, ReplyTable, Request } from "../engine/protocol.js" */
/** @import { Entries } from "./database.js" */
/** @import { StoredTap } from "./waiting-taps.js" */

/**
 * @typedef {object} Receipt What the screen gets for a tap.
 * @property {Promise<boolean>} kept Whether the tap reached the disk.
 * @property {Promise<Reply & { rolled?: boolean }>} reply The tap's outcome, however many starts the
 *   engine needs. `rolled` says whether this tap made, paused or continued a roll.
 */

/** @typedef {(reply: Reply) => void} Resolve */

export const OUTDATED = "Esta campanha foi salva por uma versão mais nova do site.";

/** @type {(tap: Omit<StoredTap, "at">) => StoredTap} */
export const madeNow = (tap) => ({ ...tap, at: new Date().toISOString() });

class Store extends PlayingCampaign {
  /** @type {Promise<unknown>} Taps are stored in order, and never behind the engine's work. */
  #storing = Promise.resolve();

  /** @override */
  start() {
    this.#storing = super.start();
    return this.stored;
  }

  /** A promise that resolves once every tap so far has been stored. */
  get stored() {
    return this.#storing.then(() => {});
  }

  /**
   * @override
   * @param {Request} request
   */
  query(request) {
    const reply = this.#storing.then(() => super.query(request));
    if (engine.state === "ready") this.busyUntil(reply);
    return reply;
  }

  /**
   * @param {Command} command
   * @param {string} label
   */
  send(command, label) {
    return this.#accept(madeNow({ op: "apply", command, label }));
  }

  /** @param {"undo" | "redo"} direction */
  undoOrRedo(direction) {
    const label = direction === "undo" ? "Desfazer" : "Refazer";
    return this.#accept(madeNow({ op: direction, label }));
  }

  /**
   * Stores typed text. With no engine, it replaces the last waiting tap, if that is of the same run.
   *
   * @param {string} key
   * @param {StoredTap} tap
   */
  sendTyped(key, tap) {
    return this.#receipt((resolve) => {
      const [lastKey, last] = this.waiting.at(-1) ?? [];
      const isSameRun = lastKey && lastKey < key && last?.merge === tap.merge;
      // A ready engine may be playing the last tap at this moment.
      if (!isSameRun || engine.state === "ready") return this.#keep(key, tap, resolve);
      // The engine never sees the replaced text, so this one was typed over what that one was.
      const typedOver = last?.command?.typed_over;
      if (tap.command && typedOver !== undefined) tap.command.typed_over = typedOver;
      return this.#keep(key, tap, resolve, [[lastKey, undefined]]);
    });
  }

  /** @param {string} name The name of a new campaign, which opens at once. */
  createCampaign(name) {
    const id = newCampaignId();
    const tap = madeNow({ op: "create", label: name });
    return this.#receipt(async (resolve) => {
      await this.#keep(newTapKey(id), tap, resolve, openingEntries(id));
      // The next tap belongs to the new campaign.
      if (engine.state !== "ready") await this.refresh();
    });
  }

  /**
   * Rolls, or replies with the form if a value is missing.
   *
   * @param {Draft} draft
   * @param {string} label
   * @param {boolean} physical
   * @param {Promise<ReplyTable | null> | null} fetching The reply table that may answer the roll
   *   before the engine does.
   */
  roll(draft, label, physical, fetching) {
    const tap = madeNow({ op: "start", draft, physical, label });
    if (!fetching) return this.#accept(tap);
    return this.#receipt(async (resolve) => {
      const arrived = await Promise.race([fetching, null]);
      if (arrived && (await this.#answerFromTable(tap, arrived, resolve))) return;
      const key = newTapKey(this.id);
      await this.#keep(key, tap, resolve);
      if (arrived) return;
      fetching.then((table) => {
        if (table) this.#inTurn(() => this.#answerFromTable(tap, table, resolve, key));
      });
    });
  }

  /**
   * Answers a first tap from a reply table, if this campaign would give the same answer. The faces
   * are stored before the result is shown, and the engine plays them when it starts.
   *
   * @param {StoredTap} tap
   * @param {ReplyTable} table
   * @param {Resolve} resolve
   * @param {string} [oldKey] The key under which the tap was stored while its table was on the way.
   * @returns {Promise<boolean>} Whether the table applied.
   */
  async #answerFromTable(tap, table, resolve, oldKey) {
    if (engine.state === "ready") return false;
    return this.enqueue(async () => {
      await this.read();
      // A ready engine has played the waiting taps already, and would leave these faces unplayed.
      if (engine.state === "ready" || !this.allowsReplyTable(table.kind, oldKey)) return false;
      // The key is new, so that a tab which is playing the tap without these faces starts over.
      const key = newTapKey(this.id);
      const rolled =
        table.rows && tap.draft ? { ...tap, ...rollFromTable(tap.draft, table) } : null;
      /** @type {Entries} */
      const entries = rolled ? [[key, rolled]] : [];
      if (oldKey) entries.push([oldKey, undefined]);
      const guard = { key: recordKey(this.id), revision: this.record.revision, present: oldKey };
      if (entries.length > 0 && !(await writeAndTell(entries, guard))) return false;
      if (oldKey) this.ownTaps.delete(oldKey);
      await this.read();
      if (!rolled) resolve({ form: table.form });
      else if (rolled.result) resolve({ changed: true });
      // No row has these faces, and the engine finishes them.
      else this.ownTaps.set(key, { tap, waited: true, resolve });
      // Follow-ups need the engine, and even a browser that saves data has now asked.
      if (engine.state === "idle" || rolled?.result === null) engine.start();
      return true;
    });
  }

  /** @param {StoredTap} tap */
  #accept(tap) {
    return this.#receipt(async (resolve) => {
      if (this.outdated) resolve({ refusal: { message: `${OUTDATED} Toque em Atualizar.` } });
      else await this.#keep(newTapKey(this.id), tap, resolve);
    });
  }

  /**
   * @param {string} key
   * @param {StoredTap} tap
   * @param {Resolve} resolve
   * @param {Entries} [otherEntries]
   */
  async #keep(key, tap, resolve, otherEntries = []) {
    const waited = engine.state !== "ready";
    /** @type {Entries} */
    const entries = [...otherEntries, [key, tap]];
    // Other tabs need not race this one for a tap that it plays at once.
    if (waited) await writeAndTell(entries);
    else await database.write(entries);
    this.ownTaps.set(key, { tap, waited, resolve });
    if (engine.state !== "ready") engine.start();
    this.playWaitingTaps(key);
  }

  /**
   * @param {(resolve: Resolve) => Promise<void>} keep
   * @returns {Receipt}
   */
  #receipt(keep) {
    /** @type {Resolve} */
    let resolve = () => {};
    const reply = new Promise((settle) => {
      resolve = settle;
    });
    return { reply, kept: this.#inTurn(() => keep(resolve)).then(() => database.allSaved) };
  }

  /** @param {() => Promise<unknown>} task A task that stores a tap, after those before it. */
  #inTurn(task) {
    const done = this.#storing.then(task);
    this.#storing = this.busyUntil(done);
    return done;
  }
}

export const store = new Store();
