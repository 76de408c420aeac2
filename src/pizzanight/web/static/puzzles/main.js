// The puzzles' page. Its address says which puzzle: `#ID`, `#daily`, or with neither the next that suits.

/** @import { PuzzleList } from "../table/wire.js" */

import { part } from "../dom.js";
import { msg } from "../messages.js";
import { followAddress, markPuzzle } from "./address.js";
import { PuzzleAttempt } from "./attempt.js";
import { showResult, showStreak } from "./daily.js";
import { chooseLevel, noteSolved, progress, today } from "./progress.js";
import { fetchList } from "./requests.js";
import { say, sayNoAnswer } from "./setter.js";

const DAILY = "daily";
const levelsDialog = part("levels", HTMLDialogElement);
const levelButtons = [...levelsDialog.querySelectorAll("li > button")];
let showing = new AbortController();
/** @type {PuzzleList & {day: string} | undefined} */
let list;

const solvedIds = () => progress().solved.map(([id]) => id);

/** The page may have been open since yesterday. */
async function listForToday() {
  const day = today();
  if (list?.day !== day) list = { ...(await fetchList(day)), day };
  return list;
}

/**
 * A new puzzle of the level that suits, or of the nearest above. Failing that, the one solved longest ago.
 * @param {PuzzleList} list
 * @param {number} [chosen] The player asked for this level, and gets no other.
 */
function suited({ levels, daily }, chosen) {
  const solved = solvedIds();
  const level = chosen ?? Math.floor(progress().skill);
  const within = levels.slice(level - 1, chosen).flat();
  const fresh = within.find((id) => !solved.includes(id) && id !== daily);
  return fresh ?? solved.find((id) => levels[level - 1].includes(id)) ?? within[0];
}

/**
 * @param {string} wanted An id, `DAILY`, or nothing.
 * @param {object} [how]
 * @param {boolean} [how.onward] A button led here, and the address has yet to follow.
 * @param {number} [how.chosenLevel]
 */
async function open(wanted, { onward = true, chosenLevel } = {}) {
  showing.abort();
  showing = new AbortController();
  const { signal } = showing;
  say(msg("Laying the table…"));
  const list = await listForToday().catch(() => null);
  if (signal.aborted) return;
  if (!list) return sayNoAnswer(() => open(wanted, { onward, chosenLevel }));

  const id = wanted === DAILY ? list.daily : wanted || suited(list, chosenLevel);
  const level = list.levels.findIndex((ids) => ids.includes(id)) + 1;
  const next = { label: msg("Next puzzle"), primary: true, press: () => open("") };
  showStreak();
  if (!level) {
    part("puzzle-board").replaceChildren();
    return say(msg("We don't have that puzzle."), { action: next });
  }
  const isDaily = id === list.daily;
  markPuzzle(wanted === DAILY ? DAILY : id, onward);
  Object.assign(part("open-levels"), { textContent: msg("Level {level}", { level }), hidden: false });
  for (const [place, button] of levelButtons.entries())
    button.setAttribute("aria-current", String(place + 1 === level));
  part("open-daily").setAttribute("aria-current", String(isDaily));
  const result = { label: msg("My result"), primary: true, press: showResult };
  const onSolved = () => {
    noteSolved({ id, level }, isDaily ? list.day : undefined);
    showStreak();
    return isDaily ? result : next;
  };
  const done = wanted === DAILY && progress().daily.day === list.day;
  await new PuzzleAttempt(id, onSolved, signal).begin(done ? result : undefined);
}

function showLevels() {
  const solved = solvedIds();
  for (const [place, ids] of list?.levels.entries() ?? []) {
    const [button, done] = [levelButtons[place], ids.filter((id) => solved.includes(id)).length];
    button
      .querySelector(".tally")
      ?.replaceChildren(msg("{step} of {steps}", { step: done, steps: ids.length }));
  }
  levelsDialog.showModal();
}

for (const [place, button] of levelButtons.entries()) {
  button.addEventListener("click", () => {
    levelsDialog.close();
    chooseLevel(place + 1);
    open("", { chosenLevel: place + 1 });
  });
}
part("open-levels").addEventListener("click", showLevels);
part("open-daily").addEventListener("click", () =>
  progress().daily.day === today() ? showResult() : open(DAILY),
);
part("more").addEventListener("click", () => {
  part("daily", HTMLDialogElement).close();
  open("");
});
followAddress((name) => open(name, { onward: false }));
