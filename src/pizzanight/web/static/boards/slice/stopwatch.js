// Times a press from the frame in which its card was painted. See docs/slice.md.

/** A hand that was already on its way still names the card, so it gets into the photo finish. */
const FOLLOW_THROUGH_MS = 600;

export class Stopwatch {
  /** @type {{card: number, paintedAt: number, goneAt: number} | null} */
  #lap = null;
  #frame = 0;
  #afterPaint = 0;

  /**
   * Call as the card's face is put on the page.
   * @param {number} card
   * @param {() => void} onPainted
   */
  start(card, onPainted) {
    this.stop();
    this.#frame = requestAnimationFrame(() => {
      // A frame's callbacks run before it is painted, and the next task after.
      this.#afterPaint = setTimeout(() => {
        this.#lap = { card, paintedAt: performance.now(), goneAt: Infinity };
        onPainted();
      });
    });
  }

  stop() {
    cancelAnimationFrame(this.#frame);
    clearTimeout(this.#afterPaint);
    if (this.#lap) this.#lap.goneAt = Math.min(this.#lap.goneAt, performance.now());
  }

  /** @param {number} pressedAt The event's own timestamp. */
  read(pressedAt) {
    const lap = this.#lap;
    if (!lap || pressedAt < lap.paintedAt || pressedAt > lap.goneAt + FOLLOW_THROUGH_MS) {
      return { card: null, ms: null };
    }
    return { card: lap.card, ms: pressedAt - lap.paintedAt };
  }
}
