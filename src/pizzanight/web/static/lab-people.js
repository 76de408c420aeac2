// The page works without scripts. This shows the wait, and stops an upload that the server would refuse.

import { part } from "./dom.js";

const baking = part("baking", HTMLDialogElement);
const brought = part("brought", HTMLFormElement);
const mostFiles = Number(brought.dataset.mostFiles);
const megabytes = Number(brought.dataset.megabytes);

/** @returns {string} Empty if the chosen files can be sent. */
function refusal() {
  const files = [...brought.querySelectorAll("input")].flatMap((chooser) => [...(chooser.files ?? [])]);
  const bytes = files.reduce((sum, file) => sum + file.size, 0);
  if (files.length === 0) return "Choose some records first, or a folder of them.";
  if (files.length <= mostFiles && bytes <= megabytes * 2 ** 20) return "";
  brought.reset(); // Not every phone can un-choose a file.
  return `That is more than ${mostFiles} files or ${megabytes} MB. Choose fewer, or use the command pizzanight study.`;
}

brought.addEventListener("submit", (event) => {
  const problem = part("problem");
  problem.textContent = refusal();
  if (problem.textContent) {
    event.preventDefault();
    problem.scrollIntoView({ block: "nearest" });
  } else {
    baking.showModal();
  }
});
part("own-games").addEventListener("submit", () => baking.showModal());
baking.addEventListener("close", () => window.stop());
addEventListener("pageshow", () => baking.close());
