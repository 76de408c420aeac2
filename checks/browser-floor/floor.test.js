// The check must fail on what is too new, and on nothing else.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

const TOO_NEW = {
  css: [
    ".card { span { color: red } }",
    ".card { @media (width > 1px) { b { color: red } } }",
    "a { color: light-dark(red, blue) }",
    "a { color: rgb(from red r g b) }",
    "a { width: round(1px, 2px) }",
    "a { width: 2cap }",
    "a { field-sizing: content }",
    "a { user-select: none }",
    "a { grid-template-rows: subgrid }",
    "a:popover-open { color: red }",
    "@starting-style { a { opacity: 0 } }",
    "@media (scripting: none) { a { color: red } }",
    "@container style(--big: 1) { a { color: red } }",
  ],
  js: [
    "Object.groupBy([], String);",
    "Promise.withResolvers();",
    "new Set().union(new Set());",
    "[1].values().map(String);",
    "document.body.checkVisibility();",
    "document.querySelector('p')?.showPopover();",
    "AbortSignal.any([]);",
    "URL.canParse('');",
    "requestIdleCallback(() => {});",
    "window.requestIdleCallback(() => {});",
    "new Intl.Segmenter();",
    "/[a--b]/v;",
    "import rules from './rules.json' with { type: 'json' };",
  ],
};
const OLD_ENOUGH = {
  css: [
    ".card { & span, > b { color: color-mix(in srgb, red, blue) } }",
    "a:has(b) { height: 100dvh; -webkit-user-select: none; user-select: none }",
    "@supports (field-sizing: content) { a { field-sizing: content } }",
  ],
  js: ["[1].at(-1); structuredClone({}); AbortSignal.timeout(1);", "({ union() {} }).union();"],
};

/** @param {Record<string, string[]>} samples Each becomes a file. */
function check(samples) {
  const folder = mkdtempSync(join(tmpdir(), "floor-"));
  try {
    const files = Object.entries(samples).flatMap(([kind, texts]) =>
      texts.map((text, number) => ({ path: join(folder, `${number}.${kind}`), text })),
    );
    for (const { path, text } of files) writeFileSync(path, text);
    const main = fileURLToPath(new URL("main.js", import.meta.url));
    const { status, stdout, stderr } = spawnSync(process.execPath, [main, folder], { encoding: "utf8" });
    const passed = files.filter(({ path }) => !stdout.includes(`${path}:1:`)).map(({ text }) => text);
    return { status, passed, stderr };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

test("each thing that is too new is named", () => {
  assert.deepEqual(check(TOO_NEW), { status: 1, passed: [], stderr: "" });
});

test("what the oldest browsers have passes", () => {
  assert.deepEqual(check(OLD_ENOUGH), { status: 0, passed: Object.values(OLD_ENOUGH).flat(), stderr: "" });
});
