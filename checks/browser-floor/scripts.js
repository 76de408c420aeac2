// What scripts use that our oldest browsers lack. TypeScript says whose method each call is.

/** @import { Identifier } from "@mdn/browser-compat-data" */
/** @import { Finding } from "./support.js" */

import { parse } from "acorn";
import ts from "typescript";
import { lacking, tables } from "./support.js";

/** The latest edition of JavaScript whose syntax they all read. */
const EDITION = 2022;

/**
 * @param {string[]} paths
 * @returns {Map<string, Finding[]>}
 */
export function checkScripts(paths) {
  const program = ts.createProgram(paths, {
    allowJs: true,
    target: ts.ScriptTarget.ESNext,
    module: ts.ModuleKind.ESNext,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    types: [],
  });
  return new Map(
    paths.map((path) => {
      const file = /** @type {ts.SourceFile} */ (program.getSourceFile(path));
      return [path, [...newSyntax(file.text), ...newNames(file, program)]];
    }),
  );
}

/**
 * @param {string} script
 * @returns {Finding[]}
 */
function newSyntax(script) {
  try {
    parse(script, { ecmaVersion: EDITION, sourceType: "module" });
    return [];
  } catch (error) {
    const { line } = /** @type {{loc: {line: number}}} */ (error).loc;
    return [{ line, feature: `syntax newer than ES${EDITION}`, lacking: ["our oldest browsers"] }];
  }
}

/**
 * @param {ts.SourceFile} file
 * @param {ts.Program} program
 */
function newNames(file, program) {
  const checker = program.getTypeChecker();
  /** @type {Finding[]} */
  const findings = [];
  /** @param {ts.Node} node */
  function visit(node) {
    ts.forEachChild(node, visit);
    if (!ts.isIdentifier(node)) return;
    const declaration = checker.getSymbolAtLocation(node)?.declarations?.[0];
    if (!declaration || !program.isSourceFileDefaultLibrary(declaration.getSourceFile())) return;
    const { parent } = node;
    const owner = ts.isPropertyAccessExpression(parent) && parent.name === node ? parent.expression : null;
    const [feature, entry] = owner ? member(owner, node.text, declaration, checker) : global(node.text);
    const line = file.getLineAndCharacterOfPosition(node.getStart(file)).line + 1;
    if (lacking(entry).length) findings.push({ line, feature, lacking: lacking(entry) });
  }
  visit(file);
  return findings;
}

/** @typedef {[name: string, entry: Identifier | undefined]} Entry */

/**
 * @param {string} name
 * @returns {Entry}
 */
function global(name) {
  const { api, javascript } = tables;
  return [name, own(javascript.builtins, name) ?? own(api, name) ?? own(api.Window, name)];
}

/**
 * @param {ts.Expression} owner
 * @param {string} name
 * @param {ts.Declaration} declaration
 * @param {ts.TypeChecker} checker
 * @returns {Entry}
 */
function member(owner, name, declaration, checker) {
  const declaredBy = ts.isInterfaceDeclaration(declaration.parent) ? [declaration.parent.name.text] : [];
  const type = checker.getApparentType(checker.getTypeAtLocation(owner).getNonNullableType());
  for (const kind of [owner.getText(), ...declaredBy, ...lineage(type)]) {
    const plainKind = kind.replace(/^Readonly|(Constructor|Object)$(?<!^Object)/g, "");
    const members = global(plainKind)[1] ?? own(tables.javascript.builtins.Intl, plainKind);
    const entry = own(members, name) ?? own(members, `${name}_static`);
    if (entry) return [`${plainKind}.${name}`, entry];
  }
  return ["window", "globalThis"].includes(owner.getText()) ? global(name) : [name, undefined];
}

/**
 * @param {ts.Type} type
 * @returns {string[]} Its name, then those of the types that it extends.
 */
function lineage(type) {
  const others = type.isUnionOrIntersection() ? type.types : (type.getBaseTypes() ?? []);
  return [type.getSymbol()?.name ?? "", ...others.flatMap(lineage)];
}

/**
 * @param {Identifier | undefined} table
 * @param {string} name
 */
function own(table, name) {
  return table && Object.hasOwn(table, name) ? table[name] : undefined;
}
