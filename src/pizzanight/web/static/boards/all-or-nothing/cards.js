// How cards look and are spoken of. A card is its name in records: `green2`, `black5`, `house`.

/** @import { Move } from "./view.js" */
import { html, picture } from "../../dom.js";

export const BACK = "back";

/** @type {Record<string, string>} */
const SPECIALS = { house: "On the house", double: "Double order" };
/** @type {Record<string, string>} */
const SIGNS = { green: "+", red: "−", black: "±" };

/** @param {string} card */
export const colourOf = (card) => card.replace(/\d/, "");

/** @param {string} card */
export const numberOf = (card) => Number(card.replace(/\D/g, ""));

/** @param {string} card */
export const spoken = (card) => SPECIALS[card] ?? `${colourOf(card)} ${numberOf(card)}`;

/** @param {string} card */
export const face = (card) => picture(`all-or-nothing-${card}`, "card-face");

/**
 * What is left of a face when the card is too small to show it.
 * @param {string} card
 */
export function corner(card) {
  if (card === "double") return html("b", {}, picture("pizza-whole"), picture("pizza-whole"));
  return html("b", {}, card === "house" ? "×2" : SIGNS[colourOf(card)] + numberOf(card));
}

/**
 * Give each card its place in a fan, from −1 on the left to 1 on the right.
 * @param {HTMLElement[]} cards
 */
export function fan(cards) {
  for (const [index, card] of cards.entries()) {
    card.style.setProperty("--fan", String((2 * index + 1) / cards.length - 1));
  }
}

/**
 * How many slices a move puts on the pizza; negative if it takes them off.
 * @param {Pick<Move, "type" | "card">} move
 */
export function changeOf({ type, card }) {
  return { add: numberOf(card), remove: -numberOf(card), special: 0, swap: 0 }[type];
}

/**
 * The left of a sum: "3 + 2".
 * @param {number} before
 * @param {number} after
 */
export const sumOf = (before, after) => `${before} ${after > before ? "+" : "−"} ${Math.abs(after - before)}`;

/**
 * The left of a sum, for a voice: "3 plus 2".
 * @param {number} before
 * @param {number} after
 */
export const sumInWords = (before, after) => sumOf(before, after).replace("+", "plus").replace("−", "minus");

/**
 * @param {number} number
 * @param {string} noun
 */
export const counted = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;
