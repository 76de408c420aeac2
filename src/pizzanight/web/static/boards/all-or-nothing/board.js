// The All or Nothing table: draws each position at once, then shows how it came about.

/** @import { Services } from "../../table/board.js" */
/** @import { Hint, Position, Result, Room, SeatView } from "../../table/wire.js" */
/** @import { RuleNotes } from "./rule-notes.js" */
/** @import { Effect, Move, View } from "./types.js" */
import { button, html, picture, redraw } from "../../dom.js";
import { msg } from "../../messages.js";
import { Board } from "../../table/board.js";
import { changeOf } from "./cards.js";
import { Centre } from "./centre.js";
import { Choreography } from "./choreography.js";
import { Cover, faceDown, nextUp } from "./cover.js";
import { bring, rememberPlaces } from "./flights.js";
import { Hand } from "./hand.js";
import { HintButton } from "./hint-button.js";
import { Keypad } from "./keypad.js";
import { Pizza } from "./pizza.js";
import { player } from "./players.js";
import { progress, receipt, showLatestRound, slip } from "./receipt.js";
import { Sounds } from "./sounds.js";
import { summary } from "./summary.js";
import { justServed } from "./view.js";
import { prompt, recap, withWholeSums } from "./words.js";

export default class AllOrNothingBoard extends Board {
  /** @type {Position<View, Move, Effect> | undefined} */
  #position;
  /** @type {SeatView<View, Move> | undefined} The seat whose hand is out, or the watchers' seatView. */
  #seatView;
  /** @type {number | null | undefined} On a shared device, the seat that has lifted the cover. */
  #uncovered;
  #answered = false;
  /** @type {Hint | undefined} */
  #hint;
  /** @type {SeatView<View, Move>["tried"]} The sum that has been begun in this position. */
  #tried;

