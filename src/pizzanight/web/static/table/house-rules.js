// House rules: the host brings a file, and everyone reads what it changes. The server reads the file
// over HTTP, as it may be too long for a message, and the table is sent only the settings.

/** @import { Command, Room } from "./wire.js" */

import { html, part, refresh } from "../dom.js";
import { inLanguage, msg, rich } from "../messages.js";
import { refusalOf } from "../rules-file.js";
import { request } from "../site.js";
import { titleOf, Variants } from "./variants.js";

export class HouseRules {
  #sheet = part("house-sheet", HTMLDialogElement);
  #text = part("house-text", HTMLTextAreaElement);
  #chooser = part("house-file", HTMLInputElement);
  #send;
  #variants;
  #code = "";
  /** Rules have been sent, and the table has not answered. */
  #asking = false;

  /** @param {(command: Command) => boolean} send */
  constructor(send) {
    this.#send = send;
    this.#variants = new Variants(send);
    const chooser = this.#chooser;
    part("open-house-sheet").addEventListener("click", () => {
      this.#complain("");
      this.#sheet.showModal();
    });
    part("choose-house-file").addEventListener("click", () => chooser.click());
    chooser.addEventListener("change", async () => {
      const file = chooser.files?.[0];
      if (file) await this.#offer(file, file.name);
      chooser.value = ""; // Or the same file, once mended, would not count as a change.
    });
    part("house-form").addEventListener("submit", (event) => {
      event.preventDefault();
      if (this.#text.value.trim()) this.#offer(new Blob([this.#text.value]));
      else this.#complain(msg("Choose a file, or write a rule first."));
    });
    part("standard-rules").addEventListener("click", () => {
      send({ type: "load-rules", settings: {} });
      part("open-house-sheet").focus();
    });
  }

  /** @param {Room} room */
  setRoom(room) {
    const mayChange = room.hosting && room.phase === "lobby";
    const accepted = this.#asking;
    this.#asking = false;
    if (accepted || !mayChange) this.#sheet.close();
    this.#code = room.code;
    this.#variants.setRoom(room);
    for (const keys of this.#sheet.querySelectorAll("[data-rules-of]")) {
      const ours = keys.getAttribute("data-rules-of") === room.game.id;
      keys.toggleAttribute("hidden", !ours);
      if (ours) this.#text.placeholder = keys.getAttribute("data-example") ?? "";
    }
    const words = inWords(room);
    const standard = words.length === 0;
    refresh(part("house-changes"), words);
    part("house-rules").classList.toggle("in-force", !standard);
    part("open-house-sheet").hidden = !mayChange;
    part("standard-rules").hidden = !mayChange || standard;
    part("download-rules").hidden = standard;
    noteInGuides(room);
    if (accepted) part("house-rules").scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {string} reason
   * @returns {boolean} Whether it was about these rules, and is now shown beside them.
   */
  refused(reason) {
    const ours = this.#asking && this.#sheet.open;
    this.#asking = false;
    this.#variants.redraw();
    if (ours) this.#complain(reason);
    return ours;
  }

  /**
   * @param {Blob} rules
   * @param {string} [file]
   */
  async #offer(rules, file) {
    const refusal = refusalOf(rules, this.#chooser);
    if (refusal) return this.#complain(refusal);
    const body = await rules.arrayBuffer().catch(() => null);
    if (!body) return this.#complain(msg("That file couldn't be opened."));
    this.#complain("");
    const address = inLanguage(`/t/${this.#code}/read-rules`, file ? { file } : {});
    /** @type {{settings?: Record<string, any>, problem?: string}} */
    const { settings, problem } = await request(address, {
      method: "POST",
      body,
    })
      .then((answer) => answer.json())
      .catch(() => ({}));
    this.#asking = settings !== undefined && this.#send({ type: "load-rules", settings });
    if (!this.#asking) this.#complain(problem ?? msg("We can't reach the table. Try again in a moment."));
  }

  /** @param {string} problem */
  #complain(problem) {
    part("house-problem").textContent = problem;
    if (problem) part("house-problem").scrollIntoView({ block: "nearest" });
  }
}

/** @param {Room} room */
export function noteInGuides(room) {
  for (const note of document.querySelectorAll(".house-note")) {
    const words = inWords(room);
    note.toggleAttribute("hidden", words.length === 0);
    refresh(note, words.length ? [...words, html("p", {}, msg("These outrank the rules below."))] : []);
  }
  // A guide may have words that hold only with some rule, or only without it.
  for (const words of document.querySelectorAll(".guide :is([data-with], [data-without])")) {
    const needed = words.getAttribute("data-with");
    const rule = room.rules[needed ?? words.getAttribute("data-without") ?? ""];
    const inForce = rule instanceof Object ? Object.keys(rule).length > 0 : Boolean(rule);
    words.toggleAttribute("hidden", inForce !== Boolean(needed));
  }
}

/**
 * The house rules under their name. Standard rules need no words.
 * @param {Room} room
 */
export function inWords(room) {
  const { rules, changes } = room;
  if (!rules.name && changes.length === 0) return [];
  const title = rules.name
    ? rich("House rules: {title}", { title: html("bdi", {}, titleOf(room)) })
    : [msg("House rules")];
  return [html("h3", {}, ...title), html("ul", {}, ...changes.map((change) => html("li", {}, change)))];
}
