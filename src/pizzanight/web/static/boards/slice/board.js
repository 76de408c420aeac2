// Slice at the table. A position is drawn at once and then acted out; its live card waits for the referee.

/** @import { Photo, Position, Pressed, Result, Room, Show } from "../../table/wire.js" */
/** @import { Effect, Move, View } from "./types.js" */
import { html } from "../../dom.js";
import { Board } from "../../table/board.js";
import { choiceSheet } from "./choices.js";
import { Commentary } from "./commentary.js";
import { watchHand } from "./hand.js";
import { Mat } from "./mat.js";
import { ADVICE, adviceNote, photoNote, photoWords } from "./remarks.js";
import { Scenes } from "./scenes.js";
import { seatAlongEdges, seatRound, whenScreenTurns } from "./seating.js";
import { Stage } from "./stage.js";
import { Station } from "./station.js";
import { Stopwatch } from "./stopwatch.js";
import { receipt } from "./summary.js";
import { Zone } from "./zone.js";

const ADVICE_MS = 1200;
const PHOTO_MS = 3000;
const READ_ORDER_KEY = "KeyO";

export default class SliceBoard extends Board {
  #mat = new Mat();
  #stage = new Stage((name) => this.services.cue(name));
  #stopwatch = new Stopwatch();
  #commentary = new Commentary((sentence) => this.services.announce(sentence));
  #asking = html("div", { class: "asking" });
  /** @type {Station[]} */
  #stations = [];
  /** @type {Map<number, Zone>} By seat. Empty unless several players share this screen. */
  #zones = new Map();
  /** @type {Position<View, Move, Effect> | null} */
  #position = null;
  /** @type {number[]} The seats that play on this device. */
  #mine = [];
  /** @type {number[]} The seats that may slap the card that is showing. */
  #racing = [];
  #dying = 0;
  #hands = new AbortController();

  disconnectedCallback() {
    this.#hands.abort();
    this.#endLiveCard();
    this.#stage.clear();
  }

  /** @param {Room} room */
  setRoom(room) {
    super.setRoom(room);
    this.#seatPlayers();
    this.#asking.hidden = Boolean(room.paused);
    if (room.paused) {
      this.#endLiveCard();
      this.#stage.clear();
      this.#mat.liftHands();
    }
  }

