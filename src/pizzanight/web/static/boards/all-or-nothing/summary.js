// This game's part of the closing screen.

/** @import { Result, Room, Seat, SumsReport } from "../../table/wire.js" */
/** @import { View } from "./types.js" */
import { chefOf, html, nameOf, picture } from "../../dom.js";
import { msg, rich, series } from "../../messages.js";
import { fetchPart } from "../../replay/requests.js";
import { addressOf } from "../../site.js";
import { workedSum } from "./cards.js";
import { receipt } from "./receipt.js";

/**
 * The table sends a player's report to them and the host alone.
 * @param {Seat} seat
 * @param {SumsReport} report
 */
function sumsOf(seat, { missed }) {
  const lines = missed.map(({ before, after, answers }) =>
    html(
      "li",
      {},
      ...rich("{sum} tried {answers}", {
        sum: html("b", { dir: "ltr" }, workedSum(before, after)),
        answers: html("span", {}, series(answers.map(String))),
      }),
    ),
  );
  return html(
    "section",
    { class: "sums short-names" },
    html("h2", {}, chefOf(seat), html("span", {}, ...rich("{name}'s sums", { name: nameOf(seat) }))),
    html("p", {}, lines.length ? msg("Worth another look:") : msg("Every one right first time!")),
    lines.length > 0 && html("ul", {}, ...lines),
  );
}

/**
 * Puts this game's own moments under the questions, which stand alone if none arrive.
 * @param {string} record
 * @param {Record<string, HTMLElement>} topics
 */
async function linkMoments(record, topics) {
  for (const { topic, step, text } of await fetchPart(record, "moments").catch(() => [])) {
    const link = { href: addressOf(`/records/${record}#step=${step}`), target: "_blank" };
    topics[topic].append(html("a", link, picture("icon-play", "icon"), text));
  }
}

/**
 * @param {View} view
 * @param {Room} room
 * @param {Result} result
 */
export function summary(view, room, result) {
  const waiting = html(
    "div",
    {},
    msg("Did anyone hold back a card that would have finished the pizza? Was it worth the wait?"),
  );
  const red = html(
    "div",
    {},
    msg("When a red card took slices away, was that fair play or pinching someone's dinner?"),
  );
  const seeing =
    room.rules.hands === "open"
      ? msg("You could see everyone's cards. How did that change what you played?")
      : msg("What would you do differently if you could see everyone's cards? Try Challenge and find out.");
  const questions = Object.entries({ green3: waiting, red2: red, back: seeing }).map(([card, question]) =>
    html("li", {}, picture(`all-or-nothing-${card}`), question),
  );
  linkMoments(result.record, { waiting, red });
  return html(
    "div",
    { class: "all-or-nothing-summary" },
    ...result.sums.map((report) => sumsOf(room.seats[report.seat], report)),
    receipt(view, room),
    html(
      "section",
      { class: "table-talk" },
      html("h2", {}, msg("Talk it over")),
      html("ul", {}, ...questions),
    ),
  );
}
