// After a game: who won, the game's own summary, and what to play next.

/** @import { Command, Result, Room, Seat } from "./wire.js" */

import { button, chefOf, html, part, picture, refresh } from "../dom.js";
import { settle } from "../double-tap.js";
import { msg, plural } from "../messages.js";
import { animate } from "../motion.js";
import { addressOf } from "../site.js";
import { arrivals, hostName, namesOf, otherGames } from "./room.js";
import { announce } from "./toasts.js";

const CONFETTI = ["pepperoni", "basil", "mushroom", "pineapple", "olive", "pepper"];
const CONFETTI_PIECES = 24;

/** A table's page fills it in. A class keeps none. */
export const standingsAtClosing = html("section", { class: "standings panel", hidden: true });

export class Closing {
  #element = part("closing");
  #next = html("div", { class: "closing-next" });
  /** Under the headline, for what this game has earned on this device. */
  #news = html("div", { id: "closing-news" });
  #send;

  /** @param {(command: Command) => void} send */
  constructor(send) {
    this.#send = send;
  }

  get shown() {
    return !this.#element.hidden;
  }

  /** @param {Room} room */
  setRoom(room) {
    if (room.phase === "over") refresh(this.#next, this.#choices(room));
  }

  hide() {
    this.#element.hidden = true;
    this.#element.replaceChildren();
    this.#news.replaceChildren();
  }

  /**
   * @param {Room} room
   * @param {Result} result
   * @param {Node[]} summary
   */
  show(room, result, summary) {
    const winners = room.seats.filter((_, seat) => result.winners.includes(seat));
    const headline = html("h1", {}, verdict(winners, room));
    const podium = html(
      "div",
      { class: "closing-podium" },
      ...winners.map((seat) => chefOf(seat)),
      picture("trophy", "closing-trophy"),
    );
    const record = html(
      "a",
      { class: "button quiet", href: addressOf(`/records/${result.record}.jsonl`), download: true },
      picture("icon-download", "icon"),
      msg("Download the record"),
    );
    // In a tab of its own, so that the player is still at the table for a rematch.
    const replay = html(
      "a",
      { class: "button", href: addressOf(`/records/${result.record}`), target: "_blank" },
      picture("icon-play", "icon"),
      msg("Watch the replay"),
    );
    const story = html(
      "div",
      { class: "closing-story" },
      html(
        "div",
        { class: "closing-winners" },
        podium,
        headline,
        this.#news,
        standingsAtClosing,
        !room.in_class && replay,
      ),
      html("div", { class: "closing-summary" }, ...summary, !room.in_class && record),
    );
    this.#element.replaceChildren(story, this.#next);
    this.#element.hidden = false;
    this.#element.focus();
    settle(this.#next);
    announce(headline.textContent ?? "");
    this.#throwToppings();
  }

  /** @param {Room} room */
  #choices(room) {
    /** @type {(label: string, command: Command, kind?: string) => HTMLElement} */
    const offer = (label, command, kind = "") =>
      button({ class: `button ${kind}`, "data-key": label }, () => this.#send(command), label);
    if (room.in_class) return [html("p", {}, msg("The next game starts in a moment…"))];
    if (room.hosting) {
      return [
        ...(room.arriving ? [html("p", { class: "arriving" }, arrivals(room))] : []),
        offer(msg("Rematch"), { type: "start" }, "primary"),
        ...otherGames(room).map(([game, title]) =>
          offer(msg("Play {game}", { game: title }), { type: "open-lobby", game }),
        ),
        offer(msg("Change options"), { type: "open-lobby" }),
      ];
    }
    const name = hostName(room);
    const waiting = name
      ? msg("Waiting for {name} to pick what's next…", { name })
      : msg("Waiting for the host to pick what's next…");
    return [html("p", {}, waiting)];
  }

  #throwToppings() {
    for (let count = 0; count < CONFETTI_PIECES; count++) {
      const piece = picture(`topping-${CONFETTI[count % CONFETTI.length]}`, "closing-confetti");
      // Clear of both sides, drift included, or the screen would scroll sideways.
      piece.style.setProperty("left", `calc(50px + ${Math.random().toFixed(3)} * (100% - 140px))`);
      this.#element.append(piece);
      const fallen = {
        translate: `${Math.random() * 80 - 40}px 110vh`,
        rotate: `${Math.random() * 2 - 1}turn`,
      };
      const timing = { duration: 1400 + Math.random() * 900, delay: count * 40, easing: "ease-in" };
      animate(piece, [fallen], timing).then(() => piece.remove());
    }
  }
}

/**
 * @param {Seat[]} winners
 * @param {Room} room
 */
function verdict(winners, room) {
  if (winners.length === room.seats.length) return msg("Everyone shares the win!");
  return plural("{names} wins!", "{names} share the win!", winners.length, { names: namesOf(winners) });
}
