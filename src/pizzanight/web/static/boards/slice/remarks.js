// What the referee has to say, as notes beside the pile or a player's pizza.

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

/** @param {Photo} photo */
const margin = ({ margin_ms }) => (margin_ms ? ` by ${margin_ms}\u00a0ms` : " by a whisker");

/**
 * @param {Photo} photo
 * @param {Seat[]} seats
 */
export function photoWords(photo, seats) {
  const { seat, head_start_ms } = photo.hands[0];
  return `${seats[seat].name}${margin(photo)}${head_start_ms ? `, with a ${head_start_ms} ms head start` : ""}.`;
}

/**
 * @param {Photo} photo
 * @param {Seat[]} seats
 */
export function photoNote(photo, seats) {
  const { hands } = photo;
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
  return html(
    "span",
    { class: "photo" },
    html("b", {}, nameOf(seats[hands[0].seat]), margin(photo)),
    ...times,
  );
}

/** A place for one note at a time. */
export class Remark {
  element = html("span", { class: "remark" });
  #fading = 0;

  /**
   * @param {HTMLElement} note
   * @param {number} ms
   */
  show(note, ms) {
    this.element.replaceChildren(note);
    clearTimeout(this.#fading);
    this.#fading = setTimeout(() => note.remove(), ms);
  }

  dropAdvice() {
    this.element.querySelector(".advice")?.remove();
  }
}
