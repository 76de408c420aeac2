// Scores, as the till prints them.

/** @import { Room, Seat } from "../../table/wire.js" */
/** @import { Served, View } from "./types.js" */
/** @import { Child } from "../../dom.js" */
import { chefOf, html, nameOf, picture } from "../../dom.js";
import { msg, plural, rich, richPlural } from "../../messages.js";
import { spoken } from "./cards.js";

/**
 * How long the game lasts.
 * @param {Room["rules"]} rules
 */
function goal({ points, rounds }) {
  if (points && rounds)
    return plural("Playing to {n} point or {rounds}", "Playing to {n} points or {rounds}", points, {
      rounds: plural("{n} round", "{n} rounds", rounds),
    });
  if (points) return plural("Playing to {n} point", "Playing to {n} points", points);
  return rounds ? plural("Playing {n} round", "Playing {n} rounds", rounds) : msg("Playing until we're full");
}

/**
 * How far the game has come, for the bill's stub.
 * @param {number} round
 * @param {Room["rules"]} rules
 */
export function progress(round, { points, rounds }) {
  if (points && rounds)
    return richPlural(
      "<b>Round {round}</b> <small>to {n} point or {rounds}</small>",
      "<b>Round {round}</b> <small>to {n} points or {rounds}</small>",
      points,
      { round, rounds: plural("{n} round", "{n} rounds", rounds) },
    );
  if (points)
    return richPlural(
      "<b>Round {round}</b> <small>to {n} point</small>",
      "<b>Round {round}</b> <small>to {n} points</small>",
      points,
      { round },
    );
  if (rounds) return rich("<b>Round {round}</b> <small>of {last}</small>", { round, last: rounds });
  return rich("<b>Round {round}</b> <small>until we're full</small>", { round });
}

/** @param {string} figure Its sign stays on its left in every language. */
const signed = (figure) => html("span", { dir: "ltr" }, figure);

/** @param {Seat} seat */
const diner = (seat) => html("span", { class: "diner" }, chefOf(seat), nameOf(seat));

/**
 * @param {Child[]} item
 * @param {Child} amount
 */
const line = (item, amount) => html("li", {}, ...item, " ", html("b", {}, amount));

/**
 * @param {Served} served
 * @param {Seat[]} seats
 */
function roundLine({ round, seat, cards, points, doubled }, seats) {
  const number = html("span", { class: "round" }, round);
  if (seat === null) return line([number, " ", html("span", { class: "diner" }, msg("Nobody"))], 0);
  const detail = html(
    "small",
    {},
    plural("{n} card", "{n} cards", cards),
    ...(doubled ? [" ", signed("×2")] : []),
  );
  return line([number, " ", diner(seats[seat]), " ", detail], points);
}

/**
 * A view holds only the latest rounds. What was scored before them is brought forward, so the bill adds up.
 * @param {View} view
 * @param {Seat[]} seats
 */
function broughtForward({ sheet, scores }, seats) {
  const earlier = (sheet[0]?.round ?? 1) - 1;
  if (earlier === 0) return [];
  const rounds = earlier === 1 ? msg("in round 1") : msg("in rounds 1–{last}", { last: earlier });
  return scores.flatMap((score, place) => {
    const since = sheet.reduce((sum, { seat, points }) => sum + (seat === place ? points : 0), 0);
    if (score === since) return [];
    const item = line([diner(seats[place]), " ", html("small", {}, rounds)], score - since);
    item.className = "earlier";
    return item;
  });
}

/**
 * The score sheet: a line for each round, then everyone's total.
 * @param {View} view
 * @param {Room} room
 */
export function receipt(view, { seats, rules }) {
  const ranked = view.scores.map((score, place) => ({ score, place })).sort((a, b) => b.score - a.score);
  const rounds = [...broughtForward(view, seats), ...view.sheet.map((served) => roundLine(served, seats))];
  const totals = ranked.map(({ score, place }) => line([diner(seats[place])], score));
  return html(
    "div",
    { class: "receipt" },
    picture("slice", "stamp"),
    html("h2", {}, msg("The bill")),
    html("p", {}, goal(rules)),
    rounds.length
      ? html("ol", { class: "rounds", "aria-label": msg("Rounds"), tabindex: 0 }, ...rounds)
      : html("p", { class: "rounds" }, msg("No pizzas served yet")),
    html("ul", { class: "totals", "aria-label": msg("Totals") }, ...totals),
  );
}

/** @param {Element} holder Holds a receipt, whose rounds scroll in a long game. */
export function showLatestRound(holder) {
  const rounds = holder.querySelector(".rounds");
  rounds?.scrollTo(0, rounds.scrollHeight);
}

/**
 * The slip for the round that has just ended.
 * @param {Served} served
 * @param {Seat[]} seats
 */
export function slip({ round, seat, cards, points, doubled }, seats) {
  const title = html("h2", {}, seat === null ? msg("No sale!") : msg("Order up!"));
  if (seat === null) {
    const why = msg("No card in any hand, or in the deck, fits this pizza. Nobody scores.");
    return html("div", { class: "receipt slip" }, title, html("p", { class: "rounds" }, why));
  }
  return html(
    "div",
    { class: "receipt slip" },
    title,
    html(
      "ul",
      { class: "rounds" },
      line([html("span", {}, msg("Cards in round {round}", { round }))], cards),
      doubled && line([html("span", {}, spoken("house"))], signed("×2")),
    ),
    html("ul", { class: "totals" }, line([diner(seats[seat])], signed(`+${points}`))),
  );
}
