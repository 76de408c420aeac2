// Which of our oldest browsers lack a feature, by MDN's tables.

/** @import { BrowserName, CompatData, Identifier, SimpleSupportStatement } from "@mdn/browser-compat-data" */

import { createRequire } from "node:module";

const require = createRequire(import.meta.url);

/** @type {CompatData} */
export const tables = require("@mdn/browser-compat-data");
/** @type {Record<string, string>} */
const oldest = require("../../src/pizzanight/web/oldest-browsers.json");

/** Phones and tablets have tables of their own. @type {Record<string, BrowserName[]>} */
const EDITIONS = {
  Safari: ["safari", "safari_ios"],
  Chrome: ["chrome", "chrome_android"],
  Firefox: ["firefox", "firefox_android"],
};

/**
 * @typedef {object} Finding
 * @property {number} line
 * @property {string} feature
 * @property {string[]} lacking Browsers, with their versions.
 */

/**
 * @param {Identifier | undefined} feature One that the tables do not list passes.
 * @param {(prefix: string) => boolean} [alsoWrittenWith]
 */
export function lacking(feature, alsoWrittenWith = () => false) {
  const support = feature?.__compat?.support;
  if (!support) return [];
  /** @param {string} version @returns {(way: SimpleSupportStatement) => boolean} */
  const worksIn = (version) => (way) =>
    reached(version, way.version_added) &&
    !reached(version, way.version_removed) &&
    !way.flags &&
    !way.alternative_name &&
    (!way.prefix || alsoWrittenWith(way.prefix));
  return Object.entries(oldest)
    .filter(([name, version]) =>
      EDITIONS[name].some((edition) => ![support[edition] ?? []].flat().some(worksIn(version))),
    )
    .map((browser) => browser.join(" "));
}

/**
 * @param {string} version
 * @param {string | boolean | undefined} release Such as "16.4", "≤37" or "preview".
 */
function reached(version, release) {
  if (typeof release !== "string" || release === "preview") return false;
  return version.localeCompare(release.replace("≤", ""), "en", { numeric: true }) >= 0;
}
