// A note on the table for each house rule about scoring: the tip, the kept cards, and the score table.
// Only a game that has one of them loads this.

/** @import { Child } from "../../dom.js" */
/** @import { Room } from "../../table/wire.js" */
/** @import { Effect, View } from "./types.js" */
/** @typedef {Record<number, number>} ScoreTable Points, by the fewest cards that earn them. */
import { html, loadStyles, redraw } from "../../dom.js";
import { msg, msgIn, plural, rich, richPlural } from "../../messages.js";
import { animate, arrive, FLIGHT_MS, fly } from "../../motion.js";
import { BACK, face, fan } from "./cards.js";
import { bump, TIPPING_MS } from "./flights.js";
import { signed } from "./receipt.js";
import { justServed, wasKept } from "./view.js";

export const styled = loadStyles(new URL("rule-notes.css", import.meta.url));

const KEPT_SHOWN = 3;
/** Once the slip has said why. */
const KEEPING_DELAY_MS = 1000;
const KEEPING_MS = 500;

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
function keptNote(view) {
  const served = justServed(view);
  const cards = served && served.seat !== null ? 0 : view.carried;
  const backs = Array.from({ length: Math.min(cards, KEPT_SHOWN) }, () => html("span", {}, face(BACK)));
  fan(backs);
  const words = richPlural("<b>{n}</b> card kept", "<b>{n}</b> cards kept", cards);
  const kept = note("kept-note", words, backs);
  kept.classList.toggle("vacant", cards === 0);
  kept.classList.toggle("just-kept", served !== undefined && wasKept(served, view));
  return kept;
}

/**
 * The cards that Worth is for, the finishing one too.
 * @param {View} view
 */
function cardsPriced(view) {
  const served = justServed(view);
  return served ? served.carried + served.cards : view.carried + view.centre.length + 1;
}

/**
 * Whether the last card took the pizza onto a line of the score table.
 * @param {View} view
 * @param {ScoreTable} table
 */
function justStepped(view, table) {
  return view.turn !== null && Boolean(view.turns.at(-1)?.[1]) && cardsPriced(view) in table;
}

/**
 * The score table's next line, or its last once there is no other.
 * @param {View} view
 * @param {ScoreTable} table
 */
function stepNote(view, table) {
  const cards = cardsPriced(view);
  const steps = Object.keys(table).map(Number); // Whole numbers, so in order.
  const from = steps.find((step) => step > cards) ?? Math.max(...steps);
  const points = table[from];
  const distance =
    from > cards
      ? plural("{n} card to go", "{n} cards to go", from - cards)
      : msgIn("a pizza has enough cards for the score table's last line", "Reached!");
  const step = note("step-note", [
    ...richPlural("From {n} card: <b>{points}</b>", "From {n} cards: <b>{points}</b>", from, { points }),
    ...(view.coupons.includes(view.seat ?? view.turn ?? -1) ? [" ", signed("×2")] : []),
    " ",
    html("small", { class: view.turn === null && "idle" }, distance),
  ]);
  step.classList.toggle("just-stepped", justStepped(view, table));
  return step;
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
    const { tip, carry_over, score_table } = this.#rules;
    const notes = [
      ...(tip ? [tipNote(tip)] : []),
      ...(carry_over ? [keptNote(view)] : []),
      ...(Object.keys(score_table).length ? [stepNote(view, score_table)] : []),
    ];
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
      else if (effect.kind === "carried") this.#keep();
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
  #keep() {
    const pile = this.#cloth.querySelector(".pile .stack")?.getBoundingClientRect();
    if (!pile) return;
    for (const [order, card] of [...this.element.querySelectorAll(".kept-note .card-face")].entries())
      arrive(card, pile, { delay: KEEPING_DELAY_MS + (order * KEEPING_MS) / 3, duration: KEEPING_MS });
    bump(this.element.querySelector(".kept-note"), KEEPING_DELAY_MS + 2 * KEEPING_MS);
  }
}