  #pizza = new Pizza(this.room.rules.slices);
  #centre = new Centre();
  #hand = new Hand({
    choose: (move) => this.#choose(move),
    consider: (move) =>
      this.#keypad.asking || this.#pizza.preview(move && !this.#saysCount ? changeOf(move) : 0),
    undecided: () => !this.#answered,
  });
  #cover = new Cover(() => this.#uncover());
  /** @type {Keypad} */
  #keypad = new Keypad(this.services, {
    right: (move, wrongAnswers) => {
      if (this.#answered) return;
      this.#send(move, wrongAnswers);
      if (this.#answered) this.services.cue("right");
    },
    wrong: (move, wrongAnswers, answer) => {
      this.#pizza.countOut(changeOf(move), answer);
      this.#tried = { move, wrong_answers: wrongAnswers };
      this.#sendTries();
    },
    back: () => {
      this.#stopAsking();
      this.#hand.focus();
    },
  });
  #hintButton = new HintButton(() => {
    if (!this.#position || this.#answered) return;
    const { match, number } = this.#position;
    this.services.send({ type: "hint", match, number });
  });
  /** @type {RuleNotes | undefined} */
  #ruleNotes;
  #sounds = new Sounds(this.services);
  #onHiding = () => document.hidden && this.#putCardsDown();
  #hearKey = (/** @type {KeyboardEvent} */ event) => this.#keypad.hearKey(event);
  #rivals = html("ul", { class: "rivals", "aria-label": msg("Players") });
  #me = html("ul", { class: "me", "aria-label": msg("You") });
  #box = picture("box", "box");
  #till = html("div", { class: "till" });
  #told = html("p", { class: "told" });
  #prompt = html("p", { class: "prompt short-names" });
  #sheet = html("aside", { class: "sheet", "aria-label": msg("Score sheet") });
  #heldUp = html("div");
  #dialog = html("dialog", { class: "sheet-dialog", "aria-label": msg("Score sheet") }, this.#heldUp);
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
    this.#hintButton.element,
    this.#cover.element,
    this.#keypad.element,
    this.#sheet,
  );
  #choreography = new Choreography({
    board: this,
    centre: this.#centre,
    pizza: this.#pizza.element,
    box: this.#box,
    till: this.#till,
    ownCards: (seat) => {
      if (seat !== this.#seatView?.seat) return undefined;
      return this.#cover.element.hidden ? this.#hand.cards : [this.#cover.back];
    },
  });

  /**
   * @param {Room} room
   * @param {Services} services
   */
  constructor(room, services) {
    super(room, services);
    this.#cloth.classList.toggle("from-afar", services.bigScreen);
    this.#dialog.append(html("button", { type: "button", class: "button" }, msg("Back to the game")));
    this.#dialog.addEventListener("click", () => this.#dialog.close());
    const { tip, carry_over, score_table } = room.rules;
    // If they fail to load, the captions and the bill still tell it all.
    if (tip || carry_over || Object.keys(score_table).length) this.#addRuleNotes().catch(() => {});
  }

  async #addRuleNotes() {
    const { RuleNotes, styled } = await import("./rule-notes.js");
    await styled;
    this.#ruleNotes = new RuleNotes(this.room.rules, this.#cloth);
    this.#centre.element.after(this.#ruleNotes.element);
    if (this.#seatView) this.#ruleNotes.show(this.#seatView.view);
  }

  connectedCallback() {
    this.replaceChildren(this.#cloth, this.#dialog);
    document.addEventListener("keydown", this.#hearKey);
    document.addEventListener("visibilitychange", this.#onHiding);
  }

  disconnectedCallback() {
    document.removeEventListener("keydown", this.#hearKey);
    document.removeEventListener("visibilitychange", this.#onHiding);
    this.#sounds.hush();
  }

  /** @param {Room} room */
  setRoom(room) {
    const [saidCount, wasLeft] = [this.#saysCount, this.#leftLying];
    const renamed = room.seats.some(({ name }, seat) => name !== this.room.seats[seat]?.name);
    super.setRoom(room);
    if (room.phase === "over") this.#dialog.close();
    if (!this.#seatView) return;
    if (this.#leftLying !== wasLeft) this.#putCardsDown();
    if (renamed) this.#showNewNames(this.#seatView.view);
    this.#showPeople(this.#seatView);
    if (saidCount !== this.#saysCount) {
      this.#stopAsking();
      this.#hand.show(this.#seatView.view, this.#seatView.legal, { sums: this.#worksOutSums });
    }
    this.#showHint();
  }

  /** @param {Position<View, Move, Effect>} position */
  draw(position) {
    const { seat_views, effects, told } = position;
    const moving = effects.length > 0;
    const news = moving || position.number !== this.#position?.number;
    const atHand = [this.#hand, this.#cover, this.#keypad, this.#hintButton].some(({ element }) =>
      element.matches(":focus-within"),
    );

    // Whatever is still moving belongs to an older position.
    for (const animation of this.getAnimations({ subtree: true })) animation.cancel();
    const move = effects.find((effect) => effect.kind === "played" || effect.kind === "swapped");
    const gone = move && move.seat === this.#seatView?.seat ? this.#hand.leaving(move.card) : undefined;
    const from = (
      gone?.element ??
      (move && this.#choreography.cardOf(move.seat, move.card))
    )?.getBoundingClientRect();
    const slideHand = rememberPlaces(moving ? this.#hand.cards : []);

    this.#position = position;
    this.dataset.position = String(position.number);
    this.#answered = false;
    if (news) this.#stopAsking();
    this.#recallTries(position, news);
    this.#showPizza(seat_views[0].view, moving);
    const { view } = this.#showSeat(position, gone);
    this.#centre.show(view);
    this.#ruleNotes?.show(view);
    this.#showScores(view);
    if (atHand || (news && this.#shared)) this.#keepFocus();
    if (!news) return;

    const last = told.length ? [told.join(" ")] : recap(view, this.room.seats);
    this.#told.replaceChildren(withWholeSums(last));
    slideHand();
    for (const effect of effects) this.#choreography.act(effect, from);
    const step = this.#ruleNotes?.act(effects, view);
    const ownTurn = seat_views.some(({ legal }) => legal.length > 0);
    this.#sounds.play(effects, ownTurn, Boolean(step));
    const sentences = [this.#told.textContent, step, ownTurn && this.#prompt.textContent]
      .filter(Boolean)
      .join(" ");
    if (sentences) this.services.announce(sentences);
  }

  /** @param {Hint} hint */
  hint(hint) {
    this.#hint = hint;
    const shown = this.#showHint();
    if (!shown) return;
    if (!document.querySelector("dialog[open]")) this.#hand.focus();
    this.services.announce(shown.why);
  }

  /**
   * A covered hand has no legal moves. A hint's reason would give away the sum to a seat that says the count.
   * In a class, where everyone may say it, that seat is shown the card alone.
   */
  #showHint() {
    const allowed = this.room.hints && (!this.#saysCount || this.room.in_class);
    const offered = Boolean(allowed && this.#seatView?.legal.length);
    let hint = offered && this.#hint?.number === this.#position?.number ? this.#hint : undefined;
    if (hint && this.#saysCount) hint = { ...hint, why: msg("Try this card.") };
    this.#cloth.classList.toggle("with-hints", this.room.hints === true);
    this.#hintButton.show(offered, hint?.why);
    this.#hand.recommend(hint?.move);
    return hint;
  }

  /** @param {Result} result */
  summary(result) {
    return this.#seatView ? [summary(this.#seatView.view, this.room, result)] : [];
  }

  /** A table that paused itself, for want of anyone, resumes as soon as this page hears of it. */
  get #leftLying() {
    return this.room.paused !== null && this.room.paused !== "idle";
  }

  get #shared() {
    return (this.#position?.seat_views.length ?? 0) > 1;
  }

  /** @returns {boolean} */
  get #saysCount() {
    return this.room.seats[this.#seatView?.seat ?? -1]?.say_count ?? false;
  }

  /** In a puzzle, a crown on the card that finishes would be the answer. */
  get #worksOutSums() {
    return !this.#saysCount && !this.hasAttribute("data-unaided");
  }

  /** @param {Move} move */
  #choose(move) {
    if (!this.#seatView || !this.#saysCount || changeOf(move) === 0) return this.#send(move);
    const { count } = this.#seatView.view;
    const { name, sums_to } = this.room.seats[Number(this.#seatView.seat)];
    if (sums_to && !this.#tried && Math.max(count, count + changeOf(move)) > sums_to) return this.#send(move);
    this.#cloth.classList.add("asking");
    this.#keypad.ask(move, count, this.#tried?.wrong_answers, this.#shared ? name : undefined);
  }

  /**
   * The table keeps the tries through a reload, and the page keeps any that a dead socket swallowed.
   * @param {Position<View, Move, Effect>} position
   * @param {boolean} news
   */
  #recallTries({ seat_views }, news) {
    const stored = seat_views.find(({ tried }) => tried)?.tried;
    const unstored = (/** @type {number} */ answer) => !stored?.wrong_answers.includes(answer);
    const sameSum = !stored || JSON.stringify(stored.move) === JSON.stringify(this.#tried?.move);
    if (!news && sameSum && this.#tried?.wrong_answers.some(unstored)) return;
    if (!sameSum) this.#stopAsking();
    this.#tried = stored;
  }

  #sendTries() {
    if (!this.#position || !this.#tried) return;
    const { match, number } = this.#position;
    this.services.send({ type: "miss", match, number, ...this.#tried, sum_ms: this.#keypad.firstAnswerMs });
  }

  /** @param {View} view */
  #showNewNames(view) {
    for (const holder of [this.#sheet, this.#heldUp]) delete holder.dataset.printed;
    this.#showScores(view);
    this.#told.replaceChildren(withWholeSums(recap(view, this.room.seats)));
    if (this.#position) this.#showSeat(this.#position);
  }

  /** A paused or sleeping device is left lying about, and may be picked up by anyone. */
  #putCardsDown() {
    this.#uncovered = undefined;
    if (this.#position) this.#showSeat(this.#position);
  }

  #stopAsking() {
    this.#keypad.close();
    this.#cloth.classList.remove("asking");
    this.#pizza.stopCounting();
    this.#pizza.preview(0);
  }

  /**
   * @param {Move} move
   * @param {number[]} [wrongAnswers]
   */
  #send(move, wrongAnswers) {
    if (this.#answered || !this.#position) return;
    const { match, number } = this.#position;
    const sum = wrongAnswers && { wrong_answers: wrongAnswers, sum_ms: this.#keypad.firstAnswerMs };
    this.#answered = this.services.send({ type: "move", match, number, move, ...sum });
  }

  #uncover() {
    if (!this.#position) return;
    const from = this.#cover.back.getBoundingClientRect();
    this.#uncovered = this.#seatView?.seat;
    this.#showSeat(this.#position);
    for (const card of this.#hand.cards) bring(card, from);
    if (!this.#keypad.asking) this.#hand.focus();
    this.services.cue("card");
    this.services.announce(this.#prompt.textContent ?? "");
  }

  /** The hand, the cover and the keypad take each other's place, and hand the keyboard on. */
  #keepFocus() {
    const focused = document.activeElement;
    if (focused && focused !== document.body && !focused.contains(this) && !focused.closest("[hidden]"))
      return;
    if (this.#cover.element.hidden) this.#hand.focus();
    else this.#cover.focus();
  }

  /**
   * Turn the table towards whichever seat on this device plays next.
   * @param {Position<View, Move, Effect>} position
   * @param {ReturnType<Hand["leaving"]>} [gone]
   */
  #showSeat({ seat_views }, gone) {
    const next = nextUp(seat_views, this.#seatView?.seat);
    const playing = next.view.turn !== null;
    if (next.seat !== this.#uncovered || !playing) this.#uncovered = undefined;
    const secret = next.seat !== null && next.view.hands.includes(null);
    const covered = secret && (this.#shared ? this.#uncovered === undefined : this.#leftLying);
    const seatView = covered ? faceDown(next) : next;
    this.#seatView = seatView;

    if (covered)
      this.#cover.show(playing && !this.#leftLying ? this.room.seats[Number(seatView.seat)] : undefined);
    else this.#cover.hide();
    this.#cloth.classList.toggle("watching", seatView.seat === null);
    this.#cloth.classList.toggle("to-play", seatView.legal.length > 0);
    this.#showPeople(seatView);
    this.#hand.show(seatView.view, seatView.legal, { sums: this.#worksOutSums, gone });
    this.#showHint();
    if (covered) this.#stopAsking();
    else if (this.#tried && this.#saysCount && !this.#keypad.asking) this.#choose(this.#tried.move);
    return seatView;
  }

  /** @param {SeatView<View, Move>} seatView */
  #showPeople(seatView) {
    const { seat } = seatView;
    // A puzzle, or a move that is tried again, stops in mid-round, and then it is nobody's turn.
    const view = this.hasAttribute("data-stopped") ? { ...seatView.view, turn: null } : seatView.view;
    const { seats } = this.room;
    const players = view.scores.map((_, place) => player(seats[place], place, view));
    // The others sit in the order in which they play after you.
    redraw(this.#rivals, seat === null ? players : [...players.slice(seat + 1), ...players.slice(0, seat)]);
    redraw(this.#me, seat === null ? [] : [players[seat]]);
    this.#prompt.replaceChildren(...prompt({ ...seatView, view }, seats, this.#shared));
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
    this.#till.replaceChildren(...(served ? [slip(served, view, this.room.seats)] : []));
  }

  /** @param {View} view */
  #showScores(view) {
    const edition = `${view.sheet.at(-1)?.round}: ${view.scores}`;
    for (const holder of [this.#sheet, this.#heldUp]) {
      if (holder.dataset.printed === edition) continue;
      holder.dataset.printed = edition;
      holder.replaceChildren(receipt(view, this.room));
      showLatestRound(holder);
    }
    this.#stub.replaceChildren(
      html("span", { class: "visually-hidden" }, msg("Score sheet"), ": "),
      ...progress(view.round, this.room.rules),
    );
  }
}

customElements.define("all-or-nothing-board", AllOrNothingBoard);
