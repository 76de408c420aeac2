// A question on the table: answered by a tap, by the arrow keys, or by a player's own slapping key.

/** @import { Seat, SeatView } from "../../table/wire.js" */
/** @import { Offer } from "./offers.js" */
/** @import { Move, View } from "./types.js" */
import { button, chefOf, html, nameOf, picture } from "../../dom.js";
import { msg, rightToLeft } from "../../messages.js";
import { addressed } from "./commentary.js";
import { pose } from "./offers.js";

/** A hand still coming down for the slap must not answer the question. */
const DEAF_MS = 450;
/** An answer that is left lit for this long is chosen. */
const DWELL_MS = 1000;
/** Or this long before the table would choose. */
const LAST_CALL_MS = 400;
/** What a question leaves out, one after another, until it fits its room. question.css says how. */
const ECONOMIES = ["elbow-room", "toppings", "trimmings", "pictures"];
const RIGHTWARDS = rightToLeft ? -1 : 1;
/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -RIGHTWARDS, ArrowUp: -1, ArrowRight: RIGHTWARDS, ArrowDown: 1 };

export class Question {
  #offers = html("div", { class: "offers" });
  #choose;
  #deadline;
  #dwelling = 0;
  #resizing = new ResizeObserver(() => this.#fit());

  /**
   * @param {object} asking
   * @param {SeatView<View, Move>} asking.seatView
   * @param {Seat[]} asking.seats
   * @param {number | null} asking.limitMs
   * @param {string} [asking.ownKey] Given if several players share the screen.
   * @param {(move: Move) => boolean} choose False if the answer could not be sent.
   */
  constructor({ seatView, seats, limitMs, ownKey }, choose) {
    const [{ seat, type }] = seatView.legal;
    const player = seats[seat];
    /** @type {Offer} */
    const offer = (move, label, ...content) =>
      button({ class: "answer", "aria-label": label, disabled: true }, () => this.#answer(move), ...content);
    const { words, icon, answers } = pose(seatView, seats, offer);
    const fuse = html("span", { class: "fuse" });
    this.seat = seat;
    this.#choose = choose;
    this.#deadline = performance.now() + (limitMs ?? Infinity);
    this.#offers.append(...answers);
    this.element = html(
      "div",
      {
        class: "question",
        role: "group",
        "aria-label": ownKey ? addressed(player, words) : words,
        "data-chef-colour": player.colour,
        tabindex: -1,
        "data-move": type,
      },
      html(
        "header",
        {},
        ownKey && html("p", { class: "asked" }, chefOf(player), nameOf(player)),
        html("h2", {}, picture(icon), words),
      ),
      this.#offers,
      ownKey &&
        html(
          "p",
          { class: "how" },
          msg("Press {key} until your answer lights up, then wait.", { key: ownKey }),
        ),
      limitMs !== null && html("span", { class: "fuse-track" }, fuse),
    );
    this.element.style.setProperty("--dwell", `${DWELL_MS}ms`);
    this.element.addEventListener("keydown", ({ key }) => key in ARROWS && this.#moveFocus(ARROWS[key]));
    if (limitMs) fuse.animate({ scale: ["1 1", "0 1"], opacity: [1, 1] }, limitMs);
    setTimeout(() => {
      for (const answer of this.#offers.querySelectorAll("button")) answer.disabled = false;
    }, DEAF_MS);
  }

  /** @param {HTMLElement} room */
  open(room) {
    room.append(this.element);
    this.#resizing.observe(room);
    // The sheet, not a button: a late space bar then chooses nothing, and Tab reaches the answers.
    this.element.focus({ preventScroll: true });
  }

  close() {
    clearTimeout(this.#dwelling);
    this.#resizing.disconnect();
    this.element.remove();
  }

  /** One key is enough: each press lights the next answer, and the one that is left lit is chosen. */
  lightNext() {
    const answers = this.#answers().filter((answer) => !answer.closest(".theirs"));
    const next = answers[(answers.findIndex((answer) => answer.matches(".lit")) + 1) % answers.length];
    if (!next || this.#answered) return;
    this.#putOutLight();
    next.classList.add("lit");
    next.focus();
    const left = this.#deadline - LAST_CALL_MS - performance.now();
    this.#dwelling = setTimeout(() => next.click(), Math.min(DWELL_MS, left));
  }

  get #answered() {
    return this.element.classList.contains("answered");
  }

  #answers() {
    return [...this.#offers.querySelectorAll("button")].filter(
      (answer) => answer.offsetParent && !answer.disabled,
    );
  }

  /** @param {Move} move */
  #answer(move) {
    this.#putOutLight();
    if (!this.#answered && this.#choose(move)) this.element.classList.add("answered");
  }

  #putOutLight() {
    clearTimeout(this.#dwelling);
    this.#offers.querySelector(".lit")?.classList.remove("lit");
  }

  /** @param {number} step */
  #moveFocus(step) {
    this.#putOutLight();
    const answers = this.#answers();
    const from = answers.findIndex((answer) => answer.matches(":focus"));
    answers.at(from < 0 ? 0 : (from + step) % answers.length)?.focus();
  }

  #fit() {
    const offers = this.#offers;
    for (let saved = 0; saved <= ECONOMIES.length; saved++) {
      this.element.dataset.without = ECONOMIES.slice(0, saved).join(" ");
      if (offers.scrollHeight <= offers.clientHeight && offers.scrollWidth <= offers.clientWidth) return;
    }
  }
}
