// The list of who is at the table.

/** @import { Command, Room, Seat } from "./wire.js" */
/** @import { Child } from "../dom.js" */
/** @typedef {(seat: Seat, sheet: "settings" | "look") => void} OpenSheet */

import { button, chefOf, html, nameOf, picture } from "../dom.js";
import { msg, msgIn } from "../messages.js";
import { pocket } from "../site.js";
import { botBehindFace, everyone } from "./room.js";

/**
 * Every seat, with the controls that this device may use on it.
 * @param {Room} room
 * @param {(command: Command) => void} send
 * @param {OpenSheet} openSheet
 */
export function seatRows(room, send, openSheet) {
  const arranging = room.hosting && room.phase === "lobby";
  /** @type {(label: string, key: string, icon: string, act: () => void) => HTMLElement} */
  const control = (label, key, icon, act) =>
    button(
      { class: "button quiet", "aria-label": label, title: label, "data-key": key },
      act,
      picture(icon, "icon"),
    );
  return everyone(room).map((seat) =>
    seatRow(
      seat,
      room,
      seat.mine ? faceButton(seat, () => openSheet(seat, "look")) : face(seat),
      room.hosting && seat.bot && !seat.joined && levels(seat, room, send),
      (seat.mine || (room.hosting && (!seat.bot || seat.joined || room.game.real_time))) &&
        control(msg("Settings for {name}", { name: seat.name }), `settings-${seat.id}`, "icon-settings", () =>
          openSheet(seat, "settings"),
        ),
      arranging &&
        !seat.mine &&
        control(msg("Remove {name}", { name: seat.name }), `remove-${seat.id}`, "icon-close", () =>
          send({ type: "unseat", id: seat.id }),
        ),
    ),
  );
}

/**
 * @param {Seat} seat
 * @param {Room} room
 * @param {Element} [portrait]
 * @param {...Child} controls
 */
export function seatRow(seat, room, portrait = face(seat), ...controls) {
  const tag = helpFor(seat, room);
  return html(
    "li",
    { "data-chef-colour": seat.colour, "data-seat-id": seat.id, class: seat.away ? "away" : null },
    portrait,
    html(
      "span",
      { class: "who" },
      nameOf(seat),
      html("small", {}, describe(seat, room)),
      tag && html("span", { class: "tag" }, tag),
    ),
    ...controls,
  );
}

/**
 * @param {Seat} seat
 * @param {Room} room
 */
function helpFor(seat, room) {
  if (!room.game.real_time) return seat.say_count && msg("Says the count");
  if (seat.head_start_ms > 0) return msg("{ms}\u00a0ms head\u00a0start", { ms: seat.head_start_ms });
  return room.even && !seat.bot && msg("Even it out");
}

/** @param {Room} room */
function botLabels(room) {
  return { ...room.game.bots, ...room.lab_bots };
}

/** @param {Seat} seat */
function face(seat) {
  return html("span", { class: "face" }, chefOf(seat), botBehindFace(seat) && picture("bot", "badge"));
}

/**
 * @param {Seat} seat
 * @param {() => void} act
 */
function faceButton(seat, act) {
  const label = msg("Chef and colour for {name}", { name: seat.name });
  const attributes = { class: "face", "aria-label": label, title: label, "data-key": `look-${seat.id}` };
  return button(attributes, act, chefOf(seat), picture("icon-pencil", "badge"));
}

/**
 * @param {Seat} seat
 * @param {Room} room
 */
function describe(seat, room) {
  if (seat.bot && !seat.joined)
    return room.hosting ? msg("Bot") : msg("{level} bot", { level: botLabels(room)[seat.bot] });
  const first = everyone(room).find((other) => other.mine === seat.mine && other.host === seat.host) === seat;
  const notes = [
    seat.joined && msg("Bot"),
    seat.mine && !pocket && (first ? msg("You") : msg("On this device")),
    seat.host && first && !pocket && msgIn("under a player's name", "Host"),
    seat.away && (seat.stand_in ? msg("Away, so a bot is playing") : msgIn("under a player's name", "Away")),
    room.waiting.includes(seat) && msg("Waiting for a seat"),
  ];
  return (
    notes.filter(Boolean).join(" · ") ||
    (room.phase === "playing"
      ? msgIn("under a player's name", "Playing")
      : msgIn("under a player's name", "Ready"))
  );
}

/**
 * @param {Seat} seat
 * @param {Room} room
 * @param {(command: Command) => void} send
 */
function levels(seat, room, send) {
  const list = html(
    "select",
    { "aria-label": msg("{name}'s level", { name: seat.name }), "data-key": `level-${seat.id}` },
    ...Object.entries(botLabels(room)).map(([bot, label]) =>
      html("option", { value: bot, selected: bot === seat.bot }, label),
    ),
  );
  list.addEventListener("change", () => send({ type: "adjust", id: seat.id, bot: list.value }));
  return list;
}
