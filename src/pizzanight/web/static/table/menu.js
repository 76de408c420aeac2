// The top bar's two buttons, and what they open.

/** @import { Command, Room } from "./wire.js" */

import { button, part, picture, refresh } from "../dom.js";
import { rememberedName } from "../name.js";
import { ask, toast } from "./messages.js";
import { ownSeat } from "./room.js";

export class Menu {
  #dialog = part("menu", HTMLDialogElement);
  #send;
  /** @type {Room | null} */
  #room = null;

  /** @param {(command: Command) => boolean} send */
  constructor(send) {
    this.#send = send;
    part("open-menu").addEventListener("click", () => this.#dialog.showModal());
    part("open-guide").addEventListener("click", () => {
      part(`guide-${this.#room?.game.id}`, HTMLDialogElement).showModal();
    });
  }

  /** @param {Room} room */
  setRoom(room) {
    this.#room = room;
    for (const id of ["open-menu", "open-guide"]) part(id, HTMLButtonElement).disabled = false;
    const directing = room.hosting && room.phase === "playing";

    const items = [
      directing && room.can_stop && this.#item("check", "We're full", () => this.#send({ type: "stop" })),
      directing &&
        !room.paused &&
        this.#item("pause", "Pause", () => this.#send({ type: "pause", paused: true })),
      room.hosting &&
        room.phase !== "lobby" &&
        this.#item("back", "Back to the lobby", () => this.#backToLobby()),
      room.phase !== "lobby" &&
        !ownSeat(room) &&
        this.#item("people", "Join the next game", () => this.#queueUp()),
      this.#item("home", "Leave the table", () => this.#leave()),
    ];
    refresh(
      part("menu-items"),
      items.filter((item) => item !== false),
    );
  }

  /**
   * @param {string} icon
   * @param {string} label
   * @param {() => void} act
   */
  #item(icon, label, act) {
    const choose = () => {
      this.#dialog.close();
      act();
    };
    return button({ class: "button", "data-key": label }, choose, picture(`icon-${icon}`, "icon"), label);
  }

  #queueUp() {
    if (this.#send({ type: "sit", name: rememberedName() })) toast("You're in line for the next game.");
  }

  async #backToLobby() {
    const sure =
      this.#room?.phase !== "playing" ||
      (await ask("Back to the lobby?", "This game ends for everyone, with no winner.", "End the game"));
    if (sure) this.#send({ type: "open-lobby" });
  }

  async #leave() {
    const inGame = this.#room?.phase === "playing" && this.#room.seats.some((seat) => seat.mine);
    const consequence = inGame ? "A bot will finish this game for you." : "You can come back with the code.";
    if (!(await ask("Leave the table?", consequence, "Leave"))) return;
    this.#send({ type: "leave" });
    location.assign("/");
  }
}
