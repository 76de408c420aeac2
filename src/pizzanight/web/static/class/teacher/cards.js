// One table, and one pupil, as the teacher sees them. Answers stay in a pupil's own dialog, as this screen
// may be on the projector.

/** @import { PupilCard, TableCard, TableSeat, TeacherView } from "../wire.js" */

import { html, nameOf, picture, svg } from "../../dom.js";
import { figure, msg, msgIn, plural } from "../../messages.js";
import { differs, gameOf } from "./page.js";

/**
 * Its pupils are in the order of the roll, not of their seats, so that a new deal moves nobody from under a finger.
 * @param {TableCard} table
 * @param {TeacherView} view
 */
export function tableCard(table, view) {
  const pupils = view.pupils
    .filter((pupil) => pupil.table === table.number)
    .map((pupil) => {
      const seat = table.seats.find((each) => each.pupil === pupil.id);
      return pupilRow(pupil, seat, !seat && table.seats.length > 0);
    });
  return html(
    "li",
    { class: "table", "data-key": table.number },
    tableHead(table, gameOf(view).levels.length > 0),
    html("ul", {}, ...pupils, ...table.seats.filter((seat) => seat.pupil === null).map(botRow)),
  );
}

/**
 * @param {TableCard} table
 * @param {boolean} canDiffer
 */
function tableHead(table, canDiffer) {
  const { number, filled, slices, pizzas } = table;
  const dealt = table.seats.length > 0;
  const title = msg("Table {code}", { code: number });
  const id = `table-${number}-progress`;
  const progress = `${msgIn("seats taken", "{taken} of {most}", { taken: filled, most: slices })} · ${plural("{n} pizza", "{n} pizzas", pizzas)}`;
  return html(
    canDiffer ? "button" : "div",
    {
      class: "head",
      ...(canDiffer && { type: "button", "data-table": number, "aria-label": title, "aria-describedby": id }),
    },
    miniPizza(dealt ? filled / Math.max(1, slices) : 0),
    html("span", { class: "who" }, html("b", {}, title), html("small", { id }, dealt && progress)),
    canDiffer && differs(table) && ownSettings(),
  );
}

/** @param {number} share Of the pizza that is made. The rest is covered by a wedge of bare tray. */
function miniPizza(share) {
  const bare = { r: 23.5, pathLength: 1, "stroke-dasharray": `0 ${Math.min(1, share)} 1` };
  const whole = { x: -50, y: -50, width: 100, height: 100 };
  return svg(
    "svg",
    { class: "mini-pizza", viewBox: "-50 -50 100 100", "aria-hidden": "true" },
    svg("use", { href: "#pizza-tray", ...whole }),
    share > 0 && svg("use", { href: "#pizza-whole", ...whole }),
    share > 0 && share < 1 && svg("circle", { ...bare, transform: "rotate(-90)" }),
  );
}

/**
 * @param {PupilCard} pupil
 * @param {TableSeat} [seat]
 * @param {boolean} [waiting] Their table is playing without them.
 */
export function pupilRow(pupil, seat, waiting = false) {
  const id = `pupil-${pupil.id}`;
  const state = !pupil.joined ? "" : pupil.away ? "away" : pupil.stuck ? "stuck" : "";
  const control = html(
    "button",
    {
      type: "button",
      class: `pupil ${state}`,
      "data-pupil": pupil.id,
      "data-to-move": seat?.to_move,
      "aria-label": msg("Settings for {name}", { name: pupil.name }),
      "aria-describedby": `${id}-note ${id}-score`,
    },
    picture(`chef-${pupil.chef}`, "face"),
    html(
      "span",
      { class: "who" },
      nameOf(pupil),
      html("small", { id: `${id}-note` }, note(pupil, state, waiting)),
    ),
    differs(pupil) && ownSettings(),
    seat && score(seat, `${id}-score`),
  );
  return html("li", { "data-key": pupil.id }, control);
}

/**
 * @param {TableSeat} seat
 * @param {number} place
 */
function botRow(seat, place) {
  const who = html("span", { class: "who" }, nameOf(seat), html("small", {}, msg("Bot")));
  return html(
    "li",
    { "data-key": `bot-${place}` },
    html("div", { class: "pupil", "data-to-move": seat.to_move }, picture("bot", "face"), who, score(seat)),
  );
}

/**
 * @param {PupilCard} pupil
 * @param {string} state
 * @param {boolean} waiting
 */
function note(pupil, state, waiting) {
  /** @type {(icon: string, words: string) => HTMLElement} */
  const tag = (icon, words) => html("span", { class: `tag ${state}` }, picture(icon, "icon"), words);
  if (state === "away") return tag("icon-pause", msgIn("under a player's name", "Away"));
  if (state === "stuck") return tag("icon-help", msgIn("under a player's name", "Stuck"));
  if (waiting) return msg("Waiting for a seat");
  return pupil.made_up_name && nameOf({ name: pupil.made_up_name });
}

/**
 * @param {TableSeat} seat
 * @param {string} [id]
 */
function score(seat, id) {
  const turn = { role: "img", "aria-label": msg("{name}'s turn", { name: seat.name }) };
  return html(
    "span",
    { class: "score", id },
    seat.to_move && html("span", turn, picture("icon-play", "icon")),
    figure(seat.score),
  );
}

function ownSettings() {
  const label = msg("Has different settings");
  return html(
    "span",
    { class: "differs", role: "img", "aria-label": label, title: label },
    picture("icon-settings", "icon"),
  );
}
