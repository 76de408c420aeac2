// What a style sheet uses that our oldest browsers lack.

/** @import { Identifier } from "@mdn/browser-compat-data" */
/** @import { Finding } from "./support.js" */

import postcss from "postcss";
import selectorParser from "postcss-selector-parser";
import valueParser from "postcss-value-parser";
import { lacking, tables } from "./support.js";

/** @typedef {[name: string, lacking: string[]]} Use */

const { properties, selectors, types, "at-rules": atRules } = tables.css;
const COLOUR_FUNCTION = /^(rgb|hsl|hwb|(ok)?lab|(ok)?lch|color)$/;

/** The tables file functions and units under the kind of value that they give. @type {Map<string, Identifier>} */
const values = new Map();
for (const group of [
  types,
  types.color,
  types.image,
  types.gradient,
  types["easing-function"],
  types.length,
]) {
  for (const name of Object.keys(group)) if (!values.has(name)) values.set(name, group[name]);
}

/**
 * @param {string} css
 * @returns {Finding[]}
 */
export function checkStyles(css) {
  /** @type {Finding[]} */
  const findings = [];
  postcss.parse(css).walk((node) => {
    if (node.type === "comment" || within(node, (outer) => "name" in outer && outer.name === "supports"))
      return;
    const uses =
      node.type === "rule" ? inRule(node) : node.type === "decl" ? inDeclaration(node) : inAtRule(node);
    for (const [feature, lacking] of uses) {
      if (lacking.length) findings.push({ line: node.source?.start?.line ?? 0, feature, lacking });
    }
  });
  return findings;
}

/**
 * @param {postcss.Node} node
 * @param {(outer: postcss.Node) => boolean} test
 * @returns {boolean}
 */
function within({ parent }, test) {
  return parent ? test(parent) || within(parent, test) : false;
}

/** @param {postcss.Rule} rule @returns {Use[]} */
function inRule(rule) {
  /** @type {Use[]} */
  const uses = [];
  const list = selectorParser().astSync(rule.selector);
  list.walkPseudos(({ value }) => void uses.push([value, lacking(selectors[value.replace(/^:+/, "")])]));
  // The tables have only a note for this. The first browsers with nesting took such a rule for a declaration.
  if (within(rule, (outer) => outer.type === "rule") && list.first.first.type === "tag") {
    uses.push([`nested "${rule.selector}" without "&"`, ["Safari before 17.2", "Chrome before 120"]]);
  }
  return uses;
}

/** @param {postcss.Declaration} declaration @returns {Use[]} */
function inDeclaration({ prop, value, parent }) {
  const prefixed = (/** @type {string} */ prefix) =>
    Boolean(parent?.some((other) => other.type === "decl" && other.prop === prefix + prop));
  const property = properties[prop];
  const missing = lacking(property, prefixed);
  if (missing.length) return [[prop, missing]];
  /** @type {Use[]} */
  const uses = [];
  valueParser(value).walk((part) => {
    if (part.type === "function") {
      const feature = values.get(part.value);
      uses.push([`${part.value}()`, lacking(feature)]);
      if (COLOUR_FUNCTION.test(part.value) && part.nodes[0]?.value === "from") {
        uses.push([`${part.value}(from)`, lacking(feature?.relative_syntax)]);
      }
    } else if (part.type === "word") {
      const number = valueParser.unit(part.value);
      if (number) uses.push([`the unit ${number.unit}`, lacking(types.length[number.unit])]);
      else uses.push([`${prop}: ${part.value}`, lacking(property?.[part.value], prefixed)]);
    }
  });
  return uses;
}

/** @param {postcss.AtRule} rule @returns {Use[]} */
function inAtRule({ name, params }) {
  const rule = atRules[name];
  /** @type {Use[]} */
  const uses = [[`@${name}`, lacking(rule)]];
  for (const [, condition] of params.matchAll(/\((?:min-|max-)?([a-z-]+)/g)) {
    uses.push([`@${name} (${condition})`, lacking(rule?.[condition])]);
  }
  if (name === "container" && params.includes("style(")) {
    uses.push(["@container style()", lacking(rule.style_queries_for_custom_properties)]);
  }
  return uses;
}
