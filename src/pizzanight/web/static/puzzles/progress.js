// How this device has done at the puzzles. A browser may block storage, and then it lasts for the page.

/**
 * @typedef {object} Effort What a puzzle took.
 * @property {number} slips Wrong moves.
 * @property {number} hints
 *
 * @typedef {object} Progress
 * @property {Record<string, number>} solved The level of each, by id, with the latest last.
 * @property {number} skill From 1 to just under 6. Its whole part is the level that suits.
 * @property {Effort & {day: string, streak: number}} daily The latest daily puzzle that was solved.
 * @property {number} bestStreak
 * @property {Effort & {id: string}} trying The puzzle in hand, so that a reload wipes out no slip.
 */

const KEY = "pizzanight.v1.puzzles";
const DAY_MS = 24 * 60 * 60 * 1000;
const HIGHEST_SKILL = 5.9;
/** Three clean solves go up a level, and three slips go down one. */
const STRIDE = 0.34;

/** @type {unknown} What could not be stored. */
let unsaved;

/** @type {(value: unknown) => number} */
const count = (value) => (Number.isSafeInteger(value) ? Math.max(Number(value), 0) : 0);
/** @type {(skill: number) => number} */
const inRange = (skill) => Math.min(Math.max(skill, 1), HIGHEST_SKILL);
/** @type {(saved: any) => Effort} */
const effortIn = (saved) => ({ slips: count(saved?.slips), hints: count(saved?.hints) });

/** @returns {Progress} Whatever is sound in what was stored. */
export function progress() {
  /** @type {any} */
  let saved = unsaved;
  try {
    saved ??= JSON.parse(localStorage.getItem(KEY) ?? "{}");
  } catch {}
  const solved = Object.entries(saved?.solved ?? {}).filter(([, level]) => [1, 2, 3, 4, 5].includes(level));
  const { daily, trying } = saved ?? {};
  return {
    solved: Object.fromEntries(solved),
    skill: Number.isFinite(saved?.skill) ? inRange(saved.skill) : 1,
    daily: {
      ...effortIn(daily),
      day: typeof daily?.day === "string" ? daily.day : "",
      streak: count(daily?.streak),
    },
    bestStreak: count(saved?.bestStreak),
    trying: { ...effortIn(trying), id: typeof trying?.id === "string" ? trying.id : "" },
  };
}

/** @param {Partial<Progress>} changes */
function keep(changes) {
  unsaved = { ...progress(), ...changes };
  try {
    localStorage.setItem(KEY, JSON.stringify(unsaved));
    unsaved = undefined;
  } catch {}
}

/** @returns {{solved: number, hardest: number, bestStreak: number}} `hardest` is a level, or 0. */
export function puzzleTotals() {
  const { solved, bestStreak } = progress();
  const levels = Object.values(solved);
  return { solved: levels.length, hardest: Math.max(0, ...levels), bestStreak };
}

/** @param {string} today As YYYY-MM-DD. A streak lasts until a whole day is missed. */
export function streakOn(today) {
  const { day, streak } = progress().daily;
  return Date.parse(today) - Date.parse(day) <= DAY_MS ? streak : 0;
}

/** @param {string} id */
export function effortOn(id) {
  const { trying } = progress();
  return effortIn(trying.id === id ? trying : null);
}

/**
 * @param {string} id
 * @param {keyof Effort} kind
 */
export function noteEffort(id, kind) {
  const effort = effortOn(id);
  keep({ trying: { ...effort, id, [kind]: effort[kind] + 1 } });
}

/**
 * @param {{id: string, level: number}} puzzle
 * @param {string} [day] The date whose daily puzzle it is.
 */
export function noteSolved({ id, level }, day) {
  const { solved, skill, daily, bestStreak } = progress();
  const effort = effortOn(id);
  const { [id]: before, ...others } = solved;
  const trouble = effort.slips + effort.hints;
  const clean = Math.max(skill, Math.min(level, skill + 1)) + (level >= Math.floor(skill) ? STRIDE : 0);
  // Trouble above one's level is no reason to go down.
  const troubled = level > skill ? skill : skill - STRIDE * Math.min(trouble - 1, 2);
  keep({
    solved: { ...others, [id]: level },
    skill: before ? skill : inRange(trouble ? troubled : clean),
    trying: { id: "", slips: 0, hints: 0 },
  });
  if (!day || Date.parse(day) <= Date.parse(daily.day)) return;
  const streak = streakOn(day) + 1;
  keep({ daily: { ...effort, day, streak }, bestStreak: Math.max(bestStreak, streak) });
}

/** @param {number} level The player's own choice. */
export function chooseLevel(level) {
  keep({ skill: inRange(level + STRIDE) });
}
