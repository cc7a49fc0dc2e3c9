import { type CssNode, type Declaration, generate, keyword, parse, walk } from "css-tree";
import { browsersLacking, featuresUnder, isTooNew, nameOf, type Use } from "./features.ts";

/** MDN lists these units by their family. */
const UNIT_FAMILIES = {
  viewport_percentage_units_dynamic: /^dv/,
  viewport_percentage_units_large: /^lv/,
  viewport_percentage_units_small: /^sv/,
  container_query_length_units: /^cq/,
};

const VALUE_TYPES = ["css.types", "css.types.color", "css.types.image", "css.types.gradient", "css.types.basic-shape"]
  .concat("css.types.easing-function")
  .flatMap(featuresUnder);

/** What a style sheet needs that is too new. Anything under `@supports`, or after a fallback, is not needed. */
export function tooNewInStyles(source: string, css: string): Use[] {
  const uses: Use[] = [];
  walk(parse(css, { parseCustomProperty: true }), function (node) {
    if (node.type === "Atrule" && node.name === "supports") return walk.skip;
    const siblings = this.block?.children.toArray().filter((child) => child.type === "Declaration") ?? [];
    const declaration = node.type === "Declaration" ? node : this.declaration;
    if (declaration && node !== declaration && hasFallback(declaration, siblings)) return undefined;
    // A font's descriptors look like properties, and are not.
    if (this.atrule?.name === "font-face") return undefined;
    const prefixes = prefixesOf(declaration, siblings);
    const rule = node.type === "Rule" ? node : this.rule;
    for (const feature of featuresOf(node, declaration?.property)) {
      if (browsersLacking(feature, prefixes).length === 0) continue;
      uses.push({ feature, source, place: generate(rule?.prelude ?? node).slice(0, 60) });
    }
    return undefined;
  });
  return uses;
}

/** What is too new in a declaration that a script makes. */
export function tooNewInDeclaration(property: string, value: string): string[] {
  const name = property.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
  if (isTooNew(`css.properties.${name}`)) return [`css.properties.${name}`];
  return tooNewInStyles("", `a{${name}:${value}}`).map(({ feature }) => feature);
}

function featuresOf(node: CssNode, property: string | undefined): string[] {
  switch (node.type) {
    case "Declaration":
      // A property with a prefix is meant for one engine.
      return keyword(node.property).vendor ? [] : [`css.properties.${node.property}`];
    case "Identifier":
      if (!property || isTooNew(`css.properties.${property}`)) return [];
      return [`css.properties.${property}.${node.name}`, `css.types.global_keywords.${node.name}`];
    case "Function":
      return VALUE_TYPES.filter((feature) => nameOf(feature) === node.name);
    case "Dimension": {
      const family = Object.entries(UNIT_FAMILIES).find(([, pattern]) => pattern.test(node.unit))?.[0];
      return [`css.types.length.${family ?? node.unit}`];
    }
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`css.selectors.${node.name}`];
    case "NestingSelector":
      return ["css.selectors.nesting"];
    case "Atrule":
      return [`css.at-rules.${node.name}`];
    case "Feature":
      return [`css.at-rules.media.${node.name}`];
    case "FeatureRange":
      return ["css.at-rules.media.range_syntax"];
    default:
      return [];
  }
}

/** A browser drops a value that it does not know, and keeps the one before. */
const hasFallback = (declaration: Declaration, siblings: Declaration[]): boolean =>
  siblings.find(({ property }) => property === declaration.property) !== declaration;

const prefixesOf = (declaration: Declaration | null, siblings: Declaration[]): string[] =>
  siblings
    .map(({ property }) => keyword(property))
    .filter(({ basename }) => basename === declaration?.property)
    .map(({ vendor }) => vendor);
