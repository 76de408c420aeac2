// Before a game: who plays, which game, and by which rules.

/** @import { OpenSheet } from "./seats.js" */
/** @import { Command, Room } from "./wire.js" */

import { button, html, part, picture, refresh } from "../dom.js";
import { settle } from "../double-tap.js";
import { msg, msgIn, plural } from "../messages.js";
import { rememberedName, rememberName } from "../name.js";
import { pocket } from "../site.js";
import { awaitGuests, offerLink } from "./invitation.js";
import { optionGroup } from "./options.js";
import { arrivals, everyone, otherGames, ownSeat, waitingToStart } from "./room.js";
import { seatRows } from "./seats.js";

export class Lobby {
  #element = part("lobby");
  #name = part("own-name", HTMLInputElement);
  #send;
  #openSheet;
  /** @type {Room | null} */
  #room = null;
  /** The name field holds something that the table has not been told. */
  #typing = false;

  /**
   * @param {(command: Command) => boolean} send
   * @param {OpenSheet} openSheet
   */
  constructor(send, openSheet) {
    this.#send = send;
    this.#openSheet = openSheet;
    this.#name.value = rememberedName();
    this.#name.addEventListener("input", () => {
      this.#typing = true;
      // If the game starts without them, "Join the next game" has their name ready.
      if (this.#room && !ownSeat(this.#room)) rememberName(this.#name.value.trim());
    });
    this.#name.addEventListener("focus", () => this.#typing || this.#name.select());
    this.#name.addEventListener("blur", () => this.#rename());
    part("name-form").addEventListener("submit", (event) => {
      event.preventDefault();
      if (this.#room && ownSeat(this.#room)) part("players").focus({ preventScroll: true });
      else this.#sit();
    });
    part("add-bot").addEventListener("click", () => send({ type: "add-bot" }));
    part("start").addEventListener("click", () => {
      this.#rename(); // Safari leaves the focus in a field when a button is tapped.
      send({ type: "start" });
    });
    if (!pocket) offerLink();
  }

  /** @param {Room} room */
  setRoom(room) {
    if (!pocket) this.#invite(room);
    if (this.#room) settleWhatMoves(this.#room, room);
    this.#room = room;
    this.#element.hidden = room.phase !== "lobby";
    if (this.#element.hidden) return;
    const { game, seats, hosting } = room;
    const own = ownSeat(room);
    if (own && !this.#typing && document.activeElement !== this.#name) this.#name.value = own.name;
    refresh(part("billing"), this.#billing(room));
    refresh(part("seats"), seatRows(room, this.#send, this.#openSheet));
    refresh(
      part("options"),
      game.options.map((option) => optionGroup(option, room, this.#send)),
    );
    part("head-count").textContent = msgIn("seats taken", "{taken} of {most}", {
      taken: seats.length,
      most: game.most,
    });
    part("sit").hidden = Boolean(own);
    part("add-bot").hidden = !hosting || seats.length >= game.most;
    part("start").hidden = !hosting;
    part("start-words").textContent = room.arriving ? msg("Start anyway") : msgIn("start the game", "Start");
    part("lobby-status").textContent = status(room);
    part("start", HTMLButtonElement).disabled = seats.length < game.fewest;
  }

  /** Put back any control that was changed, when the change did not reach the table or was refused. */
  redraw() {
    part("seats").replaceChildren();
    part("options").replaceChildren();
    if (document.activeElement !== this.#name) this.#rename();
    if (this.#room) this.setRoom(this.#room);
  }

  /** @param {Room} room */
  #invite(room) {
    // Decided once, so that the panels never change places under a finger.
    if (!this.#room && (!room.hosting || room.seats.length > 1)) part("invitation").before(part("players"));
    awaitGuests(room);
  }

  #sit() {
    const name = this.#name.value.trim();
    this.#typing = !this.#send({ type: "sit", name });
    rememberName(name);
    // Until the table answers, a second tap would take a second seat.
    part("sit").hidden = true;
    part("players").focus({ preventScroll: true });
  }

  #rename() {
    const own = this.#room && ownSeat(this.#room);
    if (!own || !this.#typing || this.#room?.phase !== "lobby") return;
    this.#typing = false;
    const name = this.#name.value.trim();
    this.#name.value = name || own.name;
    if (!name) return;
    this.#typing = !this.#send({ type: "rename", id: own.id, name });
    rememberName(name);
  }

  /** @param {Room} room */
  #billing(room) {
    const switches = otherGames(room).map(([game, title]) =>
      button(
        { class: "button quiet", "data-key": "switch" },
        () => this.#send({ type: "open-lobby", game }),
        msg("Switch to {game}", { game: title }),
        picture("icon-next", "icon"),
      ),
    );
    return [
      picture(`cover-${room.game.id}`, "cover"),
      html("div", {}, html("h1", {}, room.game.title), ...(room.hosting ? switches : [])),
    ];
  }
}

/**
 * @param {Room} before
 * @param {Room} room
 */
function settleWhatMoves(before, room) {
  if (room.phase !== "lobby") return;
  if (before.phase !== "lobby" || before.game.id !== room.game.id) settle(part("lobby"));
  else if (everyone(before).length !== everyone(room).length) settle(part("seats"));
}

/** @param {Room} room */
function adviceToHost(room) {
  const away = room.seats.filter((seat) => seat.away);
  if (room.arriving) return arrivals(room);
  if (room.seats.length < room.game.fewest) {
    return pocket ? msg("Add a player or a bot.") : msg("Invite a friend, or add a bot.");
  }
  if (away.length === 0 || room.waits) return "";
  if (room.waiting.some((seat) => !seat.away))
    return msg("Anyone who is away makes room for the next in line.");
  return away.length === 1
    ? msg("{name} is away.", { name: away[0].name })
    : plural("{n} player is away.", "{n} players are away.", away.length);
}

/** @param {Room} room */
function status(room) {
  if (room.hosting) return adviceToHost(room);
  if (room.waiting.some((seat) => seat === ownSeat(room)))
    return msg("The table is full. You're in line for a seat.");
  return ownSeat(room) ? waitingToStart(room) : msg("Take a seat to join in.");
}
