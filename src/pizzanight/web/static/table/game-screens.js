// A game from its deal to its closing screen, for a table's page and a pupil's. It knows no game.

/** @import { News } from "./transport.js" */
/** @import { Command, Result, Room } from "./wire.js" */

import { part } from "../dom.js";
import { msg } from "../messages.js";
import { BoardHost, loadBoard } from "./board-host.js";
import { Closing } from "./closing.js";
import { turnAway } from "./connection.js";
import { focusScreen } from "./focus.js";
import { PauseOverlay } from "./pause.js";
import { cue, speak } from "./sound.js";
import { showTitle } from "./title.js";
import { announce, toast } from "./toasts.js";

/** Long enough to see the winning move. */
const LAST_MOVE_MS = 2200;

export class GameScreens {
  #boardHost;
  #closing;
  #pause;
  #send;
  #bigScreen;
  /** @type {Room | null} */
  #room = null;
  /** The match that this page saw in play, as opposed to finding it over. */
  #watched = 0;
  #closingTimer = 0;
  #outOfTouch = false;
  #stoodIn = false;
  /** A rung of the ladder leads here, and skips the lobby. */
  #dealAtOnce = location.hash === "#deal";

  /**
   * @param {(command: Command) => boolean} send
   * @param {boolean} bigScreen
   */
  constructor(send, bigScreen) {
    this.#send = send;
    this.#bigScreen = bigScreen;
    // A browser remembers a module that failed to load, so only a reload tries again.
    this.#boardHost = new BoardHost({ send, announce, cue, speak, bigScreen }, () =>
      turnAway(msg("The game didn't load."), () => location.reload()),
    );
    this.#closing = new Closing(send);
    this.#pause = new PauseOverlay(send);
    for (const dialog of document.querySelectorAll("body > dialog")) {
      dialog.addEventListener("close", () => {
        if (document.querySelector("dialog[open]")) return;
        const lost = document.activeElement === document.body || dialog.contains(document.activeElement);
        if (lost || this.#racing) focusScreen();
      });
    }
    part("mute").addEventListener("click", () => this.#racing && focusScreen());
  }

  /** @param {Room} room */
  setRoom(room) {
    if (room.match !== this.#room?.match || room.phase === "lobby") {
      clearTimeout(this.#closingTimer);
      this.#closing.hide();
    }
    if (room.seats.some((seat) => seat.mine && seat.stand_in)) this.#stoodIn = true;
    else if (this.#stoodIn && !document.hidden) {
      this.#stoodIn = false;
      toast(msg("A bot minded your seat while you were away."));
    }
    this.#room = room;
    if (room.phase === "playing") this.#watched = room.match;
    for (const screen of [this.#boardHost, this.#closing, this.#pause]) screen.setRoom(room);
    showTitle(room, this.#boardHost.position);
    this.#coverBoard();
    if (this.#dealAtOnce && room.match === 0 && room.hosting) this.#deal(room);
    this.#dealAtOnce = false;
  }

  /** @param {Exclude<News, {type: "table" | "seat-key" | "cheered"}>} notice */
  hear(notice) {
    switch (notice.type) {
      case "position":
        this.#boardHost.draw(notice);
        return this.#room && showTitle(this.#room, notice);
      case "hint":
        return this.#boardHost.withBoard((board) => board.hint(notice));
      case "result":
        return this.#finish(notice);
      case "refused":
        return this.#boardHost.redraw();
      default:
        return this.#boardHost.hear(notice);
    }
  }

  /** @param {boolean} lost */
  setOutOfTouch(lost) {
    this.#outOfTouch = lost;
    part("board-host").classList.toggle("out-of-touch", lost);
    if (lost) this.#boardHost.withBoard((board) => board.loseTouch());
    this.#coverBoard();
  }

  /** Then the focus must not rest on a button, or the space bar would press it again and not slap. */
  get #racing() {
    return this.#room?.game.real_time && this.#room.phase === "playing" && !this.#room.paused;
  }

  /** @param {Room} room Not before the board is here, or a race would begin unseen. */
  async #deal(room) {
    if (await loadBoard(room.game.id).catch(() => null)) this.#send({ type: "start" });
  }

  #coverBoard() {
    this.#boardHost.cover(Boolean(this.#room?.paused) || this.#closing.shown || this.#outOfTouch);
  }

  /** @param {Result} result */
  #finish(result) {
    if (this.#closing.shown) return;
    const news = this.#count(result); // At once, as the player may not stay for the closing screen.
    const show = () =>
      this.#boardHost.withBoard((board) => {
        this.#closing.show(board.room, result, board.summary(result));
        this.#coverBoard();
        const place = part("closing-news");
        news.then((lines) => place.replaceChildren(...lines));
      });
    clearTimeout(this.#closingTimer);
    this.#closingTimer = setTimeout(show, this.#watched === this.#room?.match ? LAST_MOVE_MS : 0);
  }

  /**
   * Adds the game to this device's ladders, bests and badges. A class's devices are seldom one child's own.
   * @param {Result} result
   * @returns {Promise<Node[]>} What the closing screen says of that.
   */
  async #count(result) {
    const [room, position] = [this.#room, this.#boardHost.position];
    if (!room?.seats.some((seat) => seat.mine) || !position || room.in_class || this.#bigScreen) return [];
    const yours = await import("../yours/news.js").catch(() => null);
    return yours?.countGame(room, position, result, this.#send) ?? [];
  }
}
