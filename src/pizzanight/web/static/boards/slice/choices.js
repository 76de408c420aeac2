// The question that the table asks when it matters where a card goes.

/** @import { Seat, Sight } from "../../table/wire.js" */
/** @import { Move, Place, Sauce, View } from "./types.js" */
import { button, html, nameOf, picture } from "../../dom.js";

/** A hand still coming down for the slap must not answer the question. */
const DEAF_MS = 450;
/** With more rivals than this, one rival's toppings show at a time. */
const MOST_ROWS = 4;
/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** @typedef {(move: Move, label: string, ...content: (Node | false)[]) => HTMLButtonElement} Offer */

/**
 * One button for each kind of slot: two that want the same topping, with the same sauce, are alike.
 * @param {(Place | Sauce)[]} moves
 * @param {View} view
 * @param {number} owner
 * @param {Offer} offer
 * @param {string} whose
 */
function slotButtons(moves, view, owner, offer, whose = "") {
  const [order, sauced] = [view.orders[owner], view.sauced[owner]];
  /** @type {(a: Place | Sauce) => (b: Place | Sauce) => boolean} */
  const like = (a) => (b) => order[a.slot] === order[b.slot] && sauced[a.slot] === sauced[b.slot];
  return moves
    .filter((move) => moves.find(like(move)) === move)
    .map((move) => {
      const wants = order[move.slot];
      const fill = view.held === wants ? `Add ${wants}` : wants;
      const alike = moves.filter(like(move)).length;
      return offer(
        move,
        sauced[move.slot] ? `Wipe sauce off ${wants}` : whose + fill,
        picture(`topping-${wants}`),
        sauced[move.slot] && picture("topping-sauce", "on-top"),
        alike > 1 && html("i", { class: "on-top" }, `×${alike}`),
        !whose && html("span", {}, sauced[move.slot] ? "Wipe sauce" : fill),
      );
    });
}

/**
 * @param {Sauce[]} moves
 * @param {View} view
 * @param {Seat[]} seats
 * @param {Offer} offer
 */
function sauceTargets(moves, view, seats, offer) {
  /** @param {number} seat */
  const toGo = (seat) => view.placed[seat].filter((card) => !card).length;
  const leadersFirst = [...new Set(moves.map(({ target }) => target))].sort(
    (a, b) => view.pizzas[b] - view.pizzas[a] || toGo(a) - toGo(b),
  );
  const rows = leadersFirst.map((seat) => {
    const theirs = moves.filter(({ target }) => target === seat);
    return html(
      "div",
      { class: "victim" },
      picture(`chef-${seats[seat].chef}`),
      html("span", {}, nameOf(seats[seat]), html("small", {}, `${toGo(seat)} to go`)),
      ...slotButtons(theirs, view, seat, offer, `${seats[seat].name}’s `),
    );
  });
  if (rows.length <= MOST_ROWS) return rows;
  /** @param {number} chosen */
  const open = (chosen) => {
    for (const [n, row] of rows.entries()) {
      row.hidden = n !== chosen;
      rivals[n].setAttribute("aria-pressed", String(n === chosen));
    }
  };
  const rivals = leadersFirst.map((seat, n) =>
    button(
      { class: "rival", disabled: true },
      () => open(n),
      picture(`chef-${seats[seat].chef}`),
      nameOf(seats[seat]),
    ),
  );
  open(0);
  return [html("div", { class: "rivals" }, ...rivals), ...rows];
}

/**
 * @param {Sight<View, Move>} sight
 * @param {Seat[]} seats
 * @param {Offer} offer
 * @returns {{question: string, icon: string, answers: HTMLElement[]}}
 */
function pose({ view, legal }, seats, offer) {
  const sauces = legal.filter((move) => move.type === "sauce");
  if (sauces.length) {
    const answers = sauceTargets(sauces, view, seats, offer);
    return { question: "Who gets the hot sauce?", icon: "topping-sauce", answers };
  }
  const places = legal.filter((move) => move.type === "place");
  if (places.length) {
    const answers = slotButtons(places, view, places[0].seat, offer);
    return { question: `Where does the ${view.held} go?`, icon: `topping-${view.held}`, answers };
  }
  const answers = legal.map((move) => {
    const [label, icon] =
      move.type === "keep" ? ["Keep my order", "pizza-plain"] : ["Take a new order", "box"];
    return offer(move, label, picture(icon), html("span", {}, label));
  });
  return { question: "Burned! Try the same pizza again?", icon: "flame", answers };
}

/**
 * @param {HTMLElement} sheet
 * @param {number} step
 */
function moveFocus(sheet, step) {
  const answers = [...sheet.querySelectorAll("button")].filter((answer) => answer.offsetParent);
  const from = answers.findIndex((answer) => answer.matches(":focus"));
  answers.at(from < 0 ? 0 : (from + step) % answers.length)?.focus();
}

/**
 * @param {{sight: Sight<View, Move>, seats: Seat[], limitMs: number | null, byName: boolean}} asking
 * @param {(move: Move) => void} choose
 */
export function choiceSheet({ sight, seats, limitMs, byName }, choose) {
  const player = seats[sight.legal[0].seat];
  /** @type {Offer} */
  const offer = (move, label, ...content) =>
    button({ class: "answer", "aria-label": label, disabled: true }, () => choose(move), ...content);
  const { question, icon, answers } = pose(sight, seats, offer);
  const fuse = html("span", { class: "fuse" });
  const sheet = html(
    "div",
    {
      class: "question",
      role: "group",
      "aria-label": byName ? `${player.name}: ${question}` : question,
      "data-chef": player.chef,
      tabindex: -1,
      "data-move": sight.legal[0].type,
    },
    byName && html("p", { class: "asked" }, picture(`chef-${player.chef}`), nameOf(player)),
    html("h2", {}, picture(icon), question),
    html("div", { class: "offers" }, ...answers),
    html("span", { class: "fuse-track" }, fuse),
  );
  sheet.addEventListener("keydown", ({ key }) => key in ARROWS && moveFocus(sheet, ARROWS[key]));
  if (limitMs) fuse.animate({ scale: ["1 1", "0 1"], opacity: [1, 1] }, limitMs);
  setTimeout(() => {
    for (const answer of sheet.querySelectorAll("button")) answer.disabled = false;
  }, DEAF_MS);
  return sheet;
}
