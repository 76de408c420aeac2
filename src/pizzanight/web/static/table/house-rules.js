// House rules: the host brings a file, and everyone reads what it changes. The server reads the file.

/** @import { Command, Room } from "./wire.js" */

import { html, part, refresh } from "../dom.js";

/** In base64, and with its name, it must fit one 16 KiB message. */
const LARGEST_FILE = 10_000;

export class HouseRules {
  #sheet = part("house-sheet", HTMLDialogElement);
  #text = part("house-text", HTMLTextAreaElement);
  #send;
  /** Rules have been sent, and the table has not answered. */
  #asking = false;

  /** @param {(command: Command) => boolean} send */
  constructor(send) {
    this.#send = send;
    const chooser = part("house-file", HTMLInputElement);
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
      else this.#complain("Choose a file, or write a rule first.");
    });
    part("standard-rules").addEventListener("click", () => {
      send({ type: "load-rules", saved: "" });
      part("open-house-sheet").focus();
    });
  }

  /** @param {Room} room */
  setRoom(room) {
    const mayChange = room.hosting && room.phase === "lobby";
    const accepted = this.#asking;
    this.#asking = false;
    if (accepted || !mayChange) this.#sheet.close();
    this.#text.placeholder = example(room);
    part("house-keys").textContent = `You can set: ${Object.keys(room.rules).join(", ")}.`;
    const words = inWords(room);
    const standard = words.length === 0;
    refresh(part("house-changes"), words);
    part("house-rules").classList.toggle("in-force", !standard);
    part("open-house-sheet").hidden = !mayChange;
    part("standard-rules").hidden = !mayChange || standard;
    part("download-rules").hidden = standard;
    for (const note of document.querySelectorAll(".house-note")) {
      note.toggleAttribute("hidden", standard);
      refresh(note, standard ? [] : [...inWords(room), html("p", {}, "These outrank the rules below.")]);
    }
    if (accepted) part("house-rules").scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {string} reason
   * @returns {boolean} Whether it was about these rules, and is now shown beside them.
   */
  refused(reason) {
    const ours = this.#asking && this.#sheet.open;
    this.#asking = false;
    if (ours) this.#complain(reason);
    return ours;
  }

  /**
   * @param {Blob} rules
   * @param {string} [file]
   */
  async #offer(rules, file) {
    if (rules.size > LARGEST_FILE) {
      return this.#complain(
        `That's too long for house rules: the limit is ${LARGEST_FILE / 1000} kB. Is it the right file?`,
      );
    }
    const bytes = await rules.arrayBuffer().catch(() => null);
    if (!bytes) return this.#complain("That file couldn't be opened.");
    const saved = btoa(String.fromCharCode(...new Uint8Array(bytes)));
    this.#asking = this.#send({ type: "load-rules", saved, file: file && [...file].slice(-80).join("") });
    this.#complain(this.#asking ? "" : "The table can't be reached just now. Try again in a moment.");
  }

  /** @param {string} problem */
  #complain(problem) {
    part("house-problem").textContent = problem;
  }
}

/**
 * The house rules under their name. Standard rules need no words.
 * @param {Room} room
 */
export function inWords({ rules, changes }) {
  if (!rules.name && changes.length === 0) return [];
  return [
    html("h3", {}, "House rules", rules.name && ": ", rules.name && html("bdi", {}, rules.name)),
    html("ul", {}, ...changes.map((change) => html("li", {}, change))),
  ];
}

/**
 * A few lines to show how rules are written, taken from those in force.
 * @param {Room} room
 */
function example({ rules }) {
  const numbers = Object.entries(rules).filter(([, value]) => typeof value === "number");
  return ['name = "Friday rules"', ...numbers.slice(-3).map(([key, value]) => `${key} = ${value}`)].join(
    "\n",
  );
}