  /** @param {Position<View, Move, Effect>} position */
  draw(position) {
    const { sights, effects } = position;
    const sight = sights.find(({ legal }) => legal.length) ?? sights[0];
    const { view } = sight;
    const before = this.#position?.sights[0].view ?? view;
    this.#position = position;
    this.#endLiveCard();
    this.#stage.clear();
    this.#setTable(sights.flatMap(({ seat }) => seat ?? []));
    if (!view.orders.length) return;

    const burned = effects.some(({ kind }) => kind === "burned");
    for (const station of this.#stations) station.draw(view, burned && station.seat === view.drawer);
    this.#mat.draw(
      view,
      this.room.seats[view.drawer],
      this.#mine.length === 1 && this.#mine[0] === view.drawer,
    );
    if (view.face_down && view.live) this.#mat.reveal(view.live);
    this.#mat.cue(this.#mine.length === 1 ? role(this.#mine[0], view, effects) : "watching");
    for (const [seat, zone] of this.#zones) zone.cue(role(seat, view, effects));
    if (effects[0]?.kind === "slapped") this.#showVerdict(view.drawer);
    else this.#mat.liftHands();
    if (view.face_down) this.#commentary.explainSmallCards();
    else this.#commentary.tell(position);
    this.#ask(position, sight);
    new Scenes({ stage: this.#stage, mat: this.#mat, stations: this.#stations }, before, view).play(effects);
  }

  /** @param {Show | Pressed | Photo} notice */
  hear(notice) {
    if (notice.type === "show") this.#showLiveCard(notice);
    else if (notice.type === "photo") this.#showPhoto(notice);
    else if (notice.result !== "slap") this.#advise(notice.seat, notice.result);
  }

  /** @param {Result} result */
  summary(result) {
    return this.#position ? [receipt(result, this.#position.sights[0].view, this.room.seats)] : [];
  }

  /** @param {number[]} mine */
  #setTable(mine) {
    if (this.#stations.length && String(mine) === String(this.#mine)) return;
    this.#mine = mine;
    this.#stations = this.room.seats.map((_, seat) => new Station(seat, this.room.rules.pizzas));
    const sharing = mine.length > 1 ? mine : [];
    this.#zones = new Map(sharing.map((seat, n) => [seat, new Zone(this.#stations[seat], n, mine.length)]));
    this.#seatPlayers();
    this.#layOut();
    this.#listen();
  }

  #seatPlayers() {
    const { seats } = this.room;
    for (const station of this.#stations) station.seatPlayer(seats[station.seat], this.#zones.size > 0);
    for (const [seat, zone] of this.#zones) zone.seatPlayer(seats[seat]);
  }

  #layOut() {
    const middle = [this.#commentary.caption, this.#mat.element];
    const others = this.#stations.filter(({ seat }) => !this.#zones.has(seat));
    const places = this.#zones.size
      ? [...seatAlongEdges([...this.#zones.values()], others), html("div", { class: "centre" }, ...middle)]
      : [...seatRound(this.#stations, this.#mine[0]), ...middle];
    const looks = {
      class: this.#zones.size ? "party" : "spread",
      "data-chef": this.room.seats[this.#mine[0]]?.chef,
    };
    const hint =
      this.#mine.length > 0 && html("p", { class: "visually-hidden" }, "Press O to hear your order.");
    this.#faceQuestion();
    this.replaceChildren(
      html("div", looks, hint, ...places, this.#asking, this.#stage.element, this.#commentary.urgent),
    );
  }

  #listen() {
    this.#hands.abort();
    this.#hands = new AbortController();
    const { signal } = this.#hands;
    for (const seat of this.#mine) {
      const { pad, key } = this.#zones.get(seat) ?? { pad: this.#mat.element, key: "Space" };
      watchHand({ zone: pad, key, onPress: (pressedAt) => this.#press(seat, pressedAt), signal });
    }
    if (this.#zones.size) whenScreenTurns(() => this.#layOut(), signal);
    document.addEventListener("keydown", (event) => event.code === READ_ORDER_KEY && this.#readOrders(), {
      signal,
    });
  }

  #readOrders() {
    const orders = this.#mine.map(
      (seat) => `${this.room.seats[seat].name}: ${this.#stations[seat].pizza.needs}.`,
    );
    this.#commentary.interrupt(orders.join(" "));
  }

  /**
   * @param {Position} position
   * @param {Position<View, Move>["sights"][number]} sight
   */
  #ask({ match, number, limit_ms }, sight) {
    this.#asking.replaceChildren();
    if (!sight.legal.length) return;
    const asking = { sight, seats: this.room.seats, limitMs: limit_ms, byName: this.#zones.size > 0 };
    const sheet = choiceSheet(asking, (move) => {
      this.services.send({ type: "move", match, number, move });
      sheet.classList.add("answered");
    });
    this.#asking.append(sheet);
    this.#faceQuestion();
    this.services.cue("turn");
    // The sheet, not a button: a late space bar then chooses nothing, and Tab reaches the answers.
    sheet.focus({ preventScroll: true });
  }

  #faceQuestion() {
    const seat = this.#position?.sights.find(({ legal }) => legal.length)?.seat;
    if (seat == null) return;
    const { turn, along } = this.#stations[seat].facing;
    this.#asking.dataset.turn = String(turn);
    this.#asking.style.setProperty("--along", String(along));
  }

  /** @param {Show} show */
  #showLiveCard({ card, ms, seats }) {
    const position = this.#position;
    const live = position?.sights[0].view.live;
    if (!live || position.number !== card || this.room.paused) return;
    this.#endLiveCard();
    this.#stage.clear();
    this.#mat.reveal(live);
    for (const zone of this.#zones.values()) zone.remark.dropAdvice();
    this.#racing = seats;
    this.#stopwatch.start(card, () => {
      this.#mat.light(ms);
      this.services.cue("flip");
      this.#dying = setTimeout(() => this.#endLiveCard(), ms);
    });
    this.#commentary.call(live, position.told.at(-1));
  }

  #endLiveCard() {
    clearTimeout(this.#dying);
    this.#stopwatch.stop();
    this.#mat.snuff();
    this.#racing = [];
  }

  /**
   * @param {number} seat
   * @param {number} pressedAt
   */
  #press(seat, pressedAt) {
    if (this.room.phase !== "playing" || this.room.paused) return;
    this.services.send({ type: "press", seat, ...this.#stopwatch.read(pressedAt) });
    if (!this.#racing.includes(seat)) return;
    this.#mat.stamp(this.room.seats[seat], "trying");
    this.services.cue("slap");
  }

  /**
   * @param {number} seat
   * @param {keyof typeof ADVICE} result
   */
  #advise(seat, result) {
    this.#mat.liftHands(this.room.seats[seat]);
    // The photo finish already says how late.
    if (result === "late" && this.querySelector(".photo") && this.#mat.handsDown) return;
    const zone = this.#zones.get(seat);
    (zone ?? this.#mat).remark.show(adviceNote(result), ADVICE_MS);
    this.services.announce((zone ? `${this.room.seats[seat].name}: ` : "") + ADVICE[result][0]);
    if (result !== "late") this.services.cue("wrong");
  }

  /** @param {number} winner */
  #showVerdict(winner) {
    // A slap made here has been heard already.
    if (!this.#mat.handsDown) this.services.cue("slap");
    this.#mat.stamp(this.room.seats[winner], "winning");
    // The last card's photo finish would seem to be this one's.
    for (const photo of this.querySelectorAll(".photo")) photo.remove();
  }

  /** @param {Photo} photo */
  #showPhoto(photo) {
    const turned = [...this.#zones.values()].filter(({ station }) => station.facing.turn);
    for (const { remark } of [this.#mat, ...turned]) remark.show(photoNote(photo, this.room.seats), PHOTO_MS);
    this.services.announce(photoWords(photo, this.room.seats));
    if (!this.#mat.handsDown) return;
    for (const { seat } of photo.hands.slice(1)) this.#mat.stamp(this.room.seats[seat], "beaten");
  }
}

/**
 * What a seat may do about the next card.
 * @param {number} seat
 * @param {View} view
 * @param {Effect[]} effects
 */
function role(seat, view, effects) {
  if (seat !== view.drawer) return "slap";
  if (view.orders.length > 2) return "drawing";
  return effects.some(({ kind }) => kind === "discarded") ? "discarding" : "slap";
}

customElements.define("slice-board", SliceBoard);
