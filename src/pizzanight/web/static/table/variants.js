// The shipped variants (templates/variants.html): the host taps one, and everyone sees which is in force.

/** @import { Command, Room } from "./wire.js" */

import { part } from "../dom.js";

const shelves = /** @type {NodeListOf<HTMLFieldSetElement>} */ (
  document.querySelectorAll("[data-variants-of]")
);
const variants = [...shelves].flatMap((shelf) =>
  [...shelf.querySelectorAll("input")].map((radio) => ({
    radio,
    game: shelf.dataset.variantsOf,
    title: radio.parentElement?.querySelector("b")?.textContent,
    rules: JSON.parse(radio.value),
  })),
);

export class Variants {
  /** @type {Room | undefined} */
  #room;

  /** @param {(command: Command) => boolean} send */
  constructor(send) {
    for (const { radio, rules } of variants)
      radio.addEventListener("change", () => send({ type: "load-rules", settings: rules }) || this.redraw());
    // By itself, a browser fetches a lazy picture while it is still screens away.
    const watcher = new IntersectionObserver((sightings) => {
      for (const { target, isIntersecting } of sightings) if (isIntersecting) target.classList.add("seen");
    });
    for (const shelf of shelves) watcher.observe(shelf);
  }

  /** @param {Room} room */
  setRoom(room) {
    this.#room = room;
    this.redraw();
  }

  /** Also puts back a choice that did not reach the table, or was refused. */
  redraw() {
    const room = this.#room;
    if (!room) return;
    for (const shelf of shelves) {
      shelf.hidden = shelf.dataset.variantsOf !== room.game.id;
      shelf.disabled = !room.hosting;
    }
    part("variants").hidden = !variants.some(({ game }) => game === room.game.id);
    for (const { radio, rules } of variants) radio.checked = alike(rules, room.rules);
  }
}

/**
 * What to call a table's rules. Their name is stored with no language, but a shipped variant's is translated.
 * @param {Room} room
 */
export function titleOf({ game, rules }) {
  const shipped = variants.find((variant) => variant.game === game.id && variant.rules.name === rules.name);
  return shipped?.title ?? rules.name;
}

/**
 * @param {any} one
 * @param {any} other
 * @returns {boolean}
 */
function alike(one, other) {
  if (!one || !other || typeof one !== "object") return one === other;
  return Object.keys({ ...one, ...other }).every((key) => alike(one[key], other[key]));
}
