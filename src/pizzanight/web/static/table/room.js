// Questions that several screens ask about the room.

/** @import { Room, Seat } from "./wire.js" */

/** @param {Room} room */
export function everyone(room) {
  return [...room.seats, ...room.waiting];
}

/** @param {Room} room */
export function ownSeat(room) {
  return everyone(room).find((seat) => seat.mine);
}

/** @param {Room} room */
export function hostName(room) {
  const host = everyone(room).find((seat) => seat.host);
  return host ? namesOf([host]) : "the host";
}

/**
 * Each one's id and title.
 * @param {Room} room
 */
export function otherGames(room) {
  return Object.entries(room.games).filter(([id]) => id !== room.game.id);
}

/** @param {Room} room Says that guests have come, and have not sat down yet. */
export function arrivals({ arriving }) {
  return arriving === 1
    ? "A guest is still typing their name…"
    : `${arriving} guests are still typing their names…`;
}

/**
 * For use in a sentence, so isolated: a right-to-left name would reorder the words around it.
 * @param {Seat[]} seats
 */
export function namesOf(seats) {
  return new Intl.ListFormat("en-GB").format(seats.map(({ name }) => `\u2068${name}\u2069`));
}
