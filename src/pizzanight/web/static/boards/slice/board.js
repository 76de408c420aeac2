// Slice at the table. A position is drawn at once and then acted out; its live card waits for the referee.

/** @import { Photo, Position, Pressed, Result, Room, Show } from "../../table/wire.js" */
/** @import { Cue } from "./cue.js" */
/** @import { Effect, Move, View } from "./types.js" */
import { html } from "../../dom.js";
import { msg } from "../../messages.js";
import { Board } from "../../table/board.js";
import { Animator } from "./animator.js";
import { addressed, Commentary } from "./commentary.js";
import { roleOf } from "./cue.js";
import { EffectAnimations } from "./effect-animations.js";
import { codeOf, watchHand } from "./hand.js";
import { Mat } from "./mat.js";
import { Question } from "./question.js";
import { ADVICE, adviceNote, photoNote, photoWords } from "./remarks.js";
import { seatAlongEdges, seatRound, whenScreenTurns } from "./seating.js";
import { Station } from "./station.js";
import { Stopwatch } from "./stopwatch.js";
import { receipt } from "./summary.js";
import { Zone } from "./zone.js";

const ADVICE_MS = 1200;
const PHOTO_MS = 3000;
const READ_ORDER_KEY = "O";

export default class SliceBoard extends Board {
  #mat = new Mat();
  #animator = new Animator((name) => this.services.cue(name));
  #stopwatch = new Stopwatch();
  #commentary = new Commentary((sentence) => this.services.announce(sentence));
  #asking = html("div", { class: "asking" });
  /** @type {Question | null} */
  #question = null;
  /** @type {Station[]} */
  #stations = [];
  /** @type {Map<number, Zone>} By seat. Empty unless several players share this screen. */
  #zones = new Map();
  /** @type {Map<number, Cue>} For each seat that plays on this device. */
  #cues = new Map();
  /** @type {Position<View, Move, Effect> | null} */
  #position = null;
  /** @type {number[]} The seats that play on this device. */
  #mine = [];
  /** @type {number[]} The seats that may slap the card that is showing. */
  #racing = [];
  /** @type {number | null} The last card that went live here. It never does so twice. */
  #shown = null;
  #dying = 0;
  #hands = new AbortController();

  connectedCallback() {
    this.classList.add("short-names");
  }

  disconnectedCallback() {
    this.#hands.abort();
    this.#stopPlay();
  }

  /** @param {Room} room */
  setRoom(room) {
    super.setRoom(room);
    this.#seatPlayers();
    this.#asking.hidden = Boolean(room.paused);
    if (room.paused) this.#interrupt();
  }

  loseTouch() {
    this.#interrupt();
  }

