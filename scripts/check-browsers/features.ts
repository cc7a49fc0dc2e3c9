import { createRequire } from "node:module";
import type { BrowserName, CompatData, Identifier, SimpleSupportStatement } from "@mdn/browser-compat-data";
import { OLDEST_BROWSERS } from "../build/oldest-browsers.ts";

/** MDN's record of which browser has what. A feature is a path in it, such as `api.Path2D.roundRect`. */
const compat: CompatData = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** A feature, and where it was found. */
export interface Use {
  readonly feature: string;
  /** The path of one of our files, or the name of a library. */
  readonly source: string;
  readonly place: string;
}

const VERSIONS = Object.entries({ ...OLDEST_BROWSERS, safari_ios: OLDEST_BROWSERS.safari }) as [BrowserName, number][];

const entryOf = (feature: string): Identifier | undefined =>
  feature
    .split(".")
    .reduce<Identifier | undefined>(
      (entry, key) => (entry && Object.hasOwn(entry, key) ? entry[key] : undefined),
      compat as unknown as Identifier,
    );

/** The features directly under `parent`. */
export const featuresUnder = (parent: string): string[] =>
  Object.keys(entryOf(parent) ?? {}).flatMap((key) => (key === "__compat" ? [] : `${parent}.${key}`));

/** Which of the oldest browsers lack a feature. `prefixes` are those that it is also written with. */
export function browsersLacking(feature: string, prefixes: readonly string[] = []): string[] {
  const support = entryOf(feature)?.__compat?.support;
  if (!support) return [];
  const has = (version: number, { flags, prefix, alternative_name, ...when }: SimpleSupportStatement): boolean =>
    !flags &&
    !alternative_name &&
    (!prefix || prefixes.includes(prefix)) &&
    versionIn(when.version_added) <= version &&
    !(versionIn(when.version_removed) <= version);
  return VERSIONS.filter(([browser, version]) => ![support[browser] ?? []].flat().some((way) => has(version, way))).map(
    ([browser, version]) => `${compat.browsers[browser].name} ${version}`,
  );
}

export const isTooNew = (feature: string): boolean => browsersLacking(feature).length > 0;

/** It is not a number for a feature that never came, or is only in a preview. */
const versionIn = (text: string | false | undefined): number => Number.parseFloat(String(text).replace("≤", ""));

/** Each built-in class, namespace and global, of the language and of the DOM. */
export const BUILT_INS = ["javascript.builtins", "javascript.builtins.Intl", "api"].flatMap(featuresUnder);

/** What a feature is called in a script. */
export const nameOf = (feature: string): string =>
  feature
    .slice(feature.lastIndexOf(".") + 1)
    .replace(/_static$/, "")
    .replace(/^(.*)_event$/, "on$1");
