// How this device has done at the puzzles.

import { keep, recall } from "../device.js";

/**
 * @typedef {object} Effort What a puzzle took.
 * @property {number} slips Wrong moves.
 * @property {number} hints
 *
 * @typedef {object} Progress
 * @property {[id: string, level: number][]} solved The latest last.
 * @property {number} skill From 1 to just under 6. Its whole part is the level that suits.
 * @property {Effort & {day: string, streak: number}} daily The latest daily puzzle that was solved.
 * @property {number} bestStreak
 * @property {(Effort & {id: string})[]} trying Each puzzle that was begun, so that leaving it wipes out no slip.
 */

const NAME = "puzzles";
const DAY_MS = 24 * 60 * 60 * 1000;
const HIGHEST_SKILL = 5.9;
/** Three clean solves go up a level, and three slips go down one. */
const STRIDE = 0.34;

/** @type {(value: unknown) => number} */
const count = (value) => (Number.isSafeInteger(value) ? Math.max(Number(value), 0) : 0);
/** @type {(skill: number) => number} */
const inRange = (skill) => Math.min(Math.max(skill, 1), HIGHEST_SKILL);
/** @type {(saved: any) => Effort} */
const effortIn = (saved) => ({ slips: count(saved?.slips), hints: count(saved?.hints) });
/** @type {(saved: unknown) => any[]} */
const listIn = (saved) => (Array.isArray(saved) ? saved : []);
/** @type {(from: string, to: string) => number} */
const daysBetween = (from, to) => (Date.parse(to) - Date.parse(from)) / DAY_MS;

/** The player's own calendar date, as YYYY-MM-DD. */
export function today() {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}

/** @returns {Progress} Whatever is sound in what was stored. */
export function progress() {
  const { solved, skill, daily, bestStreak, trying } = recall(NAME) ?? {};
  // A traveller may have solved tomorrow's. A later date came from a wrong clock, and would freeze the streak.
  const dated = typeof daily?.day === "string" && daysBetween(today(), daily.day) <= 1;
  return {
    solved: listIn(solved)
      .map(listIn)
      .flatMap(([id, level]) =>
        typeof id === "string" && [1, 2, 3, 4, 5].includes(level) ? [[id, level]] : [],
      ),
    skill: Number.isFinite(skill) ? inRange(skill) : 1,
    daily: { ...effortIn(daily), day: dated ? daily.day : "", streak: count(daily?.streak) },
    bestStreak: count(bestStreak),
    trying: listIn(trying)
      .filter((begun) => typeof begun?.id === "string")
      .map((begun) => ({ ...effortIn(begun), id: begun.id })),
  };
}

/** @param {Partial<Progress>} changes */
function update(changes) {
  keep(NAME, { ...progress(), ...changes });
}

/** @returns {{solved: number, hardest: number, bestStreak: number}} `hardest` is a level, or 0. */
export function puzzleTotals() {
  const { solved, bestStreak } = progress();
  const levels = solved.map(([, level]) => level);
  return { solved: levels.length, hardest: Math.max(0, ...levels), bestStreak };
}

/** @param {string} date As YYYY-MM-DD. A streak lasts until a whole day is missed. */
export function streakOn(date) {
  const { day, streak } = progress().daily;
  return daysBetween(day, date) <= 1 ? streak : 0;
}

/** @param {string} id */
const effortOn = (id) => effortIn(progress().trying.find((begun) => begun.id === id));
/** @param {string} id */
const begunBesides = (id) => progress().trying.filter((begun) => begun.id !== id);

/**
 * @param {string} id
 * @param {keyof Effort} kind
 */
export function noteEffort(id, kind) {
  const effort = effortOn(id);
  update({ trying: [...begunBesides(id), { ...effort, id, [kind]: effort[kind] + 1 }] });
}

/**
 * @param {{id: string, level: number}} puzzle
 * @param {string} [day] The date whose daily puzzle it is.
 */
export function noteSolved({ id, level }, day) {
  const { solved, skill, daily, bestStreak } = progress();
  const effort = effortOn(id);
  const others = solved.filter(([other]) => other !== id);
  const trouble = effort.slips + effort.hints;
  const clean = Math.max(skill, Math.min(level, skill + 1)) + (level >= Math.floor(skill) ? STRIDE : 0);
  // Trouble above one's level is no reason to go down.
  const troubled = level > skill ? skill : skill - STRIDE * Math.min(trouble - 1, 2);
  update({
    solved: [...others, [id, level]],
    skill: others.length < solved.length ? skill : inRange(trouble ? troubled : clean),
    trying: begunBesides(id),
  });
  if (!day || daysBetween(daily.day, day) <= 0) return;
  const streak = streakOn(day) + 1;
  update({ daily: { ...effort, day, streak }, bestStreak: Math.max(bestStreak, streak) });
}

/** @param {number} level The player's own choice. */
export function chooseLevel(level) {
  update({ skill: inRange(level + STRIDE) });
}
