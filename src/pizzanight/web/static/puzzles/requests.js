// What Python makes of a puzzle (playback/puzzles.py). Each request fails if it gets no answer.

/** @import { PuzzleList, PuzzleTurn } from "../table/wire.js" */

import { inLanguage } from "../messages.js";
import { request } from "../site.js";
import { seatOwnChef } from "./own-chef.js";

/**
 * @param {string} path
 * @param {Record<string, string>} query
 */
async function ask(path, query) {
  const answer = await request(inLanguage(path, query));
  if (!answer.ok) throw new Error(await answer.text());
  return answer.json();
}

/** @type {(day: string) => Promise<PuzzleList>} */
export const fetchList = (day) => ask("/puzzles/list", { day });

/**
 * @param {string} id
 * @param {number[]} moves Each is its place among the legal ones.
 * @returns {Promise<PuzzleTurn>}
 */
export async function fetchTurn(id, moves) {
  const turn = await ask(`/puzzles/${id}/turn`, { moves: moves.join(",") });
  seatOwnChef(turn);
  return turn;
}

/** @param {string} id The last turn, after the moves that the hints lead to. */
export async function fetchSolved(id) {
  const moves = [];
  let turn = await fetchTurn(id, []);
  while (turn.hints) {
    moves.push(placeOf(turn.hints.move, turn));
    turn = await fetchTurn(id, moves);
  }
  return turn;
}

/**
 * @param {unknown} move
 * @param {PuzzleTurn} turn
 */
export function placeOf(move, { frames }) {
  const { legal } = frames[frames.length - 1].position.seat_views[0];
  return legal.findIndex((offered) => JSON.stringify(offered) === JSON.stringify(move));
}
