// Marks up Your games with what is kept: the ladders' rungs, the best reactions and the badges.

/** @import { Kept, Reaction } from "./kept.js" */

import { html, part, picture } from "../dom.js";
import { settle } from "../double-tap.js";
import { msgIn, rich } from "../messages.js";
import { puzzleTotals } from "../puzzles/progress.js";
import { BADGES, badgePicture } from "./badges.js";
import { kept, wipe } from "./kept.js";

const STANDINGS = {
  beaten: msgIn("a bot on the ladder", "Beaten"),
  next: msgIn("a bot on the ladder", "Next up"),
  open: "",
};

/**
 * The next rung is the one above the highest beaten.
 * @param {HTMLFormElement} ladder
 * @param {Kept} deeds
 */
function markRungs(ladder, deeds) {
  const rungs = [...ladder.querySelectorAll("button")];
  const beaten = rungs.map(({ value }) =>
    deeds.beaten.some(({ game, level }) => game === ladder.dataset.ladder && level === value),
  );
  const next = beaten.lastIndexOf(true) + 1;
  for (const [place, rung] of rungs.entries()) {
    const standing = beaten[place] ? "beaten" : place === next ? "next" : "open";
    rung.dataset.standing = standing;
    rung.querySelector("small")?.replaceChildren(STANDINGS[standing]);
  }
  ladder.classList.toggle("topped", Boolean(beaten.at(-1)));
}

/**
 * @param {HTMLElement} section
 * @param {Kept} deeds
 */
function fillBests(section, deeds) {
  for (const kind of /** @type {const} */ (["quickest", "usual"])) {
    const bests = deeds[kind].filter(({ game }) => game === section.dataset.reactions);
    for (const [place, slot] of section.querySelectorAll(`.${kind} dd`).entries()) {
      slot.replaceChildren(...inMs(bests[place]));
      slot.classList.toggle("set", place < bests.length);
    }
  }
}

/** @param {Reaction | undefined} best */
function inMs(best) {
  return best ? rich("{ms}<small>\u00a0ms</small>", { ms: best.ms }) : ["–"];
}

/** @param {Kept} deeds */
function drawBadges(deeds) {
  const totals = puzzleTotals();
  const items = BADGES.map((badge) => {
    const earned = badge.inPuzzles?.(totals) ?? deeds.earned.some((deed) => deed.badge === badge.id);
    const standing = earned ? msgIn("a badge", "Earned") : msgIn("a badge", "Not earned yet");
    return html(
      "li",
      { class: earned && "earned" },
      html("h3", {}, badge.name),
      html(
        "span",
        { role: "img", "aria-label": standing },
        badgePicture(badge),
        earned && picture("icon-check"),
      ),
      html("p", {}, badge.how),
    );
  });
  part("badges").replaceChildren(...items);
}

function draw() {
  const deeds = kept();
  for (const ladder of document.querySelectorAll("form")) if (ladder.dataset.ladder) markRungs(ladder, deeds);
  for (const section of document.querySelectorAll("section")) {
    if (section.dataset.reactions) fillBests(section, deeds);
  }
  drawBadges(deeds);
  part("wipe").hidden = deeds.beaten.length + deeds.quickest.length + deeds.earned.length === 0;
}

const question = part("wipe-question", HTMLDialogElement);
part("wipe").addEventListener("click", () => {
  question.showModal();
  settle(part("wipe-yes"));
});
part("wipe-yes").addEventListener("click", () => {
  question.close();
  wipe();
  draw();
  part("ladders-title").focus();
});
addEventListener("storage", draw); // A game may end in another tab.
draw();
