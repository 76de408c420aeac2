/** @import { Served, View } from "./types.js" */

/**
 * The round that has just ended, while the table waits for the next deal. A game can end in mid-round.
 * @param {View} view
 */
export function justServed(view) {
  const last = view.sheet.at(-1);
  return last?.round === view.round ? last : undefined;
}

/**
 * Whether a round's cards went on to the next pizza.
 * @param {Served} served
 * @param {View} view
 */
export function wasCarried({ round, carried }, view) {
  return (view.sheet.find((next) => next.round === round + 1) ?? view).carried > carried;
}
