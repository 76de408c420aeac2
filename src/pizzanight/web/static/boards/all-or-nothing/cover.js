// Several players, one device: whose hand is out, and the cover that hides it while the device is passed.

/** @import { Seat, SeatView } from "../../table/wire.js" */
/** @import { Move, View } from "./types.js" */
import { button, chefOf, html, nameOf } from "../../dom.js";
import { settle } from "../../double-tap.js";
import { msg, rich } from "../../messages.js";
import { BACK, face } from "./cards.js";

/**
 * Of the seats on this device, the one that plays soonest. Between rounds, the one that had it last.
 * @param {SeatView<View, Move>[]} seat_views In seat order.
 * @param {number | null | undefined} last
 */
export function nextUp(seat_views, last) {
  const { turn } = seat_views[0].view;
  return (
    seat_views.find(({ seat }) => (turn === null ? seat === last : Number(seat) >= turn)) ?? seat_views[0]
  );
}

/**
 * A seatView with its hand face down, so that nothing drawn from it can give a card away.
 * @param {SeatView<View, Move>} seatView
 * @returns {SeatView<View, Move>}
 */
export function faceDown({ seat, view }) {
  return { seat, view: { ...view, hands: view.hands.map(() => null) }, legal: [] };
}

export class Cover {
  #title = html("p", { class: "short-names" });
  #lift = button({ class: "button" }, () => this.#lift.ariaDisabled !== "true" && this.#onLift());
  #portrait = html("span", { class: "next-chef" });
  /** Where cards dealt to the covered hand land. */
  back = face(BACK);
  element = html(
    "div",
    { class: "hand-cover", hidden: true },
    html("span", { class: "covered" }, face(BACK), this.back, this.#portrait),
    this.#title,
    this.#lift,
  );
  /** @type {Seat | undefined} */
  #awaited;
  #onLift;

  /** @param {() => void} onLift */
  constructor(onLift) {
    this.#onLift = onLift;
    this.#lift.addEventListener("keydown", (event) => event.repeat && event.preventDefault());
  }

  /** @param {Seat | undefined} seat Who may lift it. Nobody, between rounds. */
  show(seat) {
    const unchanged = !this.element.hidden && seat?.id === this.#awaited?.id;
    this.#awaited = seat;
    this.element.hidden = false;
    this.#lift.hidden = !seat;
    this.#portrait.replaceChildren(...(seat ? [chefOf(seat)] : []));
    this.#title.replaceChildren(
      ...(seat ? rich("Pass to {name}", { name: nameOf(seat) }) : [msg("Cards down!")]),
    );
    if (seat)
      this.#lift.replaceChildren(
        html("span", {}, ...rich("I'm {name}, show my cards", { name: nameOf(seat) })),
      );
    // The button appears under the finger, or the key, that has just played.
    if (!unchanged) settle(this.#lift);
  }

  hide() {
    this.element.hidden = true;
  }

  focus() {
    this.#lift.focus({ preventScroll: true });
  }
}
