import { picture } from "../../dom.js";

/** @param {string | null} card Null is a card lying face down. */
export function face(card) {
  return picture(`slice-${card ?? "back"}`, "face");
}

/** @param {string} card */
export function cardName(card) {
  return card === "sauce" ? "hot sauce" : card;
}
