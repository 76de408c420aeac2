// A form that sends each change at once, and follows the server without undoing what the teacher is doing.

import { showProblem } from "./sheets.js";

/** How long a changed field waits for the server to agree, as older views may still be on their way. */
const PATIENCE_MS = 2000;

/** @typedef {HTMLInputElement | HTMLSelectElement} Field */

export class LiveForm {
  #form;
  /** @type {Map<string, string>} By name, what the server last said. */
  #known = new Map();
  /** @type {Map<string, number>} By name, the timers of the changes that are waiting. */
  #waiting = new Map();

  /**
   * @param {HTMLFormElement} form
   * @param {(name: string) => boolean} send Returns false if the server is out of reach.
   */
  constructor(form, send) {
    this.#form = form;
    form.addEventListener("submit", (submit) => submit.preventDefault());
    for (const field of this.#fields()) {
      field.addEventListener("change", () => {
        showProblem("");
        clearTimeout(this.#waiting.get(field.name));
        const patience = send(field.name) ? PATIENCE_MS : 0;
        this.#waiting.set(
          field.name,
          setTimeout(() => this.#stopWaiting(field), patience),
        );
      });
    }
  }

  /** @param {Record<string, string | number | boolean | null>} values By name. Null is shown as "". */
  show(values) {
    for (const [name, value] of Object.entries(values)) {
      const before = this.#known.get(name);
      this.#known.set(name, String(value ?? ""));
      if (before === this.#known.get(name) || this.#waiting.has(name)) continue;
      const edited = before !== undefined && this.#fields(name).some(isTypedIn) && this.read(name) !== before;
      if (!edited) this.#write(name);
    }
  }

  /** The form is about to show something else. */
  forget() {
    for (const timer of this.#waiting.values()) clearTimeout(timer);
    this.#waiting.clear();
    this.#known.clear();
  }

  /** @param {string} name A switch gives "true" or "false". */
  read(name) {
    const fields = this.#fields(name);
    const chosen = fields.some((field) => field.matches(":checked"));
    if (fields[0].type === "checkbox") return String(chosen);
    return (fields.find((field) => field.matches(":checked")) ?? fields[0]).value;
  }

  /** @param {Field} field Typed words stay, so that a refused name can be mended. */
  #stopWaiting(field) {
    this.#waiting.delete(field.name);
    if (!isTypedIn(field)) this.#write(field.name);
  }

  /** @param {string} name */
  #write(name) {
    const value = this.#known.get(name) ?? "";
    for (const field of this.#fields(name)) {
      if (field instanceof HTMLInputElement && !isTypedIn(field))
        field.checked = value === (field.type === "radio" ? field.value : "true");
      else if (field.value !== value) field.value = value;
    }
  }

  /** @param {string} [name] */
  #fields(name) {
    return [...this.#form.elements]
      .filter((field) => field instanceof HTMLInputElement || field instanceof HTMLSelectElement)
      .filter((field) => name === undefined || field.name === name);
  }
}

/** @param {Field} field */
function isTypedIn(field) {
  return field.type === "text";
}
