// The replay's page: it opens a finished game, or a record that a visitor brings.

/** @import { Source } from "./requests.js" */
/** @import { Brought } from "./record.js" */

import { html, part } from "../dom.js";
import { msg, msgIn, rich } from "../messages.js";
import { loadBoard } from "../table/board-host.js";
import { acceptRecords, goToReplay, keptRecord, LARGEST_RECORD } from "./record.js";
import { fetchPart } from "./requests.js";
import { Retry } from "./retry.js";
import { ReviewPanel } from "./review.js";
import { stepInAddress, Viewer } from "./viewer.js";

const { stored } = part("replay").dataset;
let viewing = new AbortController();

/**
 * @param {Source} source
 * @param {number} step
 * @param {string} [name] The file's, if the record was brought.
 */
async function open(source, step, name) {
  viewing.abort();
  viewing = new AbortController();
  const { signal } = viewing;
  for (const id of ["viewer", "review", "to-review", "problem", "choose-record"]) part(id).hidden = true;
  part("door").hidden = false;
  part("title").textContent = msgIn("title: a finished game, shown again", "Replay");
  part("door-status").textContent = msg("Laying the table…");
  try {
    if (source.length > LARGEST_RECORD) throw new Error(msg("it is too large: the limit is 1 MB"));
    const replay = await fetchPart(source, "steps", signal);
    const GameBoard = await loadBoard(replay.room.game.id).catch(() => {
      throw new Error(msg("The game didn't load. Please reload the page."));
    });
    if (signal.aborted) return;
    part("door").hidden = true;
    part("viewer").hidden = false;
    part("review").hidden = part("to-review").hidden = replay.moments === null;
    if (!stored) part("another").hidden = false;
    part("title").textContent = replay.room.game.title;
    const viewer = new Viewer(replay, GameBoard, signal);
    viewer.go(step);
    if (replay.moments)
      new ReviewPanel(replay, viewer, new Retry(replay.room, GameBoard, signal)).fetch(source, signal);
  } catch (error) {
    if (signal.aborted) return;
    const cause = /** @type {Error} */ (error).message;
    part("door-status").textContent = "";
    const heading = name
      ? rich("We can't replay {file}:", { file: html("bdi", {}, name) })
      : [msg("We can't replay this game:")];
    part("problem").replaceChildren(html("b", {}, ...heading), ` ${cause}`);
    part("problem").hidden = false;
    part("choose-record").hidden = Boolean(stored);
  }
}

/** @type {(record: Brought, step?: number) => Promise<void>} */
const openBrought = ({ name, saved }, step = 1) => open(saved, step, name);

acceptRecords(stored ? goToReplay : openBrought);
part("to-review").addEventListener("click", () => {
  part("review").scrollIntoView();
  part("review").focus({ preventScroll: true });
});
const kept = location.hash ? keptRecord() : undefined;
if (stored) open(stored, stepInAddress());
else if (kept) openBrought(kept, stepInAddress());
