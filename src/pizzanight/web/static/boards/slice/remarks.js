// What the referee has to say, as notes beside the pile.

/** @import { Photo, Seat } from "../../table/wire.js" */
import { html, nameOf } from "../../dom.js";

const HANDS_IN_PHOTO = 3;

export const ADVICE = {
  late: ["Just too late", "Get the next one!"],
  "false-start": ["Hands flat!", "Wait for the card."],
  "not-yours": ["Not this one", "You put it there."],
};

/** @param {keyof typeof ADVICE} result */
export function adviceNote(result) {
  const [title, detail] = ADVICE[result];
  return html("span", { class: "advice" }, html("b", {}, title), html("small", {}, detail));
}

/**
 * @param {Photo} photo
 * @param {Seat[]} seats
 */
export function photoNote({ hands, margin_ms }, seats) {
  const margin = margin_ms ? ` by ${margin_ms}\u00a0ms` : " by a whisker";
  const times = hands
    .slice(0, HANDS_IN_PHOTO)
    .map(({ seat, ms, head_start_ms }) =>
      html(
        "small",
        { class: "finisher", "data-chef": seats[seat].chef },
        nameOf(seats[seat]),
        html("span", {}, ms),
        head_start_ms > 0 && html("em", {}, `−${head_start_ms} head start`),
      ),
    );
  return html("span", { class: "photo" }, html("b", {}, nameOf(seats[hands[0].seat]), margin), ...times);
}
