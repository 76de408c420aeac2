// What a hand should do now, in a word or two. It says "Slap!" only while there is a card to slap.

/** @import { View } from "./types.js" */
/** @typedef {"slap" | "drawing" | "discarding" | "choosing"} Role What a seat may do about a card. */
import { html, picture } from "../../dom.js";

const WORDS = {
  ready: ["Ready…", "Wait for a card"],
  slap: ["Slap!", "if you need it"],
  drawing: ["Hands off", "The drawer can’t slap"],
  discarding: ["Hands off", "It’s your own card"],
  choosing: ["Choose!", "It’s up to you"],
};

/**
 * @param {number} seat
 * @param {View} view
 * @param {boolean} discarded The drawer threw the card away.
 * @returns {Role}
 */
export function roleOf(seat, view, discarded) {
  if (seat !== view.drawer) return "slap";
  if (view.orders.length > 2) return "drawing";
  return discarded ? "discarding" : "slap";
}

export class Cue {
  #title = html("b");
  #detail = html("small");
  #surface;
  /** @type {Role | undefined} */
  #role;

  /**
   * @param {HTMLElement} surface What is slapped. Its look follows the role, and so holds still between cards.
   * @param {string} key
   */
  constructor(surface, key) {
    this.#surface = surface;
    const parts = [picture("handprint"), this.#title, this.#detail, html("kbd", {}, key)];
    this.element = html("span", { class: "cue" }, ...parts);
  }

  /**
   * @param {Role} role
   * @param {boolean} live A card is showing.
   */
  give(role, live) {
    const waiting = role === "slap" && !live;
    this.#role = this.#surface.dataset.role = role;
    this.element.classList.toggle("waiting", waiting);
    [this.#title.textContent, this.#detail.textContent] = WORDS[waiting ? "ready" : role];
  }

  cardHasGone() {
    if (this.#role) this.give(this.#role, false);
  }
}
