// What the table asks when it matters where a card goes, and the answers that it offers.

/** @import { Seat, SeatView } from "../../table/wire.js" */
/** @import { Move, Place, Sauce, View } from "./types.js" */
import { chefOf, html, nameOf, picture } from "../../dom.js";
import { msg, plural } from "../../messages.js";
import { cardName } from "./cards.js";

/** @typedef {(move: Move, label: string, ...content: (Node | false)[]) => HTMLButtonElement} Offer */

/**
 * Two slots that want the same topping, with the same sauce, are one kind.
 * @template {Place | Sauce} M
 * @param {M[]} moves
 * @param {View} view
 * @param {number} owner
 */
function kindsOfSlot(moves, view, owner) {
  const [order, sauced] = [view.orders[owner], view.sauced[owner]];
  /** @type {(a: M) => (b: M) => boolean} */
  const like = (a) => (b) => order[a.slot] === order[b.slot] && sauced[a.slot] === sauced[b.slot];
  return moves
    .filter((move) => moves.find(like(move)) === move)
    .map((move) => ({
      move,
      wants: order[move.slot],
      sauced: sauced[move.slot],
      alike: moves.filter(like(move)).length,
    }));
}

/** @param {number} alike */
const times = (alike) => alike > 1 && html("i", { class: "on-top", dir: "ltr" }, `×${alike}`);

/**
 * @param {Place[]} moves
 * @param {View} view
 * @param {Offer} offer
 */
function ownSlots(moves, view, offer) {
  return kindsOfSlot(moves, view, moves[0].seat).map(({ move, wants, sauced, alike }) => {
    const topping = cardName(wants);
    const fill = view.held === wants ? msg("Add {topping}", { topping }) : topping;
    return offer(
      move,
      sauced ? msg("Wipe sauce off {topping}", { topping }) : fill,
      picture(`topping-${wants}`),
      sauced ? picture("topping-sauce", "on-top") : times(alike),
      html("span", { class: "spelled-out" }, sauced ? msg("Wipe sauce") : fill),
    );
  });
}

/**
 * @param {View} view
 * @param {number} seat
 */
const slicesToGo = (view, seat) => view.placed[seat].filter((card) => !card).length;

/**
 * A rival's name is an answer by itself: it sauces the topping that they need the most cards of.
 * @param {Sauce[]} moves All for this rival.
 * @param {View} view
 * @param {Seat} rival
 * @param {Offer} offer
 */
function victim(moves, view, rival, offer) {
  const seat = moves[0].target;
  /** @param {string} topping */
  const cardsNeeded = (topping) =>
    view.orders[seat]
      .map((wants, slot) =>
        wants === topping && !view.placed[seat][slot] ? 1 + +view.sauced[seat][slot] : 0,
      )
      .reduce((sum, cards) => sum + cards);
  const kinds = kindsOfSlot(moves, view, seat);
  const slowest = kinds.reduce((a, b) => (cardsNeeded(b.wants) > cardsNeeded(a.wants) ? b : a));
  const name = offer(
    slowest.move,
    rival.name,
    chefOf(rival, "portrait"),
    html(
      "span",
      {},
      nameOf(rival),
      html("small", {}, plural("{n} to go", "{n} to go", slicesToGo(view, seat))),
    ),
    kinds.length === 1 && picture(`topping-${slowest.wants}`, "only"),
  );
  name.classList.add("rival");
  const toppings = kinds.map(({ move, wants, alike }) =>
    offer(
      move,
      msg("{name}’s {topping}", { name: rival.name, topping: cardName(wants) }),
      picture(`topping-${wants}`),
      times(alike),
    ),
  );
  return html(
    "div",
    { class: "victim" },
    name,
    kinds.length > 1 && html("div", { class: "theirs" }, ...toppings),
  );
}

/**
 * @param {Sauce[]} moves
 * @param {View} view
 * @param {Seat[]} seats
 * @param {Offer} offer
 */
function victims(moves, view, seats, offer) {
  const leadersFirst = [...new Set(moves.map(({ target }) => target))].sort(
    (a, b) => view.pizzas[b] - view.pizzas[a] || slicesToGo(view, a) - slicesToGo(view, b),
  );
  return leadersFirst.map((seat) => {
    const theirs = moves.filter(({ target }) => target === seat);
    return victim(theirs, view, seats[seat], offer);
  });
}

/**
 * @param {SeatView<View, Move>} seatView
 * @param {Seat[]} seats
 * @param {Offer} offer
 * @returns {{words: string, icon: string, answers: HTMLElement[]}}
 */
export function pose({ view, legal }, seats, offer) {
  const sauces = legal.filter((move) => move.type === "sauce");
  if (sauces.length) {
    const answers = victims(sauces, view, seats, offer);
    return { words: msg("Who gets the hot sauce?"), icon: "topping-sauce", answers };
  }
  const places = legal.filter((move) => move.type === "place");
  if (places.length && view.held) {
    const answers = ownSlots(places, view, offer);
    const words =
      view.held === "combo"
        ? msg("Where does the combo go?")
        : msg("Where does the {topping} go?", { topping: cardName(view.held) });
    return { words, icon: `topping-${view.held}`, answers };
  }
  const answers = legal.map((move) => {
    const [label, icon] =
      move.type === "keep" ? [msg("Keep my order"), "pizza-plain"] : [msg("Take a new order"), "box"];
    return offer(move, label, picture(icon), html("span", {}, label));
  });
  return { words: msg("Burned! Try the same pizza again?"), icon: "flame", answers };
}
