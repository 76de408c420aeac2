// Steps through a replay on its game's real board. It knows no game.

/** @import { BoardClass } from "../table/board-host.js" */
/** @import { ReplayFrames } from "../table/wire.js" */

import { part } from "../dom.js";
import { msg, msgIn } from "../messages.js";
import { markPlace } from "../site.js";

/** Browsers refuse a page that changes its address too often. */
const ADDRESS_MS = 350;

const slider = part("slider", HTMLInputElement);
const silence = () => {};

export function stepInAddress() {
  return Number(/^#step=(\d+)$/.exec(location.hash)?.[1] ?? 1);
}

export class Viewer {
  step = 0;
  /** @type {(step: number) => void} */
  onStep = silence;
  #frames;
  #board;
  #playing = false;
  #nextFrame = 0;
  #addressing = 0;

  /**
   * @param {ReplayFrames} replay
   * @param {BoardClass} GameBoard
   * @param {AbortSignal} signal Ends the viewing.
   */
  constructor({ room, frames }, GameBoard, signal) {
    this.#frames = frames;
    const services = { send: () => false, announce: silence, cue: silence, speak: silence, bigScreen: false };
    this.#board = new GameBoard(room, services);
    part("screen").replaceChildren(this.#board);
    slider.max = String(frames.length);

    /** @type {(id: string, type: string, act: () => void) => void} */
    const on = (id, type, act) => part(id).addEventListener(type, act, { signal });
    on("back", "click", () => this.go(this.step - 1));
    on("forward", "click", () => this.go(this.step + 1));
    on("play", "click", () => this.#toggle());
    on("slider", "input", () => this.go(slider.valueAsNumber));
    addEventListener("keydown", (event) => this.#hearKey(event), { signal });
    addEventListener("hashchange", () => this.go(stepInAddress()), { signal });
    signal.addEventListener("abort", () => {
      this.#setPlaying(false);
      clearTimeout(this.#addressing);
      this.#board.remove();
    });
  }

  /** @param {number} step */
  go(step) {
    this.#setPlaying(false);
    this.#show(Math.min(Math.max(step, 1), this.#frames.length));
  }

  /**
   * Goes to a step and offers something there, until the next step is shown.
   * @param {number} step
   * @param {string} question
   * @param {() => void} accept
   */
  offer(step, question, accept) {
    this.go(step);
    part("words").textContent = question;
    // What is accepted may add a step to the history, and Back must find this place behind it.
    this.#markPlace();
    Object.assign(part("try-it"), { hidden: false, onclick: accept }).focus({ preventScroll: true });
  }

  /** @param {KeyboardEvent} event */
  #hearKey(event) {
    const stride = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const taken = event.altKey || event.metaKey || event.ctrlKey || document.querySelector("dialog[open]");
    if (!stride || taken) return;
    event.preventDefault();
    this.go(this.step + stride);
  }

  #toggle() {
    this.#setPlaying(!this.#playing);
    if (this.#playing) this.#show(this.step === this.#frames.length ? 1 : this.step + 1);
  }

  /** @param {boolean} playing */
  #setPlaying(playing) {
    clearTimeout(this.#nextFrame);
    this.#playing = playing;
    part("play").ariaLabel = playing ? msg("Pause") : msgIn("run a replay", "Play");
    part("play").classList.toggle("playing", playing);
  }

  /** @param {number} step */
  #show(step) {
    const { position, hold_ms } = this.#frames[step - 1];
    const steps = this.#frames.length;
    if (step === steps) this.#setPlaying(false);
    if (this.#playing) this.#nextFrame = setTimeout(() => this.#show(step + 1), hold_ms);
    if (step === this.step) return;
    // Only the very next move is acted out.
    const follows = this.step > 0 && step === this.step + 1;
    this.#board.draw(follows ? position : { ...position, effects: [], told: [] });
    this.step = step;

    part("words").textContent = position.told.join(" ");
    if (document.activeElement === part("try-it")) part("forward").focus({ preventScroll: true });
    part("try-it").hidden = true;
    part("counter").textContent = `${step} / ${steps}`;
    part("back").ariaDisabled = String(step === 1);
    part("forward").ariaDisabled = String(step === steps);
    slider.value = String(step);
    slider.ariaValueText = msg("{step} of {steps}", { step, steps });
    clearTimeout(this.#addressing);
    this.#addressing = setTimeout(() => this.#markPlace(), ADDRESS_MS);
    this.onStep(step);
  }

  #markPlace() {
    clearTimeout(this.#addressing);
    markPlace(`#step=${this.step}`);
  }
}
