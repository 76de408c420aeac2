// The top bar's buttons, and what they open.

/** @import { OpenSheet } from "./seats.js" */
/** @import { Command, Room } from "./wire.js" */

import { button, html, part, picture, refresh } from "../dom.js";
import { msg, msgIn } from "../messages.js";
import { goTo, pocket } from "../site.js";
import { namesOf, ownSeat } from "./room.js";
import { seatRows } from "./seats.js";
import { offerSound } from "./sound-controls.js";
import { ask } from "./toasts.js";

export class Menu {
  #dialog = part("menu", HTMLDialogElement);
  #send;
  #openSheet;
  #bigScreen;
  /** @type {Room | null} */
  #room = null;

  /**
   * @param {(command: Command) => boolean} send
   * @param {OpenSheet} openSheet
   * @param {boolean} bigScreen
   */
  constructor(send, openSheet, bigScreen) {
    this.#send = send;
    this.#openSheet = openSheet;
    this.#bigScreen = bigScreen;
    offerSound();
    part("open-menu").addEventListener("click", () => this.#dialog.showModal());
    part("open-guide").addEventListener("click", () => {
      part(`guide-${this.#room?.game.id}`, HTMLDialogElement).showModal();
    });
  }

  /** @param {Room} room */
  setRoom(room) {
    this.#room = room;
    for (const id of ["open-menu", "open-guide"]) part(id, HTMLButtonElement).disabled = false;
    part("hearing").hidden = room.game.real_time;
    const items = this.#bigScreen ? this.#screenItems() : this.#playerItems(room);
    refresh(
      part("menu-items"),
      items.filter((item) => item !== false),
    );
    refresh(
      part("players-in-play"),
      room.phase === "lobby" ? [] : seatRows(room, this.#send, this.#openSheet),
    );
    if (room.phase === "lobby") part("players-sheet", HTMLDialogElement).close();
  }

  #screenItems() {
    const toggle = () =>
      document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
    return [
      Boolean(document.fullscreenEnabled) && this.#item("screen", msg("Full screen"), toggle),
      this.#item("home", msgIn("the home page", "Home"), () => goTo("/")),
    ];
  }

  /** @param {Room} room */
  #playerItems(room) {
    const directing = room.hosting && room.phase === "playing";
    return [
      directing &&
        room.can_stop &&
        this.#item("check", msgIn("we have eaten enough: end the game early", "We're full"), () =>
          this.#stop(),
        ),
      directing &&
        room.paused !== "host" &&
        this.#item("pause", msgIn("pause the game", "Pause"), () =>
          this.#send({ type: "pause", paused: true }),
        ),
      room.phase !== "lobby" &&
        this.#item("people", msg("Players"), () => part("players-sheet", HTMLDialogElement).showModal()),
      !pocket &&
        html(
          "a",
          { class: "button", href: `/t/${room.code}/screen`, target: "_blank", "data-key": "screen" },
          picture("icon-screen", "icon"),
          msg("Show on a big screen"),
        ),
      room.hosting &&
        room.phase !== "lobby" &&
        this.#item("back", msg("Back to the lobby"), () => this.#backToLobby()),
      Boolean(ownSeat(room) ?? pocket) &&
        this.#item(
          "home",
          ownSeat(room) ? msg("Home, and keep my seat") : msgIn("the home page", "Home"),
          () => goTo("/"),
        ),
      this.#item("close", msg("Leave the table"), () => this.#leave()),
    ];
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

  async #stop() {
    const sure = await ask(
      msgIn("has everyone eaten enough?", "Is everyone full?"),
      msg("The game ends for everyone, and the best score wins."),
      msg("End the game"),
    );
    if (sure) this.#send({ type: "stop" });
  }

  async #backToLobby() {
    const sure =
      this.#room?.phase !== "playing" ||
      (await ask(
        msg("Back to the lobby?"),
        msg("This game ends for everyone, with no winner."),
        msg("End the game"),
      ));
    if (sure) this.#send({ type: "open-lobby" });
  }

  async #leave() {
    const consequence = costOfLeaving(this.#room);
    if (!(await ask(msg("Leave the table?"), consequence, msgIn("leave the table", "Leave")))) return;
    if (this.#send({ type: "leave" }) || !this.#room?.seats.some((seat) => seat.mine)) goTo("/");
  }
}

/** @param {Room | null} room */
function costOfLeaving(room) {
  const inGame = room?.phase === "playing" ? room.seats.filter((seat) => seat.mine) : [];
  if (pocket) {
    return inGame.length
      ? msg("This game ends for everyone, with no winner.")
      : msg("This table will be cleared away. Your finished games are kept.");
  }
  return inGame.length
    ? msg("A bot will finish this game for {names}. This can't be undone.", { names: namesOf(inGame) })
    : msg("You can come back with the code.");
}
