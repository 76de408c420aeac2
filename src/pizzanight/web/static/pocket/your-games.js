// Your games: the lists, and the file that carries them all to a safe place or another device.

/** @import { Shell } from "./shell.js" */
/** @import { GameToAdd } from "./store.js" */

import { html, part } from "../dom.js";
import { msg, plural, rich } from "../messages.js";
import { pocket } from "../site.js";
import { gameLine, tableLine } from "./lists.js";

const FILE = { format: "pizzanight-games", version: 2 };
const MOST_MEGABYTES = 32;

/** @param {Shell} shell */
async function draw(shell) {
  await shell.leaveTable();
  const [tables, games] = await Promise.all([shell.store.tables(), shell.store.games()]);
  const playing = tables.filter((table) => table.summary.standing === "playing");
  const others = tables.filter((table) => !playing.includes(table));
  part("open-tables").replaceChildren(...[...playing, ...others].map(tableLine));
  part("played").replaceChildren(...games.map(gameLine));
  part("still-open").hidden = tables.length === 0;
  for (const id of ["played", "played-intro"]) part(id).hidden = games.length === 0;
  for (const id of ["none-played", "pick-a-game"]) part(id).hidden = games.length > 0;
  part("save-games").hidden = games.length + playing.length === 0;
}

/** @param {Shell} shell */
async function saveGames(shell) {
  const { store } = shell;
  const [tables, finished, records] = await Promise.all([store.tables(), store.games(), store.records()]);
  const games = [
    ...finished.map(({ id, time }) => ({ id, time, record: records[id] })),
    ...tables.flatMap(({ time, setup, summary: { standing, match } }) =>
      standing === "playing" && match ? [{ id: match, time, record: records[match], setup }] : [],
    ),
  ];
  const content = new Blob([JSON.stringify({ ...FILE, games })], { type: "application/json" });
  shell.download(content, `pizzanight-games-${new Date().toISOString().slice(0, 10)}.json`);
}

/**
 * @param {File} file
 * @param {Shell} shell
 * @returns {Promise<string>} What came of it. It fails with words for the player.
 */
async function bringBack(file, shell) {
  if (file.size > MOST_MEGABYTES * 2 ** 20) {
    throw new Error(msg("it is too large: the limit is {most} MB", { most: MOST_MEGABYTES }));
  }
  const answer = await file
    .arrayBuffer()
    .then((body) => shell.request("/saved-games", { body }))
    .catch(() => null);
  if (!answer?.ok) throw new Error((await answer?.text()) ?? msg("That file couldn't be opened."));
  /** @type {GameToAdd[]} */
  const games = await answer.json();
  await shell.store.add(games);
  await draw(shell);
  if (games.length === 0) return msg("Every game in that file is here already.");
  return plural("{n} game is back.", "{n} games are back.", games.length);
}

/** @param {Shell} shell */
function offerFile(shell) {
  const [chooser, note] = [part("games-file", HTMLInputElement), part("games-note")];
  part("save-games").addEventListener("click", () => saveGames(shell));
  part("bring-games").addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", async () => {
    const file = chooser.files?.[0];
    if (!file) return;
    note.textContent = msg("Checking each game…");
    try {
      note.textContent = await bringBack(file, shell);
    } catch (error) {
      const heading = rich("We can't bring back {file}:", { file: html("bdi", {}, file.name) });
      note.replaceChildren(html("b", {}, ...heading), ` ${/** @type {Error} */ (error).message}`);
    }
    chooser.value = "";
  });
}

if (pocket) {
  offerFile(pocket);
  draw(pocket);
}
