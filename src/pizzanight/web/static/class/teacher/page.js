// What the parts of the teacher's page share.

/** @import { ClassCommand, Differences, TeacherView } from "../wire.js" */
/** @typedef {(command: ClassCommand) => boolean} Send */

import { part } from "../../dom.js";

export const code = part("classroom").dataset.code ?? "";

/**
 * Words that are unchanged are left alone, or a screen reader would say them again.
 * @param {string} id
 * @param {string} text
 */
export function write(id, text) {
  if (part(id).textContent !== text) part(id).textContent = text;
}

/**
 * @param {string} id
 * @param {() => unknown} act
 */
export function onPress(id, act) {
  part(id).addEventListener("click", act);
}

/**
 * For buttons that are redrawn, and so have no listeners of their own.
 * @param {string} id What holds them.
 * @param {string} attribute
 * @param {(number: number) => unknown} act Gets the attribute's value.
 */
export function onPressOf(id, attribute, act) {
  part(id).addEventListener("click", ({ target }) => {
    const pressed = target instanceof Element ? target.closest(`button[${attribute}]`) : null;
    if (pressed) act(Number(pressed.getAttribute(attribute)));
  });
}

/** @param {TeacherView} view */
export function gameOf({ games, plan }) {
  return games.find(({ id }) => id === plan.game_id) ?? games[0];
}

/** @param {{differences: Differences}} pupilOrTable */
export function differs({ differences }) {
  return Object.values(differences).some((value) => value !== null);
}
