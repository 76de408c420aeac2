// Slice at the table. A position is drawn at once and then acted out; its live card waits for the referee.

/** @import { Photo, Position, Pressed, Result, Room, Show } from "../../table/wire.js" */
/** @import { Effect, Move, View } from "./types.js" */
import { html } from "../../dom.js";
import { Board } from "../../table/board.js";
import { cardName } from "./cards.js";
import { choiceSheet } from "./choices.js";
import { watchHand } from "./hand.js";
import { Mat } from "./mat.js";
import { ADVICE, adviceNote, photoNote } from "./remarks.js";
import { Scenes } from "./scenes.js";
import { Stage } from "./stage.js";
import { arrange, Station } from "./station.js";
import { Stopwatch } from "./stopwatch.js";
import { receipt } from "./summary.js";

const ADVICE_MS = 1200;
const PHOTO_MS = 3000;
/** Telling these would give the live card away. */
const SECRET_UNTIL_SHOWN = ["flipped", "discarded"];
/** These take longer to read, so their caption stays through the next card. */
const BIG_NEWS = ["burned", "sauced", "finished", "redealt"];

export default class SliceBoard extends Board {
  #mat = new Mat();
  #stage = new Stage();
  #stopwatch = new Stopwatch();
  #caption = html("p", { class: "commentary" });
  #asking = html("div", { class: "asking" });
  /** @type {Station[]} */
  #stations = [];
  /** @type {Position<View, Move, Effect> | null} */
  #position = null;
  /** @type {number[]} The seats that play on this device. */
  #mine = [];
  /** @type {number[]} The seats that may slap the card that is showing. */
  #racing = [];
  #captionStays = false;
  #dying = 0;
  #hands = new AbortController();

  connectedCallback() {
    this.#hands = new AbortController();
    watchHand({
      zone: this.#mat.element,
      key: "Space",
      onPress: (pressedAt) => this.#press(this.#mine[0], pressedAt),
      signal: this.#hands.signal,
    });
  }

  disconnectedCallback() {
    this.#hands.abort();
    this.#endLiveCard();
  }

  /** @param {Room} room */
  setRoom(room) {
    super.setRoom(room);
    for (const station of this.#stations) station.seatPlayer(room.seats[station.seat]);
    this.#asking.hidden = Boolean(room.paused);
    if (room.paused) {
      this.#endLiveCard();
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
    this.#mat.draw(view, this.room.seats[view.drawer]);
    this.#mat.cue(this.#role(view, effects));
    if (effects[0]?.kind === "slapped") this.#mat.stamp(this.room.seats[view.drawer], "winning");
    else this.#mat.liftHands();
    this.#narrate(position);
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
    this.#stations = this.room.seats.map((player, seat) => {
      const station = new Station(seat, this.room.rules.pizzas);
      station.seatPlayer(player);
      return station;
    });
    const sides = arrange(this.#stations, mine.length === 1 ? mine[0] : null);
    const middle = [this.#caption, this.#mat.element, this.#asking, this.#stage.element];
    const chef = this.room.seats[mine[0]]?.chef;
    this.replaceChildren(html("div", { class: "spread", "data-chef": chef }, ...sides, ...middle));
  }

  /**
   * @param {View} view
   * @param {Effect[]} effects
   */
  #role(view, effects) {
    if (!this.#mine.length) return "watching";
    if (this.#mine.some((seat) => seat !== view.drawer)) return "slap";
    if (view.orders.length > 2) return "drawing";
    return effects.some(({ kind }) => kind === "discarded") ? "discarding" : "slap";
  }

  /** @param {Position<View, Move, Effect>} position */
  #narrate({ effects, told }) {
    const sayable = told.filter((_, n) => !SECRET_UNTIL_SHOWN.includes(effects[n].kind));
    if (!effects.length) this.#write("Eyes on the pile…");
    if (!sayable.length) return;
    const news = effects.findIndex(({ kind }) => BIG_NEWS.includes(kind));
    this.#write(told[news] ?? sayable.join(" "), effects[news]?.kind);
    this.services.announce(sayable.join(" "));
  }

  /**
   * @param {string} sentence
   * @param {string} [news] The kind of effect, if it is big news.
   */
  #write(sentence, news) {
    this.#caption.replaceChildren(html("span", { "data-news": news }, sentence));
    this.#captionStays = Boolean(news);
  }

  /**
   * @param {Position} position
   * @param {Position<View, Move>["sights"][number]} sight
   */
  #ask({ match, number, limit_ms }, sight) {
    this.#asking.replaceChildren();
    if (!sight.legal.length) return;
    const sheet = choiceSheet(sight, this.room.seats, limit_ms, (move) => {
      this.services.send({ type: "move", match, number, move });
      sheet.classList.add("answered");
    });
    this.#asking.append(sheet);
    // The sheet, not a button: a late space bar then chooses nothing, and Tab reaches the answers.
    sheet.focus({ preventScroll: true });
  }

  /** @param {Show} show */
  #showLiveCard({ card, ms, seats }) {
    const position = this.#position;
    const live = position?.sights[0].view.live;
    if (!live || position.number !== card || this.room.paused) return;
    this.#endLiveCard();
    this.#stage.clear();
    this.#mat.reveal(live);
    this.#racing = seats;
    this.#stopwatch.start(card, () => {
      this.#mat.light(ms);
      this.#dying = setTimeout(() => this.#endLiveCard(), ms);
    });
    const sentence = position.told.at(-1) ?? `The card is ${cardName(live)}.`;
    if (this.#captionStays) this.#captionStays = false;
    else this.#write(sentence);
    this.services.announce(sentence);
  }

  #endLiveCard() {
    clearTimeout(this.#dying);
    this.#stopwatch.stop();
    this.#mat.snuff();
    this.#racing = [];
  }

  /**
   * @param {number | undefined} seat
   * @param {number} pressedAt
   */
  #press(seat, pressedAt) {
    if (seat === undefined || this.room.phase !== "playing" || this.room.paused) return;
    this.services.send({ type: "press", seat, ...this.#stopwatch.read(pressedAt) });
    if (this.#racing.includes(seat)) this.#mat.stamp(this.room.seats[seat], "trying");
  }

  /**
   * @param {number} seat
   * @param {keyof typeof ADVICE} result
   */
  #advise(seat, result) {
    this.#mat.liftHands(this.room.seats[seat]);
    // The photo finish already says how late.
    if (result === "late" && this.querySelector(".photo") && this.#mat.handsDown) return;
    this.#mat.remark(adviceNote(result), ADVICE_MS);
    this.services.announce(ADVICE[result][0]);
  }

  /** @param {Photo} photo */
  #showPhoto(photo) {
    const note = photoNote(photo, this.room.seats);
    this.#mat.remark(note, PHOTO_MS);
    this.services.announce(`${note.firstChild?.textContent}.`);
    if (!this.#mat.handsDown) return;
    for (const { seat } of photo.hands.slice(1)) this.#mat.stamp(this.room.seats[seat], "beaten");
  }
}

customElements.define("slice-board", SliceBoard);
