// Seating someone new: another player on this device, or a watcher who wants the next game.

/** @import { Command, Room } from "./wire.js" */

import { part } from "../dom.js";
import { msg } from "../messages.js";
import { rememberedName, rememberName } from "../name.js";
import { ownSeat } from "./room.js";

const WORDS = {
  sharing: {
    title: msg("Who else is playing?"),
    help: msg("You'll share this screen, and each have your own seat."),
    yes: msg("Add player"),
  },
  late: {
    title: msg("Join the next game"),
    help: msg("Watch this one, and you'll be dealt in when the next one starts."),
    yes: msg("Count me in"),
  },
};

export class Newcomers {
  #name = part("newcomer-name", HTMLInputElement);
  /** @type {Room | null} */
  #room = null;

  /** @param {(command: Command) => boolean} send */
  constructor(send) {
    part("add-here").addEventListener("click", () => this.#askName(WORDS.sharing, ""));
    part("queue-up").addEventListener("click", () => this.#askName(WORDS.late, rememberedName()));
    part("leave-queue").addEventListener("click", () => {
      for (const seat of this.#room?.waiting ?? []) if (seat.mine) send({ type: "unseat", id: seat.id });
    });
    part("newcomer-form").addEventListener("submit", () => {
      const name = this.#name.value.trim();
      if (this.#room && !ownSeat(this.#room)) rememberName(name);
      send({ type: "sit", name });
    });
  }

  /** @param {Room} room */
  setRoom(room) {
    this.#room = room;
    const place = room.waiting.filter((seat) => !seat.bot).findIndex((seat) => seat.mine);
    const queued = place >= 0;
    part("add-here").hidden =
      !ownSeat(room) || room.seats.filter((seat) => !seat.bot).length >= room.game.most;
    part("sideline").hidden = room.phase === "lobby" || room.seats.some((seat) => seat.mine);
    part("queue-up").hidden = queued;
    part("leave-queue").hidden = !queued;
    const chairs = room.game.most - room.seats.filter((seat) => !seat.bot).length;
    const prospect =
      place < chairs
        ? msg("You're in the next game!")
        : msg("You're number {place} in line.", { place: place + 1 });
    part("sideline-status").textContent = queued ? prospect : msg("You're watching.");
  }

  /**
   * @param {typeof WORDS.late} words
   * @param {string} name
   */
  #askName(words, name) {
    for (const [id, text] of Object.entries(words)) part(`newcomer-${id}`).textContent = text;
    this.#name.value = name;
    part("newcomer", HTMLDialogElement).showModal();
  }
}
