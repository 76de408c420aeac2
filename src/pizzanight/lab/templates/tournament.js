// Steps through the games that tournament/report.py packs into the page.

const byId = (id) => document.getElementById(id);
const { games, shown } = JSON.parse(byId("games").textContent);
const gameOfPair = new Map(shown.map(([pair, game]) => [String(pair), games[game]]));
const choosers = [...document.querySelectorAll("#replay select")];
const slider = byId("step");
let steps = [];

function chosenGame() {
  return gameOfPair.get(String(choosers.map((chooser) => chooser.selectedIndex).sort((a, b) => a - b)));
}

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
  const link = byId("download");
  URL.revokeObjectURL(link.href);
  link.href = URL.createObjectURL(new Blob([game.record], { type: "application/jsonl" }));
  link.download = `${choosers.map((chooser) => chooser.value).join(" v ")}.jsonl`;
  steps = game.steps;
  slider.max = steps.length;
  showStep(1);
}

function showStep(number) {
  slider.value = number; // It keeps the number within the game.
  const [told, rows] = steps[slider.valueAsNumber - 1];
  byId("count").textContent = `${slider.value} of ${steps.length}`;
  byId("told").textContent = told.join(" ");
  byId("board").replaceChildren(...rows.map(drawRow));
}

function drawRow([label, note, cards]) {
  const row = element("div", element("p", element("b", element("bdi", label)), element("small", note)));
  row.append(...(cards.length ? cards : [""]).map(drawCard));
  return row;
}

/** With no face, it only keeps the row's height. */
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

function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

for (const chooser of choosers) chooser.addEventListener("change", openGame);
slider.addEventListener("input", () => showStep(slider.valueAsNumber));
byId("back").addEventListener("click", () => showStep(slider.valueAsNumber - 1));
byId("next").addEventListener("click", () => showStep(slider.valueAsNumber + 1));
document.querySelector(".cross").addEventListener("click", async ({ target }) => {
  if (!target.matches("button")) return;
  [choosers[0].selectedIndex, choosers[1].selectedIndex] = target.value.split(" ").map(Number);
  await openGame();
  byId("replay").scrollIntoView();
});
openGame();
