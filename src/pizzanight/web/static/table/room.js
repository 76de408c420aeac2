// Questions that several screens ask about the room.

/** @import { Room } from "./wire.js" */

/** @param {Room} room */
export function everyone(room) {
  return [...room.seats, ...room.waiting];
}

/** @param {Room} room */
export function ownSeat(room) {
  return everyone(room).find((seat) => seat.mine);
}

/**
 * For use in a sentence, so isolated: a right-to-left name would reorder the words around it.
 * @param {Room} room
 */
export function hostName(room) {
  const host = everyone(room).find((seat) => seat.host);
  return host ? `\u2068${host.name}\u2069` : "the host";
}

/**
 * Each one's id and title.
 * @param {Room} room
 */
export function otherGames(room) {
  return Object.entries(room.games).filter(([id]) => id !== room.game.id);
}
