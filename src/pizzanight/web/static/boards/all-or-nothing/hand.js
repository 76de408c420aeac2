// The cards in your hand. Each keeps its buttons from turn to turn, so the keyboard keeps its place.

/** @import { Move, View } from "./types.js" */
import { button, html, picture } from "../../dom.js";
import { msg, msgIn, plural } from "../../messages.js";
import { changeOf, colourOf, face, fan, numberOf, spoken, workedSum } from "./cards.js";
import { shake } from "./flights.js";

/**
 * @typedef {object} Gestures
 * @property {(move: Move) => void} choose
 * @property {(move: Move | undefined) => void} consider A card is touched or pointed at, or no longer is.
 * @property {() => boolean} undecided No move has been sent yet.
 */

/** In characters. A longer tag would be wider than its card, so it shows only the number. */
const LONGEST_PRIZE = 10;

/**
 * @param {number} points
 * @param {boolean} tipped They are for waiting, and not for finishing.
 */
function prizeTag(points, tipped) {
  const words = tipped
    ? msgIn("a very short tag on a card: points earned by waiting", "Tip {points}", { points })
    : plural("{n} point", "{n} points", points);
  const inFull = html("span", { class: "in-full" }, words.length > LONGEST_PRIZE ? points : words);
  return html(
    "span",
    { class: tipped ? "prize tip" : "prize" },
    !tipped && picture("icon-crown"),
    inFull,
    html("span", { class: "in-short" }, points),
  );
}

/**
 * What a screen reader calls a move.
 * @param {Move} move
 * @param {string} card Its name.
 * @param {string | undefined} sum
 * @param {number | null} prize
 * @param {number} tip
 */
function labelOf(move, card, sum, prize, tip) {
  if (move.type === "swap") return msg("Swap {card}", { card });
  if (tip)
    return sum
      ? plural(
          "Play {card}: {sum}, for a tip of {n} point",
          "Play {card}: {sum}, for a tip of {n} points",
          tip,
          { card, sum },
        )
      : plural("Play {card}, for a tip of {n} point", "Play {card}, for a tip of {n} points", tip, { card });
  if (!sum) return msg("Play {card}", { card });
  if (prize === null) return msg("Play {card}: {sum}", { card, sum });
  return plural(
    "Play {card}: {sum}, finishing the pizza for {n} point",
    "Play {card}: {sum}, finishing the pizza for {n} points",
    prize,
    { card, sum },
  );
}

/** One way to play a card: the whole of it, or half of a black one. */
class Way {
  /** @type {Move | undefined} */
  move;
  #caption;

  /**
   * @param {Gestures} gestures
   * @param {string} [caption] The name of a card that has no number.
   */
  constructor({ choose, consider }, caption) {
    this.#caption = caption;
    this.element = button({ class: "way" }, ({ detail: taps }) => {
      // On a shared device, the second half of a double tap would land on the next player's card.
      if (taps > 1) return;
      if (this.move) choose(this.move);
      else shake(this.element.parentElement ?? this.element);
    });
    this.element.addEventListener(
      "keydown",
      (event) => event.repeat && event.key === "Enter" && event.preventDefault(),
    );
    this.element.addEventListener("pointerenter", () => consider(this.move));
    this.element.addEventListener(
      "focus",
      () => this.element.matches(":focus-visible") && consider(this.move),
    );
    for (const type of ["pointerleave", "blur"])
      this.element.addEventListener(type, () => consider(undefined));
  }

  /**
   * @param {Move | undefined} move
   * @param {string} name What to call the card.
   * @param {View} view
   * @param {boolean} sums Whether to say where the card leads.
   * @param {number} tip What passing up a finish would earn now.
   * @param {string} [sign] Written on a black card's half.
   */
  offer(move, name, view, sums, tip, sign) {
    const after = view.count + (move && sums ? changeOf(move) : 0);
    const prize = move && after === view.target ? view.prizes[move.seat] : null;
    const earned = move && prize === null ? tip : 0;
    const sum = after === view.count ? undefined : workedSum(view.count, after);

    this.move = move;
    this.element.setAttribute("aria-label", move ? labelOf(move, name, sum, prize, earned) : name);
    this.element.setAttribute("aria-disabled", String(!move));
    this.element.replaceChildren();
    if (this.#caption) this.element.append(html("span", { class: "card-name" }, this.#caption));
    if (sign) this.element.append(html("span", { class: "sign", dir: "ltr" }, sign));
    if (move?.type === "swap")
      this.element.append(html("span", { class: "swap" }, msgIn("a very short tag on a card", "Swap")));
    if (prize !== null || earned) this.element.append(prizeTag(prize ?? earned, prize === null));
  }
}

class HeldCard {
  /**
   * @param {string} card
   * @param {Gestures} gestures
   */
  constructor(card, gestures) {
    this.card = card;
    const caption = numberOf(card) ? undefined : spoken(card);
    this.ways = Array.from({ length: colourOf(card) === "black" ? 2 : 1 }, () => new Way(gestures, caption));
    const buttons = this.ways.map((way) => way.element);
    this.element = html("li", { class: "held", "data-card": card }, face(card), ...buttons);
  }

