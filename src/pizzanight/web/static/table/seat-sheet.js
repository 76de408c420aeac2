// One seat's settings: its name, any help that it gets, and giving it up.

/** @import { Command, Room, Seat } from "./wire.js" */

import { chefOf, nameOf, part, refresh } from "../dom.js";
import { settle } from "../double-tap.js";
import { msg, msgIn } from "../messages.js";
import { rememberName } from "../name.js";
import { pocket } from "../site.js";
import { everyone, ownSeat } from "./room.js";
import { ask } from "./toasts.js";

export class SeatSheet {
  #dialog = part("seat-sheet", HTMLDialogElement);
  #name = part("seat-name", HTMLInputElement);
  #sayCount = part("say-count", HTMLInputElement);
  #send;
  /** @type {Room | null} */
  #room = null;
  #id = 0;

  /** @param {(command: Command) => boolean} send */
  constructor(send) {
    this.#send = send;
    this.#name.addEventListener("change", () => this.#rename());
    this.#sayCount.addEventListener("change", () => {
      send({ type: "adjust", id: this.#id, say_count: this.#sayCount.checked });
    });
    for (const pick of part("head-start").querySelectorAll("input")) {
      pick.addEventListener("change", () =>
        send({ type: "adjust", id: this.#id, head_start_ms: Number(pick.value) }),
      );
    }
    part("move-seat").addEventListener("click", () => {
      if (send({ type: "make-seat-key", id: this.#id })) this.#dialog.close();
    });
    part("unseat").addEventListener("click", () => this.#unseat());
  }

  get #seat() {
    return this.#room && everyone(this.#room).find((seat) => seat.id === this.#id);
  }

  /** @param {Seat} seat */
  open(seat) {
    this.#id = seat.id;
    this.#name.value = seat.name;
    this.#dialog.showModal();
    this.redraw();
    part("seat-title").focus();
  }

  /** @param {Room} room */
  setRoom(room) {
    this.#room = room;
    this.redraw();
  }

  redraw() {
    const [room, seat] = [this.#room, this.#seat];
    if (!this.#dialog.open || !room) return;
    if (!seat || !(seat.mine || room.hosting)) return this.#dialog.close();
    const dealtIn = room.phase !== "lobby" && room.seats.includes(seat);
    refresh(part("seat-title"), [chefOf(seat), nameOf(seat)]);
    part("seat-naming").hidden = dealtIn;
    part("head-start").hidden = !room.game.real_time || room.even;
    part("head-start", HTMLFieldSetElement).disabled = !room.hosting;
    for (const pick of part("head-start").querySelectorAll("input")) {
      pick.checked = Number(pick.value) === seat.head_start_ms;
    }
    part("saying").hidden = room.game.real_time || seat.bot !== null;
    this.#sayCount.checked = seat.say_count;
    this.#sayCount.disabled = seat.say_count && !room.hosting;
    part("move-seat").hidden = !seat.mine || Boolean(pocket);
    const onlyOne = seat.mine && everyone(room).filter((other) => other.mine).length === 1;
    part("unseat").textContent = onlyOne ? msg("Just watch") : msgIn("a player from the table", "Remove");
    part("unseat").hidden = dealtIn && seat.bot !== null && !seat.joined;
  }

  #rename() {
    const [room, seat, name] = [this.#room, this.#seat, this.#name.value.trim()];
    if (!room || !seat || !name) return;
    this.#send({ type: "rename", id: seat.id, name });
    if (seat === ownSeat(room)) rememberName(name);
  }

  async #unseat() {
    const [room, seat] = [this.#room, this.#seat];
    if (!room || !seat) return;
    this.#dialog.close();
    if (room.phase === "lobby") settle(part("lobby"));
    const playing = room.phase === "playing" && room.seats.includes(seat);
    const question = msg("Take {name} out of the game?", { name: seat.name });
    if (
      playing &&
      !(await ask(
        question,
        msg("A bot will finish this game in that seat."),
        msgIn("a player from the game", "Take out"),
      ))
    )
      return;
    this.#send({ type: "unseat", id: seat.id });
  }
}
