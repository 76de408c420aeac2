// This game's part of the closing screen.

/** @import { Room } from "../../table/wire.js" */
/** @import { View } from "./view.js" */
import { html, picture } from "../../dom.js";
import { receipt } from "./receipt.js";

/**
 * @param {View} view
 * @param {Room} room
 */
export function summary(view, room) {
  const topics = [
    ["green3", "Did anyone hold back a card that would have finished the pizza? Was it worth the wait?"],
    ["red2", "When a red card took slices away, was that fair play or pinching someone's dinner?"],
    [
      "back",
      room.rules.hands === "open"
        ? "You could see everyone's cards. How did that change what you played?"
        : "What would you do differently if you could see everyone's cards? Try Challenge and find out.",
    ],
  ];
  const questions = topics.map(([card, question]) =>
    html("li", {}, picture(`all-or-nothing-${card}`), question),
  );
  return html(
    "div",
    { class: "all-or-nothing-summary" },
    receipt(view, room),
    html("section", { class: "table-talk" }, html("h2", {}, "Talk it over"), html("ul", {}, ...questions)),
  );
}
