// Say the count: the player works out the new count before their card is played.

/** @import { Services } from "../../table/board.js" */
/** @import { Move } from "./types.js" */
import { button, html, picture } from "../../dom.js";
import { msg, msgIn, series } from "../../messages.js";
import { changeOf, face, sumOf } from "./cards.js";
import { digitOf } from "./digits.js";
import { shake } from "./flights.js";

/** As many as a move may carry. */
const WRONG_ANSWERS_KEPT = 20;
/** No count passes 48: two pizzas of 24. */
const DIGITS = 2;
/** As long as the table believes. */
const LONGEST_SUM_MS = 600_000;

/**
 * @typedef {object} Outcomes
 * @property {(move: Move, wrongAnswers: number[]) => void} right
 * @property {(move: Move, wrongAnswers: number[], answer: number) => void} wrong
 * @property {() => void} back The player wants another card.
 */

/**
 * @param {number} before
 * @param {number} after
 */
function askAloud(before, after) {
  const sum = { before, change: Math.abs(after - before) };
  return after > before
    ? msg("What is {before} plus {change}?", sum)
    : msg("What is {before} minus {change}?", sum);
}

/**
 * Counting on or back after a wrong answer, for those who cannot see the pizza.
 * @param {number} answer
 * @param {number} before
 * @param {number} after
 */
function countAloud(answer, before, after) {
  const [change, way] = [Math.abs(after - before), Math.sign(after - before)];
  const numbers = series(Array.from({ length: change }, (_, step) => String(before + (step + 1) * way)));
  const blanks = { answer, before, change, numbers };
  return after > before
    ? msg("Not {answer}. Start at {before} and count on {change}: {numbers}. Try again.", blanks)
    : msg("Not {answer}. Start at {before} and count back {change}: {numbers}. Try again.", blanks);
}

export class Keypad {
  /** @type {{move: Move, before: number, after: number, wrong: number[]} | undefined} */
  #sum;
  #typed = "";
  #askedAt = 0;
  /** @type {number | undefined} How long the first answer took. */
  firstAnswerMs;
  #card = html("span", { class: "chosen" });
  #working = html("span");
  #answer = html("output", {
    "aria-label": msg("Your answer"),
    "data-unknown": msgIn("stands for the answer to a sum", "?"),
  });
  #hint = html("p", { class: "hint" });
  #back = button({ class: "button other-card" }, () => this.#goBack(), msg("Other card"));
  element = html(
    "div",
    { class: "keypad", role: "group", "aria-label": msg("Say the count"), tabindex: -1, hidden: true },
    html("p", { class: "question", dir: "ltr" }, this.#card, this.#working, this.#answer),
    this.#hint,
    html(
      "div",
      { class: "keys", dir: "ltr" },
      ...[..."1234567890"].map((digit) => button({ class: "button digit" }, () => this.#type(digit), digit)),
      this.#back,
      button(
        { class: "button rub-out", "aria-label": msg("Rub out") },
        () => this.#rubOut(),
        picture("icon-back", "icon"),
      ),
      button(
        { class: "button check" },
        () => this.#check(),
        picture("icon-check", "icon"),
        msgIn("button that checks an answer", "Check"),
      ),
    ),
  );
  #services;
  #outcomes;

  /**
   * @param {Services} services
   * @param {Outcomes} outcomes
   */
  constructor(services, outcomes) {
    this.#services = services;
    this.#outcomes = outcomes;
  }

  get asking() {
    return this.#sum !== undefined;
  }

  /**
   * @param {Move} move
   * @param {number} before
   * @param {number[]} wrong The tries so far, for a sum that is taken up again.
   * @param {string} [name] Whose sum it is, on a device that is shared.
   */
  ask(move, before, wrong = [], name = undefined) {
    const after = before + changeOf(move);
    this.#sum = { move, before, after, wrong: [...wrong] };
    this.#askedAt = performance.now();
    if (wrong.length === 0) this.firstAnswerMs = undefined;
    this.#card.replaceChildren(face(move.card));
    this.#working.textContent = `${sumOf(before, after)} = `;
    this.#hint.textContent = name
      ? msg("{name}, how many slices will there be?", { name })
      : msg("How many slices will there be?");
    this.#write("");
    this.element.hidden = false;
    this.#back.disabled = wrong.length > 0;
    this.element.classList.remove("missed");
    this.element.focus({ preventScroll: true });
    this.#say(askAloud(before, after));
  }

  close() {
    this.#sum = undefined;
    this.element.hidden = true;
  }

  /** @param {KeyboardEvent} event Any key pressed on the page. */
  hearKey(event) {
    const { key, target } = event;
    if (!this.asking || event.repeat) return;
    if (!(target instanceof Element) || target.closest("dialog") || this.element.closest("[inert]")) return;
    const digit = digitOf(event);
    if (digit) this.#type(digit);
    else if (event.ctrlKey || event.metaKey || event.altKey) return;
    else if (key === "Enter" && !target.closest("button, a")) this.#check();
    else if (key === "Escape") this.#goBack();
    else if (key === "Backspace") this.#rubOut();
    else return;
    event.preventDefault();
    // Enter now checks the answer, and doesn't press whichever key was last clicked.
    if (this.asking) this.element.focus({ preventScroll: true });
  }

  /** @param {string} digit */
  #type(digit) {
    if (this.#typed.length < DIGITS) this.#write(String(Number(this.#typed + digit)));
  }

  #rubOut() {
    this.#write(this.#typed.slice(0, -1));
  }

  /** @param {string} typed */
  #write(typed) {
    this.#typed = this.#answer.textContent = typed;
  }

  #goBack() {
    if (!this.#back.disabled) this.#outcomes.back();
  }

  #check() {
    if (!this.#sum || !this.#typed) return shake(this.#answer);
    const { move, before, after, wrong } = this.#sum;
    const answer = Number(this.#typed);
    if (wrong.length === 0)
      this.firstAnswerMs = Math.min(Math.round(performance.now() - this.#askedAt), LONGEST_SUM_MS);
    if (answer === after) return this.#outcomes.right(move, wrong);

    if (wrong.length < WRONG_ANSWERS_KEPT) wrong.push(answer);
    // A sum once tried is seen through, so that it reaches the list at the end.
    this.#back.disabled = true;
    this.element.classList.add("missed");
    this.#hint.textContent = msg("Not {answer}. Count the slices, then try again.", { answer });
    this.#write("");
    shake(this.#answer);
    this.#services.cue("wrong");
    this.#say(countAloud(answer, before, after));
    this.#outcomes.wrong(move, wrong, answer);
  }

  /** @param {string} sentence */
  #say(sentence) {
    this.#services.announce(sentence);
    this.#services.speak(sentence);
  }
}
