// What the server sends about this game, as types. They mirror view.py and events.py.

/**
 * @typedef {[seat: number | null, card: string | null, count: number]} Turn
 * @typedef {{kind: "served", round: number, seat: number | null, cards: number, points: number, doubled: boolean}} Served
 *
 * @typedef {object} View
 * @property {number | null} seat
 * @property {number} round
 * @property {number | null} turn
 * @property {number} count
 * @property {number} target
 * @property {(string[] | null)[]} hands
 * @property {number[]} hand_sizes
 * @property {number} deck
 * @property {string[]} centre
 * @property {Turn[]} turns
 * @property {number[]} coupons
 * @property {number[]} prizes
 * @property {number[]} scores
 * @property {Served[]} sheet
 *
 * @typedef {{type: "add" | "remove" | "special" | "swap", seat: number, card: string}} Move
 *
 * @typedef {Served
 *   | {kind: "dealt", round: number, drawn: number[]}
 *   | {kind: "turned", card: string, count: number, skipped: string[]}
 *   | {kind: "played", seat: number, card: string, before: number, after: number, drew: boolean}
 *   | {kind: "swapped", seat: number, card: string | null}
 *   | {kind: "passed", seat: number}
 *   | {kind: "ended", winners: number[]}} Effect
 */

/**
 * The round that has just ended, while the table waits for the next deal.
 * @param {View} view
 */
export function justServed(view) {
  return view.turn === null ? view.sheet.at(-1) : undefined;
}
