// Coming back in another browser: the player says who they were, and the host gives them the seat.

/** @import { Command, Room } from "./wire.js" */

import { button, html, part, refresh } from "../dom.js";
import { settle } from "../double-tap.js";
import { msg, plural } from "../messages.js";
import { everyone, namesOf } from "./room.js";
import { cue } from "./sound.js";
import { toast } from "./toasts.js";

export class Claims {
  #bar = part("claims");
  #send;
  /** @type {number | undefined} The seat that the host is being asked about. */
  #asked;
  /** @type {number[]} */
  #held = [];

  /** @param {(command: Command) => void} send */
  constructor(send) {
    this.#send = send;
  }

  /** @param {Room} room */
  setRoom(room) {
    this.#tellOfLoss(room);
    const parts = room.claims.length ? this.#question(room) : this.#offer(room);
    refresh(this.#bar, parts);
    this.#bar.hidden = parts.length === 0;
    if (room.claims.length && room.claims[0] !== this.#asked) {
      settle(this.#bar);
      cue("turn");
    }
    this.#asked = room.claims[0];
  }

  /** @param {Room} room A seat may go by its link, by a claim, or back to the browser that had it. */
  #tellOfLoss(room) {
    const moved = everyone(room).filter((seat) => this.#held.includes(seat.id) && !seat.mine && !seat.bot);
    this.#held = everyone(room).flatMap((seat) => (seat.mine ? seat.id : []));
    if (moved.length === 0) return;
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    toast(msg("Another device is now playing as {names}.", { names: namesOf(moved) }));
  }

  /** @param {Room} room */
  #question(room) {
    const [id] = room.claims;
    const seats = household(room, id);
    return [
      html(
        "p",
        { role: "alert" },
        plural("Is that {names}, in another browser?", "Is that {names}, in another browser?", seats.length, {
          names: namesOf(seats),
        }),
      ),
      this.#button(plural("Give the seat back", "Give the seats back", seats.length), {
        type: "answer-claim",
        id,
        granted: true,
      }),
      this.#button(msg("No"), { type: "answer-claim", id, granted: false }, "quiet"),
    ];
  }

  /** @param {Room} room */
  #offer(room) {
    if (room.claimed !== null) {
      const nobodyToAsk = room.seats.every((seat) => seat.away || seat.bot);
      const news = nobodyToAsk
        ? msg("Only another player can say yes, and none is here. The game is safe in your first browser.")
        : msg("We've asked for your seat back.");
      const newGame = nobodyToAsk ? [html("a", { class: "button", href: "/" }, msg("New game"))] : [];
      return [html("p", { role: "status" }, news), ...newGame];
    }
    const empty = room.seats.filter(
      (seat) => seat.was_mine || (seat.away && !seat.bot && household(room, seat.id)[0] === seat),
    );
    if (empty.length === 0 || room.seats.some((seat) => seat.mine)) return [];
    return [
      html("p", {}, msg("Were you here before?")),
      ...empty.map((seat) => {
        const seats = seat.was_mine ? [seat] : household(room, seat.id);
        const names = namesOf(seats);
        const label = seats.length > 1 ? msg("We're {names}", { names }) : msg("I'm {name}", { name: names });
        return this.#button(label, { type: "claim", id: seat.id });
      }),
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

/**
 * The seats of one device, which are given back together.
 * @param {Room} room
 * @param {number} id One of them.
 */
function household(room, id) {
  return everyone(room).filter((seat) => seat.id === id || seat.shares_with.includes(id));
}
