// A page's time at a table: commands go to Python, and each turn that comes back is stored, then shown.

/** @import { Command, Notice } from "../table/wire.js" */
/** @import { PythonWorker } from "./python-worker.js" */
/** @import { Pythons } from "./pythons.js" */
/** @import { Changes, HeldTable, Store } from "./store.js" */
/**
 * @typedef {{game: string, bots: boolean, name: string, level?: string}} NewTable
 * @typedef {"gone" | "taken" | "failed"} Ending
 * @typedef {{hear: (notice: Notice) => void, ended: (why: Ending) => void}} Visitor
 * @typedef {{changes: Changes | null, notices: Notice[], thoughts: [number, string][], bots_will_think: boolean}} Turn
 */

let visitsMade = 0;

export class Visit {
  #number = ++visitsMade;
  #pythons;
  #store;
  /** @type {Visitor | null} Null once it is over. */
  #visitor;
  /** @type {PythonWorker | null} */
  #worker = null;
  /** @type {Promise<unknown>} Turns are stored one after another. */
  #stored = Promise.resolve();
  #thinkerWarmed = false;

  /**
   * @param {Pythons} pythons
   * @param {Store} store
   * @param {Visitor} visitor
   */
  constructor(pythons, store, visitor) {
    this.#pythons = pythons;
    this.#store = store;
    this.#visitor = visitor;
  }

  /**
   * @param {{code: string, language: string, new?: NewTable}} arrival
   * @param {Promise<unknown>} lastVisitStored
   */
  async open(arrival, lastVisitStored) {
    this.#stored = lastVisitStored;
    try {
      const [worker] = await Promise.all([this.#pythons.table(), lastVisitStored]);
      if (!this.#visitor) return;
      const holding = this.#store.hold(arrival.code, () => this.#end("taken"));
      this.#stored = holding;
      const held = await holding;
      if (!this.#visitor) return;
      if (!held.table && !arrival.new) return this.#end("gone");
      this.#worker = worker;
      worker.onTurn = ({ visit, turn, failure }) => {
        if (visit !== this.#number) return;
        if (turn) this.#stored = this.#stored.then(() => this.#storeThenShow(turn, held));
        else this.#fail(failure);
      };
      const stored = { setup: held.table?.setup, record: held.record };
      await worker.call("open", this.#number, { ...arrival, ...stored });
    } catch (error) {
      this.#fail(error);
    }
  }

  /** @param {Command} command */
  send(command) {
    if (!this.#visitor || !this.#worker) return false;
    this.#worker.call("handle", JSON.stringify(command)).catch((error) => this.#fail(error));
    return true;
  }

  /** What was sent before this is still played and stored. */
  async close() {
    const worker = this.#worker;
    this.#visitor = this.#worker = null;
    await worker?.call("close").catch(() => {});
    await this.#stored;
  }

  /**
   * @param {Turn} turn
   * @param {HeldTable} held
   */
  async #storeThenShow({ changes, notices, thoughts, bots_will_think }, held) {
    if (changes && !(await held.save(changes))) return;
    for (const notice of notices) {
      try {
        this.#visitor?.hear(notice);
      } catch (error) {
        reportError(error); // A slip in drawing must not stop later moves from being stored.
      }
    }
    if (!this.#visitor) return;
    if (bots_will_think && !this.#thinkerWarmed) this.#pythons.warmThinker();
    this.#thinkerWarmed ||= bots_will_think;
    for (const [number, work] of thoughts) {
      this.#pythons
        .think(work)
        .then((thought) => this.#worker?.call("thought", number, thought))
        .catch((error) => this.#fail(error));
    }
  }

  /** @param {unknown} error Python may be in any state, so the next visit starts another. */
  #fail(error) {
    if (!this.#visitor) return;
    console.error(error);
    this.#worker?.stop();
    this.#end("failed");
  }

  /** @param {Ending} why */
  #end(why) {
    const visitor = this.#visitor;
    this.close();
    visitor?.ended(why);
  }
}
