// A practice hand, or the rules, opened in mid-game: the real game must not run on behind them.

/** @import { Command, Room } from "./wire.js" */

import { part } from "../dom.js";

export class Learning {
  #lesson = part("lesson", HTMLDialogElement);
  #send;
  /** @type {Room | null} */
  #room = null;
  /** What the table has been told over this socket, and whether it has paused for it. */
  #told = false;
  #heeded = false;

  /** @param {(command: Command) => boolean} send */
  constructor(send) {
    this.#send = send;
    const watcher = new MutationObserver(() => this.#tell());
    for (const dialog of document.querySelectorAll("#lesson, .guide-dialog")) {
      watcher.observe(dialog, { attributeFilter: ["open"] });
    }
  }

  /** @param {Room} room */
  setRoom(room) {
    this.#room = room;
    if (this.#heeded && !room.paused) {
      // The host has carried on.
      for (const dialog of document.querySelectorAll("dialog"))
        if (dialog.matches("#lesson, .guide-dialog")) dialog.close();
    }
    this.#heeded = this.#told && (this.#heeded || room.paused === "learning");
    this.#tell();
  }

  /** The table forgets with the socket. */
  forget() {
    this.#told = this.#heeded = false;
  }

  #tell() {
    const learning = this.#holdsUpPlay();
    if (learning !== this.#told && this.#send({ type: "learn", learning })) this.#told = learning;
    this.#heeded &&= learning;
  }

  /** A glance at the rules does not stop other people's game. */
  #holdsUpPlay() {
    const room = this.#room;
    if (room?.phase !== "playing" || !room.seats.some((seat) => seat.mine)) return false;
    const alone = room.seats.every((seat) => seat.mine || seat.bot);
    return this.#lesson.open || (alone && document.querySelector(".guide-dialog[open]") !== null);
  }
}
