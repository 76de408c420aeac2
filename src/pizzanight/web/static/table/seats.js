// The lobby's list of who is at the table.

/** @import { Command, Room, Seat } from "./wire.js" */

import { button, html, nameOf, picture } from "../dom.js";

/**
 * @param {Room} room
 * @param {(command: Command) => void} send
 */
export function seatRows(room, send) {
  return [...room.seats, ...room.waiting].map((seat) =>
    html(
      "li",
      { "data-chef": seat.chef, class: seat.away ? "away" : null },
      html("span", { class: "face" }, picture(`chef-${seat.chef}`), seat.bot && picture("bot", "badge")),
      html("span", { class: "who" }, nameOf(seat), html("small", {}, describe(seat, room))),
      room.hosting && seat.bot && levels(seat, room, send),
      room.hosting &&
        !seat.mine &&
        button(
          { class: "button quiet", "aria-label": `Remove ${seat.name}`, "data-key": `remove-${seat.id}` },
          () => send({ type: "unseat", id: seat.id }),
          picture("icon-close", "icon"),
        ),
    ),
  );
}

/**
 * @param {Seat} seat
 * @param {Room} room
 */
function describe(seat, room) {
  if (seat.bot) return room.hosting ? "Bot" : `${room.game.bots[seat.bot]} bot`;
  const waiting = room.waiting.includes(seat);
  const notes = [
    seat.mine && "You",
    seat.host && "Host",
    seat.away && "Away",
    waiting && "Waiting for a seat",
  ];
  return notes.filter(Boolean).join(" · ") || "Ready";
}

/**
 * @param {Seat} seat
 * @param {Room} room
 * @param {(command: Command) => void} send
 */
function levels(seat, room, send) {
  const list = html(
    "select",
    { "aria-label": `${seat.name}'s level`, "data-key": `level-${seat.id}` },
    ...Object.entries(room.game.bots).map(([bot, label]) =>
      html("option", { value: bot, selected: bot === seat.bot }, label),
    ),
  );
  list.addEventListener("change", () => send({ type: "adjust", id: seat.id, bot: list.value }));
  return list;
}
