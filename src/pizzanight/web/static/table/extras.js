// What a first game can do without: choosing a chef, the standings and cheers. Each loads when first needed.

/** @import { Cheers } from "./cheers.js" */
/** @import { LookSheet } from "./look-sheet.js" */
/** @import { News } from "./transport.js" */
/** @import { Cheered, Command, Room, Seat } from "./wire.js" */

import { part } from "../dom.js";
import { msg } from "../messages.js";
import { prefer, prefers } from "../preferences.js";
import { standingsAtClosing } from "./closing.js";
import { keepingFocus } from "./focus.js";
import { ownSeat } from "./room.js";
import { toast } from "./toasts.js";

/**
 * @template {{styled: Promise<unknown>}} Module
 * @param {Promise<Module>} loading
 */
async function withStyles(loading) {
  const module = await loading;
  await module.styled;
  return module;
}

// A browser remembers a module that failed to load, so only a reload tries again.
const apologise = () => toast(msg("That didn't load. Check your connection, then reload the page."));

export class Extras {
  #send;
  /** Nothing here can be asked for before the first one has come. */
  #room = /** @type {Room} */ ({});
  /** @type {LookSheet | undefined} */
  #lookSheet;
  /** @type {Cheers | undefined} */
  #cheers;
  #hadStandings = false;
  #cardLiveUntil = 0;

  /** @param {(command: Command) => boolean} send */
  constructor(send) {
    this.#send = send;
    const [opener, showing] = [part("open-cheers"), part("show-cheers", HTMLInputElement)];
    opener.addEventListener("mousedown", (event) => event.preventDefault()); // Or the space bar would not slap.
    opener.addEventListener("click", ({ detail }) =>
      this.#loadCheers().then((cheers) => cheers.open(detail === 0), apologise),
    );
    showing.checked = !prefers("cheers-muted");
    showing.addEventListener("change", () => {
      prefer("cheers-muted", !showing.checked);
      this.#offerCheers();
    });
  }

  /** @param {Room} room */
  setRoom(room) {
    this.#room = room;
    this.#offerCheers();
    for (const screen of [this.#lookSheet, this.#cheers]) screen?.setRoom(room);
    this.#hadStandings ||= room.standings.length > 0;
    if (this.#hadStandings) this.#showStandings().catch(() => {});
  }

  /** @param {Seat} seat */
  chooseLook(seat) {
    withStyles(import("./look-sheet.js")).then(({ LookSheet }) => {
      this.#lookSheet ??= new LookSheet(this.#send, this.#room);
      this.#lookSheet.open(seat);
    }, apologise);
  }

  /** @param {News} notice Reactions wait while there is a card to slap. */
  followRace(notice) {
    if (notice.type === "show") this.#cardLiveUntil = performance.now() + notice.ms;
    else if (notice.type === "position") this.#cardLiveUntil = 0;
  }

  /** @param {Cheered} cheer */
  async hear(cheer) {
    if (!prefers("cheers-muted")) (await this.#loadCheers().catch(() => null))?.hear(cheer);
  }

  #offerCheers() {
    part("open-cheers").hidden = !ownSeat(this.#room) || prefers("cheers-muted");
  }

  async #loadCheers() {
    const { Cheers } = await withStyles(import("./cheers.js"));
    this.#cheers ??= new Cheers(this.#send, this.#room, () => performance.now() < this.#cardLiveUntil);
    return this.#cheers;
  }

  async #showStandings() {
    const { drawStandings } = await withStyles(import("./standings.js"));
    const afar = document.getElementById("join-panel-standings");
    keepingFocus(() => drawStandings(part("lobby-standings"), this.#room, this.#send));
    for (const place of [standingsAtClosing, afar]) if (place) drawStandings(place, this.#room);
  }
}
