// Choosing one's chef and colour. It loads when it is first opened.

/** @import { Command, Room, Seat } from "./wire.js" */

import { chefOf, loadStyles, nameOf, part, refresh } from "../dom.js";
import { msg } from "../messages.js";
import { rememberLook } from "./looks.js";
import { everyone } from "./room.js";

export const styled = loadStyles(new URL("look-sheet.css", import.meta.url));

export class LookSheet {
  #dialog = part("look-sheet", HTMLDialogElement);
  #send;
  #room;
  #id = 0;

  /**
   * @param {(command: Command) => boolean} send
   * @param {Room} room
   */
  constructor(send, room) {
    this.#send = send;
    this.#room = room;
    for (const pick of this.#dialog.querySelectorAll("input")) {
      pick.addEventListener("change", () => this.#choose(pick.name, Number(pick.value)));
    }
  }

  get #seat() {
    return everyone(this.#room).find((seat) => seat.id === this.#id && seat.mine);
  }

  /** @param {Seat} seat */
  open(seat) {
    this.#id = seat.id;
    part("look-note").textContent = "";
    this.#dialog.showModal();
    this.setRoom(this.#room);
  }

  /** @param {Room} room */
  setRoom(room) {
    this.#room = room;
    const seat = this.#seat;
    if (!this.#dialog.open) return;
    if (!seat) return this.#dialog.close();
    refresh(part("look-title"), [chefOf(seat), nameOf(seat)]);
    part("look-chefs").dataset.chefColour = String(seat.colour);
    for (const pick of this.#dialog.querySelectorAll("input")) {
      pick.checked = Number(pick.value) === (pick.name === "chef" ? seat.chef : seat.colour);
    }
    for (const [colour, swatch] of this.#dialog.querySelectorAll(".swatch").entries()) {
      const holder = this.#holderOf(colour);
      refresh(swatch, holder ? [chefOf(holder)] : []);
    }
  }

  /** @param {number} colour A bot would give it up. */
  #holderOf(colour) {
    return this.#room.seats.find((seat) => seat.colour === colour && !seat.bot && seat.id !== this.#id);
  }

  /**
   * @param {string} what
   * @param {number} value
   */
  #choose(what, value) {
    const [seat, holder] = [this.#seat, what === "colour" && this.#holderOf(value)];
    if (!seat) return;
    part("look-note").textContent = holder
      ? msg("{name} got to that colour first. Try another!", { name: holder.name })
      : "";
    if (holder || !this.#send({ type: "choose-look", id: seat.id, [what]: value })) this.setRoom(this.#room);
    else rememberLook(seat, this.#room, { [what]: value });
  }
}
