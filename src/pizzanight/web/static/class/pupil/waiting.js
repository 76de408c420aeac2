// A pupil who has joined and is not at a table, and the things that they can always do.

/** @import { ClassCommand, NameTag, PupilView } from "../wire.js" */

import { button, html, nameOf, part, picture, refresh } from "../../dom.js";
import { msg } from "../../messages.js";
import { ask } from "../../table/toasts.js";
import { showOwnSums } from "./my-sums.js";

const WORDS = {
  gathering: [msg("You're in!"), msg("Your teacher will start the game.")],
  playing: [msg("You're in!"), msg("Finding you a table…")],
  finished: [msg("That's all for today!"), msg("Thank you for cooking.")],
};

export class Waiting {
  #send;
  #addAnother;

  /**
   * @param {(command: ClassCommand) => boolean} send
   * @param {() => void} addAnother
   */
  constructor(send, addAnother) {
    this.#send = send;
    this.#addAnother = addAnother;
  }

  /**
   * @param {PupilView} view
   * @param {boolean} shown
   */
  setView(view, shown) {
    const [title, why] = WORDS[view.lesson.phase];
    part("waiting").hidden = !shown;
    part("waiting").dataset.phase = view.lesson.phase;
    part("waiting-title").textContent = title;
    part("waiting-why").textContent = why;
    refresh(part("own-chefs"), view.mine.map(chef));
    const ownSums = (/** @type {string} */ look) => item(look, "check", msg("My sums"), showOwnSums);
    const finished = view.lesson.phase === "finished";
    refresh(part("ways"), finished ? [ownSums("button primary")] : this.#names(view, "button quiet"));
    refresh(part("menu-items"), view.mine.length ? [ownSums("button"), ...this.#names(view, "button")] : []);
  }

  /**
   * @param {PupilView} view
   * @param {string} look
   */
  #names({ mine, room_for_more }, look) {
    return [
      ...(room_for_more ? [item(look, "people", msg("Share this device"), this.#addAnother)] : []),
      ...mine.map((tag) =>
        item(look, "close", msg("I'm not {name}", { name: tag.name }), () => this.#signOut(tag)),
      ),
    ];
  }

  /** @param {NameTag} tag */
  async #signOut({ id, name }) {
    const sure = await ask(
      msg("Give up this name?"),
      msg("Then {name} can join from any device.", { name }),
      msg("Give it up"),
    );
    if (sure) this.#send({ type: "sign-out", pupil: id });
  }
}

/** @param {NameTag} tag */
function chef(tag) {
  return html("li", { "data-chef-colour": tag.chef }, picture(`chef-${tag.chef}`), nameOf(tag));
}

/**
 * @param {string} look
 * @param {string} icon
 * @param {string} label
 * @param {() => void} act
 */
function item(look, icon, label, act) {
  const choose = () => {
    part("menu", HTMLDialogElement).close();
    act();
  };
  return button({ class: look, "data-key": label }, choose, picture(`icon-${icon}`, "icon"), label);
}