  /** @param {Position<View, Move, Effect>} position */
  draw(position) {
    const { seat_views, effects } = position;
    const seatView = seat_views.find(({ legal }) => legal.length) ?? seat_views[0];
    const { view } = seatView;
    const before = this.#position?.seat_views[0].view ?? view;
    const arriving = !this.#position;
    this.#position = position;
    this.#stopPlay();
    this.#setTable(seat_views.flatMap(({ seat }) => seat ?? []));
    if (!view.orders.length) return;

    const burned = effects.some(({ kind }) => kind === "burned");
    for (const station of this.#stations) station.draw(view, burned && station.seat === view.drawer);
    this.#mat.draw(
      view,
      this.room.seats[view.drawer],
      this.#mine.length === 1 && this.#mine[0] === view.drawer,
    );
    for (const [seat, cue] of this.#cues) {
      const asked = seat === seatView.seat && seatView.legal.length > 0;
      cue.give(asked ? "choosing" : roleOf(view.may_slap.includes(seat), view, effects), false);
    }
    if (effects[0]?.kind === "slapped") this.#showVerdict(view.drawer);
    else this.#mat.liftHands();
    const gone = position.card_gone || position.number === this.#shown;
    if (view.live && (gone || "face_down" in view)) this.#mat.reveal(view.live);
    if ("face_down" in view) this.#commentary.explainSmallCards();
    else if (gone) this.#loseCard(arriving && this.#mine.length > 0);
    else this.#commentary.tell(position);
    this.#ask(position, seatView);
    new EffectAnimations(
      { animator: this.#animator, mat: this.#mat, stations: this.#stations },
      before,
      view,
    ).play(effects);
  }

  /** @param {Show | Pressed | Photo} notice */
  hear(notice) {
    if (notice.type === "show") this.#showLiveCard(notice);
    else if (notice.type === "photo") this.#showPhoto(notice);
    else if (notice.result !== "slap") this.#advise(notice.seat, notice.result);
  }

  /** @param {Result} result */
  summary(result) {
    return this.#position ? [receipt(result, this.#position.seat_views[0].view, this.room.seats)] : [];
  }

  /** @param {number[]} mine */
  #setTable(mine) {
    if (this.#stations.length && String(mine) === String(this.#mine)) return;
    this.#mine = mine;
    this.#stations = this.room.seats.map((_, seat) => new Station(seat, this.room.rules.pizzas));
    const sharing = mine.length > 1 ? mine : [];
    this.#zones = new Map(sharing.map((seat, n) => [seat, new Zone(this.#stations[seat], n, mine.length)]));
    this.#cues = new Map(mine.map((seat) => [seat, (this.#zones.get(seat) ?? this.#mat).cue]));
    this.#mat.element.disabled = mine.length !== 1;
    this.#seatPlayers();
    this.#layOut();
    this.#listen();
  }

  #seatPlayers() {
    const { seats, even } = this.room;
    for (const station of this.#stations) station.seatPlayer(seats[station.seat], this.#zones.size > 0, even);
    for (const [seat, zone] of this.#zones) zone.seatPlayer(seats[seat]);
    const own = seats[this.#mine[0]];
    if (own) this.firstElementChild?.setAttribute("data-chef-colour", String(own.colour));
  }

  #layOut() {
    const [{ caption }, mat] = [this.#commentary, this.#mat.element];
    const others = this.#stations.filter(({ seat }) => !this.#zones.has(seat));
    const places = this.#zones.size
      ? [
          ...seatAlongEdges([...this.#zones.values()], others),
          html("div", { class: "centre" }, caption, html("div", { class: "mat-room" }, mat), this.#asking),
        ]
      : [...seatRound(this.#stations, this.#mine[0]), caption, mat, this.#asking];
    const looks = {
      class: this.#zones.size ? "party" : "spread",
      "data-chef-colour": this.room.seats[this.#mine[0]]?.colour,
    };
    const hint =
      this.#mine.length > 0 &&
      html(
        "p",
        { class: "visually-hidden" },
        msg("Press {key} to hear your order.", { key: READ_ORDER_KEY }),
      );
    this.#faceQuestion();
    this.replaceChildren(
      html("div", looks, hint, ...places, this.#animator.element, this.#commentary.urgent),
    );
  }

  #listen() {
    this.#hands.abort();
    this.#hands = new AbortController();
    const { signal } = this.#hands;
    for (const seat of this.#mine) {
      const { pad, key } = this.#zones.get(seat) ?? { pad: this.#mat.element, key: "Space" };
      /** @type {(pressedAt: number, byOwnKey?: boolean) => void} */
      const onPress = (pressedAt, byOwnKey) => {
        if (byOwnKey && this.#zones.size && this.#question?.seat === seat) this.#question.lightNext();
        else this.#press(seat, pressedAt);
      };
      watchHand({ zone: pad, key, onPress, signal });
    }
    if (this.#zones.size) whenScreenTurns(() => this.#layOut(), signal);
    const readOrder = codeOf(READ_ORDER_KEY);
    document.addEventListener("keydown", ({ code }) => code === readOrder && this.#readOrders(), { signal });
  }

  #readOrders() {
    const orders = this.#mine.map((seat) =>
      addressed(this.room.seats[seat], this.#stations[seat].pizza.needs),
    );
    this.#commentary.interrupt(orders.join(" "));
  }

  /**
   * @param {Position} position
   * @param {Position<View, Move>["seat_views"][number]} seatView
   */
  #ask({ match, number, limit_ms }, seatView) {
    if (!seatView.legal.length) return;
    const ownKey = this.#zones.get(seatView.legal[0].seat)?.keyLabel;
    this.#question = new Question({ seatView, seats: this.room.seats, limitMs: limit_ms, ownKey }, (move) =>
      this.services.send({ type: "move", match, number, move }),
    );
    this.#faceQuestion();
    this.#question.open(this.#asking);
    this.services.cue("turn");
  }

  #faceQuestion() {
    if (!this.#question) return;
    const { turn, along } = this.#stations[this.#question.seat].facing;
    this.#asking.dataset.turn = String(turn);
    this.#asking.style.setProperty("--along", String(along));
  }

  /** @param {Show} show */
  #showLiveCard({ card, ms, seats }) {
    const position = this.#position;
    if (position?.number !== card || this.room.paused) return;
    const { view } = position.seat_views[0];
    if (!view.live) return;
    this.#endLiveCard();
    this.#animator.clear();
    this.#shown = card;
    this.#mat.reveal(view.live);
    for (const [seat, cue] of this.#cues)
      cue.give(roleOf(seats.includes(seat), view, position.effects), true);
    for (const zone of this.#zones.values()) zone.remark.dropAdvice();
    this.#racing = seats;
    this.#stopwatch.start(card, () => {
      this.#mat.light(ms);
      this.services.cue("flip");
      this.#dying = setTimeout(() => this.#endLiveCard(), ms);
    });
    this.#commentary.call(view.live, position.told.at(-1));
  }

  #endLiveCard() {
    clearTimeout(this.#dying);
    this.#stopwatch.stop();
    this.#mat.snuff();
    for (const cue of this.#cues.values()) cue.cardHasGone();
    this.#racing = [];
  }

  #stopPlay() {
    this.#endLiveCard();
    this.#animator.clear();
    this.#question?.close();
    this.#question = null;
  }

  /** A card that is showing will not come back. A question will, with the next position. */
  #interrupt() {
    if (this.#racing.length) this.#loseCard(false);
    this.#stopPlay();
    this.#mat.liftHands();
  }

  /** @param {boolean} arriving The others may still be racing for it. */
  #loseCard(arriving) {
    this.#mat.snuff();
    this.#commentary.explainLostCard(arriving);
  }

  /**
   * @param {number} seat
   * @param {number} pressedAt
   */
  #press(seat, pressedAt) {
    if (this.room.phase !== "playing" || this.room.paused) return;
    const sent = this.services.send({ type: "press", seat, ...this.#stopwatch.read(pressedAt) });
    if (!sent || !this.#racing.includes(seat)) return;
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
    const [advice] = ADVICE[result];
    this.services.announce(zone ? addressed(this.room.seats[seat], advice) : advice);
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

customElements.define("slice-board", SliceBoard);
