// One player's place at the table: their pizza, the card in their hand, and who they are.

/** @import { Seat } from "../../table/wire.js" */
/** @import { View } from "./types.js" */
import { html, picture } from "../../dom.js";
import { face } from "./cards.js";
import { Pizza } from "./pizza.js";

export class Station {
  pizza = new Pizza();
  held = html("div", { class: "held" });
  boxes = html("span", { class: "boxes", role: "img" });
  #portrait = html("span", { class: "cook" });
  #name = html("bdi", { class: "cook-name" });
  #absence = html("span", { class: "absence" });
  element = html(
    "section",
    { class: "station" },
    html("div", { class: "peel" }, this.pizza.element, this.held, this.#absence),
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

  /** @param {Seat} player */
  seatPlayer(player) {
    const byBot = Boolean(player.bot) || player.stand_in;
    this.element.dataset.chef = String(player.chef);
    this.element.setAttribute(
      "aria-label",
      player.mine ? "Your order" : player.name + (byBot ? " (bot)" : ""),
    );
    this.element.classList.toggle("absent", player.away);
    this.#portrait.replaceChildren(picture(`chef-${player.chef}`), byBot ? picture("bot", "robot") : "");
    this.#name.textContent = player.name;
    this.#absence.textContent = player.stand_in ? "Bot plays" : player.away ? "Away" : "";
  }

  /**
   * @param {View} view
   * @param {boolean} burned
   */
  draw(view, burned) {
    const { seat, goal } = this;
    this.pizza.draw(view.orders[seat], view.placed[seat], view.sauced[seat]);
    this.element.classList.toggle("drawing", view.drawer === seat);
    this.element.classList.toggle("burned", burned);
    this.held.replaceChildren(view.deciding === seat && !burned ? face(view.held) : "");
    this.boxes.setAttribute("aria-label", `${view.pizzas[seat]} of ${goal} pizzas finished`);
    this.boxes.replaceChildren(
      ...Array.from({ length: goal }, (_, n) => (n < view.pizzas[seat] ? picture("box") : html("i"))),
    );
  }
}

/**
 * Seat everyone clockwise round the hero's pizza: up the left, across the top, down the right.
 * With no hero, as for a watcher, all the pizzas are equals.
 * @param {Station[]} stations
 * @param {number | null} hero
 */
export function arrange(stations, hero) {
  /** @type {(name: string, group: Station[]) => HTMLElement} */
  const side = (name, group) =>
    html("div", { class: name, "data-count": group.length }, ...group.map(({ element }) => element));
  if (hero === null) return [side("everyone", stations)];
  const rivals = [...stations.slice(hero + 1), ...stations.slice(0, hero)];
  const flank = rivals.length > 6 ? 2 : rivals.length > 4 ? 1 : 0;
  const corner = rivals.length - flank;
  return [
    side("own", [stations[hero]]),
    side("flank west", rivals.slice(0, flank)),
    side("across", rivals.slice(flank, corner)),
    side("flank east", rivals.slice(corner)),
  ];
}
