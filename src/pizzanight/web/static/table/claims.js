// Coming back in another browser: the player says who they were, and the host gives them the seat.

/** @import { Command, Room } from "./wire.js" */

import { button, html, part, refresh } from "../dom.js";
import { settle } from "../double-tap.js";
import { everyone, namesOf } from "./room.js";
import { cue } from "./sound.js";

export class Claims {
  #bar = part("claims");
  #send;
  /** @type {number | undefined} The seat that the host is being asked about. */
  #asked;

  /** @param {(command: Command) => void} send */
  constructor(send) {
    this.#send = send;
  }

  /** @param {Room} room */
  setRoom(room) {
    const parts = room.claims.length ? this.#question(room) : this.#offer(room);
    refresh(this.#bar, parts);
    this.#bar.hidden = parts.length === 0;
    if (room.claims.length && room.claims[0] !== this.#asked) {
      settle(this.#bar);
      cue("turn");
    }
    this.#asked = room.claims[0];
  }

  /** @param {Room} room */
  #question(room) {
    const [id] = room.claims;
    const name = namesOf(everyone(room).filter((seat) => seat.id === id));
    return [
      html("p", { role: "alert" }, `Someone in another browser says they're ${name}.`),
      this.#button("Give the seat back", { type: "answer-claim", id, granted: true }),
      this.#button("No", { type: "answer-claim", id, granted: false }, "quiet"),
    ];
  }

  /** @param {Room} room */
  #offer(room) {
    if (room.claimed !== null) {
      const nobodyToAsk = room.seats.every((seat) => seat.away || seat.bot);
      const news = nobodyToAsk
        ? "Another player has to say yes, and none is here. Playing alone? In your first browser, choose Move to another device."
        : "We've asked for your seat back.";
      return [html("p", { role: "status" }, news)];
    }
    const empty = room.seats.filter((seat) => seat.away || seat.was_mine);
    if (empty.length === 0 || room.seats.some((seat) => seat.mine)) return [];
    return [
      html("p", {}, "Were you here before?"),
      ...empty.map((seat) => this.#button(`I'm ${namesOf([seat])}`, { type: "claim", id: seat.id })),
    ];
  }

  /**
   * @param {string} label
   * @param {Extract<Command, {id: number}>} command
   */
  #button(label, command, kind = "") {
    const key = `${label} ${command.id}`;
    return button({ class: `button ${kind}`, "data-key": key }, () => this.#send(command), label);
  }
}
