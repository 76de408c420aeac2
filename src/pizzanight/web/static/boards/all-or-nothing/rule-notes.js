// A note on the table for each house rule about scoring: the tip, the carried cards, and the score table.
// Only a game that has one of them loads this.

/** @import { Child } from "../../dom.js" */
/** @import { Room } from "../../table/wire.js" */
/** @import { Effect, View } from "./types.js" */
/** @typedef {Record<number, number>} ScoreTable Points, by the fewest cards that earn them. */
import { html, loadStyles, redraw } from "../../dom.js";
import { msg, plural, rich, richPlural } from "../../messages.js";
import { animate, arrive, FLIGHT_MS, fly } from "../../motion.js";
import { BACK, face, fan } from "./cards.js";
import { bump, TIPPING_MS } from "./flights.js";
import { signed } from "./receipt.js";
import { justServed, wasCarried } from "./view.js";

export const styled = loadStyles(new URL("rule-notes.css", import.meta.url));

const CARRIED_SHOWN = 3;
/** Once the slip has said why. */
const CARRYING_DELAY_MS = 1000;
const CARRYING_MS = 500;

/**
 * @param {string} kind
 * @param {Child[]} words
 * @param {Child[]} [figure] Its picture, if the styles give it none.
 */
function note(kind, words, figure = []) {
  const picture = html("span", { class: "note-picture" }, ...figure);
  return html("li", { class: `note ${kind}` }, picture, html("span", {}, ...words));
}

/** @param {number} tip */
function tipNote(tip) {
  return note("tip-note", rich("Tip for waiting: <b>{points}</b>", { points: tip }));
}

/** @param {View} view */
function carriedNote(view) {
  const served = justServed(view);
  const cards = served && served.seat !== null ? 0 : view.carried;
  if (cards === 0) return [];
  const backs = Array.from({ length: Math.min(cards, CARRIED_SHOWN) }, () => html("span", {}, face(BACK)));
  fan(backs);
  const words = richPlural("<b>{n}</b> card carried", "<b>{n}</b> cards carried", cards);
  const carried = note("carried-note", words, backs);
  carried.classList.toggle("just-carried", served !== undefined && wasCarried(served, view));
  return [carried];
}

/**
 * The cards that count towards the pizza so far.
 * @param {View} view
 */
function cardsCounted(view) {
  const served = justServed(view);
  return served ? served.carried + served.cards : view.carried + view.centre.length;
}

/**
 * Whether the last card took Worth, which counts the finishing card too, onto a line of the score table.
 * @param {View} view
 * @param {ScoreTable} table
 */
function justStepped(view, table) {
  return view.turn !== null && Boolean(view.turns.at(-1)?.[1]) && cardsCounted(view) + 1 in table;
}

/**
 * The score table's next line, or its last once there is no other.
 * @param {View} view
 * @param {ScoreTable} table
 */
function stepNote(view, table) {
  // Whole numbers, so in order. A line for 1 card is nothing to wait for.
  const steps = Object.keys(table)
    .map(Number)
    .filter((step) => step > 1);
  if (!steps.length) return [];
  const cards = cardsCounted(view);
  const from = steps.find((step) => step > cards) ?? Math.max(...steps);
  const when =
    from > cards && view.turn !== null
      ? plural("{n} card to go", "{n} cards to go", from - cards)
      : plural("from {n} card", "from {n} cards", from);
  const step = note("step-note", [
    ...richPlural("<b>{n}</b> point", "<b>{n}</b> points", table[from]),
    ...(view.coupons.includes(view.seat ?? view.turn ?? -1) ? [" ", signed("×2")] : []),
    " ",
    html("small", {}, when),
  ]);
  step.classList.toggle("just-stepped", justStepped(view, table));
  return [step];
}

export class RuleNotes {
  element = html("ul", { class: "rule-notes", "aria-label": msg("House rules") });
  #rules;
  #cloth;

  /**
   * @param {Room["rules"]} rules
   * @param {Element} cloth
   */
  constructor(rules, cloth) {
    this.#rules = rules;
    this.#cloth = cloth;
  }

  /** @param {View} view */
  show(view) {
    const { tip, score_table } = this.#rules;
    const notes = [...(tip ? [tipNote(tip)] : []), ...carriedNote(view), ...stepNote(view, score_table)];
    redraw(this.element, notes);
  }

  /**
   * Acts out a position that has been drawn.
   * @param {Effect[]} effects
   * @param {View} view
   * @returns {string | undefined} News of a step, which the table's caption does not have.
   */
  act(effects, view) {
    for (const effect of effects) {
      if (effect.kind === "tipped") this.#toss(effect.seat, effect.points);
      else if (effect.kind === "carried") this.#carry();
    }
    if (!effects.length || !justStepped(view, this.#rules.score_table)) return;
    bump(this.#cloth.querySelector(".worth"), FLIGHT_MS);
    bump(this.element.querySelector(".step-note"), FLIGHT_MS);
    const worth = view.prizes[view.seat ?? view.turn ?? 0];
    return plural("The pizza is now worth {n} point.", "The pizza is now worth {n} points.", worth);
  }

  /**
   * A coin leaps from the jar to a chef.
   * @param {number} seat
   * @param {number} points
   */
  #toss(seat, points) {
    const jar = this.element.querySelector(".tip-note .note-picture");
    const player = this.#cloth.querySelector(`.player[data-seat="${seat}"]`);
    const portrait = player?.querySelector(".portrait");
    if (!jar || !player || !portrait) return;
    const coin = html("b", {}, signed(`+${points}`));
    const flier = html("div", { class: "tossed-coin", "aria-hidden": "true" }, coin);
    const timing = { duration: TIPPING_MS, easing: "ease-in-out" };
    fly(flier, jar.getBoundingClientRect(), portrait.getBoundingClientRect(), timing);
    animate(coin, [{ scale: 0.4 }, { scale: 1.2 }, { scale: 1.2 }, { scale: 0.5 }], timing);
    bump(jar);
    bump(player.querySelector(".points"), TIPPING_MS);
  }

  /** The pile is turned over, and goes to wait on its note. */
  #carry() {
    const pile = this.#cloth.querySelector(".pile .stack")?.getBoundingClientRect();
    if (!pile) return;
    for (const [order, card] of [...this.element.querySelectorAll(".carried-note .card-face")].entries())
      arrive(card, pile, { delay: CARRYING_DELAY_MS + (order * CARRYING_MS) / 3, duration: CARRYING_MS });
    bump(this.element.querySelector(".carried-note"), CARRYING_DELAY_MS + 2 * CARRYING_MS);
  }
}
