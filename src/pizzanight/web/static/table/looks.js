// The chef and colour that each player of this device has chosen. They are asked for at every new seat.

/** @import { Command, Room, Seat } from "./wire.js" */
/** @typedef {{chef?: number, colour?: number}} Look What was never chosen is left to the table. */

import { keep, recall } from "../device.js";
import { CHEFS, everyone, ownSeat } from "./room.js";

const NAME = "looks";
const MOST_KEPT = 16;
const COLOURS = 8;

/** @returns {Map<string, Look>} By player, the latest last. */
function remembered() {
  const saved = recall(NAME);
  return new Map(/** @type {any[]} */ (Array.isArray(saved) ? saved.filter(Array.isArray) : []));
}

/**
 * A device's first seat is its own user's, under any name. Those who share it are known by theirs.
 * @param {Seat} seat
 * @param {Room} room
 */
const playerIn = (seat, room) => (seat.id === ownSeat(room)?.id ? "" : seat.name.toLowerCase());

/** @type {(stored: unknown, choices: number) => number | undefined} */
const choice = (stored, choices) => [...Array(choices).keys()].find((number) => number === stored);

/**
 * @param {Seat} seat
 * @param {Room} room
 * @param {Look} change
 */
export function rememberLook(seat, room, change) {
  const [looks, player] = [remembered(), playerIn(seat, room)];
  const look = { ...looks.get(player), ...change };
  looks.delete(player);
  keep(NAME, [...looks.set(player, look)].slice(-MOST_KEPT));
}

export class RememberedLooks {
  #send;
  /** @type {Set<number>} */
  #asked = new Set();

  /** @param {(command: Command) => boolean} send */
  constructor(send) {
    this.#send = send;
  }

  /** @param {Room} room */
  setRoom(room) {
    for (const seat of everyone(room)) {
      if (!seat.mine || seat.chose_look || this.#asked.has(seat.id)) continue;
      const look = remembered().get(playerIn(seat, room));
      const [chef, colour] = [choice(look?.chef, CHEFS), choice(look?.colour, COLOURS)];
      if ((chef ?? colour) === undefined || this.#send({ type: "choose-look", id: seat.id, chef, colour }))
        this.#asked.add(seat.id);
    }
  }
}
