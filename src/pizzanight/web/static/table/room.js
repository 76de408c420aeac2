// Questions that several screens ask about the room.

/** @import { Room, Seat } from "./wire.js" */

import { listed, msg, plural } from "../messages.js";

/** Those that people may have. The bots' faces are numbered after them. */
export const CHEFS = 8;

/** @param {Room} room */
export function everyone(room) {
  return [...room.seats, ...room.waiting];
}

/** @param {Room} room */
export function ownSeat(room) {
  return everyone(room).find((seat) => seat.mine);
}

/** @param {Room} room A host who only watches has no name. */
export function hostName(room) {
  return everyone(room).find((seat) => seat.host)?.name;
}

/** @param {Room} room */
export function waitingToStart(room) {
  const name = hostName(room);
  return name ? msg("Waiting for {name} to start…", { name }) : msg("Waiting for the host to start…");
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
  return plural("A guest is still typing their name…", "{n} guests are still typing their names…", arriving);
}

/** @param {Seat[]} seats */
export function namesOf(seats) {
  return listed(seats.map(({ name }) => name));
}

/** @param {Seat} seat A bot's own face says what it is. One that plays behind a person's needs a mark. */
export function botBehindFace({ bot, stand_in, chef }) {
  return (bot !== null || stand_in) && chef < CHEFS;
}
