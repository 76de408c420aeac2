// The evening's wins. It loads once a table has finished a game.

/** @import { Command, Room, Standing } from "./wire.js" */

import { button, chefOf, html, loadStyles, nameOf, picture, refresh } from "../dom.js";
import { msg, plural } from "../messages.js";
import { ask } from "./toasts.js";

export const styled = loadStyles(new URL("standings.css", import.meta.url));

/** As many as a big screen has room for. */
const MOST_SHOWN_AFAR = 8;

/**
 * @param {HTMLElement} place
 * @param {Room} room
 * @param {(command: Command) => void} [send] With it, the host can start afresh.
 */
export function drawStandings(place, room, send) {
  const { standings, games_finished } = room;
  place.hidden = standings.length === 0;
  if (place.hidden) return;
  const shown = document.body.matches(".big-screen") ? standings.slice(0, MOST_SHOWN_AFAR) : standings;
  const best = standings[0].wins;
  refresh(place, [
    html(
      "header",
      {},
      html("h2", {}, msg("Tonight's wins")),
      html("span", {}, plural("after {n} game", "after {n} games", games_finished)),
    ),
    html("ol", {}, ...shown.map((line) => entry(line, best > 0 && line.wins === best))),
    ...(send && room.hosting ? [startAfresh(send)] : []),
  ]);
}

/**
 * @param {Standing} line
 * @param {boolean} leading
 */
function entry(line, leading) {
  return html(
    "li",
    { class: leading ? "leading" : null },
    chefOf(line),
    leading && picture("icon-crown", "crown"),
    html("span", { class: "short-names" }, nameOf(line)),
    html("b", { role: "img", "aria-label": plural("{n} win", "{n} wins", line.wins) }, line.wins),
  );
}

/** @param {(command: Command) => void} send */
function startAfresh(send) {
  const label = msg("Count afresh");
  const clear = async () => {
    if (await ask(msg("Tonight's wins"), msg("Everyone goes back to no wins."), label))
      send({ type: "clear-standings" });
  };
  return button({ class: "button quiet", "data-key": "afresh" }, clear, label);
}
