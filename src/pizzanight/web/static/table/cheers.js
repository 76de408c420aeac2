// The drawings that players send each other. It loads with the first that is sent or wanted.

/** @import { Cheered, Command, Room, Seat } from "./wire.js" */
/** @typedef {Cheered["picture"]} Picture */

import { button, chefOf, html, loadStyles, nameOf, part, picture } from "../dom.js";
import { msg, msgIn } from "../messages.js";
import { prefers } from "../preferences.js";
import { CheerBubbles } from "./cheer-bubbles.js";
import { focusScreen } from "./focus.js";
import { everyone } from "./room.js";
import { announce } from "./toasts.js";

export const styled = loadStyles(new URL("cheers.css", import.meta.url));

/** @type {Record<Picture, string>} */
const WORDS = {
  "well-played": msgIn("a player's reaction", "Well played!"),
  wow: msgIn("a player's reaction", "Wow!"),
  yum: msgIn("a player's reaction", "Yum!"),
  oops: msgIn("a player's reaction", "Oops!"),
  "good-luck": msgIn("a player's reaction", "Good luck!"),
  thanks: msgIn("a player's reaction", "Thank you!"),
};

/** @param {Picture} name */
function drawing(name) {
  return html("img", { src: new URL(`cheers/${name}.svg`, import.meta.url).href, alt: "" });
}

export class Cheers {
  #opener = part("open-cheers");
  /** It lies over the top bar, and so never over a card or a place to slap. */
  #tray = html("div", { class: "cheer-tray", role: "group", "aria-label": msg("Reactions"), hidden: true });
  #who = button({ class: "button quiet" }, () => this.#nextSender());
  #picks = /** @type {Picture[]} */ (Object.keys(WORDS)).map((name) =>
    button(
      { class: "button quiet", "aria-label": WORDS[name], title: WORDS[name] },
      () => this.#cheer(name),
      drawing(name),
    ),
  );
  #bubbles;
  #send;
  #room;
  #turn = 0;
  /** @type {Map<number, Cheered>} By seat, what waits for the live card to go. */
  #held = new Map();

  /**
   * @param {(command: Command) => boolean} send
   * @param {Room} room
   * @param {() => boolean} cardIsLive
   */
  constructor(send, room, cardIsLive) {
    this.#bubbles = new CheerBubbles(cardIsLive);
    this.#send = send;
    this.#room = room;
    const shut = { class: "button quiet", "aria-label": msg("Close") };
    const closer = button(shut, () => this.#close(), picture("icon-close", "icon"));
    this.#tray.append(this.#who, ...this.#picks, closer);
    // After a tap the focus is not in the tray. An open dialog has first call on the key.
    addEventListener("keydown", ({ key }) => {
      if (key === "Escape" && !document.querySelector("dialog[open]")) this.#close();
    });
    // A tap leaves the focus where it was, so that the space bar still slaps.
    this.#tray.addEventListener("mousedown", (event) => event.preventDefault());
    this.#opener.closest("header")?.after(this.#tray);
  }

  /** @param {Room} room */
  setRoom(room) {
    this.#room = room;
    if (this.#sender) this.#showSender(this.#sender);
    else this.#close();
    this.#bubbles.place();
  }

  /** @param {boolean} byKeyboard */
  open(byKeyboard) {
    this.#setOpen(true);
    this.setRoom(this.#room);
    if (byKeyboard) this.#picks[0].focus();
  }

  /** @param {Cheered} cheer */
  hear(cheer) {
    const seat = everyone(this.#room).find(({ id }) => id === cheer.id);
    if (seat?.mine && cheer.rest_ms) this.#rest(cheer.rest_ms);
    this.#held.set(cheer.id, cheer);
    this.#bubbles.whenCalm(() => this.#showHeld());
  }

  get #own() {
    return everyone(this.#room).filter((seat) => seat.mine);
  }

  /** @returns {Seat | undefined} */
  get #sender() {
    return this.#own[this.#turn % this.#own.length];
  }

  get #racing() {
    return this.#room.game.real_time && this.#room.phase === "playing" && !this.#room.paused;
  }

  #showHeld() {
    for (const seat of prefers("cheers-muted") ? [] : everyone(this.#room)) {
      const name = this.#held.get(seat.id)?.picture;
      if (!name) continue;
      this.#bubbles.show(seat.id, drawing(name), nameOf(seat), this.#racing);
      announce(msg("{name} says: {words}", { name: seat.name, words: WORDS[name] }));
    }
    this.#held.clear();
  }

  /** @param {Seat} seat */
  #showSender(seat) {
    const label = msg("From {name}. Change who it's from", { name: seat.name });
    Object.assign(this.#who, { hidden: this.#own.length < 2, title: label });
    this.#who.setAttribute("aria-label", label);
    this.#who.replaceChildren(chefOf(seat));
  }

  #nextSender() {
    this.#turn++;
    this.setRoom(this.#room);
  }

  /** @param {Picture} name */
  #cheer(name) {
    if (this.#tray.hasAttribute("data-resting")) return;
    if (this.#sender) this.#send({ type: "cheer", id: this.#sender.id, picture: name });
    this.#close();
  }

  /** @param {number} ms The table takes no more from this device until then. */
  #rest(ms) {
    const setResting = (/** @type {boolean} */ resting) => {
      this.#tray.toggleAttribute("data-resting", resting);
      for (const pick of this.#picks) pick.setAttribute("aria-disabled", String(resting));
    };
    setResting(true);
    setTimeout(() => setResting(false), ms);
  }

  #close() {
    const hadFocus = this.#tray.contains(document.activeElement);
    this.#setOpen(false);
    if (hadFocus && this.#racing) focusScreen();
    else if (hadFocus) this.#opener.focus();
  }

  /** @param {boolean} open */
  #setOpen(open) {
    this.#tray.hidden = !open;
    this.#opener.closest("header")?.toggleAttribute("inert", open);
  }
}
