// The pocket edition's one real page. It keeps Python running while the other pages come and go in a frame.

/** @import { NewTable, Visitor } from "./visit.js" */
/** @typedef {"file" | "game"} Missing What a page is shown in place of, as it is not on this device. */

import { Files } from "./files.js";
import { Frames, pageAt } from "./frames.js";
import { chooseLanguage, chosenLanguage } from "./language.js";
import { ROOT } from "./places.js";
import { Pythons } from "./pythons.js";
import { answerRequest } from "./requests.js";
import { report, status, watch } from "./status.js";
import { newCode, Store } from "./store.js";
import { canRunPython } from "./support.js";
import { switchToNewBuild } from "./upgrades.js";
import { Visit } from "./visit.js";

/** What the page in the frame may ask for. */
export class Shell {
  status = status;
  store = new Store();
  language = chosenLanguage();
  #files = new Files();
  #pythons = new Pythons(this.#files);
  /** @type {Visit | null} */
  #visit = null;
  /** @type {Promise<unknown>} */
  #lastVisitStored = Promise.resolve();
  #frames = new Frames();
  /** @type {{prompt: () => Promise<unknown>} | null} */
  #installer = null;
  /** @type {{address: string, language: string} | null} */
  #lastShown = null;

  async start() {
    watch(() => this.#frames.latest?.contentWindow?.dispatchEvent(new Event("pocket-status")));
    addEventListener("popstate", () => this.#isShowing() || this.#show());
    addEventListener("beforeinstallprompt", (offer) => {
      this.#installer = /** @type {any} */ (offer);
      report({ installable: true });
    });
    // An installed app is granted this without a question, and its games are then never cleared for space.
    if (matchMedia("(display-mode: standalone)").matches) navigator.storage?.persist?.();
    if (!canRunPython()) report({ python: "unsupported" });
    const shown = this.#show();
    if (status.python === "unsupported") return;
    await this.#pythons.startEarly();
    if (this.#path === "/") await shown; // The home page paints before anything competes with it.
    this.#pythons.warmTable();
    if (await this.#files.fetchAll(this.language)) await this.#pythons.compileForNextTime();
  }

  /** @param {string} path */
  addressOf(path) {
    return `${location.origin}${location.pathname}#${path}`;
  }

  /** @param {string} language This page, in that language. */
  addressIn(language) {
    return `${location.origin}${location.pathname}?lang=${language}${location.hash}`;
  }

  /**
   * @param {string} path
   * @param {NewTable} [newTable] Kept with the address, as Python may be a download away.
   */
  go(path, newTable) {
    history.pushState({ newTable }, "", this.addressOf(path));
    this.#show();
  }

  /** @param {NewTable} wanted */
  newTable(wanted) {
    this.store.sweep();
    this.go(`/t/${newCode()}${wanted.level ? "#deal" : ""}`, wanted);
  }

  /** @param {string} fragment */
  markPlace(fragment) {
    history.replaceState(history.state, "", this.addressOf(this.#path + fragment));
  }

  /** @param {string} code */
  async switchLanguage(code) {
    this.language = code;
    await this.#show();
    chooseLanguage(this.language);
  }

  install() {
    this.#installer?.prompt();
    report({ installable: false });
  }

  /** @param {Visitor} visitor */
  visit(visitor) {
    this.leaveTable();
    const arrival = { code: this.#path.slice("/t/".length), language: this.language };
    this.#visit = new Visit(this.#pythons, this.store, {
      ...visitor,
      hear: (notice) => {
        if (history.state?.newTable) history.replaceState(null, ""); // It exists now, so Back must not make another.
        visitor.hear(notice);
      },
    });
    this.#visit.open({ ...arrival, new: history.state?.newTable }, this.#lastVisitStored);
    return this.#visit;
  }

  /** @returns {Promise<unknown>} Done once all that was played there is stored. */
  leaveTable() {
    if (this.#visit) this.#lastVisitStored = this.#visit.close();
    this.#visit = null;
    return this.#lastVisitStored;
  }

  /**
   * @param {string} path
   * @param {{body?: ArrayBuffer | Uint8Array, signal?: AbortSignal}} [options]
   */
  async request(path, { body, signal } = {}) {
    signal?.addEventListener("abort", () => this.#pythons.dropReviews());
    const [address, saved] = [new URL(path, ROOT), new Uint8Array(body ?? [])];
    const response = await answerRequest(address, saved, this.language, this.store, this.#pythons);
    signal?.throwIfAborted();
    return response;
  }

  /**
   * From here, as a frame's policy may forbid it.
   * @param {Blob} content
   * @param {string} name
   */
  download(content, name) {
    const href = URL.createObjectURL(content);
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  get #path() {
    return location.hash.split("#")[1] || "/";
  }

  /** A link within a page is a step in the history too. */
  #isShowing() {
    return this.#frames.latest?.dataset.path === this.#path && this.#path !== "/replay";
  }

  /** @param {Missing} [missing] */
  async #show(missing) {
    const path = this.#path;
    const frame = this.#frames.begin(path);
    if (missing) frame.dataset.missing = missing;
    this.#pythons.dropReviews();
    await this.leaveTable();
    // A reload would lose whatever is only in memory.
    if (pageAt(path) === "home" && !status.unsaved && (await switchToNewBuild())) return location.reload();
    const game = await this.#gameAt(path);
    if (frame !== this.#frames.latest) return;
    if (game === undefined) return this.#showInstead(this.addressOf("/"), "game");
    frame.dataset.game = game;
    const outcome = await this.#frames.load(frame, this.language, location.hash.split("#")[2]);
    const before = this.#lastShown;
    if (outcome === "shown") this.#lastShown = { address: location.href, language: this.language };
    if (outcome !== "missing" || !before) return;
    this.#lastShown = null;
    this.language = before.language;
    return this.#showInstead(before.address, "file");
  }

  /**
   * @param {string} address
   * @param {Missing} missing
   * @returns {Promise<void>}
   */
  #showInstead(address, missing) {
    history.replaceState(null, "", address);
    return this.#show(missing);
  }

  /**
   * @param {string} path
   * @returns {Promise<string | undefined>} Empty if it names no table or record, and undefined if that is not here.
   */
  async #gameAt(path) {
    const [page, id] = [pageAt(path), path.split("/")[2]];
    if (page === "table") return history.state?.newTable?.game ?? (await this.store.table(id))?.summary.game;
    return page === "record" ? (await this.store.game(id))?.summary.game : "";
  }
}

const shell = new Shell();
Object.assign(self, { pocket: shell });
shell.start();
