// Made from the Python types, which explain them, by `python -m tools.wire_types`. Do not edit.

/** @typedef {[seat: number | null, card: string | null, count: number]} Turn */
/** @typedef {{kind: "served", round: number, seat: number | null, cards: number, points: number, doubled: boolean, carried: number, tips: number[]}} Served */
/** @typedef {{rules: Record<string, any>, seat: number | null, round: number, turn: number | null, count: number, target: number, hands: (string[] | null)[], hand_sizes: number[], deck: number, centre: string[], turns: Turn[], coupons: number[], prizes: number[], scores: number[], sheet: Served[], tips: number[], carried: number}} View */
/** @typedef {{type: "add", seat: number, card: string}} Add */
/** @typedef {{type: "remove", seat: number, card: string}} Remove */
/** @typedef {{type: "special", seat: number, card: string}} Special */
/** @typedef {{type: "swap", seat: number, card: string}} Swap */
/**
 * @typedef {Add
 *   | Remove
 *   | Special
 *   | Swap} Move
 */
/** @typedef {{kind: "dealt", round: number, drawn: number[]}} Dealt */
/** @typedef {{kind: "turned", card: string, count: number, skipped: string[]}} Turned */
/** @typedef {{kind: "played", seat: number, card: string, before: number, after: number, target: number, drew: boolean}} Played */
/** @typedef {{kind: "swapped", seat: number, card: string | null}} Swapped */
/** @typedef {{kind: "passed", seat: number}} Passed */
/** @typedef {{kind: "tipped", seat: number, points: number}} Tipped */
/** @typedef {{kind: "carried", cards: number}} Carried */
/** @typedef {{kind: "ended", winners: number[]}} Ended */
/**
 * @typedef {Dealt
 *   | Turned
 *   | Played
 *   | Swapped
 *   | Passed
 *   | Tipped
 *   | Carried
 *   | Served
 *   | Ended} Effect
 */

export {};
