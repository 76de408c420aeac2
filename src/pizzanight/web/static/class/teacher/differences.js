// How a pupil or a table differs from the rest of the class.

/** @import { Differences, TeacherView } from "../wire.js" */

import { html, part } from "../../dom.js";
import { msg } from "../../messages.js";
import { offerLevels } from "./levels.js";
import { LiveForm } from "./live-form.js";
import { gameOf } from "./page.js";

/** @type {Differences} */
const NONE = { level: null, say_count: null, hints: null, open_hands: null };

export class DifferencesForm {
  #element;
  #form;
  #differences = NONE;

  /**
   * @param {string} id
   * @param {(differences: Differences) => boolean} send
   */
  constructor(id, send) {
    this.#element = part(id, HTMLFormElement);
    this.#form = new LiveForm(this.#element, () => send({ ...this.#differences, ...this.#chosen() }));
  }

  forget() {
    this.#form.forget();
  }

  /**
   * @param {TeacherView} view
   * @param {Differences} differences
   */
  show(view, differences) {
    this.#differences = differences;
    this.#element.hidden = gameOf(view).levels.length === 0;
    const same = html("option", { value: "" }, msg("Like the others"));
    offerLevels(part(`${this.#element.id}-level`, HTMLSelectElement), view, same);
    this.#form.show(differences);
  }

  #chosen() {
    const lists = [...this.#element.querySelectorAll("select")];
    return Object.fromEntries(lists.map(({ name, value }) => [name, value ? JSON.parse(value) : null]));
  }
}
