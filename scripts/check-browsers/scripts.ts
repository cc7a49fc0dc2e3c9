import * as ts from "typescript/ast";
import { API } from "typescript/sync";
import { builtInsNamedBy, featuresIfUntyped } from "./built-ins.ts";
import { isTooNew, nameOf, type Use } from "./features.ts";
import { tooNewInDeclaration, tooNewInStyles } from "./styles.ts";

/**
 * What some scripts use that is too new. `paths` gives the file of each source.
 * A function may use a name that it tests for, with `?.`, `&&`, `typeof` or `in`.
 */
export function tooNewInScripts(paths: ReadonlyMap<string, string>): Use[] {
  const api = new API({ cwd: process.cwd() });
  try {
    const { options } = api.parseConfigFile("tsconfig.json");
    // With every built-in that there is, and without Node's, which would stand in for some of the DOM's.
    const settings = { ...options, lib: ["lib.esnext.d.ts", "lib.dom.d.ts"], types: ["vite/client"] };
    const program = api.createProgram([...paths.values()], settings);
    const { checker } = program.getProject();
    return [...paths].flatMap(([source, path]) => {
      const script = program.getSourceFile(path);
      if (!script) throw new Error(`TypeScript could not read ${path}.`);
      const statements = script.statements.map(nodesIn);
      const ownNames = new Set(statements.flat().flatMap(nameDefinedBy));
      return statements.flatMap((nodes) => {
        const tested = new Set(nodes.flatMap(nameTestedBy));
        return nodes.flatMap((node) =>
          (ts.isIdentifier(node) ? builtInsNamedBy(node, checker, ownNames) : featuresSpeltIn(node))
            .filter((feature) => isTooNew(feature) && !tested.has(nameOf(feature)))
            .map((feature) => ({ feature, source, place: lineAround(node, script) })),
        );
      });
    });
  } finally {
    api.close();
  }
}

/** Types are left out, because no browser sees them. */
function nodesIn(statement: ts.Node): ts.Node[] {
  const nodes: ts.Node[] = [];
  const visit = (node: ts.Node): void => {
    if (ts.isTypeNode(node) && !ts.isExpressionWithTypeArguments(node)) return;
    nodes.push(node);
    node.forEachChild(visit);
  };
  visit(statement);
  return nodes;
}

function lineAround(node: ts.Node, script: ts.SourceFile): string {
  const { line, character } = script.getLineAndCharacterOfPosition(node.getStart());
  const [text = ""] = script.text.slice(node.getStart() - character, node.getStart() + 60).split("\n");
  return `line ${line + 1}: ${text.slice(Math.max(0, character - 40)).trim()}`;
}

const lastNameIn = (node: ts.Node): string[] =>
  ts.isPropertyAccessExpression(node) ? [node.name.text] : ts.isIdentifier(node) ? [node.text] : [];

function nameTestedBy(node: ts.Node): string[] {
  if (ts.isTypeOfExpression(node)) return lastNameIn(node.expression);
  if ((ts.isPropertyAccessExpression(node) || ts.isCallExpression(node)) && node.questionDotToken)
    return lastNameIn(node.expression);
  if (!ts.isBinaryExpression(node)) return [];
  const { left, operatorToken } = node;
  if (operatorToken.kind === ts.SyntaxKind.InKeyword) return [textOf(left)];
  if (operatorToken.kind !== ts.SyntaxKind.AmpersandAmpersandToken) return [];
  // A bare name that is missing throws, so only a member can be tested in this way.
  const last = ts.isBinaryExpression(left) && left.operatorToken.kind === operatorToken.kind ? left.right : left;
  return ts.isPropertyAccessExpression(last) ? [last.name.text] : [];
}

function nameDefinedBy(node: ts.Node): string[] {
  if (ts.isMethodDeclaration(node) || ts.isPropertyAssignment(node)) return lastNameIn(node.name);
  return isAssignment(node) ? lastNameIn(node.left) : [];
}

const isAssignment = (node: ts.Node): node is ts.BinaryExpression =>
  ts.isBinaryExpression(node) && node.operatorToken.kind === ts.SyntaxKind.EqualsToken;

const textOf = (node: ts.Node | undefined): string => (node && ts.isStringLiteralLikeNode(node) ? node.text : "");

/** The build turns a pattern that it cannot lower into a string, where es-check does not look. */
const SIGNS_IN_PATTERNS = {
  "javascript.regular_expressions.lookbehind_assertion": /\(\?<[=!]/,
  "javascript.regular_expressions.modifier": /\(\?[ims-]+:/,
  "javascript.regular_expressions.named_capturing_group.duplicate_named_capturing_groups": /(\(\?<\w+>).*\1/,
  "javascript.builtins.RegExp.unicodeSets": /^\/.+\/[dgims]*vy?$/,
};

const featuresOfPattern = (text: string): string[] =>
  Object.entries(SIGNS_IN_PATTERNS).flatMap(([feature, sign]) => (sign.test(text) ? feature : []));

/** Features that are not a built-in's name: those of patterns, markup, inline styles, selectors and events. */
function featuresSpeltIn(node: ts.Node): string[] {
  if (ts.isRegularExpressionLiteral(node) || ts.isStringLiteralLikeNode(node)) return featuresOfPattern(node.text);
  if ((ts.isCallExpression(node) || ts.isNewExpression(node)) && lastNameIn(node.expression)[0] === "RegExp")
    return featuresOfPattern(`/./${textOf(node.arguments?.[1])}`);
  if (ts.isJsxOpeningElement(node) || ts.isJsxSelfClosingElement(node)) return featuresOfTag(node);
  if (isAssignment(node) && ts.isPropertyAccessExpression(node.left) && lastNameIn(node.left.expression)[0] === "style")
    return tooNewInDeclaration(node.left.name.text, textOf(node.right));
  if (!ts.isCallExpression(node)) return [];
  const [first = "", second = ""] = node.arguments.map(textOf);
  switch (first && lastNameIn(node.expression)[0]) {
    case "addEventListener":
      return featuresIfUntyped(`on${first}`);
    case "setProperty":
      return tooNewInDeclaration(first, second);
    case "querySelector":
    case "querySelectorAll":
    case "closest":
    case "matches":
      return tooNewInStyles("", `${first}{}`).map(({ feature }) => feature);
    default:
      return [];
  }
}

function featuresOfTag({ tagName, attributes }: ts.JsxOpeningElement | ts.JsxSelfClosingElement): string[] {
  const tag = tagName.getText();
  if (!/^[a-z]/.test(tag)) return [];
  const ofAttributes = attributes.properties.filter(ts.isJsxAttribute).flatMap((attribute) => {
    const name = attribute.name.getText().toLowerCase();
    if (name.startsWith("on")) return featuresIfUntyped(name);
    if (name !== "style") return [`html.elements.${tag}.${name}`, `html.global_attributes.${name}`];
    return nodesIn(attribute).flatMap((entry) => {
      if (ts.isShorthandPropertyAssignment(entry)) return tooNewInDeclaration(entry.name.getText(), "");
      return ts.isPropertyAssignment(entry) ? tooNewInDeclaration(entry.name.getText(), textOf(entry.initializer)) : [];
    });
  });
  return [`html.elements.${tag}`, ...ofAttributes];
}
