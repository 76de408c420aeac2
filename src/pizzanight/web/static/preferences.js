// A player's choices, kept on this device.

import { keep, recall } from "./device.js";

/** @typedef {"muted" | "hear-the-sum" | "cheers-muted"} Preference */

/** @type {(name: Preference) => boolean} */
export const prefers = (name) => recall(name) === true;

/** @type {(name: Preference, on: boolean) => void} */
export const prefer = keep;
