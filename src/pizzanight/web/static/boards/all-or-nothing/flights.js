// What moves when something happens. Everything is already in its place; these only show how it got there.

import { animate, arrive, FLIGHT_MS, fly } from "../../motion.js";
import { BACK, face } from "./cards.js";

export const BOXING_DELAY_MS = 750;
export const BOXING_MS = 1000;
export const TIPPING_MS = 850;

/**
 * @param {Element | null | undefined} card
 * @param {DOMRect | undefined} from
 * @param {number} [delay] The card is unseen until it sets off.
 */
export function bring(card, from, delay = 0) {
  if (!card || !from) return;
  arrive(card, from, { delay });
  if (delay) animate(card, [{ opacity: 0 }, { opacity: 0 }], { duration: delay });
}

/**
 * Measuring between two changes lays the page out again, so this measures before them all and after them all.
 * @param {Element[]} cards
 * @returns {() => void} Slides those that are still there from where they are now.
 */
export function rememberPlaces(cards) {
  const places = cards.map((card) => card.getBoundingClientRect());
  return () => {
    for (const [index, card] of cards.entries()) {
      if (card.isConnected && card.getBoundingClientRect().x !== places[index].x) arrive(card, places[index]);
    }
  };
}

/**
 * @param {string | null} card Null if it goes face down.
 * @param {DOMRect | undefined} from
 * @param {DOMRect} deck
 */
export function putUnderDeck(card, from, deck) {
  if (!from) return;
  const flier = face(card ?? BACK);
  fly(flier, from, deck);
  // It fades as it lands, or it would seem to go on top.
  animate(flier, [{ opacity: 1, offset: 0.8 }, { opacity: 0 }], { duration: FLIGHT_MS });
}

/**
 * @param {Element | null} element
 * @param {number} [delay]
 */
export function bump(element, delay = 0) {
  if (element) animate(element, [{ scale: 1 }, { scale: 1.3 }, { scale: 1 }], { duration: 320, delay });
}

/** @param {Element} element It says no. */
export function shake(element) {
  const frames = ["0", "-5px", "5px", "-3px", "0"].map((translate) => ({ translate }));
  animate(element, frames, { duration: 250 });
}

/**
 * Box the finished pizza and send it to its winner.
 * @param {Element} pizzas
 * @param {Element} box
 * @param {Element} winner
 * @returns {number} When the box has left the tray.
 */
export function deliver(pizzas, box, winner) {
  const from = box.getBoundingClientRect();
  const to = winner.getBoundingClientRect();
  const translate = `${to.x + to.width / 2 - from.x - from.width / 2}px ${to.y + to.height / 2 - from.y - from.height / 2}px`;
  const closed = { opacity: 1, scale: 1, rotate: "0deg", translate: "0 0" };
  const frames = [
    { opacity: 0, scale: 1.35, rotate: "-14deg", translate: "0 0" },
    { ...closed, offset: 0.2 },
    { ...closed, offset: 0.55, easing: "ease-in-out" },
    { opacity: 1, scale: to.width / from.width, rotate: "12deg", translate },
  ];
  animate(box, frames, { duration: BOXING_MS, delay: BOXING_DELAY_MS, easing: "linear" });
  for (const slice of pizzas.querySelectorAll(".filled .slice")) {
    const shown = { visibility: "visible" };
    animate(slice, [shown, shown], { duration: BOXING_DELAY_MS + 0.3 * BOXING_MS });
  }
  bump(winner, BOXING_DELAY_MS + BOXING_MS);
  return BOXING_DELAY_MS + 0.7 * BOXING_MS;
}

/**
 * Feed a slip out of the till, a line at a time.
 * @param {Element | null} slip
 * @param {number} delay
 */
export function print(slip, delay = FLIGHT_MS) {
  const frames = [
    { clipPath: "inset(0 0 100%)", translate: "0 40%" },
    { clipPath: "inset(0 0 0)", translate: "0 0" },
  ];
  if (slip) animate(slip, frames, { duration: 450, delay, easing: "steps(7)" });
}
