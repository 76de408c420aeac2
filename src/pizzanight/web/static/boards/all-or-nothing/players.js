// A player's place at the table: who they are, their score, and the cards that they hold.

/** @import { Seat } from "../../table/wire.js" */
/** @import { View } from "./types.js" */
import { chefOf, html, nameOf, picture } from "../../dom.js";
import { msg, plural, series } from "../../messages.js";
import { botBehindFace } from "../../table/room.js";
import { BACK, colourOf, corner, face, fan, spoken } from "./cards.js";

/** @param {string} words */
const unseen = (words) => html("span", { class: "visually-hidden" }, words);

/** @param {Seat} seat */
function portrait(seat) {
  return html(
    "span",
    { class: "portrait" },
    chefOf(seat),
    botBehindFace(seat) && picture("bot", "bot-mark"),
    seat.bot !== null && unseen(msg("Bot")),
  );
}

/**
 * @param {string[] | null} cards
 * @param {number} size
 */
function smallHand(cards, size) {
  const label = cards ? series(cards.map(spoken)) : plural("{n} card", "{n} cards", size);
  /** @param {string} card */
  const small = (card) =>
    html(
      "span",
      { class: "small-card", "data-card": card, "data-colour": colourOf(card) },
      face(card),
      cards && corner(card),
    );
  const shown = (cards ?? Array(size).fill(BACK)).map(small);
  fan(shown);
  return html(
    "div",
    { class: `small-hand ${cards ? "open" : "closed"}`, role: "img", "aria-label": label },
    ...shown,
  );
}

/**
 * @param {Seat} seat
 * @param {number} place
 * @param {View} view
 */
export function player(seat, place, view) {
  const absence = seat.stand_in ? msg("bot plays") : seat.away && msg("away");
  const score = view.scores[place];
  const attributes = {
    class: "player",
    "data-seat": place,
    "data-chef-colour": seat.colour,
    "data-away": Boolean(absence),
    "data-tipped": view.tips[place] > 0,
    "aria-current": view.turn === place && "true",
  };
  return html(
    "li",
    attributes,
    portrait(seat),
    html("span", { class: "player-name short-names" }, nameOf(seat)),
    html(
      "span",
      { class: "standing" },
      html("b", { class: "points", "aria-hidden": "true" }, score),
      unseen(plural("{n} point", "{n} points", score)),
      view.coupons.includes(place) &&
        html(
          "span",
          { class: "coupon", role: "img", "aria-label": msg("Holds the coupon") },
          picture("coupon"),
        ),
      absence && html("small", { class: "absence" }, absence),
    ),
    place !== view.seat && smallHand(view.hands[place], view.hand_sizes[place]),
  );
}
