// The practice hand: plays the script from playback/practice_hands.py on a game's real board. It knows no game.

/** @import { Board } from "./board.js" */
/** @import { Command, Position, PracticeHandPage, PracticeHandScript, Room, Show } from "./wire.js" */

import { html, part } from "../dom.js";
import { inLanguage, msg } from "../messages.js";
import { request } from "../site.js";
import { loadBoard } from "./board-host.js";
import { cue, speak } from "./sound.js";

const HANDPRINT_MS = 600;

const dialog = part("lesson", HTMLDialogElement);
const next = part("lesson-next");

class Lesson {
  #leaving = new AbortController();
  /** @type {Board | undefined} */
  #board;
  /** @type {Show | undefined} The card that is live. */
  #live;
  /** @type {{page: PracticeHandPage, done: (value?: unknown) => void} | undefined} */
  #waiting;

  /** @param {string} game */
  async teach(game) {
    const { signal } = this.#leaving;
    dialog.addEventListener("close", () => this.#leaving.abort(), { signal });
    next.addEventListener("click", () => this.#heed("button"), { signal });
    for (const id of ["lesson-board", "lesson-log", "lesson-steps"]) part(id).replaceChildren();
    signal.onabort = () => this.#board?.remove();
    next.hidden = true;
    dialog.showModal();
    say(msg("Let me lay the table…"));

    const loaded = await Promise.all([fetchScript(game), loadBoard(game)]).catch(() => null);
    if (signal.aborted) return;
    if (!loaded)
      return say(msg("Oh, crumbs! The lesson didn't load. Check your connection, then reload the page."));
    const [{ room, pages }, GameBoard] = loaded;
    const send = (/** @type {Command} */ command) => {
      this.#heed(command.type);
      return true;
    };
    this.#board = new GameBoard(room, { send, announce, cue, speak, bigScreen: false });
    part("lesson-board").append(this.#board);
    rememberLearned(game);

    for (const [step, page] of pages.entries()) {
      showProgress(step, pages.length);
      for (const { notice, hold_ms } of page.notices) {
        this.#show(notice);
        if (hold_ms) await new Promise((wake) => setTimeout(wake, hold_ms));
        if (signal.aborted) return;
      }
      await this.#waitForLearner(page);
      say(page.praise);
    }
    dialog.close();
  }

  /** @param {Position | Show} notice */
  #show(notice) {
    this.#live = notice.type === "show" ? notice : undefined;
    if (notice.type === "show") this.#board?.hear(notice);
    else this.#board?.draw(notice);
  }

  /** @param {PracticeHandPage} page */
  async #waitForLearner(page) {
    next.textContent = page.button;
    next.hidden = page.waits_for !== "button";
    say(page.say);
    await new Promise((done) => {
      this.#waiting = { page, done };
    });
    this.#waiting = undefined;
    next.hidden = true;
  }

  /** @param {string} deed The board offers only the taught move, so the kind of deed is enough. */
  #heed(deed) {
    if (deed === this.#waiting?.page.waits_for) return this.#waiting.done();
    const live = this.#live;
    if (deed !== "press" || !live) return;
    if (this.#waiting?.page.slip) say(this.#waiting.page.slip);
    // Showing the card again lifts the hand from it.
    setTimeout(() => live === this.#live && this.#board?.isConnected && this.#show(live), HANDPRINT_MS);
  }
}

/**
 * @param {string} game
 * @returns {Promise<PracticeHandScript>}
 */
async function fetchScript(game) {
  return (await request(inLanguage(`/games/${game}/lesson.json`))).json();
}

/** @param {string} words They take the focus, so a screen reader says them and Tab leads on to the move. */
function say(words) {
  const line = html("p", { tabindex: -1 }, words);
  part("lesson-words").replaceChildren(line);
  line.focus({ preventScroll: true });
}

/** @param {string} sentence The page's own log is silent behind a modal dialog. */
function announce(sentence) {
  part("lesson-log").append(html("p", {}, sentence));
}

/**
 * @param {number} step
 * @param {number} steps
 */
function showProgress(step, steps) {
  const dots = Array.from({ length: steps }, (_, dot) => html("i", { class: dot <= step && "reached" }));
  part("lesson-steps").replaceChildren(...dots);
  part("lesson-steps").ariaLabel = msg("Step {step} of {steps}", { step: step + 1, steps });
}

// Which games this device knows. A browser may block storage, and then we remember only for this page.

/** @type {Set<string>} */
const learnedHere = new Set();
const keyOf = (/** @type {string} */ game) => `pizzanight.v1.learned.${game}`;

/** @param {string} game */
function hasLearned(game) {
  try {
    return learnedHere.has(game) || localStorage.getItem(keyOf(game)) !== null;
  } catch {
    return false;
  }
}

/** @param {string} game */
function rememberLearned(game) {
  learnedHere.add(game);
  try {
    localStorage.setItem(keyOf(game), "yes");
  } catch {}
  for (const offer of offers) offer.hidden ||= offer.dataset.lesson === game;
}

const offers = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".lesson-offer"));
/** @type {number | undefined} */
let match;

/** @param {Room} room Offers the lesson to a newcomer in the lobby, and makes way for the real game. */
export function followRoom(room) {
  const { id } = room.game;
  const playing = room.phase === "playing";
  if (playing && room.match !== match) dialog.close();
  match = room.match;
  if (playing && room.seats.some((seat) => seat.mine)) rememberLearned(id);
  offerLesson(id);
}

/** @param {string} game */
export function offerLesson(game) {
  for (const offer of offers) offer.hidden = offer.dataset.lesson !== game || hasLearned(game);
}

for (const opener of document.querySelectorAll("[data-lesson]")) {
  opener.addEventListener("click", () => {
    opener.closest("dialog")?.close();
    new Lesson().teach(String(opener.getAttribute("data-lesson")));
  });
}

// The offer that opened the lesson has gone by now, so the keyboard goes on to what comes next.
dialog.addEventListener("close", () => {
  const adrift = document.activeElement === document.body || dialog.contains(document.activeElement);
  if (adrift) document.getElementById("start")?.focus();
});
