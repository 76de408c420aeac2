// What Python makes of a puzzle (playback/puzzles.py). Each request fails if it gets no answer.

/** @import { PuzzleList, PuzzleTurn } from "../table/wire.js" */

import { inLanguage } from "../messages.js";
import { request } from "../site.js";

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

/** @type {(id: string, moves: number[]) => Promise<PuzzleTurn>} Each move is its place among the legal ones. */
export const fetchTurn = (id, moves) => ask(`/puzzles/${id}/turn`, { moves: moves.join(",") });
