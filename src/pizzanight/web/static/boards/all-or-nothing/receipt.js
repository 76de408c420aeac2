// Scores, as the till prints them.

/** @import { Room, Seat } from "../../table/wire.js" */
/** @import { Served, View } from "./types.js" */
/** @import { Child } from "../../dom.js" */
import { chefOf, html, nameOf, picture } from "../../dom.js";
import { msg, msgIn, plural, rich, richPlural } from "../../messages.js";
import { spoken } from "./cards.js";
import { justServed, wasCarried } from "./view.js";
import { nobodysPizza } from "./words.js";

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
export const signed = (figure) => html("span", { dir: "ltr" }, figure);

/** @param {Seat} seat */
const diner = (seat) => html("span", { class: "diner" }, chefOf(seat), nameOf(seat));

/**
 * @param {Child[]} item
 * @param {Child} amount
 */
const line = (item, amount) => html("li", {}, ...item, " ", html("b", {}, amount));

/** @param {number} round */
const numbered = (round) => html("span", { class: "round" }, round);

/**
 * @param {{round: number, tips: number[]}} round One that is over, or the view of one that is not.
 * @param {Seat[]} seats
 */
function tipLines({ round, tips }, seats) {
  const detail = () => html("small", {}, msgIn("on the bill: points earned by waiting", "tips"));
  return tips.flatMap((points, seat) =>
    points ? line([numbered(round), " ", diner(seats[seat]), " ", detail()], points) : [],
  );
}

/** @param {Served} served */
const priceOf = ({ points, doubled }) => (doubled ? points / 2 : points);

/**
 * How a pizza came to its points: "23 cards ×2", or "23 cards, worth 50 ×2".
 * @param {Served} served
 */
function working(served) {
  const cards = served.cards + served.carried;
  const points = priceOf(served);
  return html(
    "small",
    { class: points !== cards && "wordy" },
    points === cards
      ? plural("{n} card", "{n} cards", cards)
      : plural("{n} card, worth {points}", "{n} cards, worth {points}", cards, { points }),
    ...(served.doubled ? [" ", signed("×2")] : []),
  );
}

/**
 * @param {Served} served
 * @param {View} view
 * @param {Seat[]} seats
 */
function roundLine(served, view, seats) {
  const { round, seat, cards, points } = served;
  const number = numbered(round);
  if (seat === null) {
    const nobody = html("span", { class: "diner" }, msg("Nobody"));
    const onward = html("small", { class: "wordy" }, plural("{n} card carried", "{n} cards carried", cards));
    return line([number, " ", nobody, ...(wasCarried(served, view) ? [" ", onward] : [])], 0);
  }
  return line([number, " ", diner(seats[seat]), " ", working(served)], points);
}

/**
 * A view holds only the latest rounds. What was scored before them is brought forward, so the bill adds up.
 * @param {View} view
 * @param {number[]} unservedTips
 * @param {Seat[]} seats
 */
function broughtForward({ sheet, scores }, unservedTips, seats) {
  const earlier = (sheet[0]?.round ?? 1) - 1;
  if (earlier === 0) return [];
  const rounds = earlier === 1 ? msg("in round 1") : msg("in rounds 1–{last}", { last: earlier });
  return scores.flatMap((score, place) => {
    const since = sheet.reduce(
      (sum, { seat, points, tips }) => sum + (seat === place ? points : 0) + (tips[place] ?? 0),
      unservedTips[place] ?? 0,
    );
    if (score === since) return [];
    const item = line([diner(seats[place]), " ", html("small", {}, rounds)], score - since);
    item.className = "earlier";
    return item;
  });
}

/**
 * The score sheet: a line for each round and for each player tipped in it, then everyone's total.
 * @param {View} view
 * @param {Room} room
 */
export function receipt(view, { seats, rules }) {
  const ranked = view.scores.map((score, place) => ({ score, place })).sort((a, b) => b.score - a.score);
  const tips = justServed(view) ? [] : view.tips;
  const rounds = [
    ...broughtForward(view, tips, seats),
    ...view.sheet.flatMap((served) => [...tipLines(served, seats), roundLine(served, view, seats)]),
    ...tipLines({ round: view.round, tips }, seats),
  ];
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
 * @param {View} view
 * @param {Seat[]} seats
 */
export function slip(served, view, seats) {
  const { round, seat, cards, points, doubled, carried, tips } = served;
  const title = html("h2", {}, seat === null ? msg("No sale!") : msg("Order up!"));
  if (seat === null) {
    const onward =
      wasCarried(served, view) &&
      plural(
        "{n} card counts towards the next pizza.",
        "{n} cards count towards the next pizza.",
        view.carried,
      );
    const why =
      onward || tips.length
        ? nobodysPizza()
        : msg("No card in any hand, or in the deck, fits this pizza. Nobody scores.");
    return html(
      "div",
      { class: "receipt slip" },
      title,
      html("p", { class: "rounds" }, why),
      onward && html("p", { class: "totals" }, onward),
    );
  }
  const worth = priceOf(served);
  return html(
    "div",
    { class: "receipt slip" },
    title,
    html(
      "ul",
      { class: "rounds" },
      line([html("span", {}, msg("Cards in round {round}", { round }))], cards),
      carried > 0 && line([html("span", {}, msg("Carried cards"))], signed(`+${carried}`)),
      worth !== cards + carried &&
        line([html("span", {}, plural("Price for {n} card", "Price for {n} cards", cards + carried))], worth),
      doubled && line([html("span", {}, spoken("house"))], signed("×2")),
    ),
    html("ul", { class: "totals" }, line([diner(seats[seat])], signed(`+${points}`))),
  );
}
