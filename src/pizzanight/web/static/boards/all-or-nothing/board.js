// The All or Nothing table: draws each position at once, then shows how it came about.

/** @import { Services } from "../../table/board.js" */
/** @import { Position, Room, Sight } from "../../table/wire.js" */
/** @import { Effect, Move, View } from "./view.js" */
import { button, html, nameOf, picture } from "../../dom.js";
import { FLIGHT_MS } from "../../motion.js";
import { Board } from "../../table/board.js";
import { changeOf } from "./cards.js";
import { Centre } from "./centre.js";
import { bring, bump, deliver, print, putUnderDeck } from "./flights.js";
import { Hand } from "./hand.js";
import { Pizza } from "./pizza.js";
import { player } from "./players.js";
import { goal, receipt, showLatestRound, slip } from "./receipt.js";
import { summary } from "./summary.js";
import { justServed } from "./view.js";

const DEALING_MS = 700;

export default class AllOrNothingBoard extends Board {
  /** @type {Position<View, Move, Effect> | undefined} */
  #position;
  /** @type {Sight<View, Move> | undefined} The seat whose hand is out, or the watchers' sight. */
  #sight;
  #answered = false;

  #pizza = new Pizza(this.room.rules.slices);
  #centre = new Centre();
  #hand = new Hand({
    choose: (move) => this.#send(move),
    consider: (move) => this.#pizza.preview(move ? changeOf(move) : 0),
  });
  #rivals = html("ul", { class: "rivals", "aria-label": "Players" });
  #me = html("ul", { class: "me", "aria-label": "You" });
  #box = picture("box", "box");
  #till = html("div", { class: "till" });
  #told = html("p", { class: "told" });
  #prompt = html("p", { class: "prompt" });
  #sheet = html("aside", { class: "sheet", "aria-label": "Score sheet" });
  #heldUp = html("div");
  #dialog = html("dialog", { class: "sheet-dialog", "aria-label": "Score sheet" }, this.#heldUp);
  #stub = button({ class: "stub", "aria-haspopup": "dialog" }, () => {
    this.#dialog.showModal();
    showLatestRound(this.#heldUp);
  });
  #cloth = html(
    "div",
    { class: "cloth" },
    this.#rivals,
    html("div", { class: "serving" }, this.#pizza.element, this.#till),
    html("div", { class: "serving overhead" }, this.#box),
    this.#centre.element,
    this.#told,
    html("div", { class: "near-edge" }, this.#me, this.#prompt, this.#stub),
    this.#hand.element,
    this.#sheet,
  );

  /**
   * @param {Room} room
   * @param {Services} services
   */
  constructor(room, services) {
    super(room, services);
    this.#dialog.append(html("button", { type: "button", class: "button" }, "Back to the game"));
    this.#dialog.addEventListener("click", () => this.#dialog.close());
  }

  connectedCallback() {
    this.replaceChildren(this.#cloth, this.#dialog);
  }

  /** @param {Room} room */
  setRoom(room) {
    super.setRoom(room);
    if (room.phase === "over") this.#dialog.close();
    if (this.#sight) this.#showPeople(this.#sight);
  }

  /** @param {Position<View, Move, Effect>} position */
  draw(position) {
    const { sights, effects, told } = position;
    const seat = this.#sight?.seat;
    const sight = sights.find((s) => s.legal.length) ?? sights.find((s) => s.seat === seat) ?? sights[0];
    const { view, legal } = sight;
    const moving = effects.length > 0;

    // Whatever is still moving belongs to an older position.
    for (const animation of this.getAnimations({ subtree: true })) animation.cancel();
    const move = effects.find((effect) => effect.kind === "played" || effect.kind === "swapped");
    const gone = move && move.seat === seat ? this.#hand.leaving(move.card) : undefined;
    const from = (gone?.element ?? (move && this.#cardOf(move.seat, move.card)))?.getBoundingClientRect();

    if (moving || position.number !== this.#position?.number) this.#told.textContent = told.join(" ");
    this.#position = position;
    this.dataset.position = String(position.number);
    this.#sight = sight;
    this.#answered = false;
    this.#cloth.classList.toggle("watching", sight.seat === null);
    this.#cloth.classList.toggle("to-play", legal.length > 0);
    this.#showPeople(sight);
    this.#showPizza(view, moving);
    this.#centre.show(view);
    this.#hand.show(view, legal, moving, gone);
    this.#showScores(view);

    for (const effect of effects) this.#act(effect, from);
    const news = legal.length ? [...told, this.#prompt.textContent] : told;
    if (news.length) this.services.announce(news.join(" "));
  }

  summary() {
    return this.#sight ? [summary(this.#sight.view, this.room)] : [];
  }

  /** @param {Move} move */
  #send(move) {
    if (this.#answered || !this.#position) return;
    this.#answered = true;
    this.services.send({ type: "move", match: this.#position.match, number: this.#position.number, move });
  }

  /** @param {Sight<View, Move>} sight */
  #showPeople({ seat, view, legal }) {
    const { seats } = this.room;
    const players = view.scores.map((_, place) => player(seats[place], place, view));
    // The others sit in the order in which they play after you.
    this.#rivals.replaceChildren(
      ...(seat === null ? players : [...players.slice(seat + 1), ...players.slice(0, seat)]),
    );
    this.#me.replaceChildren(...(seat === null ? [] : [players[seat]]));

    if (view.turn === null) this.#prompt.replaceChildren();
    else if (!legal.length) this.#prompt.replaceChildren(nameOf(seats[view.turn]), "'s turn");
    else if (legal[0].type === "swap")
      this.#prompt.replaceChildren("Nothing fits. ", html("b", {}, "Swap one!"));
    else this.#prompt.replaceChildren(html("b", {}, view.turns.length ? "Your turn!" : "You start!"));
  }

  /**
   * @param {View} view
   * @param {boolean} moving
   */
  #showPizza(view, moving) {
    const served = justServed(view);
    // A pizza that left in its box has no slices to take off.
    if (this.#pizza.element.classList.contains("boxed") && !served) this.#pizza.show(0, view.target, false);
    this.#pizza.show(view.count, view.target, moving);
    this.#pizza.element.classList.toggle("boxed", served !== undefined && served.seat !== null);
    this.#till.replaceChildren(...(served ? [slip(served, this.room.seats)] : []));
  }

  /** @param {View} view */
  #showScores(view) {
    for (const holder of [this.#sheet, this.#heldUp]) {
      if (holder.dataset.round === String(view.sheet.at(-1)?.round)) continue;
      holder.dataset.round = String(view.sheet.at(-1)?.round);
      holder.replaceChildren(receipt(view, this.room));
      showLatestRound(holder);
    }
    this.#stub.replaceChildren(
      html("span", { class: "visually-hidden" }, "Score sheet: "),
      html("b", {}, `Round ${view.round}`),
      html("small", {}, ` until ${goal(this.room.rules)}`),
    );
  }

  /**
   * @param {Effect} effect
   * @param {DOMRect | undefined} from Where the card that was played or swapped lay.
   */
  #act(effect, from) {
    const deck = this.#centre.deck.getBoundingClientRect();
    const top = this.#centre.pile.lastElementChild;
    switch (effect.kind) {
      case "dealt": {
        const cards = effect.drawn.flatMap((drawn, seat) => (drawn ? this.#cardsOf(seat).slice(-drawn) : []));
        for (const [order, card] of cards.entries()) bring(card, deck, (order * DEALING_MS) / cards.length);
        break;
      }
      case "turned":
        bring(top, deck);
        break;
      case "played":
        bring(top, from);
        if (effect.drew) bring(this.#cardsOf(effect.seat).at(-1), deck, FLIGHT_MS);
        if (effect.after !== effect.before) bump(this.#centre.count);
        if (effect.card === "house") bump(this.#partOf(effect.seat, ".coupon"), FLIGHT_MS);
        break;
      case "swapped":
        putUnderDeck(effect.card, from, deck);
        bring(this.#cardsOf(effect.seat).at(-1), deck, FLIGHT_MS);
        break;
      case "passed":
        bump(this.#partOf(effect.seat, ".portrait"));
        break;
      case "served": {
        const winner = effect.seat === null ? null : this.#partOf(effect.seat, ".portrait");
        print(
          this.#till.firstElementChild,
          winner ? deliver(this.#pizza.element, this.#box, winner) : FLIGHT_MS,
        );
        break;
      }
    }
  }

  /**
   * @param {number} seat
   * @param {string} selector
   */
  #partOf(seat, selector) {
    return this.querySelector(`.player[data-seat="${seat}"] ${selector}`);
  }

  /** @param {number} seat */
  #cardsOf(seat) {
    if (seat === this.#sight?.seat) return this.#hand.cards;
    return [...(this.#partOf(seat, ".small-hand")?.children ?? [])];
  }

  /**
   * @param {number} seat
   * @param {string | null} card
   */
  #cardOf(seat, card) {
    const cards = this.#cardsOf(seat);
    return cards.find((element) => element.getAttribute("data-card") === card) ?? cards.at(-1);
  }
}

customElements.define("all-or-nothing-board", AllOrNothingBoard);
