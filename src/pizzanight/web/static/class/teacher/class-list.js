// Names pasted, typed or read from a file. They wait in a box, to be looked over, until the class has them.

/** @import { PupilCard, TeacherView } from "../wire.js" */
/** @import { Send } from "./page.js" */

import { part } from "../../dom.js";
import { inLanguage, msg, plural } from "../../messages.js";
import { code, onPress, write } from "./page.js";
import { closeSheet, openSheet, showProblem } from "./sheets.js";

const SEVERAL_NAMES = /[\t\n,;،]/;

export class ClassList {
  #send;
  #box = part("list-names", HTMLTextAreaElement);
  #reading = 0;
  /** @type {PupilCard[]} */
  #pupils = [];
  /** @type {Set<number> | null} While names are on their way, the ids of those who were here before. */
  #before = null;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
    const chooser = part("list-file", HTMLInputElement);
    onPress("open-list", () => openSheet("list-sheet"));
    onPress("choose-list", () => chooser.click());
    chooser.addEventListener("change", async () => {
      if (chooser.files?.[0]) await this.#takeFile(chooser.files[0]);
      chooser.value = ""; // Or the same file, once mended, could not be chosen again.
    });
    this.#box.addEventListener("paste", (paste) => this.#tidy(paste.clipboardData?.getData("text/plain")));
    this.#box.addEventListener("input", () => this.#count());
    part("list-form").addEventListener("submit", (submit) => {
      submit.preventDefault();
      this.#add();
    });
    this.#count();
  }

  /** @param {TeacherView} view */
  setView({ pupils }) {
    this.#pupils = pupils;
    if (this.#before && pupils.some(({ id, joined }) => !joined && !this.#before?.has(id))) this.#finish();
  }

  refused() {
    this.#before = null;
  }

  get #names() {
    return this.#box.value.split("\n").flatMap((line) => line.trim() || []);
  }

  #count() {
    const { length } = this.#names;
    write("add-names", length ? plural("Add {n} name", "Add {n} names", length) : msg("Add names"));
    part("add-names", HTMLButtonElement).disabled = length === 0 || this.#reading > 0;
  }

  /** @param {File} file */
  async #takeFile(file) {
    const names = await this.#read(file, { file: file.name });
    if (names) this.#box.value = [...new Set([...this.#names, ...names])].join("\n");
    this.#count();
  }

  /** Cells go into the box as they are, and the names in them then take their place. */
  async #tidy(pasted = "") {
    const text = pasted.replace(/\r\n?/g, "\n");
    if (!SEVERAL_NAMES.test(text.trim())) return;
    const names = await this.#read(text);
    if (names) {
      const lines = this.#box.value.replace(text, () => `\n${names.join("\n")}\n`);
      this.#box.value = lines.replace(/\n+/g, "\n").trimStart();
    }
    this.#count();
  }

  /**
   * @param {File | string} body
   * @param {Record<string, string>} [query]
   * @returns {Promise<string[] | undefined>}
   */
  async #read(body, query) {
    this.#reading++;
    showProblem("");
    const { names, problem } = await fetch(inLanguage(`/c/${code}/read-list`, query), {
      method: "POST",
      body,
    })
      .then((answer) => answer.json())
      .catch(() => ({}));
    this.#reading--;
    if (!names) showProblem(problem ?? msg("That didn't work. Please try again."));
    return names;
  }

  #add() {
    showProblem("");
    const known = new Set(this.#pupils.map(({ name }) => name.toLowerCase()));
    const names = this.#names.filter((name) => !known.has(name.toLowerCase()));
    const most = Number(part("list-form").dataset.most);
    if (names.length === 0) this.#finish();
    else if (names.length > most) showProblem(msg("A class has room for {most} pupils.", { most }));
    else if (this.#send({ type: "add-pupils", names }))
      this.#before = new Set(this.#pupils.map(({ id }) => id));
  }

  #finish() {
    this.#before = null;
    this.#box.value = "";
    this.#count();
    closeSheet("list-sheet");
  }
}
