// The two lines under the pizza: what has just happened, and who is to play.

/** @import { Seat, SeatView } from "../../table/wire.js" */
/** @import { Move, View } from "./types.js" */
import { html, nameOf } from "../../dom.js";
import { msg, rich, richPlural } from "../../messages.js";
import { spoken, workedSum } from "./cards.js";
import { justServed } from "./view.js";

/** In characters: what a phone has room for at full size. */
const LONGEST_SHOUT = 12;
const SUM = /(\d+ [+−] \d+ = \d+)/;

/**
 * A sum that ran over two lines would read as two sums, and from right to left in the wrong order.
 * @param {(string | Node)[]} words
 */
export function withWholeSums(words) {
  /** @type {(piece: string, n: number) => string | Node} */
  const keep = (piece, n) => (n % 2 ? html("span", { class: "unbroken" }, piece) : piece);
  const pieces = words.flatMap((part) => (typeof part === "string" ? part.split(SUM).map(keep) : part));
  return html("span", {}, ...pieces);
}

/** For a void round that is not all lost: it had tips, or its cards are carried. */
export const nobodysPizza = () => msg("No card can be played any more. Nobody gets this pizza.");

/**
 * The last move, for a page that was not there to be told of it.
 * @param {View} view
 * @param {Seat[]} seats
 */
export function recap(view, seats) {
  const served = justServed(view);
  if (served?.seat === null) return [served.tips.length ? nobodysPizza() : msg("Nobody scored this round.")];
  if (served)
    return richPlural(
      "{name} finished the pizza: {n} point.",
      "{name} finished the pizza: {n} points.",
      served.points,
      { name: nameOf(seats[served.seat]) },
    );
  const last = view.turns.at(-1);
  if (!last) return view.turn === null ? [] : [msg("Round {number}.", { number: view.round })];

  const [seat, card, count] = last;
  const before = view.turns.at(-2)?.[2] ?? 0;
  if (card === null) return rich("{name} couldn't play.", { name: nameOf(seats[Number(seat)]) });
  const blanks = { card: spoken(card), sum: workedSum(before, count) };
  if (seat === null) return [msg("The deck turned up {card}: {sum}.", blanks)];
  const name = nameOf(seats[seat]);
  return count === before
    ? rich("{name} played {card}.", { name, ...blanks })
    : rich("{name} played {card}: {sum}.", { name, ...blanks });
}

/**
 * @param {SeatView<View, Move>} seatView
 * @param {Seat[]} seats
 * @param {boolean} shared On a shared device, "your turn" has to say whose.
 */
export function prompt({ view, legal }, seats, shared) {
  if (view.turn === null) return [];
  const name = nameOf(seats[view.turn]);
  if (!legal.length) return rich("{name}'s turn", { name });
  const call =
    legal[0].type === "swap"
      ? rich("Nothing fits. <b>Swap one!</b>")
      : [html("b", {}, view.turns.length ? msg("Your turn!") : msg("You start!"))];
  for (const shout of call)
    if (shout instanceof Element)
      shout.classList.toggle("long", (shout.textContent ?? "").length > LONGEST_SHOUT);
  return shared ? rich("{name}: {instruction}", { name, instruction: html("span", {}, ...call) }) : call;
}
