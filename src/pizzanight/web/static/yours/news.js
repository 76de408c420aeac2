// What the closing screen says of a game that has been counted, and its offer of the next rung.

/** @import { Command, Position, Result, Room } from "../table/wire.js" */
/** @import { Outcome } from "./counting.js" */
/** @import { Reaction } from "./kept.js" */

import { button, html, loadStyles, picture } from "../dom.js";
import { listed, msg, plural } from "../messages.js";
import { BADGES, badgePicture } from "./badges.js";
import { count, outcomeOf } from "./counting.js";
import { kept } from "./kept.js";

// The game is counted and told of even if its styles don't come.
const styled = loadStyles(new URL("news.css", import.meta.url)).catch(() => {});

/**
 * @param {Room} room
 * @param {Position} position
 * @param {Result} result
 * @param {(command: Command) => void} send
 */
export async function countGame(room, position, result, send) {
  const outcome = outcomeOf(room, position, result);
  count(outcome);
  await styled;
  return [newsOf(outcome), nextRung(outcome, send)].flatMap((element) => element ?? []);
}

/** @param {Outcome} outcome It is read back from what is kept, so that a reload tells the same. */
function newsOf({ room, result }) {
  const { beaten, quickest, usual, earned } = kept();
  const isNew = (/** @type {{record: string} | undefined} */ deed) => deed?.record === result.record;
  const ofThisGame = (/** @type {Reaction} */ { game }) => game === room.game.id;
  const [rung, slap, median] = [beaten.find(isNew), quickest.find(ofThisGame), usual.find(ofThisGame)];
  const badges = BADGES.filter(({ id }) => isNew(earned.find(({ badge }) => badge === id)));
  const names = listed(badges.map(({ name }) => name));
  const sentences = [
    rung && msg("You've beaten the {level} bot!", { level: room.game.bots[rung.level] }),
    slap && isNew(slap)
      ? msg("Your quickest slap yet: {ms}\u00a0ms.", { ms: slap.ms })
      : median && isNew(median) && msg("Your best usual slap yet: {ms}\u00a0ms.", { ms: median.ms }),
    badges.length > 0 && plural("New badge: {names}.", "New badges: {names}.", badges.length, { names }),
  ].filter(Boolean);
  if (sentences.length === 0) return null;
  const line = sentences.flatMap((sentence) => [html("span", {}, sentence), " "]);
  return html("p", { class: "your-news" }, ...badges.map(badgePicture), html("span", {}, ...line));
}

/**
 * At this same table, so that its options and standings carry on.
 * @param {Outcome} outcome
 * @param {(command: Command) => void} send
 */
function nextRung({ room, beaten }, send) {
  const levels = Object.keys(room.game.bots);
  const next = beaten && levels[levels.indexOf(beaten) + 1];
  if (!next || !room.hosting) return null;
  // It is above the one beaten, if its level was raised in mid-game.
  const weakest = levels.find((level) => room.seats.some(({ bot }) => bot === level));
  const climb = () => {
    for (const { id, bot } of room.seats) if (bot === weakest) send({ type: "adjust", id, bot: next });
    send({ type: "start" });
  };
  const label = msg("Try the {level} bot", { level: room.game.bots[next] });
  return button(
    { class: "button quiet next-rung" },
    climb,
    picture("bot"),
    label,
    picture("icon-next", "icon"),
  );
}
