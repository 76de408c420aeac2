// Gets this build onto the device.

/** @import { Build } from "./builds.js" */

import { FRONT_DOOR, newerBuild, openFrontDoorTo, ownFolder, readBuild } from "./builds.js";
import { fetchMissing, keep, NoRoomError, openCache, sizeOf, WrongFileError } from "./cache.js";
import { APP, ROOT, STORAGE_NAME } from "./places.js";
import { report, status } from "./status.js";
import { fetchNext, keepLooking } from "./upgrades.js";

const RETRY_MS = 3000;
/** An upload that is under way may mend a wrong file, but a host that alters it never will. */
const MOST_WRONG_ANSWERS = 3;
const OWN_LIST = { path: new URL("build.json", APP).href, type: "application/json" };

export class Files {
  /** @type {Cache | null} */
  #cache = null;
  #startable = milestone();
  #coachable = milestone();
  /** @type {Build | undefined} */
  #own;

  /** @returns {Promise<URL>} Python's folder, once all that a first move needs is here. */
  async forTable() {
    await this.#startable.reached;
    return this.pythonFolder();
  }

  /** Once NumPy is here too. */
  forCoach() {
    return this.#coachable.reached;
  }

  /**
   * @param {string} language
   * @returns {Promise<boolean>} Whether everything is now kept on the device.
   */
  async fetchAll(language) {
    this.#cache = await openCache();
    for (let wrongAnswers = 0; ; ) {
      try {
        await this.#fetchOwnBuild(language);
        break;
      } catch (error) {
        if (error instanceof WrongFileError) wrongAnswers++;
        if (this.#cache && (error instanceof NoRoomError || wrongAnswers > MOST_WRONG_ANSWERS)) {
          console.warn(error);
          await this.#doWithoutCache();
        } else await this.#waitForNetwork();
      }
    }
    report({ offline: this.#cache ? "ready" : "impossible" });
    if (this.#cache) keepLooking(await this.#ownBuild(), this.#cache);
    return Boolean(this.#cache);
  }

  /** @param {string} name */
  async holds(name) {
    try {
      if (!navigator.serviceWorker.controller) return false;
      return Boolean(await caches.match(new URL(name, APP), { cacheName: STORAGE_NAME }));
    } catch {
      return false;
    }
  }

  /** Python's folder, whether or not its files are here. */
  async pythonFolder() {
    return new URL((await this.#ownBuild()).python, ROOT);
  }

  /**
   * @param {string} name
   * @param {Uint8Array<ArrayBuffer>} content
   */
  async add(name, content) {
    const file = { path: new URL(name, APP).href, type: "application/octet-stream" };
    if (this.#cache) await keep(this.#cache, content, file);
  }

  /** @param {string} name */
  async drop(name) {
    await caches
      .open(STORAGE_NAME)
      .then((cache) => cache.delete(new URL(name, APP)))
      .catch(() => {});
  }

  async #ownBuild() {
    this.#own ??= await readBuild(OWN_LIST.path);
    return this.#own;
  }

  /** Half a build would go on being served after the host had dropped its other half, in room that games need. */
  async #doWithoutCache() {
    this.#cache = null;
    await caches.delete(STORAGE_NAME).catch(() => {});
  }

  /** @param {string} language */
  async #fetchOwnBuild(language) {
    const cache = this.#cache;
    const build = await this.#ownBuild();
    const first = build.files.filter((file) => file.first && (file.language ?? language) === language);
    const later = build.files.filter((file) => !first.includes(file));
    const show = (/** @type {number} */ progress) => report({ progress, stalled: false });
    await fetchMissing(first, cache, status.python === "fetching" ? show : undefined);
    if (cache && !(await cache.match(OWN_LIST.path))) await keep(cache, JSON.stringify(build), OWN_LIST);
    if (cache && !(await cache.match(new URL(FRONT_DOOR.path, ROOT)))) await openFrontDoorTo(build, cache);
    if (status.python === "fetching") report({ python: "starting", progress: 0, stalled: false });
    this.#startable.reach();
    if (cache) {
      // The progress is that of all the rest, though NumPy and the networks are waited for apart.
      const coach = later.filter(
        ({ path }) => path.startsWith(build.python) || path.endsWith("/weights.zip"),
      );
      const share = sizeOf(coach) / sizeOf(later);
      await fetchMissing(coach, cache, (part) => show(part * share));
      this.#coachable.reach();
      await fetchMissing(later, cache, show);
    }
    this.#coachable.reach();
    report({ stalled: false });
  }

  /** The files may also be gone because the host has a newer build by now. */
  async #waitForNetwork() {
    report({ stalled: true });
    const newer = await newerBuild();
    if (newer && status.python === "fetching" && (await this.#hostHasMovedOn())) location.reload();
    else if (newer && this.#cache) await fetchNext(newer, this.#cache);
    await new Promise((retry) => {
      addEventListener("online", retry, { once: true });
      setTimeout(retry, RETRY_MS);
    });
  }

  /** In mid-upload its list may be newer than its front page, and a reload would only come back here. */
  async #hostHasMovedOn() {
    await this.#cache?.delete(new URL(FRONT_DOOR.path, ROOT));
    const page = await fetch(location.pathname, { cache: "reload" }).catch(() => null);
    return Boolean(page?.ok && !(await page.text()).includes(ownFolder()));
  }
}

function milestone() {
  let reach = () => {};
  const reached = new Promise((resolve) => {
    reach = () => resolve(null);
  });
  return { reached, reach };
}
