import * as ts from "typescript/ast";
import type { Checker, Symbol as TypeSymbol } from "typescript/sync";
import { BUILT_INS, featuresUnder, isTooNew, nameOf } from "./features.ts";

const FEATURES_BY_NAME = new Map<string, string[]>();
// The members of a class that is itself too new are left out. A script can reach them only through a name that is not.
for (const feature of [...BUILT_INS, ...BUILT_INS.filter((owner) => !isTooNew(owner)).flatMap(featuresUnder)]) {
  FEATURES_BY_NAME.set(nameOf(feature), [...(FEATURES_BY_NAME.get(nameOf(feature)) ?? []), feature]);
}

/** With no type to go by, a name is too new if it is so on everything that has it. */
export function featuresIfUntyped(name: string): string[] {
  const features = FEATURES_BY_NAME.get(name) ?? [];
  return features.every(isTooNew) ? features.slice(0, 1) : [];
}

/** The built-in that a name stands for, going by types: `at` is one on an array, and not on a smell map. */
export function builtInsNamedBy(name: ts.Identifier, checker: Checker, ownNames: ReadonlySet<string>): string[] {
  const features = FEATURES_BY_NAME.get(name.text);
  if (!features?.some(isTooNew)) return [];
  const holder = holderOf(name);
  const type = holder && checker.getApparentType(checker.getNonNullableType(checker.getTypeAtLocation(holder)));
  const symbol = type ? checker.getPropertyOfType(type, name.text) : checker.getSymbolAtLocation(name);
  if (!symbol) {
    // Much of a library has no types. A method that it calls, and defines nowhere, must be the browser's.
    const { parent } = name.parent;
    const isCalled = holder && ts.isCallExpression(parent) && parent.expression === name.parent;
    return isCalled && !ownNames.has(name.text) ? featuresIfUntyped(name.text) : [];
  }
  if (!isBuiltIn(symbol)) return [];
  // TypeScript declares some members on a mixin, where MDN lists them under each class that has it.
  const owners = [symbol.getParent()?.name, type?.getSymbol()?.name, holder?.getText()].map(asMdnNamesIt);
  const isGlobal = !holder || /^(window|self|globalThis)$/.test(holder.getText());
  for (const owner of isGlobal ? ["api", "builtins", "Window"] : owners) {
    const feature = features.find((each) => each.split(".").at(-2) === owner);
    if (feature) return [feature];
  }
  return [];
}

/** What `name` is a member of: in `pen.filter`, `const { filter } = pen` and `Object.assign(pen, { filter })`. */
function holderOf(name: ts.Identifier): ts.Node | undefined {
  const { parent } = name;
  if (ts.isPropertyAccessExpression(parent)) return parent.name === name ? parent.expression : undefined;
  if (ts.isBindingElement(parent) && ts.isObjectBindingPattern(parent.parent))
    return (parent.propertyName ?? parent.name) === name ? parent.parent : undefined;
  const isKey = (ts.isPropertyAssignment(parent) || ts.isShorthandPropertyAssignment(parent)) && parent.name === name;
  const call = isKey ? parent.parent.parent : undefined;
  return call && ts.isCallExpression(call) && call.expression.getText() === "Object.assign"
    ? call.arguments[0]
    : undefined;
}

const isBuiltIn = (symbol: TypeSymbol): boolean =>
  symbol.declarations.some(({ path }) => /\/lib\.[\w.]+\.d\.ts$/.test(path));

const asMdnNamesIt = (type = ""): string =>
  type
    .replace(/^Readonly|Constructor$/, "")
    .replace(/^(Big)?(Int|Uint|Float)\d+\w*Array$/, "TypedArray")
    .replace("IteratorObject", "Iterator");
