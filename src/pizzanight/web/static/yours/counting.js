// Adds a finished game to what is kept. docs/practice.md says what counts.

/** @import { Position, Result, Room } from "../table/wire.js" */
/** @import { Reaction } from "./kept.js" */

/**
 * A finished game, as it went for this device's own player.
 * @typedef {object} Outcome
 * @property {Room} room
 * @property {Result} result
 * @property {number} seat
 * @property {{seat: number, view: any}[]} players Everyone who played on this device, with their last view.
 * @property {string | null} beaten The rung, if it was a win on the ladder.
 */

import { BADGES } from "./badges.js";
import { keepDeeds, kept } from "./kept.js";

const GAMES_REMEMBERED = 500;
const BESTS_KEPT = 3;

/**
 * @param {Room} room With a seat of this device's. Where it has several, the first to sit is its own player.
 * @param {Position} position The last.
 * @param {Result} result
 * @returns {Outcome}
 */
export function outcomeOf(room, position, result) {
  const [own] = room.seats.filter(({ mine }) => mine).sort((one, other) => one.id - other.id);
  const seat = room.seats.indexOf(own);
  const players = position.seat_views.flatMap(({ seat, view }) => (seat === null ? [] : { seat, view }));
  const wonAlone = result.winners.length === 1 && result.winners[0] === seat;
  const beaten = wonAlone && room.changes.length === 0 ? result.rung : null;
  return { room, result, seat, players, beaten };
}

/** @param {Outcome} outcome One write holds it all, so two tabs that count it at once write the same. */
export function count(outcome) {
  const deeds = kept();
  const [game, { record }, level] = [outcome.room.game.id, outcome.result, outcome.beaten];
  if (deeds.counted.includes(record)) return;
  deeds.counted = [...deeds.counted, record].slice(-GAMES_REMEMBERED);
  if (level && !deeds.beaten.some((rung) => rung.game === game && rung.level === level)) {
    deeds.beaten.push({ game, level, record });
  }
  const times = outcome.result.reactions.find(({ seat }) => seat === outcome.seat);
  if (times) {
    deeds.quickest = ranked(deeds.quickest, { game, ms: times.best_ms, record });
    deeds.usual = ranked(deeds.usual, { game, ms: times.median_ms, record });
  }
  for (const { id, inGame } of BADGES) {
    const fresh = !deeds.earned.some(({ badge }) => badge === id);
    const earned = outcome.players.some((player) => inGame?.({ ...outcome, ...player }));
    if (fresh && earned) deeds.earned.push({ badge: id, record });
  }
  keepDeeds(deeds);
}

/**
 * @param {Reaction[]} bests
 * @param {Reaction} latest It must be quicker than another to go before it.
 */
function ranked(bests, latest) {
  const ofItsGame = [...bests.filter(({ game }) => game === latest.game), latest];
  ofItsGame.sort((one, other) => one.ms - other.ms);
  return [...bests.filter(({ game }) => game !== latest.game), ...ofItsGame.slice(0, BESTS_KEPT)];
}
