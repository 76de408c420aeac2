// Reads a JSON list of [name, text] pairs, and writes what each script or style means to a real parser.

import { readFileSync } from "node:fs";
import { parse } from "acorn";
import postcss from "postcss";
import selectorParser from "postcss-selector-parser";
import valueParser from "postcss-value-parser";

const script = (text) =>
  JSON.stringify(parse(text, { ecmaVersion: "latest", sourceType: "module" }), (key, value) =>
    key === "start" || key === "end" ? undefined : value,
  );

const words = (nodes) => nodes.map(({ type, value, nodes }) => [type, type === "space" || value, words(nodes ?? [])]);

const rules = (nodes) =>
  nodes
    .filter((node) => node.type !== "comment")
    .map((node) => [
      node.selector ? selectorParser().processSync(node.selector, { lossless: false }) : (node.name ?? node.prop),
      words(valueParser((node.params ?? node.value ?? "").trim()).nodes),
      node.important,
      node.nodes && rules(node.nodes),
    ]);

const style = (text) => JSON.stringify(rules(postcss.parse(text).nodes));

const files = JSON.parse(readFileSync(0, "utf8"));
console.log(JSON.stringify(files.map(([name, text]) => (name.endsWith(".js") ? script : style)(text))));
