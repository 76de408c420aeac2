// One player's place at the table: their pizza, the card in their hand, and who they are.

/** @import { Seat } from "../../table/wire.js" */
/** @import { Revealed, View } from "./types.js" */
import { chefOf, html, picture } from "../../dom.js";
import { figure, msg, msgIn, plural } from "../../messages.js";
import { botBehindFace } from "../../table/room.js";
import { face } from "./cards.js";
import { Pizza } from "./pizza.js";

export class Station {
  pizza = new Pizza();
  held = html("div", { class: "held" });
  boxes = html("span", { class: "boxes", role: "img" });
  /** On a shared screen: the degrees it is turned, and how far along its edge it lies, from 0 to 1. */
  facing = { turn: 0, along: 0.5 };
  #headStart = html("span", { class: "head-start", role: "img" });
  #portrait = html("span", { class: "cook" });
  #name = html("bdi", { class: "cook-name" });
  #absence = html("span", { class: "absence" });
  element = html(
    "section",
    { class: "station" },
    html("div", { class: "peel" }, this.pizza.element, this.held, this.#absence, this.#headStart),
    html("div", { class: "nameplate" }, this.#portrait, this.#name, this.boxes),
  );

  /**
   * @param {number} seat
   * @param {number} goal The pizzas that it takes to win.
   */
  constructor(seat, goal) {
    this.seat = seat;
    this.goal = goal;
  }

  /**
   * @param {Seat} player
   * @param {boolean} shared Several players use this screen, so none of them is "you".
   * @param {boolean} even The table sets head starts by itself.
   */
  seatPlayer(player, shared, even) {
    const byBot = Boolean(player.bot) || player.stand_in;
    this.element.dataset.chefColour = String(player.colour);
    const name = byBot ? msg("{name} (bot)", { name: player.name }) : player.name;
    this.element.setAttribute("aria-label", player.mine && !shared ? msg("Your order") : name);
    this.element.classList.toggle("absent", player.away);
    this.#portrait.replaceChildren(chefOf(player), botBehindFace(player) ? picture("bot", "robot") : "");
    this.#name.textContent = player.name;
    this.#absence.textContent = player.stand_in ? msg("Bot plays") : player.away ? msg("Away") : "";
    this.#showHeadStart(player.head_start_ms, even && !byBot);
  }

  /**
   * @param {number} ms
   * @param {boolean} mayCome Then its place is marked, even while there is none.
   */
  #showHeadStart(ms, mayCome) {
    this.#headStart.hidden = !ms && !mayCome;
    this.#headStart.classList.toggle("none-yet", !ms);
    this.#headStart.setAttribute("aria-label", ms ? msg("{ms} ms head start", { ms }) : msg("Even it out"));
    const time = msgIn("seconds, in a tiny label", "{seconds}s", { seconds: `+${figure(ms / 1000)}` });
    this.#headStart.replaceChildren(
      html("span", { class: "in-brief" }, time),
      html("span", { class: "in-full" }, ms ? msg("{time} head start", { time }) : msg("Even it out")),
    );
  }

  /**
   * @param {View} view
   * @param {boolean} burned
   */
  draw(view, burned) {
    const { seat, goal } = this;
    const faceDown = /** @type {Partial<Revealed>} */ (view).face_down?.[seat];
    this.pizza.draw(view.orders[seat], view.placed[seat], view.sauced[seat], faceDown);
    this.element.classList.toggle("drawing", view.drawer === seat);
    this.element.classList.toggle("burned", burned);
    this.held.replaceChildren(view.deciding === seat && !burned ? face(view.held) : "");
    this.boxes.setAttribute(
      "aria-label",
      plural("{finished} of {n} pizza finished", "{finished} of {n} pizzas finished", goal, {
        finished: view.pizzas[seat],
      }),
    );
    this.boxes.replaceChildren(
      ...Array.from({ length: goal }, (_, n) => (n < view.pizzas[seat] ? picture("box") : html("i"))),
    );
  }
}
