// The tables and games that this device holds, drawn as a server's templates draw its own.

/** @import { StoredGame, StoredTable } from "./store.js" */

import { html, picture } from "../dom.js";
import { msg, msgIn, series } from "../messages.js";
import { addressOf } from "../site.js";
import { inLocalTime } from "../times.js";

const STANDINGS = {
  playing: msgIn("button: go back to a game in play", "Carry on"),
  lobby: msgIn("a table's game", "Not started"),
  over: msg("Rematch?"),
};

/** @param {string} game */
function titleOf(game) {
  return document.querySelector(`meta[name="game:${CSS.escape(game)}"]`)?.getAttribute("content") ?? game;
}

/** @param {StoredTable} table */
export function tableLine({ id, summary: { game, players, standing } }) {
  return html(
    "li",
    {},
    html(
      "a",
      { href: addressOf(`/t/${id}`), "data-standing": standing === "playing" ? "your-turn" : standing },
      picture(`cover-${game}`, "cover"),
      html("span", {}, html("b", {}, titleOf(game)), html("small", {}, series(players))),
      html("strong", {}, STANDINGS[standing]),
    ),
  );
}

/** @param {StoredGame} finished */
export function gameLine({ id, time, summary: { game, players, winners, scores } }) {
  const ended = new Date(time * 1000);
  const comma = { "data-comma": msgIn("between the items of a list", ", ").trim() };
  const names = players.map((name, seat) => {
    const entry = [html("bdi", {}, name), scores.length ? `\u00a0(${scores[seat]})` : ""];
    if (!winners.includes(seat)) return html("span", comma, ...entry);
    const winner = html("span", { class: "visually-hidden" }, `${msg("Winner:")} `);
    return html("b", comma, picture("icon-crown", "icon"), winner, ...entry);
  });
  const replay = html(
    "a",
    { class: "button primary", href: addressOf(`/records/${id}`) },
    picture("icon-play", "icon"),
    msgIn("button: watch a finished game again", "Replay"),
  );
  const record = html(
    "a",
    { class: "button", href: addressOf(`/records/${id}.jsonl`), download: true },
    picture("icon-download", "icon"),
    msgIn("button: download the file of a game's moves", "Record"),
  );
  return html(
    "li",
    {},
    picture(`cover-${game}`, "cover"),
    html(
      "div",
      {},
      html("h3", {}, titleOf(game)),
      html("time", { datetime: ended.toISOString() }, inLocalTime(ended)),
      html("p", { class: "players" }, ...names),
    ),
    html("p", { class: "actions" }, replay, record),
  );
}