  /**
   * @param {Move[]} legal
   * @param {View} view
   * @param {boolean} sums
   */
  offer(legal, view, sums) {
    const moves = legal.filter((move) => move.card === this.card);
    const name = spoken(this.card);
    const canFinish = sums && legal.some((move) => view.count + changeOf(move) === view.target);
    const tip = canFinish ? (view.rules.tip ?? 0) : 0;
    const [first, second] = this.ways;
    const split = second && moves.length > 0 && moves[0].type !== "swap";
    if (split) {
      const [add, remove] = ["add", "remove"].map((type) => moves.find((move) => move.type === type));
      first.offer(add, msg("{card} as plus", { card: name }), view, sums, tip, `+${numberOf(this.card)}`);
      second.offer(
        remove,
        msg("{card} as minus", { card: name }),
        view,
        sums,
        tip,
        `−${numberOf(this.card)}`,
      );
    } else {
      first.offer(moves[0], name, view, sums, tip);
      second?.offer(undefined, name, view, sums, tip);
      if (second?.element === document.activeElement) first.element.focus({ preventScroll: true });
    }
    if (second) second.element.hidden = !split;
    this.element.classList.toggle("playable", moves.length > 0);
    this.element.classList.toggle("unplayable", legal.length > 0 && moves.length === 0);
  }
}

export class Hand {
  element = html("ul", { class: "own-hand", "aria-label": msg("Your cards") });
  /** @type {HeldCard[]} */
  #held = [];
  /** @type {HeldCard | undefined} Of two equal cards, the one that was tapped is the one that leaves. */
  #chosen;
  /** @type {Way | undefined} */
  #hinted;
  #bulb = picture("icon-hint", "bulb");
  #gestures;

  /** @param {Gestures} gestures */
  constructor(gestures) {
    this.#gestures = gestures;
  }

  /**
   * The card that a move has taken from this hand.
   * @param {string | null} card Null if only its owner knows.
   */
  leaving(card) {
    const named = this.#held.find((held) => held.card === card);
    return this.#chosen && (card === null || this.#chosen.card === card) ? this.#chosen : named;
  }

  /** Put the keyboard on the card last chosen, or else the hinted one, or the first that can be played. */
  focus() {
    const ways = (this.#chosen ? [this.#chosen] : this.#held).flatMap((held) => held.ways);
    (ways.find((way) => way === this.#hinted) ?? ways.find((way) => way.move) ?? ways[0])?.element.focus({
      preventScroll: true,
    });
  }

  /** @param {Move | undefined} best */
  recommend(best) {
    const ways = this.#held.flatMap((held) => held.ways);
    this.#hinted = best && ways.find(({ move }) => move?.type === best.type && move.card === best.card);
    for (const way of ways) way.element.classList.toggle("hinted", way === this.#hinted);
    if (this.#hinted) this.#hinted.element.append(this.#bulb);
    else this.#bulb.remove();
  }

  /** The cards' elements, newest last. */
  get cards() {
    return this.#held.map((held) => held.element);
  }

  /**
   * @param {View} view
   * @param {Move[]} legal
   * @param {object} how
   * @param {boolean} how.sums Whether the cards say where they lead.
   * @param {HeldCard} [how.gone] It leaves even if its twin has just been drawn.
   */
  show(view, legal, { sums, gone }) {
    const focused = this.#held.findIndex((held) => held.element.contains(document.activeElement));
    this.#hold(view.seat === null ? [] : (view.hands[view.seat] ?? []), gone);
    this.#chosen = undefined;

    fan(this.cards);
    for (const held of this.#held) held.offer(legal, view, sums);
    if (focused >= 0 && !this.element.contains(document.activeElement)) {
      (this.#held[focused] ?? this.#held.at(-1))?.ways[0].element.focus({ preventScroll: true });
    }
    // The turn may come round to a card that is already pointed at. A finger's hover lingers, so it doesn't count.
    const pointed = matchMedia("(hover: hover)").matches ? ":hover, :focus-visible" : ":focus-visible";
    const ways = this.#held.flatMap((held) => held.ways);
    this.#gestures.consider(ways.find((way) => way.element.matches(pointed))?.move);
  }

  /**
   * @param {string[]} cards
   * @param {HeldCard} [gone]
   */
  #hold(cards, gone) {
    const drawn = [...cards];
    this.#held = this.#held.filter((held) => {
      const stays = held !== gone && drawn.includes(held.card);
      if (stays) drawn.splice(drawn.indexOf(held.card), 1);
      else held.element.remove();
      return stays;
    });
    for (const card of drawn) {
      /** @param {Move} move */
      const choose = (move) => {
        if (!this.#chosen || this.#gestures.undecided()) this.#chosen = held;
        this.#gestures.choose(move);
      };
      const held = new HeldCard(card, { ...this.#gestures, choose });
      this.#held.push(held);
      this.element.append(held.element);
    }
  }
}
