// Saying who you are: by a name on the list, a typed one, or one that is handed out.

/** @import { ClassCommand, NameTag, PupilView } from "../wire.js" */

import { button, html, nameOf, part, picture, refresh } from "../../dom.js";
import { settle } from "../../double-tap.js";
import { language, msg } from "../../messages.js";

const alphabet = new Intl.Collator(language, { numeric: true });

export class Joining {
  #element = part("joining");
  #name = part("own-name", HTMLInputElement);
  #send;
  #redraw;
  #joined = 0;
  #adding = false;
  #notListed = false;

  /**
   * @param {(command: ClassCommand) => boolean} send
   * @param {() => void} redraw
   */
  constructor(send, redraw) {
    this.#send = send;
    this.#redraw = redraw;
    part("name-form").addEventListener("submit", (event) => {
      event.preventDefault();
      send({ type: "join", name: this.#name.value });
    });
    part("hand-out").addEventListener("click", () => {
      settle(part("hand-out")); // A second tap would be given a second name.
      send({ type: "join" });
    });
    part("not-listed").addEventListener("click", () => {
      this.#notListed = true;
      redraw();
      (part("name-form").hidden ? part("hand-out") : this.#name).focus();
    });
    part("stop-joining").addEventListener("click", () => {
      this.#adding = false;
      redraw();
    });
  }

  get shown() {
    return !this.#element.hidden;
  }

  /** A second pupil, on the same device. */
  addAnother() {
    this.#adding = true;
    this.#redraw();
  }

  /** @param {string} why It stays beside the name, in place of a toast that is gone before a child has read it. */
  refused(why) {
    if (!this.shown) return;
    part("toasts").replaceChildren();
    part("name-problem").textContent = why;
    part("name-problem").scrollIntoView({ block: "nearest" });
  }

  /** @param {PupilView} view */
  setView(view) {
    if (view.mine.length !== this.#joined) this.#reset(view.mine.length);
    const opening = this.#element.hidden;
    this.#element.hidden = view.mine.length > 0 && !this.#adding;
    if (this.#element.hidden) return;
    // Someone who has begun to type keeps their field when a list appears.
    const listOnly = view.free_names.length > 0 && !this.#notListed && !this.#name.value;
    part("class-name").replaceChildren(nameOf({ name: view.class_name }));
    part("joining-title").textContent = this.#adding ? msg("Who else is playing?") : msg("Who are you?");
    part("locked").hidden = !view.locked;
    part("not-listed").hidden = view.locked || !listOnly;
    part("name-form").hidden = view.locked || listOnly || view.made_up_names;
    part("hand-out").hidden = view.locked || listOnly || !view.made_up_names;
    part("stop-joining").hidden = !this.#adding;
    this.#showNames(view, opening);
    if (opening && !part("name-form").hidden) this.#name.focus();
  }

  /** @param {number} joined */
  #reset(joined) {
    this.#joined = joined;
    this.#adding = this.#notListed = false;
    this.#name.value = part("name-problem").textContent = "";
  }

  /** @type {Map<number, NameTag>} A name that is taken keeps its place, or a finger would land on the next. */
  #listed = new Map();

  /**
   * @param {PupilView} view
   * @param {boolean} afresh
   */
  #showNames({ free_names, last_used }, afresh) {
    if (afresh || free_names.length === 0) this.#listed.clear();
    for (const tag of free_names) this.#listed.set(tag.id, tag);
    const own = (/** @type {NameTag} */ tag) => Number(last_used.includes(tag.id));
    const tags = [...this.#listed.values()].sort(
      (a, b) => own(b) - own(a) || alphabet.compare(a.name, b.name),
    );
    const offer = (/** @type {NameTag} */ tag) =>
      button(
        {
          class: own(tag) ? "button primary" : "button",
          "data-key": tag.id,
          disabled: !free_names.some(({ id }) => id === tag.id),
        },
        () => this.#send({ type: "join-as", pupil: tag.id }),
        html("span", { "data-chef-colour": tag.chef }, picture(`chef-${tag.chef}`)),
        nameOf(tag),
      );
    part("free-names").hidden = tags.length === 0;
    refresh(
      part("free-names"),
      tags.map((tag) => html("li", {}, offer(tag))),
    );
  }
}
