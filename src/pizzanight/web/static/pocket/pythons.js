// The shell's two Pythons. One runs the table. The other starts only when it is wanted, and does all slow
// thinking, so that a tap never waits for NumPy.

/** @import { Files } from "./files.js" */

import { PythonWorker } from "./python-worker.js";
import { report, status } from "./status.js";

const EARLY_START_MS = 5000;
const UNNOTICED_MS = 300;
const LAST_COMPILED = "compiled/core.zip";

export class Pythons {
  #files;
  #reviews = 0;
  /** @type {PythonWorker | null} */
  #reviewer = null;
  /** @type {Promise<PythonWorker | null> | null} */
  #early = null;

  table = kept(async () => {
    if (status.python === "failed") report({ python: "starting" });
    try {
      const worker = (await this.#early) ?? (await this.#start());
      this.#early = null;
      report({ python: "ready" });
      return worker;
    } catch (error) {
      report({ python: "failed" });
      throw error;
    }
  });

  #thinker = kept(async () => {
    await this.#files.forCoach();
    const worker = await this.#start();
    await stopIfFailed(worker, worker.call("addNumpy", (await this.#files.forTable()).href));
    return worker;
  });

  /** @param {Files} files */
  constructor(files) {
    this.#files = files;
  }

  /**
   * Compiled copies are made only once every file is here, so a start from them need not wait for a check.
   * @returns {Promise<unknown>} Done when other work would no longer slow it.
   */
  startEarly() {
    this.#early = this.#compiled()
      .then(async (compiled) => {
        if (!compiled) return null;
        report({ python: "starting" });
        return started(new PythonWorker(), await this.#files.pythonFolder(), true);
      })
      .catch(async () => {
        await this.#files.drop(LAST_COMPILED); // The next try is from source.
        report({ python: "fetching" });
        return null;
      });
    return Promise.race([this.#early, new Promise((done) => setTimeout(done, EARLY_START_MS))]);
  }

  warmTable() {
    this.table().catch(console.error);
  }

  warmThinker() {
    this.#thinker().catch(() => {});
  }

  /** @param {string} work */
  async think(work) {
    return (await this.#awaitThinker()).call("think", work);
  }

  /**
   * @param {string} question
   * @param {object} about
   * @param {Uint8Array} body
   * @param {string} language
   */
  async answer(question, about, body, language) {
    if (question !== "review") return (await this.table()).call("answer", question, about, body, language);
    const asked = this.#reviews;
    const worker = await this.#awaitThinker();
    if (asked !== this.#reviews) throw new Error("Its page has gone");
    this.#reviewer = worker;
    try {
      return await worker.call("answer", question, about, body, language);
    } finally {
      if (asked === this.#reviews) this.#reviewer = null;
    }
  }

  /** A review can take a minute, and nothing but stopping its worker ends it. */
  dropReviews() {
    this.#reviews++;
    this.#reviewer?.stop();
    this.#reviewer = null;
  }

  /** In a worker of its own, once for each build. Without it a start is only slower. */
  async compileForNextTime() {
    await this.#early; // It may yet find the copy damaged, and drop it.
    if (!navigator.serviceWorker.controller || (await this.#compiled())) return;
    try {
      await this.table();
      const worker = await this.#start();
      const copies = await worker.call("compile").finally(() => worker.stop());
      for (const [name, content] of copies) await this.#files.add(name, content);
    } catch (error) {
      console.warn(error);
    }
  }

  async #awaitThinker() {
    const saySo = setTimeout(() => report({ awaitingCoach: true }), UNNOTICED_MS);
    try {
      return await this.#thinker();
    } finally {
      clearTimeout(saySo);
      report({ awaitingCoach: false });
    }
  }

  #compiled() {
    return this.#files.holds(LAST_COMPILED);
  }

  async #start() {
    const folder = await this.#files.forTable();
    return started(new PythonWorker(), folder, await this.#compiled());
  }
}

/**
 * @param {PythonWorker} worker
 * @param {URL} folder
 * @param {boolean} compiled
 */
async function started(worker, folder, compiled) {
  await stopIfFailed(worker, worker.call("start", folder.href, compiled));
  return worker;
}

/**
 * @param {() => Promise<PythonWorker>} start
 * @returns {() => Promise<PythonWorker>} The same worker each time, until it stops or fails to start.
 */
function kept(start) {
  /** @type {Promise<PythonWorker> | undefined} */
  let latest;
  return () => {
    latest = latest?.then((worker) => (worker.stopped ? start() : worker), start) ?? start();
    return latest;
  };
}

/**
 * @param {PythonWorker} worker
 * @param {Promise<unknown>} step
 */
function stopIfFailed(worker, step) {
  return step.catch((error) => {
    worker.stop();
    throw error;
  });
}
