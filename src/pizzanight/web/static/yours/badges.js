// Every badge, and what earns it. Its picture is badges/ID.svg.

/** @import { View as AllOrNothingView } from "../boards/all-or-nothing/types.js" */
/** @import { View as SliceView } from "../boards/slice/types.js" */
/** @import { Outcome } from "./counting.js" */

/**
 * @typedef {object} Badge
 * @property {string} id It is stored, so it never changes.
 * @property {string} name
 * @property {string} how
 * @property {(outcome: Outcome & {view: any}) => boolean} [inGame] Asked of each player on this device.
 * @property {(totals: {solved: number, hardest: number}) => boolean} [inPuzzles]
 */

import { html } from "../dom.js";
import { msg, msgIn } from "../messages.js";

/** @type {Badge[]} */
export const BADGES = [
  {
    id: "good-company",
    name: msgIn("the name of a badge", "Good company"),
    how: msg("Finish a game with another person."),
    inGame: ({ room }) => room.seats.filter(({ bot }) => !bot).length > 1,
  },
  {
    id: "head-chef",
    name: msgIn("the name of a badge", "Head chef"),
    how: msg("Beat the bot at the top of a ladder."),
    inGame: ({ room, beaten }) => beaten === Object.keys(room.game.bots).at(-1),
  },
  {
    id: "tall-order",
    name: msgIn("the name of a badge: a very big order", "Tall order"),
    how: msg("Score 20 or more with one pizza in All or Nothing."),
    inGame: ({ room, view, seat }) =>
      room.game.id === "all-or-nothing" &&
      /** @type {AllOrNothingView} */ (view).sheet.some((pizza) => pizza.seat === seat && pizza.points >= 20),
  },
  {
    id: "sharp-sums",
    name: msgIn("the name of a badge", "Sharp sums"),
    how: msg("Say the count for a whole game, and get every sum right."),
    inGame: ({ room, result, seat }) =>
      room.seats[seat].say_count && result.sums.some((sums) => sums.seat === seat && !sums.missed.length),
  },
  {
    id: "cool-hands",
    name: msgIn("the name of a badge", "Cool hands"),
    how: msg("Win a game of Slice without a burn."),
    inGame: ({ room, result, view, seat }) =>
      room.game.id === "slice" &&
      result.winners.includes(seat) &&
      /** @type {SliceView} */ (view).burns[seat] === 0,
  },
  {
    id: "lightning",
    name: msgIn("the name of a badge", "Lightning"),
    how: msg("Slap a card in under half a second."),
    inGame: ({ result, seat }) =>
      result.reactions.some((times) => times.seat === seat && times.best_ms < 500),
  },
  {
    id: "puzzler",
    name: msgIn("the name of a badge", "Puzzler"),
    how: msg("Solve ten puzzles."),
    inPuzzles: ({ solved }) => solved >= 10,
  },
  {
    id: "bright-idea",
    name: msgIn("the name of a badge", "Bright idea"),
    how: msg("Solve a puzzle of the hardest level."),
    inPuzzles: ({ hardest }) => hardest === 5,
  },
];

/** @param {Badge} badge */
export function badgePicture({ id }) {
  return html("img", { src: new URL(`badges/${id}.svg`, import.meta.url).href, alt: "" });
}
