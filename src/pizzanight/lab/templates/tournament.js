// Steps through the games that tournament/report.py packs into the page.
// Jinja includes this file, so two opening braces must never touch.

/** @typedef {[label: string, note: string, cards: string[]]} Row */
/** @typedef {[told: string[], rows: Row[]]} Step */

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @type { {games: string[], shown: [pair: number[], game: number][]} } */
const { games, shown } = JSON.parse(byId("games").textContent);
const gameOfPair = new Map(shown.map(([pair, game]) => [String(pair), games[game]]));
const choosers = [...byId("replay").querySelectorAll("select")];
const slider = /** @type {HTMLInputElement} */ (byId("step"));
/** @type {Step[]} */
let steps = [];

function chosenGame() {
  return gameOfPair.get(String(choosers.map((chooser) => chooser.selectedIndex).sort((a, b) => a - b)));
}

/** @param {string} packed @returns {Promise<{record: string, steps: Step[]}>} */
function unpack(packed) {
  const bytes = Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

async function openGame() {
  const packed = chosenGame();
  const game = packed && (await unpack(packed));
  if (packed !== chosenGame()) return;
  byId("game").hidden = !game;
  byId("no-game").hidden = Boolean(game);
  if (!game) return;
  const link = /** @type {HTMLAnchorElement} */ (byId("download"));
  URL.revokeObjectURL(link.href);
  link.href = URL.createObjectURL(new Blob([game.record], { type: "application/jsonl" }));
  link.download = `${choosers.map((chooser) => chooser.value).join(" v ")}.jsonl`;
  steps = game.steps;
  slider.max = String(steps.length);
  showStep(1);
}

/** @param {number} number */
function showStep(number) {
  slider.value = String(number); // It keeps the number within the game.
  const [told, rows] = steps[slider.valueAsNumber - 1];
  byId("count").textContent = `${slider.value} of ${steps.length}`;
  byId("told").textContent = told.join(" ");
  byId("board").replaceChildren(...rows.map(drawRow));
}

/** @param {Row} row */
function drawRow([label, note, cards]) {
  const row = element("div", element("p", element("b", element("bdi", label)), element("small", note)));
  row.append(...(cards.length ? cards : [""]).map(drawCard));
  return row;
}

/** With no face, it only keeps the row's height. @param {string} card */
function drawCard(card) {
  const [face, ...marks] = card.split(" ");
  const [svg, use] = ["svg", "use"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  if (!face) return svg;
  use.setAttribute("href", `#face-${face}`);
  svg.setAttribute("role", "img");
  svg.setAttribute("aria-label", card);
  svg.classList.add(...marks);
  svg.append(use);
  return svg;
}

/** @param {string} tag @param {(Node | string)[]} children */
function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

for (const chooser of choosers) chooser.addEventListener("change", openGame);
slider.addEventListener("input", () => showStep(slider.valueAsNumber));
byId("back").addEventListener("click", () => showStep(slider.valueAsNumber - 1));
byId("next").addEventListener("click", () => showStep(slider.valueAsNumber + 1));
document.querySelector(".cross")?.addEventListener("click", async ({ target }) => {
  if (!(target instanceof HTMLButtonElement)) return;
  [choosers[0].selectedIndex, choosers[1].selectedIndex] = target.value.split(" ").map(Number);
  await openGame();
  byId("replay").scrollIntoView();
});
openGame();
