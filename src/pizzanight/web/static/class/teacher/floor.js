// The class at a glance: its tables, those with no table, and those who have not come.

/** @import { PupilCard, TeacherView } from "../wire.js" */

import { html, part, picture } from "../../dom.js";
import { locale, msgIn, plural } from "../../messages.js";
import { animate } from "../../motion.js";
import { redrawByKey } from "../keyed.js";
import { pupilRow, tableCard } from "./cards.js";
import { onPressOf, write } from "./page.js";

const FINDABLE = ["stuck", "away"];
const alphabet = new Intl.Collator(locale);

export class Floor {
  #finds = 0;

  /**
   * @param {(id: number) => void} openPupil
   * @param {(number: number) => void} openTable
   */
  constructor(openPupil, openTable) {
    onPressOf("floor", "data-pupil", openPupil);
    onPressOf("floor", "data-table", openTable);
    onPressOf("tallies", "data-find", (state) => this.#find(FINDABLE[state]));
  }

  /** @param {TeacherView} view */
  setView(view) {
    const here = view.pupils.filter(({ joined }) => joined);
    const absent = view.pupils.filter(({ joined }) => !joined);
    const numbers = new Set(view.tables.map(({ number }) => number));
    const focused = document.activeElement;
    write("head-count", plural("{n} pupil", "{n} pupils", here.length));
    redrawByKey(part("tallies"), tallies(view, here));
    part("nobody").hidden = view.pupils.length > 0;
    part("tables").hidden = view.tables.length === 0;
    part("unseated-title").hidden = view.tables.length === 0;
    redrawByKey(
      part("tables"),
      view.tables.map((table) => tableCard(table, view)),
    );
    showBench(
      "unseated",
      here.filter(({ table }) => table === null || !numbers.has(table)),
    );
    showBench(
      "absent",
      absent.sort((one, other) => alphabet.compare(one.name, other.name)),
    );
    if (focused instanceof HTMLElement && !focused.isConnected) follow(focused);
  }

  /** @param {string} state Each press goes to the next such pupil, who on a phone may be far down. */
  #find(state) {
    const pupils = part("floor").querySelectorAll(`.pupil.${state}`);
    const next = pupils[this.#finds++ % pupils.length];
    if (!(next instanceof HTMLElement)) return;
    next.scrollIntoView({ block: "center" });
    next.focus({ preventScroll: true });
    animate(next, [{ backgroundColor: "var(--cheese)", offset: 0 }], { duration: 1200 });
  }
}

/**
 * @param {string} id
 * @param {PupilCard[]} pupils
 */
function showBench(id, pupils) {
  part(id).parentElement?.toggleAttribute("hidden", pupils.length === 0);
  redrawByKey(
    part(id),
    pupils.map((pupil) => pupilRow(pupil)),
  );
}

/** @param {HTMLElement} gone The focus goes with a pupil to their new place. */
function follow(gone) {
  const heir = part("floor").querySelector(`[data-pupil="${gone.dataset.pupil}"]`);
  (heir instanceof HTMLElement ? heir : part("floor")).focus({ preventScroll: true });
}

/**
 * @param {TeacherView} view
 * @param {PupilCard[]} here
 */
function tallies(view, here) {
  const stuck = here.filter((pupil) => pupil.stuck && !pupil.away).length;
  const away = here.filter((pupil) => pupil.away).length;
  /** @type {(kind: string, icon: string, words: string) => HTMLElement} */
  const tag = (kind, icon, words) => html("span", { class: `tag ${kind}` }, picture(icon, "icon"), words);
  /** @type {typeof tag} */
  const finder = (state, icon, words) =>
    html(
      "button",
      { type: "button", "data-key": state, "data-find": FINDABLE.indexOf(state) },
      tag(state, icon, words),
    );
  return [
    stuck > 0 && finder("stuck", "icon-help", plural("{n} is stuck", "{n} are stuck", stuck)),
    away > 0 && finder("away", "icon-pause", plural("{n} is away", "{n} are away", away)),
    view.locked && tag("locked", "icon-lock", msgIn("a class", "Locked")),
  ].filter((each) => each !== false);
}
