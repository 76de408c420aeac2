// The game in words: a caption for everyone, and what a screen reader is told.

/** @import { Position } from "../../table/wire.js" */
/** @import { Effect, Move, View } from "./types.js" */
import { html } from "../../dom.js";
import { cardName } from "./cards.js";

/** Telling these would give the live card away. */
const SECRET_UNTIL_SHOWN = ["flipped", "discarded"];
/** These take longer to read, so their caption stays through the next card. */
const BIG_NEWS = ["burned", "sauced", "finished", "redealt"];

export class Commentary {
  caption = html("p", { class: "commentary" });
  /** Unlike the page's log, this interrupts: a race cannot wait for the last move to be read out. */
  urgent = html("p", { class: "visually-hidden", "aria-live": "assertive" });
  #captionStays = false;
  #announce;

  /** @param {(sentence: string) => void} announce */
  constructor(announce) {
    this.#announce = announce;
  }

  /** @param {Position<View, Move, Effect>} position */
  tell({ effects, told }) {
    const sayable = told.filter((_, n) => !SECRET_UNTIL_SHOWN.includes(effects[n].kind));
    if (!effects.length) this.#write("Eyes on the pile…");
    if (!sayable.length) return;
    const news = effects.findIndex(({ kind }) => BIG_NEWS.includes(kind));
    this.#write(told[news] ?? sayable.join(" "), effects[news]?.kind);
    this.#announce(sayable.join(" "));
  }

  /** A replay tells each move itself. */
  explainSmallCards() {
    this.#write("The small cards were face down.");
  }

  /**
   * @param {string} card It has just gone live.
   * @param {string} sentence
   */
  call(card, sentence = `The card is ${cardName(card)}.`) {
    if (this.#captionStays) this.#captionStays = false;
    else this.#write(sentence);
    this.interrupt(`${cardName(card)}!`);
    this.#announce(sentence);
  }

  /** @param {string} words A new node each time, so that the same words are said again. */
  interrupt(words) {
    this.urgent.replaceChildren(html("span", {}, words));
  }

  /**
   * @param {string} sentence
   * @param {string} [news] The kind of effect, if it is big news.
   */
  #write(sentence, news) {
    this.caption.replaceChildren(html("span", { "data-news": news }, sentence));
    this.#captionStays = Boolean(news);
  }
}
