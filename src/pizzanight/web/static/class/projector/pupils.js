// Who has joined, and who sits at which table.

/** @import { NameTag, ProjectorView } from "../wire.js" */

import { html, nameOf, part, picture } from "../../dom.js";
import { figure, msg, plural } from "../../messages.js";
import { redrawByKey } from "../keyed.js";
import { keepFitting } from "./fitting.js";

const fit = keepFitting(part("seating"));

/** @param {ProjectorView} view */
export function showPupils({ pupils, tables }) {
  const seated = new Set(Object.values(tables).flat());
  part("company-title").textContent = plural("{n} chef", "{n} chefs", pupils.length);
  part("company-title").classList.toggle("visually-hidden", pupils.length === 0);
  part("nobody").hidden = pupils.length > 0;
  part("seating").hidden = pupils.length === 0;
  redrawByKey(
    part("tables"),
    Object.entries(tables).map(([number, ids]) =>
      table(
        Number(number),
        pupils.filter(({ id }) => ids.includes(id)),
      ),
    ),
  );
  redrawByKey(part("names"), pupils.filter(({ id }) => !seated.has(id)).map(nameTag));
  fit();
}

/**
 * @param {number} number
 * @param {NameTag[]} pupils
 */
function table(number, pupils) {
  return html(
    "li",
    { "data-key": number },
    html("b", { role: "img", "aria-label": msg("Table {code}", { code: number }) }, figure(number)),
    html("ul", {}, ...pupils.map(nameTag)),
  );
}

/** @param {NameTag} pupil */
function nameTag(pupil) {
  return html("li", { "data-key": pupil.id }, picture(`chef-${pupil.chef}`), nameOf(pupil));
}
