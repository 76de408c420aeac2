// What the referee has to say, as notes beside the pile or a player's pizza.

/** @import { Photo, Seat } from "../../table/wire.js" */
import { html, nameOf } from "../../dom.js";
import { msg, msgIn, rich } from "../../messages.js";

const HANDS_IN_PHOTO = 3;

export const ADVICE = {
  late: [msg("Just too late"), msg("Get the next one!")],
  "false-start": [msgIn("slapped too early", "Hands flat!"), msg("Wait for the card.")],
  "not-yours": [msgIn("a card that you may not slap", "Not this one"), msg("You put it there.")],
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
export function photoWords({ hands: [{ seat, head_start_ms }], margin_ms }, seats) {
  const blanks = { winner: seats[seat].name, ms: margin_ms, head_start: head_start_ms };
  if (head_start_ms) {
    return margin_ms
      ? msg("{winner} by {ms}\u00a0ms, with a {head_start} ms head start.", blanks)
      : msg("{winner} by a whisker, with a {head_start} ms head start.", blanks);
  }
  return margin_ms ? msg("{winner} by {ms}\u00a0ms.", blanks) : msg("{winner} by a whisker.", blanks);
}

/**
 * @param {Photo} photo
 * @param {Seat[]} seats
 */
export function photoNote({ hands, margin_ms }, seats) {
  const blanks = { winner: nameOf(seats[hands[0].seat]), ms: margin_ms };
  const verdict = margin_ms
    ? rich("{winner} by {ms}\u00a0ms", blanks)
    : rich("{winner} by a whisker", blanks);
  const times = hands
    .slice(0, HANDS_IN_PHOTO)
    .map(({ seat, ms, head_start_ms }) =>
      html(
        "small",
        { class: "finisher", "data-chef-colour": seats[seat].colour },
        nameOf(seats[seat]),
        html("span", {}, ms),
        head_start_ms > 0 && html("em", {}, msg("{time} head start", { time: `−${head_start_ms}` })),
      ),
    );
  return html("span", { class: "photo" }, html("b", {}, ...verdict), ...times);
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
